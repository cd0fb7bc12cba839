//! The settings, and what may still be changed in them.

use serde::Serialize;
use tournament::{
    Category, CategoryId, Coded, Criterion, Format, Name, Order, Settings, StagePlan, System,
    TieBreak, Tournament,
};

use crate::{CategoryCount, Context, Swish, TeamLabel};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct Setup {
    pub settings: Settings,
    /// Round 1 is paired, which fixes the rule set and the draw.
    pub started: bool,
    /// The numbering in force, also where the settings leave it open.
    pub order: Order,
    pub stages: Vec<StageView>,
    pub categories: Vec<Category>,
    pub apart: Vec<[TeamLabel; 2]>,
    pub category_counts: Vec<CategoryCount>,
    pub systems: Vec<SystemView>,
    /// What a stage that is added at the end starts as.
    pub final_stage: Option<StagePlan>,
    /// What the stages would become with the other kind of partners: fixed, or rotating.
    pub other_partners: Vec<StagePlan>,
    /// The categories that could be classes. One that is only in the list of teams is not yet
    /// among `categories`.
    pub class_choices: Vec<Category>,
    /// What the public is told of where to pay.
    pub swish: Option<Swish>,
}

/// What there is to choose for a stage with this system.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct SystemView {
    pub system: System,
    pub name: String,
    /// The organiser sets the number of rounds.
    pub own_rounds: bool,
    pub bronze: bool,
    /// Players enter, not teams. That is one stage with no groups, and has an aim.
    pub individuals: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct StageView {
    pub plan: StagePlan,
    /// `None` in a tournament with one stage.
    pub name: Option<String>,
    pub paired_rounds: usize,
    /// Those in force, in order.
    pub tiebreaks: Vec<TieBreak>,
    /// All that the system can use.
    pub offered: Vec<TieBreak>,
    /// Its places go by points, so that tie-breaks mean something.
    pub ranks_by_points: bool,
    /// It has a bronze match, or none, for good.
    pub bronze_settled: bool,
    pub final_paired: bool,
}

impl Setup {
    pub fn of(cx: Context) -> Self {
        let tournament = cx.tournament;
        let stages = tournament.stages.iter().enumerate().map(|(index, stage)| StageView {
            plan: stage.plan.clone(),
            name: cx.stage_name(index),
            paired_rounds: tournament.rounds_of(index).len(),
            tiebreaks: tournament.tiebreaks(index, stage.plan.system),
            ranks_by_points: !stage.plan.system.is_knockout(),
            final_paired: tournament.round_of_final(index).is_some(),
            bronze_settled: bronze_is_settled(tournament, index),
            offered: TieBreak::ALL
                .iter()
                .copied()
                .filter(|&tiebreak| stage.plan.system.offers(tiebreak))
                .collect(),
        });
        let systems = System::ALL.iter().map(|&system| SystemView {
            system,
            name: cx.describe("system", &system),
            own_rounds: system.pairs_those_present(),
            individuals: system.rotates_partners(),
            bronze: system.is_knockout(),
        });
        let other = if cx.alone() { System::Swiss } else { System::Rotating };
        let tiebreaks = tournament.stages[0].plan.tiebreaks.clone();
        Self {
            swish: Swish::of(cx.language, &tournament.settings),
            other_partners: vec![StagePlan { tiebreaks, ..StagePlan::new(other) }],
            class_choices: class_choices(tournament),
            settings: tournament.settings.clone(),
            started: !tournament.rounds.is_empty(),
            order: tournament.order(),
            stages: stages.collect(),
            categories: tournament.categories.clone(),
            apart: tournament
                .apart
                .iter()
                .map(|pair| pair.teams().map(|id| TeamLabel::of(tournament, id)))
                .collect(),
            category_counts: CategoryCount::all(cx),
            systems: systems.collect(),
            final_stage: Format::SwissKnockout.stages(tournament.field_size()).pop(),
        }
    }
}

fn bronze_is_settled(tournament: &Tournament, stage: usize) -> bool {
    let mut plans = tournament.stage_plans();
    plans[stage].bronze ^= true;
    plans[stage].system.is_knockout() && tournament.clone().set_stages(plans).is_err()
}

fn class_choices(tournament: &Tournament) -> Vec<Category> {
    let mut choices = tournament.categories.clone();
    let tags = tournament.entrants.iter().filter_map(|team| tournament.tag(team));
    for tag in tags.flat_map(|tags| tags.split([',', ';'])).map(str::trim) {
        let covers = |category: &Category| {
            let same = |text: &str| Name::key(text) == Name::key(tag);
            same(&category.name)
                || matches!(&category.criterion, Criterion::Tag { tag } if same(tag))
        };
        if !tag.is_empty() && !choices.iter().any(covers) {
            let criterion = Criterion::Tag { tag: tag.to_owned() };
            let last = choices.iter().map(|own| own.id.0).max().unwrap_or(0);
            choices.push(Category {
                id: CategoryId(last.wrapping_add(1)),
                ..Category::new(tag, criterion, None)
            });
        }
    }
    choices.retain(|category| !tournament.judged(|own| category.admits(own)).is_empty());
    choices.sort_by(|a, b| a.name.cmp(&b.name));
    choices
}
