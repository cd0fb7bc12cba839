//! Who is the same person, and who has signed up before.

use std::collections::{HashMap, HashSet};

use tournament::{Name, Particulars, PlayerForm, Span};

use crate::words::key;

/// A name, with its key worked out once.
#[derive(Clone)]
pub(crate) struct Listed {
    pub(crate) key: String,
    pub(crate) form: PlayerForm,
}

impl Listed {
    pub(crate) fn new(form: &PlayerForm) -> Self {
        Self { key: key(&form.name), form: form.clone() }
    }

    /// Whether the two [may be one person](Particulars::may_be).
    pub(crate) fn is(&self, other: &Self) -> bool {
        let [own, other] =
            [self, other].map(|one| Particulars { name: &one.key, ..one.form.particulars() });
        own.may_be(other, Span::OneEvent)
    }

    /// A letter or two apart, or with a name more or less.
    pub(crate) fn is_spelt_like(&self, other: &Self) -> bool {
        let is_part =
            |a: &str, b: &str| a.split(' ').all(|name| b.split(' ').any(|own| own == name));
        let slips = (self.key.chars().count() / 6).min(2);
        is_part(&self.key, &other.key)
            || is_part(&other.key, &self.key)
            || strsim::osa_distance(&self.key, &other.key) <= slips
    }
}

/// What a team without a name is called.
pub(crate) fn joined<'a>(players: impl IntoIterator<Item = &'a PlayerForm>) -> String {
    Name::joined(players.into_iter().map(|player| &player.name))
}

pub(crate) fn fill(blank: &mut String, text: &str) {
    if blank.is_empty() {
        text.clone_into(blank);
    }
}

/// Sign-ups, each of one player or of a team's players, by the key of each name.
#[derive(Default)]
pub(crate) struct SignUps(HashMap<String, Vec<Vec<Listed>>>);

impl SignUps {
    /// Returns whether the sign-up is new.
    pub(crate) fn add(&mut self, players: &[Listed]) -> bool {
        let is_new = !self.has(players);
        for player in players.iter().filter(|_| is_new) {
            self.0.entry(player.key.clone()).or_default().push(players.to_vec());
        }
        is_new
    }

    /// Returns those that are new, with no more of each player than tells who it is.
    pub(crate) fn add_all(&mut self, mut sign_ups: Vec<Vec<Listed>>) -> Vec<Vec<PlayerForm>> {
        sign_ups.retain(|players| !players.is_empty() && self.add(players));
        let identity = |Listed { form, .. }: Listed| {
            let mut kept = PlayerForm::named(form.name);
            (kept.club, kept.birth_year) = (form.club, form.birth_year);
            kept
        };
        sign_ups.into_iter().map(|players| players.into_iter().map(identity).collect()).collect()
    }

    fn with(&self, player: &Listed) -> impl Iterator<Item = &Vec<Listed>> {
        self.0.get(&player.key).into_iter().flatten()
    }

    pub(crate) fn has(&self, players: &[Listed]) -> bool {
        let covers = |a: &[Listed], b: &[Listed]| a.iter().all(|a| b.iter().any(|b| a.is(b)));
        players.first().into_iter().flat_map(|first| self.with(first)).any(|other| {
            other.len() == players.len() && covers(other, players) && covers(players, other)
        })
    }

    /// The earlier spelling of one of a team's players, if the list has corrected it: the others
    /// are the same, and no name in the list is spelt the earlier way.
    pub(crate) fn respelt(&self, players: &[Listed], listed: &HashSet<String>) -> Option<String> {
        let has = |team: &[Listed], player: &Listed| team.iter().any(|own| own.is(player));
        players.iter().flat_map(|player| self.with(player)).find_map(|team| {
            let mut changed = players.iter().filter(|player| !has(team, player));
            let changed = changed.next().filter(|_| changed.next().is_none())?;
            let is_earlier =
                |own: &&Listed| !listed.contains(&own.key) && own.is_spelt_like(changed);
            team.iter().find(is_earlier).map(|own| own.form.name.clone())
        })
    }
}
