//! What the rows say, each by itself and taken together.

use std::collections::HashSet;

use tournament::PlayerForm;

use crate::cells::Cells;
use crate::entry::Entry;
use crate::layout::Layout;
use crate::look::{Cue, cue};
use crate::meaning::SEATS;
use crate::people::split_score;
use crate::source::Line;
use crate::words::{key, word_count};
use crate::{Choices, Problem, Remark, RowStatus, doubt};

/// An entry for each of the layout's lines. With `no_teams`, a row is any number of players.
pub(crate) fn read(layout: &Layout, choices: &Choices, no_teams: bool, year: u32) -> Vec<Entry> {
    let entry = |line: &Line| {
        let cells = Cells { layout, line, year };
        let mut entry = Entry { row: line.number, ..Entry::default() };
        entry.status = layout.settled.get(&line.number).cloned().or_else(|| cells.aside());
        let singles = RowStatus::Refused { problem: Problem::SeveralSingles };
        entry.status.take_if(|status| no_teams && *status == singles);
        if entry.status.is_none() {
            entry.status = match cells.fill(&mut entry, if no_teams { usize::MAX } else { SEATS }) {
                Err(problem) => Some(RowStatus::Refused { problem }),
                Ok(()) => entry.players.is_empty().then_some(RowStatus::NoPlayers),
            };
        }
        // "Åsa, Bo, Li" has the shape of a team and its two players.
        let is_guessed = layout.heading.is_none() && !layout.verbatim && entry.status.is_none();
        if no_teams && is_guessed && cue(&entry.team) == Cue::GivenName && !entry.team.contains(' ')
        {
            entry.players.insert(0, PlayerForm::named(std::mem::take(&mut entry.team)));
        }
        entry
    };
    let mut entries: Vec<_> = layout.lines.iter().map(entry).collect();
    if layout.heading.is_some() && !layout.meanings.iter().any(|meaning| meaning.names(1)) {
        carry_team_names_down(&mut entries);
    }
    if !layout.verbatim {
        take_scores_off(&mut entries);
        doubt::raise(&mut entries, layout);
    }
    for (entry, line) in entries.iter_mut().zip(&layout.lines) {
        if choices.alone.contains(&entry.row) && entry.status != Some(RowStatus::LeftOut) {
            let made = Cells { layout, line, year }.make_alone(entry);
            entry.status = made.err().map(|problem| RowStatus::Refused { problem });
            entry.doubt = None;
        }
        entry.doubt.take_if(|_| choices.accept.contains(&entry.row));
    }
    entries
}

/// A number that ends most lines, as in last year's results, is in effect a column. It stays if
/// the partner has one too or it tells two players apart, since it is then part of the name.
fn take_scores_off(entries: &mut [Entry]) {
    let score = |entry: &Entry| {
        let (last, others) = entry.players.split_last().filter(|_| entry.is_free_text)?;
        let (name, score) = split_score(&last.name)?;
        let is_last_only = others.iter().all(|other| split_score(&other.name).is_none());
        let is_whole = word_count(name) > 1 || !others.is_empty();
        (is_last_only && is_whole).then(|| (name.to_owned(), score.to_owned()))
    };
    let scores: Vec<_> = entries.iter().map(score).collect();
    let names: HashSet<_> = scores.iter().flatten().map(|(name, _)| key(name)).collect();
    let read = entries.iter().filter(|entry| !entry.players.is_empty()).count();
    if names.len() * 2 <= read || names.len() < scores.iter().flatten().count() {
        return;
    }
    for (entry, score) in entries.iter_mut().zip(scores) {
        if let (Some(last), Some((name, text))) = (entry.players.last_mut(), score) {
            last.name = name;
            entry.remarks.push(Remark::NotKept { text });
        }
    }
}

/// With a player a row, some write the team's name once: beside or above its first player.
fn carry_team_names_down(entries: &mut [Entry]) {
    let is_unnamed_single = |entry: &&Entry| entry.team.is_empty() && entry.players.len() == 1;
    let named: Vec<_> =
        (0..entries.len()).filter(|&index| !entries[index].team.is_empty()).collect();
    let blocks: Vec<_> = (named.iter().map(|&index| {
        let missing = 2_usize.saturating_sub(entries[index].players.len());
        let below = entries[index + 1..].iter().take_while(is_unnamed_single).take(missing).count();
        (missing > 0 && below == missing).then_some((index, missing))
    }))
    .collect();
    let names: HashSet<_> = named.iter().map(|&index| key(&entries[index].team)).collect();
    if named.len() < 2 || names.len() < named.len() || blocks.contains(&None) {
        return;
    }
    for (index, missing) in blocks.into_iter().flatten() {
        entries[index].heads_players = true;
        let team = entries[index].team.clone();
        entries[index + 1..=index + missing]
            .iter_mut()
            .for_each(|entry| entry.team.clone_from(&team));
    }
}
