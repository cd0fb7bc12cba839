//! What one row says, on its way to a status.

use tournament::PlayerForm;

use crate::{Doubt, Remark, RowStatus};

#[derive(Clone, Debug, Default)]
pub(crate) struct Entry {
    pub(crate) row: u32,
    pub(crate) team: String,
    pub(crate) tag: String,
    /// At least one, unless the row already has its status.
    pub(crate) players: Vec<PlayerForm>,
    pub(crate) status: Option<RowStatus>,
    pub(crate) remarks: Vec<Remark>,
    pub(crate) doubt: Option<Doubt>,
    /// The row makes a team of three only if the user says so.
    pub(crate) may_be_three: bool,
    /// The row has only a team's name, which the rows below have taken.
    pub(crate) heads_players: bool,
    /// The players as the row has them, if the user has made it one player without a partner.
    pub(crate) as_written: Vec<PlayerForm>,
    /// The names stand in running text, where anything may follow them.
    pub(crate) is_free_text: bool,
}
