//! Events of which only the year and the winners are known.

use std::collections::BTreeMap;

use super::{Appearance, EarlierWin, EventRecord, Placing, Won};
use crate::facts::{Person, PersonId, PlayerForm, Profile, Settings};
use crate::values::{Name, Points, Refusal, limits, within};

impl EventRecord {
    /// One record for each event and year. A player's id is their position among all the wins' players.
    pub fn of_earlier(wins: &[EarlierWin], file: &str) -> Result<Vec<Self>, Refusal> {
        let (mut records, mut ids) = (BTreeMap::new(), (0..).map(PersonId));
        for win in wins {
            within("year", win.year.max(0).unsigned_abs(), limits::EVENT_YEAR)?;
            let name = Name::new(&win.event)?;
            let record = records.entry((win.year, Name::key(&name))).or_insert_with(|| Self {
                finished: true,
                started: true,
                year: Some(win.year),
                ..Self::blank(file.to_owned(), Settings::new(&*name))
            });
            let first = record.appearances.len();
            let people = Vec::from_iter(first..first + win.players.len());
            for ((player, id), &nth) in win.players.iter().zip(&mut ids).zip(&people) {
                record.appearances.push(Appearance {
                    entrants: vec![record.entrants.len()],
                    partners: people.iter().copied().filter(|&other| other != nth).collect(),
                    // Those who won together are not one person.
                    rounds: Some(1..=1),
                    ..Appearance::of(&Person::new(id, &PlayerForm::named(player))?, record.year)
                });
            }
            let own_name = Name::optional(&win.team)?;
            let name =
                own_name.as_deref().map_or_else(|| Name::joined(&win.players), str::to_owned);
            let placing = Placing {
                name: Some(name).filter(|name| !name.is_empty()).ok_or(Refusal::EmptyName)?,
                own_name,
                profile: Profile::default(),
                people,
                class: None,
                place: 1,
                score: Points::default(),
            };
            record.winners.push(record.winner(Won::Place(1), &placing));
            record.entrants.push(placing);
            record.earlier.push(win.clone());
        }
        Ok(records.into_values().collect())
    }

    /// Whether this event's winners are all that `earlier` has to tell.
    pub fn repeats(&self, earlier: &Self) -> bool {
        let words = |event: &Self| format!(" {} ", Name::key(&event.settings.name));
        let wins = || self.winners.iter().filter(|own| own.won.is_win());
        self.year == earlier.year
            && words(self).contains(&words(earlier))
            && earlier
                .earlier
                .iter()
                .all(|win| wins().any(|own| win.is_by(&own.name, &own.players)))
    }
}
