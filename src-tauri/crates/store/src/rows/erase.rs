//! Takes a person out of a database's rows, its history and its undo data.
//!
//! It edits the rows where they are, so that the patches that are left still fit older formats' rows.

use std::collections::BTreeSet;

use rusqlite::Connection;
use tournament::season::NameMask;
use tournament::{Particulars, Person, PersonId, Span, Tournament};

use super::cell::Cell;
use super::patch::Patch;
use crate::error::Fault;
use crate::history::{Note, REDO, UNDO};

/// The tables and columns that can hold a person's name.
const NAMED: [(&str, &str); 12] = [
    ("players", "name"),
    ("payments", "name"),
    ("imported_players", "name"),
    ("removed_payments", "name"),
    ("teams", "name"),
    ("rulings", "note"),
    ("jury_prizes", "name"),
    ("revealed_prizes", "category"),
    ("settings", "name"),
    ("settings", "contact"),
    ("settings", "invitation"),
    ("settings", "house_rule"),
];
const SEATS: [&str; 3] = ["first_player", "second_player", "third_player"];

/// Whom to take out of one tournament.
pub struct Erasure<'a> {
    pub mask: NameMask,
    /// The person's ids, if a namesake is in the tournament. A bare name in a text then stays.
    pub only: Option<BTreeSet<PersonId>>,
    /// Changes each text in a line of history with the function that it is given.
    pub edit_note: &'a (dyn Fn(&mut Note, &dyn Fn(&str) -> String) + Sync),
}

impl Erasure<'_> {
    /// Tells whether anything has changed. The caller works out the digest anew.
    pub(crate) fn edit(&self, file: &Connection, tournament: &Tournament) -> Result<bool, Fault> {
        let (mask, changes) = (&self.mask, file.total_changes());
        let is_own = |id, name: &str| {
            mask.is_name(name) && self.only.as_ref().is_none_or(|ids| ids.contains(&id))
        };
        let stacks = [patches(file, UNDO)?, patches(file, REDO)?];
        let undone = || stacks.iter().flatten().filter_map(|(_, patch)| patch.as_ref());
        let (own, namesakes): (Vec<_>, Vec<_>) = (tournament.people.iter())
            .filter(|person| mask.is_name(&person.name))
            .partition(|person| is_own(person.id, &person.name));

        let removed = undone().flat_map(|patch| patch.rows("players", ["id", "name"]));
        let removed = removed.filter_map(|[id, name]| Some((person(id)?, name?.text()?)));
        let ids: BTreeSet<_> = (removed.filter(|(id, name)| is_own(*id, name)).map(|row| row.0))
            .chain(own.iter().map(|person| person.id))
            .collect();
        let lineups = tournament.lineups();
        let teams = tournament.entrants.iter().filter(|team| {
            team.is_team()
                && lineups.people_of(team).iter().chain(&team.members).any(|id| ids.contains(id))
        });
        let former =
            undone().flat_map(|patch| patch.rows("teams", ["name", SEATS[0], SEATS[1], SEATS[2]]));
        let former = former
            .filter(|row| row[1..].iter().filter_map(|id| person(*id)).any(|id| ids.contains(&id)));
        let mut team_names: BTreeSet<_> = former.filter_map(|row| row[0]?.text()).collect();
        team_names.extend(teams.clone().filter_map(|team| team.own_name.as_deref()));
        team_names.retain(|name| mask.is_in_team_name(name));
        for team in teams
            .clone()
            .filter(|team| team.own_name.as_deref().is_some_and(|own| team_names.contains(own)))
        {
            file.execute("UPDATE teams SET name = NULL WHERE id = ?", [team.id.0])?;
        }

        for (table, key, details) in
            [("players", "id", ", rating = NULL, level = NULL"), ("payments", "player", "")]
        {
            let rows: Vec<(u32, String)> = rows(file, &format!("SELECT {key}, name FROM {table}"))?;
            for (id, _) in rows.iter().filter(|(id, name)| is_own(PersonId(*id), name)) {
                let set = format!("name = ?, club = NULL, birth_year = NULL{details}");
                file.execute(
                    &format!("UPDATE {table} SET {set} WHERE {key} = ?"),
                    (&mask.label, id),
                )?;
            }
        }
        let listed: Vec<(String, String, Option<u32>)> =
            rows(file, "SELECT DISTINCT name, club, birth_year FROM imported_players")?;
        for (name, club, birth_year) in listed.iter().filter(|row| mask.is_name(&row.0)) {
            let row = Particulars {
                name,
                club: Some(&**club).filter(|own| !own.is_empty()),
                birth_year: *birth_year,
            };
            if !namesakes
                .iter()
                .any(|other: &&Person| other.particulars().may_be(row, Span::OneEvent))
            {
                let update = "UPDATE imported_players SET name = ?, club = '', birth_year = NULL
                    WHERE (name, club, birth_year) IS (?, ?, ?)";
                file.execute(update, (&mask.label, name, club, birth_year))?;
            }
        }

        let lineups: BTreeSet<_> = teams.map(|team| tournament.names(&team.members)).collect();
        let masked = |text: &str| match self.only.is_none() || lineups.contains(text) {
            true => mask.applied(text),
            false => text.to_owned(),
        };
        for (table, column) in &NAMED[3..] {
            let texts: Vec<(String,)> = rows(
                file,
                &format!("SELECT DISTINCT {column} FROM {table} WHERE {column} NOT NULL"),
            )?;
            for (text,) in texts.iter().filter(|(text,)| masked(text) != *text) {
                let update = format!("UPDATE {table} SET {column} = ? WHERE {column} = ?");
                file.execute(&update, (masked(text), text))?;
            }
        }
        let in_history =
            |text: &str| if team_names.contains(text) { mask.label.clone() } else { masked(text) };
        for (line, text) in rows::<(i64, String)>(file, "SELECT line, note FROM history")? {
            let (old, mut new): (Note, Note) =
                (serde_json::from_str(&text)?, serde_json::from_str(&text)?);
            (self.edit_note)(&mut new, &in_history);
            if new != old {
                file.execute(
                    "UPDATE history SET note = ? WHERE line = ?",
                    (new.to_string(), line),
                )?;
            }
        }

        // A patch can be applied only after those above it, so all below one that goes go with it.
        let holds_name = |patch: &Patch| {
            let cells = NAMED.iter().flat_map(|(table, column)| patch.rows(table, [column]));
            let mut texts = cells.filter_map(|[cell]| cell?.text());
            texts.any(|text| team_names.contains(text) || mask.applied(text) != text)
        };
        for (stack, patches) in [UNDO, REDO].iter().zip(&stacks) {
            if let Some((top, _)) =
                patches.iter().rfind(|(_, own)| own.as_ref().is_none_or(holds_name))
            {
                file.execute(&format!("DELETE FROM {stack} WHERE position <= ?"), [top])?;
            }
        }
        Ok(file.total_changes() > changes)
    }
}

fn person(cell: Option<&Cell>) -> Option<PersonId> {
    if let Cell::Integer(id) = cell? { (*id).try_into().ok().map(PersonId) } else { None }
}

fn rows<T>(file: &Connection, query: &str) -> rusqlite::Result<Vec<T>>
where
    T: for<'a> TryFrom<&'a rusqlite::Row<'a>, Error = rusqlite::Error>,
{
    file.prepare(query)?.query_map([], |row| row.try_into())?.collect()
}

/// A stack from the bottom up. A patch that cannot be read is `None`, and may hold anything.
fn patches(file: &Connection, stack: &str) -> Result<Vec<(i64, Option<Patch>)>, Fault> {
    let all =
        rows::<(i64, String)>(file, &format!("SELECT position, patch FROM {stack} ORDER BY 1"))?;
    Ok(all.into_iter().map(|(at, patch)| (at, serde_json::from_str(&patch).ok())).collect())
}
