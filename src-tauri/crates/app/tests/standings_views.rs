//! Every view of the standings, at every moment of untidy evenings in every format.
#![cfg(test)]

use language::Language;
use serde::Serialize;
use tournament::{
    AsOf, Category, Coded, Criterion, Format, NextStep, PairRequest, PlayerForm, Settings,
    TeamForm, Tournament,
};
use views::{
    BracketShape, Context, CrosstableView, PlaceView, PlacesView, StandingsView, TeamCard,
};

fn team(number: usize) -> TeamForm {
    let players = ["Alva", "Birk"].map(|name| PlayerForm::named(format!("{name} {number}")));
    let mut form = TeamForm::new(format!("Team {number}"), players);
    form.tag = ["odd", "even"][number % 2].into();
    form
}

/// A message that is missing shows as its id, and a placeholder that is not filled as itself.
#[track_caller]
fn assert_worded(view: &impl Serialize) {
    let text = serde_json::to_string(view).unwrap();
    for stray in ["{$", "explain-", "standings-", "bracket-", "attendance-"] {
        assert!(!text.contains(stray), "{text}");
    }
}

fn check(evening: &Tournament, language: Language) {
    let cx = Context::new(language, evening);
    for category in [None, Some("Odd")] {
        let view = StandingsView::of(cx, AsOf::Live, category).unwrap();
        assert_worded(&view);
        for table in &view.tables {
            for row in &table.rows {
                assert_eq!(row.values.len(), table.columns.len());
                let why = PlaceView::of(cx, row.team.id, AsOf::Live, category);
                let why = why.unwrap();
                assert_worded(&why);
                assert_eq!(why.rank, row.rank);
                let below = table.rows.last().is_some_and(|last| last.rank > row.rank);
                let owed = [row.rank > 1, row.shared, below].into_iter().filter(|&owed| owed);
                assert!(why.reasons.len() >= owed.count(), "{why:#?}");
            }
        }
    }
    let crosstable = CrosstableView::of(cx, AsOf::Live).unwrap();
    for table in &crosstable.tables {
        assert_eq!(table.squares.len(), table.standings.rows.len());
        assert!(table.squares.iter().all(|line| line.len() == table.headings.len()));
    }
    let places = PlacesView::of(cx, AsOf::Live).unwrap();
    assert!(places.lines.iter().all(|line| line.places.len() == places.rounds as usize));
    assert_worded(&(crosstable, BracketShape::all(cx, None)));
    for team in &evening.entrants {
        assert_worded(&TeamCard::of(cx, team.id).unwrap());
    }
}

#[test]
fn every_place_has_its_reasons_in_every_format() {
    let mut results = ["2-0", "1-2", "2-2", "wo:b", "1-0 fw", "2-1", "2-0"].iter().cycle();
    let of_teams = Format::ALL.iter().filter(|&&format| format != Format::Rotating);
    for (&format, &language) in of_teams.zip(Language::ALL.iter().cycle()) {
        let mut evening = Tournament::new(Settings::new("Test"), format.stages(7), 1).unwrap();
        let odd = Category::new("Odd", Criterion::Tag { tag: "odd".into() }, 1);
        evening.set_categories(vec![odd]).unwrap();
        let teams: Vec<_> = (0..7).map(|number| evening.add_team(&team(number)).unwrap()).collect();
        let request = PairRequest { allow_rematches: true, ..PairRequest::default() };
        while let NextStep::Pair { .. } = evening.next_step() {
            let number = evening.pair(&request).unwrap();
            check(&evening, language);
            let round = evening.round(number).unwrap();
            let knockout = evening.stage_of(round).plan.system.is_knockout();
            let entries = evening.open_matches(round).zip(&mut results).map(|(game, &result)| {
                let result = if knockout && result == "2-2" { "2-2 / b" } else { result };
                (round.key(game), result.parse().unwrap())
            });
            let entries = entries.collect();
            evening.set_results(entries).unwrap();
            if number == 1 {
                evening.withdraw(teams[2], false).unwrap();
                assert_eq!(evening.add_team(&team(7)).is_err(), knockout);
            }
        }
        check(&evening, language);
    }
}
