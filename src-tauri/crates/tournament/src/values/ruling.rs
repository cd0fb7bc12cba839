//! What the rule sheets prescribe when something irregular happens at a table.

use serde::{Deserialize, Serialize};

use super::{Board, Colour, IllegalMove, Preset, RuleSet, coded};

coded! {
    pub enum Incident {
        IllegalMove = "illegal-move",
        FalseMateClaim = "false-mate-claim",
        MoveWhileMated = "move-while-mated",
        MoveOnPartnersBoard = "move-on-partners-board",
        PartnersClockPressed = "partners-clock-pressed",
        HiddenPieces = "hidden-pieces",
        /// Something that the ruling's note describes.
        Other = "other",
    }
}

coded! {
    pub enum Remedy {
        /// The offending team resigns the game.
        Resign = "resign",
        MinuteOffOffender = "minute-off-offender",
        MinuteOffPartner = "minute-off-partner",
        MinuteToOpponent = "minute-to-opponent",
        ShowPieces = "show-pieces",
        OpponentPressesClock = "opponent-presses-clock",
        Warning = "warning",
        /// No penalty.
        PlayOn = "play-on",
    }
}

impl Remedy {
    /// The board on which the offending team loses a minute, after an incident on `board`.
    pub fn clock_docked(self, board: Board) -> Option<Board> {
        match (self, board) {
            (Self::MinuteOffOffender, _) => Some(board),
            (Self::MinuteOffPartner, Board::One) => Some(Board::Two),
            (Self::MinuteOffPartner, Board::Two) => Some(Board::One),
            (
                Self::Resign
                | Self::MinuteToOpponent
                | Self::ShowPieces
                | Self::OpponentPressesClock
                | Self::Warning
                | Self::PlayOn,
                _,
            ) => None,
        }
    }
}

coded! {
    pub enum Chooser {
        Offenders = "offenders",
        Opponents = "opponents",
        Arbiter = "arbiter",
    }
}

impl Chooser {
    /// The side that chooses, unless the arbiter does.
    pub fn side(self, offender: Colour) -> Option<Colour> {
        match self {
            Self::Offenders => Some(offender),
            Self::Opponents => Some(!offender),
            Self::Arbiter => None,
        }
    }
}

coded! {
    /// The clause of the rule sheet that applies to an incident.
    pub enum Clause {
        ResignOrOwnMinute = "resign-or-own-minute",
        ResignOrOpponentsChoose = "resign-or-opponents-choose",
        AlwaysAMinute = "always-a-minute",
        ShowOnRequest = "show-on-request",
        ShowOrClockPressed = "show-or-clock-pressed",
        Allowed = "allowed",
        /// Forbidden, with no penalty named.
        Forbidden = "forbidden",
        NotCovered = "not-covered",
    }
}

/// What a rule set says about an incident, and the choices that follow.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Prescription {
    pub clause: Clause,
    pub choices: Vec<(Chooser, Remedy)>,
}

impl RuleSet {
    /// Where the sheet names no penalty, the arbiter lets play go on or treats the incident as
    /// an illegal move.
    pub fn prescribe(self, incident: Incident) -> Prescription {
        use {Chooser::*, Incident as I, Remedy::*};

        let minute = [(Opponents, MinuteToOpponent), (Opponents, MinuteOffOffender)];
        let resign = [(Offenders, Resign)];
        let (procedure, penalties) = match self.illegal_move {
            IllegalMove::OffendersChoose => (
                Clause::ResignOrOwnMinute,
                [&resign[..], &[(Offenders, MinuteOffOffender), (Offenders, MinuteOffPartner)]]
                    .concat(),
            ),
            IllegalMove::OpponentsChoose => {
                (Clause::ResignOrOpponentsChoose, [&resign[..], &minute].concat())
            }
        };
        let discretion = [&[(Arbiter, PlayOn)][..], &penalties].concat();
        let (clause, choices) = match (self.preset, incident) {
            (_, I::Other) => {
                (Clause::NotCovered, [&[(Arbiter, Warning)][..], &discretion].concat())
            }
            (Preset::Lucia, I::MoveWhileMated) | (Preset::Chock, I::FalseMateClaim) => {
                (Clause::NotCovered, discretion)
            }
            (Preset::Lucia, I::HiddenPieces) => {
                (Clause::ShowOnRequest, vec![(Offenders, ShowPieces)])
            }
            (Preset::Lucia, _) | (_, I::IllegalMove) => (procedure, penalties),
            (Preset::Chock, I::MoveWhileMated) => (Clause::AlwaysAMinute, minute.to_vec()),
            (Preset::Chock, I::MoveOnPartnersBoard) => (Clause::Forbidden, discretion),
            (Preset::Chock, I::PartnersClockPressed) => (Clause::Allowed, vec![(Arbiter, PlayOn)]),
            (Preset::Chock, I::HiddenPieces) => (
                Clause::ShowOrClockPressed,
                vec![(Offenders, ShowPieces), (Opponents, OpponentPressesClock)],
            ),
        };
        Prescription { clause, choices }
    }
}

/// A decision about an incident at the table, stored with its match.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ts_rs::TS)]
pub struct Ruling {
    pub incident: Incident,
    pub offender: Colour,
    pub board: Board,
    pub remedy: Remedy,
    /// The lost minute was more than the clock had left.
    pub clock_emptied: bool,
    /// The arbiter's own words, or blank.
    pub note: String,
    /// How many games the result listed when the ruling was made, which tells its game from others.
    #[serde(skip)]
    pub games_before: usize,
}
