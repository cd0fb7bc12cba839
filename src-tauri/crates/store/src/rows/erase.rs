//! Takes a person out of a database's rows, its history and its undo data.
//!
//! It edits the rows where they are, so that the patches that are left still fit older formats' rows.

use std::collections::{BTreeMap, BTreeSet};

use rusqlite::Connection;
use tournament::season::NameMask;
use tournament::{Category, Particulars, Person, PersonId, Span, Tournament};

use super::cell::Cell;
use super::patch::Patch;
use crate::error::Fault;
use crate::history::{Note, REDO, UNDO};

/// The tables whose rows are people, each with a `name`.
const PEOPLE: [&str; 3] = ["players", "payments", "imported_players"];
/// The other tables and columns that can hold a person's name.
const TEXTS: [(&str, &str); 9] = [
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

/// Whom to take out of one tournament.
pub struct Erasure {
    pub mask: NameMask,
    /// The person's ids, if a namesake is in the tournament. A bare name in a text then stays.
    pub only: Option<BTreeSet<PersonId>>,
    /// The categories of the tournament's series, which may judge it too.
    pub categories: Vec<Category>,
    /// Changes each text in a line of history with the function that it is given.
    pub edit_note: fn(&mut Note, Masking),
}

type Masking<'a> = &'a dyn Fn(&str) -> String;

/// A stack from the bottom up. A patch that cannot be read is `None`, and may hold anything.
type Stack = Vec<(i64, Option<Patch>)>;

impl Erasure {
    /// Tells whether anything has changed. The caller works out the digest anew.
    pub(crate) fn edit(&self, file: &Connection, tournament: &Tournament) -> Result<bool, Fault> {
        let (mask, changes) = (&self.mask, file.total_changes());
        let stacks = [stack(file, UNDO)?, stack(file, REDO)?];
        let own = tournament.people.iter().filter(|own| self.is_own(own.id, &own.name));
        let own: Vec<_> = own.map(|person| person.id).collect();
        let texts = mask.texts_about(tournament, &own);
        let team_names = self.team_names(tournament, &own, &stacks);
        let masked = |text: &str| match texts.get(text) {
            Some(new) => new.clone(),
            None if self.only.is_none() => mask.applied(text),
            None => text.to_owned(),
        };

        for name in &team_names {
            file.execute("UPDATE teams SET name = NULL WHERE name = ?", [name])?;
        }
        self.edit_people(file, tournament)?;
        for (table, column) in TEXTS {
            let select = format!("SELECT DISTINCT {column} FROM {table} WHERE {column} NOT NULL");
            for (text,) in
                rows::<(String,)>(file, &select)?.iter().filter(|own| masked(&own.0) != own.0)
            {
                let update = format!("UPDATE {table} SET {column} = ? WHERE {column} = ?");
                file.execute(&update, (masked(text), text))?;
            }
        }
        let in_history =
            |text: &str| if team_names.contains(text) { mask.label.clone() } else { masked(text) };
        for (line, text) in rows::<(i64, String)>(file, "SELECT line, note FROM history")? {
            let old: Note = serde_json::from_str(&text)?;
            let mut new = old.clone();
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
            let people = PEOPLE.iter().flat_map(|table| patch.rows(table, ["name"]));
            let others = TEXTS.iter().flat_map(|(table, column)| patch.rows(table, [column]));
            people.filter_map(|[cell]| cell?.text()).any(|name| mask.is_name(name))
                || others.filter_map(|[cell]| cell?.text()).any(|text| in_history(text) != text)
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

    fn is_own(&self, id: PersonId, name: &str) -> bool {
        self.mask.is_name(name) && self.only.as_ref().is_none_or(|ids| ids.contains(&id))
    }

    /// The names that are made of the person's, and that their teams have or have had.
    fn team_names(
        &self,
        tournament: &Tournament,
        own: &[PersonId],
        stacks: &[Stack],
    ) -> BTreeSet<String> {
        let patches = || stacks.iter().flatten().filter_map(|(_, patch)| patch.as_ref());
        let removed = patches().flat_map(|patch| patch.rows("players", ["id", "name"]));
        let removed = removed.filter_map(|[id, name]| {
            person(id)
                .filter(|&id| name.and_then(Cell::text).is_some_and(|name| self.is_own(id, name)))
        });
        let ids: BTreeSet<_> = removed.chain(own.iter().copied()).collect();
        let columns = ["name", "first_player", "second_player", "third_player"];
        let former = patches().flat_map(|patch| patch.rows("teams", columns));
        let former = former
            .filter(|row| row[1..].iter().filter_map(|id| person(*id)).any(|id| ids.contains(&id)));
        let teams = own.iter().flat_map(|&id| tournament.entrants_with(id));
        let present: Vec<_> = teams.filter_map(|team| team.own_name.as_deref()).collect();
        // A former name may have gone to another team, or a removed player's id to somebody else.
        let is_others = |name: &&str| {
            tournament.entrants.iter().any(|team| team.own_name.as_deref() == Some(name))
        };
        let former = former.filter_map(|row| row[0]?.text()).filter(|name| !is_others(name));
        former
            .chain(present)
            .filter(|name| self.mask.is_in_team_name(name))
            .map(str::to_owned)
            .collect()
    }

    fn edit_people(&self, file: &Connection, tournament: &Tournament) -> Result<(), Fault> {
        let (label, blank) = (&self.mask.label, "name = ?, club = NULL, birth_year = NULL");
        let own_ids = |select| -> rusqlite::Result<BTreeMap<u32, String>> {
            let all = rows::<(u32, String)>(file, select)?.into_iter();
            Ok(all.filter(|(id, name)| self.is_own(PersonId(*id), name)).collect())
        };
        for id in own_ids("SELECT id, name FROM players")?.into_keys() {
            let settled = Cell::from(tournament.settled_categories(PersonId(id), &self.categories));
            let set = format!("{blank}, rating = NULL, level = NULL, settled = ?");
            file.execute(&format!("UPDATE players SET {set} WHERE id = ?"), (label, settled, id))?;
        }
        for id in own_ids("SELECT player, name FROM payments")?.into_keys() {
            file.execute(&format!("UPDATE payments SET {blank} WHERE player = ?"), (label, id))?;
        }
        let listed: Vec<(String, String, Option<u32>)> =
            rows(file, "SELECT DISTINCT name, club, birth_year FROM imported_players")?;
        for (name, club, birth_year) in listed.iter().filter(|row| self.mask.is_name(&row.0)) {
            let row = Particulars {
                name,
                club: Some(&**club).filter(|own| !own.is_empty()),
                birth_year: *birth_year,
            };
            let is_namesake = |own: &Person| {
                !self.is_own(own.id, &own.name) && own.particulars().may_be(row, Span::OneEvent)
            };
            if !tournament.people.iter().any(is_namesake) {
                let update = "UPDATE imported_players SET name = ?, club = '', birth_year = NULL
                    WHERE (name, club, birth_year) IS (?, ?, ?)";
                file.execute(update, (label, name, club, birth_year))?;
            }
        }
        Ok(())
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

fn stack(file: &Connection, name: &str) -> Result<Stack, Fault> {
    let all =
        rows::<(i64, String)>(file, &format!("SELECT position, patch FROM {name} ORDER BY 1"))?;
    Ok(all.into_iter().map(|(at, patch)| (at, serde_json::from_str(&patch).ok())).collect())
}
