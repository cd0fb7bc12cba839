//! The prize list and diplomas.

use language::say;
use tournament::Prize;
use views::{PrizeList, PrizeRow, PrizesView, place_name};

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
        let (tournament, view) = (self.tournament, self.winners()?);
        let won: Vec<_> = view
            .lists
            .iter()
            .flat_map(|list| list.rows.iter().map(move |row| (list, row)))
            .collect();
        let prize = |&(list, row): &(&PrizeList, &PrizeRow)| Prize {
            category: list.category.clone(),
            place: row.place,
            team: row.team.id,
        };
        let prizes: Vec<_> = won.iter().map(prize).collect();
        let standings = self.selection.everyone.then(|| self.standings_view()).transpose()?;
        let rows = standings.iter().flat_map(|view| &view.tables).flat_map(|table| &table.rows);
        let others: Vec<_> = rows.filter(|row| row.took_part).map(|row| row.team.id).collect();
        let teams = prizes.iter().map(|prize| prize.team).chain(others.iter().copied());
        let (lineups, mut diplomas) = (tournament.lineups(), Vec::new());
        for (nth, (team, recipients)) in
            teams.zip(tournament.recipients(&prizes, &others)).enumerate()
        {
            let (team, won) = (tournament.entrant(team)?, won.get(nth));
            let people = tournament.people_with(lineups.people_of(team));
            diplomas.extend(tournament.people_with(recipients).map(|own| {
                let company = self.list(
                    people.clone().filter(|other| other.id != own.id).map(|other| &other.name),
                );
                Diploma {
                    rank: won.map(|(_, row)| row.place),
                    place: won.map_or(say!(self, "diploma-took-part"), |(_, row)| {
                        place_name(self.cx, row.place, row.shared)
                    }),
                    category: won
                        .filter(|(list, _)| list.category.is_some())
                        .map(|(list, _)| list.title.clone())
                        .unwrap_or_default(),
                    recipient: own.name.to_string(),
                    team: team.own_name.as_deref().unwrap_or_default().to_owned(),
                    company: if company.is_empty() {
                        company
                    } else {
                        say!(self, "diploma-with", partner = company)
                    },
                }
            }));
        }
        if diplomas.is_empty() {
            return Err(SheetError::NoPrizes);
        }
        Ok(awarded(say!(self, "sheet-diplomas"), &view, Body::Diplomas(diplomas)))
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
