//! The limits that more than one part of the server goes by.

use std::time::Duration;

/// How long a request's head, or its body, may take to arrive. It ends idle connections too.
pub(crate) const REQUEST_TIMEOUT: Duration = Duration::from_secs(5);
/// How long a phone's question is held while its page stays the same. `assets/hall.js` gives up
/// on an answer a little later than this.
pub(crate) const POLL_TIMEOUT: Duration = Duration::from_secs(25);
/// The most bytes in a form: several times what the longest match, to 20, takes.
pub(crate) const MAX_BODY: usize = 2048;
/// How many forms a helper, or a player's address, may send in a minute. Each is a synced write.
pub(crate) const FORMS_A_MINUTE: usize = 240;
