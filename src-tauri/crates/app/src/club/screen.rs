//! All that the Club screen shows.

use ::club::{Club, ClubError, DifferentPeople, LeftOut, NearMiss, SeriesChoice};
use language::Language;
use serde::{Deserialize, Serialize};
use views::club::{Audience, PersonLine, SeriesView, WinnersView};

#[derive(Clone, Debug, Default, Deserialize, ts_rs::TS)]
pub struct ClubChoice {
    pub series: SeriesChoice,
    /// The year to report on. `None` lists the winners of all years.
    pub year: Option<i32>,
}

#[derive(Clone, Debug, Serialize, ts_rs::TS)]
pub struct ClubView {
    /// The series that was played last comes first.
    pub series_names: Vec<String>,
    pub series: Option<SeriesView>,
    /// Why there is a series but no table of it.
    pub series_refusal: Option<String>,
    pub near_misses: Vec<NearMiss>,
    /// What the series has had to guess at.
    pub doubts: Vec<String>,
    pub winners: WinnersView,
    pub different: Vec<DifferentPeople>,
    pub people: Vec<PersonLine>,
    pub left_out: Vec<LeftOut>,
}

impl ClubView {
    /// A series, a category or a year that the files no longer have is replaced by the default one.
    pub fn of(club: &Club, choice: &ClubChoice, language: Language) -> Result<Self, ClubError> {
        let (year, choice) = (choice.year, club.nearest(&choice.series));
        let table = club.table(&choice, Audience::Club, language);
        let series = club.series(choice.name.as_deref()).ok().filter(|_| table.is_ok());
        let refusal =
            table.as_ref().err().filter(|why| matches!(why, ClubError::SeriesTooLarge { .. }));
        let year = year.filter(|year| club.people.years().contains(year));
        Ok(Self {
            series_names: club.series_names(),
            series_refusal: refusal.map(|why| language.describe("club-error", why)),
            series: table.ok(),
            near_misses: series.iter().flat_map(|one| NearMiss::all(club, one, language)).collect(),
            doubts: series.iter().flat_map(|one| club.doubts(one, language)).collect(),
            winners: club.winners(year, Audience::Club, language)?,
            different: club.different.clone(),
            people: PersonLine::all(&club.people, Audience::Club, language),
            left_out: club.left_out(language),
        })
    }
}
