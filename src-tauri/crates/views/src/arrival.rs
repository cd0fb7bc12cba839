//! What would become of a team that joins, or comes back, now.

use serde::Serialize;
use tournament::{EntrantId, PlayerForm, Prospect, Refusal, TeamForm, Tournament};

use crate::Context;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct Arrival {
    pub allowed: bool,
    /// The first round that the team is sure to play.
    pub round: Option<u32>,
    /// Without such a round: why not.
    pub reason: Option<String>,
}

impl Arrival {
    /// Tries on a copy to bring back this team, or with none, to enter a new one.
    pub fn of(cx: Context, team: Option<EntrantId>) -> Self {
        let prospect = prospect(cx.tournament.clone(), team);
        let (round, reason) = match &prospect {
            Ok(Prospect::Plays { round }) => (Some(*round), None),
            Ok(prospect) => (None, Some(cx.describe("arrival", prospect))),
            Err(refusal) => (None, Some(cx.describe("refusal", refusal))),
        };
        Self { allowed: prospect.is_ok(), round, reason }
    }
}

fn prospect(mut trial: Tournament, team: Option<EntrantId>) -> Result<Prospect, Refusal> {
    let team = match team {
        Some(team) => trial.bring_back(team).map(|()| team)?,
        None if trial.rotates_partners() => {
            let player = trial.add_player(&PlayerForm::named("¿1"))?;
            trial.entrant_of(player).ok_or(Refusal::PlayerGone)?.id
        }
        // A new team's class is not known, so it is taken to join one that plays on.
        None if !trial.classes().is_empty() => {
            let round = trial.paired_rounds() + 1;
            return Ok(trial
                .next_stage()
                .map_or(Prospect::NoRoundLeft, |_| Prospect::Plays { round }));
        }
        None => trial.add_team(&TeamForm::new("", ["¿1", "¿2"].map(PlayerForm::named)))?,
    };
    Ok(trial.prospect(team))
}
