//! Results, typed at the desk or accepted from phones.

use language::Language;
use sheets::words;
use tournament::{MatchResult, Refusal, Tournament};

use crate::deed::{At, Deed};
use crate::{Error, Given, Outcome, ResultEntry, Session};

impl Session {
    pub(crate) fn accept_reports(
        &mut self,
        ids: &[u32],
        language: Language,
    ) -> Result<Outcome, Error> {
        let entry = |id: &u32| {
            let report = self.store.reports().iter().find(|report| report.id == *id)?;
            Some(ResultEntry::new(report.key, Given::Games(report.result.clone())))
        };
        let entries = ids.iter().map(entry).collect::<Option<_>>().ok_or(Error::ReportGone)?;
        self.set_results(entries, true, language)
    }

    pub(crate) fn set_results(
        &mut self,
        entries: Vec<ResultEntry>,
        by_phone: bool,
        language: Language,
    ) -> Result<Outcome, Error> {
        let mut before = None;
        let mut outcome = self.commit(language, |tournament| {
            let complete = tournament.complete_rounds();
            before =
                entries.iter().any(|entry| entry.key.round <= complete).then(|| tournament.clone());
            Ok(enter_results(tournament, entries, by_phone)?)
        })?;
        if let Some(before) = before {
            outcome.compare(&before, self.tournament(), language);
        }
        Ok(outcome)
    }
}

fn enter_results(
    tournament: &mut Tournament,
    entries: Vec<ResultEntry>,
    by_phone: bool,
) -> Result<Deed, Refusal> {
    let (mut results, mut tables, mut was) = (Vec::new(), Vec::new(), None);
    for ResultEntry { key, result, replaces } in entries {
        let (round, game) = tournament.find_match(key)?;
        let table = game.table;
        let before = tournament.verdict(round, game);
        was = before.winner.map(|_| words::score(&before));
        let overtaken = by_phone && was.is_some();
        if overtaken || replaces.is_some_and(|seen| seen != game.result.to_string()) {
            return Err(Refusal::ResultChanged { table });
        }
        results.push((
            key,
            result
                .read(game, tournament.match_rules(round))
                .map_err(|problem| Refusal::BadResult { table, problem })?,
        ));
        tables.push(table);
    }
    let keys: Vec<_> = results.iter().map(|(key, _)| *key).collect();
    tournament.set_results(results)?;
    let [key] = keys[..] else {
        return Ok(Deed::Results {
            round: keys.first().map_or(0, |key| key.round),
            tables,
            by_phone,
        });
    };
    let (at, (round, game)) = (At::of(tournament, key)?, tournament.find_match(key)?);
    if game.result == MatchResult::NotStarted {
        return Ok(Deed::ResultCleared { at });
    }
    let (verdict, notation) = (tournament.verdict(round, game), game.result.to_string());
    let (score, finish) = (words::score(&verdict), verdict.finish);
    Ok(Deed::Result { at, score, notation, finish, was, by_phone })
}
