//! Tournaments to print, played with the real pairing and scoring.

use language::Language;
use sheets::{Document, PrintContext, Selection, Sheet};
use tournament::*;

use crate::poppler::{self, Page};

const GIVEN: [&str; 13] = [
    "Åsa",
    "Erik",
    "Märta",
    "Björn",
    "Noor",
    "Sixten",
    "Zacharias",
    "Örjan",
    "Ylva",
    "Ängla",
    "Tove",
    "Ali",
    "Greta",
];
const FAMILY: [&str; 11] = [
    "Öberg",
    "Lindqvist",
    "Ek",
    "Hägg",
    "Haddad",
    "Åkesson",
    "Wallin",
    "Nguyen",
    "Sjöström",
    "Kowalski",
    "Falk",
];
const TEAMS: [&str; 8] = [
    "Lussekatterna",
    "Bönder på hand",
    "Tornen",
    "Stjärngossarna",
    "Matt i ett",
    "Gaffel & Co",
    "Dubbelschack",
    "Tidsnöd",
];
const CLUBS: [&str; 3] = ["Fyrisåns SK", "SS Kungstornet", "Ängby Schack"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Names {
    Usual,
    /// Every name has this many characters, and a fourth of them have no space to break at.
    Long(usize),
}

impl Names {
    fn of(self, usual: String, index: usize) -> String {
        let Self::Long(length) = self else { return usual };
        let tail = match index % 4 {
            0 => "Wm".repeat(length),
            _ => " af Silfverstolpe-Wachtmeister von Östergyllenhammar".repeat(2),
        };
        let name: String = format!("{usual}{tail}").chars().take(length - 1).collect();
        name + "x"
    }
}

pub(crate) fn form(index: usize, names: Names) -> TeamForm {
    let player = |nth: usize| {
        let name = format!("{} {}", GIVEN[nth % GIVEN.len()], FAMILY[nth % FAMILY.len()]);
        let mut player = PlayerForm::named(names.of(name, nth));
        player.club = names.of(CLUBS[nth / 3 % CLUBS.len()].into(), 1);
        player.rating = Some(2200 - 7 * nth as u32);
        player.birth_year = Some(if index % 3 == 1 { 2013 } else { 1987 });
        player
    };
    let name = match index / TEAMS.len() {
        0 => TEAMS[index].to_owned(),
        again => format!("{} {}", TEAMS[index % TEAMS.len()], again + 1),
    };
    TeamForm::new(names.of(name, index), [2 * index, 2 * index + 1].map(player))
}

/// Entered and numbered in order, with nothing paired.
pub(crate) fn entered(stages: Vec<StagePlan>, teams: usize, names: Names) -> Tournament {
    let mut settings = Settings::new(names.of("Luciachock 2026".into(), 1));
    settings.date = chrono::NaiveDate::from_ymd_opt(2026, 12, 13);
    settings.place = names.of("Uppsala".into(), 1);
    settings.order = Some(Order::Entry);
    settings.lookahead = false;
    let mut tournament = Tournament::new(settings, stages, 13).unwrap();
    for index in 0..teams {
        tournament.add_team(&form(index, names)).unwrap();
    }
    let juniors =
        Category::new(names.of("Juniorer".into(), 1), Criterion::BornFrom { year: 2008 }, 1);
    tournament.set_categories(vec![juniors]).unwrap();
    tournament.draw().unwrap();
    tournament
}

pub(crate) fn pair(tournament: &mut Tournament) -> u32 {
    tournament.pair(&PairRequest::default()).unwrap()
}

/// Pairs and plays this many rounds, with every kind of ending.
pub(crate) fn play(tournament: &mut Tournament, rounds: u32) {
    for _ in 0..rounds {
        let number = pair(tournament);
        let round = tournament.round(number).unwrap();
        let drawn = if tournament.stage_of(round).plan.system.is_knockout() {
            "2-2 / b1"
        } else {
            "w1+b2 w2+b1"
        };
        let kinds = ["w1m w2r", "2-1", "b1 w2 b1", "w1 fw2", drawn, "0-2", "wo:w", "w1+w2"];
        let result = |game: &Match| {
            (
                round.key(game),
                kinds[(game.number + 3 * number - 4) as usize % kinds.len()].parse().unwrap(),
            )
        };
        tournament.set_results(round.matches.iter().map(result).collect()).unwrap();
    }
}

/// Two rounds played, and the third paired where there is one.
pub(crate) fn under_way(system: System, teams: usize, names: Names) -> Tournament {
    let mut plan = StagePlan::new(system);
    plan.bronze = true;
    let mut tournament = entered(vec![plan], teams, names);
    play(&mut tournament, 2);
    if tournament.next_stage().is_some() {
        pair(&mut tournament);
    }
    tournament
}

/// Round robins of four teams each, two rounds in, with a knockout of the group winners to come.
pub(crate) fn in_groups(teams: usize, names: Names) -> Tournament {
    let mut groups = StagePlan::new(System::RoundRobin);
    groups.groups = teams as u32 / 4;
    let finals = StagePlan::finals(System::Knockout, [groups.groups]);
    let mut tournament = entered(vec![groups, finals], teams, names);
    play(&mut tournament, 2);
    tournament
}

pub(crate) fn print_context(language: Language) -> PrintContext {
    PrintContext::new(language, "2026-12-14T19:05:00+01:00".parse().unwrap())
}

pub(crate) fn print(tournament: &Tournament, sheet: Sheet, selection: &Selection) -> Vec<Page> {
    let document =
        Document::new(tournament, sheet, selection, &print_context(Language::Swedish)).unwrap();
    read(&document, sheet.code())
}

/// The pages, checked for overlaps and margins. With `CHOCK_KEEP_SHEETS` naming a folder, the
/// PDF is left there to be looked at.
pub(crate) fn read(document: &Document, name: &str) -> Vec<Page> {
    let pdf = document.pdf();
    if let Some(folder) = std::env::var_os("CHOCK_KEEP_SHEETS") {
        std::fs::write(std::path::Path::new(&folder).join(format!("{name}.pdf")), &pdf).unwrap();
    }
    let pages = poppler::read(&pdf);
    assert_eq!(pages.len(), document.page_count(), "{name}");
    pages.iter().for_each(|page| page.assert_tidy(name));
    pages
}

pub(crate) fn set(tournament: &mut Tournament, change: impl FnOnce(&mut Settings)) {
    let mut settings = tournament.settings.clone();
    change(&mut settings);
    tournament.set_settings(settings).unwrap();
}

pub(crate) fn of_round(round: u32) -> Selection {
    Selection { round: Some(round), ..Selection::default() }
}
