//! Why a round was paired as it was. Reasons are stored with the round as JSON, so a released code
//! or field never changes.

use serde::{Deserialize, Serialize};

use super::EntrantId;
use crate::values::{Colour, Points};

/// One step of the answer to "Why this pairing?" or "Why this bye?".
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ts_rs::TS)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Reason {
    FixedByHand,
    ByeByHand,
    TeamsSwapped {
        team: EntrantId,
        other: EntrantId,
    },
    ColoursSwapped {
        team: EntrantId,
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
    /// The team's class has no round without rematches, and there was no new opponent for it.
    NoNewOpponent,
    Seeded {
        team: EntrantId,
        seed: usize,
        other: EntrantId,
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
        team: EntrantId,
    },

    // Swiss: who meets whom.
    /// `size` teams with this score were left to pair.
    SameScore {
        score: Points,
        size: usize,
    },
    PulledUp {
        team: EntrantId,
        score: Points,
        other: EntrantId,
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
        team: EntrantId,
    },
    NotPulledHasMet {
        team: EntrantId,
    },
    /// `team` has met `teams`, which make up the whole of the higher score group.
    NotPulledMet {
        team: EntrantId,
        teams: Vec<EntrantId>,
    },
    NotPulledForTheRest {
        team: EntrantId,
    },
    NotPulledForNextGroup {
        team: EntrantId,
    },
    NotPulledForFloats {
        team: EntrantId,
    },
    NotPulledWithOthers {
        team: EntrantId,
    },
    /// The numbers decided. `team` is the pair's top member in FIDE's pairing identifier.
    ByNumber {
        team: EntrantId,
        other: EntrantId,
    },
    SkippedSameColour {
        team: EntrantId,
        other: EntrantId,
    },
    SkippedFloater {
        team: EntrantId,
        other: EntrantId,
    },
    SkippedForTheGroup {
        team: EntrantId,
        other: EntrantId,
    },

    // Swiss: colours, where `team` gets `colour`.
    InitialColour {
        team: EntrantId,
        number: u32,
        colour: Colour,
    },
    ColourDue {
        team: EntrantId,
        colour: Colour,
    },
    ColoursBothDue {
        team: EntrantId,
        colour: Colour,
        other: EntrantId,
    },
    ColourDifference {
        team: EntrantId,
        difference: i32,
        other: EntrantId,
        other_difference: i32,
    },
    ColoursAlternate {
        team: EntrantId,
        colour: Colour,
        other: EntrantId,
    },
    ColourDueFirst {
        team: EntrantId,
        colour: Colour,
    },
    ColourChanges {
        team: EntrantId,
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
        team: EntrantId,
    },

    // Monrad. Positions in the list are from 1, among the teams present.
    NearestInList {
        team: EntrantId,
        position: usize,
        other: EntrantId,
        other_position: usize,
    },
    SkippedForTheRest {
        team: EntrantId,
        other: EntrantId,
    },
    FewerWhites {
        team: EntrantId,
        whites: usize,
        other: EntrantId,
        other_whites: usize,
    },
    WhiteLowerInList {
        team: EntrantId,
    },
    ByeLowestInList {
        position: usize,
    },
    NoByeJustEntered {
        team: EntrantId,
    },

    // Both systems.
    SkippedMet {
        team: EntrantId,
        other: EntrantId,
    },
    SkippedApart {
        team: EntrantId,
        other: EntrantId,
    },
    NoByeTwice {
        team: EntrantId,
    },
    NoByeForTheRest {
        team: EntrantId,
    },
    /// Ends a list of teams passed over that is too long to give in full.
    MorePassedOver {
        count: usize,
    },
    /// Look-ahead overrode the system, which had paired `team` with `other`. With `wishes`, the
    /// later rounds also had to keep teams apart.
    LookAhead {
        team: EntrantId,
        other: EntrantId,
        wishes: bool,
    },
    WishDropped,
    Rematch,
    SecondBye,

    // Rotating partners. `times` is how often it has happened before.
    NewPartners,
    PartnersAgain {
        team: EntrantId,
        other: EntrantId,
        times: u32,
    },
    NewOpponents,
    OpponentsAgain {
        team: EntrantId,
        other: EntrantId,
        times: u32,
    },
    WhitesBehind,
    WhitesLevel,
    TurnToRest {
        rests: u32,
    },
    Volunteer,
}
