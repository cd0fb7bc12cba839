//! The named formats, and what a format would mean for this field.

use language::{Language, say};
use serde::{Deserialize, Serialize};
use sheets::words;
use tournament::{
    Coded, Estimate, Format, Group, PairRequest, StagePlan, System, Tournament, limits,
};

use super::TeamLabel;

/// Which teams to reckon with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, ts_rs::TS)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Turnout {
    #[default]
    Entered,
    CheckedIn,
    /// A guess, for planning ahead.
    Expected(usize),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
#[non_exhaustive]
pub struct FormatsView {
    pub teams: usize,
    pub formats: Vec<FormatView>,
    /// The tournament's own stages, unless they are still the default: Swiss, with nothing set.
    pub chosen: Option<Vec<StagePlan>>,
    /// Empty also where nobody is checked in, since check-in is then not in use.
    pub not_checked_in: Vec<TeamLabel>,
    /// The players without a partner.
    pub unteamed: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
#[non_exhaustive]
pub struct FormatView {
    pub format: Format,
    pub name: String,
    /// What it is good for.
    pub text: String,
    pub recommended: bool,
    /// Sized for the field, or as they were chosen.
    pub stages: Vec<StagePlan>,
    /// One of `length` and `problem` is there.
    pub length: Option<Length>,
    pub problem: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
#[non_exhaustive]
pub struct Length {
    /// For each stage.
    pub rounds: Vec<u32>,
    /// For the rounds that are not complete.
    pub minutes: u32,
    /// "5 + 2 ronder".
    pub rounds_text: String,
    /// "1 tim 45 min".
    pub time_text: String,
}

/// What these stages would mean. Nothing is changed by asking.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
#[non_exhaustive]
pub struct PlanView {
    /// The named format that they are, if any.
    pub format: Option<Format>,
    pub length: Option<Length>,
    /// Why the tournament cannot be given these stages.
    pub refusal: Option<String>,
    /// Why the field, as it is reckoned, cannot play them.
    pub problem: Option<String>,
    /// Before round 1, of a first stage with several: the teams that each would get.
    pub groups: Vec<GroupView>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
#[non_exhaustive]
pub struct GroupView {
    pub group: Group,
    pub name: String,
    /// Each with whether the arbiter has placed it.
    pub teams: Vec<(TeamLabel, bool)>,
}

impl Turnout {
    fn teams(self, tournament: &Tournament) -> usize {
        match self {
            Self::Entered => tournament.field_size(),
            Self::CheckedIn => {
                tournament.field_size().saturating_sub(tournament.not_checked_in().len())
            }
            Self::Expected(teams) => teams.min(limits::TEAMS),
        }
    }
}

impl Length {
    fn of(language: Language, tournament: &Tournament, rounds: Vec<u32>, played: u32) -> Self {
        let total: u32 = rounds.iter().sum();
        let minutes = tournament.settings.rules.minutes_for(total.saturating_sub(played));
        let each: Vec<_> = rounds.iter().map(u32::to_string).collect();
        Self {
            rounds_text: say!(language, "format-rounds", each = each.join(" + "), total = total),
            time_text: language.duration(minutes),
            rounds,
            minutes,
        }
    }
}

fn estimate(
    language: Language,
    tournament: &Tournament,
    stages: &[StagePlan],
    teams: usize,
) -> (Option<Length>, Option<String>) {
    match Estimate::of(stages, teams, tournament.settings.rules) {
        Ok(estimate) => (Some(Length::of(language, tournament, estimate.rounds, 0)), None),
        Err(refusal) => (None, Some(language.describe("refusal", &refusal))),
    }
}

impl FormatsView {
    pub fn of(tournament: &Tournament, turnout: Turnout, language: Language) -> FormatsView {
        let (teams, own) = (turnout.teams(tournament), tournament.stage_plans());
        let chosen = (own != [StagePlan::new(System::Swiss)]).then(|| own.clone());
        let formats = Format::ALL.iter().map(|&format| {
            let ours = chosen.clone().filter(|own| Format::of(own) == Some(format));
            let mut stages = ours.unwrap_or_else(|| format.stages(teams));
            // The organiser's tie-breaks stay wherever the system that they were set for does.
            for (plan, old) in stages.iter_mut().zip(&own).filter(|(a, b)| a.system == b.system) {
                plan.tiebreaks.clone_from(&old.tiebreaks);
            }
            let (length, problem) = estimate(language, tournament, &stages, teams);
            FormatView {
                format,
                name: language.describe("format", &format),
                text: language.describe("format-text", &format),
                recommended: format == Format::recommended(teams),
                stages,
                length,
                problem,
            }
        });
        let in_use = tournament.teams.iter().any(|team| team.checked_in);
        let missing = tournament.not_checked_in().into_iter().filter(|_| in_use);
        FormatsView {
            teams,
            formats: formats.collect(),
            chosen,
            not_checked_in: missing.map(|id| TeamLabel::of(tournament, id)).collect(),
            unteamed: tournament.unteamed.iter().map(|player| player.name.to_string()).collect(),
        }
    }
}

impl PlanView {
    pub fn of(
        tournament: &Tournament,
        stages: Vec<StagePlan>,
        turnout: Turnout,
        language: Language,
    ) -> PlanView {
        let mut trial = tournament.clone();
        let (format, started) = (Format::of(&stages), !trial.rounds.is_empty());
        let (length, problem) = estimate(language, &trial, &stages, turnout.teams(&trial));
        let mut view = PlanView { format, length, refusal: None, problem, groups: Vec::new() };
        if let Err(refusal) = trial.set_stages(stages) {
            (view.length, view.refusal) = (None, Some(language.describe("refusal", &refusal)));
        } else if started {
            let (rounds, played) = (trial.rounds_by_stage(), trial.complete_rounds());
            view.length = Some(Length::of(language, &trial, rounds, played));
        } else if trial.stages[0].plan.groups > 1
            && view.problem.is_none()
            && !matches!(turnout, Turnout::Expected(_))
        {
            // Every lot comes from the file's seed, so a trial run deals as the real one will.
            let mut request = PairRequest::default();
            request.checked_in_only = turnout == Turnout::CheckedIn;
            match trial.pair(&request) {
                Ok(_) => {
                    view.length = Some(Length::of(language, &trial, trial.rounds_by_stage(), 0));
                    view.groups = groups(language, &trial);
                }
                Err(refusal) => view.problem = Some(language.describe("refusal", &refusal)),
            }
        }
        view
    }
}

fn groups(language: Language, tournament: &Tournament) -> Vec<GroupView> {
    let groups = tournament.stages[0].groups().into_iter().map(|(group, teams)| {
        let teams = teams.iter().filter_map(|&id| tournament.team(id).ok());
        let teams = teams.filter(|team| !team.has_left_by(1));
        GroupView {
            group,
            name: words::group_name(language, 0, group),
            teams: teams
                .map(|team| (TeamLabel::of(tournament, team.id), team.group_wish == Some(group)))
                .collect(),
        }
    });
    groups.collect()
}
