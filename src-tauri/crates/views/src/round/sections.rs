//! Which heading each match and each idle team stands under.

use language::say;
use serde::Serialize;
use tournament::{EntrantId, Group, Round};

use super::side::IdleView;
use crate::Context;

/// One group's part of a round. A final and its bronze match have one each.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct RoundSection {
    /// `None` in a stage with one group, and for teams that have no group yet.
    pub group: Option<Group>,
    /// "Grupp B", "Semifinal" or "B-final · Bronsmatch"; nothing in an ordinary round.
    pub title: Option<String>,
    /// Indexes into the round's `matches`.
    pub matches: Vec<usize>,
    /// Those with a bye, and then those that are away.
    pub idle: Vec<IdleView>,
    /// The teams that may trade places with each other.
    pub swappable: Vec<EntrantId>,
}

pub(super) fn of(
    cx: Context,
    round: &Round,
    idle: impl Iterator<Item = IdleView>,
) -> Vec<RoundSection> {
    let tournament = cx.tournament;
    let stage = tournament.stage_of(round);
    let key = |index: &usize| {
        let meeting = &round.matches[*index];
        (stage.named(meeting.group), tournament.knockout_round(round, meeting))
    };
    // A match that was added late has the last table, whatever its group.
    let mut keyed: Vec<_> = (0..round.matches.len()).map(|index| (key(&index), index)).collect();
    keyed.sort_by_key(|((group, _), _)| *group);
    let sections = keyed.chunk_by(|a, b| a.0 == b.0).map(|alike| {
        let ((group, _), first) = alike[0];
        RoundSection {
            group,
            title: cx.match_title(round, &round.matches[first]),
            matches: alike.iter().map(|&(_, index)| index).collect(),
            ..RoundSection::default()
        }
    });
    let mut sections: Vec<_> = sections.collect();
    for one in idle {
        let team = one.side.team.id;
        let group = round.bye_of(team).map_or(stage.group_of(team), |bye| stage.named(bye.group));
        if let Some(section) = sections.iter_mut().rfind(|section| section.group == group) {
            section.idle.push(one);
            continue;
        }
        let title = match group {
            Some(group) => Some(cx.group_title(round.stage, group)),
            None => stage.has_groups().then(|| say!(cx, "round-no-group")),
        };
        sections.push(RoundSection { group, title, idle: vec![one], ..RoundSection::default() });
    }
    sections.sort_by_key(|section| (section.group.is_none(), section.group));
    for pool in tournament.swap_pools(round) {
        let group = pool.first().and_then(|&team| stage.group_of(team));
        if let Some(section) = sections.iter_mut().find(|section| section.group == group) {
            section.swappable = pool;
        }
    }
    sections
}
