//! Turns the pairs into a round: gives colours, orders the tables and marks every exception.

use std::cmp::Reverse;

use super::lookahead::Outlook;
use super::pool::Pool;
use super::{Drawn, Meeting, colours};
use crate::facts::{Bye, Match, Notice, Reason};
use crate::values::{Colour, Engine};

/// How many dropped wishes get a notice each, before one notice counts them.
const WISHES_NAMED: usize = 5;

pub(super) fn lay(pool: &Pool, outlook: Outlook) -> Drawn {
    let Outlook { mut meetings, mut notices, completion } = outlook;
    notices.extend(mark_exceptions(pool, &mut meetings));

    let mut tables = Vec::from_iter(meetings.into_iter().map(|meeting| coloured(pool, meeting)));
    tables.extend(pool.fixed.iter().map(|&pair| {
        (pair, vec![if pair[1] == pool.bye { Reason::ByeByHand } else { Reason::FixedByHand }])
    }));
    let bye = tables.extract_if(.., |(pair, _)| pair[1] == pool.bye).next();
    match pool.engine {
        Engine::Monrad => tables.sort_by_key(|&([a, b], _)| a.min(b)),
        Engine::Swiss => tables.sort_by_key(|&([a, b], _)| {
            let [one, other] = [a, b].map(|team| pool.teams[team].score);
            (Reverse(one.max(other)), Reverse(one + other), a.min(b))
        }),
    }
    let matches = tables.into_iter().map(|([white, black], reasons)| Match {
        reasons,
        ..Match::new(0, pool.id(white), pool.id(black))
    });
    Drawn {
        matches: matches.collect(),
        byes: Vec::from_iter(bye.map(|([team, _], reasons)| Bye {
            by_choice: pool.field.fixed_bye.is_some(),
            ..Bye::new(pool.id(team), reasons)
        })),
        notices,
        completion: completion.iter().map(|round| pool.ids(round)).collect(),
    }
}

/// Orders the pair with White first, and adds the reason for the colours to its reasons.
fn coloured(pool: &Pool, meeting: Meeting) -> ([usize; 2], Vec<Reason>) {
    let Meeting { pair: [a, b], mut reasons } = meeting;
    let Some(other) = pool.teams.get(b) else { return ([a, b], reasons) };
    let (colour, reason) = match pool.engine {
        Engine::Monrad => colours::monrad(&pool.teams[a], other),
        Engine::Swiss => colours::swiss(&pool.teams[a], other, pool.field.initial_colour),
    };
    reasons.push(reason);
    (if colour == Colour::White { [a, b] } else { [b, a] }, reasons)
}

/// Puts a reason first on each rematch, second bye and dropped wish, and gives the notices.
fn mark_exceptions(pool: &Pool, meetings: &mut [Meeting]) -> Vec<Notice> {
    let (mut notices, mut wishes, mut rematches) = (Vec::new(), Vec::new(), 0);
    for Meeting { pair: [a, b], reasons } in meetings {
        if pool.apart.has(*a, *b) {
            reasons.insert(0, Reason::WishDropped);
            wishes.push(Notice::WishDropped { team: pool.id(*a), other: pool.id(*b) });
        }
        if pool.unmet.has(*a, *b) {
            continue;
        } else if *b == pool.bye {
            reasons.insert(0, Reason::SecondBye);
            notices.push(Notice::SecondBye { team: pool.id(*a) });
        } else {
            reasons.insert(0, Reason::Rematch);
            rematches += 1;
        }
    }
    notices.extend((rematches > 0).then_some(Notice::Rematches { count: rematches }));
    match wishes.len() {
        ..=WISHES_NAMED => notices.extend(wishes),
        count => notices.push(Notice::WishesDropped { count }),
    }
    notices
}
