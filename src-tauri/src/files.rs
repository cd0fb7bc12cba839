//! Making, opening and closing tournaments.

use std::path::{Path, PathBuf};

use app::{Failure, Session};
use language::say;
use tauri::AppHandle;
use tournament::{Settings, StagePlan, System};

use crate::desk::{Desk, work};
use crate::dialogs::TOURNAMENT;
use crate::protocol::{NewTournament, RefusedFile};

pub(crate) const EXTENSION: &str = "chock";

/// In characters; four bytes each still fit the 255 that file systems allow.
const LONGEST_NAME: usize = 50;

/// A file in the user's data folder, beside the backups.
pub(crate) fn data_file(name: &str) -> PathBuf {
    app::backups::folder().with_file_name(name)
}

/// A name as every system's files can have it.
pub(crate) fn file_name(name: &str) -> String {
    let forbidden = |c: char| c.is_control() || c.is_whitespace() || r#"/\:*?"<>|"#.contains(c);
    let words: Vec<_> = name.split(forbidden).filter(|word| !word.is_empty()).collect();
    let short: String = words.join(" ").chars().take(LONGEST_NAME).collect();
    let name = short.trim_matches(['.', ' ']);
    let stem = name.split('.').next().unwrap_or_default().to_ascii_uppercase();
    let device = stem.trim_end_matches(|c: char| c.is_ascii_digit());
    // Windows keeps these names for devices, whatever the extension.
    if ["", "AUX", "COM", "CON", "LPT", "NUL", "PRN"].contains(&device) {
        format!("Chock {name}").trim_end().to_owned()
    } else {
        name.to_owned()
    }
}

/// `NAME.chock` in `folder`, with a number if that is taken.
fn free_path(folder: &Path, name: &str) -> PathBuf {
    let name = file_name(name);
    let (mut path, mut number) = (folder.join(format!("{name}.{EXTENSION}")), 1);
    while path.exists() {
        number += 1;
        path = folder.join(format!("{name} {number}.{EXTENSION}"));
    }
    path
}

impl Desk {
    /// Opens a file, or shows why not. What was open stays open after a refusal.
    pub(crate) fn open(&self, path: &Path) {
        match self.worded(Session::open(path)) {
            Ok(session) => self.take_up(Some(session)),
            Err(Failure { message, .. }) => {
                let path = path.to_string_lossy().into_owned().into();
                self.update(|status| status.refused = Some(RefusedFile { path, message }));
            }
        }
    }

    fn take_up(&self, session: Option<Session>) {
        self.shared.replace(session);
        self.update(|status| {
            status.openings += 1;
            (status.refused, status.trouble) = (None, None);
        });
    }

    fn make_folder(&self, folder: &Path) -> Result<(), Failure> {
        std::fs::create_dir_all(folder).map_err(|error| {
            let (path, cause) = (folder.display().to_string(), error.to_string());
            Failure::new(
                "no-folder",
                say!(self.language(), "shell-no-folder", path = path, cause = cause),
            )
        })
    }
}

#[tauri::command]
pub(crate) async fn create_tournament(app: AppHandle, form: NewTournament) -> Result<(), Failure> {
    work(app, move |desk| {
        let path = free_path(&form.folder, &form.name);
        let mut settings = Settings::new(form.name);
        (settings.date, settings.place, settings.rules) =
            (form.date, form.place, form.preset.into());
        desk.make_folder(&form.folder)?;
        let session = Session::create(path, settings, vec![StagePlan::new(System::Swiss)], None);
        desk.take_up(Some(desk.worded(session)?));
        desk.update(|status| status.memory.folder = Some(form.folder));
        Ok(())
    })
    .await
}

/// Opens `path`, or asks for a file.
#[tauri::command]
pub(crate) async fn open_tournament(app: AppHandle, path: Option<PathBuf>) -> Result<(), Failure> {
    work(app, |desk| {
        if let Some(path) = path.or_else(|| desk.pick_file("file-open", TOURNAMENT)) {
            desk.open(&path);
        }
        Ok(())
    })
    .await
}

/// Opens the example as it was left, making it the first time.
#[tauri::command]
pub(crate) async fn open_example(app: AppHandle) -> Result<(), Failure> {
    work(app, |desk| {
        let path = data_file("example.chock");
        if !path.exists() {
            desk.make_folder(path.parent().unwrap_or(&path))?;
            desk.worded(Session::create_example(&path))?;
        }
        desk.open(&path);
        Ok(())
    })
    .await
}

#[tauri::command]
pub(crate) async fn close_tournament(app: AppHandle) -> Result<(), Failure> {
    work(app, |desk| {
        desk.take_up(None);
        Ok(())
    })
    .await
}

#[tauri::command]
pub(crate) async fn choose_folder(app: AppHandle) -> Result<Option<PathBuf>, Failure> {
    work(app, |desk| Ok(desk.pick_folder("file-choose-folder"))).await
}

#[tauri::command]
pub(crate) async fn dismiss_refusal(app: AppHandle) -> Result<(), Failure> {
    work(app, |desk| {
        desk.update(|status| status.refused = None);
        Ok(())
    })
    .await
}

#[tauri::command]
pub(crate) async fn forget_recent(app: AppHandle, path: PathBuf) -> Result<(), Failure> {
    work(app, move |desk| {
        desk.update(|status| status.memory.forget(&path));
        Ok(())
    })
    .await
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_name_gives_a_file_name_that_every_system_takes() {
        assert_eq!(file_name("KM 2026/27: \"Lucia\"?"), "KM 2026 27 Lucia");
        assert_eq!(file_name("../../etc"), "etc");
        assert_eq!(file_name("com1"), "Chock com1");
        assert_eq!(file_name("???"), "Chock");
        assert_eq!(file_name(&"å".repeat(100)).chars().count(), LONGEST_NAME);
    }

    #[test]
    fn a_new_tournament_never_takes_the_place_of_another() {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("Lucia.chock"), "").unwrap();
        assert_eq!(free_path(folder.path(), "Lucia"), folder.path().join("Lucia 2.chock"));
    }
}
