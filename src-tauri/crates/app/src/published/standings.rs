//! The standings, the crosstable and the brackets.

use std::collections::{BTreeMap, HashMap};

use serde::Serialize;
use tournament::{AsOf, Coded, Exclusion, Group, Points, Slot, System, Tournament};

use super::teams::RoundRow;
use views::Context;

use crate::Error;

/// `chock standings` and `/api/standings`.
#[derive(Serialize)]
struct Standings {
    /// The last round that is counted, or 0.
    after: u32,
    /// That round is still in play.
    live: bool,
    standings: Vec<StandingRow>,
}

#[derive(Serialize)]
struct StandingRow {
    rank: u32,
    /// The last that the team played, from 1. Its points are from that stage.
    stage: usize,
    group: Option<Group>,
    team: Option<u32>,
    name: String,
    match_points: Points,
    game_points: Points,
    tiebreaks: BTreeMap<&'static str, Points>,
    disqualified: bool,
    /// The name of the group, if it is a class.
    #[serde(skip_serializing_if = "Option::is_none")]
    class: Option<String>,
    /// Only where partners rotate.
    #[serde(flatten)]
    individual: Option<Individual>,
}

#[derive(Serialize)]
struct Individual {
    /// The player's number.
    player: Option<u32>,
    /// With each counted rest worth the player's own mean, to two decimals.
    score: Points,
    played: usize,
    rested: usize,
    rests_counted: usize,
}

/// The whole field, or only the category with this name and places within it.
pub fn standings(
    cx: Context,
    as_of: AsOf,
    category: Option<&str>,
) -> Result<impl Serialize + use<>, Error> {
    let (tournament, standings) = (cx.tournament, cx.standings(as_of)?);
    let stages: HashMap<_, _> = standings
        .tables
        .iter()
        .flat_map(|table| table.rows.iter().map(|row| (row.team, table.stage + 1)))
        .collect();
    let rows = match cx.category(category)? {
        Some(category) => tournament.category_standings(&standings, category),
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
        disqualified: row.excluded == Some(Exclusion::Disqualified),
        class: row.group.and_then(|group| tournament.class_name(group)).map(str::to_owned),
        individual: tournament.rotates_partners().then(|| {
            let [played, rested, rests_counted] = row.played_and_rested();
            Individual {
                player: tournament.number_of(row.team),
                score: row.score,
                played,
                rested,
                rests_counted,
            }
        }),
    });
    Ok(Standings { after: standings.after, live: standings.live, standings: rows.collect() })
}

/// `chock crosstable`.
#[derive(Serialize)]
struct Crosstable {
    after: u32,
    /// One for each group of each stage so far.
    tables: Vec<GroupTable>,
}

#[derive(Serialize)]
struct GroupTable {
    stage: usize,
    group: Option<Group>,
    system: System,
    rows: Vec<CrossRow>,
}

#[derive(Serialize)]
struct CrossRow {
    rank: u32,
    team: Option<u32>,
    name: String,
    match_points: Points,
    game_points: Points,
    rounds: Vec<RoundRow>,
}

pub fn crosstable(cx: Context, as_of: AsOf) -> Result<impl Serialize, Error> {
    let (tournament, standings) = (cx.tournament, cx.standings(as_of)?);
    let tables = tournament.tables_of_every_stage(&standings).into_iter().map(|table| {
        let rows = table.rows.iter().map(|row| CrossRow {
            rank: row.rank,
            team: tournament.number_of(row.team),
            name: tournament.name_of(row.team),
            match_points: row.match_points,
            game_points: row.game_points,
            rounds: RoundRow::all(tournament, &row.rounds),
        });
        GroupTable {
            stage: table.stage + 1,
            group: table.group,
            system: table.system,
            rows: rows.collect(),
        }
    });
    Ok(Crosstable { after: standings.after, tables: tables.collect() })
}

/// `chock bracket`.
#[derive(Serialize)]
struct Brackets {
    brackets: Vec<Bracket>,
}

#[derive(Serialize)]
struct Bracket {
    stage: usize,
    group: Option<Group>,
    /// The teams, top seed first.
    seeds: Vec<Option<u32>>,
    rounds: Vec<BracketRound>,
    bronze: Option<BracketMatch>,
}

#[derive(Serialize)]
struct BracketRound {
    round: u32,
    /// From the top of the bracket down.
    matches: Vec<BracketMatch>,
}

#[derive(Serialize)]
struct BracketMatch {
    /// The upper and the lower team, where known.
    teams: [Option<u32>; 2],
    /// The one team goes through without playing.
    bye: bool,
    table: Option<u32>,
    winner: Option<u32>,
}

pub fn brackets(tournament: &Tournament) -> impl Serialize {
    let number = |team: Option<_>| tournament.number_of(team?);
    let slot = |slot: &Slot| BracketMatch {
        teams: slot.seats.map(number),
        bye: slot.bye,
        table: slot.key.and_then(|key| Some(tournament.find_match(key).ok()?.1.number)),
        winner: number(slot.winner),
    };
    let brackets = tournament.brackets().into_iter().map(|bracket| {
        let rounds = bracket.columns.iter().map(|column| BracketRound {
            round: column.round,
            matches: column.slots.iter().map(slot).collect(),
        });
        Bracket {
            stage: bracket.stage + 1,
            group: bracket.group,
            seeds: bracket.teams.iter().map(|&team| tournament.number_of(team)).collect(),
            rounds: rounds.collect(),
            bronze: bracket.bronze.as_ref().map(slot),
        }
    });
    Brackets { brackets: brackets.collect() }
}
