//! The guard against stale forms: a change is made only to what the user was looking at.

use serde::Deserialize;
use tournament::{
    Category, EntrantId, MatchKey, Money, PersonId, PlayerForm, Refusal, StagePlan, TeamForm,
    Tournament,
};

use crate::{Change, Error};

/// A part of the tournament as a form showed it when it was opened.
///
/// An id is not enough to go by, since after an undo the next team or player gets the same one.
#[derive(Clone, Debug, Deserialize, ts_rs::TS)]
#[serde(tag = "part", rename_all = "kebab-case")]
pub enum Seen {
    Team {
        team: EntrantId,
        form: Box<TeamForm>,
    },
    Player {
        player: PersonId,
        form: PlayerForm,
    },
    /// People who had not paid, their names as one text, and the fee.
    Unpaid {
        players: Vec<PersonId>,
        names: String,
        fee: Money,
    },
    Stages {
        stages: Vec<StagePlan>,
    },
    Categories {
        categories: Vec<Category>,
    },
    /// The round that was next to be paired.
    NextRound {
        round: u32,
    },
    /// A match's result, in notation.
    Result {
        key: MatchKey,
        notation: String,
    },
    /// A match's result, and how many rulings it had.
    Match {
        key: MatchKey,
        notation: String,
        rulings: usize,
    },
}

impl Seen {
    /// The part of the tournament that the change writes anew as a whole, if there is one. The
    /// change would wipe out whatever another program has saved there since it was read.
    pub(crate) fn replaced_by(change: &Change, tournament: &Tournament) -> Option<Self> {
        Some(match *change {
            Change::EditTeam { team, .. } | Change::AddThird { team, .. } => Self::Team {
                team,
                form: tournament.team_form(tournament.entrant(team).ok()?).into(),
            },
            Change::EditPlayer { player, .. } | Change::GoHome { player, .. } => {
                Self::Player { player, form: tournament.person(player).ok()?.form() }
            }
            Change::SetStages { .. } => Self::Stages { stages: tournament.stage_plans() },
            Change::SetCategories { .. } => {
                Self::Categories { categories: tournament.categories.clone() }
            }
            Change::RecordRuling { key, .. } | Change::RemoveRuling { key, .. } => {
                let (_, found) = tournament.find_match(key).ok()?;
                Self::Match {
                    key,
                    notation: found.result.to_string(),
                    rulings: found.rulings.len(),
                }
            }
            _ => return None,
        })
    }

    pub(crate) fn check(self, tournament: &Tournament) -> Result<(), Error> {
        let holds = match self {
            Self::Team { team, form } => {
                tournament.entrant(team).is_ok_and(|own| tournament.team_form(own) == *form)
            }
            Self::Player { player, form } => {
                tournament.person(player).is_ok_and(|p| p.form() == form)
            }
            Self::Unpaid { players, names, fee } => {
                if let Some(&paid) = players.iter().find(|id| tournament.payments.contains_key(id))
                {
                    return Err(Error::AlreadyPaid { name: tournament.names(&[paid]) });
                }
                tournament.names(&players) == names && tournament.settings.fee == Some(fee)
            }
            Self::Stages { stages } => tournament.stage_plans() == stages,
            Self::Categories { categories } => tournament.categories == categories,
            Self::NextRound { round } => {
                let holds = round == tournament.paired_rounds() + 1;
                return holds.then_some(()).ok_or(Error::RoundMoved { round });
            }
            Self::Result { key, notation } => {
                let (_, found) = tournament.find_match(key)?;
                let changed = Refusal::ResultChanged { table: found.number };
                return (found.result.to_string() == notation).then_some(()).ok_or(changed.into());
            }
            Self::Match { key, notation, rulings } => {
                tournament.find_match(key).is_ok_and(|(_, found)| {
                    found.result.to_string() == notation && found.rulings.len() == rulings
                })
            }
        };
        holds.then_some(()).ok_or(Error::ChangedMeanwhile)
    }
}
