//! Lists with a known answer, in every combination of layout, joiner, details and subheadings.

use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};

use super::*;

const FIRST_NAMES: &str = "Åsa,Erik,Tuva,Olle,Selma,Idris,Greta,Nils,Märta,Björn,Noor,Zubin,Xin,\
    Kofi,Mojca,Łucja,Anna-Karin,Carl Johan,Jean-Luc,My,Lotta,Dag,Priya,Søren,Thi Mai,Lars G";
const SURNAMES: &str = "Öberg,Lindqvist,Rehn,Brisk,Kvarn,Ek,Falk,Andersson,Nilsson,Hägg,Qureshi,\
    Wu,Boateng,Żak,O'Brien,von Essen,van der Berg,de la Vega,Lund-Hansen,Al-Masri,McAllen,Torn,Ask";
const TEAMS: &str = "Nattornen,Spare Pawns,Bönder på hand,Lussekatterna,Lag Blixt,Zugzwang,\
    Kung Bore,The Droppers,Knäcken,Matt i ett,Glada amatörer,Dubbelschack";
const CLUBS: &str = "SK Exempel,Provby SS,Nordanby SK,Ekby Schackklubb,Lunda ASK,North School";

#[derive(Clone, Copy, PartialEq)]
enum Layout {
    Pairs,
    Singles,
    SurnameFirst,
    TeamBefore(&'static str),
    TeamAfter,
    TeamAbove,
    /// Columns under headings, parted by a separator or else lined up with spaces or tabs.
    Table(&'static str),
    LinedUp(char),
}

/// How one list is written.
struct Style {
    layout: Layout,
    marker: &'static str,
    joiner: &'static str,
    /// What stands before, between and after a player's details.
    marks: [&'static str; 3],
    has_club: bool,
    has_rating: bool,
    /// What stands before a birth year, if there is one.
    born: Option<&'static str>,
    has_score: bool,
}

struct Writer {
    random: TestRng,
    used: Vec<String>,
}

impl Writer {
    fn below(&mut self, limit: usize) -> usize {
        self.random.next_u32() as usize % limit
    }

    fn one_of<T: Copy>(&mut self, all: &[T]) -> T {
        all[self.below(all.len())]
    }

    fn word(&mut self, list: &'static str) -> &'static str {
        self.one_of(&list.split(',').collect::<Vec<_>>())
    }

    fn unused(&mut self, make: fn(&mut Self) -> String) -> String {
        let name = std::iter::repeat_with(|| (make(self), self.used.clone()))
            .find_map(|(name, used)| (!used.contains(&name)).then_some(name));
        self.used.extend(name.clone());
        name.unwrap()
    }

    fn style(&mut self) -> Style {
        use Layout::*;
        let layouts = [
            Pairs,
            Pairs,
            Singles,
            SurnameFirst,
            TeamBefore(": "),
            TeamBefore(" – "),
            TeamAfter,
            TeamAbove,
            Table(";"),
            Table("\t"),
            LinedUp(' '),
            LinedUp('\t'),
        ];
        Style {
            layout: self.one_of(&layouts),
            marker: self.one_of(&["", "", "N. ", "N) ", "N ", "- ", "• "]),
            joiner: self.one_of(&[" & ", " och ", " and ", "/", " / ", " + ", " - ", ", "]),
            marks: self.one_of(&[
                [" (", ", ", ")"],
                [" (", ", ", ")"],
                [", ", ", ", ""],
                [" ", " ", ""],
            ]),
            has_club: self.below(3) == 0,
            has_rating: self.below(3) == 0,
            born: self.one_of(&[
                None,
                None,
                None,
                None,
                None,
                Some("f. "),
                Some("född "),
                Some(""),
            ]),
            has_score: self.below(6) == 0,
        }
    }

    /// A player's name, surname first too, and details. One detail in five is missing, after the
    /// first line has shown whose details are.
    fn player(&mut self, style: &Style) -> (PlayerForm, String) {
        let name = self.unused(|own| format!("{}|{}", own.word(FIRST_NAMES), own.word(SURNAMES)));
        let (first, surname) = name.split_once('|').unwrap();
        let mut player = PlayerForm::named(format!("{first} {surname}"));
        let lacks = if self.used.len() > 2 { 1 } else { 0 };
        if style.has_club && self.below(5) >= lacks {
            player.club = self.word(CLUBS).into();
        }
        player.rating =
            (style.has_rating && self.below(5) >= lacks).then(|| 1000 + self.below(900) as u32);
        player.birth_year = style.born.map(|_| 2008 + self.below(12) as u32);
        (player, format!("{surname}, {first}"))
    }

    /// The lines of one entry, each as its cells, and what the entry adds.
    fn entry(&mut self, style: &Style, number: usize, class: &str) -> (Vec<Vec<String>>, String) {
        use Layout::*;
        let [(a, reversed), (b, _)] = [self.player(style), self.player(style)];
        let team = self.unused(|own| own.word(TEAMS).into());
        let details = |own: &PlayerForm| {
            let born = own.birth_year.map(|year| format!("{}{year}", style.born.unwrap()));
            let rating = own.rating.map(|rating| rating.to_string());
            [own.club.clone(), born.unwrap_or_default(), rating.unwrap_or_default()]
        };
        let written = |name: &str, own: &PlayerForm| {
            let details: Vec<_> = details(own).into_iter().filter(|own| !own.is_empty()).collect();
            let [open, between, close] = if details.is_empty() { [""; 3] } else { style.marks };
            format!("{name}{open}{}{close}", details.join(between))
        };
        let (first, second) = (written(&a.name, &a), written(&b.name, &b));
        let pair = format!("{first}{}{second}", style.joiner);
        let marker = style.marker.replace('N', &number.to_string());
        let score = if style.has_score { format!(" {},5 p", 12 - number) } else { String::new() };
        let line = |text: String| vec![vec![format!("{marker}{text}{score}")]];
        let cells = |own: &PlayerForm| [&[own.name.clone()][..], &details(own)].concat();
        let adds = |team: &str| {
            let team = format!("{team}: {} & {} #{class}", described(&a), described(&b));
            team.trim_end_matches(" #").to_owned()
        };
        match style.layout {
            Pairs => (line(pair), adds("")),
            Singles => (line(first), described(&a)),
            SurnameFirst => (line(written(&reversed, &a)), described(&a)),
            TeamBefore(mark) => (line(format!("{team}{mark}{pair}")), adds(&team)),
            TeamAfter => (line(format!("{pair} ({team})")), adds(&team)),
            TeamAbove => {
                ([&team, &first, &second, ""].map(|own| vec![own.to_owned()]).into(), adds(&team))
            }
            Table(_) | LinedUp(_) => {
                (vec![[vec![team.clone()], cells(&a), cells(&b)].concat()], adds(&team))
            }
        }
    }

    /// A list, and what it adds.
    fn list(&mut self) -> (String, String) {
        let (style, mut adds) = (self.style(), Vec::new());
        self.used.clear();
        let title = self.one_of(&["", "", "Anmälda lag:", "Luciachock 2026", "DELTAGARE"]);
        let mut rows = vec![vec![title.to_owned()], vec![]];
        if matches!(style.layout, Layout::Table(_) | Layout::LinedUp(_)) {
            let seat = |name| [name, "Klubb", "Född", "Rating"];
            let headings = [&["Lag"][..], &seat("Spelare 1"), &seat("Spelare 2")].concat();
            rows.push(headings.into_iter().map(String::from).collect());
        }
        let classes =
            self.one_of(&[&[""][..], &[""], &["Klass 1", "Klass 2"], &["JUNIORER", "SENIORER"]]);
        let absent = self.one_of(&["", "", "Återbud:", "Waiting list", "ÅTERBUD"]);
        for (heading, is_coming) in classes.iter().map(|&own| (own, true)).chain([(absent, false)])
        {
            if is_coming || !heading.is_empty() {
                rows.push(vec![heading.to_owned()]);
                for number in 1..=if is_coming { 2 + self.below(3) } else { 1 } {
                    let (lines, added) = self.entry(&style, number, heading);
                    rows.extend(lines);
                    adds.extend(is_coming.then_some(added));
                }
            }
        }
        (text(&rows, style.layout), adds.join(" | "))
    }
}

fn text(rows: &[Vec<String>], layout: Layout) -> String {
    let widest = |column: usize| {
        let cells = rows.iter().filter(|row| row.len() > 1).map(|row| row[column].chars().count());
        cells.max().unwrap_or(0)
    };
    let padded = |(column, cell): (usize, &String)| match layout {
        Layout::LinedUp(' ') => format!("{cell:width$}", width = widest(column) + 2),
        Layout::LinedUp(_) => {
            cell.clone()
                + &"\t".repeat((widest(column) / 8 + 1).saturating_sub(cell.chars().count() / 8))
        }
        Layout::Table(separator) => format!("{cell}{separator}"),
        _ => cell.clone(),
    };
    let line = |row: &Vec<String>| row.iter().enumerate().map(padded).collect::<String>();
    rows.iter().map(|row| line(row).trim_end().to_owned() + "\n").collect()
}

#[test]
fn no_list_is_misread_in_silence_and_nine_in_ten_need_no_question() {
    const LISTS: usize = 1500;
    let random = TestRng::from_seed(RngAlgorithm::ChaCha, &[13; 32]);
    let (mut writer, mut asked, mut misread) =
        (Writer { random, used: Vec::new() }, 0, String::new());
    for _ in 0..LISTS {
        let (list, wanted) = writer.list();
        let mut reading = read(&list);
        asked += usize::from(reading.refusal.is_some());
        if reading.questions.iter().any(|question| question.topic == Topic::Figures) {
            reading = read_with(&list, &answered(Topic::Figures, Answer::Born)).unwrap();
        }
        let mut players = reading.rows.iter().flat_map(|row| &row.players);
        let are_years_rated = players.any(|player| player.rating > Some(2000));
        if reading.refusal.is_none() && (summary(&reading) != wanted || are_years_rated) {
            misread += &format!("\n{list}got    {}\nwanted {wanted}\n", summary(&reading));
        }
    }
    assert!(misread.is_empty(), "{misread}");
    assert!(asked * 10 <= LISTS, "{asked} of {LISTS} lists need a question");
}
