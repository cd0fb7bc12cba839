//! The prize list and diplomas.

use language::say;
use tournament::{Entrant, Person};
use views::{PrizeList, PrizesView, place_name};

use super::{Content, Source};
use crate::layout::{Body, Diploma, Tables};
use crate::table::{Column, Medium, Table, Value, without_empty_columns};
use crate::{SheetError, SheetWarning};

impl Source<'_> {
    pub(super) fn prize_list(self) -> Result<Content, SheetError> {
        let prizes = self.winners()?;
        if prizes.lists.is_empty() {
            return Err(SheetError::NoPrizes);
        }
        let body = Body::Tables(Tables::new(self.prize_tables(&prizes), 11..=18));
        let content = awarded(say!(self, "sheet-prizes"), &prizes, body);
        let lead = say!(self, "prizes-provisional", round = prizes.after);
        Ok(if prizes.is_final { content } else { content.with_lead(lead) })
    }

    pub(super) fn prize_tables(self, prizes: &PrizesView) -> Vec<Table> {
        let has_categories = prizes.lists.iter().any(|list| list.category.is_some());
        let table = |list: &PrizeList| {
            let table = list.to_table(self.cx, Medium::Page);
            Table { title: table.title.filter(|_| has_categories), ..table }
        };
        let mut tables = without_empty_columns(prizes.lists.iter().map(table));
        // A category with no winner, or with teams that cannot be judged, is accounted for too.
        let counts = Table::of(&prizes.categories)
            .names(say!(self, "column-category"), |count| &count.name)
            .names(Column::entrants(self.cx).heading, |count| Value::Remark(count.text.clone()))
            .build(Some(say!(self, "prizes-categories")));
        tables.extend((!counts.rows.is_empty()).then_some(counts));
        tables
    }

    /// A diploma for each player with a prize, since all of a team want one to take home.
    pub(super) fn diplomas(self) -> Result<Content, SheetError> {
        let (tournament, prizes) = (self.tournament, self.winners()?);
        let winners =
            || prizes.lists.iter().flat_map(|list| list.rows.iter().map(move |row| (list, row)));
        let mut diplomas = Vec::new();
        for (list, prize) in winners() {
            let place = place_name(self.cx, prize.place, prize.shared);
            diplomas.extend(self.diplomas_of(
                tournament.entrant(prize.team.id)?,
                (Some(prize.place), place),
                list.category.as_ref().map(|_| list.title.clone()),
            ));
        }
        if self.selection.everyone {
            for row in self.standings_view()?.tables.iter().flat_map(|table| &table.rows) {
                if row.took_part && winners().all(|(_, prize)| prize.team.id != row.team.id) {
                    let team = tournament.entrant(row.team.id)?;
                    let took_part = (None, say!(self, "diploma-took-part"));
                    diplomas.extend(self.diplomas_of(team, took_part, None));
                }
            }
        }
        if diplomas.is_empty() {
            return Err(SheetError::NoPrizes);
        }
        Ok(awarded(say!(self, "sheet-diplomas"), &prizes, Body::Diplomas(diplomas)))
    }

    /// A diploma for each person who has played in the team.
    fn diplomas_of(
        self,
        team: &Entrant,
        (rank, place): (Option<u32>, String),
        category: Option<String>,
    ) -> Vec<Diploma> {
        let people = self.tournament.people_of(team);
        let diploma = |own: &&Person| {
            let others = people.iter().filter(|other| other.id != own.id).map(|other| &other.name);
            let others = self.list(others);
            Diploma {
                rank,
                place: place.clone(),
                category: category.clone().unwrap_or_default(),
                recipient: own.name.to_string(),
                team: team.own_name.as_deref().unwrap_or_default().to_owned(),
                company: match others.is_empty() {
                    true => String::new(),
                    false => say!(self, "diploma-with", partner = others),
                },
            }
        };
        people.iter().map(diploma).collect()
    }

    /// The prizes of the category that was asked for, or else all prizes.
    fn winners(self) -> Result<PrizesView, SheetError> {
        let mut prizes = PrizesView::of(self.cx, self.selection.as_of())?;
        if prizes.after == 0 {
            return Err(SheetError::NoResults);
        }
        if let Some(category) = self.category()? {
            prizes.lists.retain(|list| list.category.as_ref() == Some(&category.name));
            prizes.categories.retain(|count| count.name == category.name);
        }
        Ok(prizes)
    }
}

/// A sheet of prizes warns while the standings can still change.
fn awarded(title: String, prizes: &PrizesView, body: Body) -> Content {
    let round = prizes.after;
    let warning = (!prizes.is_final).then_some(SheetWarning::NotFinal { round });
    Content { warning, ..Content::new(title, round, body) }
}
