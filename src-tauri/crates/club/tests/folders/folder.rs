//! A club's folder, and evenings that end in the order that their teams are given.

use std::path::PathBuf;

use chrono::NaiveDate;
use club::{Club, Reader, SeriesChoice};
use language::Language;
use store::Store;
use tempfile::TempDir;
use tournament::*;
use views::club::{Audience, SeriesView};

pub(crate) const ENGLISH: Language = Language::English;

pub(crate) struct Folder(pub TempDir);

impl Folder {
    pub(crate) fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub(crate) fn of(evenings: impl IntoIterator<Item = Tournament>) -> Self {
        let folder = Self::new();
        for (evening, nth) in evenings.into_iter().zip(1..) {
            folder.save(&format!("{nth}.chock"), &evening);
        }
        folder
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn save(&self, name: &str, evening: &Tournament) -> PathBuf {
        Store::create(self.path(name), evening, &serde_json::json!("made")).unwrap();
        self.path(name)
    }

    pub(crate) fn read(&self) -> Club {
        Reader::default().read(&[self.0.path().to_owned()], None)
    }

    pub(crate) fn series(&self, category: Option<&str>) -> SeriesView {
        let choice = SeriesChoice { name: None, category: category.map(str::to_owned) };
        self.read().table(&choice, Audience::Club, ENGLISH).unwrap()
    }

    /// Each line as "1 Åsa 20: 10 (6) 10", with a dash for an evening that was missed.
    pub(crate) fn table(&self, category: Option<&str>) -> Vec<String> {
        let rows = self.series(category).rows.into_iter().map(|row| {
            let cells = row.cells.iter().map(|cell| match cell {
                None => "-".to_owned(),
                Some(cell) if cell.counted => cell.points.to_string(),
                Some(cell) => format!("({})", cell.points),
            });
            format!("{} {} {}: {}", row.rank, row.name, row.total, Vec::from_iter(cells).join(" "))
        });
        rows.collect()
    }
}

/// "Bo", "Bo/2012" or "Bo@Club".
pub(crate) fn player(text: &str) -> PlayerForm {
    let (rest, club) = text.trim().split_once('@').unwrap_or((text, ""));
    let (name, year) = rest.split_once('/').unwrap_or((rest, ""));
    let mut form = PlayerForm::named(name);
    (form.club, form.birth_year) = (club.to_owned(), year.parse().ok());
    form
}

/// On a day in September, with 10, 6 and 3 points at stake. Teams are "Åsa+Bo, Cleo+Dag".
pub(crate) fn entered(day: u32, system: System, teams: &str) -> Tournament {
    let mut settings = Settings::new(format!("Evening {day}"));
    (settings.date, settings.order) = (NaiveDate::from_ymd_opt(2026, 9, day), Some(Order::Entry));
    (settings.series, settings.series_points) = ("Autumn".into(), "10,6,3".parse().unwrap());
    let mut evening = Tournament::new(settings, vec![StagePlan::new(system)], 1).unwrap();
    for team in teams.split(", ") {
        let players: Vec<_> = team.split('+').map(player).collect();
        if let [alone] = &players[..] {
            evening.add_player(alone).unwrap();
        } else {
            let mut form = TeamForm::new("", [players[0].clone(), players[1].clone()]);
            form.third = players.get(2).cloned();
            evening.add_team(&form).unwrap();
        }
    }
    evening
}

/// Pairs a round, where the team that entered first wins unless a result is given.
pub(crate) fn play_round(evening: &mut Tournament, result: Option<&str>) {
    let number = evening.pair(&PairRequest::default()).unwrap();
    let round = evening.round(number).unwrap();
    let results = evening.open_matches(round).map(|meeting| {
        let usual = if meeting.white() < meeting.black() { "2-0" } else { "0-2" };
        (round.key(meeting), result.unwrap_or(usual).parse().unwrap())
    });
    evening.set_results(results.collect()).unwrap();
}

pub(crate) fn played(mut evening: Tournament) -> Tournament {
    while evening.next_step() != NextStep::Finished {
        play_round(&mut evening, None);
    }
    evening
}

pub(crate) fn evening(day: u32, teams: &str) -> Tournament {
    played(entered(day, System::RoundRobin, teams))
}

pub(crate) fn with(mut evening: Tournament, change: impl FnOnce(&mut Settings)) -> Tournament {
    let mut settings = evening.settings.clone();
    change(&mut settings);
    evening.set_settings(settings).unwrap();
    evening
}
