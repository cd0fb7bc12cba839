//! What a column can mean.

use serde::{Deserialize, Serialize};
use tournament::Coded;

/// The kind of thing that a column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Field {
    Team,
    Category,
    Name,
    FirstName,
    Surname,
    Club,
    Rating,
    Born,
    Paid,
    /// How a fee is paid, which does not tell that it has been.
    PaidBy,
    /// Of no use to the tournament.
    Other,
}

impl Field {
    pub(crate) fn names_a_player(self) -> bool {
        matches!(self, Self::Name | Self::FirstName | Self::Surname)
    }
}

/// A player of a row, counted from 0; `None` for the row as a whole.
pub(crate) type Seat = Option<usize>;

/// The players that a row has room for. A heading may name one more, whose column must be empty.
pub(crate) const SEATS: usize = 3;

macro_rules! meanings {
    ($($member:ident = $code:literal, $field:ident, $seat:expr;)*) => {
        /// What a column holds. A club, rating or birth year without a number is every player's.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, ts_rs::TS)]
        pub enum Meaning {
            $(#[serde(rename = $code)] $member,)*
        }

        impl Coded for Meaning {
            const ALL: &'static [Self] = &[$(Self::$member),*];

            fn code(self) -> &'static str {
                match self {
                    $(Self::$member => $code,)*
                }
            }
        }

        impl Meaning {
            fn parts(self) -> (Field, Seat) {
                match self {
                    $(Self::$member => (Field::$field, $seat),)*
                }
            }
        }
    };
}

meanings! {
    Ignore = "ignore", Other, None;
    Team = "team", Team, None;
    Category = "category", Category, None;
    Club = "club", Club, None;
    Rating = "rating", Rating, None;
    Born = "born", Born, None;
    Player1 = "player1", Name, Some(0);
    FirstName1 = "first-name1", FirstName, Some(0);
    Surname1 = "surname1", Surname, Some(0);
    Club1 = "club1", Club, Some(0);
    Rating1 = "rating1", Rating, Some(0);
    Born1 = "born1", Born, Some(0);
    Player2 = "player2", Name, Some(1);
    FirstName2 = "first-name2", FirstName, Some(1);
    Surname2 = "surname2", Surname, Some(1);
    Club2 = "club2", Club, Some(1);
    Rating2 = "rating2", Rating, Some(1);
    Born2 = "born2", Born, Some(1);
    Player3 = "player3", Name, Some(2);
    FirstName3 = "first-name3", FirstName, Some(2);
    Surname3 = "surname3", Surname, Some(2);
    Club3 = "club3", Club, Some(2);
    Rating3 = "rating3", Rating, Some(2);
    Born3 = "born3", Born, Some(2);
    Paid = "paid", Paid, None;
    Paid1 = "paid1", Paid, Some(0);
    Paid2 = "paid2", Paid, Some(1);
    Paid3 = "paid3", Paid, Some(2);
    PaidBy = "paid-by", PaidBy, None;
}

impl Meaning {
    pub(crate) fn field(self) -> Field {
        self.parts().0
    }

    pub(crate) fn seat(self) -> Seat {
        self.parts().1
    }

    pub(crate) fn of(field: Field, seat: Seat) -> Self {
        let found = Self::ALL.iter().find(|meaning| meaning.parts() == (field, seat));
        found.copied().unwrap_or(Self::Ignore)
    }

    /// Whether the column means anything only where there is a fee.
    pub fn is_about_fee(self) -> bool {
        matches!(self.field(), Field::Paid | Field::PaidBy)
    }

    /// Whether the column has the name, or part of the name, of the player in `seat`.
    pub(crate) fn names(self, seat: usize) -> bool {
        self.field().names_a_player() && self.seat() == Some(seat)
    }
}
