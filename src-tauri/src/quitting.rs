//! Ends the program, once the page has had the chance to ask about what is not saved.

use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use tauri::AppHandle;

use crate::protocol::{MenuAction, Signal};
use crate::windows::{focus_desk, signal};

/// A page that has hung or crashed must not keep the window from closing.
const ANSWER_TIMEOUT: Duration = Duration::from_secs(5);

/// How many times the page has answered.
static ANSWERS: AtomicU32 = AtomicU32::new(0);

/// Asks the page to quit. It answers at once with [`delay`], and quits when it is ready.
pub(crate) fn ask(app: &AppHandle) {
    let (app, answers) = (app.clone(), ANSWERS.load(Ordering::SeqCst));
    signal(&app, Signal::Menu(MenuAction::Quit));
    std::thread::spawn(move || {
        std::thread::sleep(ANSWER_TIMEOUT);
        if ANSWERS.load(Ordering::SeqCst) == answers {
            app.exit(0);
        }
    });
}

/// Cancels the timeout, and brings the main window forward, since it may have a question.
pub(crate) fn delay(app: &AppHandle) {
    ANSWERS.fetch_add(1, Ordering::SeqCst);
    focus_desk(app);
}
