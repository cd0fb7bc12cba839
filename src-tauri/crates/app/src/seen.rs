//! The guard against stale forms: a change is made only to what the user was looking at.

use language::Language;
use serde::Deserialize;
use tournament::{
    Category, MatchKey, PlayerForm, PlayerId, Settings, StagePlan, TeamForm, TeamId, Tournament,
};

use crate::{Command, Error, Outcome, Session};

/// A part of the tournament as a form showed it when it was opened.
///
/// An id is not enough to go by, since after an undo the next team or player gets the same one.
#[derive(Clone, Debug, Deserialize, ts_rs::TS)]
#[serde(tag = "part", rename_all = "kebab-case")]
pub enum Seen {
    Team {
        team: TeamId,
        form: TeamForm,
    },
    Player {
        player: PlayerId,
        form: PlayerForm,
    },
    Settings {
        settings: Settings,
    },
    Stages {
        stages: Vec<StagePlan>,
    },
    Categories {
        categories: Vec<Category>,
    },
    /// The result's notation, and how many rulings there were.
    Match {
        key: MatchKey,
        notation: String,
        rulings: usize,
    },
}

impl Seen {
    fn still_holds(&self, tournament: &Tournament) -> bool {
        match self {
            Self::Team { team, form } => tournament.team(*team).is_ok_and(|t| t.form() == *form),
            Self::Player { player, form } => {
                tournament.payer(*player).is_ok_and(|p| p.form() == *form)
            }
            Self::Settings { settings } => tournament.settings == *settings,
            Self::Stages { stages } => tournament.stage_plans() == *stages,
            Self::Categories { categories } => tournament.categories == *categories,
            Self::Match { key, notation, rulings } => {
                tournament.find_match(*key).is_ok_and(|(_, found)| {
                    found.result.to_string() == *notation && found.rulings.len() == *rulings
                })
            }
        }
    }
}

impl Session {
    /// As [`execute`](Self::execute), for a command that was made from a form. It is refused with
    /// [`Error::ChangedMeanwhile`] unless the tournament still has what the form showed.
    pub fn execute_as_seen(
        &mut self,
        command: Command,
        seen: Option<&Seen>,
        language: Language,
    ) -> Result<Outcome, Error> {
        // This compares the form with the session, and `overwrite` the session with the file.
        if seen.is_some_and(|seen| !seen.still_holds(self.tournament())) {
            return Err(Error::ChangedMeanwhile);
        }
        self.execute(command, language)
    }
}
