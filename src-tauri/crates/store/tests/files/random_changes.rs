//! Seeded evenings of arbitrary changes, undo and redo, in every format.

use std::collections::BTreeSet;
use std::mem::replace;

use serde_json::json;
use store::{Error, Store};
use tournament::*;

use crate::support::*;

const RESULTS: &[&str] = &[
    "",
    "w",
    "2-1",
    "1-0 fw",
    "w1m b2r w2",
    "w1+b2 b1",
    "b1+b2",
    "w1+fw2",
    "fw1+fb2",
    "wo:b",
    "wo:none",
    "2-2 / w1",
    "w1+b2 w2+b1 / w1+b2 / fb",
];

#[test]
fn every_state_is_saved_exactly_and_comes_back_by_undo_and_redo() {
    let mut tables_used = BTreeSet::new();
    for (&format, seed) in Format::ALL.iter().zip(1..) {
        let (folder, mut dice) = (Folder::new(), Dice::new(seed));
        let (path, start) = (folder.join("a.chock"), field(format, 8 + dice.below(4)));
        let mut store = Store::create(&path, &start, &json!("new")).unwrap();
        let (mut states, mut at) = (vec![start], 0);
        for step in 0..120 {
            match dice.below(12) {
                0 => at -= usize::from(store.undo().unwrap().is_some()),
                1 => at += usize::from(store.redo().unwrap().is_some()),
                _ => {
                    let mut expected = states[at].clone();
                    if change(&mut expected, &mut dice, step).is_some() && expected != states[at] {
                        edit(&mut store, "change", |t| Ok(replace(t, expected.clone()))).unwrap();
                        let lost = expected.lost_by_going_back_to(&states[at]);
                        assert!(!lost.is_empty(), "{format:?}, step {step}");
                        let without = store.without(store.undo_line().unwrap(), &[]);
                        assert_eq!(without, Ok(Some(states[at].clone())), "{format:?}, {step}");
                        at += 1;
                        states.splice(at.., [expected]);
                    }
                }
            }
            assert_eq!(store.tournament(), &states[at], "{format:?}, step {step}");
            if step % 4 == 0 {
                store = Store::open(&path).unwrap();
                assert_eq!(store.tournament(), &states[at], "{format:?}, reopened at {step}");
                tables_used.extend(tables_with_rows(&store));
            }
        }
        for state in states[..at].iter().rev() {
            store.undo().unwrap();
            assert_eq!(store.tournament(), state, "{format:?}");
        }
        assert_eq!(store.undo(), Ok(None));
        for state in &states[1..] {
            store.redo().unwrap();
            assert_eq!(store.tournament(), state, "{format:?}");
        }
        assert_eq!(store.redo(), Ok(None));
        let whole = Store::create(folder.join("b.chock"), store.tournament(), &json!("new"));
        assert_eq!(whole.as_ref().map(Store::tournament), Ok::<_, &Error>(store.tournament()));
    }
    // Classes are saved in the test of the settings, and imported lists in those of `chock`.
    assert_eq!(tables_used.len(), 22 + 4, "every other table of facts had rows: {tables_used:?}");
}

#[test]
fn to_do_without_one_change_is_the_same_as_never_to_have_made_it() {
    let (mut kept, mut refused) = (0, 0);
    for seed in 1..=8 {
        let (folder, mut dice) = (Folder::new(), Dice::new(seed));
        let mut start = field(Format::Swiss, 12);
        start.pair(&PairRequest::default()).unwrap();
        // A subject is one of the six tables, or a team whose presence in round 2 is changed.
        let steps = Vec::from_iter((0..10).map(|nth| (dice.below(12), nth)));
        let apply = |t: &mut Tournament, (subject, nth): (usize, usize)| match subject {
            ..6 => {
                let result = ["2-0", "w1", "1-0 fw", "wo:b", "b1+b2"][nth % 5].parse().unwrap();
                t.set_results(vec![(t.match_at(1, subject as u32 + 1)?, result)])
            }
            _ => t.set_absence(
                t.entrants[subject].id,
                2,
                Some([Award::Draw, Award::Nothing][nth % 2]),
            ),
        };
        let mut store = Store::create(folder.join("a.chock"), &start, &json!("new")).unwrap();
        let mut made = Vec::new();
        for step in steps {
            let before = store.undo_line();
            edit(&mut store, "change", |t| apply(t, step)).unwrap();
            made.extend(store.undo_line().filter(|_| store.undo_line() != before).zip(Some(step)));
        }
        for &(line, (subject, _)) in &made {
            let mut expected = start.clone();
            let others = made.iter().filter(|other| other.0 != line);
            others.for_each(|other| apply(&mut expected, other.1).unwrap());
            let is_free = !made.iter().any(|other| other.0 > line && other.1.0 == subject);
            assert_eq!(store.without(line, &[]), Ok(is_free.then_some(expected)), "seed {seed}");
            *if is_free { &mut kept } else { &mut refused } += 1;
        }
    }
    assert!(kept > 20 && refused > 10, "{kept}, {refused}");
}

fn tables_with_rows(store: &Store) -> Vec<String> {
    let file = tamper(store.path(), "");
    let mut query = file.prepare("SELECT name FROM sqlite_schema WHERE type = 'table'").unwrap();
    let names = query.query_map([], |row| row.get::<_, String>(0)).unwrap().map(Result::unwrap);
    let has_rows = |name: &String| file.prepare(&format!("SELECT 1 FROM {name}"))?.exists([]);
    names.filter(|name| has_rows(name).unwrap()).collect()
}

/// Tries some change. Many are refused, which gives `None`.
fn change(t: &mut Tournament, dice: &mut Dice, step: usize) -> Option<()> {
    let ids: Vec<_> = t.entrants.iter().map(|team| team.id).collect();
    let (a, b, next) = (dice.pick(&ids), dice.pick(&ids), t.paired_rounds() + 1);
    let mut form = team(100 + step);
    form.tag = "Junior".into();
    form.players[0].club = "Upsala ASS".into();
    form.players[0].rating = Some(1000 + step as u32);
    form.players[1].birth_year = Some(2010);
    // The first steps are spent on registration.
    match dice.below(if step < 15 { 13 } else { 30 }) {
        0 => t.add_team(&form).map(drop),
        1 | 24 => {
            form.name.clear();
            form.third =
                (step.is_multiple_of(3)).then(|| PlayerForm::named(format!("Third {step}")));
            t.edit_team(a, &form, None)
        }
        2 => t.split_team(a),
        3 => t.add_player(&form.players[0]).map(drop),
        4 => t.team_up_all(dice.pick(Partnering::ALL)).map(drop),
        5 => t.check_in(a, dice.toss()),
        6 => t.set_absence(a, next + dice.below(2) as u32, Some(dice.pick(Award::ALL))),
        7 => t.keep_apart([a, b], true),
        8 => t.place_in_group(a, Group::new(dice.below(2) as u32)),
        9 => t.set_settings(settings(t.settings.clone(), dice)),
        10 => {
            t.set_logo(dice.toss().then(|| vec![0, 255, step as u8].into()));
            Ok(())
        }
        11 => {
            let all = [
                Category::new("Juniorer", Criterion::Tag { tag: "Junior".into() }, 3),
                Category::new("Unga", Criterion::BornFrom { year: 2008 }, 2),
                Category::new("U1500", Criterion::RatingBelow { rating: 1500 }, 1),
            ];
            t.set_categories(all[dice.below(4)..].to_vec())
        }
        12 => {
            let mut plans = t.stage_plans();
            let some = (0..dice.below(3)).map(|_| dice.pick(TieBreak::ALL)).collect();
            plans[0].tiebreaks = Some(some);
            t.set_stages(plans)
        }
        13 => t.withdraw(a, dice.toss()),
        14 => t.bring_back(a),
        15 if dice.toss() => t.take_back(next - 1),
        16 => t.record_playoff(&[a, b]),
        17 => t.swap_teams(next - 1, [a, b], true),
        18..=22 => finish_round(t).and_then(|()| t.pair(&PairRequest::default()).map(drop)),
        23 => t.pair(&PairRequest::default()).map(drop),
        _ => return change_a_match(t, dice),
    }
    .ok()
}

fn change_a_match(t: &mut Tournament, dice: &mut Dice) -> Option<()> {
    let round = t.paired_rounds().checked_sub(dice.pick(&[0, 0, 0, 1]))?;
    let [key, other] = [(); 2].map(|()| t.match_at(round, 1 + dice.below(3) as u32).ok());
    match dice.below(8) {
        0 => t.swap_colours(key?),
        1 => t.swap_tables([key?, other?]),
        2 | 3 => {
            let incident = dice.pick(Incident::ALL);
            let (_, remedy) = dice.pick(&t.settings.rules.prescribe(incident).choices);
            let (offender, board) = (dice.pick(Colour::ALL), dice.pick(Board::ALL));
            let mut ruling = Ruling {
                incident,
                offender,
                board,
                remedy,
                clock_emptied: false,
                note: "Said \"check\"".into(),
                games_before: 0,
            };
            ruling.clock_emptied = dice.below(3) == 0;
            t.record_ruling(key?, ruling)
        }
        _ => t.set_results(vec![(key?, dice.pick(RESULTS).parse().unwrap())]),
    }
    .ok()
}

fn settings(mut settings: Settings, dice: &mut Dice) -> Settings {
    settings.date = chrono::NaiveDate::from_ymd_opt(2026, 12, dice.below(14) as u32);
    settings.place = dice.pick(&["", "Ekeby bruk"]).into();
    settings.rules.preset = dice.pick(Preset::ALL);
    settings.rules.minutes = dice.pick(&[3, 5]);
    settings.rules.two_flags = dice.pick(TwoFlags::ALL);
    settings.rules.illegal_move = dice.pick(IllegalMove::ALL);
    settings.points.draw = Points::from_hundredths(dice.pick(&[50, 100]));
    settings.bye = dice.pick(&[Award::Win, Award::Draw]);
    settings.rank_by = dice.pick(RankBy::ALL);
    settings.order = Some(dice.pick(Order::ALL));
    settings.lookahead = dice.toss();
    settings.keep_clubs_apart = dice.toss();
    settings.annul_early_leavers = dice.toss();
    settings.prizes = dice.below(9) as u32;
    settings.one_prize_a_team = dice.toss();
    settings
}
