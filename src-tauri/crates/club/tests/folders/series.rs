//! Series points, in every kind of event.

use club::SeriesChoice;
use tournament::*;
use views::club::Audience;

use crate::folder::*;

fn born_from(name: &str, year: u32) -> Category {
    Category::new(name, Criterion::BornFrom { year }, 1)
}

#[test]
fn the_latest_finished_events_rules_hold_and_struck_out_evenings_stay() {
    let folder = Folder::of([
        with(evening(17, "C+B, A+D"), |settings| settings.series_best = Some(2)),
        with(evening(3, "A+B, C+D"), |settings| settings.series_points = "1".parse().unwrap()),
        with(evening(10, "A+C, B+E"), |settings| settings.series = "AUTUMN".into()),
        with(entered(24, System::Swiss, "A+B, C+D"), |settings| settings.series_best = Some(1)),
    ]);
    let table = [
        "1 A 20: 10 10 (6)",
        "1 B 20: 10 (6) 10",
        "1 C 20: (6) 10 10",
        "4 D 12: 6 - 6",
        "5 E 6: - 6 -",
    ];
    assert_eq!(folder.table(None), table);
    let series = folder.series(None);
    assert_eq!(series.rows[0].sum, "10 + 10 = 20");
    assert!(series.rules[2].contains("Evening 17 (17 September 2026)"), "{:?}", series.rules);
}

#[test]
fn the_last_value_goes_to_all_below_and_a_shared_place_gives_each_its_full_points() {
    let mut drawn = entered(10, System::RoundRobin, "A+B, C+D");
    play_round(&mut drawn, Some("2-2"));
    let table = Folder::of([evening(3, "A+B, C+D, E+F, G+H"), drawn]).table(None);
    assert_eq!([&table[0], &table[2]], ["1 A 20: 10 10", "3 C 16: 6 10"]);
    assert_eq!([&table[4], &table[7]], ["5 E 3: 3 -", "5 H 3: 3 -"]);
}

#[test]
fn a_third_player_and_a_substitute_get_points_and_one_who_never_played_gets_none() {
    let mut night = entered(3, System::Swiss, "A+B+T, C+D, E+F, G+H, Late+Later, Alone");
    night.set_rounds(2).unwrap();
    night.withdraw(EntrantId(5), true).unwrap();
    play_round(&mut night, None);
    let form = TeamForm::new("", ["C", "Sub"].map(player));
    night.edit_team(EntrantId(2), &form, None).unwrap();
    let series = Folder::of([played(night)]).series(None);
    let total = |name| series.rows.iter().find(|row| row.name == name).map(|row| row.total);
    assert_eq!(total("T"), Some(Points::whole(10)));
    assert_eq!([total("D"), total("Sub")], [total("C"); 2]);
    assert!(total("C").is_some());
    assert_eq!([total("Late"), total("Alone")], [None; 2]);
}

#[test]
fn one_who_played_for_two_teams_has_the_better_place_once() {
    let mut night = entered(3, System::Swiss, "A+B, C+D, E+F, G+H, I+Mover");
    night.set_rounds(3).unwrap();
    play_round(&mut night, None);
    play_round(&mut night, None);
    night.withdraw(EntrantId(5), true).unwrap();
    night.edit_team(EntrantId(1), &TeamForm::new("", ["A", "Mover"].map(player)), None).unwrap();
    let mut table = Folder::of([played(night)]).table(None);
    table.retain(|line| line.contains("Mover"));
    assert_eq!(table, ["1 Mover 10: 10"]);
}

#[test]
fn each_class_gives_its_own_points_and_has_its_own_winner() {
    let teams = "A/2010+B/2010, C/2016+D/2016, E/2010+F/2010, G/2016+H/2016";
    let mut school = entered(3, System::RoundRobin, teams);
    school.set_categories(vec![born_from("Young", 2015), born_from("Old", 2000)]).unwrap();
    let mut stages = school.stage_plans();
    stages[0].classes = school.categories.iter().map(|own| own.id).collect();
    school.set_stages(stages).unwrap();
    let folder = Folder::of([played(school)]);
    assert_eq!(folder.table(None)[..4], ["1 A 10: 10", "1 B 10: 10", "1 C 10: 10", "1 D 10: 10"]);
    assert_eq!(folder.table(Some("old")), ["1 A 10: 10", "1 B 10: 10", "3 E 6: 6", "3 F 6: 6"]);
    let events = folder.read().winners(None, Audience::Club, ENGLISH).unwrap().rows;
    let winners = events[0].winners.iter().map(|one| (one.label.as_deref(), &*one.name));
    assert_eq!(Vec::from_iter(winners), [(Some("Young"), "C & D"), (Some("Old"), "A & B")]);
}

#[test]
fn an_evening_without_classes_keeps_the_younger_class_out_of_the_older_ones_table() {
    let teams = "C/2016+D/2016, A/2010+B/2010, G/2016+H/2016, E/2010+F/2010";
    let mut school = entered(3, System::RoundRobin, teams);
    school.set_categories(vec![born_from("Old", 2000), born_from("Young", 2015)]).unwrap();
    let mut stages = school.stage_plans();
    stages[0].classes = school.categories.iter().map(|own| own.id).collect();
    school.set_stages(stages).unwrap();
    let folder = Folder::of([played(school), evening(10, teams)]);
    let table = ["1 A 20: 10 10", "1 B 20: 10 10", "3 E 12: 6 6", "3 F 12: 6 6"];
    assert_eq!(folder.table(Some("Old")), table);
}

#[test]
fn a_category_has_the_places_of_its_own_standings_also_in_events_from_before_it() {
    let teams = "A/1990+B/1990, C/2012+D/2012, E/1990+F/2012, G/2012+H/2012";
    let mut latest = evening(10, teams);
    latest.set_categories(vec![born_from("Juniors", 2010)]).unwrap();
    let standings = latest.standings(AsOf::Latest).unwrap();
    let own = latest.category_standings(&standings, &latest.categories[0]);
    assert_eq!(Vec::from_iter(own.iter().map(|row| (row.rank, row.team.0))), [(1, 2), (2, 4)]);

    let folder = Folder::of([evening(3, teams), latest]);
    let table = ["1 C 20: 10 10", "1 D 20: 10 10", "3 G 12: 6 6", "3 H 12: 6 6"];
    assert_eq!(folder.table(Some("Juniors")), table);
    let choice = SeriesChoice { name: None, category: Some("Ladies".into()) };
    let refusal = folder.read().table(&choice, Audience::Club, ENGLISH).unwrap_err();
    let said = ENGLISH.describe("club-error", &refusal);
    assert_eq!(said, "There is no category called “Ladies”. Choose from Juniors.");
}

#[test]
fn by_score_every_stage_adds_up_and_by_place_the_knockout_decides() {
    let mut night = entered(3, System::RoundRobin, "A+B, C+D, E+F");
    let mut last = StagePlan::new(System::Knockout);
    last.finals = vec![2];
    night.set_stages(vec![StagePlan::new(System::RoundRobin), last]).unwrap();
    (0..3).for_each(|_| play_round(&mut night, None));
    night.pair(&PairRequest::default()).unwrap();
    let key = night.match_at(4, 1).unwrap();
    let upset = if key.white < key.black { "0-2" } else { "2-0" };
    night.set_results(vec![(key, upset.parse().unwrap())]).unwrap();
    assert_eq!(Folder::of([night.clone()]).table(None)[0], "1 C 10: 10");

    let win = night.settings.points.win;
    let by_score = with(night, |settings| settings.series_points = SeriesPoints::Score);
    let totals = Folder::of([by_score]).series(None).rows.into_iter().map(|row| row.total);
    let both = win + win;
    assert_eq!(Vec::from_iter(totals), [both, both, both, both, Points::ZERO, Points::ZERO]);
}

#[test]
fn with_rotating_partners_each_player_has_a_place_once_the_evening_is_ended() {
    let mut night = entered(3, System::Rotating, "A, B, C, D, E");
    (0..3).for_each(|_| play_round(&mut night, None));
    let tonight = with(night.clone(), |own| own.date = None);
    assert!(Folder::of([tonight]).table(None).is_empty());
    night.set_rounds(3).unwrap();
    let standings = night.standings(AsOf::Latest).unwrap();
    let mut own: Vec<_> = standings.rows().map(|row| (night.name_of(row.team), row.rank)).collect();
    let rows = Folder::of([night]).series(None).rows.into_iter();
    let mut places: Vec<_> = rows.map(|row| (row.name, row.cells[0].unwrap().place)).collect();
    own.sort();
    places.sort();
    assert_eq!(places, own);
}

#[test]
fn the_public_gets_short_names_if_any_evening_asks_for_them() {
    let teams = "Åsa Öberg+Bo Alm, Cleo Rehn+Dag Nyman";
    let hidden = with(evening(3, teams), |settings| settings.short_names = true);
    let club = Folder::of([hidden, evening(10, teams)]).read();
    let series = club.table(&SeriesChoice::default(), Audience::Public, ENGLISH).unwrap();
    let winners = club.winners(None, Audience::Public, ENGLISH).unwrap().rows;
    let shown = serde_json::json!([series, winners[1]]).to_string().to_lowercase();
    assert!(shown.contains("åsa ö."), "{shown}");
    assert!(!["öberg", "rehn", "nyman"].iter().any(|name| shown.contains(name)), "{shown}");
}

#[test]
fn a_shared_win_is_said_to_be() {
    let mut drawn = entered(3, System::RoundRobin, "A+B, C+D");
    play_round(&mut drawn, Some("2-2"));
    let club = Folder::of([drawn, evening(10, "A+B, C+D")]).read();
    let events = club.winners(None, views::club::Audience::Club, ENGLISH).unwrap().rows;
    let shared = events.iter().flat_map(|event| &event.winners).map(|one| one.shared.as_deref());
    assert_eq!(Vec::from_iter(shared), [None, Some("Shared win"), Some("Shared win")]);
}
