//! Giving out tokens, and filing and dismissing reports, in an open file.

use std::collections::BTreeMap;

use chrono::Utc;
use tournament::{Coded, Colour, MatchKey, MatchResult};

use crate::error::Error;
use crate::history::timestamp;
use crate::slips::{Report, Sent, Slips, Via, insert_token};
use crate::store::Store;
use crate::token;

impl Store {
    /// A token for each unfinished match of the round, made when it is first asked for. It works
    /// while its match is unfinished, unless the match has been paired anew.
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

    /// Keeps a report in place of what the same phone has sent before, and tells whether it was
    /// new. The caller has checked that the match is unfinished, and the result possible.
    pub fn file_report(
        &mut self,
        phone: Option<&str>,
        via: &Via,
        result: &MatchResult,
    ) -> Result<bool, Error> {
        // A refusal or a repeat never takes the lock from the desk.
        if !self.contents.slips.is_news(phone, via, result)? {
            return Ok(false);
        }
        self.write(|connection, contents| {
            let slips = &contents.slips;
            if !slips.is_news(phone, via, result)? {
                return Ok((None, false));
            }
            let key = slips.match_of(via).ok_or(Error::UnknownToken)?;
            let token = match slips.tokens.iter().find(|(_, own)| **own == key) {
                Some((token, _)) => token.clone(),
                None => {
                    let token = token::random()?;
                    insert_token(connection, &token, key).map(|()| token)?
                }
            };
            let is_replaced = |sent: &&Sent| {
                let same_phone = sent.phone.as_deref() == phone;
                let answered = sent.dismissed && (same_phone || sent.report.result == *result);
                sent.report.key == key && (answered || (same_phone && phone.is_some()))
            };
            for sent in slips.sent.iter().filter(is_replaced) {
                connection.execute("DELETE FROM reports WHERE id = ?", [sent.report.id])?;
            }
            let insert =
                "INSERT INTO reports (token, at, result, phone, side) VALUES (?, ?, ?, ?, ?)";
            let (at, result) = (timestamp(Utc::now()), serde_json::to_string(result)?);
            connection.execute(insert, (token, at, result, phone, via.side().map(Colour::code)))?;
            Ok((None, true))
        })
    }

    /// The reports that wait, oldest first.
    pub fn reports(&self) -> &[Report] {
        self.contents.slips.reports()
    }

    /// Turns reports down, from however many phones they came. Their tokens go on working.
    pub fn dismiss_reports(&mut self, ids: &[u32]) -> Result<(), Error> {
        self.write(|connection, contents| {
            let reports = || contents.slips.sent.iter().map(|sent| &sent.report);
            for named in reports().filter(|report| ids.contains(&report.id)) {
                for same in reports().filter(|report| report.says_the_same_as(named)) {
                    connection
                        .execute("UPDATE reports SET dismissed = 1 WHERE id = ?", [same.id])?;
                }
            }
            Ok((None, ()))
        })
    }
}
