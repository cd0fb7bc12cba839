//! The ways in which the system hands the app a file: an argument, a second launch, a drop.

use std::path::{Path, PathBuf};

use language::{Language, say};
use tauri::{AppHandle, DragDropEvent, Manager, RunEvent, Window, WindowEvent};

use crate::desk::{signal, work};
use crate::dialogs::has_extension;
use crate::protocol::Signal;
use crate::{MAIN_WINDOW, VERSION, files};

/// What to print instead of starting, if the argument is a flag.
pub(crate) fn answer_to_flags() -> Option<String> {
    match std::env::args_os().nth(1)?.to_str()? {
        "--version" | "-V" => Some(format!("chock-desktop {VERSION}")),
        "--help" | "-h" => Some(say!(Language::of_system(), "shell-usage")),
        _ => None,
    }
}

/// Why no window can be opened, where that is plain beforehand.
pub(crate) fn obstacle() -> Option<String> {
    let unset = |name| std::env::var_os(name).is_none_or(|value| value.is_empty());
    (cfg!(target_os = "linux") && unset("DISPLAY") && unset("WAYLAND_DISPLAY"))
        .then(|| say!(Language::of_system(), "shell-no-display"))
}

pub(crate) fn file_argument() -> Option<PathBuf> {
    std::path::absolute(std::env::args_os().nth(1)?).ok()
}

pub(crate) fn launched_again(app: &AppHandle, arguments: Vec<String>, folder: String) {
    if let Some(file) = arguments.get(1) {
        open(app, Path::new(&folder).join(file));
    }
    if let Some(window) = app.get_webview_window(MAIN_WINDOW) {
        // A window manager may refuse, and the file is opened all the same.
        let _ = window.unminimize().and_then(|()| window.set_focus());
    }
}

pub(crate) fn window_event(window: &Window, event: &WindowEvent) {
    let app = window.app_handle();
    match event {
        _ if window.label() != MAIN_WINDOW => {}
        WindowEvent::DragDrop(DragDropEvent::Drop { paths, .. }) => match paths.first().cloned() {
            Some(path) if has_extension(&path, files::EXTENSION) => open(app, path),
            Some(path) => signal(app, Signal::Dropped(path)),
            None => {}
        },
        // The projector must not keep the program alive alone.
        WindowEvent::Destroyed => app.exit(0),
        _ => {}
    }
}

/// macOS hands over a double-clicked file as an event, not as an argument.
#[cfg(target_os = "macos")]
pub(crate) fn app_event(app: &AppHandle, event: RunEvent) {
    if let RunEvent::Opened { urls } = event
        && let Some(path) = urls.iter().find_map(|url| url.to_file_path().ok())
    {
        open(app, path);
    }
}

#[cfg(not(target_os = "macos"))]
pub(crate) fn app_event(_: &AppHandle, _: RunEvent) {}

fn open(app: &AppHandle, path: PathBuf) {
    tauri::async_runtime::spawn(work(app.clone(), move |desk| {
        desk.open(&path);
        Ok(())
    }));
}
