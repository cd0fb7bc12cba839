//! The user's answers, now and in earlier imports.

use std::collections::HashMap;

use tournament::{Coded, ImportedLists};

use crate::text::{Itertools, key};
use crate::{Answer, Choices, Question, Topic};

/// A row may hold addresses and a child's name, so only a hash is kept: FNV-1a, which is the same
/// in every release.
pub(crate) fn fingerprint<'a>(texts: impl IntoIterator<Item = &'a str>) -> u32 {
    let mix = |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    texts.into_iter().map(key).join("\n").bytes().fold(0x811c_9dc5, mix)
}

/// The answers of this import and of earlier ones, and what has been asked so far.
pub(crate) struct Questions<'a> {
    pub(crate) choices: &'a Choices,
    earlier: HashMap<u32, &'a str>,
    pub(crate) asked: Vec<Question>,
    /// The answers that the tournament has yet to remember.
    pub(crate) noted: Vec<(u32, String)>,
}

impl<'a> Questions<'a> {
    pub(crate) fn new(choices: &'a Choices, lists: &'a ImportedLists) -> Self {
        let earlier = lists.answers.iter().map(|own| (own.0, own.1.as_str())).collect();
        Self { choices, earlier, asked: Vec::new(), noted: Vec::new() }
    }

    pub(crate) fn ask(&mut self, topic: Topic, text: &str) -> Option<Answer> {
        if let Some(asked) = self.asked.iter().find(|asked| asked.topic == topic) {
            return asked.answer;
        }
        let given = self.choices.answers.get(&topic).map(|answer| answer.code());
        let code = self.recall(fingerprint([topic.code(), text]), given);
        let answer = topic.answers().iter().copied().find(|answer| Some(answer.code()) == code);
        self.asked.push(Question { topic, text: text.to_owned(), answer });
        answer
    }

    /// The answer that is `given` now, which is noted, or else the one from an earlier import.
    pub(crate) fn recall(&mut self, about: u32, given: Option<&'a str>) -> Option<&'a str> {
        let earlier = self.earlier.get(&about).copied();
        self.noted.extend(given.filter(|_| given != earlier).map(|own| (about, own.to_owned())));
        given.or(earlier)
    }
}
