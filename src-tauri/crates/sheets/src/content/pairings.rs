//! A round's pairings: by table, and by player.

use std::collections::HashMap;

use language::say;
use tournament::{Colour, Round, System, TeamId};

use super::{Content, Source, under_titles};
use crate::layout::{Body, Tables};
use crate::table::{Cell, Column, Table, Value, row};
use crate::{SheetError, words};

/// This many rows and headings fit a turned page in type that reads across a room.
const FEW_LINES: usize = 6;
/// More players than this are set in two columns.
const ONE_COLUMN: usize = 16;

impl Source<'_> {
    pub(super) fn pairings(self) -> Result<Content, SheetError> {
        let (tournament, language) = (self.tournament, self.language);
        let round = tournament.round_or_latest(self.selection.round)?;
        let stage = tournament.stage_of(round);
        let has_points = stage.plan.system != System::Knockout
            && tournament
                .rounds_of(round.stage)
                .first()
                .is_some_and(|first| first.number < round.number);
        let scores = tournament.scores_before(round);
        let line = |table: Option<u32>, white: TeamId, result: Cell, black: Option<TeamId>| {
            let side = |team: Option<TeamId>| {
                let points = team.and_then(|team| scores.get(&team).copied());
                let name = team.map(|team| self.team_cell(team)).unwrap_or_default();
                std::iter::once(name).chain(has_points.then(|| points.into()))
            };
            row![table]
                .into_iter()
                .chain(side(Some(white)))
                .chain([result])
                .chain(side(black))
                .collect()
        };
        let side = |colour| {
            let points =
                has_points.then(|| Column::centred(self.word("column-points-short")).quiet());
            std::iter::once(Column::side(colour, language).strong()).chain(points)
        };
        let columns: Vec<_> = std::iter::once(Column::centred(self.word("word-table")).strong())
            .chain(side(Colour::White))
            .chain([Column::centred(self.word("word-result")).strong()])
            .chain(side(Colour::Black))
            .collect();

        let matches = round.matches.iter().map(|game| {
            let row =
                line(Some(game.table), game.white, self.score_cell(round, game), Some(game.black));
            (words::match_title(language, tournament, round, game), row)
        });
        let mut tables = under_titles(&columns, matches);
        let others = self.without_a_table(round);
        if tables.is_empty() {
            tables.push(Table::new(None, columns));
        }
        for (team, why) in others {
            // A team stands last among its group's tables.
            let group =
                stage.group_of(team).map(|group| words::group_name(language, round.stage, group));
            let in_group = |table: &Table| {
                table
                    .title
                    .as_ref()
                    .zip(group.as_ref())
                    .is_some_and(|(title, group)| title.starts_with(group))
            };
            let index = tables.iter().rposition(in_group).unwrap_or(tables.len() - 1);
            tables[index].rows.push(line(None, team, Value::Remark(why).into(), None));
        }
        let lines: usize = tables.iter().map(|table| table.rows.len() + 1).sum();
        let body =
            Body::Tables(Tables { landscape: lines <= FEW_LINES, ..Tables::new(tables, 11..=34) });
        let title = say!(language, "pairings-title", round = round.number);
        let mut content = Content::new(title, round.number, body);
        content.notes.extend(
            has_points.then(|| language.describe("pairings-points", &tournament.settings.rank_by)),
        );
        Ok(content.with_lead(self.terms(stage)))
    }

    pub(super) fn by_name(self) -> Result<Content, SheetError> {
        let (tournament, language) = (self.tournament, self.language);
        let round = tournament.round_or_latest(self.selection.round)?;
        let mut seats: HashMap<TeamId, (Option<u32>, Value)> = HashMap::new();
        for game in &round.matches {
            for colour in [Colour::White, Colour::Black] {
                seats.insert(game.team(colour), (Some(game.table), Value::Colour(colour)));
            }
        }
        seats.extend(
            self.without_a_table(round)
                .into_iter()
                .map(|(team, why)| (team, (None, Value::Remark(why)))),
        );

        let seated = tournament.teams.iter().filter_map(|team| Some((team, seats.get(&team.id)?)));
        let mut players: Vec<_> = seated
            .flat_map(|(team, seat)| team.players.iter().map(move |player| (player, team, seat)))
            .collect();
        language.sort_by_text(&mut players, |(player, ..)| &player.name);
        let mut table = Table::new(
            None,
            vec![
                Column::names(self.word("word-players")).strong(),
                Column::centred(self.word("word-table")).strong(),
                Column { wraps: false, ..Column::names(self.word("column-colour")) },
            ],
        );
        for (player, team, (number, colour)) in players {
            let name = Cell::from(&*player.name).with_detail(Some(team.name().into_owned()));
            table.rows.push(row![name, *number, colour.clone()]);
        }
        let across = if table.rows.len() > ONE_COLUMN { 2 } else { 1 };
        let body = Body::Tables(Tables { across, ..Tables::new(vec![table], 10..=20) });
        let title = say!(language, "by-name-title", round = round.number);
        Ok(Content::new(title, round.number, body)
            .with_lead(self.terms(tournament.stage_of(round))))
    }

    /// The teams with a bye and those that are away, each with a word for why.
    pub(super) fn without_a_table(self, round: &Round) -> Vec<(TeamId, String)> {
        let stage = self.tournament.stage_of(round);
        let bye = words::bye_name(self.language, self.tournament, round);
        let is_away = |team: &TeamId| {
            self.tournament.team(*team).is_ok_and(|team| {
                team.absences.contains_key(&round.number)
                    && !team.has_left_by(round.number)
                    && team.first_round <= round.number
            }) && round.teams().all(|placed| placed != *team)
        };
        let away = stage.entries.iter().map(|entry| entry.team).filter(is_away);
        let byes = round.byes.iter().map(|free| (free.team, bye.clone()));
        byes.chain(away.map(|team| (team, self.word("word-absent")))).collect()
    }
}
