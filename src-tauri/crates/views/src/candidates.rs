//! The teams that the next round is to place, for pairing some of them by hand.

use serde::Serialize;
use tournament::{Attendance, EntrantId, PairRequest, Points, Refusal, StagePlan};

use crate::{Context, TeamLabel};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct Candidates {
    pub round: u32,
    /// The arbiter may choose who meets whom. A fixed schedule leaves no choice.
    pub free_choice: bool,
    /// How many groups have an odd team out.
    pub byes: usize,
    /// Best first.
    pub teams: Vec<Candidate>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct Candidate {
    pub team: TeamLabel,
    pub points: Points,
    /// "Grupp A".
    pub group: Option<String>,
    /// The teams that it has played in this stage.
    pub met: Vec<EntrantId>,
}

impl Candidates {
    /// Tries the next round on a copy, with these stages if any are given.
    pub fn of(
        cx: Context,
        stages: Option<Vec<StagePlan>>,
        checked_in_only: bool,
    ) -> Result<Self, Refusal> {
        let mut trial = cx.tournament.clone();
        stages.map(|stages| trial.set_stages(stages)).transpose()?;
        let request = PairRequest { checked_in_only, allow_rematches: true, ..Default::default() };
        let number = trial.pair(&request)?;
        let round = trial.round(number)?;
        let tables = trial.stage_tables(round.stage, number - 1);
        let rows = tables
            .iter()
            .filter(|table| table.system.pairs_those_present())
            .flat_map(|table| &table.rows);
        let placed: std::collections::HashSet<_> = round.teams().collect();
        let teams = rows.filter(|row| placed.contains(&row.team)).map(|row| {
            let met = row.rounds.iter().filter_map(|had| match had.attendance {
                Attendance::Played { opponent, .. } => Some(opponent),
                _ => None,
            });
            Candidate {
                // The label is from the real tournament, since a trial draw's numbers may not hold.
                team: TeamLabel::of(cx.tournament, row.team),
                points: row.score,
                group: row.group.map(|group| cx.group_title(round.stage, group)),
                met: met.collect(),
            }
        });
        Ok(Self {
            round: number,
            free_choice: tables.iter().any(|table| table.system.pairs_by_score()),
            byes: round
                .byes
                .iter()
                .filter(|bye| trial.system_for(bye.team, number).pairs_those_present())
                .count(),
            teams: teams.collect(),
        })
    }
}
