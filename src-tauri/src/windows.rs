//! The windows' labels, the main window's size, and the signals that are sent to the windows.

use tauri::plugin::TauriPlugin;
use tauri::{AppHandle, Emitter, Manager, WebviewWindow, Wry};
use tauri_plugin_window_state::{StateFlags, WindowExt};

use crate::protocol::Signal;

pub(crate) const MAIN_WINDOW: &str = "main";
pub(crate) const PROJECTOR_WINDOW: &str = "projector";

const KEPT: StateFlags = StateFlags::SIZE.union(StateFlags::MAXIMIZED);

pub(crate) fn size_plugin() -> TauriPlugin<Wry> {
    tauri_plugin_window_state::Builder::new()
        .with_state_flags(KEPT)
        .with_filter(|label| label == MAIN_WINDOW)
        .skip_initial_state(MAIN_WINDOW)
        .build()
}

/// Call this after the menus are set: on Windows they take their height from the window's size.
pub(crate) fn restore_size(app: &AppHandle) {
    if let Some(window) = app.get_webview_window(MAIN_WINDOW) {
        // If this fails, the window keeps the size that it opened with.
        let _ = window.restore_state(KEPT);
    }
}

pub(crate) fn projector_window(app: &AppHandle) -> Option<WebviewWindow> {
    app.get_webview_window(PROJECTOR_WINDOW)
}

pub(crate) fn focus_desk(app: &AppHandle) {
    if let Some(window) = app.get_webview_window(MAIN_WINDOW) {
        // A window manager may refuse, and the user then has to click the window.
        let _ = window.unminimize().and_then(|()| window.set_focus());
    }
}

pub(crate) fn signal(app: &AppHandle, signal: Signal) {
    // This fails only for a window that is closing.
    let _ = app.emit("signal", signal);
}
