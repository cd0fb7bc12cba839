//! Choosing the format, and wishes about who meets whom.

use app::Change;
use tournament::{Format, rounds_of_stages};

use super::format_flags::FormatFlags;
use crate::arguments::{File, TeamIn, coded, two_teams};
use crate::console::{Console, Result};

#[derive(clap::Subcommand)]
pub(crate) enum Subcommand {
    /// Choose a named format for the teams entered, or change the stages
    #[command(group = clap::ArgGroup::new("change").required(true).multiple(true)
        .args(["name", "system", "rounds", "groups", "bronze", "tiebreaks", "then", "aim", "classes", "final"]))]
    Format {
        #[command(flatten)]
        file: File,
        /// A named format, sized for the teams entered; `chock formats` compares them
        #[arg(value_parser = coded::<Format>())]
        name: Option<Format>,
        #[command(flatten)]
        flags: FormatFlags,
    },
    /// Add or drop rounds: set how many the Swiss, Monrad or rotating stage in play has
    Rounds {
        #[command(flatten)]
        file: File,
        /// The new number of rounds
        rounds: u32,
    },
    /// Place a team in a group before round 1, or move it to another class from the next round
    Group {
        #[command(flatten)]
        team: TeamIn,
        /// The group's letter or the class's name; with none, the team is dealt like the others
        group: Option<String>,
    },
    /// Keep two teams from meeting in Swiss or Monrad rounds
    Apart {
        #[command(flatten)]
        file: File,
        /// A team's number, or else its name
        team: String,
        /// The team that it should not meet
        other: String,
        /// Let them meet again
        #[arg(long)]
        remove: bool,
    },
}

impl Subcommand {
    pub(crate) fn run(self, console: Console) -> Result {
        let (mut session, command) = match self {
            Self::Format { file, name, flags } => {
                let session = file.open()?;
                let (tournament, teams) = (session.tournament(), session.tournament().field_size());
                let stages = flags.applied_to(
                    name.map_or(tournament.stage_plans(), |name| {
                        tournament.stages_in_time(name, teams)
                    }),
                    &tournament.categories,
                    console,
                )?;
                // A change between fixed and rotating partners changes how many have entered.
                if name.is_some()
                    && stages[0].system.rotates_partners() == tournament.rotates_partners()
                {
                    rounds_of_stages(&stages, teams)?;
                }
                (session, Change::SetStages { stages })
            }
            Self::Rounds { file, rounds } => (file.open()?, Change::SetRounds { rounds }),
            Self::Group { team, group } => {
                let (session, team) = team.open()?;
                let group = group.map(|text| session.tournament().find_group(&text)).transpose();
                (session, Change::PlaceInGroup { team, group: group? })
            }
            Self::Apart { file, team, other, remove } => {
                let session = file.open()?;
                let teams = two_teams(&session, [&team, &other])?;
                (session, Change::KeepApart { teams, apart: !remove })
            }
        };
        console.execute(&mut session, command)
    }
}
