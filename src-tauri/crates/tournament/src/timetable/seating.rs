//! More matches than tables: who waits, and where they are sent.

use std::collections::BTreeSet;

use chrono::{DateTime, Utc};

use super::{MOMENT, is_recent};
use crate::{Caution, Match, MatchResult, Round, Seating, Status, Tournament};

impl Match {
    /// The table that the match is or was played at, if it has been given one.
    pub fn played_at(&self) -> Option<u32> {
        match self.seating {
            Seating::Own => Some(self.table),
            Seating::Waiting => None,
            Seating::Sent { table, .. } => Some(table),
        }
    }

    /// One that has a result, whole or in part, has found somewhere to play by itself.
    pub fn waits(&self) -> bool {
        self.seating == Seating::Waiting && self.result == MatchResult::NotStarted
    }

    /// Until when its teams are called to the table that they have just been sent to.
    pub fn called_until(&self, now: DateTime<Utc>) -> Option<DateTime<Utc>> {
        let Seating::Sent { at, .. } = self.seating else { return None };
        (self.result == MatchResult::NotStarted && is_recent(at, now)).then(|| at + MOMENT)
    }

    fn has_begun(&self) -> bool {
        !self.result.bouts().is_empty()
    }
}

impl Tournament {
    /// Brings the seating of `round`, the latest, up to date after a change to `before`.
    pub(super) fn seat(
        &self,
        round: &mut Round,
        before: &Self,
        now: DateTime<Utc>,
    ) -> Vec<Caution> {
        let [tables, had] = [self, before].map(|t| t.settings.tables.unwrap_or(u32::MAX));
        let (was, mut cautions) = (before.round(round.number).ok(), Vec::new());
        match was {
            Some(was) if tables >= had || round.matches.iter().any(Match::has_begun) => {
                for index in 0..round.matches.len() {
                    let old = was.matches.get(index).map(|old| (old, before.is_open(was, old)));
                    cautions.extend(self.reseat(round, index, old, now));
                }
            }
            _ => round.matches.iter_mut().for_each(|meeting| {
                meeting.seating =
                    if meeting.table <= tables { Seating::Own } else { Seating::Waiting }
            }),
        }
        let taken: BTreeSet<_> = self.open_matches(round).filter_map(Match::played_at).collect();
        let gone = taken.iter().copied().filter(|&table| tables < had && table > tables);
        let gone = Some(gone.collect::<Vec<_>>()).filter(|gone| !gone.is_empty());
        cautions.extend(gone.map(|tables| Caution::TablesStillInUse { tables }));

        let all = 1..=tables.min(round.matches.len() as u32);
        let mut free: BTreeSet<_> = all.filter(|table| !taken.contains(table)).collect();
        let next = round.matches.iter_mut().filter(|meeting| meeting.waits()).take(free.len());
        // A match that can have the table with its own number is spared having two.
        let (own, others): (Vec<_>, Vec<_>) = next.partition(|meeting| free.remove(&meeting.table));
        let own = own.into_iter().map(|meeting| (meeting.table, meeting));
        for (table, meeting) in own.chain(free.into_iter().zip(others)) {
            meeting.seating = Seating::Sent { table, at: now };
        }
        cautions
    }

    fn is_open(&self, round: &Round, meeting: &Match) -> bool {
        self.verdict(round, meeting).status != Status::Finished
    }

    /// Deals with a match that is new, or was finished and has been changed, since its table may
    /// have gone to another. `old` is the match as it was, and whether it was open.
    fn reseat(
        &self,
        round: &mut Round,
        index: usize,
        old: Option<(&Match, bool)>,
        now: DateTime<Utc>,
    ) -> Option<Caution> {
        let meeting = &round.matches[index];
        if old.is_some_and(|(old, was_open)| was_open || old.result == meeting.result) {
            return None;
        }
        let (table, corrected) = (meeting.played_at()?, meeting.table);
        let rival = self
            .open_matches(round)
            .find(|other| other.table != corrected && other.played_at() == Some(table))
            .map(|other| (other.table, other.called_until(now).is_some()));
        if !self.is_open(round, meeting) {
            return rival.map(|(number, _)| Caution::OtherMatchAtTable {
                corrected,
                table,
                number,
            });
        }
        if !old.is_some_and(|(old, _)| old.has_begun()) {
            // Nobody has sat down yet.
            if rival.is_some() || self.settings.tables.is_some_and(|tables| table > tables) {
                round.matches[index].seating = Seating::Waiting;
            }
            return None;
        }
        let (number, just_sent) = rival?;
        if !just_sent {
            return Some(Caution::OtherMatchAtTable { corrected, table, number });
        }
        round.matches[number as usize - 1].seating = Seating::Waiting;
        Some(Caution::CalledBack { table, number })
    }
}
