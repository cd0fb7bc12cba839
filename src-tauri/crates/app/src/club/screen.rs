//! All that the Club screen shows.

use ::club::{Club, LeftOut, NearMiss, SeriesChoice};
use language::Language;
use serde::Serialize;
use views::club::{Audience, EventWinners, PersonLine, SeriesView};

#[derive(Clone, Debug, Serialize, ts_rs::TS)]
pub struct ClubView {
    /// The series that was played last comes first.
    pub series_names: Vec<String>,
    pub series: Option<SeriesView>,
    pub near_misses: Vec<NearMiss>,
    /// What the series has had to guess at.
    pub doubts: Vec<String>,
    pub winners: Vec<EventWinners>,
    pub people: Vec<PersonLine>,
    pub left_out: Vec<LeftOut>,
}

impl ClubView {
    /// A series or a category that the files no longer have is replaced by the default one.
    pub fn of(club: &Club, choice: &SeriesChoice, language: Language) -> Self {
        let choice = club.nearest(choice);
        let series = club.series(choice.name.as_deref()).ok();
        Self {
            series_names: club.series_names(),
            series: club.table(&choice, Audience::Club, language).ok(),
            near_misses: series.iter().flat_map(|one| NearMiss::all(one, language)).collect(),
            doubts: series.iter().flat_map(|one| club.doubts(one, language)).collect(),
            winners: EventWinners::all(&club.people, Audience::Club, language),
            people: PersonLine::all(&club.people, Audience::Club, language),
            left_out: club.left_out(language),
        }
    }
}
