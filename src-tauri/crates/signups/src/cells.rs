//! One row's cells, read by the meanings of their columns.

use tournament::{Name, Person, PersonId, PlayerForm, Who};

use crate::doubt::about_name;
use crate::entry::Entry;
use crate::layout::{Layout, is_plain_heading};
use crate::look::mentions;
use crate::marker::without_marker;
use crate::meaning::{Field, SEATS, Seat};
use crate::numbers::{Number, birth_year, rating};
use crate::people::{first_name_first, is_pair, names_in, player, split_partners, split_score};
use crate::person::joined;
use crate::source::Line;
use crate::words::{
    has_letters, is_blank, is_name, is_nobody, is_title, is_total, key, word_count, words,
};
use crate::{Meaning, Problem, Remark, RowStatus};

pub(crate) struct Cells<'a> {
    pub(crate) layout: &'a Layout,
    pub(crate) line: &'a Line,
    pub(crate) year: u32,
}

impl Cells<'_> {
    fn get(&self, field: Field, seat: Seat) -> Option<&str> {
        let column =
            self.layout.meanings.iter().position(|meaning| meaning.parts() == (field, seat))?;
        Some(self.line.cell(column))
    }

    /// The status of a row that is a sum, a note or a heading.
    pub(crate) fn aside(&self) -> Option<RowStatus> {
        if self.layout.verbatim {
            return None;
        }
        let texts: Vec<_> = self.line.filled().filter(|cell| has_letters(cell)).collect();
        let is_wide = self.layout.heading.is_some() || self.line.cells.len() == 1;
        let is_alone = self.line.filled().count() == 1;
        match texts[..] {
            [] => Some(RowStatus::NoPlayers),
            _ if texts.iter().all(|text| is_total(text)) => Some(RowStatus::Total),
            [text] if is_alone && is_plain_heading(text) => Some(RowStatus::Text),
            [text] if is_alone && text.starts_with(['#', '`']) => Some(RowStatus::Text),
            [text]
                if is_alone
                    && (is_wide || is_title(text))
                    && word_count(text) > 1
                    && !is_pair(text)
                    && names_in(text).len() < 2
                    && !is_name(&player(text).name) =>
            {
                Some(RowStatus::Text)
            }
            [_, _, ..] if texts.iter().all(|text| is_plain_heading(text)) => {
                Some(RowStatus::Refused { problem: Problem::SecondHeading })
            }
            _ => None,
        }
    }

    /// `most` is how many players the row may have.
    pub(crate) fn fill(&self, entry: &mut Entry, most: usize) -> Result<(), Problem> {
        let seated: [_; SEATS] = std::array::from_fn(|seat| self.named(seat));
        let surplus = self.layout.surplus.iter().map(|&column| self.line.cell(column));
        let surplus: Vec<_> = surplus.flat_map(names_in).map(|name| player(&name)).collect();
        let all = || seated.iter().flatten().chain(&surplus);
        let count = all().count();
        let has_shared_cell = seated.iter().any(|players| players.len() > 1);
        // Three bare words under no team's name are too little to go by.
        let is_plain_three = seated.iter().all(|players| players.len() == 1)
            && (self.get(Field::Team, None).is_some()
                || all().any(|own| word_count(&own.name) > 1));
        if count > most {
            let players = all().map(|player| player.name.clone()).collect();
            return Err(Problem::TooManyPlayers { players });
        }
        entry.is_free_text = has_shared_cell || self.layout.heading.is_none();
        for (seat, players) in seated.into_iter().chain([surplus]).enumerate() {
            for player in players {
                let seat = if has_shared_cell { entry.players.len() } else { seat };
                entry.players.push(self.detailed(player, seat, count, &mut entry.remarks)?);
            }
        }
        entry.remarks.dedup();
        entry.may_be_three = count == most && !is_plain_three;

        (entry.team, entry.tag) = (self.text(Field::Team), self.text(Field::Category));
        let is_own_name = match &entry.players[..] {
            players @ [_, _, ..] => key(&entry.team) != key(&joined(players)),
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

    /// Keeps the row's first player who has a proper name, wherever in the row that is.
    pub(crate) fn make_alone(&self, entry: &mut Entry) -> Result<(), Problem> {
        (entry.as_written, entry.may_be_three) = (std::mem::take(&mut entry.players), false);
        let mut players = entry.as_written.clone();
        if players.is_empty() {
            players = (0..SEATS).flat_map(|seat| self.named(seat)).collect();
        }
        let text = self.line.filled().find(|cell| has_letters(cell)).unwrap_or_default();
        let text = without_marker(text).unwrap_or(text);
        if players.is_empty() {
            players = self.line.filled().flat_map(mentions).map(PlayerForm::named).collect();
        }
        if players.is_empty() {
            let names = names_in(text.rsplit(':').find(|part| has_letters(part)).unwrap_or(text));
            players = names.iter().map(|name| player(name)).collect();
        }
        let is_proper = |player: &PlayerForm| about_name(&player.name, true).is_none();
        let seat = players.iter().position(is_proper).unwrap_or(0);
        let kept = if players.is_empty() { PlayerForm::named(text) } else { players.remove(seat) };
        let kept = if entry.as_written.is_empty() {
            self.detailed(kept, seat, 1, &mut entry.remarks)?
        } else {
            kept
        };
        let others = players.into_iter().map(|player| player.name);
        let lost = others.chain([std::mem::take(&mut entry.team)]).filter(|text| !text.is_empty());
        entry.remarks.extend(lost.map(|text| Remark::NotKept { text }));
        entry.tag = self.text(Field::Category);
        Name::optional(&entry.tag)?;
        entry.players = vec![kept];
        Ok(())
    }

    /// What the row as a whole has for a field.
    fn text(&self, field: Field) -> String {
        let text = self.get(field, None).filter(|text| self.layout.verbatim || !is_blank(text));
        text.unwrap_or_default().replace('\n', " ")
    }

    /// The players in a seat's name columns. One cell may hold both.
    fn named(&self, seat: usize) -> Vec<PlayerForm> {
        let part = |field| self.get(field, Some(seat)).unwrap_or_default();
        if self.layout.verbatim && !part(Field::Name).is_empty() {
            return vec![PlayerForm::named(part(Field::Name))];
        }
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
        let ends_in_number = split_score(whole).is_some() && !whole.contains(',');
        let with_surname = |first: &str| {
            vec![PlayerForm::named(format!("{first} {surname}").trim().replace('\n', " "))]
        };
        if whole.is_empty() && first.is_empty() && surname.is_empty() {
            Vec::new()
        } else if whole.is_empty() || !first.is_empty() && !surname.is_empty() {
            with_surname(first)
        } else if !words(surname).iter().all(|word| words(whole).contains(word)) {
            with_surname(whole)
        } else {
            match &names_in(whole)[..] {
                names @ [_, _, ..] => names.iter().map(|name| player(name)).collect(),
                // Where details have columns of their own, brackets belong to the name.
                _ if has_own_details => vec![PlayerForm::named(first_name_first(whole))],
                [name] if self.layout.heading.is_none() || !ends_in_number => vec![player(name)],
                _ => vec![player(whole)],
            }
        }
    }

    /// A player's own cell, or the player's part of the cell that both share: "1850 / 1720".
    fn detail(&self, field: Field, seat: usize, players: usize) -> &str {
        let own = self.get(field, Some(seat)).filter(|text| !text.is_empty());
        own.unwrap_or_else(|| {
            let shared = self.get(field, None).unwrap_or_default();
            let parts = split_partners(shared);
            let is_split = parts.len() == players
                && !is_blank(shared)
                && (field != Field::Club || shared.contains('/'));
            parts.get(seat).copied().filter(|_| is_split).unwrap_or(shared)
        })
    }

    fn detailed(
        &self,
        mut form: PlayerForm,
        seat: usize,
        players: usize,
        remarks: &mut Vec<Remark>,
    ) -> Result<PlayerForm, Problem> {
        let club = self.detail(Field::Club, seat, players);
        if !is_blank(club) && !matches!(key(club).as_str(), "ingen klubb" | "klubblös" | "no club")
        {
            form.club = club.replace('\n', " ");
        }
        let text = self.detail(Field::Rating, seat, players).to_owned();
        match rating(&text) {
            Number::Is(rating) => form.rating = Some(rating),
            Number::Blank => {}
            Number::Words => remarks.push(Remark::NotARating { text }),
            Number::Unclear => return Err(Problem::BadRating { text }),
        }
        let text = self.detail(Field::Born, seat, players).to_owned();
        match birth_year(&text, self.year) {
            Number::Is(year) => form.birth_year = Some(year),
            Number::Blank => {}
            Number::Words => remarks.push(Remark::NotABirthYear { text }),
            Number::Unclear => return Err(Problem::BadBirthYear { text }),
        }
        Ok(PlayerForm { who: Who::ByName, ..Person::new(PersonId(0), &form)?.form() })
    }
}
