//! The prize list and diplomas.

use std::collections::HashMap;

use language::say;
use tournament::{Prize, Standings, Team};

use super::{Content, Source, clubs_of, under_titles};
use crate::layout::{Body, Diploma, Tables};
use crate::table::{Column, Table, row};
use crate::{SheetError, SheetWarning, shapes};

impl Source<'_> {
    pub(super) fn prize_list(self) -> Result<Content, SheetError> {
        let (standings, prizes) = self.winners()?;
        if prizes.is_empty() {
            return Err(SheetError::NoPrizes);
        }
        let body = Body::Tables(Tables::new(self.prize_tables(&standings, &prizes), 11..=18));
        let content = self.awarded("sheet-prizes", &standings, body);
        let lead = say!(self.language, "prizes-provisional", round = standings.after);
        Ok(if standings.is_final { content } else { content.with_lead(lead) })
    }

    pub(super) fn prize_tables(self, standings: &Standings, prizes: &[Prize]) -> Vec<Table> {
        let has_categories = prizes.iter().any(|prize| prize.category.is_some());
        let main = has_categories.then(|| self.word("prizes-main"));
        let comparable = shapes::points_compare(standings);
        let scores: HashMap<_, _> =
            standings.rows().filter(|_| comparable).map(|row| (row.team, row.score)).collect();
        let with_clubs = self.tournament.players().any(|player| player.club.is_some());
        let mut columns =
            vec![Column::figures(self.word("word-place")).strong(), Column::teams(self.language)];
        columns.extend(with_clubs.then(|| Column::names(self.word("word-club")).quiet()));
        columns.extend(comparable.then(|| Column::figures(self.word("column-points"))));
        let row = |prize: &Prize| {
            let mut row = row![prize.place, self.team_cell(prize.team)];
            row.extend(
                with_clubs.then(|| self.tournament.team(prize.team).ok().map(clubs_of).into()),
            );
            row.extend(scores.get(&prize.team).map(|&score| score.into()));
            (prize.category.clone().or(main.clone()), row)
        };
        under_titles(&columns, prizes.iter().map(row))
    }

    /// One for each player, since both want one to take home.
    pub(super) fn diplomas(self) -> Result<Content, SheetError> {
        let (tournament, language) = (self.tournament, self.language);
        let (standings, prizes) = self.winners()?;
        let mut diplomas = Vec::new();
        for prize in &prizes {
            let shared = prizes.iter().any(|other| {
                other.team != prize.team
                    && (&other.category, other.place) == (&prize.category, prize.place)
            });
            let id = if shared { "diploma-shared-place" } else { "diploma-place" };
            let place = say!(language, id, place = prize.place);
            diplomas.extend(self.pair_of(
                tournament.team(prize.team)?,
                place,
                prize.category.clone(),
            ));
        }
        if self.selection.everyone {
            let category = self.category()?;
            for row in
                standings.rows().filter(|row| prizes.iter().all(|prize| prize.team != row.team))
            {
                let team = tournament.team(row.team)?;
                if tournament.has_been_paired(team.id)
                    && category.is_none_or(|category| category.admits(team))
                {
                    diplomas.extend(self.pair_of(team, self.word("diploma-took-part"), None));
                }
            }
        }
        if diplomas.is_empty() {
            return Err(SheetError::NoPrizes);
        }
        Ok(self.awarded("sheet-diplomas", &standings, Body::Diplomas(diplomas)))
    }

    fn pair_of(self, team: &Team, place: String, category: Option<String>) -> [Diploma; 2] {
        [0, 1].map(|index| {
            let partner = &*team.players[1 - index].name;
            let company = say!(self.language, "diploma-with", partner = partner);
            let recipient = team.players[index].name.to_string();
            Diploma {
                place: place.clone(),
                category: category.clone().unwrap_or_default(),
                recipient,
                team: team.own_name.as_deref().unwrap_or_default().to_owned(),
                company,
            }
        })
    }

    fn winners(self) -> Result<(Standings, Vec<Prize>), SheetError> {
        let standings = self.tournament.standings(self.selection.as_of())?;
        if standings.after == 0 {
            return Err(SheetError::NoResults);
        }
        let mut prizes = self.tournament.prizes(&standings);
        if let Some(category) = self.category()? {
            prizes.retain(|prize| prize.category.as_ref() == Some(&category.name));
        }
        Ok((standings, prizes))
    }

    fn awarded(self, title: &str, standings: &Standings, body: Body) -> Content {
        let round = standings.after;
        let warning = (!standings.is_final).then_some(SheetWarning::NotFinal { round });
        Content { warning, ..Content::new(self.word(title), round, body) }
    }
}
