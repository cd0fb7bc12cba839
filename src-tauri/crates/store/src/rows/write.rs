//! Turns facts into rows.

use std::collections::BTreeMap;

use tournament::{
    Bout, Category, Coded, Colour, Criterion, Entrant, Entry, Facts, ImportedLists, Instalment,
    Match, MatchResult, Payment, Person, Point, Round, Seating, Stage,
};

use super::cell::Cell;
use super::read_rounds::first_stored_game;
use super::tables::*;

/// Each row's other cells, by its table and key.
#[derive(Default)]
pub(super) struct Rows(pub(super) BTreeMap<(&'static SqlTable, Vec<Cell>), Vec<Cell>>);

macro_rules! cells {
    ($($cell:expr),*) => { vec![$(Cell::from($cell)),*] };
}

macro_rules! put {
    ($rows:expr, $table:expr, $($cell:expr),+) => {
        $rows.put($table, cells![$($cell),+])
    };
    ($rows:expr, $table:expr, $($cell:expr),+; $fields:expr) => {
        $rows.put($table, [cells![$($cell),+], $fields.cells()].concat())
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
        rows.list(CATEGORIES, &[], &facts.categories, category);
        for (_, player) in differing(&facts.unteamed, other.map(|other| &*other.unteamed)) {
            rows.player(player);
        }
        // A team's row also shows whether round 1 is paired.
        let started = !facts.rounds.is_empty();
        let as_far = other.filter(|other| other.rounds.is_empty() != started);
        for (_, team) in differing(&facts.entrants, as_far.map(|other| &*other.entrants)) {
            rows.team(team, started);
        }
        for [team, other] in facts.apart.iter().map(|pair| pair.teams()) {
            put!(rows, KEPT_APART, team, other);
        }
        for (id, payment) in &facts.payments {
            if other.is_none_or(|other| other.payments.get(id) != Some(payment)) {
                rows.payment(payment);
            }
        }
        if other.is_none_or(|other| other.lists != facts.lists) {
            rows.imported(&facts.lists);
        }
        for (position, stage) in differing(&facts.stages, other.map(|other| &*other.stages)) {
            rows.stage(position, stage);
        }
        for (position, round) in differing(&facts.rounds, other.map(|other| &*other.rounds)) {
            rows.round(round, other.and_then(|other| other.rounds.get(position)));
        }
        rows.list(REVEALED_PRIZES, &[], &facts.revealed, Record::cells);
        rows
    }

    fn put(&mut self, table: &'static SqlTable, mut cells: Vec<Cell>) {
        let rest = cells.split_off(table.key_length);
        self.0.insert((table, cells), rest);
    }

    /// Puts a row for each item: the `key`, the item's position, and its `cells`.
    fn list<T>(
        &mut self,
        table: &'static SqlTable,
        key: &[Cell],
        items: &[T],
        cells: fn(&T) -> Vec<Cell>,
    ) {
        for (position, item) in items.iter().enumerate() {
            self.put(
                table,
                key.iter().cloned().chain([position.into()]).chain(cells(item)).collect(),
            );
        }
    }

    fn player(&mut self, player: &Person) {
        let Person { id, name, club, rating, birth_year, tag } = player;
        put!(self, PLAYERS, *id, &**name, club.as_deref(), *rating, *birth_year, tag.as_deref());
    }

    fn team(&mut self, team: &Entrant, started: bool) {
        let [first, second] = team.players.each_ref().map(|player| player.id);
        let third = team.third.as_ref().map(|player| player.id);
        put!(self, TEAMS, team.id, first, second, third, started.then_some(team.awaited); team);
        team.everyone().for_each(|player| self.player(player));
        self.list(SUBSTITUTIONS, &[team.id.into()], &team.substitutions, |change| {
            cells![change.round, change.seat, change.before.as_ref().map(|player| player.id)]
        });
        for (&round, &award) in &team.absences {
            put!(self, ABSENCES, team.id, round, award);
        }
        for (&round, &away) in &team.missed {
            put!(self, MISSED_ROUNDS, team.id, round, away);
        }
    }

    fn payment(&mut self, Payment { payer, entered, instalments }: &Payment) {
        let [Instalment { by, amount }, later @ ..] = &instalments[..] else { return };
        let (name, club) = (&*payer.name, payer.club.as_deref());
        put!(self, PAYMENTS, payer.id, name, club, payer.birth_year, *entered, *by, *amount);
        self.list(LATER_PAYMENTS, &[payer.id.into()], later, |part| cells![part.by, part.amount]);
    }

    fn imported(&mut self, lists: &ImportedLists) {
        for (sign_up, players) in lists.sign_ups.iter().enumerate() {
            self.list(IMPORTED_PLAYERS, &[sign_up.into()], players, |player| {
                cells![&*player.name, &*player.club, player.birth_year]
            });
        }
        for (list, columns) in lists.layouts.iter().enumerate() {
            self.list(IMPORTED_COLUMNS, &[list.into()], columns, Record::cells);
        }
        self.list(REMOVED_PAYMENTS, &[], &lists.removed_payments, |(name, sum)| {
            cells![&**name, *sum]
        });
    }

    fn stage(&mut self, stage: usize, whole: &Stage) {
        let Stage { plan, entries, .. } = whole;
        put!(self, STAGES, stage, plan.system, plan.tiebreaks.is_some(); whole);
        let (key, tiebreaks) = (&[stage.into()], plan.tiebreaks.as_deref().unwrap_or_default());
        self.list(CLASSES, &[], &plan.classes, |category| cells![&**category]);
        self.list(FINALS, key, &plan.finals, |&size| cells![size]);
        self.list(TIEBREAKS, key, tiebreaks, |&tiebreak| cells![tiebreak]);
        self.list(ENTRIES, key, entries, |&Entry { team, group, playoff, played_off }| {
            let (number, after) = played_off.map(|playoff| (playoff.number, playoff.after)).unzip();
            cells![team, group, playoff, number, after]
        });
    }

    fn round(&mut self, round: &Round, other: Option<&Round>) {
        put!(self, ROUNDS, round.number, round.stage; round);
        self.list(BYES, &[round.number.into()], &round.byes, Record::cells);
        for (_, meeting) in differing(&round.matches, other.map(|other| &*other.matches)) {
            self.meeting(round.number, meeting);
        }
    }

    fn meeting(&mut self, round: u32, meeting: &Match) {
        let Match { number: table, white, black, slot, .. } = *meeting;
        let [with_white, with_black] = [0, 1].map(|side| meeting.partners.map(|both| both[side]));
        let reasons = meeting.reasons.clone();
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
        self.list(RULINGS, &[round.into(), table.into()], &meeting.rulings, Record::cells);
    }

    fn bout(&mut self, round: u32, table: u32, bout: usize, whole: &Bout) {
        let (Bout { opening, games }, first) = (whole, first_stored_game(whole));
        let [white, black] = [0, 1].map(|side| opening.map(|score| score.0[side].floor()));
        put!(self, BOUTS, round, table, bout, white, black, first + games.len());
        let key =
            |game: usize| -> [Cell; 4] { [round.into(), table.into(), bout.into(), game.into()] };
        if first > 0 {
            self.list(GAME_POINTS, &key(0), Colour::ALL, |&side| {
                cells![side, Cell::Null, OPENING_HALF]
            });
        }
        for (game, played) in (first..).zip(games) {
            self.list(
                GAME_POINTS,
                &key(game),
                &played.points,
                |&Point { winner, board, ending }| cells![winner, board, ending],
            );
            self.list(FLAGS, &key(game), &played.flags, Record::cells);
        }
    }
}

fn category(category: &Category) -> Vec<Cell> {
    let (tag, year, rating) = match &category.criterion {
        Criterion::Tag { tag } => (Some(&**tag), None, None),
        Criterion::BornFrom { year } => (None, Some(*year), None),
        Criterion::RatingBelow { rating } => (None, None, Some(*rating)),
    };
    cells![&*category.name, category.prizes, tag, year, rating]
}
