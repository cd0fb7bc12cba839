//! Rotating partners, teams of three, substitutes, games on fresh clocks and classes.

use language::Language;
use sheets::{Export, ExportFormat, Selection, Sheet};
use tournament::*;

use crate::events::{Names, entered, form, of_round, pair, play, print, print_context};
use crate::poppler::Page;

fn pages(tournament: &Tournament, sheet: Sheet) -> Vec<Page> {
    print(tournament, sheet, &Selection::default())
}

fn csv(tournament: &Tournament, export: Export) -> String {
    let (all, print_context) = (Selection::default(), print_context(Language::Swedish));
    String::from_utf8(export.write(tournament, ExportFormat::Csv, &all, &print_context).unwrap())
        .unwrap()
}

/// Nine players, two rounds in.
fn junior_night() -> Tournament {
    let stages = vec![StagePlan::new(System::Rotating)];
    let mut night = Tournament::new(Settings::new("Juniorkväll"), stages, 1).unwrap();
    for name in ["Alva", "Birk", "Cleo", "Dag", "Eir", "Frej", "Greta", "Åke", "Örjan"] {
        night.add_player(&PlayerForm::named(name)).unwrap();
    }
    play(&mut night, 2);
    night
}

#[test]
fn a_child_finds_its_partner_table_and_colour_by_name() {
    let night = junior_night();
    let (round, page) = (&night.rounds[1], &pages(&night, Sheet::ByName)[0]);
    for meeting in &round.matches {
        let [one, other] =
            [meeting.white(), meeting.sides.0[0].partner.unwrap()].map(|id| night.name_of(id));
        for line in [format!("{one} {other}"), format!("{other} {one}")] {
            assert!(page.has(&format!("{line} {} Vit", meeting.number)), "{}", page.text());
        }
        assert!(pages(&night, Sheet::Pairings)[0].has(&format!("{one} & {other}")));
    }
    assert!(page.has(&format!("{} Vilar", night.name_of(round.byes[0].team))));
}

#[test]
fn a_junior_night_has_players_in_its_standings_and_on_its_diplomas() {
    let night = junior_night();
    let table = csv(&night, Export::Standings);
    assert!(table.contains("Plac.;Spelare;Vunna;Oavgjorda;Förlorade;Vilat;Poäng;"), "{table}");
    let winners = night.prizes(&night.standings(AsOf::Latest).unwrap());
    let diplomas = pages(&night, Sheet::Diplomas);
    assert_eq!(diplomas.len(), winners.len());
    assert!(diplomas[0].has(&night.name_of(winners[0].team)) && !diplomas[0].has("tillsammans"));
    assert!(pages(&night, Sheet::Rules)[0].has("ny partner varje rond"));
}

#[test]
fn each_round_names_those_who_played_it_and_all_get_diplomas() {
    let mut tournament = entered(vec![StagePlan::new(System::Swiss)], 4, Names::Usual);
    play(&mut tournament, 1);
    let (id, mut changed) = (tournament.entrants[0].id, form(0, Names::Usual));
    changed.players[1] = PlayerForm::named("Vera Vikarie");
    changed.third = Some(PlayerForm::named("Tor Trea"));
    tournament.edit_team(id, &changed, None).unwrap();
    play(&mut tournament, 1);

    let first = &print(&tournament, Sheet::ByName, &of_round(1))[0];
    assert!(first.has("Erik Lindqvist") && !first.has("Vera") && !first.has("Tor Trea"));
    let second = &pages(&tournament, Sheet::Pairings)[0];
    assert!(second.has("Vera Vikarie") && second.has("Tor Trea står på tur att vila"));
    let everyone = Selection { everyone: true, ..Selection::default() };
    let diplomas = print(&tournament, Sheet::Diplomas, &everyone);
    for name in ["Åsa Öberg", "Erik Lindqvist", "Vera Vikarie", "Tor Trea"] {
        assert!(diplomas.iter().any(|page| page.has(&format!("{name} Lussekatterna"))), "{name}");
    }
    assert!(csv(&tournament, Export::Teams).contains("Kategori;Spelare 3;"));
}

#[test]
fn sheets_follow_a_match_of_four_games() {
    let mut tournament = entered(vec![StagePlan::new(System::Swiss)], 2, Names::Usual);
    let mut settings = tournament.settings.clone();
    settings = settings.with([tournament::Setting::Games(4)]).unwrap();
    settings.rules.increment = 2;
    tournament.set_settings(settings).unwrap();
    pair(&mut tournament);
    let slips = &pages(&tournament, Sheet::Slips)[0];
    assert!(slips.has("Parti 4") && !slips.has("Parti 5") && !slips.has("Tiden gick ut för"));

    let key = tournament.match_at(1, 1).unwrap();
    tournament.set_results(vec![(key, "1.5-0.5 = w1+b2".parse().unwrap())]).unwrap();
    let page = &pages(&tournament, Sheet::Pairings)[0];
    assert!(page.has("4 partier · 5 minuter + 2 s per drag, per spelare i varje parti"));
    assert!(page.has("2½–1½") && pages(&tournament, Sheet::Crosstable)[0].has("1½–2½"));
    let games = csv(&tournament, Export::Results);
    for part in [";Bara siffror;1,5;0,5;", ";3;0,5;0,5;", ";4;0,5;0,5;", ";2,5;1,5;"] {
        assert!(games.contains(part), "{part} in {games}");
    }
    let rules = pages(&tournament, Sheet::Rules);
    assert!(
        rules.len() == 1
            && rules[0].has("En match är 4 partier")
            && !rules[0].has("ställs inte om")
    );
}

#[test]
fn classes_bear_their_names_and_are_never_merged() {
    let mut tournament = entered(vec![StagePlan::new(System::Swiss)], 9, Names::Usual);
    let older = Category::new("Vuxna", Criterion::BornFrom { year: 1950 }, 1);
    let all = Category::new("Amatörer", Criterion::RatingBelow { rating: 2500 }, 1);
    tournament.set_categories([tournament.categories.clone(), vec![older, all]].concat()).unwrap();
    let mut plan = StagePlan::new(System::Swiss);
    plan.classes = ["Juniorer", "Vuxna"]
        .map(|name| Category::find(name, &tournament.categories).unwrap().id)
        .into();
    tournament.set_stages(vec![plan]).unwrap();
    play(&mut tournament, 2);
    for sheet in [Sheet::Pairings, Sheet::Slips, Sheet::Standings, Sheet::Crosstable, Sheet::Prizes]
    {
        let page = &pages(&tournament, sheet)[0];
        assert!(page.has("Juniorer") && page.has("Vuxna") && !page.has("Grupp"), "{sheet:?}");
    }
    let prizes = &pages(&tournament, Sheet::Prizes)[0];
    assert!(prizes.has("Amatörer · Juniorer") && prizes.has("Amatörer · Vuxna"));
    assert!(!prizes.has("Huvudpriser"));
}
