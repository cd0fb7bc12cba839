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

fn gives(row: &Row) -> Option<Gives> {
    if let RowStatus::Subheading { gives } = row.status { Some(gives) } else { None }
}

fn make_subheading(row: &mut Row, gives: Gives) {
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
    let (count, line) = (words(own).len(), Line::alone(own));
    if let Some((before, _)) = split_label(text).filter(|own| has_letters(own.1)) {
        let field = label(before).filter(|_| is_plain_heading(before) && !line.is_joined())?.field;
        return of_field(field).or((field == Field::Team).then_some(Team)).map(Some);
    }
    let says_no = has_absent(own) || is_head && says(own, "inte ej kanske osäk* not maybe");
    let is_a_club = is_club(own) && count < 5 && line.parts.len() == 1 && (is_head || !has_clubs);
    let is_named = !mentions(text).is_empty() || is_person(own) && !is_a_club;
    let introduces = is_plain_heading(own) || is_title(own) || count > 4;
    Some(match own {
        _ if is_named && !is_head => return None,
        _ if is_absent(own) || says_no => (is_absent(own) && count < 4).then_some(Absent),
        _ if is_class(own) && !is_among(&key(own), "klass class") => Some(Category),
        _ if !is_head && line.players().count() > 1 => return None,
        _ if is_nobody(own) && has_letters(own) || is_head && introduces => Some(Ignore),
        _ if is_a_club && !is_title(own) => Some(Club),
        _ => return is_head.then_some(None),
    })
}

fn is_capitals(text: &str) -> bool {
    text.len() > 3 && !text.contains(char::is_lowercase) && text.contains(char::is_uppercase)
}

impl Table {
    /// How many players a row seems to have, before the list's pattern is known.
    fn count(&self, row: &Row) -> usize {
        let is_name =
            |own: &(_, Field)| row.is_open() && matches!(own.1, Field::Name | Field::FirstName);
        self.fields(row).filter(is_name).map(|own| Line::alone(own.0).players().count()).sum()
    }

    /// Finds the subheadings by their words, or else by their being unlike the rows under them.
    pub(super) fn find_subheadings(&mut self, questions: &mut Questions) {
        let mut rows = std::mem::take(&mut self.rows);
        let entries = rows.iter().filter(|row| row.is_open()).take(200).collect_vec();
        let is_usual = |test: &dyn Fn(&Row) -> bool| share(&entries, |row| test(row)) >= 0.5;
        let has_pairs = is_usual(&|row| row.lone().is_none() || self.count(row) > 1);
        let has_capitals = is_usual(&|row| is_capitals(&row.text()));
        let has_clubs = most(&entries, |row| row.lone().is_some_and(is_club));
        let is_whole = self.heading.is_none() && is_usual(&|row| word_count(&row.text()) > 1);
        let (is_marked, is_long) = (is_usual(&|row| row.is_marked), entries.len() > 2);
        for at in 0..rows.len() {
            let (row, below) = (&rows[at], &rows[at + 1..]);
            let Ok((text, field)) = self.fields(row).exactly_one() else { continue };
            let heads_rows = below.iter().take(3).any(Row::is_open);
            let is_odd = word_count(text) == 1 || cue(text) == Cue::Thing || at == 0 && has_pairs;
            let stands_out = is_capitals(text) && !has_capitals
                || is_marked && below.first().is_some_and(|next| next.is_marked)
                || is_whole && is_odd;
            let is_bare = || parts(text, true).len() == 1 && !text.contains([':', '(']);
            let is_unlike = !field.names_a_player() || stands_out && is_bare() && !is_person(text);
            let is_last =
                at > 0 && !row.is_after_gap && below.first().is_some_and(|own| own.is_after_gap);
            let is_unlike = is_unlike && heads_rows && !is_last && row.is_open() && !row.is_marked;
            let is_line = row.is_open() || row.status == RowStatus::Text && heads_rows;
            let may_head = !row.is_marked || text.ends_with(':');
            let said = is_line.then(|| by_words(text, has_clubs)).flatten();
            let said = said.filter(|&own| may_head || own == Some(Category));
            if let Some(gives) = said.or(is_unlike.then(|| of_field(field))) {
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

    /// Where most paragraphs are a line with two players under it, such a line names their team.
    /// Two lines of one player each, under no such line, become one if the user says so.
    fn find_teams(&self, rows: &mut [Row], questions: &mut Questions) {
        let is_open = |row: &Row| matches!(gives(row), Some(None | Some(Club)));
        let is_aside = |row: &Row| gives(row).is_some() && is_nobody(&row.text());
        let is_one = |above: &Row, row: &Row| match gives(above) {
            _ if gives(row).is_some() => false,
            Some(_) => is_open(above) || is_aside(above),
            None if above.status == RowStatus::Text && is_title(&above.text()) => false,
            None => !row.is_after_gap && (above.is_outer || !row.is_outer),
        };
        let below = rows.windows(2).filter(|two| gives(&two[0]).is_some()).map(|two| two[1].number);
        let firsts = below.collect_vec();
        let is_first =
            |own: &[Row]| own[0].is_open() && firsts.binary_search(&own[0].number).is_ok();
        let blocks = rows.chunk_by_mut(is_one).filter(|own| !is_aside(&own[0]));
        let mut blocks = blocks.filter(|own| own.iter().any(Row::is_open)).collect_vec();
        let seats = |row: &Row| self.count(row) + 9 * self.get(row, Meaning::Team).len();
        let size = |own: &[Row]| own[1..].iter().map(seats).sum::<usize>();
        let is_team = |own: &[Row]| {
            let (text, is_set_off) = (own[0].text(), own[0].is_after_gap || own[0].is_outer);
            let is_whole = |name: &str| name.contains(' ') || is_person(name);
            let is_pair = self.count(&own[0]) > 1 && Line::alone(&text).players().any(is_whole);
            let is_entry = is_pair || text.contains(':') || own.iter().all(|row| row.is_outer);
            let is_odd = is_open(&own[0]) && (is_set_off || text.ends_with(':'));
            let is_head = is_open(&own[0]) || self.is_typed && !is_entry;
            (is_head && size(own) == 2 || is_odd && matches!(size(own), 1 | 3)) && !is_absent(&text)
        };
        let teams = blocks.iter().filter(|own| size(own) == 2 && is_team(own)).collect_vec();
        // A class of three is told from a team by its first line's being written as the next is.
        let name = |row: &Row| Line::alone(&row.text()).names().take(1).join("");
        let are_first = most(&teams, |own| is_first(own));
        let is_player = |own: &[Row]| {
            let [head, next] = [name(&own[0]), name(&own[1])];
            let is_name = is_person(&head) || are_first && cue(&head) != Cue::Thing;
            is_name && (head.contains(' ') == next.contains(' ') || own[0].text().contains(','))
        };
        let are_named = match teams[..] {
            // Alone and apart, the line is the list's title.
            [own] => is_open(&own[0]) && (!own[1].is_after_gap || own[0].text().ends_with(':')),
            _ => share(&teams, |own| is_player(own)) < 0.5,
        };
        let named: usize = teams.iter().map(|own| own.len()).sum();
        let all: usize = blocks.iter().map(|own| own.len()).sum();
        if are_named && named * 3 >= all * 2 {
            for own in blocks.into_iter().filter(|own| own.len() > 1) {
                if is_team(own) {
                    make_subheading(&mut own[0], Some(Team));
                } else if self.count(&own[0]) == 1 && !is_person(&own[0].text()) {
                    own[0].doubt = Some(Doubt::Misfit { text: own[0].text() });
                }
            }
            return;
        }
        let count = blocks.len();
        blocks.retain(|own| own.len() == 2 && own.iter().all(|row| self.count(row) == 1));
        let are_apart = !most(&blocks, |own| is_first(own));
        let are_pairs = self.is_typed && are_apart && blocks.len() > 1 && blocks.len() + 1 >= count;
        let joined = |own: &[Row]| own.iter().map(Row::text).join(" & ");
        if are_pairs && questions.ask(Topic::Joined, &joined(blocks[0])) != Some(One) {
            for own in blocks {
                own[0].cells[1] = joined(own);
                own[1].status = RowStatus::Partner { row: own[0].number };
            }
        }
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

    /// What stands above the list is its title, unless the like comes again further down. All other
    /// unknown subheadings are one question.
    fn ask_about_subheadings(&mut self, questions: &mut Questions) {
        let first = self.rows.iter().position(Row::is_open).unwrap_or(0);
        let heads = self.rows.iter().positions(|row| gives(row) == Some(None)).collect_vec();
        let is_above = |&at: &usize| at < first && !has_absent(&self.rows[at].text());
        let is_title = |at: &usize| is_above(at) && (at + 1 < first || heads.iter().all(is_above));
        let (titles, heads): (Vec<usize>, Vec<usize>) = heads.iter().partition(|at| is_title(at));
        let texts = heads.iter().take(3).map(|&at| self.rows[at].text()).collect_vec();
        let texts = texts.iter().map(|text| value(text)).join(", ");
        titles.into_iter().for_each(|at| make_subheading(&mut self.rows[at], Some(Ignore)));
        for at in heads {
            make_subheading(&mut self.rows[at], questions.ask(Topic::Subheadings, &texts));
        }
    }

    /// Writes what each subheading gives into the rows under it.
    pub(super) fn apply_subheadings(&mut self, questions: &mut Questions) {
        self.ask_about_subheadings(questions);
        let [mut category, mut club, mut absent, mut team] = [const { String::new() }; 4];
        let (mut rows, mut is_first, mut are_single) =
            (std::mem::take(&mut self.rows), false, false);
        // A figure after every team's name is a score, unless it tells two teams apart.
        let teams =
            rows.iter().filter(|row| gives(row) == Some(Some(Team))).map(Row::text).collect_vec();
        let mut bare = teams.iter().map(|own| value(own).trim_end_matches(char::is_numeric));
        let has_scores = teams.len() > 1
            && teams.iter().all(|own| own.contains(char::is_numeric))
            && bare.all_unique();
        for row in &mut rows {
            // A team's name, and "Söker partner", hold for one paragraph.
            if gives(row).is_some() || row.is_after_gap && !is_first {
                (team, are_single) = Default::default();
            }
            let is_nested =
                std::mem::replace(&mut is_first, gives(row).is_some()) && !row.is_after_gap;
            if let Some(gives) = gives(row) {
                let text = value(&row.text()).to_owned();
                are_single = is_nobody(&text);
                absent.retain(|_| is_nested || gives == Some(Team));
                match gives {
                    Some(Category) => category = text,
                    Some(Club) => club = text,
                    Some(Absent) => absent = text,
                    Some(Team) => {
                        team = text
                            .trim_end_matches(|c: char| has_scores && c.is_numeric())
                            .trim()
                            .into()
                    }
                    _ if !is_nested => (category, club) = Default::default(),
                    _ => {}
                }
            } else if let count @ 1.. = self.seated(row).len()
                && row.is_open()
            {
                let given = [Meaning::Category, Meaning::Club, Meaning::Team]
                    .map(|own| self.column_of(own));
                for (column, text) in given.into_iter().zip([&category, &club, &team]) {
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
