//! Turns facts into rows.

use std::collections::BTreeMap;

use tournament::{
    Bout, Category, Colour, Criterion, Facts, Match, MatchResult, Player, Round, Stage, Team,
};

use super::cell::Cell;
use super::*;

/// The rest of each row, by its table and key.
#[derive(Default)]
pub(super) struct Rows(pub(super) BTreeMap<(&'static Table, Vec<Cell>), Vec<Cell>>);

macro_rules! put {
    ($rows:expr, $table:expr, $($cell:expr),+ $(,)?) => {
        $rows.put($table, vec![$(Cell::from($cell)),+])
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
        rows.settings(facts);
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
        for (_, team) in differing(&facts.teams, other.map(|other| &*other.teams)) {
            rows.team(team);
        }
        for [team, other] in facts.apart.iter().map(|pair| pair.teams()) {
            put!(rows, KEPT_APART, team, other);
        }
        for (position, stage) in differing(&facts.stages, other.map(|other| &*other.stages)) {
            rows.stage(position, stage);
        }
        for (position, round) in differing(&facts.rounds, other.map(|other| &*other.rounds)) {
            rows.round(round, other.and_then(|other| other.rounds.get(position)));
        }
        rows
    }

    fn put(&mut self, table: &'static Table, mut cells: Vec<Cell>) {
        let rest = cells.split_off(table.key_length);
        self.0.insert((table, cells), rest);
    }

    fn settings(&mut self, facts: &Facts) {
        let settings = &facts.settings;
        let (rules, points) = (settings.rules, settings.points);
        put!(
            self,
            SETTINGS,
            1u32,
            facts.edition,
            facts.seed,
            &*settings.name,
            settings.date,
            &*settings.place,
            rules.preset,
            rules.target,
            rules.minutes,
            rules.two_flags,
            rules.illegal_move,
            points.win,
            points.draw,
            points.loss,
            settings.bye,
            settings.rank_by,
            settings.order,
            settings.initial_colour,
            settings.lookahead,
            settings.keep_clubs_apart,
            settings.annul_early_leavers,
            settings.prizes,
            settings.one_prize_a_team,
        );
    }

    fn category(&mut self, position: usize, category: &Category) {
        let (tag, year, rating) = match &category.criterion {
            Criterion::Tag { tag } => (Some(&**tag), None, None),
            Criterion::BornFrom { year } => (None, Some(*year), None),
            Criterion::RatingBelow { rating } => (None, None, Some(*rating)),
            // The table refuses this, so a kind without a column is never saved as another.
            _ => (None, None, None),
        };
        put!(self, CATEGORIES, position, &*category.name, category.prizes, tag, year, rating);
    }

    fn player(&mut self, player: &Player) {
        let Player { id, name, club, rating, birth_year, .. } = player;
        put!(self, PLAYERS, *id, &**name, club.as_deref(), *rating, *birth_year);
    }

    fn team(&mut self, team: &Team) {
        put!(
            self,
            TEAMS,
            team.id,
            team.players[0].id,
            team.players[1].id,
            team.number,
            team.own_name.as_deref(),
            team.tag.as_deref(),
            team.checked_in,
            team.group_wish,
            team.first_round,
            team.withdrawn_from,
        );
        for player in &team.players {
            self.player(player);
        }
        for (&round, &award) in &team.absences {
            put!(self, ABSENCES, team.id, round, award);
        }
    }

    fn stage(&mut self, stage: usize, Stage { plan, entries, .. }: &Stage) {
        let own = plan.tiebreaks.is_some();
        put!(
            self,
            STAGES,
            stage,
            plan.system,
            plan.rounds,
            plan.groups,
            plan.target,
            own,
            plan.bronze
        );
        for (position, &size) in plan.finals.iter().enumerate() {
            put!(self, FINALS, stage, position, size);
        }
        for (position, &tiebreak) in plan.tiebreaks.iter().flatten().enumerate() {
            put!(self, TIEBREAKS, stage, position, tiebreak);
        }
        for (position, entry) in entries.iter().enumerate() {
            put!(self, ENTRIES, stage, position, entry.team, entry.group, entry.playoff);
        }
    }

    fn round(&mut self, round: &Round, other: Option<&Round>) {
        let (notices, completion) = (Cell::json(&round.notices), Cell::json(&round.completion));
        put!(self, ROUNDS, round.number, round.stage, notices, completion);
        for (position, bye) in round.byes.iter().enumerate() {
            put!(self, BYES, round.number, position, bye.team, bye.slot, Cell::json(&bye.reasons));
        }
        for (_, meeting) in differing(&round.matches, other.map(|other| &*other.matches)) {
            self.meeting(round.number, meeting);
        }
    }

    fn meeting(&mut self, round: u32, meeting: &Match) {
        let Match { table, white, black, slot, .. } = *meeting;
        put!(self, MATCHES, round, table, white, black, slot, Cell::json(&meeting.reasons));
        match &meeting.result {
            MatchResult::NotStarted => {}
            MatchResult::Walkover { winner } => {
                put!(self, RESULTS, round, table, WALKOVER, *winner)
            }
            MatchResult::Played { .. } => put!(self, RESULTS, round, table, PLAYED, Cell::Null),
            // Refused by the table, like an unknown criterion.
            _ => put!(self, RESULTS, round, table, Cell::Null, Cell::Null),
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

    fn bout(&mut self, round: u32, table: u32, bout: usize, Bout { opening, games }: &Bout) {
        let [white, black] =
            [Colour::White, Colour::Black].map(|colour| opening.map(|score| score[colour]));
        put!(self, BOUTS, round, table, bout, white, black, games.len());
        for (game, played) in games.iter().enumerate() {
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
