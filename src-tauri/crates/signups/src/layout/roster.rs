//! Another tournament's teams and players, as the rows of a list.

use tournament::{Name, Person, Tournament};

use super::Layout;
use crate::Meaning;
use crate::meaning::{Field, SEATS};
use crate::source::Line;

impl Layout {
    pub(crate) fn of_tournament(other: &Tournament) -> Self {
        let text = |name: Option<&Name>| name.map(Name::to_string).unwrap_or_default();
        let number = |number: Option<u32>| number.map(|n| n.to_string()).unwrap_or_default();
        let row = |name, tag, players: Vec<&Person>| {
            let cells = players.into_iter().flat_map(|own| {
                [
                    own.name.to_string(),
                    text(own.club.as_ref()),
                    number(own.rating),
                    number(own.birth_year),
                ]
            });
            [text(name), text(tag)].into_iter().chain(cells).collect()
        };
        let teams = other.entrants.iter().map(|team| {
            row(team.own_name.as_ref(), other.tag(team), other.members(team).collect())
        });
        let homes = other.homes();
        let singles = other.unteamed().filter(|player| !homes.contains_key(&player.id));
        let singles = singles.map(|player| row(None, player.tag.as_ref(), vec![player]));
        let lines = (1..).zip(teams.chain(singles)).map(|(number, cells)| Line { number, cells });

        let fields = [Field::Name, Field::Club, Field::Rating, Field::Born];
        let seats = (0..SEATS).flat_map(|seat| fields.map(|field| Meaning::of(field, Some(seat))));
        let meanings = [Meaning::Team, Meaning::Category].into_iter().chain(seats).collect();
        Self { lines: lines.collect(), verbatim: true, ..Self::new(meanings) }
    }
}
