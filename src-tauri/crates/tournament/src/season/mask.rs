//! Finds one person's name in text, and puts a label in its place.

use regex::bytes::{Regex, RegexBuilder};

use crate::public::ShortNames;
use crate::values::{Name, folded};

/// The share of their letters that two spellings of a name have in common, at the least.
const LIKE: f64 = 0.6;

/// ```
/// let longer = ["Karl Erik Holm".to_owned()];
/// let mask = tournament::season::NameMask::new(&["Erik Holm".into()], "Anonym 1", &longer).unwrap();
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

fn any_of<'a>(names: impl Iterator<Item = &'a String>) -> Option<Regex> {
    let mut names: Vec<_> = names.map(|name| regex::escape(name)).collect();
    names.sort_by_key(|name| std::cmp::Reverse(name.len()));
    RegexBuilder::new(&names.join("|")).case_insensitive(true).build().ok()
}

impl NameMask {
    /// `others` are the names of other people, which are left whole. `None` if there are so many of
    /// either that no search can be made.
    pub fn new(names: &[String], label: &str, others: &[String]) -> Option<Self> {
        let own = any_of(names.iter())?;
        let longer = others.iter().filter(|name| own.is_match(name.as_bytes()));
        let own_or_longer = any_of(names.iter().chain(longer))?;
        Some(Self { label: label.to_owned(), names: names.to_vec(), own, own_or_longer })
    }

    /// Whether one name can be another spelling of the other, or a part of it.
    pub fn is_like(one: &str, other: &str) -> bool {
        let [one, other] =
            [one, other].map(|name| Vec::from_iter(name.split([' ', ',', '-']).map(folded)));
        one.iter().any(|word| word.len() > 1 && other.contains(word))
            || strsim::normalized_damerau_levenshtein(&one.concat(), &other.concat()) >= LIKE
    }

    pub fn is_name(&self, text: &str) -> bool {
        self.names.iter().any(|name| Name::same(name, text))
    }

    /// How often the name's letters stand in a file's bytes, also as a part of other words.
    pub fn count_in(&self, bytes: &[u8]) -> usize {
        self.own.find_iter(bytes).count()
    }

    /// The text with the label for the name. A name of one word, such as Lucia, is replaced only
    /// where it stands alone or in a list of names.
    pub fn applied(&self, text: &str) -> String {
        let goes_on = |c: char| c.is_alphanumeric() || c == '-';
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
            let is_whole = !before.ends_with(goes_on)
                && !after.strip_prefix('s').unwrap_or(after).starts_with(goes_on);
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
        let words = |text: &str| {
            let words = text.split(|c: char| !c.is_alphabetic()).filter(|word| word.len() > 1);
            words.map(folded).collect::<Vec<_>>()
        };
        self.names.iter().any(|name| {
            let own = words(name);
            let is_own = |word: &String| {
                own.iter().any(|own| [&**own, &format!("{own}s")].contains(&&**word))
            };
            words(team).iter().any(is_own)
                || name.contains(' ')
                    && ShortNames::of([(&**name, None)]).team(team, [0]).as_deref() != Some(team)
        })
    }
}
