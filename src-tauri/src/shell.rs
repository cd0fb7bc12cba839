//! The shell's state, and how the windows are told of changes to it.

use std::path::PathBuf;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use app::club::{Reader, SeriesChoice};
use app::{Answer, Command, Failure, Query, Seen, Session, Shared};
use hall::Hall;
use language::{Argument, Language, say};
use tauri::{AppHandle, Manager};

use crate::awake::Awake;
use crate::memory::Memory;
use crate::menus::Menus;
use crate::paths::{as_unicode, is_example, is_temporary};
use crate::protocol::{
    Done, Projection, RecentFile, RefusedFile, ShellState, Signal, Theme, VERSION,
};
use crate::windows::{MAIN_WINDOW, signal};
use crate::{faults, viewer};

/// How often the file is checked for what other programs have done to it.
const POLL: Duration = Duration::from_millis(400);

pub(crate) struct Shell {
    pub app: AppHandle,
    pub shared: Shared,
    /// Held while the club's files are read.
    pub club_reader: Mutex<Reader>,
    /// The server for phones, while it runs.
    pub hall: Mutex<Option<(Hall, Awake)>>,
    pub projection: Mutex<Projection>,
    system_language: Language,
    memory_file: PathBuf,
    revision: AtomicU64,
    status: Mutex<Status>,
    /// Held while publishing, which keeps the signals in order.
    native: Mutex<Native>,
}

/// What the system's own parts of the window were last set to.
#[derive(Default)]
struct Native {
    menus: Menus,
    theme: Theme,
}

#[derive(Clone, Default, PartialEq)]
pub(crate) struct Status {
    pub memory: Memory,
    pub open: Option<RecentFile>,
    pub openings: u32,
    pub trouble: Option<Failure>,
    pub refused: Option<RefusedFile>,
    /// The series for the projector, as chosen since this tournament was opened.
    pub projected: SeriesChoice,
}

/// Why a command failed.
pub(crate) enum Error {
    App(app::Error),
    /// The shell's own errors are worded where they happen.
    Shell(Failure),
}

impl<E: Into<app::Error>> From<E> for Error {
    fn from(error: E) -> Self {
        Self::App(error.into())
    }
}

pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Does a command's work off the UI thread. A panic in it comes back as a failure.
pub(crate) async fn work<T: Send + 'static>(
    app: AppHandle,
    job: impl FnOnce(&Shell) -> Result<T, Error> + Send + 'static,
) -> Result<T, Failure> {
    let handle = app.clone();
    let done = tauri::async_runtime::spawn_blocking(move || job(&handle.state())).await;
    let shell = app.state::<Shell>();
    match done {
        Ok(Ok(answer)) => Ok(answer),
        Ok(Err(Error::App(error))) => Err(error.failure(shell.language())),
        Ok(Err(Error::Shell(failure))) => Err(failure),
        Err(_) => Err(Failure::new("internal", say!(shell, "shell-internal"))),
    }
}

pub(crate) fn set_up(app: &AppHandle) -> tauri::Result<()> {
    let memory_file = app.path().app_config_dir()?.join("preferences.json");
    app.manage(Shell {
        app: app.clone(),
        shared: Shared::default(),
        club_reader: Mutex::default(),
        hall: Mutex::default(),
        projection: Mutex::default(),
        system_language: Language::of_system(),
        revision: 0.into(),
        status: Status { memory: Memory::load(&memory_file), ..Status::default() }.into(),
        memory_file,
        native: Mutex::default(),
    });
    let (shell, listener, poller) = (app.state::<Shell>(), app.clone(), app.clone());
    viewer::clear(app);
    shell.publish();
    shell.shared.listen(move || {
        let revision = listener.state::<Shell>().revision.fetch_add(1, Ordering::SeqCst) + 1;
        signal(&listener, Signal::Changed(revision));
        true
    });
    std::thread::spawn(move || {
        loop {
            std::thread::sleep(POLL);
            poller.state::<Shell>().follow_file();
        }
    });
    Ok(())
}

impl Shell {
    pub(crate) fn language(&self) -> Language {
        lock(&self.status).memory.preferences.language.unwrap_or(self.system_language)
    }

    /// Lets `say!` take the shell in place of its language.
    pub(crate) fn say(&self, id: &str, arguments: &[(&str, Argument)]) -> String {
        self.language().say(id, arguments)
    }

    pub(crate) fn execute(&self, command: Command, seen: Option<Seen>) -> Result<Done, Error> {
        let language = self.language();
        let outcome = self.shared.change(|session| session.execute(command, seen, language))?;
        Ok(Done { outcome, revision: self.revision.load(Ordering::SeqCst) })
    }

    pub(crate) fn ask(&self, query: Query) -> Result<Answer, Error> {
        let language = self.language();
        Ok(self.shared.with(|session| session.ask(query, language))?)
    }

    pub(crate) fn status(&self) -> Status {
        lock(&self.status).clone()
    }

    pub(crate) fn state(&self) -> ShellState {
        let Status { memory, open, openings, trouble, refused, .. } = self.status();
        let folders = self.app.path();
        let documents =
            || folders.document_dir().or_else(|_| folders.home_dir()).unwrap_or_default();
        let folder = memory.folder.unwrap_or_else(|| documents().join("Chock"));
        let is_temporary = |file: &RecentFile| {
            let cleared = [Some(std::env::temp_dir()), folders.cache_dir().ok()];
            let is_own = is_example(&file.path) || file.path.starts_with(&folder);
            let home = folders.home_dir().unwrap_or_default();
            !is_own && is_temporary(&file.path, cleared.into_iter().flatten(), &home)
        };
        ShellState {
            file_is_temporary: open.as_ref().is_some_and(is_temporary),
            language: self.language(),
            preferences: memory.preferences,
            file: open.map(|file| file.path),
            openings,
            trouble,
            refused,
            own_recent: (memory.recent.iter().filter(|file| !is_example(&file.path)).cloned())
                .collect(),
            recent: memory.recent,
            folder,
            version: VERSION.to_owned(),
        }
    }

    /// Changes the status and its record of the open file, and tells the windows if it differs.
    pub(crate) fn update(&self, change: impl FnOnce(&mut Status)) {
        // This holds the session's lock, so that a slow thread cannot bring back an old file.
        let changed = self.shared.read(|session| {
            let (open, mut status) = (session.map(recent_file), lock(&self.status));
            let before = status.clone();
            if let Some(file) = open.clone().filter(|_| open != before.open) {
                status.memory.note_recent(file);
            }
            status.open = open;
            change(&mut status);
            if status.memory != before.memory
                && let Err(error) = status.memory.save(&self.memory_file)
            {
                faults::log(&format!("{}: {error}", self.memory_file.display()));
            }
            *status != before
        });
        if changed {
            self.publish();
        }
    }

    fn follow_file(&self) {
        let trouble = self.shared.refresh().err().map(|error| error.failure(self.language()));
        self.update(|status| status.trouble = trouble.filter(|_| status.open.is_some()));
    }

    fn publish(&self) {
        let mut native = lock(&self.native);
        let state = self.state();
        let (language, open) = (state.language, state.file.is_some());
        let theme = state.preferences.theme;
        signal(&self.app, Signal::State(state.into()));

        let name = lock(&self.status).open.as_ref().map(|file| format!("{} – Chock", file.name));
        if let Some(window) = self.app.get_webview_window(MAIN_WINDOW) {
            let _ = window.set_title(name.as_deref().unwrap_or("Chock"));
        }
        if std::mem::replace(&mut native.theme, theme) != theme {
            self.app.set_theme(match theme {
                Theme::System => None,
                Theme::Light => Some(tauri::Theme::Light),
                Theme::Dark => Some(tauri::Theme::Dark),
            });
        }
        if let Err(error) = native.menus.show(&self.app, language, open) {
            faults::log(&error.to_string());
        }
    }
}

fn recent_file(session: &Session) -> RecentFile {
    let settings = &session.tournament().settings;
    RecentFile {
        path: as_unicode(session.path()),
        name: settings.name.clone(),
        date: settings.date,
    }
}
