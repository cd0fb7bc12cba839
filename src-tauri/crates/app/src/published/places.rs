//! Why a team has its place, and what the places win.

use serde::Serialize;
use tournament::{Basis, Cut, Points, TieBreak};
use tournament::{Recipient, Tournament};
use views::{PlaceView, PrizesView};

/// `chock why`.
#[derive(Serialize)]
struct Why<'a> {
    team: Option<u32>,
    name: &'a str,
    rank: u32,
    /// The score, and then each tie-break.
    sums: Vec<Sum>,
}

#[derive(Serialize)]
struct Sum {
    tiebreak: TieBreak,
    /// `null` for a place among tied teams that did not part them.
    value: Option<Points>,
    terms: Vec<Term>,
}

#[derive(Serialize)]
struct Term {
    round: u32,
    opponent: Option<u32>,
    /// Whose score the value is.
    basis: Basis,
    /// For Sonneborn-Berger: the opponent's score, and the points taken against it.
    factors: Option<[Points; 2]>,
    value: Points,
    /// Why the term is left out of the sum, if it is.
    cut: Option<Cut>,
}

pub fn why(view: &PlaceView) -> impl Serialize {
    let sums = view.sums.iter().map(|sum| {
        let terms = sum.terms.iter().map(|term| Term {
            round: term.round,
            opponent: term.opponent.as_ref().and_then(|team| team.number),
            basis: term.basis,
            factors: term.factors,
            value: term.value,
            cut: term.cut,
        });
        Sum { tiebreak: sum.heading.tiebreak, value: sum.value, terms: terms.collect() }
    });
    Why { team: view.team.number, name: &view.team.name, rank: view.rank, sums: sums.collect() }
}

/// `chock prizes`.
#[derive(Serialize)]
struct Prizes<'a> {
    after: u32,
    /// Nothing is left to play.
    #[serde(rename = "final")]
    is_final: bool,
    prizes: Vec<Prize<'a>>,
    awards: Vec<Award<'a>>,
}

/// A prize from the jury.
#[derive(Serialize)]
struct Award<'a> {
    award: &'a str,
    /// `null` for one that a person has won.
    team: Option<u32>,
    name: &'a str,
}

#[derive(Serialize)]
struct Prize<'a> {
    /// `null` for a main prize.
    category: Option<&'a str>,
    place: u32,
    team: Option<u32>,
    name: &'a str,
}

pub fn prizes<'a>(tournament: &'a Tournament, view: &'a PrizesView) -> impl Serialize {
    let prizes = view.lists.iter().flat_map(|list| {
        list.rows.iter().map(|row| Prize {
            category: list.category.as_deref(),
            place: row.place,
            team: row.team.number,
            name: &row.team.name,
        })
    });
    let awards = view.jury.iter().flat_map(|list| {
        list.winners.iter().map(|own| Award {
            award: &list.name,
            team: own
                .team
                .filter(|&id| own.who == Recipient::Team(id))
                .and_then(|id| tournament.number_of(id)),
            name: &own.name,
        })
    });
    Prizes {
        after: view.after,
        is_final: view.is_final,
        prizes: prizes.collect(),
        awards: awards.collect(),
    }
}
