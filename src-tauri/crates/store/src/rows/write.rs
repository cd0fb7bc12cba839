//! Turns facts into rows.

use std::collections::BTreeMap;

use tournament::{
    Bout, Category, Coded, Colour, Criterion, Entry, Facts, Match, MatchResult, Player, Round,
    Seating, Stage, Team,
};

use super::cell::Cell;
use super::lists::list_rows;
use super::payments::payment_rows;
use super::read_rounds::first_stored_game;
use super::tables::*;

/// The rest of each row, by its table and key.
#[derive(Default)]
pub(super) struct Rows(pub(super) BTreeMap<(&'static SqlTable, Vec<Cell>), Vec<Cell>>);

macro_rules! put {
    ($rows:expr, $table:expr, $($cell:expr),+ $(,)?) => {
        $rows.put($table, vec![$(Cell::from($cell)),+])
    };
    ($rows:expr, $table:expr, $($cell:expr),+; $fields:expr) => {
        $rows.put($table, [vec![$(Cell::from($cell)),+], $fields.cells()].concat())
    };
}

/// The items, with their positions, that `others` does not have in the same position.
fn differing<'a, T: PartialEq>(
    items: &'a [T],
    others: Option<&'a [T]>,
) -> impl Iterator<Item = (usize, &'a T)> {
    let others = others.unwrap_or_default();
    items.iter().enumerate().filter(move |&(position, item)| others.get(position) != Some(item))
}

impl Rows {
    /// The rows of `facts`, less the parts that are the same in `other`. Leaving those out is
    /// what makes a save cost as much as its change rather than as its tournament.
    pub(super) fn of(facts: &Facts, other: Option<&Facts>) -> Self {
        let mut rows = Self::default();
        put!(rows, SETTINGS, 1u32; facts);
        if let Some(logo) = &facts.logo
            && other.is_none_or(|other| other.logo != facts.logo)
        {
            put!(rows, LOGO, 1u32, Cell::Blob { hex: logo.to_vec() });
        }
        for (position, category) in facts.categories.iter().enumerate() {
            rows.category(position, category);
        }
        for (_, player) in differing(&facts.unteamed, other.map(|other| &*other.unteamed)) {
            rows.player(player);
        }
        // A team's row also shows whether round 1 is paired.
        let started = !facts.rounds.is_empty();
        let as_far = other.filter(|other| other.rounds.is_empty() != started);
        for (_, team) in differing(&facts.teams, as_far.map(|other| &*other.teams)) {
            rows.team(team, started);
        }
        for [team, other] in facts.apart.iter().map(|pair| pair.teams()) {
            put!(rows, KEPT_APART, team, other);
        }
        for (id, payment) in &facts.payments {
            if other.is_none_or(|other| other.payments.get(id) != Some(payment)) {
                payment_rows(payment).for_each(|(table, cells)| rows.put(table, cells));
            }
        }
        if other.is_none_or(|other| other.lists != facts.lists) {
            list_rows(&facts.lists).for_each(|(table, cells)| rows.put(table, cells));
        }
        for (position, stage) in differing(&facts.stages, other.map(|other| &*other.stages)) {
            rows.stage(position, stage);
        }
        for (position, round) in differing(&facts.rounds, other.map(|other| &*other.rounds)) {
            rows.round(round, other.and_then(|other| other.rounds.get(position)));
        }
        for (position, prize) in facts.revealed.iter().enumerate() {
            put!(
                rows,
                REVEALED_PRIZES,
                position,
                prize.category.as_deref(),
                prize.place,
                prize.team
            );
        }
        rows
    }

    fn put(&mut self, table: &'static SqlTable, mut cells: Vec<Cell>) {
        let rest = cells.split_off(table.key_length);
        self.0.insert((table, cells), rest);
    }

    fn category(&mut self, position: usize, category: &Category) {
        let (tag, year, rating) = match &category.criterion {
            Criterion::Tag { tag } => (Some(&**tag), None, None),
            Criterion::BornFrom { year } => (None, Some(*year), None),
            Criterion::RatingBelow { rating } => (None, None, Some(*rating)),
        };
        put!(self, CATEGORIES, position, &*category.name, category.prizes, tag, year, rating);
    }

    fn player(&mut self, player: &Player) {
        let Player { id, name, club, rating, birth_year, tag } = player;
        put!(self, PLAYERS, *id, &**name, club.as_deref(), *rating, *birth_year, tag.as_deref());
    }

    fn team(&mut self, team: &Team, started: bool) {
        let [first, second] = team.players.each_ref().map(|player| player.id);
        let third = team.third.as_ref().map(|player| player.id);
        put!(self, TEAMS, team.id, first, second, third, started.then_some(team.awaited); team);
        team.everyone().for_each(|player| self.player(player));
        for (position, change) in team.substitutions.iter().enumerate() {
            let before = change.before.as_ref().map(|player| player.id);
            put!(self, SUBSTITUTIONS, team.id, position, change.round, change.seat, before);
        }
        for (&round, &award) in &team.absences {
            put!(self, ABSENCES, team.id, round, award);
        }
        for (&round, &away) in &team.missed {
            put!(self, MISSED_ROUNDS, team.id, round, away);
        }
    }

    fn stage(&mut self, stage: usize, whole: &Stage) {
        let Stage { plan, entries, .. } = whole;
        put!(self, STAGES, stage, plan.system, plan.tiebreaks.is_some(); whole);
        for (position, category) in plan.classes.iter().enumerate() {
            put!(self, CLASSES, position, &**category);
        }
        for (position, &size) in plan.finals.iter().enumerate() {
            put!(self, FINALS, stage, position, size);
        }
        for (position, &tiebreak) in plan.tiebreaks.iter().flatten().enumerate() {
            put!(self, TIEBREAKS, stage, position, tiebreak);
        }
        for (position, entry) in entries.iter().enumerate() {
            let Entry { team, group, playoff, played_off } = *entry;
            let (number, after) = played_off.map(|playoff| (playoff.number, playoff.after)).unzip();
            put!(self, ENTRIES, stage, position, team, group, playoff, number, after);
        }
    }

    fn round(&mut self, round: &Round, other: Option<&Round>) {
        let (notices, completion) = (Cell::json(&round.notices), Cell::json(&round.completion));
        let Round { number, stage, paired_at, finished_at, resumed_at, .. } = *round;
        put!(self, ROUNDS, number, stage, notices, completion, paired_at, finished_at, resumed_at);
        for (position, bye) in round.byes.iter().enumerate() {
            put!(self, BYES, round.number, position, bye.team, bye.slot, Cell::json(&bye.reasons));
        }
        for (_, meeting) in differing(&round.matches, other.map(|other| &*other.matches)) {
            self.meeting(round.number, meeting);
        }
    }

    fn meeting(&mut self, round: u32, meeting: &Match) {
        let Match { number: table, white, black, slot, .. } = *meeting;
        let [with_white, with_black] = [0, 1].map(|side| meeting.partners.map(|both| both[side]));
        let reasons = Cell::json(&meeting.reasons);
        let (sent_to, sent_at) = match meeting.seating {
            Seating::Sent { table, at } => (Some(table), Some(at)),
            Seating::Own | Seating::Waiting => (None, None),
        };
        let waited = meeting.seating != Seating::Own;
        put!(
            self, MATCHES, round, table, white, black, with_white, with_black, slot, reasons,
            waited, sent_to, sent_at
        );
        match &meeting.result {
            MatchResult::NotStarted => {}
            MatchResult::Walkover { winner } => {
                put!(self, RESULTS, round, table, WALKOVER, *winner)
            }
            MatchResult::Played { .. } => put!(self, RESULTS, round, table, PLAYED, Cell::Null),
        }
        for (position, bout) in meeting.result.bouts().iter().enumerate() {
            self.bout(round, table, position, bout);
        }
        for (position, ruling) in meeting.rulings.iter().enumerate() {
            put!(
                self,
                RULINGS,
                round,
                table,
                position,
                ruling.incident,
                ruling.offender,
                ruling.board,
                ruling.remedy,
                ruling.clock_emptied,
            );
        }
    }

    fn bout(&mut self, round: u32, table: u32, bout: usize, whole: &Bout) {
        let (Bout { opening, games }, first) = (whole, first_stored_game(whole));
        let [white, black] = [0, 1].map(|side| opening.map(|score| score.0[side].floor()));
        put!(self, BOUTS, round, table, bout, white, black, first + games.len());
        for (position, &side) in Colour::ALL.iter().enumerate().filter(|_| first > 0) {
            put!(
                self,
                GAME_POINTS,
                round,
                table,
                bout,
                0u32,
                position,
                side,
                Cell::Null,
                OPENING_HALF
            );
        }
        for (game, played) in (first..).zip(games) {
            for (position, point) in played.points.iter().enumerate() {
                let (winner, board, ending) = (point.winner, point.board, point.ending);
                put!(self, GAME_POINTS, round, table, bout, game, position, winner, board, ending);
            }
            for (position, flag) in played.flags.iter().enumerate() {
                put!(self, FLAGS, round, table, bout, game, position, flag.team, flag.board);
            }
        }
    }
}
