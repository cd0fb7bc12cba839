//! A result in words: one that is stored, typed or reported.

use language::{Language, say};
use serde::Serialize;
use sheets::words;
use tournament::{
    Board, Bout, Coded, Colour, Ending, Finish, Game, Match, MatchKey, MatchResult, Refusal,
    ResultError, Round, Score, Verdict,
};

use crate::wording::Words;
use crate::{Error, Given, Session};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
#[non_exhaustive]
pub struct Reading {
    pub result: MatchResult,
    pub notation: String,
    pub verdict: Verdict,
    pub score: String,
    /// Who has won, or what happens next.
    pub sentence: String,
    pub bouts: Vec<BoutView>,
}

/// The match proper, or a decider.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
#[non_exhaustive]
pub struct BoutView {
    /// Games known only by their score.
    pub opening: Option<GameView>,
    pub games: Vec<GameView>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
#[non_exhaustive]
pub struct GameView {
    /// A line for each point and flag.
    pub events: Vec<String>,
    /// The score after it: as played, or as a flag has made it.
    pub score: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
#[non_exhaustive]
pub struct MatchDetail {
    pub key: MatchKey,
    pub reading: Reading,
    /// The answer to "Why this pairing?".
    pub reasons: Vec<String>,
    pub rulings: Vec<String>,
}

impl Session {
    pub fn match_detail(&self, key: MatchKey, language: Language) -> Result<MatchDetail, Error> {
        let (_, game) = self.tournament().find_match(key)?;
        let said = Words::new(language, self.tournament());
        Ok(MatchDetail {
            key,
            reading: self.reading(key, Given::Games(game.result.clone()), language)?,
            reasons: said.all("reason", &game.reasons),
            rulings: game
                .rulings
                .iter()
                .map(|ruling| super::rulings::describe(said, game, ruling))
                .collect(),
        })
    }

    /// What this result would mean for the match, or why it cannot be. Nothing is saved.
    pub fn reading(
        &self,
        key: MatchKey,
        result: Given,
        language: Language,
    ) -> Result<Reading, Error> {
        Reading::of(Words::new(language, self.tournament()), key, result)
    }
}

impl Reading {
    pub(crate) fn of(said: Words, key: MatchKey, result: Given) -> Result<Self, Error> {
        let (round, game) = said.tournament.find_match(key)?;
        let reading = result
            .read(game, said.tournament.match_rules(round))
            .and_then(|result| read(said, round, game, result));
        Ok(reading.map_err(|problem| Refusal::BadResult { table: game.table, problem })?)
    }
}

pub(super) fn read(
    said: Words,
    round: &Round,
    game: &Match,
    result: MatchResult,
) -> Result<Reading, ResultError> {
    let Words { language, tournament } = said;
    let verdict = result.score(tournament.match_rules(round))?;
    let names = game.teams().map(|team| tournament.name_of(team));
    let names = [names[0].as_str(), names[1].as_str()];
    let last = result.bouts().last().and_then(|bout| bout.games.last());
    let mut losers: Vec<_> =
        last.iter().flat_map(|game| &game.points).map(|point| !point.winner).collect();
    losers.dedup();
    let bouts = result.bouts().iter().zip(std::iter::once(&verdict).chain(&verdict.deciders));
    Ok(Reading {
        notation: result.to_string(),
        score: words::score(&verdict),
        sentence: words::sentence(language, &verdict, names, &losers),
        bouts: bouts.map(|(bout, verdict)| bout_view(language, bout, verdict, names)).collect(),
        verdict,
        result,
    })
}

fn bout_view(language: Language, bout: &Bout, verdict: &Verdict, names: [&str; 2]) -> BoutView {
    let view = |events, score: Score| GameView { events, score: score.to_string() };
    let on_time = matches!(verdict.finish, Some(Finish::Flag | Finish::TwoFlags));
    let games = bout.games.iter().zip(bout.running_scores()).map(|(game, played)| {
        (game, if on_time && !game.flags.is_empty() { verdict.counted } else { played })
    });
    BoutView {
        opening: bout.opening.map(|score| view(vec![say!(language, "event-score-only")], score)),
        games: games.map(|(game, score)| view(events(language, game, names), score)).collect(),
    }
}

fn events(language: Language, game: &Game, names: [&str; 2]) -> Vec<String> {
    let line = |id: &str, team: Colour, board: Option<Board>| {
        say!(language, id, team = names[team as usize], board = board.map_or("none", Board::code))
    };
    let points = game.points.iter().map(|point| match point.ending {
        Some(Ending::Mate) => line("event-mate", point.winner, point.board),
        Some(Ending::Resignation) => line("event-resignation", !point.winner, point.board),
        _ => line("event-point", point.winner, point.board),
    });
    points.chain(game.flags.iter().map(|flag| line("event-flag", flag.team, flag.board))).collect()
}
