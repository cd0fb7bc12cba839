//! Writes a file whole or not at all, and leaves nothing behind if the program is killed.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

use crate::retry::persist;

const PREFIX: &str = ".chock-";
const SUFFIX: &str = ".tmp";

/// A file that is synced to the disk, but is not at its path until it is kept.
pub struct NewFile {
    /// The file is locked, which tells a draft in use from one that a killed program has left.
    file: File,
    /// `None` where the system can make a file with no name, which needs no clearing away.
    draft: Option<TempPath>,
    path: PathBuf,
}

impl NewFile {
    /// The new file gets the permissions of any file at `path`, or else the usual ones.
    pub fn write(path: &Path, contents: &[u8]) -> io::Result<Self> {
        let path = std::path::absolute(path)?;
        let folder = path.parent().ok_or(ErrorKind::IsADirectory)?;
        remove_abandoned_drafts(folder);
        let (mut file, draft) = match nameless::create(folder) {
            Some(file) => (file, None),
            None => draft_in(folder, |name| File::create_new(name)).map(|(f, d)| (f, Some(d)))?,
        };
        // A stick or a share may have neither locks nor permissions.
        let _ = file.try_lock();
        let _ = fs::metadata(&path).and_then(|old| file.set_permissions(old.permissions()));
        file.write_all(contents)?;
        file.sync_all()?;
        Ok(Self { file, draft, path })
    }

    /// Moves the file to its path, in place of any file there.
    pub fn keep_replacing(self) -> io::Result<()> {
        self.keep(true)
    }

    /// Without `replace`, a file that has the name gives [`ErrorKind::AlreadyExists`].
    pub(crate) fn keep(self, replace: bool) -> io::Result<()> {
        let Self { file, draft, path } = self;
        let folder = path.parent().unwrap_or(&path);
        let is_taken = || path.symlink_metadata().is_ok();
        match draft {
            None if replace && is_taken() => {
                persist(draft_in(folder, |name| nameless::link(&file, name))?.1, &path)?
            }
            None => nameless::link(&file, &path)?,
            Some(draft) if replace => persist(draft, &path)?,
            Some(draft) => match draft.persist_noclobber(&path) {
                Ok(()) => {}
                Err(_) if is_taken() => return Err(ErrorKind::AlreadyExists.into()),
                // Some sticks and network shares have no way to rename without replacing, and a
                // scanner may hold the draft.
                Err(failed) => persist(failed.path, &path)?,
            },
        }
        // Windows and some file systems cannot sync a folder, and the file is whole either way.
        let _ = File::open(folder).and_then(|folder| folder.sync_all());
        Ok(())
    }
}

fn draft_in<T>(
    folder: &Path,
    make: impl FnMut(&Path) -> io::Result<T>,
) -> io::Result<(T, TempPath)> {
    Ok(tempfile::Builder::new().prefix(PREFIX).suffix(SUFFIX).make_in(folder, make)?.into_parts())
}

/// Removes what a killed program has left of the files that it was writing.
pub fn remove_abandoned_drafts(folder: &Path) {
    let is_draft = |name: &str| name.starts_with(PREFIX) && name.ends_with(SUFFIX);
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        // A draft that is empty and new may be about to be locked.
        let is_begun = |about: fs::Metadata| {
            let age = about.modified().ok().and_then(|time| time.elapsed().ok());
            about.is_file() && (about.len() > 0 || age.is_some_and(|age| age.as_secs() > 10))
        };
        if entry.file_name().to_str().is_some_and(is_draft)
            && entry.metadata().is_ok_and(is_begun)
            && File::open(entry.path()).is_ok_and(|draft| draft.try_lock().is_ok())
        {
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// `O_TMPFILE`, as open(2) describes it. The file systems of most sticks lack it.
#[cfg(target_os = "linux")]
mod nameless {
    use std::os::fd::AsRawFd;

    use rustix::fs::{AtFlags, CWD, Mode, OFlags};

    use super::*;

    pub(super) fn create(folder: &Path) -> Option<File> {
        let flags = OFlags::TMPFILE | OFlags::WRONLY | OFlags::CLOEXEC;
        let file = rustix::fs::open(folder, flags, Mode::from_raw_mode(0o666)).ok()?.into();
        handle(&file).exists().then_some(file)
    }

    pub(super) fn link(file: &File, path: &Path) -> io::Result<()> {
        Ok(rustix::fs::linkat(CWD, handle(file), CWD, path, AtFlags::SYMLINK_FOLLOW)?)
    }

    fn handle(file: &File) -> PathBuf {
        format!("/proc/self/fd/{}", file.as_raw_fd()).into()
    }
}

#[cfg(not(target_os = "linux"))]
mod nameless {
    use super::*;

    pub(super) fn create(_: &Path) -> Option<File> {
        None
    }

    pub(super) fn link(_: &File, _: &Path) -> io::Result<()> {
        Err(ErrorKind::Unsupported.into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(folder: &Path) -> Vec<String> {
        let name = |entry: io::Result<fs::DirEntry>| entry.unwrap().file_name().into_string();
        let mut names: Vec<_> = fs::read_dir(folder).unwrap().flat_map(name).collect();
        names.sort();
        names
    }

    #[test]
    fn a_draft_is_cleared_away_only_once_its_program_is_gone() {
        let folder = tempfile::tempdir().unwrap();
        let [dead, live, path] =
            [".chock-dead.tmp", ".chock-live.tmp", "a.chock"].map(|name| folder.path().join(name));
        [&dead, &live].iter().for_each(|draft| fs::write(draft, "half").unwrap());
        let writer = File::open(&live).unwrap();
        writer.lock().unwrap();
        NewFile::write(&path, b"whole").unwrap().keep(false).unwrap();
        assert_eq!(names(folder.path()), [".chock-live.tmp", "a.chock"]);
    }

    #[test]
    fn a_file_is_replaced_only_when_asked_with_or_without_a_named_draft() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.chock");
        let named = |contents: &[u8]| {
            let (mut file, draft) = draft_in(folder.path(), |name| File::create_new(name)).unwrap();
            file.write_all(contents).unwrap();
            NewFile { file, draft: Some(draft), path: path.clone() }
        };
        let usual = |contents: &[u8]| NewFile::write(&path, contents).unwrap();
        for new in [&named as &dyn Fn(&[u8]) -> NewFile, &usual] {
            new(b"first").keep(false).unwrap();
            assert_eq!(new(b"second").keep(false).unwrap_err().kind(), ErrorKind::AlreadyExists);
            drop(new(b"given up"));
            assert_eq!(fs::read(&path).unwrap(), b"first");
            new(b"third").keep_replacing().unwrap();
            assert_eq!(fs::read(&path).unwrap(), b"third");
            assert_eq!(names(folder.path()), ["a.chock"]);
            fs::remove_file(&path).unwrap();
        }
    }
}
