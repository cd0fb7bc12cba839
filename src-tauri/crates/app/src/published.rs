//! The JSON that scripts rely on, from `chock --json` and the hall's `/api`. It is the same in
//! every language, names teams by number, and holds nothing private. Fields are only ever added.

use std::collections::{BTreeMap, HashMap};

use serde::Serialize;
use tournament::{
    AsOf, Coded, Group, Name, Player, Points, Score, Status, TeamId, Tournament, Winner,
};

use crate::Error;

#[derive(Serialize)]
struct Teams<'a> {
    teams: Vec<TeamRow<'a>>,
    unteamed: Vec<PlayerRow<'a>>,
}

#[derive(Serialize)]
struct TeamRow<'a> {
    id: TeamId,
    number: Option<u32>,
    name: String,
    players: [PlayerRow<'a>; 2],
    tag: Option<&'a Name>,
    checked_in: bool,
    withdrawn_from: Option<u32>,
}

#[derive(Serialize)]
struct PlayerRow<'a> {
    name: &'a Name,
    club: Option<&'a Name>,
    rating: Option<u32>,
}

impl<'a> From<&'a Player> for PlayerRow<'a> {
    fn from(player: &'a Player) -> Self {
        Self { name: &player.name, club: player.club.as_ref(), rating: player.rating }
    }
}

pub fn teams(tournament: &Tournament) -> impl Serialize {
    let teams = tournament.teams_by_number().into_iter().map(|team| TeamRow {
        id: team.id,
        number: team.number,
        name: team.name().into_owned(),
        players: team.players.each_ref().map(PlayerRow::from),
        tag: team.tag.as_ref(),
        checked_in: team.checked_in,
        withdrawn_from: team.withdrawn_from,
    });
    Teams {
        teams: teams.collect(),
        unteamed: tournament.unteamed.iter().map(PlayerRow::from).collect(),
    }
}

#[derive(Serialize)]
struct Pairings {
    round: u32,
    byes: Vec<Option<u32>>,
    matches: Vec<MatchRow>,
}

#[derive(Serialize)]
struct MatchRow {
    table: u32,
    stage: usize,
    group: Option<Group>,
    white: Option<u32>,
    black: Option<u32>,
    status: Status,
    winner: Option<Winner>,
    score: Score,
    played: Score,
    /// The counted score of each.
    deciders: Vec<Score>,
    result: String,
}

/// The latest round unless one is named.
pub fn pairings(
    tournament: &Tournament,
    round: Option<u32>,
) -> Result<impl Serialize + use<>, Error> {
    let round = tournament.round_or_latest(round)?;
    let matches = round.matches.iter().map(|game| {
        let verdict = tournament.verdict(round, game);
        MatchRow {
            table: game.table,
            stage: round.stage + 1,
            group: tournament.stage_of(round).group_of(game.white),
            white: tournament.number_of(game.white),
            black: tournament.number_of(game.black),
            status: verdict.status,
            winner: verdict.winner,
            score: verdict.counted,
            played: verdict.played,
            deciders: verdict.deciders.iter().map(|decider| decider.counted).collect(),
            result: game.result.to_string(),
        }
    });
    let byes = round.byes.iter().map(|bye| tournament.number_of(bye.team)).collect();
    Ok(Pairings { round: round.number, byes, matches: matches.collect() })
}

#[derive(Serialize)]
struct Standings {
    after: u32,
    live: bool,
    standings: Vec<StandingRow>,
}

#[derive(Serialize)]
struct StandingRow {
    rank: u32,
    stage: usize,
    group: Option<Group>,
    team: Option<u32>,
    name: String,
    match_points: Points,
    game_points: u32,
    tiebreaks: BTreeMap<&'static str, Points>,
}

pub fn standings(tournament: &Tournament, as_of: AsOf) -> Result<impl Serialize + use<>, Error> {
    category_standings(tournament, as_of, None)
}

/// The whole field, or only the category with this name and places within it.
pub fn category_standings(
    tournament: &Tournament,
    as_of: AsOf,
    category: Option<&str>,
) -> Result<impl Serialize + use<>, Error> {
    let standings = tournament.standings(as_of)?;
    let stages: HashMap<_, _> = standings
        .tables
        .iter()
        .flat_map(|table| table.rows.iter().map(|row| (row.team, table.stage + 1)))
        .collect();
    let rows = match category {
        Some(name) => {
            tournament.category_standings(&standings, sheets::shapes::category(tournament, name)?)
        }
        None => standings.rows().cloned().collect(),
    };
    let rows = rows.iter().map(|row| StandingRow {
        rank: row.rank,
        stage: stages.get(&row.team).copied().unwrap_or(1),
        group: row.group,
        team: tournament.number_of(row.team),
        name: tournament.name_of(row.team),
        match_points: row.match_points,
        game_points: row.game_points,
        tiebreaks: row
            .figures
            .iter()
            .filter_map(|figure| Some((figure.tiebreak.code(), figure.value?)))
            .collect(),
    });
    Ok(Standings { after: standings.after, live: standings.live, standings: rows.collect() })
}
