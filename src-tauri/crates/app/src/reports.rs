//! Results reported from the table by phone, and the copy of the tournament that phones read.

use std::collections::BTreeMap;

use language::Language;
use store::Slips;
use tournament::{MatchKey, MatchResult, PublicTournament, Refusal, Status, Tournament};
use views::{Context, Reading, RoundView};

use crate::paper::{Document, SheetRequest};
use crate::views::round;
use crate::{Error, Session, Shared};

/// The room's copy of the tournament, and its waiting reports, at one moment.
/// It is read without the session's lock.
#[derive(PartialEq)]
pub struct Snapshot {
    id: String,
    tournament: PublicTournament,
    slips: Slips,
}

impl Snapshot {
    pub fn tournament(&self) -> &Tournament {
        self.tournament.shown()
    }

    pub fn context(&self, language: Language) -> Context<'_> {
        Context::public(language, &self.tournament)
    }

    /// A random name that the tournament keeps in every copy.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// The reports of the match that the arbiter has turned down, oldest first.
    pub fn dismissed_reports(&self, key: MatchKey, language: Language) -> Vec<Reading> {
        let reports = self.slips.dismissed().iter().filter(|report| report.key == key);
        let cx = self.context(language);
        reports.flat_map(|report| Reading::of(cx, key, report.result.clone())).collect()
    }

    /// As [`Session::round`].
    pub fn round(&self, number: Option<u32>, language: Language) -> Result<RoundView, Error> {
        round(self.context(language), self.slips.reports(), number)
    }

    /// The unfinished match whose slip has this token.
    pub fn match_of_token(&self, token: &str) -> Option<MatchKey> {
        self.slips.match_of(token)
    }

    /// Whether [`Shared::file_report`] would keep this as a new report, or why it would refuse.
    pub fn check_report(
        &self,
        phone: Option<&str>,
        token: &str,
        result: &MatchResult,
    ) -> Result<bool, Error> {
        check(self.tournament(), &self.slips, token, result)?;
        Ok(self.slips.is_news(phone, token, result)?)
    }
}

/// Only a whole match that was played is reported, so accepting a report always finishes its table.
fn check(
    tournament: &Tournament,
    slips: &Slips,
    token: &str,
    result: &MatchResult,
) -> Result<(), Error> {
    let key = slips.match_of(token).ok_or(store::Error::UnknownToken)?;
    let (round, pairing) = tournament.find_match(key)?;
    let verdict = (result.score(tournament.match_rules(round, pairing)))
        .map_err(|problem| Refusal::BadResult { table: pairing.number, problem })?;
    match result {
        MatchResult::Walkover { .. } => Err(Error::ReportWalkover),
        _ if verdict.status != Status::Finished => Err(Error::ReportUnfinished),
        MatchResult::NotStarted | MatchResult::Played { .. } => Ok(()),
    }
}

impl Session {
    /// `prefix` and a token, for each unfinished match of the round, or of the latest.
    pub fn slip_links(
        &mut self,
        round: Option<u32>,
        prefix: &str,
    ) -> Result<BTreeMap<MatchKey, String>, Error> {
        let round = self.tournament().round_or_latest(round)?.number;
        let tokens = self.store.slip_tokens(round)?.into_iter();
        Ok(tokens.map(|(key, token)| (key, format!("{prefix}{token}"))).collect())
    }
}

impl Shared {
    /// `None` unless the open tournament has this room code.
    pub fn snapshot(&self, room_code: &str) -> Option<Snapshot> {
        let parts = |Session { store, .. }: &mut Session| {
            let copy =
                || (store.id().to_owned(), store.tournament().clone(), store.slips().clone());
            Ok((store.room_code() == room_code).then(copy))
        };
        // The names are shortened after the lock is given back, so that the desk does not wait.
        let (id, whole, slips) = self.with(parts).ok()??;
        Some(Snapshot { id, tournament: PublicTournament::for_the_room(&whole), slips })
    }

    /// Keeps a report for the arbiter to accept, in place of any that waits from the same phone.
    /// A repeat of one that waits changes nothing.
    pub fn file_report(
        &self,
        phone: Option<&str>,
        token: &str,
        result: &MatchResult,
    ) -> Result<(), Error> {
        self.with_slips(|session| {
            check(session.tournament(), session.store.slips(), token, result)?;
            Ok(session.store.file_report(phone, token, result).map(drop)?)
        })
    }

    /// As [`Session::lay_out`], and the hall learns of any new tokens.
    pub fn lay_out(&self, request: &SheetRequest, language: Language) -> Result<Document, Error> {
        self.with_slips(|session| session.lay_out(request, language))
    }

    /// Tells the listeners only if the work has added a token or a report.
    fn with_slips<T>(
        &self,
        work: impl FnOnce(&mut Session) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let (done, changed) = self.with(|session| {
            let before = session.store.slips().clone();
            Ok((work(session), before != *session.store.slips()))
        })?;
        if changed {
            self.announce();
        }
        done
    }
}
