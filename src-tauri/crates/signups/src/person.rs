//! Who is the same person, and who has signed up before.

use std::collections::{HashMap, HashSet};

use tournament::{Name, Particulars, PlayerForm, Span, Tournament, limits};

use crate::answers::Questions;
use crate::text::*;
use crate::{Answer, Doubt, Row, RowStatus::*, Topic};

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
        let other = Particulars { name: &other.key, ..other.form.particulars() };
        Particulars { name: &self.key, ..self.form.particulars() }.may_be(other, Span::OneEvent)
    }

    pub(crate) fn is_in(&self, team: &[Self]) -> bool {
        team.iter().any(|own| own.is(self))
    }

    /// A letter or two apart, or with a name more or less.
    pub(crate) fn is_spelt_like(&self, other: &Self) -> bool {
        let is_part = |a: &str, b: &str| a.split(' ').all(|name| b.split(' ').contains(&name));
        let (a, b, slips) = (&self.key, &other.key, (self.key.chars().count() / 6).min(2));
        is_part(a, b) || is_part(b, a) || strsim::osa_distance(a, b) <= slips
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

/// The keys of the names that mean a new player each time that they stand without a partner. It is
/// asked when one comes again with only a first name, or unlike before.
pub(crate) fn namesakes(rows: &[Row], no_teams: bool, ask: &mut Questions) -> HashSet<String> {
    let (mut firsts, mut repeats, all) = (HashMap::new(), Vec::new(), ask.choices.namesakes);
    let is_single = |row: &Row| no_teams || row.players.len() == 1 && row.team.is_empty();
    for row in rows.iter().filter(|row| row.is_open()) {
        for own in row.players.iter().map(Listed::new) {
            let Some((first, earlier)): Option<&(&Row, Listed)> = firsts.get(&own.key) else {
                firsts.insert(own.key.clone(), (row, own));
                continue;
            };
            let categories = [first, row].map(|row| key(&row.category));
            let is_unlike = !categories.iter().filter(|own| !own.is_empty()).all_equal()
                || !earlier.form.rating.iter().chain(&own.form.rating).all_equal();
            let is_unsure = is_unlike || !own.key.contains(' ') || no_teams && all;
            if earlier.is(&own) && (is_single(first) || is_single(row)) && is_unsure {
                repeats.push(own);
            }
        }
    }
    repeats.retain(|own| all || ask.ask(Topic::Repeats, &own.form.name) == Some(Answer::Two));
    repeats.into_iter().map(|own| own.key).collect()
}

/// A newer copy of the list may have corrected the name of a player without a partner. No team mate
/// vouches for that, so it is a doubt.
pub(crate) fn doubt_respelt(rows: &mut [Row], tournament: &Tournament) {
    let listed = rows.iter().flat_map(|row| &row.players).counts_by(|own| key(&own.name));
    let earlier = tournament.lists.sign_ups.iter().flatten().map(Listed::new);
    let (kept, gone): (Vec<_>, Vec<_>) = earlier.partition(|own| listed.contains_key(&own.key));
    // A list that lacks many of the earlier names, or most of them, is another list.
    let is_copy = (1..=kept.len().min(20)).contains(&gone.len());
    let kept: HashSet<_> = kept.into_iter().map(|person| person.key).collect();
    let is_new = |row: &&mut Row| is_copy && matches!(row.status, NewPlayer | NewPlayers { .. });
    // "Bo 1" and "Bo 2" have been told apart on purpose.
    let digits = |person: &Listed| person.key.matches(char::is_numeric).join("");
    let is_alike = |(a, b): &(_, &Listed)| b.is_spelt_like(a) && digits(a) == digits(b);
    for row in rows.iter_mut().filter(is_new).filter(|row| !row.is_accepted).take(2 * limits::TEAMS)
    {
        let new = row.players.iter().map(Listed::new).filter(|own| !kept.contains(&own.key));
        if let Some((new, old)) = new.cartesian_product(&gone).find(is_alike) {
            let (text, earlier) = (new.form.name, old.form.name.clone());
            row.doubt.get_or_insert(Doubt::Respelt { text, earlier });
        }
    }
}
