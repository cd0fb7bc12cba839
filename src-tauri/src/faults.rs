//! Internal errors: each is written to a local log and shown in the window.

use std::fs::{self, OpenOptions};
use std::io::Write;
use std::path::PathBuf;
use std::sync::OnceLock;

use tauri::plugin::TauriPlugin;
use tauri::{AppHandle, Wry};

use crate::protocol::Signal;

/// A log that has grown past this many bytes is set aside, in place of the one before it.
const LOG_SIZE: u64 = 1_000_000;

static APP: OnceLock<AppHandle> = OnceLock::new();

fn log_file() -> PathBuf {
    crate::files::data_file("errors.log")
}

pub(crate) fn log(text: &str) {
    let line = format!("{} {} {text}", chrono::Local::now().to_rfc3339(), crate::VERSION);
    // With a log that cannot be written, there is nowhere left to say so.
    let _ = writeln!(std::io::stderr(), "{line}");
    let _ = append(&line);
}

fn append(line: &str) -> std::io::Result<()> {
    let file = log_file();
    fs::create_dir_all(file.parent().unwrap_or(&file))?;
    if file.metadata().is_ok_and(|about| about.len() > LOG_SIZE) {
        fs::rename(&file, file.with_extension("old.log"))?;
    }
    writeln!(OpenOptions::new().create(true).append(true).open(file)?, "{line}")
}

pub(crate) fn log_panics() {
    std::panic::set_hook(Box::new(|panic| report(&panic.to_string())));
}

pub(crate) fn show_in(app: &AppHandle) {
    APP.get_or_init(|| app.clone());
}

/// Watches every window, for WebKit leaves one blank when the process behind its page dies.
pub(crate) fn page_watch() -> TauriPlugin<Wry> {
    let plugin = tauri::plugin::Builder::new("page-watch");
    #[cfg(target_os = "linux")]
    let plugin = plugin.on_webview_ready(revive_page);
    plugin.build()
}

#[cfg(target_os = "linux")]
fn revive_page(webview: tauri::Webview) {
    use webkit2gtk::WebViewExt;

    /// A page that dies as it loads must not be retried for ever.
    const MOST_REVIVALS: u32 = 5;

    let revivals = std::cell::Cell::new(0);
    let watched = webview.with_webview(move |platform| {
        platform.inner().connect_web_process_terminated(move |page, reason| {
            log(&format!("the page's process ended: {reason:?}"));
            if revivals.replace(revivals.get() + 1) < MOST_REVIVALS {
                page.reload();
            }
        });
    });
    if let Err(error) = watched {
        log(&error.to_string());
    }
}

fn report(text: &str) {
    log(text);
    if let Some(app) = APP.get().cloned() {
        // A panicking thread may hold the locks that sending a signal takes.
        tauri::async_runtime::spawn(
            async move { crate::desk::signal(&app, Signal::Fault(log_file())) },
        );
    }
}

#[tauri::command(async)]
pub(crate) fn report_fault(text: String) {
    report(&text);
}
