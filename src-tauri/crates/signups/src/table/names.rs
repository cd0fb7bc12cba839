//! Which columns name the team and its players.
//!
//! Each column scores the meanings that it could have, by its heading and its cells together. Every
//! way to hand the meanings out is tried, and the best for the whole table wins. If other players
//! would do nearly as well, the reader asks. A score of 1 is about one good reason.

use super::column::Column;
use super::letter;
use crate::ListError;
use crate::Meaning::{self, *};
use crate::meaning::{Field, SEATS};
use crate::text::*;

/// A lead that is smaller than this decides nothing.
const MARGIN: f32 = 0.35;
/// The search grows fast with the number of columns that could mean anything.
const MOST_UNLABELLED: usize = 6;
const MOST: usize = 12;

type Options = Vec<(Meaning, f32)>;

/// Gives out the meanings, and returns the question that remains.
pub(super) fn assign(all: &[Column], headed: bool, meanings: &mut [Meaning]) -> Option<ListError> {
    let mut plans = Vec::new();
    Plan::default().search(&candidates(all, headed), &mut plans);
    plans.sort_by(|a, b| b.1.total_cmp(&a.1));
    let Some(best) = plans.first() else {
        meanings[all.iter().find(|column| column.field() == Some(Field::Team))?.index] = Team;
        return None;
    };
    best.0.iter().for_each(|(column, meaning)| meanings[column.index] = *meaning);
    let club = best.club_or_team();
    club.filter(|own| own.1).inspect(|own| meanings[own.0] = Club);

    let (given, has_partners) = (best.0.iter().map(|own| own.0).collect_vec(), best.has_partners());
    let is_guess = best.seat(0).all(|column| column.label.is_none());
    let rival = plans.iter().find(|plan| plan.players() != best.players());
    let rival = rival.filter(|rival| is_guess && best.1 - rival.1 < MARGIN);
    let letters = |plan: &Plan| {
        best.0.iter().chain(&plan.0).map(|own| own.0.index).sorted().dedup().map(letter).collect()
    };
    // Robin and Kim are first names, and either may be a surname.
    let is_word = |column: &Column| column.share(&[Look::Word]) > 0.5;
    let is_two = matches!(given[..], [a, b] if is_word(a) && is_word(b) && a.index + 1 == b.index);
    if is_guess && is_two && (rival.is_some() || has_partners) {
        return Some(ListError::NamesOrPlayers { columns: letters(best) });
    } else if let Some(rival) = rival {
        return Some(ListError::UnclearColumns { columns: letters(rival) });
    } else if let Some((column, false)) = club {
        return Some(ListError::TeamOrClub { column: letter(column) });
    }
    let has_room = !headed || !has_partners || best.seat(0).all(|own| own.cells.is_empty());
    let lacks_surnames = !headed && !has_partners && best.get(Player1).is_some_and(is_word);
    let unread = all.iter().filter(|_| has_room).find(|column| {
        // Without headings, a column that could have names is not to stand before one that is read.
        let is_passed = !headed && given.iter().any(|own| own.index > column.index);
        let has_people = column.people() > 0.5 || is_passed && column.cue(Cue::Thing) == 0.0;
        let has_surnames = lacks_surnames && column.cue(Cue::Surname) > 0.5;
        let is_free = column.label.is_none() && meanings[column.index] == Ignore;
        let is_new = column.repeated(2) < 0.5 && given.iter().all(|own| own.cells != column.cells);
        is_free && is_new && (column.whole() > 0.5 && has_people || has_surnames)
    });
    Some(ListError::UnreadNames { column: letter(unread?.index) })
}

/// The columns that may name somebody. Those without a heading that the reader knows are looked at
/// only if no column that has one holds any players.
fn candidates<'a>(columns: &'a [Column<'a>], has_heading: bool) -> Vec<(&'a Column<'a>, Options)> {
    let mut found = columns.iter().filter_map(|own| Some((own, by_heading(own)?))).collect_vec();
    if !found.iter().any(|own| !own.0.cells.is_empty() && own.1.iter().any(|own| own.0 != Team)) {
        let is_text = |column: &&Column| {
            let other = column.share(&[Look::Word, Look::Prose, Look::Club, Look::Code]);
            let is_any = column.whole() + other >= 0.5 || column.cells.is_empty() && column.seeks;
            column.label.is_none() && (column.whole() > 0.6 || !has_heading && is_any)
        };
        let texts = columns.iter().filter(is_text).collect_vec();
        found.retain(|(column, _)| texts.is_empty() || !column.cells.is_empty());
        let surest = texts.iter().map(|column| column.people()).fold(0.0, f32::max);
        let scored = |(nth, &text)| Some((text, by_cells(text, nth, surest)?));
        found.extend(texts.iter().enumerate().filter_map(scored).take(MOST_UNLABELLED));
    }
    let best = |options: &Options| options.iter().map(|option| option.1).fold(0.0, f32::max);
    found.sort_by(|a, b| best(&b.1).total_cmp(&best(&a.1)));
    found.into_iter().take(MOST).sorted_by_key(|(column, _)| column.index).collect()
}

/// A heading says what a column may mean, and its cells how well it does.
fn by_heading(column: &Column) -> Option<Options> {
    let (label, whole, words) = (column.label?, column.whole(), column.share(&[Look::Word]));
    let others = column.share(&[Look::Prose, Look::Club, Look::Code]);
    let fit = match label.field {
        Field::Name => whole + 0.7 * words + 0.3 * others + 0.2 * column.people(),
        _ => whole + words + 0.5 * others,
    };
    let trust = if label.weak { 0.3 } else { 1.0 } * if label.plain { 1.1 } else { 1.0 };
    let score = trust * (0.1 + fit * (1.0 + column.fill) / 2.0);
    let seated = |seat| Meaning::of(label.field, Some(seat));
    let may_be_two = !label.weak && (label.plain || whole > 0.5 || label.field != Field::Name);
    let (has_pairs, may_be_team) = (column.share(&[Look::Pair]) > 0.5, label.bare && !label.weak);
    let options = match (label.field, label.seat) {
        (Field::Team, _) => vec![(Team, 3.0, true), (Player1, 2.5, has_pairs)],
        (field, _) if !field.names_a_player() => return None,
        (_, Some(seat)) => vec![(seated(seat), 4.5, true)],
        _ if column.share(&[Look::Number]) > 0.7 => return None,
        _ => vec![(seated(0), 3.5, true), (seated(1), 3.0, may_be_two), (Team, 2.0, may_be_team)],
    };
    Some(options.iter().filter(|own| own.2).map(|own| (own.0, own.1 * score)).collect())
}

/// For the `nth` column of text. `surest` is how surely the best column has people's names.
fn by_cells(column: &Column, nth: usize, surest: f32) -> Option<Options> {
    let [codes, clubs, pairs, prose] =
        [Look::Code, Look::Club, Look::Pair, Look::Prose].map(|own| column.share(&[own]));
    if codes > 0.5 || nth > 0 && clubs > 0.5 {
        let names_teams = nth == 0 && !column.cells.iter().any(|cell| is_among(cell, CODES));
        return names_teams.then(|| vec![(Team, 0.5)]);
    }
    let [given, surname, things] =
        [Cue::GivenName, Cue::Surname, Cue::Thing].map(|own| column.cue(own));
    let (whole, people, rows) = (column.whole(), column.people(), column.cells.len() as f32);
    // Torn and King are surnames too, so it takes a few rows to tell against whole names.
    let other = things * (1.0 - whole / (rows + 1.0)) + 2.0 * clubs + prose;
    // Beside a column of people, one that shows none in several rows has something else.
    let contrast = (surest - people) * rows.min(3.0) / 3.0;
    let player = 1.0 + 0.8 * whole + people - 0.7 * contrast - 2.0 * other - column.repeated(2);
    let team = 1.0 + other.min(1.0) - 1.5 * people * whole - pairs;
    let mut options = vec![(Player1, player + 2.0 * pairs), (Team, team)];
    options.extend((pairs <= 0.5).then_some((Player2, player + f32::from(column.seeks))));
    if whole < 0.5 && rows > 0.0 {
        let (first, last) = (1.1 + given - surname - other, 1.1 + surname - given - other);
        options.extend([(FirstName1, first), (Surname1, last)]);
        options.extend([(FirstName2, first), (Surname2, last)]);
    }
    // What matters most comes first in a list.
    Some(options.into_iter().map(|(meaning, score)| (meaning, score - 0.01 * nth as f32)).collect())
}

/// Meanings for some of the columns, from left to right, and their score.
#[derive(Default)]
struct Plan<'a>(Vec<(&'a Column<'a>, Meaning)>, f32);

impl<'a> Plan<'a> {
    fn search(self, rest: &[(&'a Column<'a>, Options)], plans: &mut Vec<Self>) {
        let Some(((column, options), rest)) = rest.split_first() else {
            return plans.extend(self.fit().map(|fit| Self(self.0, self.1 + fit)));
        };
        for &(meaning, gain) in options.iter().filter(|own| self.get(own.0).is_none()) {
            Self([&self.0[..], &[(column, meaning)]].concat(), self.1 + gain).search(rest, plans);
        }
        self.search(rest, plans);
    }

    fn get(&self, meaning: Meaning) -> Option<&'a Column<'a>> {
        self.0.iter().find(|given| given.1 == meaning).map(|given| given.0)
    }

    fn seat(&self, seat: usize) -> impl Iterator<Item = &'a Column<'a>> {
        self.0.iter().filter(move |given| given.1.names(seat)).map(|given| given.0)
    }

    /// The columns of each player.
    fn players(&self) -> [Vec<usize>; SEATS] {
        std::array::from_fn(|seat| self.seat(seat).map(|column| column.index).collect())
    }

    fn has_pairs(&self) -> bool {
        self.get(Player1).is_some_and(|column| column.share(&[Look::Pair]) > 0.5)
    }

    /// Whether a row is a whole team.
    fn has_partners(&self) -> bool {
        self.seat(1).next().is_some() || self.has_pairs()
    }

    /// What the columns gain or lose by each other, or `None` if no list is laid out so.
    fn fit(&self) -> Option<f32> {
        // Without headings, a name is whole or in two columns side by side, and alike for both players.
        let is_together = |seat: &Vec<usize>| seat.windows(2).all(|two| two[0] + 1 == two[1]);
        let names = self.0.iter().map(|own| own.1).filter(|&own| own != Team).collect_vec();
        let order = match names[..] {
            _ if self.seat(0).chain(self.seat(1)).next()?.label.is_some() => 0.0,
            _ if !self.players().iter().all(is_together) => return None,
            [Player1] | [Player1, Player2] => 0.0,
            [FirstName1, Surname1] | [FirstName1, Surname1, FirstName2, Surname2] => 0.1,
            [Surname1, FirstName1] | [Surname1, FirstName1, Surname2, FirstName2] => 0.0,
            _ => return None,
        };
        // Of two columns that are headed alike, the second has the partner.
        for field in [Field::Name, Field::FirstName, Field::Surname] {
            let [own, partner] = [0, 1].map(|seat| self.get(Meaning::of(field, Some(seat))));
            if let Some(partner) = partner.filter(|c| c.label.is_none_or(|l| l.seat.is_none())) {
                let own = own.filter(|own| own.index < partner.index && !self.has_pairs())?;
                let (weak, seat) = own.label.map_or((false, None), |own| (own.weak, own.seat));
                let is_unlike = seat.is_some() || own.cells == partner.cells;
                (!(weak || is_unlike && field == Field::Name)).then_some(())?;
            }
        }
        Some(order + self.get(Team).map_or(Some(0.0), |team| self.fit_of_team(team))?)
    }

    fn fit_of_team(&self, team: &Column) -> Option<f32> {
        let (has_partners, twice) = (self.has_partners(), team.repeated(2));
        let is_personal = self.0.iter().any(|own| own.0.label.is_some_and(|label| label.personal));
        let (is_first, is_last) = (self.0.first()?.1 == Team, self.0.last()?.1 == Team);
        match team.label.map(|label| (label.weak, label.field)) {
            // A team's number can join two rows, but is no name for a team with a row of its own.
            Some((true, _)) => self.seat(1).next().is_none().then_some(0.0),
            Some((_, Field::Team)) => Some(0.0),
            Some(_) => (has_partners && !is_personal).then_some(0.0),
            None if !is_first && !is_last => None,
            // A team's name comes once if a row is a team, and twice if a row is a player.
            None if has_partners => Some(0.5 * f32::from(is_first) - 2.5 * twice.powi(2)),
            None if is_first => Some(0.2 + twice),
            None => Some(twice - (1.0 - twice) * team.share(&[Look::Whole])),
        }
    }

    /// An unheaded column beside single players that is not plainly their teams: `true` if it is
    /// plainly their clubs.
    fn club_or_team(&self) -> Option<(usize, bool)> {
        let column = self.get(Team).filter(|team| team.label.is_none() && !self.has_partners())?;
        // Lotta, the Swedish pairing program, exports surname, first name and club.
        let (is_lotta, is_last) = (self.0.first()?.1 == Surname1, self.0.last()?.1 == Team);
        let (twice, clubs) = (column.repeated(2), column.share(&[Look::Club]));
        let is_club = is_last && (clubs > 0.2 || twice == 0.0 && is_lotta);
        // Names in two columns come from a register, and these teams would have one player each.
        let is_unclear = twice == 0.0 && self.get(Surname1).is_some()
            || twice > 0.0 && is_last && (column.repeated(3) > 0.0 || twice <= 0.6 || is_lotta);
        (is_club || is_unclear).then_some((column.index, is_club))
    }
}
