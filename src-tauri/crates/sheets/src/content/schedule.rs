//! A whole round robin, to fill in by hand.

use std::collections::HashMap;

use language::say;
use tournament::{Colour, Fixture, Group, MatchKey, ScheduledRound, System, TeamId};

use super::{Content, Source, joined, under_titles};
use crate::layout::{Body, Tables};
use crate::table::{Column, Table, Value, row};
use crate::{SheetError, words};

/// A name of more characters than this needs the page's whole width.
const LONG_NAME: usize = 36;
/// This many rows, titles and headings fit one column of one page.
const ONE_COLUMN: usize = 27;

type Groups = HashMap<TeamId, Option<Group>>;

impl Source<'_> {
    /// Of the stage in play, or else of the latest round robin before it.
    pub(super) fn schedule(self) -> Result<Content, SheetError> {
        let (tournament, round) = (self.tournament, self.current_round()?);
        let current = tournament.round(round).map_or(0, |round| round.stage);
        let mut stages = (0..=current).rev().chain(current + 1..tournament.stages.len());
        let Some((stage, rounds)) =
            stages.find_map(|stage| Some((stage, tournament.schedule(stage)?)))
        else {
            return Err(self.lacking(System::is_round_robin, SheetError::NoRoundRobin));
        };
        let fixtures = rounds.iter().flat_map(|round| &round.fixtures);
        let groups: Groups =
            fixtures.flat_map(|one| [(one.white, one.group), (one.black, one.group)]).collect();
        let tables: Vec<_> =
            rounds.iter().flat_map(|round| self.scheduled(stage, round, &groups)).collect();

        let lines: usize = tables.iter().map(|table| table.rows.len() + 2).sum();
        let has_long_names =
            tournament.teams.iter().any(|team| team.name().chars().count() > LONG_NAME);
        let across = if has_long_names || lines <= ONE_COLUMN { 1 } else { 2 };
        let body = Body::Tables(Tables { across, ..Tables::new(tables, 9..=16) });
        let lead = self.terms(&tournament.stages[stage]);
        Ok(Content::new(self.word("sheet-schedule"), round, body).with_lead(lead))
    }

    /// A table for each group.
    fn scheduled(self, stage: usize, round: &ScheduledRound, groups: &Groups) -> Vec<Table> {
        let (tournament, language) = (self.tournament, self.language);
        let columns = [
            Column::centred(self.word("word-table")).strong(),
            Column::side(Colour::White, language),
            Column::centred(self.word("word-result")).strong(),
            Column::side(Colour::Black, language),
        ];
        let number = say!(language, "round-n", round = round.number);
        let title = |team: TeamId| {
            let group = groups.get(&team).copied().flatten();
            Some(joined([
                Some(number.clone()),
                group.map(|group| words::group_name(language, stage, group)),
            ]))
        };
        let matches = round.fixtures.iter().map(|&Fixture { table, white, black, .. }| {
            let paired = tournament.find_match(MatchKey { round: round.number, white, black });
            let score = paired
                .map_or(Value::Score(None), |(round, game)| self.score_cell(round, game).value);
            (title(white), row![table, tournament.name_of(white), score, tournament.name_of(black)])
        });
        let free = round.free.iter().map(|&team| {
            (
                title(team),
                row!["", tournament.name_of(team), Value::Remark(self.word("word-free-round")), ""],
            )
        });
        under_titles(&columns, matches.chain(free))
    }
}
