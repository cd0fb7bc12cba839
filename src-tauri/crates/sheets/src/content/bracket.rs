//! Knockout brackets as trees to draw.

use language::say;
use tournament::System;
use views::{BracketShape, ColumnShape, Seat, SlotShape};

use super::{Content, Source};
use crate::SheetError;
use crate::layout::{Body, Side, Tie, Tree};

impl Source<'_> {
    /// With a round named, as the brackets stood after it.
    pub(super) fn bracket(self) -> Result<Content, SheetError> {
        let round = self.current_round()?;
        let brackets = BracketShape::all(self.cx, Some(round));
        if brackets.is_empty() {
            return Err(self.lacking(System::is_knockout, SheetError::NoKnockout));
        }
        let trees = brackets.into_iter().map(|bracket| self.tree(bracket)).collect();
        Ok(Content::new(say!(self, "sheet-bracket"), round, Body::Trees(trees)))
    }

    fn tree(self, bracket: BracketShape) -> Tree {
        let round = |column: ColumnShape| {
            (column.name, column.slots.into_iter().map(|slot| self.tie(slot)).collect::<Vec<_>>())
        };
        Tree {
            title: bracket.title,
            rounds: bracket.columns.into_iter().map(round).collect(),
            bronze: bracket
                .bronze
                .map(round)
                .and_then(|(name, mut ties)| Some((name, ties.pop()?))),
        }
    }

    fn tie(self, slot: SlotShape) -> Tie {
        let side = |seat| match seat {
            Some(Seat { name, seed, score, won, .. }) => {
                let seed = seed.map(|seed| seed.to_string()).unwrap_or_default();
                Side { seed, name, score, won, vacant: false }
            }
            None if slot.bye => {
                Side { name: say!(self, "word-straight-through"), vacant: true, ..Side::default() }
            }
            None => Side::default(),
        };
        Tie { caption: slot.caption, sides: slot.seats.map(side) }
    }
}
