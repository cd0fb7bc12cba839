//! Retries while another program holds a new file, as a virus scanner or OneDrive does.

use std::io::{self, ErrorKind};
use std::path::Path;
use std::time::Duration;

use tempfile::TempPath;

/// The pauses between tries add up to a little over a second.
const PAUSES_MS: [u64; 7] = [10, 20, 40, 80, 160, 320, 640];
/// `ERROR_ACCESS_DENIED`, `ERROR_SHARING_VIOLATION` and `ERROR_LOCK_VIOLATION`.
const HELD_ON_WINDOWS: [i32; 3] = [5, 32, 33];

fn is_held(error: &io::Error) -> bool {
    error.kind() == ErrorKind::ResourceBusy
        || cfg!(windows) && error.raw_os_error().is_some_and(|code| HELD_ON_WINDOWS.contains(&code))
}

/// Tries `step` again for a while, if it fails because another program holds the file.
pub(crate) fn patiently<T>(mut step: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    for pause in PAUSES_MS {
        match step() {
            Err(error) if is_held(&error) => std::thread::sleep(Duration::from_millis(pause)),
            outcome => return outcome,
        }
    }
    step()
}

/// Gives a draft its name, in place of any file that has it. A draft that fails is removed.
pub(crate) fn persist(draft: TempPath, path: &Path) -> io::Result<()> {
    let mut waiting = Some(draft);
    patiently(|| match waiting.take().map(|draft| draft.persist(path)) {
        Some(Err(failed)) => {
            waiting = Some(failed.path);
            Err(failed.error)
        }
        _ => Ok(()),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The outcome of a step that fails so many times, and how often it was tried.
    fn failing(times: usize, kind: ErrorKind) -> (Result<(), ErrorKind>, usize) {
        let mut tries = 0;
        let outcome = patiently(|| {
            tries += 1;
            if tries > times { Ok(()) } else { Err(kind.into()) }
        });
        (outcome.map_err(|error| error.kind()), tries)
    }

    #[test]
    fn only_a_held_file_is_waited_for_and_not_for_ever() {
        use ErrorKind::{ResourceBusy, StorageFull};
        assert_eq!(failing(3, ResourceBusy), (Ok(()), 4));
        assert_eq!(failing(99, ResourceBusy), (Err(ResourceBusy), 8));
        assert_eq!(failing(3, StorageFull), (Err(StorageFull), 1));
    }
}
