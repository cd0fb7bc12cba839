//! What must hold whatever has happened, worked out here from the plain facts.

use std::collections::{BTreeMap, BTreeSet};

use tournament::*;

/// After every change.
pub(crate) fn check_state(tournament: &Tournament) {
    assert_eq!(Tournament::from_facts(Facts::clone(tournament)).as_ref(), Ok(tournament));
    let entered = tournament.stages[0].entries.iter().map(|entry| entry.team);
    for as_of in [AsOf::Latest, AsOf::Live] {
        let rows = tournament.standings(as_of).unwrap().overall();
        let listed = BTreeSet::from_iter(rows.iter().map(|row| row.team));
        assert_eq!(listed.len(), rows.len(), "a team stands twice");
        assert!(entered.clone().all(|team| listed.contains(&team)), "a team is not listed");
        assert!(rows.is_sorted_by_key(|row| row.rank));
        assert!(rows.iter().zip(1..).all(|(row, place)| (1..=place).contains(&row.rank)));
    }
    check_places(tournament);
    crate::tables::check_tables(tournament);
    if let Some(misplaced) = tournament.misplaced() {
        assert!(misplaced.round <= tournament.paired_rounds(), "{misplaced:?}");
    }
}

/// Places follow play.
fn check_places(tournament: &Tournament) {
    let standings = tournament.standings(AsOf::Latest).unwrap();
    let (rows, prizes) = (standings.overall(), tournament.prizes(&standings));
    let place = |team| rows.iter().find(|row| row.team == team).unwrap().rank;
    let rounds = &tournament.rounds[..standings.after as usize];
    let matches = || rounds.iter().flat_map(|round| round.matches.iter().map(move |m| (round, m)));
    let winner = |round, m: &Match| Some(m.team(tournament.verdict(round, m).winner?.colour()?));
    let played = matches().filter(|(_, m)| !m.result.bouts().is_empty());
    let is_in = |&team: &EntrantId| !tournament.entrant(team).unwrap().is_disqualified();
    let last_that_played =
        played.clone().flat_map(|(_, m)| m.entrants()).filter(is_in).map(place).max();
    let came = BTreeSet::from_iter(
        (played.flat_map(|(_, m)| m.entrants()))
            .chain(
                matches()
                    .filter_map(|(round, m)| Some(m.side(m.colour_of(winner(round, m)?)?)))
                    .flatten(),
            )
            .chain(rounds.iter().flat_map(|round| &round.byes).map(|bye| bye.team)),
    );
    for row in rows.iter().filter(|row| !rounds.is_empty() && !came.contains(&row.team)) {
        assert!(Some(row.rank) > last_that_played, "{:?} never came", row.team);
        assert!(prizes.iter().all(|prize| prize.team != row.team), "{:?} never came", row.team);
    }
    for (round, m) in matches().filter(|(round, _)| round.stage == rounds[rounds.len() - 1].stage) {
        let (Some(name), Some(winner)) = (tournament.knockout_round(round, m), winner(round, m))
        else {
            continue;
        };
        // Rounds that stand after a correction have sent its loser on.
        let last = matches!(name, KnockoutRound::Final | KnockoutRound::Bronze);
        let has_played = rows.iter().any(|row| row.team == winner && row.is_ranked());
        if has_played && (last || tournament.brackets().iter().all(follows_results)) {
            let loser = m.teams().into_iter().find(|&team| team != winner).unwrap();
            assert!(place(winner) < place(loser), "{loser:?} lost to {winner:?}");
        }
    }
}

fn follows_results(bracket: &Bracket) -> bool {
    bracket.columns.windows(2).all(|two| {
        let mut seated = two[1].slots.iter().flat_map(|slot| slot.seats).flatten();
        seated.all(|team| two[0].slots.iter().any(|slot| slot.winner == Some(team)))
    })
}

/// Just after a round is paired; `dead_end` says that repeats had to be allowed.
pub(crate) fn check_new_round(tournament: &Tournament, dead_end: bool) {
    let round = tournament.rounds.last().unwrap();
    let stage = tournament.stage_of(round);
    let is_present = |team: &EntrantId| tournament.entrant(*team).unwrap().plays_in(round.number);
    let placed = BTreeSet::from_iter(round.teams());
    assert_eq!(placed.len(), round.teams().count(), "a team is placed twice");
    for meeting in &round.matches {
        assert!(
            meeting.teams().iter().all(|&team| stage.group_of(team) == stage.named(meeting.group))
        );
        assert_eq!(
            meeting.result == MatchResult::NotStarted,
            meeting.teams().iter().all(is_present)
        );
        assert!(!meeting.reasons.is_empty());
    }
    let (past, mut fewest, mut repeats) = (Past::before(tournament, round), 0, 0);
    for division in
        tournament.divisions(round.stage).iter().filter(|own| own.last_round >= round.number)
    {
        let present = Vec::from_iter(division.teams.iter().copied().filter(is_present));
        let own = BTreeSet::from_iter(placed.iter().filter(|team| division.teams.contains(team)));
        assert!(division.system.is_knockout() || present.iter().all(|team| own.contains(team)));
        assert!(!division.system.pairs_those_present() || own.len() == present.len());
        if division.system.pairs_by_score() {
            let rematches = division
                .matches(round)
                .filter(|one| past.have_met(one.white(), one.black()))
                .count();
            let byes = round.byes.iter().filter(|bye| bye.group == division.group);
            let (second_byes, least) = (
                byes.filter(|bye| past.barred.contains(&bye.team)).count(),
                past.fewest_repeats(&present, &mut BTreeMap::new()),
            );
            if tournament.class(division.group).is_some() && least > 0 {
                assert_eq!(rematches, 0, "a class has a rematch");
            } else {
                (fewest, repeats) = (fewest + least, repeats + rematches + second_byes);
            }
        }
    }
    assert_eq!((repeats, dead_end), (fewest, fewest > 0), "an avoidable repeat");
    if stage.plan.system.is_knockout() {
        check_knockout(tournament, round);
    } else if stage.plan.system.rotates_partners() {
        let tables = tournament.settings.tables.unwrap_or(u32::MAX) as usize;
        assert_eq!(round.matches.len(), tables.min(placed.len() / 4));
    }
}

/// Whoever won or went through in the last round plays on, and of the losers only semi-finalists.
fn check_knockout(tournament: &Tournament, round: &Round) {
    let [.., last, _] = tournament.rounds_of(round.stage) else { return };
    let winners = last.matches.iter().filter_map(|meeting| {
        Some(meeting.team(tournament.verdict(last, meeting).winner?.colour()?))
    });
    let through = BTreeSet::from_iter(winners.chain(last.byes.iter().map(|bye| bye.team)));
    for meeting in &round.matches {
        let bronze = tournament.knockout_round(round, meeting) == Some(KnockoutRound::Bronze);
        assert!(meeting.teams().iter().all(|team| through.contains(team) != bronze));
    }
    let still_playing = |team| {
        round.teams().any(|other| {
            tournament.stage_of(round).group_of(other) == tournament.stage_of(round).group_of(team)
        })
    };
    for &team in through.iter().filter(|&&team| still_playing(team)) {
        assert!(round.teams().any(|placed| placed == team), "a winner is left out");
    }
}

/// Who has met, and who may not have the bye.
struct Past {
    met: BTreeSet<Option<Pair>>,
    barred: BTreeSet<EntrantId>,
}

impl Past {
    /// A team that has changed classes brings no history with it.
    fn before(tournament: &Tournament, round: &Round) -> Self {
        let is_own =
            |team, group| tournament.stage_of(round).group_of(team).unwrap_or_default() == group;
        let mut past = Self { met: BTreeSet::new(), barred: BTreeSet::new() };
        let swiss = tournament.stage_of(round).plan.system == System::Swiss;
        for earlier in
            tournament.rounds_of(round.stage).iter().filter(|earlier| earlier.number < round.number)
        {
            past.barred.extend(
                earlier.byes.iter().filter(|bye| is_own(bye.team, bye.group)).map(|bye| bye.team),
            );
            for meeting in &earlier.matches {
                if let MatchResult::Walkover { winner } = meeting.result {
                    past.barred.extend(
                        winner
                            .filter(|_| swiss)
                            .map(|colour| meeting.team(colour))
                            .filter(|&team| is_own(team, meeting.group)),
                    );
                } else if is_own(meeting.white(), meeting.group) {
                    past.met.insert(Pair::new(meeting.white(), meeting.black()));
                }
            }
        }
        past
    }

    fn have_met(&self, a: EntrantId, b: EntrantId) -> bool {
        self.met.contains(&Pair::new(a, b))
    }

    /// By trying every way, until one has no repeat.
    fn fewest_repeats(
        &self,
        teams: &[EntrantId],
        known: &mut BTreeMap<Vec<EntrantId>, usize>,
    ) -> usize {
        let Some((&first, rest)) = teams.split_first() else { return 0 };
        if let Some(&fewest) = known.get(teams) {
            return fewest;
        }
        let bye = (teams.len() % 2 == 1).then(|| (self.barred.contains(&first), first));
        let mut fewest = usize::MAX;
        for (repeat, taken) in
            rest.iter().map(|&other| (self.have_met(first, other), other)).chain(bye)
        {
            if usize::from(repeat) < fewest {
                let left = Vec::from_iter(rest.iter().copied().filter(|&team| team != taken));
                fewest = fewest.min(usize::from(repeat) + self.fewest_repeats(&left, known));
            }
        }
        known.insert(teams.to_vec(), fewest);
        fewest
    }
}
