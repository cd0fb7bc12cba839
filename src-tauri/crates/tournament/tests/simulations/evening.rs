//! An arbiter to whom everything happens, in an order drawn by lot.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};
use tournament::*;

use crate::invariants;

pub(crate) struct Evening {
    tournament: Tournament,
    lot: ChaCha8Rng,
    entered: usize,
}

impl Evening {
    pub(crate) fn new(teams: usize, stages: Vec<StagePlan>, seed: u64) -> Self {
        let tournament = Tournament::new(Settings::new("Simulated"), stages, seed).unwrap();
        let mut evening = Self { tournament, lot: ChaCha8Rng::seed_from_u64(seed), entered: 0 };
        let mut settings = evening.tournament.settings.clone();
        settings.lookahead = !evening.one_in(4);
        settings.keep_clubs_apart = evening.one_in(3);
        settings.annul_early_leavers = evening.one_in(2);
        if evening.one_in(4) {
            settings.rank_by = RankBy::GamePoints;
        }
        if evening.one_in(4) {
            settings.bye = Award::Draw;
        }
        evening.tournament.set_settings(settings).unwrap();
        (0..teams).for_each(|_| evening.enter().unwrap());
        evening
    }

    /// Plays to the end, with up to `mishaps` of them between any two steps.
    pub(crate) fn play(mut self, mishaps: usize) -> Tournament {
        for _ in 0..200 {
            for _ in 0..self.below(mishaps + 1) {
                let before = self.tournament.clone();
                match self.mishap() {
                    Ok(()) => invariants::check_state(&self.tournament),
                    Err(refusal) => assert_eq!(self.tournament, before, "{refusal}"),
                }
            }
            match self.tournament.next_step() {
                Step::Finished => {
                    assert!(self.tournament.standings(AsOf::Latest).unwrap().is_final);
                    return self.tournament;
                }
                Step::EnterResults { round, tables } => {
                    let keys = tables.iter().map(|&table| self.tournament.match_at(round, table));
                    let keys = keys.collect::<Result<Vec<_>, _>>().unwrap();
                    let results =
                        keys.into_iter().map(|key| (key, self.result(key, mishaps > 0))).collect();
                    self.tournament.set_results(results).unwrap();
                }
                _ => self.pair(),
            }
            invariants::check_state(&self.tournament);
        }
        panic!("the evening never ends: {:?}", self.tournament.next_step());
    }

    fn below(&mut self, end: usize) -> usize {
        self.lot.next_u32() as usize % end
    }

    fn one_in(&mut self, cases: usize) -> bool {
        self.below(cases) == 0
    }

    fn team(&mut self) -> TeamId {
        let index = self.below(self.tournament.teams.len());
        self.tournament.teams[index].id
    }

    fn match_in(&mut self, round: u32) -> Result<MatchKey, Refusal> {
        let tables = self.tournament.round(round)?.matches.len();
        let table = 1 + self.below(tables.max(1)) as u32;
        self.tournament.match_at(round, table)
    }

    fn enter(&mut self) -> Result<(), Refusal> {
        self.entered += 1;
        let mut players =
            ["Alva", "Birk"].map(|name| PlayerForm::named(format!("{name} {}", self.entered)));
        players[0].club = format!("Club {}", self.below(5));
        self.tournament.add_team(&TeamForm::new("", players)).map(drop)
    }

    fn result(&mut self, key: MatchKey, walkovers: bool) -> MatchResult {
        let round = self.tournament.round(key.round).unwrap();
        let draw = if self.tournament.match_rules(round).knockout { "2-2 / b" } else { "2-2" };
        let usual = ["2-0", "2-1", "1-2", "0-2", "w1 fw2", draw];
        let choices =
            if walkovers && self.one_in(12) { &["wo:w", "wo:b", "wo:none"][..] } else { &usual };
        choices[self.below(choices.len())].parse().unwrap()
    }

    fn mishap(&mut self) -> Result<(), Refusal> {
        let (team, other, latest) = (self.team(), self.team(), self.tournament.paired_rounds());
        let (heads, few) = (self.one_in(2), self.below(3) as u32);
        match self.below(16) {
            0 if self.entered < 14 => self.enter(),
            1 | 2 => {
                let award = if heads { Award::Draw } else { Award::Nothing };
                self.tournament.set_absence(team, latest + 1 + few, Some(award))
            }
            3 | 4 => self.tournament.withdraw(team, heads),
            5..=7 => self.tournament.bring_back(team),
            8 | 9 => {
                let key = self.match_in(latest.saturating_sub(few))?;
                let result =
                    if self.one_in(4) { "w1".parse().unwrap() } else { self.result(key, true) };
                self.tournament.set_results(vec![(key, result)])
            }
            10 if heads => self.tournament.take_back(latest.saturating_sub(few / 2)),
            11 => self.tournament.swap_teams(latest, [team, other], false),
            12 => match self.tournament.free_teams()[..] {
                [a, .., b] => self.tournament.add_match(latest, [a, b], false).map(drop),
                _ => Ok(()),
            },
            13 => self.tournament.keep_apart([team, other], heads),
            14 if heads => self.tournament.set_rounds(3 + 2 * few),
            _ if self.tournament.teams.len() > 2 && !self.tournament.rounds.is_empty() => {
                self.tournament.remove_team(team).map(drop)
            }
            _ => Ok(()),
        }
    }

    /// Pairs the next round, or takes the way out that a refusal leaves.
    fn pair(&mut self) {
        let (before, mut request) = (self.tournament.clone(), PairRequest::default());
        let mut paired = self.tournament.pair(&request);
        let mut repeats = 0;
        if let Err(Refusal::DeadEnd { repeats: fewest, .. }) = paired {
            assert_eq!(self.tournament, before);
            (request.allow_rematches, repeats) = (true, fewest);
            paired = self.tournament.pair(&request);
        }
        match paired {
            Ok(round) => {
                invariants::check_new_round(&self.tournament, repeats > 0);
                let mut again = self.tournament.clone();
                again.take_back(round).unwrap();
                again.pair(&request).unwrap();
                let [first, second] =
                    [&self.tournament, &again].map(|state| state.round(round).unwrap());
                assert_eq!((&first.matches, &first.byes), (&second.matches, &second.byes));
            }
            Err(refusal @ (Refusal::TooFewTeams { .. } | Refusal::FinalTooSmall { .. })) => {
                assert_eq!(self.tournament, before);
                assert!(self.call_everyone_back(), "{refusal}");
            }
            Err(refusal) => panic!("{refusal}"),
        }
    }

    /// Whether anyone was missing for the next round.
    fn call_everyone_back(&mut self) -> bool {
        let (before, next) = (self.tournament.clone(), self.tournament.paired_rounds() + 1);
        for team in &before.teams {
            self.tournament.set_absence(team.id, next, None).unwrap();
            // Refused for a team that has not left, and for one that a schedule has no place for.
            self.tournament.bring_back(team.id).ok();
        }
        while self.tournament.rounds.is_empty() && self.tournament.teams.len() < 4 {
            self.enter().unwrap();
        }
        self.tournament != before
    }
}
