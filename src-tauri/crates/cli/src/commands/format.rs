//! Choosing the format, and wishes about who meets whom.

use app::Change;
use language::say;
use tournament::{
    Aim, Coded, Format, MatchForm, Refusal, StagePlan, System, TieBreak, rounds_of_stages,
};

use crate::arguments::{File, TeamIn, coded, on_off, two_teams};
use crate::console::{Console, Result};

#[derive(clap::Subcommand)]
pub(crate) enum Subcommand {
    /// Choose a named format for the teams entered, or change the stages
    #[command(group = clap::ArgGroup::new("change").required(true).multiple(true)
        .args(["name", "system", "rounds", "groups", "bronze", "tiebreaks", "then", "aim", "classes"]))]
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
    /// Place a team in a group of the first stage, before round 1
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

#[derive(clap::Args)]
#[command(next_help_heading = "Format")]
pub(crate) struct FormatFlags {
    /// The pairing system of the first stage [default: swiss]
    #[arg(long, value_parser = coded::<System>())]
    system: Option<System>,
    /// Swiss, Monrad or rotating rounds [default: a number that suits the field; rotating: no set end]
    #[arg(long, value_name = "N")]
    rounds: Option<u32>,
    /// Deal the teams into this many groups
    #[arg(long, value_name = "N")]
    groups: Option<u32>,
    /// Make a group with its own standings and prizes of each of these categories; "" drops them
    #[arg(long, value_name = "CATEGORY,...", value_delimiter = ',', conflicts_with = "groups")]
    classes: Option<Vec<String>>,
    /// With rotating partners: what comes after new partners, new opponents or even sides [default: mix]
    #[arg(long, value_parser = coded::<Aim>())]
    aim: Option<Aim>,
    /// Play for third place in every knockout; =off drops that match again
    #[arg(long, value_parser = on_off(), num_args = 0..=1, require_equals = true, default_missing_value = "on")]
    bronze: Option<bool>,
    /// The first stage's tie-breaks, in order [default: the system's]
    #[arg(long, value_name = "NAME,...", value_delimiter = ',', value_parser = coded::<TieBreak>())]
    tiebreaks: Option<Vec<TieBreak>>,
    /// A later stage, given once for each: SYSTEM:TEAMS[+TEAMS...][:target=N|:games=N][:rounds=N][:tiebreaks=NAME,...].
    /// For instance knockout:4:target=3, or round-robin:4+4 for A and B finals; `none` drops them
    #[arg(long, value_name = "STAGE", value_parser = later_stage)]
    then: Vec<Later>,
}

/// `None` stands for no later stage. A refusal has another exit status than a misspelt flag.
#[derive(Clone)]
struct Later(Option<Result<StagePlan, Refusal>>);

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
    let (mut target, mut games) = (None, None);
    for option in parts {
        match option.split_once('=') {
            Some(("target", text)) => target = Some(MatchForm::Target(number(text)?)),
            Some(("games", text)) => games = Some(MatchForm::Games(number(text)?)),
            Some(("rounds", rounds)) => plan.rounds = Some(number(rounds)?),
            Some(("tiebreaks", names)) => {
                let tiebreak =
                    |name| TieBreak::from_code(name).ok_or(format!("'{name}' is no tie-break"));
                plan.tiebreaks = Some(names.split(',').map(tiebreak).collect::<Result<_, _>>()?);
            }
            _ => {
                return Err(format!(
                    "'{option}' is not target=N, games=N, rounds=N or tiebreaks=NAME,..."
                ));
            }
        }
    }
    plan.form = target.or(games);
    Ok(Later(Some(target.and(games).map_or(Ok(plan), |_| Err(Refusal::GamesAndTarget)))))
}

impl FormatFlags {
    pub(super) fn applied_to(
        self,
        mut stages: Vec<StagePlan>,
        console: Console,
    ) -> Result<Vec<StagePlan>, Refusal> {
        let old = stages.clone();
        if !self.then.is_empty() {
            let later = self.then.into_iter().filter_map(|later| later.0);
            stages.splice(1.., later.collect::<Result<Vec<_>, _>>()?);
        }
        let had_bronze = old.iter().any(|plan| plan.bronze);
        for (index, plan) in stages.iter_mut().enumerate() {
            if index == 0 {
                plan.system = self.system.unwrap_or(plan.system);
                if self.classes.is_some() || self.groups.is_some() {
                    plan.classes = self.classes.clone().unwrap_or_default();
                    plan.classes.retain(|name| !name.trim().is_empty());
                    plan.groups = self.groups.unwrap_or(1);
                }
                plan.aim = self.aim.unwrap_or(plan.aim);
                plan.rounds = self.rounds.or(plan.rounds);
                plan.tiebreaks.clone_from(&self.tiebreaks);
            }
            let replaced = old.get(index);
            let knockout = replaced.filter(|old| old.system.is_knockout());
            plan.bronze = self.bronze.unwrap_or(knockout.map_or(had_bronze, |old| old.bronze));
            *plan = replaced.into_iter().fold(plan.clone(), StagePlan::replacing);
        }
        if self.rounds.is_some() && !stages[0].system.pairs_those_present() {
            console.warn(&say!(console, "cli-rounds-ignored"));
        }
        if self.aim.is_some() && !stages[0].system.rotates_partners() {
            console.warn(&say!(console, "cli-aim-ignored"));
        }
        if self.bronze == Some(true) && !stages.iter().any(|plan| plan.system.is_knockout()) {
            console.warn(&say!(console, "cli-bronze-ignored"));
        }
        Ok(stages)
    }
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
