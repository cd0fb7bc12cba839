//! The tokens on result slips, and the reports that phones file with them. Neither is a fact of
//! the tournament, so both stand outside history and undo.

use std::collections::{BTreeMap, HashMap};

use chrono::{DateTime, Utc};
use rusqlite::Connection;
use tournament::{MatchKey, MatchResult, Round, Tournament};

use crate::error::{Error, Fault};
use crate::history::timestamp;
use crate::rows::{REPORTS, SLIPS, each_row};
use crate::store::Store;
use crate::token;

/// Room for both teams to correct themselves, and few enough to show side by side.
const REPORTS_A_TOKEN: usize = 5;

/// A result that somebody at the table has sent in, waiting for the arbiter.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// Never given to another report in this file.
    pub id: u32,
    pub key: MatchKey,
    pub result: MatchResult,
    pub at: DateTime<Utc>,
}

/// The tokens that work, and the reports filed with them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Slips {
    tokens: HashMap<String, MatchKey>,
    reports: Vec<Report>,
}

impl Store {
    /// A token for each unfinished match of the round, made when it is first asked for. It works
    /// until its match is finished or paired anew.
    pub fn slip_tokens(&mut self, round: u32) -> Result<BTreeMap<MatchKey, String>, Error> {
        if !self.contents.slips.lacking(self.tournament(), round).is_empty() {
            self.write(|connection, contents| {
                for key in contents.slips.lacking(&contents.tournament, round) {
                    insert_token(connection, &token::random()?, key)?;
                }
                Ok((None, ()))
            })?;
        }
        let tokens = self.contents.slips.tokens.iter().filter(|(_, key)| key.round == round);
        Ok(tokens.map(|(token, key)| (*key, token.clone())).collect())
    }

    pub fn slips(&self) -> &Slips {
        &self.contents.slips
    }

    /// Keeps a report, unless the match has the same one already, and tells whether it was new.
    /// The caller has checked that the result is possible.
    pub fn file_report(&mut self, token: &str, result: &MatchResult) -> Result<bool, Error> {
        // A refusal or a repeat never takes the lock from the desk.
        if !self.contents.slips.is_news(token, result)? {
            return Ok(false);
        }
        self.write(|connection, contents| {
            let is_news = contents.slips.is_news(token, result)?;
            if is_news {
                insert_report(connection, None, token, Utc::now(), result)?;
            }
            Ok((None, is_news))
        })
    }

    /// The reports that wait, oldest first.
    pub fn reports(&self) -> &[Report] {
        &self.contents.slips.reports
    }

    /// Throws reports away. Their tokens go on working.
    pub fn dismiss_reports(&mut self, ids: &[u32]) -> Result<(), Error> {
        self.write(|connection, _| {
            for id in ids {
                connection.execute("DELETE FROM reports WHERE id = ?", [id])?;
            }
            Ok((None, ()))
        })
    }
}

impl Slips {
    /// The unfinished match that has this token.
    pub fn match_of(&self, token: &str) -> Option<MatchKey> {
        self.tokens.get(token).copied()
    }

    /// Oldest first.
    pub fn reports(&self) -> &[Report] {
        &self.reports
    }

    pub(crate) fn read(connection: &Connection) -> Result<Self, Fault> {
        let Self { mut tokens, mut reports } = Self::default();
        each_row(connection, SLIPS, |row| {
            let token = row.take()?;
            tokens.insert(
                token,
                MatchKey { round: row.take()?, white: row.take()?, black: row.take()? },
            );
            Some(())
        })?;
        each_row(connection, REPORTS, |row| {
            let (id, key, at) = (row.take()?, *tokens.get(row.text()?)?, row.take()?);
            reports.push(Report { id, key, at, result: row.json()? });
            Some(())
        })?;
        Ok(Self { tokens, reports })
    }

    /// Fills a new file's tables, so that printed slips work there too.
    pub(crate) fn write(&self, connection: &Connection) -> Result<(), Fault> {
        for (token, &key) in &self.tokens {
            insert_token(connection, token, key)?;
            for report in self.reports_on(key) {
                insert_report(connection, Some(report.id), token, report.at, &report.result)?;
            }
        }
        Ok(())
    }

    /// Deletes the tokens, and with them the reports, of matches that are finished or gone.
    pub(crate) fn drop_spent(
        &self,
        connection: &Connection,
        tournament: &Tournament,
    ) -> Result<(), Fault> {
        let mut open = BTreeMap::new();
        for (token, key) in &self.tokens {
            if !open
                .entry(key.round)
                .or_insert_with(|| unfinished(tournament, key.round))
                .contains(key)
            {
                connection.execute("DELETE FROM slips WHERE token = ?", [token])?;
            }
        }
        Ok(())
    }

    fn lacking(&self, tournament: &Tournament, round: u32) -> Vec<MatchKey> {
        let mut keys = unfinished(tournament, round);
        keys.retain(|key| !self.tokens.values().any(|other| other == key));
        keys
    }

    fn reports_on(&self, key: MatchKey) -> impl Iterator<Item = &Report> {
        self.reports.iter().filter(move |report| report.key == key)
    }

    /// Whether this would be a new report, or why it would be refused.
    pub fn is_news(&self, token: &str, result: &MatchResult) -> Result<bool, Error> {
        let key = self.match_of(token).ok_or(Error::UnknownToken)?;
        if self.reports_on(key).any(|report| report.result == *result) {
            Ok(false)
        } else if self.reports_on(key).count() < REPORTS_A_TOKEN {
            Ok(true)
        } else {
            Err(Error::TooManyReports { most: REPORTS_A_TOKEN })
        }
    }
}

fn unfinished(tournament: &Tournament, number: u32) -> Vec<MatchKey> {
    let open_in =
        |round: &Round| tournament.open_matches(round).map(|open| round.key(open)).collect();
    tournament.round(number).map(open_in).unwrap_or_default()
}

fn insert_token(connection: &Connection, token: &str, key: MatchKey) -> Result<(), Fault> {
    let insert = "INSERT INTO slips (token, round, white, black) VALUES (?, ?, ?, ?)";
    connection.execute(insert, (token, key.round, key.white.0, key.black.0))?;
    Ok(())
}

/// With no `id`, the report gets the next one.
fn insert_report(
    connection: &Connection,
    id: Option<u32>,
    token: &str,
    at: DateTime<Utc>,
    result: &MatchResult,
) -> Result<(), Fault> {
    let insert = "INSERT INTO reports (id, token, at, result) VALUES (?, ?, ?, ?)";
    connection.execute(insert, (id, token, timestamp(at), serde_json::to_string(result)?))?;
    Ok(())
}
