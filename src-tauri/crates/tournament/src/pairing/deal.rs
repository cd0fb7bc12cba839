//! Deals the teams of the first stage into groups.

use std::borrow::Cow;
use std::collections::HashMap;

use crate::facts::{Entrant, EntrantId, Entry, Notice, Pair, Stage, Tournament, check_sizes};
use crate::values::{Group, Name, Refusal, limits};

/// How many pairs that share a group get a notice each, before one notice counts them.
const PAIRS_NAMED: usize = 5;

impl Tournament {
    /// The first stage with its teams: placed by hand, or dealt in a snake by number and then moved
    /// as little as it takes to separate those that are kept apart.
    pub(crate) fn first_stage(&self) -> Result<Stage, Refusal> {
        let plan = &self.stages[0].plan;
        let (teams, gone): (Vec<_>, Vec<_>) =
            self.teams_by_number().into_iter().partition(|team| !team.has_left_by(1));
        if !plan.classes.is_empty() {
            let mut stage = self.stages[0].begun(self.class_entries(&teams)?);
            let listed =
                gone.iter().filter_map(|team| Some(Entry::new(team.id, self.class_of(team)?)));
            let listed: Vec<_> =
                listed.filter(|entry| stage.system_of(entry.group).pairs_those_present()).collect();
            stage.entries.extend(listed);
            return Ok(stage);
        }
        let groups: Vec<_> = Group::all().take(plan.groups as usize).collect();
        let wish = |team: &Entrant| team.group_wish.filter(|group| groups.contains(group));
        let snake = || groups.iter().chain(groups.iter().rev()).cycle();
        let entry =
            |(team, &group): (&&Entrant, _)| Entry::new(team.id, wish(team).unwrap_or(group));
        let mut entries: Vec<_> = teams.iter().zip(snake()).map(entry).collect();
        let movable: Vec<_> = (0..teams.len()).filter(|&at| wish(teams[at]).is_none()).collect();
        check_sizes(plan, 0, &even_out(&mut entries, &movable, &groups))?;
        if groups.len() > 1 {
            separate(&mut entries, &movable, &self.kept_from(&teams));
        }
        let mut stage = self.stages[0].begun(entries);
        // A fixed schedule has no place for a team that is out before it begins.
        if plan.system.pairs_those_present() {
            stage.entries.extend(gone.iter().zip(snake().skip(teams.len())).map(entry));
        }
        Ok(stage)
    }

    pub(crate) fn are_kept_apart(&self, team: &Entrant, other: &Entrant) -> bool {
        let shared = |club: &&Name| self.clubs(other).iter().any(|theirs| Name::same(theirs, club));
        Pair::new(team.id, other.id).is_some_and(|pair| self.apart.contains(&pair))
            || (self.settings.keep_clubs_apart && self.clubs(team).iter().any(shared))
    }

    /// For each of these teams, the positions of those among them that it should not meet.
    fn kept_from(&self, teams: &[&Entrant]) -> Vec<Vec<usize>> {
        let mut sets = HashMap::<_, Vec<_>>::new();
        for (at, team) in teams.iter().enumerate().filter(|_| self.settings.keep_clubs_apart) {
            self.clubs(team)
                .iter()
                .for_each(|club| sets.entry(Name::key(club)).or_default().push(at));
        }
        let position: HashMap<_, _> = teams.iter().map(|team| team.id).zip(0..).collect();
        let named = |pair: &Pair| pair.teams().iter().map(|t| position.get(t).copied()).collect();
        let mut others = vec![Vec::new(); teams.len()];
        for set in sets.into_values().chain(self.apart.iter().filter_map(named)) {
            set.iter().for_each(|&at| others[at].extend(set.iter().filter(|&&other| other != at)));
        }
        for others in &mut others {
            others.sort_unstable();
            others.dedup();
        }
        others
    }

    /// Notices for teams that should be kept apart but share a group with a fixed schedule.
    pub(crate) fn apart_in_vain(&self) -> Vec<Notice> {
        let stage = &self.stages[0];
        if stage.plan.system.pairs_by_score() && stage.round_robins.is_empty() {
            return Vec::new();
        }
        let teams: Vec<_> =
            stage.entries.iter().filter_map(|e| self.entrant(e.team).ok()).collect();
        let mut pairs: Vec<[EntrantId; 2]> = Vec::new();
        for (at, others) in self.kept_from(&teams).into_iter().enumerate() {
            let own = stage.entries[at];
            let others = others.into_iter().filter(|&other| other > at).map(|at| stage.entries[at]);
            let is_fixed = !stage.system_of(own.group).pairs_by_score();
            pairs.extend(
                others.filter(|e| is_fixed && e.group == own.group).map(|e| [own.team, e.team]),
            );
        }
        match pairs.len() {
            0 => Vec::new(),
            _ if !stage.has_groups() || !stage.plan.classes.is_empty() => {
                vec![Notice::CannotKeepApart]
            }
            1..=PAIRS_NAMED => {
                pairs.into_iter().map(|[team, other]| Notice::SharedGroup { team, other }).collect()
            }
            count => vec![Notice::SharedGroups { count }],
        }
    }

    /// The stage with its entries: as they are, or as they will be once the numbers are drawn.
    pub(crate) fn with_entries(&self, index: usize) -> Option<Cow<'_, Stage>> {
        let stage = self.stages.get(index)?;
        if stage.has_started() {
            return Some(Cow::Borrowed(stage));
        }
        (index == 0 && self.is_drawn()).then(|| self.first_stage().ok().map(Cow::Owned))?
    }

    /// Puts each team in its class. Refuses a team without a class, and a class of fewer than two.
    fn class_entries(&self, teams: &[&Entrant]) -> Result<Vec<Entry>, Refusal> {
        let classless = teams.iter().filter(|team| self.class_of(team).is_none());
        let names: Vec<_> = classless.map(|team| self.name_of(team.id)).collect();
        if !names.is_empty() {
            return Err(Refusal::NoClass { names });
        }
        let entry = |team: &&Entrant| Some(Entry::new(team.id, self.class_of(team)?));
        let entries: Vec<_> = teams.iter().filter_map(entry).collect();
        for (group, class) in Group::all().zip(self.classes()) {
            let teams = entries.iter().filter(|entry| entry.group == group).count();
            if teams < 2 {
                return Err(Refusal::ClassTooSmall { name: class.name.clone(), teams });
            }
        }
        Ok(entries)
    }
}

/// Evens out the groups by moving as few teams as possible, last dealt first. Returns their sizes.
fn even_out(entries: &mut [Entry], movable: &[usize], groups: &[Group]) -> Vec<usize> {
    let size = |&group: &Group| entries.iter().filter(|entry| entry.group == group).count();
    let mut sizes: Vec<_> = groups.iter().map(size).collect();
    for &at in movable.iter().rev() {
        let from = entries[at].group.index() as usize;
        let to = (0..sizes.len()).min_by_key(|&group| sizes[group]).unwrap_or(from);
        if sizes[from] > sizes[to] + 1 {
            sizes[from] -= 1;
            sizes[to] += 1;
            entries[at].group = groups[to];
        }
    }
    sizes
}

/// Swaps teams between groups for as long as that leaves fewer unwanted pairs in a group. The last
/// dealt move first, each with the nearest in number, so that the groups keep their strength.
fn separate(entries: &mut [Entry], movable: &[usize], kept_from: &[Vec<usize>]) {
    let group = |entries: &[Entry], at: usize| entries[at].group.index() as usize;
    // For each team and group: how many teams in the group the team is kept apart from.
    let mut unwanted = vec![[0_i32; limits::GROUPS as usize]; entries.len()];
    for (at, others) in kept_from.iter().enumerate() {
        others.iter().for_each(|&other| unwanted[at][group(entries, other)] += 1);
    }
    let mut moved = true;
    while std::mem::take(&mut moved) {
        for &a in movable.iter().rev() {
            let gains = |&&b: &&usize| {
                let (from, to) = (group(entries, a), group(entries, b));
                let each_other = 2 * i32::from(kept_from[a].binary_search(&b).is_ok());
                from != to
                    && unwanted[a][to] + unwanted[b][from] - each_other
                        < unwanted[a][from] + unwanted[b][to]
            };
            if unwanted[a][group(entries, a)] > 0
                && let Some(&b) = movable.iter().rev().filter(gains).min_by_key(|b| b.abs_diff(a))
            {
                let (from, to) = (group(entries, a), group(entries, b));
                for (mover, from, to) in [(a, from, to), (b, to, from)] {
                    for &other in &kept_from[mover] {
                        unwanted[other][from] -= 1;
                        unwanted[other][to] += 1;
                    }
                }
                (entries[a].group, entries[b].group) = (entries[b].group, entries[a].group);
                moved = true;
            }
        }
    }
}
