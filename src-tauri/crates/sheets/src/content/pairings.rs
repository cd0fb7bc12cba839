//! A round's pairings: by table, and by player.

use language::{Language, say};
use tournament::Colour;
use views::{MatchView, RoundSection, SideView};

use super::results::score_cell;
use super::source::players_at;
use super::{Content, Source};
use crate::SheetError;
use crate::layout::{Body, Tables};
use crate::table::{Cell, Column, Table, Value};

/// This many rows and headings fit a turned page in type that reads across a room.
const FEW_LINES: usize = 6;
/// More players than this are set in two columns.
const ONE_COLUMN: usize = 16;

fn side_cell(side: &SideView) -> Cell {
    Cell::from(side.team.name.as_str()).with_detail(Some(players_at(side)))
}

/// A match that has waited goes by its number, with its table or the lack of one above that.
fn table_cell(meeting: &MatchView, language: Language) -> Cell {
    let Some(seat) = &meeting.seat else { return meeting.table.into() };
    let waits = seat.queue.map(|_| Value::Remark(say!(language, "seat-waits-short")));
    let place = seat.table.map_or_else(|| waits.into(), Cell::from);
    place.with_detail(Some(seat.name.clone()))
}

impl Source<'_> {
    pub(super) fn pairings(self) -> Result<Content, SheetError> {
        let (round, language) = (self.round(self.selection.round)?, self.language);
        let side = |colour| Column::side(colour, language).strong();
        let points = || Column::centred(say!(self, "column-points-short")).quiet();
        let table = |section: &RoundSection| {
            let matches = (round.matches_in(section)).map(|one| {
                (table_cell(one, language), &one.white, score_cell(one), Some(&one.black))
            });
            let idle = (section.idle.iter()).map(|one| {
                (Cell::default(), &one.side, Value::Remark(one.name.clone()).into(), None)
            });
            let lines: Vec<_> = matches.chain(idle).collect();
            Table::of(&lines)
                .column(Column::centred(say!(self, "word-table")).strong(), |(at, ..)| at.clone())
                .column(side(Colour::White), |(_, white, ..)| side_cell(white))
                .column_if(round.has_points, points(), |(_, white, ..)| white.points)
                .column(Column::centred(say!(self, "word-result")).strong(), |(_, _, score, _)| {
                    score.clone()
                })
                .column(side(Colour::Black), |(.., black)| black.map(side_cell))
                .column_if(round.has_points, points(), |(.., black)| black.map(|side| side.points))
                .build(section.title.clone())
        };
        let tables: Vec<_> = round.sections.iter().map(table).collect();

        let lines: usize = tables.iter().map(|table| table.rows.len() + 1).sum();
        let body =
            Body::Tables(Tables { landscape: lines <= FEW_LINES, ..Tables::new(tables, 11..=34) });
        let title = say!(self, "pairings-title", round = round.number);
        let mut content = Content::new(title, round.number, body);
        let rank_by = self.tournament.settings.rank_by;
        content
            .notes
            .extend(round.has_points.then(|| language.describe("pairings-points", &rank_by)));
        content.notes.extend(round.queue_note.iter().chain(&round.ended_note).cloned());
        Ok(content.with_lead(round.terms.clone()))
    }

    pub(super) fn by_name(self) -> Result<Content, SheetError> {
        let round = self.round(self.selection.round)?;
        let alone = round.individuals;
        let name = if alone { say!(self, "word-player") } else { say!(self, "word-players") };
        let side = Column { wraps: false, ..Column::names(say!(self, "by-name-side")) };
        let players = round.players(self.cx);
        let table = Table::of(&players)
            .column(Column::names(name).strong(), |seat| {
                Cell::from(&seat.name).with_detail(seat.with.clone().filter(|_| !alone))
            })
            // A new partner each round is as much to be found as the table, and gets a column.
            .column_if(alone, Column::names(say!(self, "word-partner")), |seat| seat.with.clone())
            .column(Column::centred(say!(self, "word-table")).strong(), |seat| seat.table)
            .column(side, |seat| {
                let first = !alone && seat.colour == Some(Colour::White);
                Cell::from(seat.note.clone().map(Value::Remark).or(seat.colour.map(Value::Colour)))
                    .with_detail(first.then(|| say!(self, "by-name-sits-first")))
            })
            .build(None);
        let one_column = if alone { 2 * ONE_COLUMN } else { ONE_COLUMN };
        let across = if table.rows.len() > one_column { 2 } else { 1 };
        let largest = if alone { 28 } else { 20 };
        let body = Body::Tables(Tables { across, ..Tables::new(vec![table], 10..=largest) });
        let title = say!(self, "by-name-title", round = round.number);
        let notes = Vec::from_iter(round.ended_note);
        Ok(Content { notes, ..Content::new(title, round.number, body).with_lead(round.terms) })
    }
}
