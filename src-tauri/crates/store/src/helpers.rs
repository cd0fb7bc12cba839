//! Who may work a tournament from a phone.
//!
//! This is kept in the user's data folder, so that it survives a restart and is in no copy of the
//! tournament. Each helper is a file that is named after the key which their phone shows.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};

use crate::error::{Error, Fault};
use crate::new_file::NewFile;
use crate::token;

/// The file that holds the invitation's token.
const INVITATION: &str = "invitation";
const MOST: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Helper {
    /// Tells the helper from a namesake, in the history too. It gives no access.
    pub id: String,
    pub name: String,
    pub joined: DateTime<Utc>,
}

/// The helpers of one tournament at one path. Each call reads the disk, so programs agree.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Helpers {
    pub(crate) folder: PathBuf,
}

impl Helpers {
    /// A key for a phone that is about to [join](Self::join).
    pub fn new_key(&self) -> Result<String, Error> {
        self.on_disk(token::random)
    }

    /// The token with which phones join. It is the same until somebody's access is ended.
    pub fn invitation(&self) -> Result<String, Error> {
        self.stored_invitation().map(Ok).unwrap_or_else(|| {
            let token = self.new_key()?;
            self.write(INVITATION, token.as_bytes()).map(|()| token)
        })
    }

    pub fn is_invitation(&self, token: &str) -> bool {
        self.stored_invitation().is_some_and(|own| own == token)
    }

    fn stored_invitation(&self) -> Option<String> {
        fs::read_to_string(self.folder.join(INVITATION)).ok().filter(|own| token::is_token(own))
    }

    /// Gives the key access. To join again with the same key changes nothing.
    pub fn join(&self, key: &str, name: &str) -> Result<(), Error> {
        if !token::is_token(key) {
            return Err(Error::UnknownToken);
        } else if self.with_key(key).is_some() {
            return Ok(());
        } else if self.keyed().count() >= MOST {
            return Err(Error::TooManyHelpers { most: MOST });
        }
        let helper = Helper { id: self.new_key()?, name: name.to_owned(), joined: Utc::now() };
        self.write(key, &self.on_disk(|| Ok(serde_json::to_vec(&helper)?))?)
    }

    pub fn with_key(&self, key: &str) -> Option<Helper> {
        let file = token::is_token(key).then(|| self.folder.join(key))?;
        serde_json::from_slice(&fs::read(file).ok()?).ok()
    }

    /// In the order that they joined.
    pub fn all(&self) -> Vec<Helper> {
        let mut all: Vec<_> = self.keyed().map(|(_, helper)| helper).collect();
        all.sort_by_key(|helper| helper.joined);
        all
    }

    /// Ends a helper's access, and the invitation with which they could join again.
    pub fn end(&self, id: &str) -> Result<(), Error> {
        let remove = |name: &str| match fs::remove_file(self.folder.join(name)) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
            removed => removed,
        };
        let mut own = self.keyed().filter(|(_, helper)| helper.id == id);
        self.on_disk(|| own.try_for_each(|(key, _)| remove(INVITATION).and(remove(&key))))
    }

    /// Takes over the helpers of a file that this one goes on from. If that fails they join again.
    pub fn take_over(&self, earlier: &Self) {
        let _ = fs::rename(&earlier.folder, &self.folder);
    }

    fn keyed(&self) -> impl Iterator<Item = (String, Helper)> {
        let files = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let keys = files.filter_map(|file| file.file_name().into_string().ok());
        keys.filter_map(|key| self.with_key(&key).map(|helper| (key, helper)))
    }

    fn write(&self, name: &str, contents: &[u8]) -> Result<(), Error> {
        self.on_disk(|| {
            make_private_folder(&self.folder)?;
            NewFile::write(&self.folder.join(name), contents)?.keep_replacing()
        })
    }

    fn on_disk<T>(&self, work: impl FnOnce() -> io::Result<T>) -> Result<T, Error> {
        work().map_err(|error| Fault::Io(error).at(&self.folder))
    }
}

/// On Windows the data folder is the user's alone already.
fn make_private_folder(folder: &Path) -> io::Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}
