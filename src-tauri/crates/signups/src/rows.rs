//! What each row says, by the meanings of its columns and the user's word on it.

use tournament::{Name, Person, PersonId, PlayerForm, Who};

use crate::meaning::{Field, SEATS};
use crate::person::joined;
use crate::table::Table;
use crate::text::*;
use crate::{Answer, Choices, Doubt, Meaning, Problem, Remark, Row, RowStatus::*, doubt};

/// Splits what is said of two players at once: "1850 / 1720", "ja och nej".
pub(crate) fn halves(text: &str) -> Vec<&str> {
    re!(r" ?(?:[&/]| och | and |(?-u:\B)\+|\+ ) ?").split(text).collect()
}

/// Fills in each row's team and players. With `no_teams`, a row is any number of players.
pub(crate) fn read(table: &Table, rows: &mut [Row], choices: &Choices, no_teams: bool) {
    let born = rows.iter().flat_map(|row| table.fields(row)).filter(|own| own.1 == Field::Born);
    let dates = kind_of_dates(born.map(|own| own.0), table.year);
    for row in rows.iter_mut() {
        let are_single = no_teams && row.status == Problem::SeveralSingles.into();
        if row.is_open() || row.is_alone || are_single {
            let read = table.read(row, if no_teams { usize::MAX } else { SEATS }, dates);
            let status = if row.players.is_empty() { NoPlayers } else { SignUp };
            row.status = read.map_or_else(Into::into, |()| status);
            table.note_absence(row);
        }
    }
    if table.heading.is_some() && !table.meanings.iter().any(|meaning| meaning.names(1)) {
        carry_team_names_down(rows);
    }
    join_by_rank(rows);
    doubt::raise(rows, table);
    for row in rows {
        let is_wanted = row.is_accepted || choices.alone.contains(&row.number);
        let is_refused = row.doubt.is_some() || matches!(row.status, Refused { .. });
        let matters = !is_wanted && (!row.players.is_empty() || is_refused);
        if let Some(status) = row.left_out.take().filter(|own| matters || *own == LeftOut) {
            (row.status, row.doubt, row.may_be_three) = (status, None, false);
        }
        row.doubt.take_if(|_| row.is_accepted || row.is_alone);
    }
}

impl Table {
    fn read(&self, row: &mut Row, most: usize, dates: Option<usize>) -> Result<(), Problem> {
        let surplus = self.surplus.iter().map(|&column| (SEATS, row.cell(column).to_owned()));
        let seated = (0..SEATS).flat_map(|seat| (seat..).zip(self.named(row, seat)));
        let named = seated.chain(surplus.filter(|own| !is_nobody(&own.1))).collect_vec();
        let text = |own| Some(self.get(row, own)).filter(|own| self.verbatim || !is_blank(own));
        let text = |own| text(own).unwrap_or_default().replace('\n', " ");
        (row.team, row.category) = (text(Meaning::Team), text(Meaning::Category));
        let named = if row.is_alone { alone(row, named) } else { named };
        let (seats, players): (Vec<_>, Vec<_>) = named.into_iter().unzip();
        // Three bare words under no team's name are too little to go by.
        let is_bare = players.iter().all(|name| word_count(name) == 1);
        let is_unsure = is_bare && self.column_of(Meaning::Team).is_none() || row.may_be_three;
        row.may_be_three = players.len() == most && (is_unsure || self.seated(row).len() < SEATS);
        if players.len() > most {
            return Err(Problem::TooManyPlayers { players });
        }
        row.players = players.into_iter().map(PlayerForm::named).collect();
        for (nth, &seat) in seats.iter().enumerate() {
            row.players[nth] = self.with_details(row, nth, seat, dates)?;
            Name::optional(&row.team).and(Name::optional(&row.category))?;
        }
        row.remarks.dedup();
        if seats.len() < 2 && is_nobody(&row.team) {
            row.team.clear();
        }
        Ok(())
    }

    /// A word in an unused column, or a yes or no under a heading, that takes the row out.
    fn note_absence(&self, row: &mut Row) {
        let asks = |own| is_among(&words(own).concat(), "kommer deltar närvar* attending coming");
        for ((cell, head), meaning) in row.cells.iter().zip(&self.headings).zip(&self.meanings) {
            let is_free = matches!(meaning.field(), Field::Other | Field::Category | Field::Paid);
            let is = |list| cell.len() < 6 && is_among(&key(cell), list);
            let is_answer = is("ja yes x true") && is_absent(head) || is("nej no") && asks(head);
            if !is_free || self.verbatim || !(is_answer || cell.len() < 60 && has_absent(cell)) {
                continue;
            }
            let text = if is_answer { format!("{head}: {cell}") } else { cell.clone() };
            if is_answer || is_absent(cell) {
                row.left_out.get_or_insert(NotComing { text });
            } else if !cell.contains(':') && !row.players.is_empty() {
                row.doubt.get_or_insert(Doubt::Note { text });
            }
        }
    }

    /// The names in a seat's columns. There are several only if they found no other seat.
    fn named(&self, row: &Row, seat: usize) -> Vec<String> {
        let part = |field| self.get(row, Meaning::of(field, Some(seat)));
        let is_roster = self.verbatim && self.heading.is_none();
        let whole = if is_roster || !is_nobody(part(Field::Name)) { part(Field::Name) } else { "" };
        // "No" and "Ingen" can be surnames, so split names say "nobody" only together.
        let parts = [Field::FirstName, Field::Surname].map(part);
        let is_empty = parts.into_iter().all(is_nobody) || is_nobody(parts.join(" ").trim());
        let [first, last] = parts.map(|own| if has_letters(own) && !is_empty { own } else { "" });
        let name = match whole {
            _ if whole.is_empty() || !first.is_empty() && !last.is_empty() => [first, last],
            _ if words(last).iter().all(|word| words(whole).contains(word)) => [whole, ""],
            _ => [whole, last],
        };
        let name = name.join(" ").replace('\n', " ");
        let names =
            re!(" (?:&|och|and) ").splitn(&name, if self.verbatim { 1 } else { name.len() });
        names.map(|name| name.trim().to_owned()).filter(|name| !name.is_empty()).collect()
    }

    /// A player's own cell, or the player's part of the cell that both share: "1850 / 1720".
    fn detail(&self, row: &Row, field: Field, seat: usize) -> String {
        let [own, shared] = [Some(seat), None].map(|seat| self.get(row, Meaning::of(field, seat)));
        let is_one = is_blank(shared) || field == Field::Club && !shared.contains('/');
        let parts = (!is_one).then(|| halves(shared)).filter(|own| own.len() == row.players.len());
        let shared = parts.and_then(|parts| parts.get(seat).copied()).unwrap_or(shared);
        if own.is_empty() { shared } else { own }.replace('\n', " ")
    }

    fn with_details(
        &self,
        row: &mut Row,
        nth: usize,
        seat: usize,
        dates: Option<usize>,
    ) -> Result<PlayerForm, Problem> {
        let (mut form, detail) = (row.players[nth].clone(), |field| self.detail(row, field, seat));
        let [club, text, born] = [Field::Club, Field::Rating, Field::Born].map(detail);
        if !is_blank(&club) && !matches!(&*key(&club), "ingen klubb" | "klubblös" | "no club") {
            form.club = club;
        }
        match rating(&text) {
            Number::Is(rating) => form.rating = Some(rating),
            Number::Blank => {}
            Number::Words => row.remarks.push(Remark::NotARating { text }),
            Number::Unclear => return Err(Problem::BadRating { text }),
        }
        match birth_year(&born, self.year, dates) {
            Number::Is(year) if year > self.year => return Err(Problem::NotYetBorn { text: born }),
            Number::Is(year) => form.birth_year = Some(year),
            Number::Blank => {}
            Number::Words => row.remarks.push(Remark::NotABirthYear { text: born }),
            Number::Unclear => return Err(Problem::BadBirthYear { text: born }),
        }
        Ok(PlayerForm { who: Who::ByName, ..Person::new(PersonId(0), &form)?.form() })
    }
}

/// The row's first player who has a proper name, wherever in the row that is.
fn alone(row: &mut Row, named: Vec<(usize, String)>) -> Vec<(usize, String)> {
    let first = row.filled().flat_map(|cell| Line::alone(cell).players().next()).take(1);
    let found = row.filled().flat_map(mentions).chain(first.map(str::to_owned)).map(|own| (0, own));
    let all = named.iter().cloned().chain(found);
    let kept = all.find_or_first(|own| doubt::about_name(&own.1, true).is_none());
    let lost = named.into_iter().map(|own| own.1).chain([std::mem::take(&mut row.team)]);
    lost.filter(|text| kept.iter().all(|kept| kept.1 != *text)).for_each(|own| row.set_aside(&own));
    kept.into_iter().collect()
}

/// Where places 1, 2, 3 each have one row below, that is a partner, and two are a team's players.
fn join_by_rank(rows: &mut [Row]) {
    let mut rows = rows.iter_mut().filter(|row| !row.players.is_empty()).collect_vec();
    let blocks = rows.chunk_by_mut(|_, row| row.cell(0).is_empty()).collect_vec();
    let is_single = |row: &&mut Row| row.players.len() == 1 && row.team.is_empty();
    let is_named = |row: &Row| is_person(&row.players[0].name);
    let is_team = |(place, own): (u32, &&mut [&mut Row])| {
        let is_placed = own[0].cell(0).trim_end_matches('.').parse() == Ok(place);
        is_placed && own.iter().all(is_single) && (own.len() < 3 || !is_named(own[0]))
    };
    let size = blocks.iter().map(|own| own.len()).all_equal_value();
    if blocks.len() > 1 && matches!(size, Ok(2 | 3)) && (1..).zip(&blocks).all(is_team) {
        for own in blocks {
            let count = if own.len() == 3 { 1 } else { 2 };
            let team = joined(own.iter().take(count).flat_map(|row| &row.players));
            own.iter_mut().for_each(|row| row.team.clone_from(&team));
            if let [head, _, _] = own {
                (head.status, head.players) = (Subheading { gives: Some(Answer::Team) }, vec![]);
            }
        }
    }
}

/// With a player a row, some write the team's name only beside its first player.
fn carry_team_names_down(rows: &mut [Row]) {
    let named = rows.iter().positions(|row| !row.team.is_empty()).collect_vec();
    let is_second = |row: &Row| row.team.is_empty() && row.players.len() == 1;
    let is_block = |at| matches!(&rows[at..], [a, b, ..] if a.players.len() == 1 && is_second(b));
    let are_unique = named.iter().map(|&at| key(&rows[at].team)).all_unique();
    if named.len() > 1 && are_unique && named.iter().copied().all(is_block) {
        named.into_iter().for_each(|at| rows[at + 1].team = rows[at].team.clone());
    }
}
