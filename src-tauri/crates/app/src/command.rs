//! Everything that can be done to a tournament.

use std::path::PathBuf;

use serde::Deserialize;
use tournament::{
    Award, Category, Game, Group, MatchKey, MatchResult, PaidBy, PairRequest, Partnering,
    PlayerForm, PlayerId, Refusal, Ruling, Setting, StagePlan, TeamForm, TeamId, Tournament,
};

use crate::import::{Choices, List};

#[derive(Clone, Debug, Deserialize, ts_rs::TS)]
#[serde(tag = "command", rename_all = "kebab-case")]
pub enum Command {
    Undo,
    Redo,
    /// Throws reports away. They are no part of the tournament, so this is not in the history.
    DismissReports {
        reports: Vec<u32>,
    },
    #[serde(untagged)]
    Change(Box<Change>),
}

impl From<Change> for Command {
    fn from(change: Change) -> Self {
        Self::Change(Box::new(change))
    }
}

/// Each is one line of history and one step to undo. The methods of
/// [`Tournament`] with the same names say what they do.
#[derive(Clone, Debug, Deserialize, ts_rs::TS)]
#[serde(tag = "command", rename_all = "kebab-case")]
pub enum Change {
    AddTeam {
        form: TeamForm,
    },
    EditTeam {
        team: TeamId,
        form: TeamForm,
    },
    Substitute {
        team: TeamId,
        form: TeamForm,
        seats: Vec<usize>,
    },
    AddThird {
        team: TeamId,
        player: PlayerForm,
    },
    RemoveTeam {
        team: TeamId,
    },
    SplitTeam {
        team: TeamId,
    },
    AddPlayer {
        form: PlayerForm,
    },
    EditPlayer {
        player: PlayerId,
        form: PlayerForm,
    },
    /// One file's part of a correction across the club's folder.
    #[serde(skip)]
    Respell {
        from: String,
        to: String,
        places: Vec<club::Respelling>,
    },
    RemovePlayer {
        player: PlayerId,
    },
    TeamUp {
        players: [PlayerId; 2],
        name: String,
    },
    TeamUpAll {
        partnering: Partnering,
    },
    /// Adds all that is new in a sign-up list.
    Import {
        list: List,
        choices: Choices,
    },
    CheckIn {
        teams: Vec<TeamId>,
        here: bool,
    },
    SetAbsence {
        team: TeamId,
        round: u32,
        award: Option<Award>,
    },
    Withdraw {
        team: TeamId,
        at_once: bool,
    },
    BringBack {
        team: TeamId,
    },
    ForfeitLeavers,
    Pay {
        players: Vec<PlayerId>,
        by: PaidBy,
        /// What each has paid, as it was typed. `None` is the fee.
        amount: Option<String>,
    },
    /// Changes the way of a payment, and keeps its amount.
    CorrectPayment {
        player: PlayerId,
        by: PaidBy,
    },
    RemovePayments {
        players: Vec<PlayerId>,
    },

    Set {
        settings: Vec<Setting>,
    },
    /// Stores the picture in `file` as the logo, or with `None`, removes the logo.
    SetLogo {
        file: Option<PathBuf>,
    },
    SetStages {
        stages: Vec<StagePlan>,
    },
    SetRounds {
        rounds: u32,
    },
    SetCategories {
        categories: Vec<Category>,
    },
    KeepApart {
        teams: [TeamId; 2],
        apart: bool,
    },
    PlaceInGroup {
        team: TeamId,
        group: Option<Group>,
    },
    RecordPlayoff {
        order: Vec<TeamId>,
    },
    Draw,
    Redraw,

    Pair {
        /// A format to set in the same step.
        stages: Option<Vec<StagePlan>>,
        request: PairRequest,
    },
    TakeBack {
        from: u32,
    },
    SwapTeams {
        round: u32,
        teams: [TeamId; 2],
        allow_rematches: bool,
    },
    SwapColours {
        key: MatchKey,
    },
    SwapTables {
        keys: [MatchKey; 2],
    },
    AddMatch {
        round: u32,
        teams: [TeamId; 2],
        allow_rematches: bool,
    },
    /// Cuts the running break short.
    EndBreak,

    SetResults {
        entries: Vec<ResultEntry>,
    },
    RecordRuling {
        key: MatchKey,
        ruling: Ruling,
    },
    RemoveRuling {
        key: MatchKey,
        index: usize,
    },
    /// Makes these reports from phones the results of their matches.
    AcceptReports {
        reports: Vec<u32>,
    },
    /// Shows the room the next prize, or all that wait.
    RevealPrize {
        all: bool,
    },
    HidePrize,
}

/// A result as typed, or as built board by board.
#[derive(Clone, Debug, Deserialize, ts_rs::TS)]
#[serde(untagged)]
pub enum Given {
    Notation(String),
    Games(MatchResult),
    /// The result so far, and one more game.
    Next {
        game: Game,
    },
}

impl Given {
    /// The whole result that this entry gives the match.
    pub(crate) fn read(
        self,
        tournament: &Tournament,
        key: MatchKey,
    ) -> Result<MatchResult, Refusal> {
        let (round, meeting) = tournament.find_match(key)?;
        let result = match self {
            Self::Notation(text) => text.parse(),
            Self::Games(result) => Ok(result),
            Self::Next { game } => meeting.result.followed_by(game, tournament.match_rules(round)),
        };
        result.map_err(|problem| Refusal::BadResult { table: meeting.number, problem })
    }
}

#[derive(Clone, Debug, Deserialize, ts_rs::TS)]
pub struct ResultEntry {
    pub key: MatchKey,
    pub result: Given,
}
