//! More matches than tables.

use std::collections::BTreeSet;

use tournament::*;

use crate::clock::Hall;
use crate::evening::{Arbiter, event, swiss};

/// Round 1 of `t` on so many tables.
fn on(tables: u32, t: Tournament) -> Hall {
    let mut hall = Hall::at("18:00", t);
    hall.set(|settings| settings.tables = Some(tables));
    hall.pair();
    hall
}

/// Each match's table, or 0 for none.
fn tables(hall: &Hall) -> Vec<u32> {
    let matches = &hall.t.rounds.last().unwrap().matches;
    matches.iter().map(|meeting| meeting.table().unwrap_or(0)).collect()
}

#[test]
fn waiting_matches_get_the_tables_in_the_order_that_they_become_free() {
    let mut hall = on(3, swiss(3, 10));
    assert_eq!(tables(&hall), [1, 2, 3, 0, 0]);
    hall.enter(3, "w1");
    assert_eq!(tables(&hall), [1, 2, 3, 0, 0], "a match in play keeps its table");
    hall.enter(3, "2-0");
    assert_eq!(tables(&hall), [1, 2, 3, 3, 0]);
    hall.enter(1, "2-0");
    assert_eq!(tables(&hall), [1, 2, 3, 3, 1]);
}

#[test]
fn a_corrected_score_moves_nobody_and_says_which_match_has_the_table() {
    let mut hall = on(3, swiss(3, 10));
    hall.enter(2, "2-0");
    let told = hall.enter(2, "0-2");
    assert_eq!(told, [Caution::OtherMatchAtTable { corrected: 2, table: 2, number: 4 }]);
    assert_eq!(tables(&hall), [1, 2, 3, 2, 0]);
}

#[test]
fn a_result_cleared_at_once_calls_the_match_back_and_one_cleared_later_does_not() {
    let mut hall = on(3, swiss(3, 10));
    hall.enter(2, "2-0");
    assert_eq!(hall.enter(2, ""), [Caution::CalledBack { table: 2, number: 4 }]);
    hall.enter(3, "2-0");
    assert_eq!(tables(&hall), [1, 2, 3, 3, 0]);

    hall.wait(5);
    hall.enter(3, "");
    hall.enter(3, "2-1");
    assert_eq!(tables(&hall), [1, 2, 3, 3, 0]);
}

#[test]
fn a_result_for_a_waiting_match_takes_it_out_of_the_queue_and_frees_no_table() {
    let mut hall = on(3, swiss(3, 10));
    hall.enter(4, "2-0");
    assert_eq!(tables(&hall), [1, 2, 3, 0, 0]);
    hall.enter(1, "2-0");
    assert_eq!(tables(&hall), [1, 2, 3, 0, 1]);
    hall.enter(4, "");
    hall.enter(2, "2-0");
    assert_eq!(tables(&hall), [1, 2, 3, 2, 1]);
}

#[test]
fn a_walkover_leaves_its_table_free_and_waits_its_turn_if_the_team_comes_after_all() {
    let mut t = event(vec![StagePlan::new(System::RoundRobin)], 6);
    t.set_absence(EntrantId(1), 1, Some(Award::Nothing)).unwrap();
    let mut hall = on(2, t);
    assert_eq!(tables(&hall), [1, 2, 1]);
    hall.enter(1, "");
    assert_eq!(tables(&hall), [0, 2, 1]);
    hall.enter(2, "2-0");
    assert_eq!(tables(&hall), [2, 2, 1]);
}

#[test]
fn swapping_tables_chooses_who_waits_and_a_late_match_joins_the_queue() {
    let mut hall = on(2, swiss(3, 7));
    let keys = [hall.key(1), hall.key(3)];
    hall.change(|t| t.swap_tables(keys).unwrap());
    assert_eq!((hall.key(1), tables(&hall)), (keys[1], vec![1, 2, 0]));
    hall.change(Tournament::enter_one);
    hall.change(|t| t.add_match(1, &[EntrantId(7), EntrantId(8)], false).unwrap());
    assert_eq!(tables(&hall), [1, 2, 0, 0]);
}

#[test]
fn the_number_of_tables_can_change_in_the_middle_of_a_round() {
    let mut hall = on(5, swiss(3, 10));
    hall.set(|settings| settings.tables = Some(2));
    assert_eq!(tables(&hall), [1, 2, 0, 0, 0], "nobody had started");
    hall.set(|settings| settings.tables = Some(3));
    assert_eq!(tables(&hall), [1, 2, 3, 0, 0]);

    hall.enter(1, "w1");
    let told = hall.set(|settings| settings.tables = Some(2));
    assert_eq!(told, [Caution::TablesStillInUse { tables: vec![3] }]);
    hall.enter(3, "2-0");
    assert_eq!(tables(&hall), [1, 2, 3, 0, 0], "table 3 is not used again");
    hall.set(|settings| settings.tables = None);
    assert_eq!(tables(&hall), [1, 2, 3, 4, 5]);
}

#[test]
fn in_any_order_of_results_no_table_has_two_matches_or_stands_empty_while_one_waits() {
    for (count, stride) in [(1, 1), (2, 2), (3, 5), (4, 7), (8, 4)] {
        let mut hall = on(count, swiss(3, 18));
        for step in 0..9 {
            let before = tables(&hall);
            hall.enter(step * stride % 9 + 1, if step % 4 == 3 { "wo:w" } else { "2-1" });
            let round = &hall.t.rounds[0];
            let taken: Vec<_> = hall.t.open_matches(round).filter_map(Match::table).collect();
            assert_eq!(BTreeSet::from_iter(&taken).len(), taken.len());
            assert_eq!(taken.len() as u32, count.min(8 - step));
            assert!(before.iter().zip(tables(&hall)).all(|(&was, is)| was == 0 || was == is));
        }
    }
}
