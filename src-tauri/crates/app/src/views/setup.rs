//! The settings, and what may still be changed in them.

use serde::Serialize;
use sheets::words;
use tournament::{Category, Coded, Order, Preset, RuleSet, Settings, StagePlan, TieBreak};

use super::TeamLabel;
use crate::wording::Words;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
#[non_exhaustive]
pub struct Setup {
    pub settings: Settings,
    /// Round 1 is paired, which fixes the rule set and the draw.
    pub started: bool,
    /// The numbering in force, also where the settings leave it open.
    pub order: Order,
    pub presets: Vec<RuleSet>,
    pub stages: Vec<StageView>,
    pub categories: Vec<Category>,
    pub apart: Vec<[TeamLabel; 2]>,
    pub has_logo: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
#[non_exhaustive]
pub struct StageView {
    pub plan: StagePlan,
    /// `None` in a tournament with one stage.
    pub name: Option<String>,
    pub rounds: u32,
    pub paired_rounds: usize,
    /// Those in force, in order.
    pub tiebreaks: Vec<TieBreak>,
    /// All that the system can use.
    pub offered: Vec<TieBreak>,
}

pub(crate) fn setup(Words { language, tournament }: Words) -> Setup {
    let stages = tournament.stages.iter().zip(tournament.rounds_by_stage()).enumerate();
    let stages = stages.map(|(index, (stage, rounds))| StageView {
        plan: stage.plan.clone(),
        name: words::stage_name(language, tournament, index),
        rounds,
        paired_rounds: tournament.rounds_of(index).len(),
        tiebreaks: stage.plan.tiebreaks(tournament.settings.rank_by),
        offered: TieBreak::ALL
            .iter()
            .copied()
            .filter(|&tiebreak| stage.plan.system.offers(tiebreak))
            .collect(),
    });
    Setup {
        settings: tournament.settings.clone(),
        started: !tournament.rounds.is_empty(),
        order: tournament.order(),
        presets: Preset::ALL.iter().map(|&preset| preset.into()).collect(),
        stages: stages.collect(),
        categories: tournament.categories.clone(),
        apart: tournament
            .apart
            .iter()
            .map(|pair| pair.teams().map(|id| TeamLabel::of(tournament, id)))
            .collect(),
        has_logo: tournament.logo.is_some(),
    }
}
