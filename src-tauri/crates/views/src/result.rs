//! A result in words: one that is stored, typed or reported.

use language::say;
use serde::Serialize;
use tournament::{
    Board, Bout, ByColour, Coded, Ending, Finish, Game, Match, MatchForm, MatchKey, MatchResult,
    Refusal, ResultError, Round, Score, Verdict,
};

use crate::{Context, rulings, words};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct Reading {
    pub result: MatchResult,
    pub notation: String,
    pub verdict: Verdict,
    pub score: String,
    /// Who has won, or what happens next.
    pub sentence: String,
    pub bouts: Vec<BoutView>,
    /// White's and Black's points in the match proper, or in the latest decider.
    pub tally: [String; 2],
    /// It goes on from what is recorded for the match, so that it can replace that unasked.
    pub goes_on: bool,
}

/// The match proper, or a decider.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct BoutView {
    /// Games known only by their score.
    pub opening: Option<GameView>,
    /// One for each of the bout's [listed games](Bout::listed_games), which are its last.
    pub games: Vec<GameView>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct GameView {
    /// A line for each point and flag.
    pub events: Vec<String>,
    /// The score after it: as played, or as a flag has made it.
    pub score: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct MatchDetail {
    pub reading: Reading,
    /// The answer to "Why this pairing?".
    pub reasons: Vec<String>,
    pub rulings: Vec<String>,
    /// What to send for a game that the arbiter calls a draw, where the form of the match has such.
    pub drawn_game: Option<Game>,
}

impl MatchDetail {
    pub fn of(cx: Context, key: MatchKey) -> Result<Self, Refusal> {
        let (round, meeting) = cx.tournament.find_match(key)?;
        let rulings = meeting.rulings.iter().map(|one| rulings::describe(cx, meeting, one));
        Ok(Self {
            drawn_game: cx
                .tournament
                .match_rules(round, meeting)
                .form
                .has_halves()
                .then(Game::drawn),
            reading: Reading::of(cx, key, meeting.result.clone())?,
            reasons: cx.all("reason", &meeting.reasons),
            rulings: rulings.collect(),
        })
    }
}

impl Reading {
    /// What this result would mean for the match, or why it cannot be.
    pub fn of(cx: Context, key: MatchKey, result: MatchResult) -> Result<Self, Refusal> {
        let (round, meeting) = cx.tournament.find_match(key)?;
        read(cx, round, meeting, result)
            .map_err(|problem| Refusal::BadResult { table: meeting.number, problem })
    }
}

pub(super) fn read(
    cx: Context,
    round: &Round,
    meeting: &Match,
    result: MatchResult,
) -> Result<Reading, ResultError> {
    let rules = cx.tournament.match_rules(round, meeting);
    let (verdict, form) = (result.score(rules)?, rules.form);
    let names = &cx.side_names(meeting);
    // The losers may swap seats while the clocks run on, and so not where each game has fresh ones.
    let last =
        result.bouts().last().and_then(|bout| bout.games.last()).filter(|_| !form.has_halves());
    let mut losers: Vec<_> =
        last.iter().flat_map(|game| &game.points).map(|point| !point.winner).collect();
    losers.dedup();
    let bouts = result.bouts().iter().zip(std::iter::once(&verdict).chain(&verdict.deciders));
    Ok(Reading {
        goes_on: cx.tournament.goes_on_to(round, meeting, &verdict),
        tally: words::sides(verdict.deciders.last().unwrap_or(&verdict).points).0,
        notation: result.to_string(),
        score: words::score(&verdict),
        sentence: cx.sentence(&verdict, names, &losers),
        bouts: bouts.map(|(bout, verdict)| bout_view(cx, bout, form, verdict, names)).collect(),
        verdict,
        result,
    })
}

fn bout_view(
    cx: Context,
    bout: &Bout,
    form: MatchForm,
    verdict: &Verdict,
    names: &ByColour<String>,
) -> BoutView {
    let view = |events, score: Score| GameView { events, score: score.to_string() };
    let on_time = matches!(verdict.finish, Some(Finish::Flag | Finish::TwoFlags));
    let games = bout.games.iter().zip(bout.running_scores(form)).map(|(game, played)| {
        (game, if on_time && !game.flags.is_empty() { verdict.points } else { played })
    });
    BoutView {
        opening: bout.opening.map(|score| view(vec![say!(cx, "event-score-only")], score)),
        games: games.map(|(game, score)| view(events(cx, game, names), score)).collect(),
    }
}

fn events(cx: Context, game: &Game, names: &ByColour<String>) -> Vec<String> {
    if *game == Game::drawn() {
        return vec![say!(cx, "event-drawn")];
    }
    let points = game.points.iter().map(|point| {
        let (winner, board) = (point.winner, point.board.map_or("none", Board::code));
        match point.ending {
            Some(Ending::Mate) => say!(cx, "event-mate", team = &names[winner], board = board),
            Some(Ending::Resignation) => {
                say!(cx, "event-resignation", team = &names[!winner], board = board)
            }
            Some(Ending::Draw) | None => {
                say!(cx, "event-point", team = &names[winner], board = board)
            }
        }
    });
    let flags = game.flags.iter().map(|flag| {
        let board = flag.board.map_or("none", Board::code);
        say!(cx, "event-flag", team = &names[flag.team], board = board)
    });
    points.chain(flags).collect()
}
