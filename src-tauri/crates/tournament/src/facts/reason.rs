//! Why a round was paired as it was. Reasons are stored with the round as JSON, so a released code
//! or field never changes.

use serde::{Deserialize, Serialize};

use super::TeamId;
use crate::values::{Colour, Points};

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
    /// `count` teams were pulled up, since that many in the group had no opponent within it.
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
    /// `team` has met `teams`, which make up the whole of the higher score group.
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
    /// The numbers decided. `team` is the pair's top member in FIDE's pairing identifier.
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
    /// Look-ahead overrode the system, which had paired `team` with `other`. With `wishes`, the
    /// later rounds also had to keep teams apart.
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
