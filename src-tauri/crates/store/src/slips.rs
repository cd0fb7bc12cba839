//! The tokens on result slips, and the reports that phones file with them.
//!
//! Neither is a fact of the tournament, so neither is in a patch. When a change finishes or
//! removes their match, their rows are marked with that change's line of history, and taking the
//! change back clears the mark.

use std::collections::{BTreeMap, BTreeSet};

use chrono::{DateTime, Utc};
use rusqlite::{Connection, Row};
use serde_json::Value;
use tournament::{Coded, Colour, EntrantId, MatchKey, MatchResult, Round, Tournament};

use crate::error::{Error, Fault};
use crate::history::timestamp;
use crate::rows::OPENING_HALF;

/// Room for both teams to correct themselves, and few enough to show side by side.
const DIFFERENT_REPORTS: usize = 5;
/// How many phones are remembered as having sent the same report: everybody at the table.
const SENDERS_A_REPORT: usize = 4;

/// A result that somebody at the table has sent in, waiting for the arbiter.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    /// Never given to another report in this file.
    pub id: u32,
    pub key: MatchKey,
    pub result: MatchResult,
    pub at: DateTime<Utc>,
    /// For each phone that has sent it: the [side](Via::side) that it spoke for.
    pub sides: Vec<Option<Colour>>,
}

/// The way that a report comes in.
#[derive(Clone, Debug)]
pub enum Via {
    /// With the token of a result slip.
    Slip(String),
    /// From the page of the team with this colour, which anybody in the room can open.
    TeamPage(MatchKey, Colour),
}

impl Via {
    /// `None` for a slip, which speaks for the whole table.
    pub fn side(&self) -> Option<Colour> {
        if let Self::TeamPage(_, colour) = *self { Some(colour) } else { None }
    }
}

/// A row of `reports`: what one phone has sent.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Sent {
    pub(crate) report: Report,
    token: String,
    pub(crate) phone: Option<String>,
    pub(crate) dismissed: bool,
}

/// The tokens that work, and the reports filed with them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Slips {
    pub(crate) tokens: BTreeMap<String, MatchKey>,
    pub(crate) sent: Vec<Sent>,
    waiting: Vec<Report>,
    dismissed: Vec<Report>,
}

impl Slips {
    /// The match that is meant. A slip's token holds only while its match is unfinished.
    pub fn match_of(&self, via: &Via) -> Option<MatchKey> {
        match via {
            Via::Slip(token) => self.tokens.get(token).copied(),
            Via::TeamPage(key, _) => Some(*key),
        }
    }

    /// Those that wait, oldest first. One that several phones have sent is listed once.
    pub fn reports(&self) -> &[Report] {
        &self.waiting
    }

    /// What the arbiter has turned down in matches that are still unfinished, oldest first.
    pub fn dismissed(&self) -> &[Report] {
        &self.dismissed
    }

    /// Whether this would be a new report, or why it would be refused. It is news that a second
    /// phone says the same, since the first may yet change its mind.
    pub fn is_news(
        &self,
        phone: Option<&str>,
        via: &Via,
        result: &MatchResult,
    ) -> Result<bool, Error> {
        let (key, side) = (self.match_of(via).ok_or(Error::UnknownToken)?, via.side());
        // What has come from the teams' pages never keeps a slip's report out.
        let (own, others): (Vec<_>, Vec<_>) = (self.sent.iter())
            .filter(|sent| sent.report.key == key && !sent.dismissed)
            .filter(|sent| side.is_some() || sent.report.sides == [None])
            .partition(|sent| phone.is_some() && sent.phone.as_deref() == phone);
        let same = others.iter().filter(|sent| sent.report.result == *result);
        let senders = same.clone().filter(|sent| sent.report.sides == [side]).count();
        if own.iter().any(|sent| sent.report.result == *result) {
            Ok(false)
        } else if same.count() > 0 {
            Ok(!own.is_empty() || (phone.is_some() && senders < SENDERS_A_REPORT))
        } else if distinct(others).len() < DIFFERENT_REPORTS {
            Ok(true)
        } else {
            Err(Error::TooManyReports { most: DIFFERENT_REPORTS })
        }
    }

    pub(crate) fn read(connection: &Connection) -> Result<Self, Fault> {
        let tokens = open_tokens(connection)?;
        let mut query = connection.prepare(
            "SELECT id, token, at, result, phone, dismissed, side FROM reports
             WHERE closed_by IS NULL ORDER BY id",
        )?;
        let sent = |row: &Row| {
            let (id, token, at, result, phone, dismissed, side): (
                _,
                String,
                String,
                String,
                _,
                _,
                _,
            ) = row.try_into().ok()?;
            let sides = vec![Option::<String>::as_deref(&side).and_then(Colour::from_code)];
            let (key, result) = (*tokens.get(&token)?, stored_result(&result)?);
            let report = Report { id, key, result, at: at.parse().ok()?, sides };
            Some(Sent { report, token, phone, dismissed })
        };
        let sent: Vec<_> = query
            .query_and_then([], |row| sent(row).ok_or(Fault::Row("reports")))?
            .collect::<Result<_, _>>()?;
        let [waiting, dismissed] = [false, true]
            .map(|dismissed| distinct(sent.iter().filter(|sent| sent.dismissed == dismissed)));
        Ok(Self { tokens, sent, waiting, dismissed })
    }

    /// Fills a new file's tables, so that printed slips work there too.
    pub(crate) fn write(&self, connection: &Connection) -> Result<(), Fault> {
        for (token, &key) in &self.tokens {
            insert_token(connection, token, key)?;
        }
        let insert = "INSERT INTO reports (id, token, at, result, phone, dismissed, side)
            VALUES (?, ?, ?, ?, ?, ?, ?)";
        for Sent { report, token, phone, dismissed } in &self.sent {
            let (at, result) = (timestamp(report.at), serde_json::to_string(&report.result)?);
            let side = report.sides[0].map(Colour::code);
            connection.execute(insert, (report.id, token, at, result, phone, dismissed, side))?;
        }
        Ok(())
    }

    /// The unfinished matches of the round that have no token.
    pub(crate) fn lacking(&self, tournament: &Tournament, round: u32) -> BTreeSet<MatchKey> {
        &unfinished(tournament, round) - &self.tokens.values().copied().collect()
    }
}

impl Report {
    pub(crate) fn says_the_same_as(&self, other: &Self) -> bool {
        (self.key, &self.result) == (other.key, &other.result)
    }
}

/// Format 2 has the halves of an opening score as a first game, as the [rows](OPENING_HALF) do.
fn stored_result(json: &str) -> Option<MatchResult> {
    let mut result: Value = serde_json::from_str(json).ok()?;
    for bout in result.get_mut("bouts").and_then(Value::as_array_mut).into_iter().flatten() {
        if bout.pointer("/games/0/points/0/ending").is_some_and(|ending| ending == OPENING_HALF) {
            bout["games"].as_array_mut()?.remove(0);
            for points in bout["opening"].as_array_mut()? {
                *points = (points.as_f64()? + 0.5).into();
            }
        }
    }
    serde_json::from_value(result).ok()
}

fn distinct<'a>(sent: impl IntoIterator<Item = &'a Sent>) -> Vec<Report> {
    let mut reports = Vec::<Report>::new();
    for Sent { report, .. } in sent {
        match reports.iter_mut().find(|earlier| earlier.says_the_same_as(report)) {
            Some(earlier) => earlier.sides.extend(&report.sides),
            None => reports.push(report.clone()),
        }
    }
    reports
}

/// Opens and closes slips and reports after the change at `line` was made, undone or redone.
pub(crate) fn follow(
    connection: &Connection,
    old: &Tournament,
    new: &Tournament,
    line: i64,
) -> Result<(), Fault> {
    connection.execute("UPDATE slips SET closed_by = NULL WHERE closed_by = ?", [line])?;
    connection.execute("UPDATE reports SET closed_by = NULL WHERE closed_by = ?", [line])?;

    // A result that is cleared or cut short gives the slip back, but not the reports behind it.
    let reopen = "UPDATE slips SET closed_by = NULL WHERE (round, white, black) = (?, ?, ?)";
    for (was, _) in old.rounds.iter().zip(&new.rounds).filter(|(was, is)| was != is) {
        let opened = &unfinished(new, was.number) - &unfinished(old, was.number);
        for key in opened.into_iter().filter(|&key| old.find_match(key).is_ok()) {
            connection.execute(reopen, (key.round, key.white.0, key.black.0))?;
        }
    }

    let mut open = BTreeMap::new();
    for (token, key) in open_tokens(connection)? {
        if !open.entry(key.round).or_insert_with(|| unfinished(new, key.round)).contains(&key) {
            connection.execute("UPDATE slips SET closed_by = ? WHERE token = ?", (line, token))?;
        }
    }
    let close_reports = "UPDATE reports SET closed_by = ? WHERE closed_by IS NULL
        AND (SELECT closed_by FROM slips WHERE token = reports.token) IS NOT NULL";
    connection.execute(close_reports, [line])?;
    Ok(())
}

fn open_tokens(connection: &Connection) -> Result<BTreeMap<String, MatchKey>, Fault> {
    let mut query = connection
        .prepare("SELECT token, round, white, black FROM slips WHERE closed_by IS NULL")?;
    let token = |row: &Row| {
        let (token, round, white, black) = row.try_into().map_err(|_| Fault::Row("slips"))?;
        Ok((token, MatchKey { round, white: EntrantId(white), black: EntrantId(black) }))
    };
    query.query_and_then([], token)?.collect()
}

fn unfinished(tournament: &Tournament, number: u32) -> BTreeSet<MatchKey> {
    let open_in =
        |round: &Round| tournament.open_matches(round).map(|open| round.key(open)).collect();
    tournament.round(number).map(open_in).unwrap_or_default()
}

pub(crate) fn insert_token(
    connection: &Connection,
    token: &str,
    key: MatchKey,
) -> Result<(), Fault> {
    let insert = "INSERT INTO slips (token, round, white, black) VALUES (?, ?, ?, ?)";
    connection.execute(insert, (token, key.round, key.white.0, key.black.0))?;
    Ok(())
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_report_of_format_2_keeps_its_halves() {
        let json = r#"{"kind":"played","bouts":[{"opening":[1,0],"games":[
            {"points":[{"winner":"white","board":null,"ending":"opening-half"},
                {"winner":"black","board":null,"ending":"opening-half"}],"flags":[]},
            {"points":[{"winner":"black","board":"2","ending":null}],"flags":[]}]}]}"#;
        assert_eq!(super::stored_result(json).unwrap().to_string(), "1.5-0.5 b2");
    }
}
