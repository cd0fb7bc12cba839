//! A round: a row a table.

use chrono::Local;
use language::{Language, say};
use serde::Serialize;
use sheets::words;
use store::Report;
use tournament::{Match, MatchKey, Points, Round, System, TeamId, Verdict};

use super::TeamLabel;
use super::result::{Reading, read};
use crate::wording::Words;
use crate::{Error, Session};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
#[non_exhaustive]
pub struct RoundView {
    pub number: u32,
    pub title: String,
    pub system: System,
    pub target: u32,
    pub minutes: u32,
    /// Only the latest round can be changed by hand.
    pub latest: bool,
    pub matches: Vec<MatchView>,
    pub byes: Vec<IdleView>,
    /// Teams that could still be given a match in this round, those with a bye among them.
    pub free: Vec<TeamLabel>,
    pub notices: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
#[non_exhaustive]
pub struct MatchView {
    pub key: MatchKey,
    pub table: u32,
    /// Its group, or its name in a knockout.
    pub title: Option<String>,
    pub white: Side,
    pub black: Side,
    pub verdict: Verdict,
    /// A knockout match stands drawn, so the next game opens a decider.
    pub needs_decider: bool,
    pub score: String,
    pub ending: String,
    pub notation: String,
    pub rulings: usize,
    /// What phones have reported. More than one is a dispute.
    pub reports: Vec<ReportView>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
#[non_exhaustive]
pub struct Side {
    pub team: TeamLabel,
    /// Its score before the round.
    pub points: Points,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
#[non_exhaustive]
pub struct ReportView {
    pub id: u32,
    pub time: String,
    pub reading: Reading,
}

/// A team without an opponent.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
#[non_exhaustive]
pub struct IdleView {
    pub side: Side,
    /// "Frirond", "Står över" or "Direkt vidare".
    pub name: String,
    pub reasons: Vec<String>,
}

impl Session {
    /// The latest round unless one is named.
    pub fn round(&self, number: Option<u32>, language: Language) -> Result<RoundView, Error> {
        RoundView::of(Words::new(language, self.tournament()), self.store.reports(), number)
    }
}

impl RoundView {
    pub(crate) fn of(said: Words, reports: &[Report], number: Option<u32>) -> Result<Self, Error> {
        let Words { language, tournament } = said;
        let round = tournament.round_or_latest(number)?;
        let scores = tournament.scores_before(round);
        let side = |id: TeamId| Side {
            team: TeamLabel::of(tournament, id),
            points: scores.get(&id).copied().unwrap_or_default(),
        };
        let matches = round.matches.iter().map(|game| {
            let verdict = tournament.verdict(round, game);
            MatchView {
                key: round.key(game),
                table: game.table,
                title: words::match_title(language, tournament, round, game),
                white: side(game.white),
                black: side(game.black),
                score: words::score(&verdict),
                ending: words::ending(language, &verdict),
                needs_decider: verdict.needs_decider(),
                verdict,
                notation: game.result.to_string(),
                rulings: game.rulings.len(),
                reports: Self::reports_of(said, reports, round, game),
            }
        });
        let byes = round.byes.iter().map(|bye| IdleView {
            side: side(bye.team),
            name: words::bye_name(language, tournament, round),
            reasons: said.all("reason", &bye.reasons),
        });
        let (rules, latest) =
            (tournament.match_rules(round).rules, round.number == tournament.paired_rounds());
        let free = tournament.free_teams().into_iter().filter(|_| latest);
        Ok(Self {
            number: round.number,
            title: words::round_title(language, tournament, round),
            system: tournament.stage_of(round).plan.system,
            target: rules.target,
            minutes: rules.minutes,
            latest,
            matches: matches.collect(),
            byes: byes.collect(),
            free: free.map(|id| TeamLabel::of(tournament, id)).collect(),
            notices: said.all("notice", &round.notices),
        })
    }

    fn reports_of(said: Words, all: &[Report], round: &Round, game: &Match) -> Vec<ReportView> {
        let reports = all.iter().filter(|report| report.key == round.key(game));
        let views = reports.filter_map(|report| {
            let time = said.language.time(report.at.with_timezone(&Local).time());
            let reading = read(said, round, game, report.result.clone()).ok()?;
            Some(ReportView {
                id: report.id,
                time: say!(said.language, "report-at", time = time),
                reading,
            })
        });
        views.collect()
    }
}
