//! A round of one or two matches, in large figures.

use language::say;
use serde::Serialize;
use tournament::{KnockoutRound, Status};

use crate::{Context, MatchView, RoundView, words};

const MAX_MATCHES: usize = 2;
/// More teams without a match than this need the rows of a list.
const MAX_IDLE: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct ScoreboardMatch {
    pub meeting: MatchView,
    /// White's, then Black's: "2", "1½".
    pub points: Vec<String>,
    /// "Skiljematch 1–1, 1–0", "Tiden ute för svart". Empty where the figures say it all.
    pub note: String,
    pub is_final: bool,
}

impl ScoreboardMatch {
    /// The list is empty if the round has too many matches or idle teams for large figures.
    pub(super) fn all(cx: Context, round: &RoundView) -> Vec<Self> {
        let few = round.matches.len() <= MAX_MATCHES && round.idle().count() <= MAX_IDLE;
        round.matches.iter().filter(|_| few).map(|meeting| Self::of(cx, meeting)).collect()
    }

    fn of(cx: Context, meeting: &MatchView) -> Self {
        let verdict = &meeting.verdict;
        let scores: Vec<_> = verdict.deciders.iter().map(|each| each.points.to_string()).collect();
        let deciders = (!scores.is_empty()).then(|| {
            say!(cx, "scoreboard-deciders", count = scores.len(), scores = scores.join(", "))
        });
        let tells_more =
            meeting.needs_decider || verdict.status == Status::Finished && scores.is_empty();
        let name = (cx.tournament.find_match(meeting.key).ok())
            .and_then(|(round, found)| cx.tournament.knockout_round(round, found));
        Self {
            meeting: meeting.clone(),
            points: words::sides(verdict.points).0.into(),
            note: words::joined([deciders, tells_more.then(|| meeting.ending.clone())]),
            is_final: name == Some(KnockoutRound::Final),
        }
    }
}
