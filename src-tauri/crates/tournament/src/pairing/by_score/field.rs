//! The input of the Swiss and Monrad engines.

use crate::facts::EntrantId;
use crate::values::{Colour, Points};

/// A team's history in the stage so far.
#[derive(Clone, Debug)]
pub(crate) struct Contender {
    pub team: EntrantId,
    /// The team's number in the first stage, or its seed in a later one.
    pub number: u32,
    pub score: Points,
    /// Game points, or match points where game points are the score.
    pub secondary: Points,
    /// The colours of the team's played matches, oldest first.
    pub colours: Vec<Colour>,
    /// The opponents in the team's played matches, some of whom may have left the field.
    pub met: Vec<EntrantId>,
    /// Whether the team's opponent in the last round had a different score at the time.
    pub floated: bool,
    pub byes: u32,
    pub won_walkover: bool,
    /// Whether the team is a late entry that is about to play its first round.
    pub just_entered: bool,
    /// The rounds that the team has announced it will miss, numbered as in [`Field::round`].
    pub away: Vec<u32>,
    /// The players' clubs, if clubs are kept apart. Equal numbers are the same club.
    pub clubs: Vec<usize>,
}

/// One group's round, to be paired.
#[derive(Clone, Debug)]
pub(crate) struct Field {
    /// Every team that has not withdrawn, those away this round too: by number for Swiss, and
    /// in the order of this round's list for Monrad.
    pub entrants: Vec<Contender>,
    /// From 1, within the stage.
    pub round: u32,
    /// How many rounds the stage has.
    pub rounds: u32,
    pub initial_colour: Colour,
    /// Named pairs to keep apart.
    pub apart: Vec<[EntrantId; 2]>,
    /// Pairs that the arbiter has fixed, White first. They are present, distinct and allowed.
    pub fixed: Vec<[EntrantId; 2]>,
    /// The bye that the arbiter has fixed. The number of teams present is then odd.
    pub fixed_bye: Option<EntrantId>,
    pub lookahead: bool,
    /// The last round's [`Drawn::completion`](crate::pairing::Drawn::completion), which starts with this round. Entries, absences
    /// and changes by hand may have outdated it, and it may name teams of other groups.
    pub completion: Vec<Vec<[EntrantId; 2]>>,
    /// Whether to accept the round with the fewest rematches if there is none without.
    pub allow_rematches: bool,
}

/// The error when every possible round has a rematch or a second bye.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct DeadEnd {
    /// Teams that cannot all be given a new opponent or a first bye.
    pub stuck: Vec<EntrantId>,
    /// The fewest rematches and second byes, together, that a round can have.
    pub repeats: usize,
}
