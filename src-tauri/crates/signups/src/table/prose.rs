//! The rows that are no sign-ups: titles, greetings, signatures, labelled lines and sums.

use super::Table;
use crate::heading::{Label, is_plain_heading, label};
use crate::meaning::Field;
use crate::text::*;
use crate::{Doubt, Problem, Row, RowStatus};

fn is_pair(text: &str) -> bool {
    !is_signed(text) && Line::new(text, false).is_joined()
}

fn is_signed(text: &str) -> bool {
    text.starts_with('/') || text.contains("! /")
}

fn is_mail_header(text: &str) -> bool {
    const HEADERS: &str = "från till ämne skickat datum kopia from to subject sent date cc";
    text.split_once(':').is_some_and(|(name, _)| is_among(&key(name), HEADERS))
}

fn is_greeting(text: &str) -> bool {
    const OPENINGS: &str = "hej hejsan tjena hallå hi hello hey dear kära skickat sent";
    is_mail_header(text) || words(text).first().is_some_and(|first| is_among(first, OPENINGS))
}

fn is_farewell(text: &str) -> bool {
    const FAREWELLS: &str = "mvh vh *hälsning* hälsar vänligen regards wishes cheers sincerely \
        tack thanks ses";
    let says_so = words(text).iter().take(3).any(|word| is_among(word, FAREWELLS));
    text == "--" || is_signed(text) || says_so && !is_pair(text)
}

/// Sets a row aside as prose, with a doubt if it looks like a sign-up all the same. `is_sure` tells
/// that its wording or its place is against that, and not just its shape.
pub(super) fn set_aside(row: &mut Row, is_sure: bool) {
    const SIGNS: &str = "anmäla anmäler också även ensam själv partner spela spelar kommer \
        also too add alone join* play plays playing coming register";
    let (text, count) = (row.text(), word_count(&row.text()));
    let has_label = text.split_once(':').is_some_and(|own| is_label(own.0) && key(own.0) != "ps");
    let is_courtesy = count < 8 && (is_greeting(&text) || is_farewell(&text));
    let is_short = !is_sure && count < 5 && !is_title(&text);
    // A single name in a sentence may as well be its writer's.
    let is_lost = match mentions(&text).len() {
        _ if has_label || is_courtesy || is_mail_header(&text) => false,
        0 => is_short && most(text.split(' ').skip(1), |own| own.starts_with(char::is_uppercase)),
        names => names > 1 || is_short || says(&text, SIGNS),
    };
    (row.status, row.doubt) = (RowStatus::Text, is_lost.then_some(Doubt::Unread { text }));
}

/// Takes the numbers and bullets off the rows of a list without headings.
pub(super) fn take_markers(rows: &mut [Row]) {
    let marked = rows.iter().filter_map(|row| without_marker(row.filled().next()?)).count();
    let is_entry = |row: &&Row| marked * 2 <= rows.len() && row.lone().is_none_or(is_pair);
    let entries = rows.iter().filter(is_entry).count();
    let mut outer = None;
    for row in rows {
        let is_line = row.lone().is_some();
        let Some(cell) = row.cells.iter_mut().find(|cell| !cell.is_empty()) else { continue };
        // Among lines without numbers, "64 Rutor" names a team.
        let is_bare = cell.split(' ').next().is_some_and(|word| word.ends_with(char::is_numeric));
        let rest = without_marker(cell).filter(|_| marked * 2 > entries || is_line && !is_bare);
        row.is_marked = rest.is_some();
        let kind = cell.chars().next().filter(|own| !own.is_numeric());
        row.is_outer = rest.is_some() && *outer.get_or_insert(kind) == kind;
        *cell = rest.unwrap_or(cell.trim_start_matches(['>', ' '])).to_owned();
    }
}

/// Sets aside the letter round a list. Under headings, only a row of one cell can be part of it.
pub(super) fn set_letter_aside(rows: &mut [Row], has_heading: bool) {
    let (mut in_signature, mut has_begun) = (false, false);
    for row in rows.iter_mut().filter(|row| row.is_open()) {
        let (text, cells) = (row.text(), row.filled().count());
        if has_heading && cells > 1 {
            (in_signature, has_begun) = (false, true);
            continue;
        }
        let is_entry = row.is_marked || cells > 2 || is_pair(&text);
        let (is_greeting, is_farewell) = (is_greeting(&text), !is_entry && is_farewell(&text));
        // Another message may follow a signature.
        in_signature = is_farewell && has_begun || in_signature && !row.is_marked && !is_greeting;
        let is_opening = is_greeting && (!is_entry || word_count(&text) > 7);
        let is_filler =
            !has_letters(&text) || !is_entry && !text.ends_with(':') && is_plain_heading(&text);
        if is_farewell || is_opening || in_signature && cells == 1 || is_filler && !has_heading {
            set_aside(row, true);
        }
        has_begun |= row.is_open();
    }
}

impl Table {
    /// Sets aside the rows that are sums, sentences or labelled facts.
    pub(super) fn find_prose(&mut self) {
        let is_wide = self.heading.is_some() || self.is_typed;
        let is_prose = |text: &str| is_prose(text, self.is_typed);
        for row in self.rows.iter_mut().filter(|row| row.is_open()) {
            let texts = row.filled().filter(|cell| has_letters(cell)).collect_vec();
            let lone = row.lone().filter(|own| !row.is_marked && (is_wide || !is_person(own)));
            if texts.is_empty() {
                row.status = RowStatus::NoPlayers;
            } else if texts.iter().all(|text| is_total(text)) {
                row.status = RowStatus::Total;
            } else if texts.len() > 1 && texts.iter().all(|text| is_plain_heading(text)) {
                row.status = Problem::SecondHeading.into();
            } else if row.lone().is_some_and(is_fact) || lone.is_some_and(is_prose) {
                set_aside(row, false);
            }
        }
    }
}

/// "Domare: Gun Berg", "Telefon: 070-1234567".
fn is_fact(text: &str) -> bool {
    let Some((before, after)) = split_label(text) else { return false };
    let is_detail = |own: Label| own.field != Field::Team && !own.field.names_a_player();
    let is_word = !before.contains(' ') && !is_nobody(before) && !is_absent(before);
    let is_detail = is_word && !is_class(before) && label(before).is_some_and(is_detail);
    (is_label(before) || is_detail) && !is_pair(after)
}

fn is_prose(text: &str, is_typed: bool) -> bool {
    let line = Line::alone(text);
    let has_names = line.players().next().is_some() && line.players().all(is_name);
    // One word is left to be refused or asked about as a name.
    let is_word = word_count(text) == 1 && !text.ends_with('!') && (!is_typed || text.len() > 99);
    let is_markup = text.starts_with(['#', '`']);
    is_plain_heading(text) || is_markup || !is_word && !has_names && (is_typed || !line.is_joined())
}
