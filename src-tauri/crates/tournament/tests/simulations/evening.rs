//! An arbiter to whom everything happens, in an order drawn by lot.

use std::collections::BTreeSet;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};
use tournament::*;

use crate::door::Door;
use crate::{invariants, people, tables};

pub(crate) struct Evening {
    pub tournament: Tournament,
    pub door: Door,
    pub entered: usize,
    /// How many names have been made up, and the names of those who have paid.
    pub named: usize,
    pub payers: BTreeSet<String>,
    pub classes: usize,
    pub has_threes: bool,
    lot: ChaCha8Rng,
}

impl Evening {
    pub(crate) fn new(teams: usize, stages: Vec<StagePlan>, seed: u64) -> Self {
        let tournament = Tournament::new(Settings::new("Simulated"), stages, seed).unwrap();
        let lot = ChaCha8Rng::seed_from_u64(seed);
        let mut evening = Self {
            tournament,
            door: Door::default(),
            entered: 0,
            named: 0,
            payers: BTreeSet::new(),
            classes: 0,
            has_threes: false,
            lot,
        };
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
        (settings.fee, settings.series) = (Some(Money::kronor(50)), "Autumn".into());
        evening.tournament.set_settings(settings).unwrap();
        evening.tournament.set_categories(people::categories()).unwrap();
        (0..teams).for_each(|_| evening.enter().unwrap());
        evening
    }

    /// Plays to the end, with up to `mishaps` of them between any two steps.
    pub(crate) fn play(mut self, mishaps: usize) -> Tournament {
        for team in self.tournament.clone().entrants.iter().filter(|_| mishaps > 0) {
            let here = !self.one_in(5);
            self.tournament.check_in(team.id, here).unwrap();
        }
        for _ in 0..400 {
            for _ in 0..self.below(mishaps + 1) {
                let before = self.tournament.clone();
                match self.mishap() {
                    Ok(()) => self.check_since(&before),
                    Err(refusal) => assert_eq!(self.tournament, before, "{refusal}"),
                }
            }
            let before = self.tournament.clone();
            match self.tournament.next_step() {
                NextStep::Finished => {
                    assert!(self.tournament.standings(AsOf::Latest).unwrap().is_final);
                    if mishaps > 0 && self.play_off().is_ok() {
                        self.check_since(&before);
                    }
                    tables::check_prize_giving(&self.tournament);
                    people::check_rewards(&self.tournament);
                    return self.tournament;
                }
                NextStep::EnterResults { .. }
                    if self.one_in(2) && self.waits_for_leavers_alone() =>
                {
                    self.pair(true)
                }
                NextStep::EnterResults { round, mut tables } => {
                    tables.truncate(1 + self.below(2 * tables.len()));
                    let keys = tables.iter().map(|&table| self.tournament.match_at(round, table));
                    let keys = keys.collect::<Result<Vec<_>, _>>().unwrap();
                    let results =
                        keys.into_iter().map(|key| (key, self.result(key, mishaps > 0))).collect();
                    self.tournament.set_results(results).unwrap();
                }
                _ => self.pair(mishaps > 0),
            }
            self.check_since(&before);
        }
        panic!("the evening never ends: {:?}", self.tournament.next_step());
    }

    fn check_since(&mut self, before: &Tournament) {
        self.tournament.sync_seating(before, Default::default());
        self.door.listens(before, &self.tournament);
        tables::check_ended(before, &self.tournament);
        invariants::check_state(&self.tournament);
        self.check_people(before);
    }

    pub(crate) fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.below(items.len())]
    }

    pub(crate) fn below(&mut self, end: usize) -> usize {
        self.lot.next_u32() as usize % end
    }

    pub(crate) fn one_in(&mut self, cases: usize) -> bool {
        self.below(cases) == 0
    }

    pub(crate) fn team(&mut self) -> EntrantId {
        let index = self.below(self.tournament.entrants.len());
        self.tournament.entrants[index].id
    }

    pub(crate) fn match_in(&mut self, round: u32) -> Result<MatchKey, Refusal> {
        let tables = self.tournament.round(round)?.matches.len();
        let table = 1 + self.below(tables.max(1)) as u32;
        self.tournament.match_at(round, table)
    }

    pub(crate) fn enter(&mut self) -> Result<(), Refusal> {
        self.entered += 1;
        let mut players = [self.newcomer(), self.newcomer()];
        players[0].club = format!("Club {}", self.below(5));
        match self.tournament.rotates_partners() {
            true => self.tournament.add_player(&players[0]).map(drop),
            false => {
                let (tag, third) =
                    (self.tag(), (self.has_threes && self.one_in(3)).then(|| self.newcomer()));
                self.tournament
                    .add_team(&TeamForm { tag, third, ..TeamForm::new("", players) })
                    .map(drop)
            }
        }
    }

    pub(crate) fn result(&mut self, key: MatchKey, walkovers: bool) -> MatchResult {
        if walkovers && self.one_in(12) {
            return self.pick(&["wo:w", "wo:b", "wo:none"]).parse().unwrap();
        }
        let (round, meeting) = self.tournament.find_match(key).unwrap();
        let (rules, mut result) =
            (self.tournament.match_rules(round, meeting), MatchResult::NotStarted);
        while result.score(rules).unwrap().winner.is_none() {
            let game: MatchResult = self
                .pick(&["w1", "w2r", "b1", "b2m", "w1+b2", "w1+b2", "fw", "fw+fb"])
                .parse()
                .unwrap();
            result = result.followed_by(game.bouts()[0].games[0].clone(), rules).unwrap();
        }
        result
    }

    pub(crate) fn bring_back(&mut self, team: EntrantId) -> Result<(), Refusal> {
        self.tournament.bring_back(team).map(|()| self.door.comes(team))
    }

    fn waits_for_leavers_alone(&self) -> bool {
        let mut trial = self.tournament.clone();
        trial.forfeit_leavers();
        matches!(trial.next_step(), NextStep::Pair { .. })
    }

    /// Pairs the next round, or takes the way out that a refusal leaves.
    fn pair(&mut self, untidy: bool) {
        let (before, mut request) = (self.tournament.clone(), PairRequest::default());
        request.checked_in_only = untidy && self.one_in(2);
        request.forfeit = true;
        let volunteer =
            Some(self.team()).filter(|_| untidy && self.one_in(3) && before.rotates_partners());
        let offer = PairRequest { byes: Vec::from_iter(volunteer), ..request.clone() };
        if volunteer.is_some() && before.clone().pair(&offer).is_ok() {
            request = offer;
        }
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
                self.door.listens(&before, &self.tournament);
                self.door.check_new_round(&before, &self.tournament);
                let mut again = self.tournament.clone();
                again.take_back(round).unwrap();
                again.pair(&request).unwrap();
                let [first, second] =
                    [&self.tournament, &again].map(|state| state.round(round).unwrap());
                assert_eq!((&first.matches, &first.byes), (&second.matches, &second.byes));
            }
            Err(
                Refusal::TooFewTeams { .. }
                | Refusal::FinalTooSmall { .. }
                | Refusal::GroupTooSmall { .. }
                | Refusal::ClassTooSmall { .. }
                | Refusal::NoClass { .. }
                | Refusal::TooFewPlayers { .. },
            ) => {
                assert_eq!(self.tournament, before);
                if !self.call_everyone_back() && !request.checked_in_only {
                    self.simplify();
                }
            }
            Err(Refusal::InTwoTeams { name, teams }) => self.replace_in(&name, &teams[1]),
            Err(refusal) => panic!("{refusal}"),
        }
    }

    /// Drops the stages that have not started, or before round 1 the groups.
    fn simplify(&mut self) {
        let mut stages = self.tournament.stage_plans();
        stages.truncate(self.tournament.rounds.last().map_or(1, |round| round.stage + 1));
        if self.tournament.rounds.is_empty() {
            (stages[0].groups, stages[0].classes) = (1, Vec::new());
        }
        assert_ne!(stages, self.tournament.stage_plans(), "there is no way on");
        self.tournament.set_stages(stages).unwrap();
    }

    /// Whether anyone was missing for the next round.
    fn call_everyone_back(&mut self) -> bool {
        let (before, next) = (self.tournament.clone(), self.tournament.paired_rounds() + 1);
        for team in &before.entrants {
            self.tournament.set_absence(team.id, next, None).unwrap();
            self.door.plays_after_all(team.id, next);
            // Refused for a team that has not left, and for one that a schedule has no place for.
            self.bring_back(team.id).ok();
        }
        while self.tournament.rounds.is_empty() && self.tournament.entrants.len() < 4 {
            self.enter().unwrap();
        }
        self.tournament != before
    }
}
