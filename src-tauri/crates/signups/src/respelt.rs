//! A player without a partner whose name a newer copy of the list may have corrected. No team mate
//! vouches for that, so it is a question.

use std::collections::HashSet;

use tournament::{Tournament, limits};

use crate::entry::Entry;
use crate::person::Listed;
use crate::words::key;
use crate::{Choices, Doubt, RowStatus};

/// A list that lacks more of the earlier names than this, or most of them, is another list.
const MOST_GONE: usize = 20;

pub(crate) fn question(entries: &mut [Entry], tournament: &Tournament, choices: &Choices) {
    let earlier: Vec<_> = tournament.lists.sign_ups.iter().flatten().map(Listed::new).collect();
    if earlier.is_empty() || choices.namesakes {
        return;
    }
    let players = entries.iter().flat_map(|entry| &entry.players);
    let listed: HashSet<_> = players.map(|player| key(&player.name)).collect();
    let (kept, gone): (Vec<_>, Vec<_>) = earlier.iter().partition(|own| listed.contains(&own.key));
    if gone.len() > kept.len().min(MOST_GONE) {
        return;
    }
    let kept: HashSet<_> = kept.into_iter().map(|person| &person.key).collect();
    let is_new = |entry: &&mut Entry| {
        matches!(entry.status, Some(RowStatus::NewPlayer | RowStatus::NewPlayers { .. }))
            && !choices.accept.contains(&entry.row)
    };
    // "Bo 1" and "Bo 2" have been told apart on purpose.
    let digits = |person: &Listed| person.key.matches(char::is_numeric).collect::<String>();
    for entry in entries.iter_mut().filter(is_new).take(2 * limits::TEAMS) {
        let mut new = entry.players.iter().map(Listed::new).filter(|own| !kept.contains(&own.key));
        let doubt = new.find_map(|new| {
            let old =
                gone.iter().find(|old| old.is_spelt_like(&new) && digits(old) == digits(&new))?;
            Some(Doubt::Respelt { text: new.form.name, earlier: old.form.name.clone() })
        });
        entry.doubt = entry.doubt.take().or(doubt);
    }
}
