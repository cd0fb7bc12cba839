//! A whole round robin, to fill in by hand.

use language::say;
use tournament::{Colour, MatchKey, ScheduledRound, System};

use super::{Content, Source};
use crate::layout::{Body, Tables};
use crate::table::{Cell, Column, Table, Value, row};
use crate::{SheetError, words};

/// A name of more characters than this needs the page's whole width.
const LONG_NAME: usize = 36;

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
        let tables = rounds.iter().map(|round| self.scheduled(stage, round)).collect();
        let has_long_names =
            tournament.teams.iter().any(|team| team.name().chars().count() > LONG_NAME);
        let across = if has_long_names { 1 } else { 2 };
        let body = Body::Tables(Tables { across, ..Tables::new(tables, 9..=12) });
        let lead = self.terms(&tournament.stages[stage]);
        Ok(Content::new(self.word("sheet-schedule"), round, body).with_lead(lead))
    }

    fn scheduled(self, stage: usize, round: &ScheduledRound) -> Table {
        let (tournament, language) = (self.tournament, self.language);
        let mut table = Table::new(
            Some(say!(language, "round-n", round = round.number)),
            vec![
                Column::centred(self.word("word-table")).strong(),
                Column::side(Colour::White, language),
                Column::centred(self.word("word-result")).strong(),
                Column::side(Colour::Black, language),
            ],
        );
        for fixture in &round.fixtures {
            let key = MatchKey { round: round.number, white: fixture.white, black: fixture.black };
            let played =
                tournament.find_match(key).map(|(round, game)| self.score_cell(round, game).value);
            let score = played.unwrap_or(Value::Score(None));
            let group = fixture.group.map(|group| words::group_name(language, stage, group));
            let number = Cell::from(fixture.table).with_detail(group);
            table.rows.push(row![
                number,
                tournament.name_of(fixture.white),
                score,
                tournament.name_of(fixture.black)
            ]);
        }
        for &team in &round.free {
            table.rows.push(row![
                "",
                tournament.name_of(team),
                Value::Remark(self.word("word-free-round")),
                ""
            ]);
        }
        table
    }
}
