//! Which columns have the clubs, ratings, birth years, category and payments, and whose they are.

use super::column::Column;
use super::figures::JUNIOR;
use crate::Meaning;
use crate::meaning::Field::{self, *};
use crate::meaning::{SEATS, Seat};
use crate::text::*;

/// Gives meanings to columns that have none. The names have theirs already.
pub(super) fn assign(columns: &[Column], has_heading: bool, year: u32, meanings: &mut [Meaning]) {
    let is_low = |cell: &&str| bare_rating(cell).is_some_and(|rating| rating < 1900);
    let has_ratings = columns.iter().any(|column| most(&column.cells, is_low));
    let is_place = |cell: &&str| matches!(cell.trim_end_matches(['.', '=']).parse(), Ok(0..100));
    let is_id = |cell: &&str| cell.len() > 5 && cell.parse::<u64>().is_ok();
    let claim = |column: &Column| {
        let (cells, is_long) = (&column.cells, column.cells.len() > 2 || has_ratings);
        match column.field() {
            // The cells may gainsay the heading: a club is no number, and 1, 2, 3 are places.
            Some(Club) if column.share(&[Look::Number]) > 0.8 => None,
            Some(Rating) if share(cells, is_place).max(share(cells, is_id)) > 0.8 => None,
            field if has_heading => field,
            _ if is_long && share(cells, |cell| is_year(cell, year, JUNIOR)) == 1.0 => Some(Born),
            _ if most(cells, |cell| bare_rating(cell).is_some()) => Some(Rating),
            _ => (column.share(&[Look::Club]) > 0.5).then_some(Club),
        }
    };
    for field in [Category, Club, Rating, Born, Paid, PaidBy] {
        let free = columns.iter().filter(|column| meanings[column.index] == Meaning::Ignore);
        let mut claimants = free.filter(|column| claim(column) == Some(field)).collect_vec();
        if claimants.iter().any(|column| !is_weak(column) && fit(column, field, year) > 0.0) {
            claimants.retain(|column| !is_weak(column));
        }
        let seated = seats(&claimants, columns, meanings).into_iter().zip(claimants);
        // Of those that hold about as much, the first wins.
        let rank = |own: &(_, &Column)| -(fit(own.1, field, year) * 4.0).ceil() as i8;
        for (seat, column) in seated.sorted_by_cached_key(rank) {
            let meaning = Meaning::of(field, seat.filter(|_| !matches!(field, Category | PaidBy)));
            if !meanings.contains(&meaning) {
                meanings[column.index] = meaning;
            }
        }
    }
}

fn is_weak(column: &Column) -> bool {
    column.label.is_some_and(|label| label.weak)
}

/// The share of the rows for which the column has a value of the field.
fn fit(column: &Column, field: Field, year: u32) -> f32 {
    let is_value = |cell: &&str| match field {
        Rating => matches!(rating(cell), Number::Is(100..)) || cell.contains('/'),
        Born => matches!(birth_year(cell, year, Some(0)), Number::Is(_)),
        _ => field == Paid || has_letters(cell),
    };
    column.fill * share(&column.cells, is_value)
}

/// Whose each column is: by its heading, or else by where it stands.
fn seats(claimants: &[&Column], all: &[Column], meanings: &[Meaning]) -> Vec<Seat> {
    let place = |seat| Some((meanings.iter().position(|meaning| meaning.names(seat))?, seat));
    let places = (0..SEATS).filter_map(place).sorted().collect_vec();
    let said = |column: &Column| column.label.and_then(|label| label.seat);
    let is_personal = |column: &Column| column.label.is_some_and(|label| label.personal);
    let [(first, _), .., (last, _)] = places[..] else {
        let seat = |column: &&Column| said(column).filter(|&seat| seat > 0 || !is_personal(column));
        return claimants.iter().map(seat).collect();
    };
    let is_between = |column: &Column| (first..last).contains(&column.index);
    let is_name = |column: &Column| meanings[column.index].field().names_a_player();
    let is_own_answer = all.iter().any(|column| is_personal(column) && is_name(column));
    let open = claimants.iter().filter(|column| said(column).is_none()).collect_vec();
    let mut free = places.clone();
    free.retain(|&(_, seat)| claimants.iter().all(|column| said(column) != Some(seat)));
    let seat = |column: &&Column| match open.iter().position(|own| own.index == column.index) {
        None => said(column),
        _ if claimants.len() == 1 && is_weak(column) => None,
        _ if claimants.len() == 1 => (is_own_answer || is_between(column)).then_some(0),
        _ if open.iter().any(|column| is_between(column)) && open[0].index > first => {
            places.iter().rfind(|(place, _)| *place < column.index).map(|own| own.1)
        }
        Some(nth) => Some(free.get(nth * free.len() / open.len()).unwrap_or(&places[0]).1),
    };
    claimants.iter().map(seat).collect()
}
