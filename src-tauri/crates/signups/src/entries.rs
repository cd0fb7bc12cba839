//! What each row says: a team's name and up to two players.

use std::collections::HashSet;

use tournament::{Name, Player, PlayerForm, PlayerId};

use crate::layout::{Layout, is_plain_heading};
use crate::meaning::{Field, Seat};
use crate::numbers::{Number, birth_year, rating};
use crate::people::{first_name_first, is_pair, names_in, player, split_partners};
use crate::source::Line;
use crate::words::{has_letters, is_blank, is_name, is_nobody, is_total, key, word_count, words};
use crate::{Meaning, Problem, Remark, Verdict};

#[derive(Clone, Debug, Default)]
pub(crate) struct Entry {
    pub(crate) row: u32,
    pub(crate) team: String,
    pub(crate) tag: String,
    /// One or two, unless the row already has its verdict.
    pub(crate) players: Vec<PlayerForm>,
    pub(crate) verdict: Option<Verdict>,
    pub(crate) remarks: Vec<Remark>,
}

/// An entry for each of the layout's lines.
pub(crate) fn read(layout: &Layout, year: u32) -> Vec<Entry> {
    let entry = |line: &Line| {
        let cells = Cells { layout, line, year };
        let mut entry = Entry { row: line.number, ..Entry::default() };
        entry.verdict = layout.settled.get(&line.number).cloned().or_else(|| cells.aside());
        if entry.verdict.is_none() {
            entry.verdict = match cells.fill(&mut entry) {
                Err(problem) => Some(Verdict::Refused { problem }),
                Ok(()) => entry.players.is_empty().then_some(Verdict::NoPlayers),
            };
        }
        entry
    };
    let mut entries: Vec<_> = layout.lines.iter().map(entry).collect();
    if layout.heading.is_some() && !layout.meanings.iter().any(|meaning| meaning.names(1)) {
        carry_team_names_down(&mut entries);
    }
    entries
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
        let team = entries[index].team.clone();
        entries[index + 1..=index + missing]
            .iter_mut()
            .for_each(|entry| entry.team.clone_from(&team));
    }
}

struct Cells<'a> {
    layout: &'a Layout,
    line: &'a Line,
    year: u32,
}

impl Cells<'_> {
    fn get(&self, field: Field, seat: Seat) -> Option<&str> {
        let column =
            self.layout.meanings.iter().position(|meaning| meaning.parts() == (field, seat))?;
        Some(self.line.cell(column))
    }

    /// The verdict on a row that is a sum, a note or a heading.
    fn aside(&self) -> Option<Verdict> {
        let texts: Vec<_> = self.line.filled().filter(|cell| has_letters(cell)).collect();
        let is_wide = self.layout.heading.is_some() || self.line.cells.len() == 1;
        let is_alone = self.line.filled().count() == 1;
        match texts[..] {
            [] => Some(Verdict::NoPlayers),
            _ if texts.iter().all(|text| is_total(text)) => Some(Verdict::Total),
            [text] if is_alone && is_plain_heading(text) => Some(Verdict::Text),
            [text] if is_alone && text.starts_with(['#', '`']) => Some(Verdict::Text),
            [text]
                if is_alone
                    && is_wide
                    && word_count(text) > 1
                    && !is_pair(text)
                    && !is_name(&player(text).name) =>
            {
                Some(Verdict::Text)
            }
            [_, _, ..] if texts.iter().all(|text| is_plain_heading(text)) => {
                Some(Verdict::Refused { problem: Problem::SecondHeading })
            }
            _ => None,
        }
    }

    fn fill(&self, entry: &mut Entry) -> Result<(), Problem> {
        let seated = [0, 1].map(|seat| self.named(seat));
        let thirds = self.layout.thirds.iter().map(|&column| self.line.cell(column));
        let thirds: Vec<_> = thirds.filter(|cell| !is_nobody(cell)).collect();
        let all = seated
            .iter()
            .flatten()
            .map(|player| player.name.as_str())
            .chain(thirds.iter().copied());
        if all.clone().count() > 2 || !thirds.is_empty() {
            return Err(Problem::TooManyPlayers { players: all.map(str::to_owned).collect() });
        }
        for (seat, players) in seated.into_iter().enumerate() {
            let is_shared_cell = players.len() == 2;
            for (nth, player) in players.into_iter().enumerate() {
                let seat = if is_shared_cell { nth } else { seat };
                entry.players.push(self.detailed(player, seat, &mut entry.remarks)?);
            }
        }
        entry.remarks.dedup();

        let text = |field| {
            self.get(field, None)
                .filter(|text| !is_blank(text))
                .unwrap_or_default()
                .replace('\n', " ")
        };
        (entry.team, entry.tag) = (text(Field::Team), text(Field::Category));
        let is_own_name = match &entry.players[..] {
            [a, b] => key(&entry.team) != key(&format!("{} & {}", a.name, b.name)),
            _ => !is_nobody(&entry.team),
        };
        if !is_own_name {
            entry.team.clear();
        }
        if !entry.players.is_empty() {
            Name::optional(&entry.team)?;
            Name::optional(&entry.tag)?;
        }
        Ok(())
    }

    /// The players in a seat's name columns. One cell may hold both.
    fn named(&self, seat: usize) -> Vec<PlayerForm> {
        let part = |field| self.get(field, Some(seat)).unwrap_or_default();
        let whole = Some(part(Field::Name)).filter(|text| !is_nobody(text)).unwrap_or_default();
        // "No" and "Ingen" can be surnames, so split names say "nobody" only together.
        let parts = [Field::FirstName, Field::Surname].map(part);
        let is_empty =
            parts.iter().all(|text| is_nobody(text)) || is_nobody(parts.join(" ").trim());
        let [first, surname] =
            parts.map(|text| if has_letters(text) && !is_empty { text } else { "" });
        let has_own_details = [Meaning::Club1, Meaning::Rating1]
            .iter()
            .all(|meaning| self.layout.meanings.contains(meaning));
        let joined = |first: &str| {
            vec![PlayerForm::named(format!("{first} {surname}").trim().replace('\n', " "))]
        };
        if whole.is_empty() && first.is_empty() && surname.is_empty() {
            Vec::new()
        } else if whole.is_empty() || !first.is_empty() && !surname.is_empty() {
            joined(first)
        } else if !words(surname).iter().all(|word| words(whole).contains(word)) {
            joined(whole)
        } else {
            // Where details have columns of their own, brackets belong to the name.
            let form = |text| {
                if has_own_details {
                    PlayerForm::named(first_name_first(text))
                } else {
                    player(text)
                }
            };
            names_in(whole).into_iter().map(form).collect()
        }
    }

    /// A player's own cell, or the player's part of the cell that both share: "1850 / 1720".
    fn detail(&self, field: Field, seat: usize) -> &str {
        let own = self.get(field, Some(seat)).filter(|text| !text.is_empty());
        own.unwrap_or_else(|| {
            let shared = self.get(field, None).unwrap_or_default();
            let is_one_player = [0, 1].map(|seat| self.named(seat).len()).iter().sum::<usize>() < 2;
            match split_partners(shared)[..] {
                [first, second]
                    if !is_one_player
                        && !is_blank(shared)
                        && (field != Field::Club || shared.contains('/')) =>
                {
                    [first, second][seat]
                }
                _ => shared,
            }
        })
    }

    fn detailed(
        &self,
        mut form: PlayerForm,
        seat: usize,
        remarks: &mut Vec<Remark>,
    ) -> Result<PlayerForm, Problem> {
        let club = self.detail(Field::Club, seat);
        if !is_blank(club) && !matches!(key(club).as_str(), "ingen klubb" | "klubblös" | "no club")
        {
            form.club = club.replace('\n', " ");
        }
        let text = self.detail(Field::Rating, seat).to_owned();
        match rating(&text) {
            Number::Is(rating) => form.rating = Some(rating),
            Number::Blank => {}
            Number::Words => remarks.push(Remark::NotARating { text }),
            Number::Unclear => return Err(Problem::BadRating { text }),
        }
        let text = self.detail(Field::Born, seat).to_owned();
        match birth_year(&text, self.year) {
            Number::Is(year) => form.birth_year = Some(year),
            Number::Blank => {}
            Number::Words => remarks.push(Remark::NotABirthYear { text }),
            Number::Unclear => return Err(Problem::BadBirthYear { text }),
        }
        Ok(Player::new(PlayerId(0), &form)?.form())
    }
}
