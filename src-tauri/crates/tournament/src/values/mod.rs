//! Value types that do not depend on any one tournament.

mod codes;
mod colour;
mod group;
mod lexicon;
pub mod limits;
mod lot;
mod match_form;
mod money;
mod name;
mod points;
mod refusal;
mod result_error;
mod rules;
mod ruling;
mod series_points;
mod system;
mod tiebreak;
mod times;

pub use codes::*;
pub use colour::*;
pub use group::*;
pub use lexicon::*;
pub(crate) use lot::*;
pub use match_form::*;
pub use money::*;
pub use name::*;
pub use points::*;
pub use refusal::*;
pub use result_error::*;
pub use rules::*;
pub use ruling::*;
pub use series_points::*;
pub use system::*;
pub use tiebreak::*;
pub use times::*;
