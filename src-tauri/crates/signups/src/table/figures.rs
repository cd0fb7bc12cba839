//! Whether figures with no heading are ratings or birth years.

use super::Table;
use crate::answers::Questions;
use crate::meaning::Field;
use crate::text::*;
use crate::{Answer, Meaning, Topic};

/// The ages up to which a year is possibly, and most likely, one of birth.
const OLDEST: u32 = 100;
pub(super) const JUNIOR: u32 = 26;

/// How the lines of a list tell the two apart.
pub(super) struct Figures {
    year: u32,
    /// Where players have both: whether the year comes first.
    year_is_first: Option<bool>,
    /// The highest figure that is no junior's year.
    highest: u32,
}

fn bare<'a>(figures: &[&'a str]) -> Vec<&'a str> {
    figures.iter().copied().filter(|own| bare_rating(own).is_some()).collect()
}

/// "f. 2011", "-11", a date or an identity number.
fn says_born(figure: &str) -> bool {
    let date = re!(r"^(?:-[0-9]{2}|(?:19|20)?[0-9]{6}-[0-9Xx]{4}|[12][09][0-9]{2}-[0-9-]{5})$");
    figure.starts_with(['f', 'b', 'B']) || figure.starts_with("Född") || date.is_match(figure)
}

impl Figures {
    /// From the figures that stand after each player.
    pub(super) fn of(players: &[&[&str]], year: u32) -> Self {
        let (all, is_born) = (players.concat(), |own| i32::from(is_year(own, year, OLDEST)));
        let twos = players.iter().filter_map(|own| bare(own).into_iter().collect_tuple());
        let order: Option<i32> = twos.map(|(a, b)| is_born(a) - is_born(b)).sum1();
        let order = order.or(all.iter().any(|own| says_born(own)).then_some(0));
        let sure = all.iter().filter(|own| !is_year(own, year, JUNIOR));
        let highest = sure.filter_map(|own| bare_rating(own)).max().unwrap_or(0);
        Self { year, year_is_first: order.map(|order| order > 0), highest }
    }

    /// The field of the `nth` of a player's figures. One that may be either goes with the ratings,
    /// and the column is then asked about.
    pub(super) fn field(&self, all: &[&str], nth: usize) -> Field {
        let (figure, may_be_year) = (all[nth], |text| is_year(text, self.year, OLDEST));
        let is_born = self.year_is_first.is_some_and(|is_first| match bare(all)[..] {
            [a, b] if may_be_year(a) && may_be_year(b) => is_first == bare(&all[..nth]).is_empty(),
            [_] if all.iter().any(|own| says_born(own)) => false,
            [_] => self.highest < 1900 || is_year(figure, self.year, JUNIOR),
            _ => true,
        });
        match figure {
            _ if says_born(figure) || is_born && may_be_year(figure) => Field::Born,
            _ if figure.starts_with(char::is_alphabetic) => Field::Rating,
            _ if figure.split('/').all(|own| bare_rating(own).is_some()) => Field::Rating,
            _ => Field::Other,
        }
    }
}

impl Table {
    /// Asks about the columns that are taken for ratings by their cells alone, if they may be years.
    pub(super) fn ask_about_figures(&mut self, ask: &mut Questions) {
        let Self { chosen, year, .. } = self;
        let ratings = self.meanings.iter().positions(|own| own.field() == Field::Rating);
        let is_guess = |at: &usize| self.headings[*at].is_empty() && !chosen.contains_key(at);
        let columns = ratings.filter(is_guess).collect_vec();
        let cells = self.rows.iter().filter(|row| row.is_open()).cartesian_product(&columns);
        let figures = bare(&cells.flat_map(|(row, &at)| row.cell(at).split('/')).collect_vec());
        let years = |age| share(&figures, |own| is_year(own, *year, age));
        let has_years = self.meanings.iter().any(|meaning| meaning.field() == Field::Born);
        let is_unclear = !has_years && (years(OLDEST) == 1.0 || years(JUNIOR) > 0.5);
        let example = figures.iter().find(|own| is_unclear && is_year(own, *year, OLDEST));
        let field = match example.and_then(|example| ask.ask(Topic::Figures, example)) {
            Some(Answer::Born) => Field::Born,
            Some(Answer::Ignore) => Field::Other,
            _ => return,
        };
        for column in columns {
            self.meanings[column] = Meaning::of(field, self.meanings[column].seat());
        }
    }
}
