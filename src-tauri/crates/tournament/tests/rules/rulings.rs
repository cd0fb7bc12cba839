//! A ruling and its point stay together.

use tournament::*;

use crate::evening::*;

/// Black leads 1–0 by White's resignation at a ruling, and the result is then retyped.
fn ruled_and_retyped(result: &str) -> (Tournament, MatchKey, Vec<Caution>) {
    let mut t = swiss(1, 2);
    t.next();
    let key = t.match_at(1, 1).unwrap();
    let ruling = Ruling {
        incident: Incident::IllegalMove,
        offender: Colour::White,
        board: Board::One,
        remedy: Remedy::Resign,
        clock_emptied: false,
        note: String::new(),
        games_before: 0,
    };
    t.record_ruling(key, ruling).unwrap();
    let told = t.cautions(|t| t.set_results(vec![(key, result.parse().unwrap())]));
    (t, key, told)
}

#[test]
fn striking_a_ruling_takes_its_point_and_nothing_else() {
    for (result, left) in [("br", ""), ("w1 br w2", "w1 w2"), ("br+w1m b2", "w1m b2")] {
        let (mut t, key, told) = ruled_and_retyped(result);
        assert_eq!((told, t.cautions(|t| t.remove_ruling(key, 0))), (vec![], vec![]));
        assert_eq!(t.rounds[0].matches[0].result.to_string(), left);
    }
}

#[test]
fn a_result_that_hides_or_drops_the_rulings_point_is_pointed_out() {
    let (mut t, key, told) = ruled_and_retyped("2-1");
    assert_eq!(told, []);
    let told = t.cautions(|t| t.remove_ruling(key, 0));
    assert_eq!(told, [Caution::ResultKept { round: 1, table: 1 }]);
    assert_eq!(ruled_and_retyped("2-0").2, [Caution::RulingNotInResult { round: 1, table: 1 }]);
}

#[test]
fn a_game_may_follow_a_score_with_no_space() {
    assert_eq!("1-0fv".parse::<MatchResult>().unwrap().to_string(), "1-0 fw");
    let unreadable = ResultError::Unreadable { text: "1-0x".into() };
    assert_eq!("1-0x".parse::<MatchResult>(), Err(unreadable));
}

#[test]
fn striking_a_ruling_leaves_other_resignations() {
    for (result, left) in [("br w1 b2r", "w1 b2r"), ("b2r w1 br", "b2r w1"), ("br w1 br", "w1 br")]
    {
        let (mut t, key, _) = ruled_and_retyped(result);
        t.remove_ruling(key, 0).unwrap();
        assert_eq!(t.rounds[0].matches[0].result.to_string(), left);
    }
}

#[test]
fn a_warning_for_something_else_needs_a_note_which_the_public_does_not_get() {
    let (mut t, key, _) = ruled_and_retyped("br");
    let first = t.rounds[0].matches[0].rulings[0].clone();
    let mut warning = Ruling { incident: Incident::Other, remedy: Remedy::Warning, ..first };
    assert_eq!(t.record_ruling(key, warning.clone()), Err(Refusal::NoteNeeded));
    warning.note = " Åsa Öberg\nshouted ".into();
    t.record_ruling(key, warning).unwrap();
    let note = |t: &Tournament| t.rounds[0].matches[0].rulings[1].note.clone();
    assert_eq!([note(&t), note(PublicTournament::of(&t).shown())], ["Åsa Öberg shouted", ""]);
}
