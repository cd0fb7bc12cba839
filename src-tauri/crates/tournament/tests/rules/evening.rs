//! A small tournament, where team N has the id and the number N.

use tournament::*;

pub(crate) fn plan(system: System, rounds: u32) -> StagePlan {
    let mut plan = StagePlan::new(system);
    plan.rounds = Some(rounds);
    plan
}

pub(crate) fn swiss(rounds: u32, teams: u32) -> Tournament {
    event(vec![plan(System::Swiss, rounds)], teams)
}

pub(crate) fn event(stages: Vec<StagePlan>, teams: u32) -> Tournament {
    let mut settings = Settings::new("Untidy");
    settings.order = Some(Order::Entry);
    let mut tournament = Tournament::new(settings, stages, 1).unwrap();
    (0..teams).for_each(|_| tournament.enter_one());
    tournament
}

pub(crate) trait Arbiter {
    fn enter_one(&mut self);
    fn tick(&mut self, teams: impl IntoIterator<Item = u32>);
    fn start_with(&mut self, teams: impl IntoIterator<Item = u32>);
    /// Pairs a round, and gives the teams that have a bye or a match to play.
    fn next(&mut self) -> Vec<u32>;
    /// Pairs a round by hand and enters its results, as in `1-2 2-0, 3-4 wo:w, 5`.
    fn by_hand(&mut self, round: &str);
    /// The lower number wins each open match.
    fn finish(&mut self);
    fn play(&mut self, rounds: u32);
    fn score(&mut self, round: u32, team: u32, result: &str);
    /// Each team's place, by number.
    fn places(&self) -> Vec<u32>;
    fn cautions(&mut self, change: impl FnOnce(&mut Self) -> Result<(), Refusal>) -> Vec<Caution>;
}

impl Arbiter for Tournament {
    fn enter_one(&mut self) {
        let number = self.entrants.len() + 1;
        let players = ["Alva", "Birk"].map(|name| PlayerForm::named(format!("{name} {number}")));
        self.add_team(&TeamForm::new(format!("Team {number}"), players)).unwrap();
    }

    fn tick(&mut self, teams: impl IntoIterator<Item = u32>) {
        teams.into_iter().for_each(|team| self.check_in(EntrantId(team), true).unwrap());
    }

    fn start_with(&mut self, teams: impl IntoIterator<Item = u32>) {
        self.tick(teams);
        let request = PairRequest { checked_in_only: true, ..PairRequest::default() };
        self.pair(&request).unwrap();
    }

    fn next(&mut self) -> Vec<u32> {
        self.pair(&PairRequest::default()).unwrap();
        let round = self.rounds.last().unwrap();
        let open = self.open_matches(round).flat_map(Match::entrants);
        let mut teams = Vec::from_iter(open.chain(round.byes.iter().map(|b| b.team)).map(|t| t.0));
        teams.sort_unstable();
        teams
    }

    fn by_hand(&mut self, round: &str) {
        let (mut request, mut results) = (PairRequest::default(), Vec::new());
        let team = |number: &str| EntrantId(number.parse().unwrap());
        for table in round.split(", ") {
            let Some((teams, result)) = table.split_once(' ') else {
                request.byes.push(team(table));
                continue;
            };
            let (white, black) = teams.split_once('-').unwrap();
            request.fixed.push([team(white), team(black)]);
            results.push((team(white).0, result));
        }
        let number = self.pair(&request).unwrap();
        results.into_iter().for_each(|(white, result)| self.score(number, white, result));
    }

    fn finish(&mut self) {
        let round = self.rounds.last().unwrap().clone();
        let open = Vec::from_iter(self.open_matches(&round).map(|m| m.white().min(m.black()).0));
        open.into_iter().for_each(|team| self.score(round.number, team, "2-0"));
    }

    fn play(&mut self, rounds: u32) {
        for _ in 0..rounds {
            self.next();
            self.finish();
        }
    }

    /// The result is written as if `team` were White.
    fn score(&mut self, round: u32, team: u32, result: &str) {
        let round = self.round(round).unwrap();
        let meeting = round.match_of(EntrantId(team)).unwrap();
        let result = match result {
            _ if meeting.colour_of(EntrantId(team)) == Some(Colour::White) => result.to_owned(),
            "wo:none" => result.to_owned(),
            "wo:w" => "wo:b".to_owned(),
            "wo:b" => "wo:w".to_owned(),
            score => score.chars().rev().collect(),
        };
        self.set_results(vec![(round.key(meeting), result.parse().unwrap())]).unwrap();
    }

    fn places(&self) -> Vec<u32> {
        let mut rows = self.standings(AsOf::Latest).unwrap().overall();
        rows.sort_by_key(|row| row.team);
        rows.iter().map(|row| row.rank).collect()
    }

    fn cautions(&mut self, change: impl FnOnce(&mut Self) -> Result<(), Refusal>) -> Vec<Caution> {
        let before = self.clone();
        change(self).unwrap();
        self.cautions_since(&before)
    }
}
