//! Who gets a prize.

use std::collections::HashMap;

use crate::shapes;
use language::{Language, say};
use serde::Serialize;
use tournament::{AsOf, Points, Prize, Tournament};

use super::podium::Podium;
use crate::ViewError;
use crate::{CategoryCount, TeamLabel, Words};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct PrizesView {
    pub after: u32,
    pub is_final: bool,
    /// The main prizes, then each category's. Empty before any round has been played.
    pub lists: Vec<PrizeList>,
    /// Why there are no lists, that they are provisional, or that no team gets two prizes.
    pub notes: Vec<String>,
    pub podiums: Vec<Podium>,
    /// Every category, also one that has no winner.
    pub categories: Vec<CategoryCount>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct PrizeList {
    pub title: String,
    /// `None` for the main prizes.
    pub category: Option<String>,
    /// The category is a class, and so has a podium of its own.
    pub is_class: bool,
    pub rows: Vec<PrizeRow>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct PrizeRow {
    pub place: u32,
    pub shared: bool,
    pub team: TeamLabel,
    /// `None` where the teams' points do not compare.
    pub score: Option<Points>,
}

impl PrizesView {
    pub fn of(tournament: &Tournament, as_of: AsOf, language: Language) -> Result<Self, ViewError> {
        let standings = tournament.standings(as_of)?;
        let (after, is_final) = (standings.after, standings.is_final);
        let prizes = if after == 0 { Vec::new() } else { tournament.prizes(&standings) };
        let compare = shapes::points_compare(&standings);
        let scores: HashMap<_, _> =
            standings.rows().filter(|_| compare).map(|row| (row.team, row.score)).collect();
        let said = Words::new(language, tournament);
        let lists = tournament.prize_lists(&prizes).map(|list| {
            let rows = list.chunk_by(|a, b| a.place == b.place).flat_map(|tie| {
                tie.iter().map(|prize| PrizeRow {
                    place: prize.place,
                    shared: tie.len() > 1,
                    team: TeamLabel::as_played(tournament, prize.team),
                    score: scores.get(&prize.team).copied(),
                })
            });
            let category = list[0].category.clone();
            let title = list_title(said, &list[0]);
            let is_class = category.is_some() && tournament.is_main_prize(&list[0]);
            PrizeList { title, category, is_class, rows: rows.collect() }
        });
        let lists: Vec<_> = lists.collect();
        let one_each = tournament.settings.one_prize_a_team && lists.len() > 1;
        let notes = [
            (after == 0, "sheet-error-no-results"),
            (after > 0 && lists.is_empty(), "sheet-error-no-prizes"),
            (!is_final && !lists.is_empty(), "prizes-provisional"),
            (one_each, "prizes-one-each"),
        ];
        let notes = notes.iter().filter(|(applies, _)| *applies);
        let notes = notes.map(|(_, id)| say!(language, id, round = after)).collect();
        let rankings = shapes::rankings(language, tournament, &standings, None);
        let podiums = Podium::all(said, &standings, &rankings);
        Ok(Self { after, is_final, lists, notes, podiums, categories: CategoryCount::all(said) })
    }
}

pub(super) fn list_title(Words { language, tournament }: Words, prize: &Prize) -> String {
    match &prize.category {
        Some(name) => crate::words::category_title(tournament, name, Some(prize.team)),
        None => say!(language, "prizes-main"),
    }
}
