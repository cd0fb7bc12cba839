//! Subheadings, and what they say of the rows under them.

use super::Table;
use super::prose::set_aside;
use crate::Answer::{self, *};
use crate::answers::Questions;
use crate::heading::{is_plain_heading, label};
use crate::meaning::Field;
use crate::person::fill;
use crate::text::*;
use crate::{Doubt, Meaning, Problem, Row, RowStatus, Topic};

/// What a subheading gives the rows under it, or `None` if that must be asked.
type Gives = Option<Answer>;

pub(super) fn gives(row: &Row) -> Option<Gives> {
    if let RowStatus::Subheading { gives } = row.status { Some(gives) } else { None }
}

pub(super) fn make_subheading(row: &mut Row, gives: Gives) {
    (row.status, row.doubt) = (RowStatus::Subheading { gives }, None);
}

/// The subheading without "Lag:" before it, or a remark, a score and a colon after it.
fn value(text: &str) -> &str {
    let text = split_label(text).map_or(text, |own| if has_letters(own.1) { own.1 } else { own.0 });
    let after = re!(r" ?\([0-9a-zåäö][^)]*\)$| [0-9]+(?:[,.]5|½|[,.5½]* ?p[a-zä]*)$").find(text);
    text[..after.map_or(text.len(), |own| own.start())].trim_matches(|c| "\"“”*-= ".contains(c))
}

fn of_field(field: Field) -> Gives {
    (field == Field::Club).then_some(Club).or((field == Field::Category).then_some(Category))
}

/// What a line gives, if its words make it a subheading. With `has_clubs`, most lines name a club.
fn by_words(text: &str, has_clubs: bool) -> Option<Gives> {
    let (own, is_head) = (value(text), text.ends_with(':'));
    if let Some((before, _)) = split_label(text).filter(|own| has_letters(own.1)) {
        let is_value = is_plain_heading(before) && !Line::new(own, false).is_joined();
        let field = is_value.then(|| label(before))??.field;
        return of_field(field).or((field == Field::Team).then_some(Team)).map(Some);
    }
    let (count, line) = (words(own).len(), Line::alone(own));
    let says_no = has_absent(own) || is_head && says(own, "inte ej kanske osäk* not maybe");
    let is_a_club = is_club(own) && count < 5 && line.parts.len() == 1 && (is_head || !has_clubs);
    let is_named = !mentions(text).is_empty() || is_person(own) && !is_a_club;
    let introduces = is_head && (is_plain_heading(own) || is_title(own));
    Some(match own {
        _ if is_named && !is_head => return None,
        _ if says_no => is_absent(own).then_some(Absent),
        _ if is_class(own) && !is_among(&key(own), "klass class") => Some(Category),
        _ if !is_head && line.players().count() > 1 => return None,
        _ if is_nobody(own) && has_letters(own) || introduces => Some(Ignore),
        _ if is_a_club && !is_title(own) => Some(Club),
        _ => return is_head.then_some(None),
    })
}

fn is_capitals(text: &str) -> bool {
    text.len() > 3 && !text.contains(char::is_lowercase) && text.contains(char::is_uppercase)
}

impl Table {
    /// How many players a row seems to have, before the list's pattern is known.
    pub(super) fn count(&self, row: &Row) -> usize {
        let names = self.fields(row).filter(|own| matches!(own.1, Field::Name | Field::FirstName));
        names.filter(|_| row.is_open()).map(|own| Line::alone(own.0).players().count()).sum()
    }

    /// Finds the subheadings by their words, or else by their being unlike the rows under them.
    pub(super) fn find_subheadings(&mut self, questions: &mut Questions) {
        let margin = (0..self.own).find(|&column| self.is_used(column)).unwrap_or(0);
        let mut rows = std::mem::take(&mut self.rows);
        let entries = rows.iter().filter(|row| row.is_open()).take(200).collect_vec();
        let is_usual = |test: &dyn Fn(&Row) -> bool| share(&entries, |row| test(row)) >= 0.5;
        let has_pairs = is_usual(&|row| row.lone().is_none() || self.count(row) > 1);
        let has_capitals = is_usual(&|row| is_capitals(&row.text()));
        let has_clubs = most(&entries, |row| row.lone().is_some_and(is_club));
        let is_whole = self.heading.is_none() && is_usual(&|row| word_count(&row.text()) > 1);
        let wide = entries.iter().filter(|row| row.lone().is_none());
        let has_teams = share(wide, |row| !self.get(row, Meaning::Team).is_empty()) >= 0.5;
        let (is_marked, is_long) = (is_usual(&|row| row.is_marked), entries.len() > 2);
        for at in 0..rows.len() {
            let (row, next) = (&rows[at], rows.get(at + 1).unwrap_or(&rows[at]));
            let Ok((text, field)) = self.fields(row).exactly_one() else { continue };
            // A status or a tick may be all that is left of a row.
            if matches!(field, Field::Other | Field::Paid) && row.cell(margin).is_empty() {
                continue;
            }
            let heads_rows = rows[at + 1..].iter().take(3).any(Row::is_open);
            let is_odd = word_count(text) == 1 || cue(text) == Cue::Thing || at == 0 && has_pairs;
            let stands_out = is_capitals(text) && !has_capitals
                || is_marked && next.is_marked
                || is_whole && is_odd;
            let is_bare = || parts(text, true).len() == 1 && !text.contains([':', '(']);
            let is_aside = !(field.names_a_player() || has_teams && field == Field::Team);
            let is_unlike = is_aside || stands_out && is_bare() && !is_person(text);
            let is_last = at > 0 && !row.is_after_gap && next.is_after_gap;
            let is_unlike = is_unlike && heads_rows && !is_last && row.is_open() && !row.is_marked;
            let is_line = row.is_open() || row.status == RowStatus::Text && heads_rows;
            let may_head = !row.is_marked || text.ends_with(':');
            let said = (is_line && (may_head || is_class(text))).then(|| by_words(text, has_clubs));
            if let Some(gives) = said.flatten().or(is_unlike.then(|| of_field(field))) {
                make_subheading(&mut rows[at], gives);
            }
        }
        if self.is_typed || rows.iter().any(|row| gives(row).is_some()) {
            self.find_teams(&mut rows, questions);
        }
        if self.is_typed && is_marked && is_long {
            self.doubt_unmarked(&mut rows);
        }
        self.rows = rows;
    }

    /// In a numbered list, a line without a number is a title, or else has to be explained.
    fn doubt_unmarked(&self, rows: &mut [Row]) {
        let (mut has_begun, mut is_introduced) = (false, false);
        for row in rows {
            if row.is_marked || !row.is_open() {
                (has_begun, is_introduced) = (has_begun || row.is_marked, gives(row).is_some());
            } else if self.count(row) < 2 && !has_begun && mentions(&row.text()).is_empty() {
                set_aside(row, false);
            } else if self.count(row) < 2 && !is_introduced {
                row.doubt = Some(Doubt::Misfit { text: row.text() });
            }
        }
    }

    /// The user may make a subheading a player, leave it out or type over it. What stands above the
    /// list is its title, unless the like comes again. All other unknown ones are one question.
    fn settle_subheadings(&mut self, questions: &mut Questions) {
        for row in self.rows.iter_mut().filter(|row| gives(row).is_some()) {
            let typed = row.is_typed_over.then(|| by_words(&row.text(), false));
            match typed.map(|said| said.or(gives(row).filter(Option::is_some))) {
                _ if row.left_out.is_some() => make_subheading(row, Some(Ignore)),
                Some(Some(gives)) => make_subheading(row, gives),
                None if !row.is_accepted && !row.is_alone => {}
                _ => row.status = RowStatus::SignUp,
            }
        }
        let (rows, first) = (&self.rows, self.rows.iter().position(Row::is_open).unwrap_or(0));
        let like = |own| rows.iter().positions(move |row| gives(row) == Some(own));
        let is_above = |at: usize| at < first && !has_absent(&rows[at].text());
        let is_title = |&at: &usize| is_above(at) && (at + 1 < first || like(None).all(is_above));
        let (mut titles, heads): (Vec<_>, Vec<_>) = like(None).partition(is_title);
        let host = like(Some(Club)).exactly_one().ok();
        titles.extend(host.filter(|&at| is_above(at) && !rows[at].text().contains(':')));
        let texts = heads.iter().map(|&at| value(&rows[at].text()).to_owned()).take(12).join(", ");
        titles.into_iter().for_each(|at| make_subheading(&mut self.rows[at], Some(Ignore)));
        for at in heads {
            make_subheading(&mut self.rows[at], questions.ask(Topic::Subheadings, &texts));
        }
    }

    /// Writes what each subheading gives into the rows under it.
    pub(super) fn apply_subheadings(&mut self, questions: &mut Questions) {
        self.settle_subheadings(questions);
        let mut rows = std::mem::take(&mut self.rows);
        let [mut category, mut club, mut absent, mut team] = [const { String::new() }; 4];
        let (mut is_first, mut are_single, mut inner) = (false, false, None);
        // A figure after every team's name is a score, unless it tells two teams apart.
        let teams = rows.iter().filter(|row| gives(row) == Some(Some(Team))).map(Row::text);
        let bare = |own: &str| value(own).trim_end_matches(char::is_numeric).trim().to_owned();
        let teams =
            teams.map(|own| own.contains(char::is_numeric).then(|| bare(&own))).collect_vec();
        let has_scores = teams.len() > 1 && !teams.contains(&None) && teams.iter().all_unique();
        let columns =
            [Meaning::Category, Meaning::Club, Meaning::Team].map(|own| self.column_of(own));
        for row in &mut rows {
            // A team's name, and "Söker partner", hold for one paragraph.
            if gives(row).is_some() || row.is_after_gap && !is_first {
                (team, are_single) = Default::default();
            }
            let (is_nested, count) = (is_first && !row.is_after_gap, self.seated(row).len());
            is_first = gives(row).is_some();
            if let Some(gives) = gives(row) {
                let text = value(&row.text()).to_owned();
                // Those who are not coming may be listed by class or by team.
                let is_inside = is_nested || gives.is_some_and(|own| own == Team || gives == inner);
                inner = if is_inside { inner.or(gives) } else { None };
                absent.retain(|_| is_inside);
                are_single = is_nobody(&text);
                match gives {
                    Some(Category) => category = text,
                    Some(Club) => club = text,
                    Some(Absent) => (absent, inner) = (text, None),
                    Some(Team) => team = if has_scores { bare(&text) } else { text },
                    _ if !is_nested => (category, club) = Default::default(),
                    _ => {}
                }
            } else if row.status == RowStatus::Text && is_title(&row.text()) {
                absent.clear();
            } else if row.is_open() && count > 0 {
                for (column, text) in columns.iter().zip([&category, &club, &team]) {
                    column.inspect(|&column| fill(&mut row.cells[column], text));
                }
                if !absent.is_empty() {
                    row.left_out.get_or_insert(RowStatus::NotComing { text: absent.clone() });
                } else if are_single && count > 1 {
                    row.status = Problem::SeveralSingles.into();
                }
            }
        }
        self.rows = rows;
    }
}
