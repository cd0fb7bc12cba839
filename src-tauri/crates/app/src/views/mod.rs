//! The views that need the open file as well as its tournament. The rest are in the `views` crate.

mod history;
mod overview;
mod round;

use language::Language;
use views::Context;

pub use history::HistoryLine;
pub use overview::Overview;
pub use round::round_view;

use crate::Session;

impl Session {
    /// The context that views of the open tournament are made in.
    pub fn context(&self, language: Language) -> Context<'_> {
        Context::new(language, self.tournament())
    }
}
