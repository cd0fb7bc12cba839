//! Which team of a pair gets White.

use super::Contender;
use crate::facts::Reason;
use crate::values::Colour::{self, Black, White};

fn whites(entrant: &Contender) -> usize {
    entrant.colours.iter().filter(|&&colour| colour == White).count()
}

/// The colour difference: Whites minus Blacks (C.04.6, Article 1.6).
fn difference(entrant: &Contender) -> i32 {
    2 * whites(entrant) as i32 - entrant.colours.len() as i32
}

/// The Type A preference (Article 1.7.1).
pub(super) fn preference(entrant: &Contender) -> Option<Colour> {
    match (difference(entrant), &entrant.colours[..]) {
        (..-1, _) | (-1..=0, [.., Black, Black]) => Some(White),
        (2.., _) | (0..=1, [.., White, White]) => Some(Black),
        _ => None,
    }
}

/// The colour of `a` against `b` in Swiss (Article 4).
pub(super) fn swiss(a: &Contender, b: &Contender, initial: Colour) -> (Colour, Reason) {
    if (a.score, a.secondary, b.number) > (b.score, b.secondary, a.number) {
        for_first_team(a, b, initial)
    } else {
        let (colour, reason) = for_first_team(b, a, initial);
        (!colour, reason)
    }
}

/// The colour of the higher-ranked team, which FIDE calls the first team (Article 4.3).
fn for_first_team(first: &Contender, second: &Contender, initial: Colour) -> (Colour, Reason) {
    let (team, other) = (first.team, second.team);
    let wanted = preference(first);
    match (wanted, preference(second)) {
        (Some(colour), None) => return (colour, Reason::ColourDue { team, colour }),
        (None, Some(colour)) => return (!colour, Reason::ColourDue { team: other, colour }),
        (Some(colour), Some(opposite)) if colour != opposite => {
            return (colour, Reason::ColoursBothDue { team, colour, other });
        }
        _ => {}
    }
    let (difference, other_difference) = (difference(first), difference(second));
    if difference != other_difference {
        let colour = if difference < other_difference { White } else { Black };
        return (colour, Reason::ColourDifference { team, difference, other, other_difference });
    }
    let mut backwards = first.colours.iter().rev().zip(second.colours.iter().rev());
    if let Some((_, &colour)) = backwards.find(|(own, others)| own != others) {
        return (colour, Reason::ColoursAlternate { team, colour, other });
    }
    match (wanted, first.colours.last(), second.colours.last()) {
        (Some(colour), ..) => (colour, Reason::ColourDueFirst { team, colour }),
        (_, Some(&last), _) => (!last, Reason::ColourChanges { team, colour: !last }),
        (_, _, Some(&last)) => (last, Reason::ColourChanges { team: other, colour: !last }),
        // Article 4.3.1 can be checked last, since no other rule decides between teams yet to play.
        (None, None, None) => {
            let colour = if first.number % 2 == 1 { initial } else { !initial };
            (colour, Reason::InitialColour { team, number: first.number, colour })
        }
    }
}

/// The colour of `upper` against `lower`, further down Monrad's list. A bye counts as a White.
pub(super) fn monrad(upper: &Contender, lower: &Contender) -> (Colour, Reason) {
    let had = |entrant: &Contender| whites(entrant) + entrant.byes as usize;
    let (colour, white, black) =
        if had(upper) < had(lower) { (White, upper, lower) } else { (Black, lower, upper) };
    let (team, whites, other, other_whites) = (white.team, had(white), black.team, had(black));
    if whites == other_whites {
        (colour, Reason::WhiteLowerInList { team })
    } else {
        (colour, Reason::FewerWhites { team, whites, other, other_whites })
    }
}
