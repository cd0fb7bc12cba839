//! Writes a file so that a failure leaves what was there.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::Path;

use store::NewFile;

use super::PaperError;

/// Windows's `ERROR_SHARING_VIOLATION`, as for a file that is open in Excel.
const OPEN_ELSEWHERE: i32 = 32;

/// Refuses to overwrite a tournament: the one that is `open`, or any file that is named as one.
pub(crate) fn save(path: &Path, contents: &[u8], open: Option<&Path>) -> Result<(), PaperError> {
    let shown = path.display().to_string();
    // A link is written through rather than replaced.
    let target = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let named_as_one = target.extension().is_some_and(|own| own.eq_ignore_ascii_case("chock"));
    if named_as_one || open.is_some_and(|open| open.canonicalize().is_ok_and(|open| open == target))
    {
        return Err(PaperError::OutputIsTournament { path: shown });
    } else if target.is_dir() {
        return Err(PaperError::OutputIsFolder { path: shown });
    }
    replace(&target, contents).map_err(|error| explained(&error, shown))
}

fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    match fs::metadata(path) {
        // A pipe or a device has no old contents to protect, and must not be replaced.
        Ok(old) if !old.is_file() => fs::write(path, contents),
        Ok(old) if old.permissions().readonly() => Err(ErrorKind::PermissionDenied.into()),
        _ => NewFile::write(path, contents)?.keep_replacing(),
    }
}

fn explained(error: &io::Error, path: String) -> PaperError {
    match error.kind() {
        ErrorKind::NotFound | ErrorKind::NotADirectory => PaperError::NoOutputFolder { path },
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => PaperError::OutputDiskFull { path },
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem | ErrorKind::ResourceBusy => {
            PaperError::OutputLocked { path }
        }
        _ if cfg!(windows) && error.raw_os_error() == Some(OPEN_ELSEWHERE) => {
            PaperError::OutputLocked { path }
        }
        _ => PaperError::OutputFailed { path, detail: error.to_string() },
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_file_has_the_usual_permissions_and_a_protected_one_is_kept() {
        let folder = tempfile::tempdir().unwrap();
        let [usual, path] = ["usual", "page.html"].map(|name| folder.path().join(name));
        fs::write(&usual, "").unwrap();
        save(&path, b"first", None).unwrap();
        let mut permissions = fs::metadata(&path).unwrap().permissions();
        assert_eq!(permissions, fs::metadata(&usual).unwrap().permissions());

        permissions.set_readonly(true);
        fs::set_permissions(&path, permissions).unwrap();
        assert!(matches!(save(&path, b"second", None), Err(PaperError::OutputLocked { .. })));
        assert_eq!(fs::read_to_string(&path).unwrap(), "first");
    }
}
