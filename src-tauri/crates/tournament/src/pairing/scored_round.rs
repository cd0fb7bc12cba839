//! Pairs a division's Swiss or Monrad round: turns its rounds so far into the field for an engine.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::by_score::{self, Contender, Field};
use super::{Drawn, PairRequest};
use crate::facts::{Bye, Division, Entrant, EntrantId, Notice, Reason, Tournament};
use crate::scoring::{Attendance, Ledger};
use crate::values::{Colour, Engine, Name, Refusal, round_robin_rounds};

impl Tournament {
    fn field(&self, division: &Division, request: &PairRequest) -> Field {
        let Division { stage, ref teams, .. } = *division;
        let (next, so_far) = (self.paired_rounds() + 1, self.rounds_of(stage));
        let (before, ledger) = (self.first_round_of(stage) - 1, &self.ledger(division, next));
        let mut list: Vec<(&Entrant, u32)> =
            teams.iter().filter_map(|&id| self.entrant(id).ok()).zip(1..).collect();
        if stage == 0 && !self.stages[0].has_groups() {
            list.iter_mut().for_each(|(team, number)| *number = team.number.unwrap_or(*number));
            list.sort_by_key(|(_, number)| *number);
        }
        if division.system.engine().is_some_and(Engine::pairs_neighbours) {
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
            rounds: division.last_round - before,
            initial_colour: self.settings.initial_colour.unwrap_or(Colour::White),
            apart: self
                .apart
                .iter()
                .map(|pair| pair.teams())
                .filter(|pair| pair.iter().all(ours))
                .collect(),
            fixed: request.fixed.clone(),
            fixed_bye: request.byes.first().copied(),
            lookahead: self.settings.lookahead,
            completion: so_far.last().map(|round| round.completion.clone()).unwrap_or_default(),
            allow_rematches: request.allow_rematches,
        }
    }

    /// The division's next round. The `request` names only its teams.
    pub(crate) fn pair_by_score(
        &self,
        engine: Engine,
        division: &Division,
        request: &PairRequest,
    ) -> Result<Drawn, Refusal> {
        let mut field = self.field(division, request);
        let drawn = match self.class(division.group) {
            Some(_) => pair_class(engine, &mut field),
            None => by_score::pair(engine, &field),
        };
        drawn.map_err(|end| Refusal::DeadEnd {
            round: self.paired_rounds() + 1,
            names: end.stuck.iter().map(|&team| self.name_of(team)).collect(),
            repeats: end.repeats,
        })
    }
}

/// A class has no dead end, which would stop the others too. As many of its teams as possible then
/// get new opponents, and the rest have byes, so that all still have as many rounds to score in.
fn pair_class(engine: Engine, field: &mut Field) -> Result<Drawn, by_score::DeadEnd> {
    field.rounds = field.rounds.min(round_robin_rounds(field.entrants.len()).max(field.round));
    let mut drawn = by_score::pair(engine, field).or_else(|_| {
        field.entrants.iter_mut().for_each(|team| (team.byes, team.won_walkover) = (0, false));
        (field.allow_rematches, field.lookahead) = (true, false);
        let mut drawn = by_score::pair(engine, field)?;
        let again = drawn.matches.extract_if(.., |one| one.reasons.contains(&Reason::Rematch));
        let mut teams: Vec<_> = again.flat_map(|one| one.teams()).collect();
        teams.extend(drawn.byes.extract_if(.., |bye| !bye.by_choice).map(|bye| bye.team));
        drawn.byes.extend(teams.iter().map(|&team| Bye::new(team, vec![Reason::NoNewOpponent])));
        drawn.notices =
            Vec::from_iter((!teams.is_empty()).then_some(Notice::NoNewOpponents { teams }));
        Ok(drawn)
    })?;
    drawn.notices.retain(|notice| !matches!(notice, Notice::RoundsRunOut { .. }));
    Ok(drawn)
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
