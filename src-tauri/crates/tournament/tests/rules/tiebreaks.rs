//! A table for each tie-break, worked by hand from one Swiss of six teams:
//!
//! | Team | Round 1  | Round 2  | Round 3  | Score |
//! | ---- | -------- | -------- | -------- | ----- |
//! | 1    | 4: 2–0   | 2: 2–1   | 3: 1–2   | 4     |
//! | 2    | 5: 2–1   | 1: 1–2   | 6: 2–0   | 4     |
//! | 3    | 6: 2–2   | 4: 2–0   | 1: 2–1   | 5     |
//! | 4    | 1: 0–2   | 3: 0–2   | 5: 2–1   | 2     |
//! | 5    | 2: 1–2   | 6: 2–0   | 4: 1–2   | 2     |
//! | 6    | 3: 2–2   | 5: 0–2   | 2: 0–2   | 1     |

use tournament::TieBreak::*;
use tournament::*;

use crate::evening::*;

const SIX: [&str; 3] =
    ["1-4 2-0, 2-5 2-1, 3-6 2-2", "1-2 2-1, 3-4 2-0, 5-6 2-0", "1-3 1-2, 2-6 2-0, 4-5 2-1"];

fn played(teams: u32, rounds: &[&str], tiebreak: TieBreak) -> Tournament {
    let mut stage = plan(System::Swiss, rounds.len() as u32);
    stage.tiebreaks = Some(vec![tiebreak]);
    let mut t = event(vec![stage], teams);
    rounds.iter().for_each(|round| t.by_hand(round));
    t
}

/// Each team's value, by number.
fn values(t: &Tournament) -> String {
    let mut rows = t.standings(AsOf::Latest).unwrap().overall();
    rows.sort_by_key(|row| row.team);
    let value = |row: &Standing| row.figures[0].value.map_or("-".into(), |v| v.to_string());
    Vec::from_iter(rows.iter().map(value)).join(" ")
}

#[track_caller]
fn check(tiebreak: TieBreak, wanted: &str, places: [u32; 6]) {
    let t = played(6, &SIX, tiebreak);
    assert_eq!((&*values(&t), &t.places()[..]), (wanted, &places[..]));
}

#[test]
fn buchholz() {
    // 2+4+5, 2+4+1, 1+2+4, 4+5+2, 4+1+2, 5+2+4
    check(Buchholz, "11 7 7 11 7 11", [2, 3, 1, 4, 5, 6]);
}

#[test]
fn buchholz_cut_1() {
    check(BuchholzCut1, "9 6 6 9 6 9", [2, 3, 1, 4, 5, 6]);
}

#[test]
fn median_buchholz() {
    check(BuchholzMedian, "4 2 2 4 2 4", [2, 3, 1, 4, 5, 6]);
}

#[test]
fn sonneborn_berger() {
    // 2×2+4×2, 2×2+1×2, 1×1+2×2+4×2, 2×2, 1×2, 5×1
    check(SonnebornBerger, "12 6 13 4 2 5", [2, 3, 1, 4, 5, 6]);
}

#[test]
fn direct_encounter() {
    check(Direct, "1 2 - 1 2 -", [2, 3, 1, 4, 5, 6]);
}

#[test]
fn direct_encounter_ranks_only_teams_that_no_missing_match_could_catch() {
    // 1, 2 and 3 have 4 points. 1 beat both, who have not met.
    let rounds =
        ["1-2 2-0, 3-4 2-0, 5-6 2-2", "1-3 2-0, 2-5 2-0, 4-6 2-2", "1-4 0-2, 2-6 2-0, 3-5 2-0"];
    let t = played(6, &rounds, Direct);
    assert_eq!((&*values(&t), &t.places()[..3]), ("1 2 2 - - -", &[1, 2, 2][..]));
}

#[test]
fn game_points() {
    check(GamePoints, "5 5 6 2 4 2", [2, 2, 1, 5, 4, 6]);
}

#[test]
fn game_difference() {
    check(GameDiff, "2 2 3 -3 0 -4", [2, 2, 1, 5, 4, 6]);
}

#[test]
fn match_points_where_game_points_are_the_score() {
    let mut t = played(6, &SIX, MatchPoints);
    let mut settings = t.settings.clone();
    settings.rank_by = RankBy::GamePoints;
    t.set_settings(settings).unwrap();
    assert_eq!((&*values(&t), t.places()), ("4 4 5 2 2 1", vec![2, 2, 1, 5, 4, 6]));
}

#[test]
fn wins() {
    check(Wins, "2 2 2 1 1 0", [2, 2, 1, 4, 4, 6]);
}

#[test]
fn progressive_score() {
    // 2+4+4, 2+2+4, 1+3+5, 0+0+2, 0+2+2, 1+1+1
    check(Progressive, "10 8 9 2 4 3", [2, 3, 1, 5, 4, 6]);
}

#[test]
fn play_off() {
    let mut t = played(6, &SIX, TieBreak::Playoff);
    t.record_playoff(&[2, 1].map(EntrantId)).unwrap();
    assert_eq!((&*values(&t), t.places()), ("2 1 - - - -", vec![3, 2, 1, 4, 4, 6]));
}

#[test]
fn the_lot_parts_every_tie_and_the_same_way_each_time() {
    let places = played(6, &SIX, Lot).places();
    assert_eq!([places[0] + places[1], places[3] + places[4]], [2 + 3, 4 + 5]);
    assert_eq!(played(6, &SIX, Lot).places(), places);
}

#[test]
fn buchholz_counts_a_bye_and_a_walkover_against_a_capped_dummy() {
    // The scores are 4, 2, 2, 2 and 2. A bye meets the team's own score, at most two draws, and a
    // walkover likewise, at most the opponent's score.
    let t = played(5, &["1-2 2-0, 3-4 2-0, 5", "1-3 wo:w, 2-5 2-0, 4"], Buchholz);
    // 2+2, 4+2, 2+2, 2+2, 2+2
    assert_eq!(values(&t), "4 6 4 4 4");
}
