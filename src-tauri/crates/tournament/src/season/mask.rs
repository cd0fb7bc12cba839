//! Finds one person's name in text, and puts a label in its place.

use std::collections::BTreeMap;

use regex::bytes::{Regex, RegexBuilder};

use crate::facts::{PersonId, Tournament};
use crate::public::ShortNames;
use crate::values::folded;

/// The share of their letters that two spellings of a word have in common, at the least.
const LIKE: f64 = 0.7;
/// A phone types the second where a keyboard types the first.
const APOSTROPHES: [char; 2] = ['\'', '’'];

/// ```
/// let longer = ["Karl Erik Holm"];
/// let mask = tournament::season::NameMask::new(&["Erik Holm".into()], "Anonym 1", longer).unwrap();
/// assert_eq!(mask.applied("Åsa & ERIK HOLM"), "Åsa & Anonym 1");
/// assert_eq!(mask.applied("Karl Erik Holm & Erik Holmberg"), "Karl Erik Holm & Erik Holmberg");
/// assert!(mask.is_in_team_name("Holmarna") && !mask.is_in_team_name("Tornen"));
/// ```
#[derive(Clone, Debug)]
pub struct NameMask {
    pub label: String,
    /// The name, and the spellings that it has had.
    names: Vec<String>,
    own: Regex,
    /// The same, and other people's names that have one of them inside.
    own_or_longer: Regex,
}

fn any_of<'a>(names: impl Iterator<Item = &'a str>) -> Option<Regex> {
    let mut names: Vec<_> =
        names.map(|name| regex::escape(name).replace(APOSTROPHES, "['’]")).collect();
    names.sort_by_key(|name| std::cmp::Reverse(name.len()));
    RegexBuilder::new(&names.join("|")).case_insensitive(true).build().ok()
}

fn is_letter(c: char) -> bool {
    c.is_alphabetic() || APOSTROPHES.contains(&c)
}

fn words(text: &str) -> Vec<String> {
    text.split(|c: char| !c.is_alphabetic()).filter(|word| word.len() > 1).map(folded).collect()
}

/// Whether the word is one of these, or its genitive.
fn is_among(word: &str, words: &[String]) -> bool {
    words.iter().any(|own| word.strip_prefix(own).is_some_and(|rest| ["", "s"].contains(&rest)))
}

impl NameMask {
    /// `others` are the names of other people, which are left whole. `None` if there are so many of
    /// either that no search can be made.
    pub fn new<'a>(
        names: &'a [String],
        label: &str,
        others: impl IntoIterator<Item = &'a str>,
    ) -> Option<Self> {
        let own = any_of(names.iter().map(String::as_str))?;
        let longer = others.into_iter().filter(|name| own.is_match(name.as_bytes()));
        let own_or_longer = any_of(names.iter().map(String::as_str).chain(longer))?;
        Some(Self { label: label.to_owned(), names: names.to_vec(), own, own_or_longer })
    }

    /// Whether one name can be another spelling of the other, or a part of it.
    pub fn is_like(one: &str, other: &str) -> bool {
        let mut both = [one, other].map(words);
        both.sort_by_key(Vec::len);
        let is_near = |a: &String, b: &String| strsim::normalized_damerau_levenshtein(a, b) >= LIKE;
        let is_part =
            !both[0].is_empty() && both[0].iter().all(|a| both[1].iter().any(|b| is_near(a, b)));
        // "Bo 1" and "Bo 2" have been told apart on purpose.
        let [figures, others] =
            [one, other].map(|name| Vec::from_iter(name.matches(char::is_numeric)));
        (is_part || both[0].concat() == both[1].concat())
            && (figures == others || figures.is_empty() || others.is_empty())
    }

    pub fn is_name(&self, text: &str) -> bool {
        self.own.find(text.as_bytes()).is_some_and(|found| found.len() == text.len())
    }

    pub fn is_in(&self, text: &str) -> bool {
        self.applied(text) != text
    }

    /// Whether the name is more than one word, so that it is known for a name wherever it stands.
    pub fn is_whole_name(&self) -> bool {
        self.names[0].contains(' ')
    }

    /// How often the name's letters stand in a file's bytes, also as a part of other words.
    pub fn count_in(&self, bytes: &[u8]) -> usize {
        self.own.find_iter(bytes).count()
    }

    /// The text with the label for the name. A name of one word, such as Lucia, is replaced only
    /// where it stands alone or in a list of names.
    pub fn applied(&self, text: &str) -> String {
        let (mut masked, mut done) = (String::new(), 0);
        for found in self.own_or_longer.find_iter(text.as_bytes()) {
            let (before, name, after) =
                (&text[..found.start()], &text[found.range()], &text[found.end()..]);
            // Namesakes are listed with their clubs: "Erik Holm (SK Tornet)".
            let club =
                after.strip_prefix(" (").and_then(|rest| rest.find(')')).map_or(0, |at| at + 3);
            let is_listed =
                (before.is_empty() || before.ends_with(", ") || before.ends_with(" & "))
                    && (after.len() == club
                        || [", ", " & "].iter().any(|and| after[club..].starts_with(and)));
            // "Erik Holm-Berg" is somebody else, but "Erik Holms" and "Erik Holm-laget" are his.
            let rest = after.strip_prefix('s').unwrap_or(after);
            let is_whole = !before.ends_with(|c: char| c.is_alphanumeric() || c == '-')
                && !rest.starts_with(char::is_alphanumeric)
                && !rest.strip_prefix('-').is_some_and(|rest| rest.starts_with(char::is_uppercase));
            if found.start() >= done
                && self.is_name(name)
                && (is_listed || is_whole && name.contains(' '))
            {
                masked.extend([&text[done..found.start()], &self.label]);
                done = found.end() + if is_listed { club } else { 0 };
            }
        }
        masked + &text[done..]
    }

    /// Whether the name of a team that the person was in has their given name or surname in it.
    pub fn is_in_team_name(&self, team: &str) -> bool {
        self.names.iter().any(|name| {
            let short = || ShortNames::of([(&**name, None)]).team(team, [0]);
            words(team).iter().any(|word| is_among(word, &words(name)))
                || name.contains(' ') && short().as_deref() != Some(team)
        })
    }

    /// The texts in a tournament that are plainly about the person with these ids, or plainly not,
    /// each with what it is to become: line-ups, notes on their matches, and other teams' names.
    pub fn texts_about(
        &self,
        tournament: &Tournament,
        own: &[PersonId],
    ) -> BTreeMap<String, String> {
        let teams: Vec<_> = own.iter().flat_map(|&id| tournament.entrants_with(id)).collect();
        let others = tournament
            .entrants
            .iter()
            .filter(|team| !self.is_whole_name() && !teams.contains(team));
        let others =
            others.filter_map(|team| team.own_name.as_deref()).filter(|name| !self.is_name(name));
        let mut texts: BTreeMap<_, _> =
            others.map(|name| (name.to_owned(), name.to_owned())).collect();
        for team in teams {
            let name = if team.is_team() {
                tournament.names(&team.members)
            } else {
                tournament.name_of(team.id)
            };
            let is_shared = !team.is_team() && self.is_name(&name)
                || tournament.members(team).filter(|one| self.is_name(&one.name)).count() > 1;
            texts.extend((!is_shared).then(|| (name.clone(), self.applied(&name))));
        }
        let own_words: Vec<_> = self.names.iter().flat_map(|name| words(name)).collect();
        for meeting in tournament.rounds.iter().flat_map(|round| &round.matches) {
            let people = || meeting.sides.0.iter().flat_map(|side| &side.people);
            let others = tournament.people_with(people().copied().filter(|id| !own.contains(id)));
            let others: Vec<_> = others.flat_map(|person| words(&person.name)).collect();
            let masked =
                |run: &[char]| match (String::from_iter(run), words(&String::from_iter(run))) {
                    (_, parts)
                        if parts
                            .iter()
                            .any(|word| is_among(word, &own_words) && !is_among(word, &others)) =>
                    {
                        self.label.clone()
                    }
                    (text, _) => text,
                };
            for ruling in meeting.rulings.iter().filter(|_| people().any(|id| own.contains(id))) {
                let letters = Vec::from_iter(self.applied(&ruling.note).chars());
                let runs = letters.chunk_by(|a, b| is_letter(*a) == is_letter(*b));
                texts.insert(ruling.note.clone(), runs.map(masked).collect());
            }
        }
        texts
    }
}
