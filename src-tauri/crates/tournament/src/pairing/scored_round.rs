//! Pairs a Swiss or Monrad round: turns each group's rounds so far into the field for an engine.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::PairRequest;
use super::by_score::{self, Contender, Field};
use crate::facts::{Bye, Entrant, EntrantId, Reason, Round, Tournament};
use crate::scoring::{Attendance, Ledger};
use crate::values::{Colour, Engine, Method, Name, Refusal, round_robin_rounds};

impl Tournament {
    /// The next round of one group, whose `teams` are in seeding order.
    fn field(
        &self,
        stage: usize,
        ledger: &Ledger,
        teams: &[EntrantId],
        request: &PairRequest,
    ) -> Field {
        let (next, so_far) = (self.paired_rounds() + 1, self.rounds_of(stage));
        let before = next - 1 - so_far.len() as u32;
        let mut list: Vec<(&Entrant, u32)> =
            teams.iter().filter_map(|&id| self.entrant(id).ok()).zip(1..).collect();
        if stage == 0 && !self.stages[0].has_groups() {
            list.iter_mut().for_each(|(team, number)| *number = team.number.unwrap_or(*number));
            list.sort_by_key(|(_, number)| *number);
        }
        if self.stages[stage].plan.system.engine().is_some_and(Engine::pairs_neighbours) {
            list = monrad_list(list, ledger, before, next);
        }
        let mut clubs = HashMap::new();
        let entrants =
            list.into_iter().filter(|(team, _)| !team.has_left_by(next)).map(|(team, number)| {
                let kept_apart =
                    self.clubs(team).into_iter().filter(|_| self.settings.keep_clubs_apart);
                let mut club_number = |club: &Name| {
                    let new = clubs.len();
                    *clubs.entry(Name::key(club)).or_insert(new)
                };
                Contender {
                    just_entered: next > 1 && team.first_round() == next,
                    away: team.absences(next).map(|(round, _)| round - before).collect(),
                    clubs: kept_apart.map(&mut club_number).collect(),
                    ..history(team.id, number, ledger)
                }
            });
        let ours = |team: &EntrantId| teams.contains(team);
        Field {
            entrants: entrants.collect(),
            round: next - before,
            rounds: self.rounds_by_stage()[stage],
            initial_colour: self.settings.initial_colour.unwrap_or(Colour::White),
            apart: self
                .apart
                .iter()
                .map(|pair| pair.teams())
                .filter(|pair| pair.iter().all(ours))
                .collect(),
            fixed: request.fixed.iter().copied().filter(|pair| ours(&pair[0])).collect(),
            fixed_bye: request.byes.iter().copied().find(ours),
            lookahead: self.settings.lookahead,
            completion: so_far.last().map(|round| round.completion.clone()).unwrap_or_default(),
            allow_rematches: request.allow_rematches,
        }
    }

    pub(crate) fn pair_by_score(
        &self,
        engine: Engine,
        round: &mut Round,
        request: &PairRequest,
    ) -> Result<(), Refusal> {
        let (stage, ledger) = (self.stage_of(round), self.ledger(round.stage, round.number));
        let present =
            stage.entries.iter().filter(|entry| self.plays_in(entry.team, round.number)).count();
        if present < 2 {
            return Err(Refusal::TooFewTeams { teams: present, least: 2 });
        }
        for (group, teams) in stage.groups() {
            let mut field = self.field(round.stage, &ledger, &teams, request);
            if self.class_name(group).is_some() {
                field.rounds =
                    field.rounds.min(round_robin_rounds(field.entrants.len()).max(field.round));
                if field.is_played_out(engine) {
                    let here = teams.into_iter().filter(|&team| self.plays_in(team, round.number));
                    round.byes.extend(here.map(|team| Bye {
                        reasons: vec![Reason::GroupFinished],
                        ..Bye::new(team)
                    }));
                    continue;
                }
            }
            let drawn = by_score::pair(engine, &field).map_err(|end| Refusal::DeadEnd {
                round: round.number,
                names: end.stuck.iter().map(|&team| self.name_of(team)).collect(),
                repeats: end.repeats,
            })?;
            round.matches.extend(drawn.matches);
            round.byes.extend(drawn.bye);
            let (finals, class) = (round.stage > 0, self.class_name(group));
            round.notices.extend(drawn.notices.into_iter().map(|notice| {
                if stage.has_groups() { notice.in_group(group, finals, class) } else { notice }
            }));
            round.completion.resize(round.completion.len().max(drawn.completion.len()), Vec::new());
            round
                .completion
                .iter_mut()
                .zip(drawn.completion)
                .for_each(|(all, ours)| all.extend(ours));
        }
        if round.matches.is_empty() && round.byes.iter().all(Bye::is_after_the_end) {
            return Err(Refusal::ClassesPlayedOut { rounds: round.number - 1 });
        }
        Ok(())
    }

    /// Whether the team's class would rest in the next round, having had its rounds.
    pub(crate) fn class_is_played_out(&self, team: EntrantId) -> bool {
        let stage = &self.stages[0];
        let Method::ByScore(engine) = stage.plan.system.method() else { return false };
        let mut classes = stage.groups().into_iter().filter(|one| self.class_name(one.0).is_some());
        classes.find(|(_, teams)| teams.contains(&team)).is_some_and(|(_, teams)| {
            let ledger = self.ledger(0, self.paired_rounds() + 1);
            self.field(0, &ledger, &teams, &PairRequest::default()).is_played_out(engine)
        })
    }
}

/// Monrad's list. Before each round, late entries join at the end and it is stably sorted by score.
fn monrad_list<'a>(
    mut waiting: Vec<(&'a Entrant, u32)>,
    ledger: &Ledger,
    before: u32,
    next: u32,
) -> Vec<(&'a Entrant, u32)> {
    let mut list = Vec::new();
    for (played, round) in (before + 1..=next).enumerate() {
        list.extend(
            waiting.extract_if(.., |(team, _)| team.first_round() <= round || round == next),
        );
        list.sort_by_cached_key(|(team, _)| Reverse(ledger.score_after(team.id, played)));
    }
    list
}

/// A team's history. Only a played match gives a colour, counts as having met, or makes a floater.
fn history(team: EntrantId, number: u32, ledger: &Ledger) -> Contender {
    let attendances = || ledger.rounds(team).iter().map(|round| round.attendance);
    let played = attendances().filter_map(|attendance| match attendance {
        Attendance::Played { opponent, colour, .. } => Some((opponent, colour)),
        _ => None,
    });
    let (met, colours) = played.unzip();
    let earlier = ledger.rounds(team).len().saturating_sub(1);
    let floated = matches!(attendances().next_back(), Some(Attendance::Played { opponent, .. })
        if ledger.score_after(team, earlier) != ledger.score_after(opponent, earlier));
    Contender {
        team,
        number,
        score: ledger.score(team),
        secondary: ledger.total(team, ledger.rank_by.other()),
        colours,
        met,
        floated,
        byes: attendances()
            .filter(|attendance| matches!(attendance, Attendance::Bye { .. }))
            .count() as u32,
        won_walkover: attendances()
            .any(|attendance| matches!(attendance, Attendance::Walkover { won: true, .. })),
        just_entered: false,
        away: Vec::new(),
        clubs: Vec::new(),
    }
}
