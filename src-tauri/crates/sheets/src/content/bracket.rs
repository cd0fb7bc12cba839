//! The sheet of knockout brackets.

use language::say;
use tournament::System;
use views::BracketShape;

use super::{Content, Source};
use crate::SheetError;
use crate::layout::Body;

impl Source<'_> {
    /// The brackets as they stood after the round that was asked for, or else as they now stand.
    pub(super) fn bracket(self) -> Result<Content, SheetError> {
        let round = self.current_round()?;
        let brackets = BracketShape::all(self.cx, Some(round));
        if brackets.is_empty() {
            return Err(self.lacking(System::is_knockout, SheetError::NoKnockout));
        }
        Ok(Content::new(say!(self, "sheet-bracket"), round, Body::Brackets(brackets)))
    }
}
