//! Results, typed at the desk or accepted from phones.

use serde::Deserialize;
use store::Report;
use tournament::{Game, MatchKey, MatchResult, Refusal, Tournament};
use views::words;

use crate::Error;
use crate::differences::Difference;
use crate::history_entry::{At, HistoryEntry};

/// A result as typed, or as built board by board.
#[derive(Clone, Debug, Deserialize, ts_rs::TS)]
#[serde(untagged)]
pub enum Given {
    Notation(String),
    Games(MatchResult),
    /// The result so far, and one more game.
    Next {
        game: Game,
    },
}

impl Given {
    /// The whole result that this entry gives the match.
    pub(crate) fn read(
        self,
        tournament: &Tournament,
        key: MatchKey,
    ) -> Result<MatchResult, Refusal> {
        let (round, meeting) = tournament.find_match(key)?;
        let result = match self {
            Self::Notation(text) => text.parse(),
            Self::Games(result) => Ok(result),
            Self::Next { game } => {
                meeting.result.followed_by(game, tournament.match_rules(round, meeting))
            }
        };
        result.map_err(|problem| Refusal::BadResult { table: meeting.number, problem })
    }
}

#[derive(Clone, Debug, Deserialize, ts_rs::TS)]
pub struct ResultEntry {
    pub key: MatchKey,
    pub result: Given,
}

pub(crate) fn accept(
    tournament: &mut Tournament,
    waiting: &[Report],
    ids: &[u32],
) -> Result<HistoryEntry, Error> {
    let entry = |id: &u32| {
        let report = waiting.iter().find(|report| report.id == *id)?;
        Some(ResultEntry { key: report.key, result: Given::Games(report.result.clone()) })
    };
    enter(tournament, ids.iter().map(entry).collect::<Option<_>>().ok_or(Error::ReportGone)?, true)
}

pub(crate) fn enter(
    tournament: &mut Tournament,
    entries: Vec<ResultEntry>,
    by_phone: bool,
) -> Result<HistoryEntry, Error> {
    let (mut results, mut tables, mut was) = (Vec::new(), Vec::new(), None);
    for ResultEntry { key, result } in entries {
        let (round, meeting) = tournament.find_match(key)?;
        let table = meeting.number;
        let before = tournament.verdict(round, meeting);
        was = before.winner.map(|_| words::score(&before));
        if by_phone && was.is_some() {
            return Err(Refusal::ResultChanged { table }.into());
        }
        let result = result.read(tournament, key)?;
        was = was.filter(|_| result != meeting.result);
        results.push((key, result));
        tables.push((table, key, before));
    }
    tournament.set_results(results)?;
    let [(_, key, _)] = tables[..] else {
        let changes = tables.iter().map(|(table, key, before)| {
            let (round, meeting) = tournament.find_match(*key)?;
            Ok(Difference::of_table(*table, [before, &tournament.verdict(round, meeting)]))
        });
        let changes = changes.collect::<Result<_, Refusal>>()?;
        let round = tables.first().map_or(0, |(_, key, _)| key.round);
        let tables = tables.iter().map(|(table, ..)| *table).collect();
        return Ok(HistoryEntry::Results { round, tables, by_phone, changes });
    };
    let (at, (round, meeting)) = (At::of(tournament, key)?, tournament.find_match(key)?);
    if meeting.result == MatchResult::NotStarted {
        return Ok(HistoryEntry::ResultCleared { at });
    }
    let (verdict, notation) = (tournament.verdict(round, meeting), meeting.result.to_string());
    let (score, finish) = (words::score(&verdict), verdict.finish);
    Ok(HistoryEntry::Result { at, score, notation, finish, was, by_phone })
}
