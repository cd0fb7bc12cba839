//! Which teams are pulled up to the top score group: C.04.6, Article 3.5.

use std::collections::BTreeMap;

use super::matching::{Graph, Matchings, Set};
use super::pool::{NAMED, Pool, passed_over};
use crate::facts::Reason;

/// Narrows `options` to one set of teams from the `lower` score groups, which are in descending
/// order, and says for each team why.
pub(super) fn choose(
    pool: &Pool,
    options: &mut Matchings,
    residents: Set,
    lower: &[Set],
    floaters: Set,
) -> BTreeMap<usize, Vec<Reason>> {
    let below = options.vertices() - residents;
    let pulling = |teams| Graph::between(pool.size(), residents, teams);

    // C4: the fewest teams.
    let count = options.minimise(&pulling(below));
    if count == 0 {
        return BTreeMap::new();
    }

    // C5: reach as few groups down as possible, then take the fewest from each, lowest first.
    let (mut reach, mut beyond) = (0, below);
    while let Some(&group) = lower.get(reach) {
        (reach, beyond) = (reach + 1, beyond - group);
        if !group.is_empty() && options.avoid(&pulling(beyond)) {
            break;
        }
    }
    for &group in lower[1..reach].iter().rev() {
        options.minimise(&pulling(group));
    }
    let after_scores = options.clone();

    // C6: the next group needs no pull-up of its own, or one if it is odd.
    if options.minimise(&Graph::between(pool.size(), lower[0], below - lower[0])) > 1 {
        options.clone_from(&after_scores);
    }
    let after_next_group = options.clone();

    // C7: the fewest that floated in the last round.
    options.minimise(&pulling(below & floaters));
    let after_floats = options.clone();

    // Articles 3.5.3 to 3.5.5: the first set by descending score, then ascending number.
    let queue = Vec::from_iter(lower[..reach].iter().copied().flatten());
    let can_go_up = |team: &usize| options.insist(*team, residents);
    let pulled = Vec::from_iter(queue.iter().copied().filter(can_go_up).take(count));
    options.avoid(&pulling(below - Set::from_iter(pulled.iter().copied())));

    let snapshots = Snapshots { pool, residents, after_scores, after_next_group, after_floats };
    let need = snapshots.why_needed(count);
    let mut queue = queue.into_iter();
    let explain = |chosen: usize| {
        let mut reasons = vec![need.clone(), Reason::FirstToPullUp { team: pool.id(chosen) }];
        let passed = Vec::from_iter(queue.by_ref().take_while(|&team| team != chosen));
        reasons.extend(passed_over(passed, |team| snapshots.why_not(team)));
        (chosen, reasons)
    };
    pulled.into_iter().map(explain).collect()
}

/// The options as they stood after each criterion, kept to explain which one ruled a team out.
struct Snapshots<'a> {
    pool: &'a Pool<'a>,
    residents: Set,
    after_scores: Matchings,
    after_next_group: Matchings,
    after_floats: Matchings,
}

impl Snapshots<'_> {
    fn why_needed(&self, count: usize) -> Reason {
        let Self { pool, residents, .. } = *self;
        let size = residents.len();
        if count == size % 2 {
            return Reason::OddGroup { size };
        }
        let alone = Matchings::of(&pool.unmet.without(&pool.apart), residents);
        let left_over = alone.err().map_or(0, |shortage| shortage.unmatchable.len());
        if left_over >= count {
            Reason::GroupHasMet { count }
        } else {
            Reason::PulledForTheRest { count }
        }
    }

    fn why_not(&self, passed: usize) -> Reason {
        let Self { pool, residents, .. } = *self;
        let could_go_up = |options: &Matchings| options.clone().insist(passed, residents);
        let team = pool.id(passed);
        if !pool.unmet[passed].meets(residents) && residents.len() <= NAMED {
            Reason::NotPulledMet {
                team,
                teams: residents.into_iter().map(|met| pool.id(met)).collect(),
            }
        } else if !(pool.unmet[passed] - pool.apart[passed]).meets(residents) {
            Reason::NotPulledHasMet { team }
        } else if !could_go_up(&self.after_scores) {
            Reason::NotPulledForTheRest { team }
        } else if !could_go_up(&self.after_next_group) {
            Reason::NotPulledForNextGroup { team }
        } else if !could_go_up(&self.after_floats) {
            Reason::NotPulledForFloats { team }
        } else {
            Reason::NotPulledWithOthers { team }
        }
    }
}
