//! How pages are drawn on a Linux computer with no graphics card.

use std::env;
use std::path::Path;

/// WebKit's setting of the same effect comes too late: the page then crashes in full screen.
const NO_COMPOSITING: &str = "WEBKIT_DISABLE_COMPOSITING_MODE";

/// Without a card WebKit emulates one, which takes a second to start and several times as long for
/// each frame. A web driver keeps the emulation, since its screenshots need it.
///
/// # Safety
///
/// No other thread may have been started, for this changes the environment.
pub(crate) unsafe fn plain_without_graphics_card() {
    let is_set = |name| env::var_os(name).is_some();
    if !(Path::new("/dev/dri").exists()
        || is_set(NO_COMPOSITING)
        || is_set("TAURI_WEBVIEW_AUTOMATION"))
    {
        // SAFETY: the caller vouches that this is the only thread.
        unsafe { env::set_var(NO_COMPOSITING, "1") };
    }
}
