//! Slips with just the score.

use language::Language;
use sheets::{Document, Selection, Sheet};
use tournament::*;

use crate::events::{Names, entered, pair, print, print_context, read, set, under_way};
use crate::poppler;

fn plain() -> Selection {
    Selection { plain: true, ..Selection::default() }
}

#[test]
fn eight_go_on_a_page_with_the_teams_and_how_to_count() {
    let tournament = under_way(System::Swiss, 16, Names::Usual);
    let pages = print(&tournament, Sheet::Slips, &plain());
    assert_eq!(pages.len(), 1);
    for game in &tournament.round(3).unwrap().matches {
        let [white, black] = [game.white(), game.black()].map(|id| tournament.entrant(id).unwrap());
        let [white, black] = [white, black]
            .map(|team| format!("{} {}", tournament.name(team), tournament.names(&team.members)));
        let slip =
            format!("Rond 3 Vit {white} Svart {black} Skriv lagens poäng i rutorna. Först till 2");
        assert!(pages[0].has(&slip) && pages[0].has(&format!("Bord {}", game.number)), "{slip}");
    }
    for absent in ["Bräde", "Parti", "Underskrift", "Skiljematch"] {
        assert!(!pages[0].has(absent), "{absent}");
    }
}

#[test]
fn they_follow_the_kind_of_match() {
    let cup = under_way(System::Knockout, 16, Names::Usual);
    assert!(print(&cup, Sheet::Slips, &plain())[0].has("Skiljematchen vanns av Vit Svart"));

    let mut games = entered(vec![StagePlan::new(System::Swiss)], 6, Names::Usual);
    set(&mut games, |settings| {
        *settings = settings.clone().with([tournament::Setting::Games(4)]).unwrap()
    });
    pair(&mut games);
    let page = &print(&games, Sheet::Slips, &plain())[0];
    assert!(page.has("Ni spelar 4 partier. Vinst ger 1 poäng och remi ger ½."));
}

#[test]
fn each_code_can_be_scanned_beside_names_of_any_length() {
    for names in [Names::Usual, Names::Long(limits::NAME)] {
        let tournament = under_way(System::Knockout, 16, names);
        let (round, mut print_context) =
            (tournament.round(3).unwrap(), print_context(Language::English));
        let link = |game: &Match| {
            format!("http://192.0.2.17:8377/r/5f0c1d9a7be34c68a1d2f3e4b5c6d7e{}", game.number)
        };
        print_context.links =
            round.matches.iter().map(|game| (round.key(game), link(game))).collect();
        let document = Document::new(&tournament, Sheet::Slips, &plain(), &print_context).unwrap();
        let page = &read(&document, &format!("plain-slips-{names:?}"))[0];
        assert!(page.has(&tournament.name_of(round.matches[0].black())));
        assert_eq!(poppler::scan(&document.pdf()), Vec::from_iter(round.matches.iter().map(link)));
    }
}
