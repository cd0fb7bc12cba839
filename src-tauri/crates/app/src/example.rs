//! The example tournament. Its people and clubs are invented; its pairings and standings come
//! from the same code as any other's.

use std::path::Path;

use chrono::NaiveDate;
use language::Language;
use tournament::{
    Category, Criterion, MatchKey, PairRequest, PlayerForm, Settings, StagePlan, System, TeamForm,
    Tournament,
};

use crate::{Change, Error, Given, ResultEntry, Session};

const SEED: u64 = 1213;

/// A team's name and club, and each player's name, rating and birth year.
type Row = (&'static str, &'static str, [(&'static str, u32, u32); 2]);

const TEAMS: [Row; 15] = [
    (
        "Lussekatterna",
        "SK Fyrisbonden",
        [("Åsa Öberg", 2105, 1988), ("Erik Lindqvist", 2010, 1991)],
    ),
    ("Bönder på hand", "Salabacke SS", [("Märta Ek", 1985, 1996), ("Björn Hägg", 2040, 1979)]),
    ("Tornen", "SK Fyrisbonden", [("Noor Haddad", 1920, 2001), ("Sixten Åkesson", 1965, 1999)]),
    (
        "Stjärngossarna",
        "Gottsunda Springare",
        [("Elias Wennberg", 1890, 2009), ("Hugo Nyström", 1845, 2010)],
    ),
    ("Matt på f7", "Salabacke SS", [("Ingrid Sjöholm", 1870, 1967), ("Tove Almgren", 1810, 1994)]),
    ("Glögg & gaffel", "Luthagens SK", [("Per-Olof Dahl", 1795, 1958), ("Karin Rehn", 1830, 1962)]),
    ("Sitt still!", "Luthagens SK", [("Amir Rostami", 1760, 1985), ("Linnéa Borg", 1785, 1990)]),
    (
        "Pepparkaksgambit",
        "Gottsunda Springare",
        [("Saga Lundell", 1705, 2011), ("Vera Holmér", 1740, 2010)],
    ),
    (
        "Ge mig en häst",
        "SK Fyrisbonden",
        [("Joakim Särnblad", 1690, 1983), ("Mei Lin", 1720, 1998)],
    ),
    (
        "Saffransspringarna",
        "Salabacke SS",
        [("Gunnar Tell", 1655, 1951), ("Ebba Kjellin", 1680, 2003)],
    ),
    ("Tidsnöd", "Luthagens SK", [("Oskar Frisk", 1610, 1993), ("Yusuf Aydin", 1640, 1995)]),
    ("Tärnorna", "Gottsunda Springare", [("Alva Rosén", 1540, 2012), ("Nellie Ström", 1575, 2012)]),
    (
        "Damer i natten",
        "SK Fyrisbonden",
        [("Birgitta Hjelm", 1520, 1960), ("Sofia Marklund", 1495, 1987)],
    ),
    (
        "Staffans fålar",
        "Salabacke SS",
        [("Staffan Lövgren", 1470, 1972), ("Melker Lövgren", 1405, 2013)],
    ),
    (
        "Tomtenissarna",
        "Gottsunda Springare",
        [("Love Engman", 1350, 2014), ("Idun Wiklander", 1385, 2014)],
    ),
];

/// By round and table, written as if the higher rated team were White, so that the favourites
/// mostly win whatever the colours. The last round is still being played.
const RESULTS: [&[&str]; 4] = [
    &["w1m w2m", "b1m w2r w2m", "w1m+b2m w1m", "w2m fb1", "w1m b1m b2m", "w2m w1r", "w1m+w2m"],
    &["b1m w1m w2m", "w1m+b2m b1m+w2m", "w2m w1m", "b2m fw2", "w1r w2m", "w1m b2m w1m", "b2m b2m"],
    &[
        "w1m b1m w2m",
        "w2m w1m",
        "b1m w2m fw1+fb2",
        "w1m b2r b1m",
        "w1m+w2m",
        "w1r w2m",
        "b2m w1m fb1",
    ],
    &["w1m b2m w1m", "w1m+b2m", "w1m w2r", "", "w2m fw1", "", "w1m w1m"],
];

impl Session {
    /// Creates the example tournament: 15 teams, in the middle of round 4. It never overwrites.
    pub fn create_example(path: impl AsRef<Path>) -> Result<Self, Error> {
        // The teams were entered strongest first.
        Self::create_played(path.as_ref(), &registered()?, &RESULTS, |key, result| {
            if key.white < key.black { result.to_owned() } else { mirrored(result) }
        })
    }

    /// Creates a file and plays a round for each list of results, so that it gets a history. A
    /// table with an empty result is left unfinished. `notation` gives what the others get.
    pub(crate) fn create_played(
        path: &Path,
        tournament: &Tournament,
        rounds: &[&[&str]],
        notation: fn(MatchKey, &str) -> String,
    ) -> Result<Self, Error> {
        let mut session = Self::create_from(path, tournament)?;
        for (results, round) in rounds.iter().zip(1..) {
            let pair = Change::Pair { stages: None, request: PairRequest::default() };
            session.execute(pair, None, Language::English)?;
            let mut entries = Vec::new();
            for (result, table) in results.iter().zip(1..).filter(|(text, _)| !text.is_empty()) {
                let key = session.tournament().match_at(round, table)?;
                entries.push(ResultEntry { key, result: Given::Notation(notation(key, result)) });
            }
            session.execute(Change::SetResults { entries }, None, Language::English)?;
        }
        Ok(session)
    }
}

fn mirrored(notation: &str) -> String {
    notation.split('w').map(|part| part.replace('b', "w")).collect::<Vec<_>>().join("b")
}

/// The settings that every example starts from.
pub(crate) fn settings(name: &str, date: Option<NaiveDate>) -> Settings {
    Settings { date, place: "Uppsala".to_owned(), ..Settings::new(name) }
}

fn registered() -> Result<Tournament, Error> {
    let settings = settings("Luciachocken (exempel)", NaiveDate::from_ymd_opt(2026, 12, 13));
    let swiss = StagePlan { rounds: Some(7), ..StagePlan::new(System::Swiss) };
    let mut tournament = Tournament::new(settings, vec![swiss], SEED)?;
    let juniors = Category::new("Juniorer", Criterion::BornFrom { year: 2007 }, 2);
    tournament.set_categories(vec![juniors])?;
    for (name, club, players) in TEAMS {
        let players = players.map(|player| form(player, club));
        let team = tournament.add_team(&TeamForm::new(name, players))?;
        tournament.check_in(team, true)?;
    }
    Ok(tournament)
}

/// Everyone in the example, the strongest team's first.
pub(crate) fn players() -> impl Iterator<Item = PlayerForm> {
    TEAMS.into_iter().flat_map(|(_, club, players)| players.map(|player| form(player, club)))
}

fn form((name, rating, born): (&str, u32, u32), club: &str) -> PlayerForm {
    let (rating, birth_year) = (Some(rating), Some(born));
    PlayerForm { club: club.to_owned(), rating, birth_year, ..PlayerForm::named(name) }
}
