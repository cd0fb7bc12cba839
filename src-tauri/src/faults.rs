//! Internal errors: each is written to a local log and shown in the window.

use std::fs::{self, OpenOptions};
use std::io::Write;
use std::path::PathBuf;
use std::sync::OnceLock;

use tauri::AppHandle;

use crate::paths::data_file;
use crate::protocol::{Signal, VERSION};
use crate::windows::signal;

/// A log that has grown past this many bytes is set aside, in place of the one before it.
const LOG_SIZE: u64 = 1_000_000;

static APP: OnceLock<AppHandle> = OnceLock::new();

fn log_file() -> PathBuf {
    data_file("errors.log")
}

pub(crate) fn log(text: &str) {
    let line = format!("{} {} {text}", chrono::Local::now().to_rfc3339(), VERSION);
    // A failure to write the log has nowhere to be reported.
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

/// Logs the fault, and tells the windows.
pub(crate) fn report(text: &str) {
    log(text);
    if let Some(app) = APP.get().cloned() {
        // A panicking thread may hold the locks that sending a signal takes.
        tauri::async_runtime::spawn(async move { signal(&app, Signal::Fault(log_file())) });
    }
}
