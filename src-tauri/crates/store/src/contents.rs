//! What is kept in memory of an open file.

use std::path::Path;

use rusqlite::Connection;
use tournament::Tournament;

use crate::error::{Error, Fault, shown};
use crate::history::Steps;
use crate::rows::{IDENTITY, Reader, digest, read_tournament};
use crate::slips::Slips;
use crate::token;

/// The contents hold all that views need, so that those work whatever happens to the file.
#[derive(Debug, PartialEq)]
pub(crate) struct Contents {
    pub(crate) id: String,
    pub(crate) tournament: Tournament,
    /// See [`Reader::has_older_rows`].
    pub(crate) has_older_rows: bool,
    pub(crate) steps: Steps,
    pub(crate) slips: Slips,
}

impl Contents {
    /// The caller holds a transaction, so that all tables are of one moment.
    pub(crate) fn read(connection: &Connection) -> Result<Self, Fault> {
        Self::with(Covered::checked(connection)?, connection)
    }

    /// Takes the rows to be right as they are, and stores their digest.
    pub(crate) fn seal(connection: &Connection) -> Result<Self, Fault> {
        Self::with(Covered::sealed(connection)?, connection)
    }

    /// Reads what the digest does not cover.
    pub(crate) fn with(covered: Covered, connection: &Connection) -> Result<Self, Fault> {
        let Covered { id, tournament, has_older_rows, .. } = covered;
        Ok(Self {
            id,
            tournament,
            has_older_rows,
            steps: Steps::read(connection)?,
            slips: Slips::read(connection)?,
        })
    }

    /// Takes a later reading of the file, and tells whether it differs. Another tournament is
    /// refused: entries meant for this one must not land there.
    pub(crate) fn update(&mut self, later: Self, path: &Path) -> Result<bool, Error> {
        if later.id != self.id {
            return Err(Error::Replaced { path: shown(path) });
        }
        let differs = later != *self;
        *self = later;
        Ok(differs)
    }
}

/// The part of a file that its digest covers: the id and the tournament.
pub(crate) struct Covered {
    pub(crate) id: String,
    pub(crate) tournament: Tournament,
    pub(crate) has_older_rows: bool,
    digest: i64,
}

impl Covered {
    pub(crate) fn checked(connection: &Connection) -> Result<Self, Fault> {
        let read = Self::unchecked(connection)?;
        if digest::stored(connection)? == Some(read.digest) {
            Ok(read)
        } else {
            Err(Fault::Altered)
        }
    }

    pub(crate) fn sealed(connection: &Connection) -> Result<Self, Fault> {
        let read = Self::unchecked(connection)?;
        digest::store(connection, read.digest)?;
        Ok(read)
    }

    pub(crate) fn unchecked(connection: &Connection) -> Result<Self, Fault> {
        let mut file = Reader::of(connection);
        // Backups put the id in a folder's name, so it must be a token.
        let id =
            file.only_row(IDENTITY, |row| row.take().filter(|id: &String| token::is_token(id)))?;
        let (id, tournament) = (id.ok_or(Fault::Row(IDENTITY.name))?, read_tournament(&mut file)?);
        Ok(Self { id, tournament, has_older_rows: file.has_older_rows, digest: file.digest })
    }
}
