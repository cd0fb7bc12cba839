//! What was decided when a round was paired. Both kinds are stored with the round as JSON, so a
//! released code or field never changes.

use serde::{Deserialize, Serialize};

use crate::{Colour, Group, Points, TeamId};

/// One step of the answer to "Why this pairing?" or "Why this bye?".
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ts_rs::TS)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Reason {
    FixedByHand,
    ByeByHand,
    TeamsSwapped {
        team: TeamId,
        other: TeamId,
    },
    ColoursSwapped {
        team: TeamId,
    },
    AddedLate,
    /// Round `round` of the Berger table for `size` teams, where these two numbers meet.
    Berger {
        size: usize,
        round: u32,
        white: usize,
        black: usize,
    },
    SecondCycle,
    BergerFree {
        number: usize,
    },
    GroupFinished,
    Seeded {
        team: TeamId,
        seed: usize,
        other: TeamId,
        other_seed: usize,
    },
    SeededBye {
        seed: usize,
    },
    BothWentThrough,
    BothLostSemiFinals,
    ThirdAndFourth,
    NoOpponentWentThrough,
    ColourByLot {
        team: TeamId,
    },

    // Swiss: who meets whom.
    /// `size` teams with this score were left to pair.
    SameScore {
        score: Points,
        size: usize,
    },
    PulledUp {
        team: TeamId,
        score: Points,
        other: TeamId,
        other_score: Points,
    },
    OddGroup {
        size: usize,
    },
    /// `count` teams were pulled up, as so many of the group had no opponent within it.
    GroupHasMet {
        count: usize,
    },
    PulledForTheRest {
        count: usize,
    },
    FirstToPullUp {
        team: TeamId,
    },
    NotPulledHasMet {
        team: TeamId,
    },
    /// It has met `teams`, which are all of the higher score group.
    NotPulledMet {
        team: TeamId,
        teams: Vec<TeamId>,
    },
    NotPulledForTheRest {
        team: TeamId,
    },
    NotPulledForNextGroup {
        team: TeamId,
    },
    NotPulledForFloats {
        team: TeamId,
    },
    NotPulledWithOthers {
        team: TeamId,
    },
    /// `team` is the pair's top member in the identifier.
    ByNumber {
        team: TeamId,
        other: TeamId,
    },
    SkippedSameColour {
        team: TeamId,
        other: TeamId,
    },
    SkippedFloater {
        team: TeamId,
        other: TeamId,
    },
    SkippedForTheGroup {
        team: TeamId,
        other: TeamId,
    },

    // Swiss: colours, where `team` gets `colour`.
    InitialColour {
        team: TeamId,
        number: u32,
        colour: Colour,
    },
    ColourDue {
        team: TeamId,
        colour: Colour,
    },
    ColoursBothDue {
        team: TeamId,
        colour: Colour,
        other: TeamId,
    },
    ColourDifference {
        team: TeamId,
        difference: i32,
        other: TeamId,
        other_difference: i32,
    },
    ColoursAlternate {
        team: TeamId,
        colour: Colour,
        other: TeamId,
    },
    ColourDueFirst {
        team: TeamId,
        colour: Colour,
    },
    ColourChanges {
        team: TeamId,
        colour: Colour,
    },

    // Swiss: the bye.
    ByeLowestScore {
        score: Points,
    },
    ByeMostMatches {
        matches: usize,
    },
    ByeHighestNumber {
        number: u32,
    },
    NoByeAfterWalkover {
        team: TeamId,
    },

    // Monrad. Positions in the list are from 1, among the teams present.
    NearestInList {
        team: TeamId,
        position: usize,
        other: TeamId,
        other_position: usize,
    },
    SkippedForTheRest {
        team: TeamId,
        other: TeamId,
    },
    FewerWhites {
        team: TeamId,
        whites: usize,
        other: TeamId,
        other_whites: usize,
    },
    WhiteLowerInList {
        team: TeamId,
    },
    ByeLowestInList {
        position: usize,
    },
    NoByeJustEntered {
        team: TeamId,
    },

    // Both systems.
    SkippedMet {
        team: TeamId,
        other: TeamId,
    },
    SkippedApart {
        team: TeamId,
        other: TeamId,
    },
    NoByeTwice {
        team: TeamId,
    },
    NoByeForTheRest {
        team: TeamId,
    },
    /// Ends a list of teams passed over that is too long to give in full.
    MorePassedOver {
        count: usize,
    },
    /// The system had paired `team` with `other`. With `wishes`, the later rounds also had to
    /// keep teams apart.
    LookAhead {
        team: TeamId,
        other: TeamId,
        wishes: bool,
    },
    WishDropped,
    Rematch,
    SecondBye,

    // Rotating partners. `times` is how often it has happened before.
    NewPartners,
    PartnersAgain {
        team: TeamId,
        other: TeamId,
        times: u32,
    },
    NewOpponents,
    OpponentsAgain {
        team: TeamId,
        other: TeamId,
        times: u32,
    },
    WhitesBehind,
    WhitesLevel,
    TurnToRest {
        rests: u32,
    },
    Volunteer,
}

/// Something that the arbiter should know about a round as a whole.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ts_rs::TS)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Notice {
    /// A team had left with its match of this round open, and has lost it.
    Forfeited {
        team: TeamId,
        round: u32,
    },
    /// A team that is not here was due to play, and loses by walkover.
    WalkoverAgainst {
        team: TeamId,
    },
    /// These teams were tied for a place in the stage, and the lot decided.
    QualifiedByLot {
        teams: Vec<TeamId>,
    },
    NotCheckedIn {
        teams: Vec<TeamId>,
    },
    LeftUnteamed {
        players: usize,
    },
    /// So many tables differ from the system's own pairing; `wishes` as in [`Reason::LookAhead`].
    LookAhead {
        tables: usize,
        wishes: bool,
    },
    /// The stage cannot be completed without a repeat, but `rounds` more rounds can.
    RoundsRunOut {
        rounds: usize,
    },
    WishDropped {
        team: TeamId,
        other: TeamId,
    },
    /// Stands for [`Notice::WishDropped`] when there are too many to name.
    WishesDropped {
        count: usize,
    },
    Rematches {
        count: usize,
    },
    SecondBye {
        team: TeamId,
    },
    /// These teams had not checked in, and stay out until they have.
    NotArrived {
        teams: Vec<TeamId>,
    },
    /// The teams were to be kept apart, but are in one group of a fixed schedule.
    SharedGroup {
        team: TeamId,
        other: TeamId,
    },
    /// Stands for [`Notice::SharedGroup`] when there are too many to name.
    SharedGroups {
        count: usize,
    },
    /// Teams were to be kept apart, but the stage has a fixed schedule and one group.
    CannotKeepApart,
    /// So many sides have been partners before.
    PartnersAgain {
        count: usize,
    },
    /// A notice that names no team, about one group, or one of a later stage's `finals`.
    InGroup {
        group: Group,
        finals: bool,
        class: Option<String>,
        notice: Box<Notice>,
    },
}

impl Notice {
    /// The notice less `id`, a team that has been removed, if anything is left of it. Only teams
    /// that had no place in any round can be.
    pub(crate) fn without(mut self, id: TeamId) -> Option<Self> {
        if let Self::NotCheckedIn { teams } | Self::NotArrived { teams } = &mut self {
            teams.retain(|&team| team != id);
            if teams.is_empty() {
                return None;
            }
        }
        Some(self)
    }

    /// The same notice from one of several groups, which it then names unless it names teams.
    pub(crate) fn in_group(self, group: Group, finals: bool, class: Option<&str>) -> Self {
        match self {
            Self::WishDropped { .. } | Self::SecondBye { .. } => self,
            notice => Self::InGroup {
                group,
                finals,
                class: class.map(str::to_owned),
                notice: Box::new(notice),
            },
        }
    }
}
