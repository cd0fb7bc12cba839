//! Every sheet, in fields of each size and with long names.

use language::Language;
use sheets::{Document, Selection, Sheet};
use tournament::{AsOf, Coded, System, Tournament};

use crate::events::{Names, print_context, read, under_way};

/// The names that the sheet must show in full.
fn expected(tournament: &Tournament, sheet: Sheet) -> Vec<String> {
    let prizes = tournament.prizes(&tournament.standings(AsOf::Latest).unwrap());
    let teams = tournament.entrants.iter().filter(|team| match sheet {
        Sheet::Slips => tournament.rounds.last().unwrap().match_of(team.id).is_some(),
        Sheet::Prizes | Sheet::Diplomas => prizes.iter().any(|prize| prize.team == team.id),
        Sheet::Rules => false,
        _ => true,
    });
    let with_players = !matches!(sheet, Sheet::Schedule | Sheet::Bracket | Sheet::Crosstable);
    let names = |team: &tournament::Entrant| {
        let players =
            tournament.members(team).filter(|_| with_players).map(|player| player.name.to_string());
        players.chain([tournament.name(team).into_owned()]).collect::<Vec<_>>()
    };
    teams.flat_map(names).collect()
}

fn check(teams: usize, names: Names, language: Language) {
    let swiss = under_way(System::Swiss, teams, names);
    let knockout = under_way(System::Knockout, teams, names);
    // A large field plays its round robin in groups; one group of 64 has a test of its own.
    let round_robin = if teams > 16 {
        crate::events::in_groups(teams, names)
    } else {
        under_way(System::RoundRobin, teams, names)
    };
    // These two need settings that the events lack, and have tests of their own.
    let sheets =
        Sheet::ALL.iter().filter(|sheet| ![Sheet::Invitation, Sheet::Fees].contains(sheet));
    let sheets = sheets.map(|&sheet| match sheet {
        Sheet::Schedule => (sheet, &round_robin, ""),
        Sheet::Bracket => (sheet, &knockout, ""),
        _ => (sheet, &swiss, ""),
    });
    for (sheet, tournament, variant) in sheets.chain([(Sheet::Crosstable, &round_robin, "-grid")]) {
        let name = format!("{teams}-{names:?}-{}{variant}", sheet.code());
        let document =
            Document::new(tournament, sheet, &Selection::default(), &print_context(language))
                .unwrap();
        assert_eq!(
            document.warnings().len(),
            usize::from(
                matches!(sheet, Sheet::Prizes | Sheet::Diplomas) && tournament.rounds.len() > 2
            )
        );
        let pages = read(&document, &name);
        let text: String = pages.iter().map(|page| page.text().replace(' ', "")).collect();
        assert!(!text.contains('\u{fffd}'), "{name} has a character that the font lacks");
        for wanted in expected(tournament, sheet) {
            assert!(text.contains(&wanted.replace(' ', "")), "{name} lacks {wanted}");
        }
        for (page, number) in pages.iter().zip(1..) {
            let imprint = match language {
                Language::Swedish => {
                    ["13 december 2026 · Rond", "14 december 2026 kl. 19.05", "Sida", "av"]
                }
                _ => ["13 December 2026 · Round", "14 December 2026 at 19:05", "Page", "of"],
            };
            let folio = format!("{} {number} {} {}", imprint[2], imprint[3], pages.len());
            assert!(page.has(&tournament.settings.name), "page {number} of {name}");
            for foot in [imprint[0], imprint[1], &folio] {
                let wanted = sheet != Sheet::Diplomas;
                assert_eq!(page.has(foot), wanted, "page {number} of {name}: {foot}");
            }
        }
    }
}

#[test]
fn four_teams() {
    check(4, Names::Usual, Language::English);
}

#[test]
fn fifteen_teams() {
    check(15, Names::Usual, Language::Swedish);
}

#[test]
fn sixty_four_teams() {
    check(64, Names::Usual, Language::Swedish);
}

#[test]
fn names_of_sixty_characters() {
    check(15, Names::Long(60), Language::Swedish);
}

#[test]
fn the_longest_names_allowed() {
    check(9, Names::Long(tournament::limits::NAME), Language::English);
}
