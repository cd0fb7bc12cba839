//! The same in every language, with teams by number. Fields are only ever added.

use app::views::{FormatsView, PlaceView, PrizesView, TeamCard};
use serde_json::{Value, json};
use tournament::{AsOf, Attendance, Refusal, Slot, TeamRound, Tournament};

fn each<T>(items: impl IntoIterator<Item = T>, entry: impl FnMut(T) -> Value) -> Value {
    items.into_iter().map(entry).collect()
}

pub(super) fn why(view: &PlaceView) -> Value {
    json!({
        "team": view.team.number,
        "name": view.team.name,
        "rank": view.rank,
        "sums": each(&view.sums, |sum| json!({
            "tiebreak": sum.heading.tiebreak,
            "value": sum.value,
            "terms": each(&sum.terms, |term| json!({
                "round": term.round,
                "opponent": term.opponent.as_ref().and_then(|team| team.number),
                "basis": term.basis,
                "factors": term.factors,
                "value": term.value,
                "cut": term.cut,
            })),
        })),
    })
}

fn round(tournament: &Tournament, had: &TeamRound) -> Value {
    let colour = match had.attendance {
        Attendance::Played { colour, .. } | Attendance::Playing { colour, .. } => Some(colour),
        _ => None,
    };
    json!({
        "round": had.round,
        "attendance": json!(had.attendance)["code"],
        "opponent": had.attendance.opponent().and_then(|team| tournament.number_of(team)),
        "colour": colour,
        "worth": had.attendance.worth(),
        "score": [had.game_points, had.conceded],
        "match_points": had.match_points,
        "annulled": had.annulled,
    })
}

pub(super) fn card(tournament: &Tournament, view: &TeamCard) -> Value {
    json!({
        "team": view.team.number,
        "name": view.team.name,
        "players": view.players,
        "categories": view.categories,
        "rounds": each(tournament.rounds_of_team(view.team.id), |had| round(tournament, &had)),
    })
}

pub(super) fn crosstable(tournament: &Tournament, as_of: AsOf) -> Result<Value, Refusal> {
    let standings = tournament.standings(as_of)?;
    let tables = each(tournament.tables_of_every_stage(&standings), |table| {
        json!({
            "stage": table.stage + 1,
            "group": table.group,
            "system": table.system,
            "rows": each(&table.rows, |row| json!({
                "rank": row.rank,
                "team": tournament.number_of(row.team),
                "name": tournament.name_of(row.team),
                "match_points": row.match_points,
                "game_points": row.game_points,
                "rounds": each(&row.rounds, |had| round(tournament, had)),
            })),
        })
    });
    Ok(json!({"after": standings.after, "tables": tables}))
}

pub(super) fn brackets(tournament: &Tournament) -> Value {
    let number = |team: Option<_>| team.and_then(|team| tournament.number_of(team));
    let slot = |slot: &Slot| {
        let game = slot.key.and_then(|key| tournament.find_match(key).ok());
        json!({
            "teams": slot.seats.map(number),
            "bye": slot.bye,
            "table": game.map(|(_, game)| game.table),
            "winner": number(slot.winner),
        })
    };
    let brackets = each(tournament.brackets(), |bracket| {
        json!({
            "stage": bracket.stage + 1,
            "group": bracket.group,
            "seeds": each(&bracket.teams, |&team| json!(number(Some(team)))),
            "rounds": each(&bracket.columns, |column| json!({
                "round": column.round,
                "matches": each(&column.slots, slot),
            })),
            "bronze": bracket.bronze.as_ref().map(slot),
        })
    });
    json!({"brackets": brackets})
}

pub(super) fn prizes(view: &PrizesView) -> Value {
    let rows = view.lists.iter().flat_map(|list| list.rows.iter().map(move |row| (list, row)));
    json!({
        "after": view.after,
        "final": view.is_final,
        "prizes": each(rows, |(list, row)| json!({
            "category": list.category,
            "place": row.place,
            "team": row.team.number,
            "name": row.team.name,
        })),
    })
}

pub(super) fn formats(view: &FormatsView) -> Value {
    json!({
        "teams": view.teams,
        "formats": each(&view.formats, |format| json!({
            "format": format.format,
            "recommended": format.recommended,
            "playable": format.length.is_some(),
            "rounds": format.length.as_ref().map(|length| &length.rounds),
            "minutes": format.length.as_ref().map(|length| length.minutes),
        })),
    })
}
