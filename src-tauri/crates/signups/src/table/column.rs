//! The evidence about one column: what its heading says, and what its cells look like.

use crate::Row;
use crate::heading::Label;
use crate::meaning::Field;
use crate::text::*;

/// So many filled cells tell enough, and bound the time that a long list takes.
const SAMPLE: usize = 40;

pub(super) struct Column<'a> {
    pub(super) index: usize,
    pub(super) label: Option<Label>,
    /// The first cells that say something.
    pub(super) cells: Vec<&'a str>,
    /// The share of the rows in which the column says something.
    pub(super) fill: f32,
    /// Some cell says that there is no partner.
    pub(super) seeks: bool,
    /// For each cell, also how often it occurs among them.
    traits: Vec<(Look, Cue, usize)>,
}

impl<'a> Column<'a> {
    pub(super) fn new(index: usize, label: Option<Label>, body: &[&'a Row]) -> Self {
        let all = body.iter().map(|row| row.cell(index)).enumerate();
        let filled = all.filter(|(_, cell)| !cell.is_empty()).take(SAMPLE).collect_vec();
        let rows = filled.get(SAMPLE - 1).map_or(body.len(), |last| last.0 + 1);
        let is_said = |cell: &&str| !is_nobody(cell) || is_yes_or_no(cell);
        let (cells, nobodies): (Vec<_>, Vec<_>) = filled.iter().map(|own| own.1).partition(is_said);
        let counts = cells.iter().counts_by(|cell| key(cell));
        let traits = cells.iter().map(|cell| match (look(cell), counts[&key(cell)]) {
            (look @ (Look::Word | Look::Whole | Look::Pair), count) => (look, cue(cell), count),
            (look, count) => (look, Cue::None, count),
        });
        let (fill, traits) = (cells.len() as f32 / rows.max(1) as f32, traits.collect());
        Self { index, label, fill, seeks: nobodies.iter().any(|own| own.len() > 3), cells, traits }
    }

    pub(super) fn field(&self) -> Option<Field> {
        self.label.map(|label| label.field)
    }

    /// The share of the cells that have one of the looks.
    pub(super) fn share(&self, looks: &[Look]) -> f32 {
        share(&self.traits, |own| looks.contains(&own.0))
    }

    /// The share of the cells with a name of several words, or with several names.
    pub(super) fn whole(&self) -> f32 {
        self.share(&[Look::Whole, Look::Pair])
    }

    /// From 0 to 1. Few names give anything away, so that a part of the cells speaks for all.
    pub(super) fn cue(&self, cue: Cue) -> f32 {
        let weight = if cue == Cue::Surname { 4.0 } else { 1.5 };
        (weight * share(&self.traits, |own| own.1 == cue)).min(1.0)
    }

    /// How surely the cells are the names of people, from 0 to 1.
    pub(super) fn people(&self) -> f32 {
        self.cue(Cue::GivenName).max(self.cue(Cue::Surname) * self.whole())
    }

    /// The share of the cells that occur at least so many times.
    pub(super) fn repeated(&self, times: usize) -> f32 {
        share(&self.traits, |own| own.2 >= times)
    }
}
