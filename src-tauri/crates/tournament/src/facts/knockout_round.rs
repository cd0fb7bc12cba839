//! What a match of a knockout is called, and the rules that follow from that.

use serde::Serialize;

use super::{Match, Round, Tournament};
use crate::values::{RuleSet, knockout_rounds};

/// The bronze match stands under the final, in the last column.
pub(crate) const BRONZE_SLOT: u32 = 1;

/// What a knockout match is called. The text for each is the message `knockout-CODE`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum KnockoutRound {
    Final,
    Bronze,
    SemiFinal,
    QuarterFinal,
    Last { teams: u32 },
}

impl KnockoutRound {
    pub(crate) fn with_rounds_left(left: u32) -> Self {
        match left {
            ..=1 => Self::Final,
            2 => Self::SemiFinal,
            3 => Self::QuarterFinal,
            _ => Self::Last { teams: 1 << left },
        }
    }
}

impl Tournament {
    /// What the match is called, if it is in a knockout.
    pub fn knockout_round(&self, round: &Round, of: &Match) -> Option<KnockoutRound> {
        let (slot, stage) = (of.slot?, self.stage_of(round));
        let size = stage.entries.iter().filter(|entry| entry.group == of.group).count();
        let before = round.number.saturating_sub(self.first_round_of(round.stage));
        let left = knockout_rounds(stage.plan.contenders(size)).saturating_sub(before);
        Some(match KnockoutRound::with_rounds_left(left) {
            KnockoutRound::Final if slot == BRONZE_SLOT => KnockoutRound::Bronze,
            name => name,
        })
    }

    /// The rule set with the form and the time that this match has.
    pub fn rules_of(&self, round: &Round, of: &Match) -> RuleSet {
        // Only the top slot can be a final, which spares the other matches the look-up.
        let is_final =
            of.slot == Some(0) && self.knockout_round(round, of) == Some(KnockoutRound::Final);
        self.stage_of(round).plan.rules(self.settings.rules, is_final)
    }
}
