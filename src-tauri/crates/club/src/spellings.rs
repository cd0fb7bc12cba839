//! Names in a series that are so alike that they may be one person's, and making them one.

use language::{Language, say};
use serde::{Deserialize, Serialize};
use tournament::season::{Identity, People, Series};
use tournament::{Name, PersonId};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use views::club::EventLabel;

use crate::{Club, ClubError, DifferentPeople, is_same_pair};

/// In a shorter name a typo cannot be told from another name, such as Ida from Ada.
const ONE_TYPO_FROM: usize = 5;
const TWO_TYPOS_FROM: usize = 14;
/// More events than this are counted rather than named.
const EVENTS_NAMED: usize = 2;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct NearMiss {
    /// Asks whether the two are one, and says where each has played.
    pub question: String,
    /// A correction in each direction. The one that keeps the commoner spelling comes first.
    pub corrections: [Correction; 2],
    /// What is noted if they are two.
    pub different: DifferentPeople,
}

/// One person's name, changed to another's wherever that person has entered.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ts_rs::TS)]
pub struct Correction {
    pub from: String,
    pub to: String,
    /// The other's club or birth year, where the name alone would not make them one.
    pub club: Option<String>,
    pub birth_year: Option<u32>,
    pub places: Vec<Respelling>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ts_rs::TS)]
pub struct Respelling {
    pub file: String,
    pub player: PersonId,
}

impl Correction {
    /// Makes `from` the same person as `to`.
    pub fn joining(people: &People, from: &Identity, to: &Identity) -> Result<Self, ClubError> {
        if from.key == to.key {
            return Err(ClubError::SamePerson { name: to.name.clone() });
        } else if people.played_at_once(from, to) {
            return Err(ClubError::PlayedAtOnce { names: [from, to].map(|own| own.name.clone()) });
        } else if people.differ_in_age(from, to) {
            return Err(ClubError::YearsDiffer { names: [from, to].map(|own| own.name.clone()) });
        }
        Ok(Self::of(people, from, to))
    }

    fn of(people: &People, from: &Identity, to: &Identity) -> Self {
        // A birth year can move a team into a category, so it is given only to tell from a third.
        let is_third = |own: &Identity| {
            Name::same(&own.name, &to.name) && ![&from.key, &to.key].contains(&&own.key)
        };
        let has_third = to.has_namesake && people.all.iter().any(is_third);
        let birth_year = to.birth_year.filter(|_| has_third);
        let club = to
            .club
            .clone()
            .filter(|_| (has_third || !people.may_be_one(from, to)) && birth_year.is_none());
        let places = from.visits.iter().filter_map(|&visit| {
            let (event, own) = (&people.events[visit.event], &people.appearance(visit).player);
            let lacks_details = birth_year.is_some_and(|_| own.birth_year != birth_year)
                || club.is_some() && own.club.as_deref() != club.as_deref();
            (*own.name != to.name || lacks_details && event.earlier.is_empty())
                .then(|| Respelling { file: event.file.clone(), player: own.id })
        });
        let mut places: Vec<_> = places.collect();
        places.sort_by(|a, b| a.file.cmp(&b.file));
        Self { from: from.name.clone(), to: to.name.clone(), club, birth_year, places }
    }
}

/// A name without its case, accents and punctuation.
struct Spelling {
    letters: Vec<char>,
    /// The words in alphabetical order, so that "Öberg, Åsa" matches "Åsa Öberg".
    words: Vec<String>,
    digits: String,
    /// A bit for each letter that it has, which rules most pairs out at once.
    alphabet: u64,
}

impl Spelling {
    fn of(name: &str) -> Self {
        let plain: String = name.to_lowercase().nfd().filter(|&c| !is_combining_mark(c)).collect();
        let words = plain.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        let mut words: Vec<_> = words.map(str::to_owned).collect();
        let letters: Vec<_> = words.concat().chars().collect();
        words.sort();
        Self {
            digits: letters.iter().filter(|c| c.is_numeric()).collect(),
            alphabet: letters.iter().fold(0, |bits, &c| bits | 1 << (u32::from(c) % 64)),
            letters,
            words,
        }
    }

    fn is_near(&self, other: &Self) -> bool {
        let lengths = [self.letters.len(), other.letters.len()];
        let typos = match lengths[0].max(lengths[1]) {
            0 => return false,
            1..ONE_TYPO_FROM => 0,
            ONE_TYPO_FROM..TWO_TYPOS_FROM => 1,
            _ => 2,
        };
        let is_possible = lengths[0].abs_diff(lengths[1]) <= typos
            && (self.alphabet ^ other.alphabet).count_ones() as usize <= 2 * typos
            // "Bo 1" and "Bo 2" have been told apart on purpose.
            && self.digits == other.digits;
        is_possible
            && (self.words == other.words
                || strsim::generic_damerau_levenshtein(&self.letters, &other.letters) <= typos)
    }
}

impl NearMiss {
    pub fn all(club: &Club, series: &Series, language: Language) -> Vec<Self> {
        let people = series.people;
        let has_played =
            |person: &&Identity| people.played(person).iter().any(|visit| series.has(visit.event));
        let players = people.all.iter().filter(has_played);
        let spelt: Vec<_> = players.map(|person| (person, Spelling::of(&person.name))).collect();
        let is_told_apart =
            |names| club.different.iter().any(|own| is_same_pair(&own.names, &names));
        let mut misses = Vec::new();
        for (nth, (one, own)) in spelt.iter().enumerate() {
            for (other, _) in spelt[nth + 1..].iter().filter(|(_, theirs)| own.is_near(theirs)) {
                if one.name.to_lowercase() != other.name.to_lowercase()
                    && people.may_be_one(one, other)
                    && !is_told_apart([one, other].map(|own| own.name.clone()))
                {
                    misses.push(Self::of(people, [one, other], language));
                }
            }
        }
        misses
    }

    fn of(people: &People, mut pair: [&Identity; 2], language: Language) -> Self {
        pair.sort_by_key(|person| (person.visits.len(), std::cmp::Reverse(person.visits[0])));
        let [rare, usual] = pair;
        let seen = |person: &Identity| match person.visits.len() {
            count if count > EVENTS_NAMED => say!(language, "club-event-count", count = count),
            _ => language.list(person.visits.iter().map(|visit| {
                let event = EventLabel::of(&people.events[visit.event], language);
                if event.date.is_some() { event.when } else { event.name }
            })),
        };
        Self {
            question: say!(
                language,
                "series-near-miss",
                rare = &rare.name,
                rare_seen = seen(rare),
                usual = &usual.name,
                usual_seen = seen(usual)
            ),
            corrections: [Correction::of(people, rare, usual), Correction::of(people, usual, rare)],
            different: DifferentPeople::of(people, pair),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Spelling;

    fn near(one: &str, other: &str) -> bool {
        Spelling::of(one).is_near(&Spelling::of(other))
    }

    #[test]
    fn typos_accents_hyphens_and_the_order_of_names_are_near() {
        for (one, other) in [
            ("Bo Anderson", "Bo Andersson"),
            ("Erik Lindqvist", "Erik Lindkvist"),
            ("Märta Ek", "Mätra Ek"),
            ("Åsa Öberg", "Asa Oberg"),
            ("Per-Olof Dahl", "Per Olof Dahl"),
            ("Öberg, Åsa", "Åsa Öberg"),
            ("Christoffer Nilsson", "Kristoffer Nilsson"),
        ] {
            assert!(near(one, other) && near(other, one), "{one} and {other}");
        }
    }

    #[test]
    fn other_names_short_ones_and_numbered_ones_are_not() {
        for (one, other) in
            [("Bo Al", "Bo Ek"), ("Ida", "Ada"), ("Alva Berg 1", "Alva Berg 2"), ("?", "!")]
        {
            assert!(!near(one, other), "{one} and {other}");
        }
    }
}
