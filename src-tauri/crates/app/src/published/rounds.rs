//! A round's pairings, their reasons, and the rulings and reports at its tables.

use serde::Serialize;
use tournament::{
    Board, Colour, EntrantId, Group, Incident, Match, Name, Person, Reason, Remedy, Score, Status,
    Tournament, Winner,
};
use views::MatchView;

use crate::Error;

/// `chock pair` and `pairings`, and `/api/pairings`.
#[derive(Serialize)]
struct Pairings {
    round: u32,
    /// Every team that is present and has no opponent.
    byes: Vec<Option<u32>>,
    /// The same players, where partners rotate.
    #[serde(skip_serializing_if = "Option::is_none")]
    resting: Option<Vec<Option<u32>>>,
    matches: Vec<MatchRow>,
}

#[derive(Serialize)]
struct MatchRow {
    table: u32,
    /// The same, unless the match has had to wait. It is `null` until it is given one.
    at_table: Option<u32>,
    waiting: bool,
    /// From 1.
    stage: usize,
    group: Option<Group>,
    /// `null` where partners rotate, since a side is then no team.
    white: Option<u32>,
    black: Option<u32>,
    players: Lineups,
    status: Status,
    winner: Option<Winner>,
    /// As it counts, White first.
    score: Score,
    /// As it was won at the boards.
    played: Score,
    /// The counted score of each.
    deciders: Vec<Score>,
    /// In the result notation.
    result: String,
}

/// The players that each side had in the round.
#[derive(Serialize)]
struct Lineups {
    white: Vec<Seated>,
    black: Vec<Seated>,
}

#[derive(Serialize)]
struct Seated {
    /// Only where partners rotate.
    #[serde(skip_serializing_if = "Option::is_none")]
    number: Option<u32>,
    name: Name,
}

impl Lineups {
    fn of(tournament: &Tournament, meeting: &Match) -> Self {
        let [white, black] = meeting.sides.0.each_ref().map(|side| {
            let mut numbers = side.entrants().filter(|_| side.partner.is_some());
            let seated = |own: &Person| Seated {
                number: numbers.next().and_then(|id| tournament.number_of(id)),
                name: own.name.clone(),
            };
            tournament.people_with(side.people.clone()).map(seated).collect()
        });
        Self { white, black }
    }
}

/// The latest round unless one is named.
pub fn pairings(
    tournament: &Tournament,
    round: Option<u32>,
) -> Result<impl Serialize + use<>, Error> {
    let round = tournament.round_or_latest(round)?;
    let rotating = tournament.rotates_partners();
    let team = |id| tournament.number_of(id).filter(|_| !rotating);
    let matches = round.matches.iter().map(|meeting| {
        let verdict = tournament.verdict(round, meeting);
        MatchRow {
            table: meeting.number,
            at_table: meeting.table(),
            waiting: meeting.waits(),
            stage: round.stage + 1,
            group: tournament.stage_of(round).named(meeting.group),
            white: team(meeting.white()),
            black: team(meeting.black()),
            players: Lineups::of(tournament, meeting),
            status: verdict.status,
            winner: verdict.winner,
            score: verdict.points,
            played: verdict.played,
            deciders: verdict.deciders.iter().map(|decider| decider.points).collect(),
            result: meeting.result.to_string(),
        }
    });
    let mut byes: Vec<_> = round.byes.iter().map(|bye| (bye.group, bye.team)).collect();
    for division in
        tournament.divisions_without(round).iter().filter(|own| !own.system.is_knockout())
    {
        let is_here =
            |&&id: &&_| tournament.entrant(id).is_ok_and(|own| own.plays_in(round.number));
        byes.extend(division.teams.iter().filter(is_here).map(|&team| (division.group, team)));
    }
    byes.sort_by_key(|&(group, _)| group);
    let byes: Vec<_> = byes.into_iter().map(|(_, team)| tournament.number_of(team)).collect();
    Ok(Pairings {
        round: round.number,
        resting: rotating.then(|| byes.clone()),
        byes,
        matches: matches.collect(),
    })
}

/// `chock why-table`.
#[derive(Serialize)]
struct WhyTable<'a> {
    reasons: Vec<ReasonRow<'a>>,
    /// A sentence for each reason.
    text: &'a [String],
}

#[derive(Serialize)]
struct ReasonRow<'a> {
    /// `code` and its details, as the file format has them. `team` and `other` are ids.
    #[serde(flatten)]
    stored: &'a Reason,
    #[serde(skip_serializing_if = "Option::is_none")]
    team_number: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    other_number: Option<u32>,
}

pub fn why_table<'a>(
    tournament: &Tournament,
    meeting: &'a Match,
    text: &'a [String],
) -> impl Serialize {
    let reasons = meeting.reasons.iter().map(|stored| {
        let fields = serde_json::json!(stored);
        let number =
            |field| tournament.number_of(EntrantId(fields[field].as_u64()?.try_into().ok()?));
        ReasonRow { stored, team_number: number("team"), other_number: number("other") }
    });
    WhyTable { reasons: reasons.collect(), text }
}

/// `chock rulings`.
#[derive(Serialize)]
struct Rulings {
    rulings: Vec<RulingRow>,
}

#[derive(Serialize)]
struct RulingRow {
    round: u32,
    table: u32,
    incident: Incident,
    offender: Colour,
    board: Board,
    remedy: Remedy,
    /// The lost minute was more than the clock had left.
    clock_emptied: bool,
    note: String,
}

pub fn rulings(tournament: &Tournament) -> impl Serialize {
    let mut rulings = Vec::new();
    for round in &tournament.rounds {
        for meeting in &round.matches {
            rulings.extend(meeting.rulings.iter().map(|ruling| RulingRow {
                round: round.number,
                table: meeting.number,
                incident: ruling.incident,
                offender: ruling.offender,
                board: ruling.board,
                remedy: ruling.remedy,
                clock_emptied: ruling.clock_emptied,
                note: ruling.note.clone(),
            }));
        }
    }
    Rulings { rulings }
}

/// `chock reports`.
#[derive(Serialize)]
struct Reports<'a> {
    reports: Vec<ReportRow<'a>>,
}

#[derive(Serialize)]
struct ReportRow<'a> {
    /// For `chock accept` and `dismiss`.
    id: u32,
    round: u32,
    table: u32,
    white: Option<u32>,
    black: Option<u32>,
    winner: Option<Winner>,
    score: Score,
    result: &'a str,
    /// Another report has another score, or this one lacks what a ruling gave.
    disputed: bool,
    /// It has come from one team's page only.
    one_sided: bool,
}

pub fn reports(matches: &[MatchView]) -> impl Serialize {
    let rows = matches.iter().flat_map(|meeting| {
        meeting.reports.iter().map(|report| ReportRow {
            id: report.id,
            round: meeting.key.round,
            table: meeting.table,
            white: meeting.white.team.number,
            black: meeting.black.team.number,
            winner: report.reading.verdict.winner,
            score: report.reading.verdict.points,
            result: &report.reading.notation,
            disputed: meeting.disputed || report.warning.is_some(),
            one_sided: report.one_sided.is_some(),
        })
    });
    Reports { reports: rows.collect() }
}

/// `chock links`.
#[derive(Serialize)]
struct Links<'a> {
    round: u32,
    links: Vec<Link<'a>>,
}

/// Where an unfinished match is reported.
#[derive(Serialize)]
struct Link<'a> {
    table: u32,
    url: &'a str,
}

pub fn links<'a>(round: u32, tables: impl Iterator<Item = (u32, &'a String)>) -> impl Serialize {
    Links { round, links: tables.map(|(table, url)| Link { table, url }).collect() }
}
