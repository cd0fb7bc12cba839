//! Searches the rules with synonyms, since an arbiter asks for "flagga" where a rule says "tiden".

use language::say;
use serde::Serialize;
use tournament::Name;

use crate::{Context, RuleSection};

/// A shorter term than this gets no synonyms, since it could be the start of any word.
const SHORTEST_TERM: usize = 3;
/// More letters than this after a known word make it another word.
const LONGEST_ENDING: usize = 5;

/// The rules in force, followed by what only the other rule sheet says.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct RulesView {
    /// With only the rules that mention each term of the search.
    pub sections: Vec<RuleSection>,
    /// The words that were looked for, in lower case.
    pub words: Vec<String>,
}

impl RulesView {
    pub fn of(cx: Context, search: &str) -> Self {
        let (synonyms, search) = (say!(cx, "rulebook-synonyms"), Name::key(search));
        let terms: Vec<_> =
            search.split_whitespace().map(|own| words_for(own, &synonyms)).collect();
        let mut sections = [RuleSection::all(cx), RuleSection::of_other_sheets(cx)].concat();
        sections.retain_mut(|RuleSection { title, rules }| {
            rules.retain(|rule| {
                let text = format!("{title} {rule}").to_lowercase();
                terms.iter().all(|words| words.iter().any(|word| text.contains(word)))
            });
            !rules.is_empty()
        });
        Self { sections, words: terms.concat().into_iter().map(str::to_owned).collect() }
    }
}

/// The term, and the rules' own words for the same thing.
fn words_for<'a>(term: &'a str, synonyms: &'a str) -> Vec<&'a str> {
    let fits = |word: &str| {
        let ending = term.strip_prefix(word).map(|ending| ending.chars().count());
        word.starts_with(term) || ending.is_some_and(|letters| letters <= LONGEST_ENDING)
    };
    let entries = synonyms.lines().filter_map(|line| line.split_once(": "));
    let known = entries
        .filter(|(asked, _)| term.chars().count() >= SHORTEST_TERM && asked.split(", ").any(fits));
    [term].into_iter().chain(known.flat_map(|(_, used)| used.split(", "))).collect()
}
