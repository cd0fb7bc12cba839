//! A whole round robin, to fill in by hand.

use std::collections::{BTreeMap, HashMap};

use language::say;
use tournament::{EntrantId, Fixture, Group, MatchKey, ScheduledRound, Status, System};
use views::words::joined;

use super::{Content, Source};
use crate::SheetError;
use crate::layout::{Body, Tables};
use crate::table::{Column, Table, Value, row};

/// A name of more characters than this needs the page's whole width.
const LONG_NAME: usize = 36;
/// This many rows, titles and headings fit one column of one page.
const ONE_COLUMN: usize = 27;

type Groups = HashMap<EntrantId, Option<Group>>;

impl Source<'_> {
    /// The schedule of the round robin in play, or else of the nearest one, earlier ones first.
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
        let has_long_names = tournament
            .entrants
            .iter()
            .any(|team| tournament.name(team).chars().count() > LONG_NAME);
        let across = if has_long_names || lines <= ONE_COLUMN { 1 } else { 2 };
        let body = Body::Tables(Tables { across, ..Tables::new(tables, 9..=16) });
        let lead =
            self.terms(tournament.stages[stage].plan.rules(tournament.settings.rules, false));
        let mut content = Content::new(say!(self, "sheet-schedule"), round, body);
        let most = rounds.iter().map(|round| round.fixtures.len() as u32).max();
        let queue = self.queue_note();
        content.notes.extend(queue.filter(|_| most > tournament.settings.tables));
        Ok(content.with_lead(lead))
    }

    /// A table for each group.
    fn scheduled(self, stage: usize, round: &ScheduledRound, groups: &Groups) -> Vec<Table> {
        let (tournament, mut columns) = (self.tournament, self.match_columns());
        columns[0] = Column::centred(say!(self, "word-table")).strong();
        let mut rows: BTreeMap<Option<Group>, Vec<_>> = BTreeMap::new();
        for &Fixture { table, white, black, group, .. } in &round.fixtures {
            let meeting = tournament.find_match(MatchKey { round: round.number, white, black });
            let verdict = meeting.ok().map(|(round, meeting)| tournament.verdict(round, meeting));
            let finished = verdict.filter(|verdict| verdict.status == Status::Finished);
            let score = Value::Score(finished.map(|verdict| verdict.points));
            let [white, black] = [white, black].map(|team| tournament.name_of(team));
            rows.entry(group).or_default().push(row![table, white, score, black]);
        }
        for &team in &round.free {
            let row = row![
                "",
                tournament.name_of(team),
                Value::Remark(say!(self, "word-free-round")),
                ""
            ];
            rows.entry(groups.get(&team).copied().flatten()).or_default().push(row);
        }
        let table = |(group, rows): (Option<Group>, _)| {
            let number = say!(self, "round-n", round = round.number);
            let group = group.map(|group| self.group_title(stage, group));
            Table { title: Some(joined([Some(number), group])), columns: columns.to_vec(), rows }
        };
        rows.into_iter().map(table).collect()
    }
}
