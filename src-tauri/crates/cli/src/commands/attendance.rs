//! Checking in, missing a round, leaving and coming back.

use app::Change;
use language::say;
use tournament::{Award, EntrantId, Tournament};

use crate::arguments::{self, File, TeamIn, coded};
use crate::console::{Console, Result};

#[derive(clap::Subcommand)]
pub(crate) enum Subcommand {
    /// Mark teams as having arrived
    CheckIn {
        #[command(flatten)]
        file: File,
        /// Teams' numbers, or else their names
        #[arg(value_name = "TEAM", required_unless_present = "all")]
        teams: Vec<String>,
        /// Every team that has not withdrawn, latecomers too
        #[arg(long, conflicts_with = "teams")]
        all: bool,
        /// Take the mark away
        #[arg(long)]
        remove: bool,
    },
    /// Announce that a team will miss a round that is not yet paired
    Absent {
        #[command(flatten)]
        team: TeamIn,
        /// The round that it will miss
        #[arg(long, value_name = "N")]
        round: u32,
        /// What the round is worth: nothing or draw
        #[arg(long = "as", value_name = "WORTH", default_value = "nothing", value_parser = coded::<Award>(), hide_possible_values = true)]
        award: Award,
        /// It will play that round after all
        #[arg(long, conflicts_with = "award")]
        remove: bool,
    },
    /// Withdraw a team from the next unpaired round
    ///
    /// Its match in the round in play can still be given a result. If it has none when the next
    /// round is paired, the team loses it.
    Withdraw {
        #[command(flatten)]
        team: TeamIn,
        /// The team leaves at once, and loses its unfinished match
        #[arg(long)]
        now: bool,
    },
    /// Bring a withdrawn team back from the next unpaired round
    Return(TeamIn),
}

impl Subcommand {
    pub(crate) fn run(self, console: Console) -> Result {
        let (mut session, command) = match self {
            Self::CheckIn { file, teams, all, remove } => {
                let session = file.open()?;
                let mut teams = arguments::teams(&session, &teams)?;
                if all {
                    teams = everyone(session.tournament(), !remove, console);
                }
                (session, Change::CheckIn { teams, here: !remove })
            }
            Self::Absent { team, round, award, remove } => {
                let (session, team) = team.open()?;
                (session, Change::SetAbsence { team, round, award: (!remove).then_some(award) })
            }
            Self::Withdraw { team, now } => {
                let (session, team) = team.open()?;
                (session, Change::Withdraw { team, at_once: now })
            }
            Self::Return(team) => {
                let (session, team) = team.open()?;
                (session, Change::BringBack { team })
            }
        };
        console.execute(&mut session, command)
    }
}

/// The teams that have not withdrawn. A latecomer for which there is no place is named instead.
fn everyone(tournament: &Tournament, here: bool, console: Console) -> Vec<EntrantId> {
    let (mut trial, mut teams) = (tournament.clone(), Vec::new());
    for team in tournament.entrants.iter().filter(|team| team.withdrawn_from.is_none()) {
        match trial.check_in(team.id, here) {
            Ok(()) => teams.push(team.id),
            Err(refusal) => {
                let (name, why) = (team.name(), console.describe("refusal", &refusal));
                console.warn(&say!(console, "cli-passed-over", name = &*name, why = why));
            }
        }
    }
    teams
}
