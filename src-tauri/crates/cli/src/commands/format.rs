//! Choosing the format, and wishes about who meets whom.

use app::Command;
use tournament::{Coded, Estimate, Format, Group, Refusal, StagePlan, System, TieBreak};

use crate::arguments::{File, TeamIn, coded, two_teams};
use crate::console::{Console, Done};

#[derive(clap::Subcommand)]
pub(crate) enum Subcommand {
    /// Choose a named format for the teams entered, or change the stages
    #[command(group = clap::ArgGroup::new("change").required(true).multiple(true)
        .args(["name", "system", "rounds", "groups", "bronze", "tiebreaks", "then"]))]
    Format {
        #[command(flatten)]
        file: File,
        /// A named format, sized for the teams entered; `chock formats` compares them
        #[arg(value_parser = coded::<Format>())]
        name: Option<Format>,
        #[command(flatten)]
        flags: FormatFlags,
    },
    /// Add or drop rounds: set how many the Swiss or Monrad stage in play has
    Rounds {
        #[command(flatten)]
        file: File,
        /// The new number of rounds
        rounds: u32,
    },
    /// Place a team in a group of the first stage, before round 1
    Group {
        #[command(flatten)]
        team: TeamIn,
        /// The group's letter; with none, the team is dealt like the others
        group: Option<char>,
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

#[derive(clap::Args)]
#[command(next_help_heading = "Format")]
pub(crate) struct FormatFlags {
    /// The pairing system of the first stage [default: swiss]
    #[arg(long, value_parser = coded::<System>())]
    system: Option<System>,
    /// Swiss or Monrad rounds [default: a number that suits the field]
    #[arg(long, value_name = "N")]
    rounds: Option<u32>,
    /// Deal the teams into this many groups
    #[arg(long, value_name = "N")]
    groups: Option<u32>,
    /// Play for third place in every knockout
    #[arg(long)]
    bronze: bool,
    /// The first stage's tie-breaks, in order [default: the system's]
    #[arg(long, value_name = "NAME,...", value_delimiter = ',', value_parser = coded::<TieBreak>())]
    tiebreaks: Option<Vec<TieBreak>>,
    /// A later stage, given once for each: SYSTEM:TEAMS[+TEAMS...][:target=N][:rounds=N][:tiebreaks=NAME,...].
    /// For instance knockout:4:target=3, or round-robin:4+4 for A and B finals; `none` drops them
    #[arg(long, value_name = "STAGE", value_parser = later_stage)]
    then: Vec<Later>,
}

/// `None` stands for no later stage.
#[derive(Clone)]
struct Later(Option<StagePlan>);

fn later_stage(text: &str) -> Result<Later, String> {
    if text == "none" {
        return Ok(Later(None));
    }
    let number = |text: &str| text.parse::<u32>().map_err(|_| format!("'{text}' is not a number"));
    let mut parts = text.split(':');
    let system =
        parts.next().and_then(System::from_code).ok_or("start with a system, as in knockout:4")?;
    let sizes = parts.next().ok_or("say how many teams go through, as in knockout:4")?;
    let mut plan =
        StagePlan::finals(system, sizes.split('+').map(number).collect::<Result<Vec<_>, _>>()?);
    for option in parts {
        match option.split_once('=') {
            Some(("target", target)) => plan.target = Some(number(target)?),
            Some(("rounds", rounds)) => plan.rounds = Some(number(rounds)?),
            Some(("tiebreaks", names)) => {
                let tiebreak =
                    |name| TieBreak::from_code(name).ok_or(format!("'{name}' is no tie-break"));
                plan.tiebreaks = Some(names.split(',').map(tiebreak).collect::<Result<_, _>>()?);
            }
            _ => return Err(format!("'{option}' is not target=N, rounds=N or tiebreaks=NAME,...")),
        }
    }
    Ok(Later(Some(plan)))
}

impl FormatFlags {
    pub(super) fn applied_to(self, mut stages: Vec<StagePlan>, console: Console) -> Vec<StagePlan> {
        if !self.then.is_empty() {
            stages.splice(1.., self.then.into_iter().filter_map(|later| later.0));
        }
        stages.iter_mut().for_each(|stage| stage.bronze |= self.bronze);
        if let Some(first) = stages.first_mut() {
            first.system = self.system.unwrap_or(first.system);
            first.groups = self.groups.unwrap_or(first.groups);
            first.rounds = self.rounds.or(first.rounds);
            first.tiebreaks = self.tiebreaks.or(first.tiebreaks.take());
            if self.rounds.is_some() && !first.system.pairs_by_score() {
                console.warn(&console.word("cli-rounds-ignored"));
            }
        }
        stages
    }
}

impl Subcommand {
    pub(crate) fn run(self, console: Console) -> Done {
        let (mut session, command) = match self {
            Self::Format { file, name, flags } => {
                let session = file.open()?;
                let (tournament, teams) = (session.tournament(), session.tournament().field_size());
                let stages = flags.applied_to(
                    name.map_or(tournament.stage_plans(), |name| name.stages(teams)),
                    console,
                );
                if name.is_some() {
                    Estimate::of(&stages, teams, tournament.settings.rules)?;
                }
                (session, Command::SetStages { stages })
            }
            Self::Rounds { file, rounds } => (file.open()?, Command::SetRounds { rounds }),
            Self::Group { team, group } => {
                let (session, team) = team.open()?;
                let group: Result<Option<Group>, Refusal> = group.map(Group::try_from).transpose();
                (session, Command::PlaceInGroup { team, group: group? })
            }
            Self::Apart { file, team, other, remove } => {
                let session = file.open()?;
                let teams = two_teams(&session, [&team, &other])?;
                (session, Command::KeepApart { teams, apart: !remove })
            }
        };
        console.execute(&mut session, command)
    }
}
