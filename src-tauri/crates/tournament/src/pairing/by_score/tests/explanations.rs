//! The reasons recorded with tables, colours and byes.

use super::*;
use crate::facts::Reason::{self, *};
use crate::values::Colour::{Black, White};

const ONE: EntrantId = EntrantId(1);
const TWO: EntrantId = EntrantId(2);
const THREE: EntrantId = EntrantId(3);
const FOUR: EntrantId = EntrantId(4);

fn colours(letters: &str) -> Vec<Colour> {
    letters.chars().map(|letter| if letter == 'w' { White } else { Black }).collect()
}

/// The reasons for the top table, less the one for its colours.
fn top_table(engine: Engine, field: &Field) -> Vec<Reason> {
    let mut reasons = pair(engine, field).unwrap().matches.remove(0).reasons;
    reasons.pop();
    reasons
}

#[test]
fn each_swiss_colour_rule_decides_in_its_turn() {
    for (first, second, white, reason) in [
        ("", "", ONE, InitialColour { team: ONE, number: 1, colour: White }),
        ("bbww", "wb", TWO, ColourDue { team: ONE, colour: Black }),
        ("b", "wwbb", TWO, ColourDue { team: TWO, colour: White }),
        ("wwbb", "bww", ONE, ColoursBothDue { team: ONE, colour: White, other: TWO }),
        (
            "wbb",
            "bb",
            TWO,
            ColourDifference { team: ONE, difference: -1, other: TWO, other_difference: -2 },
        ),
        ("bwwb", "wbwb", TWO, ColoursAlternate { team: ONE, colour: Black, other: TWO }),
        ("bwb", "b", ONE, ColourChanges { team: ONE, colour: White }),
        ("ww", "ww", TWO, ColourDueFirst { team: ONE, colour: Black }),
        ("", "wb", TWO, ColourChanges { team: TWO, colour: White }),
    ] {
        let mut field = field(2);
        team(&mut field, 1).colours = colours(first);
        team(&mut field, 2).colours = colours(second);
        let meeting = pair(Engine::Swiss, &field).unwrap().matches.remove(0);
        assert_eq!(
            (meeting.white(), meeting.reasons.last()),
            (white, Some(&reason)),
            "{first} {second}"
        );
    }
}

#[test]
fn game_points_decide_the_first_team_before_the_number() {
    let mut field = field(2);
    team(&mut field, 2).secondary = Points::whole(1);
    let meeting = pair(Engine::Swiss, &field).unwrap().matches.remove(0);
    assert_eq!(
        meeting.reasons.last(),
        Some(&InitialColour { team: TWO, number: 2, colour: Black })
    );
}

#[test]
fn a_pull_up_names_who_was_passed_over_and_why() {
    let mut field = history(&[4, 2, 2, 2], &[[1, 2]]);
    team(&mut field, 3).floated = true;
    let pulled =
        PulledUp { team: FOUR, score: Points::whole(2), other: ONE, other_score: Points::whole(4) };
    let passed = [NotPulledMet { team: TWO, teams: vec![ONE] }, NotPulledForFloats { team: THREE }];
    let wanted = [pulled, OddGroup { size: 1 }, FirstToPullUp { team: FOUR }];
    assert_eq!(top_table(Engine::Swiss, &field), [&wanted[..], &passed].concat());
}

#[test]
fn each_cause_of_a_pull_up_and_of_passing_over_is_told_apart() {
    let has = |scores: &[u32], met: &[[u32; 2]], reason| {
        let reasons = top_table(Engine::Swiss, &history(scores, met));
        assert!(reasons.contains(&reason), "{reasons:?}");
    };
    has(&[4, 4, 2, 2], &[[1, 2]], GroupHasMet { count: 2 });
    has(&[4, 4, 2, 2], &[[3, 4]], PulledForTheRest { count: 2 });
    has(&[4, 2, 2, 0], &[[3, 4]], NotPulledForTheRest { team: TWO });
    has(&[4, 2, 2, 2, 0, 0], &[[3, 4]], NotPulledForNextGroup { team: TWO });
}

#[test]
fn a_table_within_a_score_group_names_the_opponents_skipped() {
    let mut field = history(&[2; 8], &[[1, 5]]);
    field.apart = vec![[ONE, EntrantId(6)]];
    team(&mut field, 1).colours = colours("ww");
    team(&mut field, 7).colours = colours("ww");
    let wanted = [
        SameScore { score: Points::whole(2), size: 8 },
        ByNumber { team: ONE, other: EntrantId(8) },
        SkippedMet { team: ONE, other: EntrantId(5) },
        SkippedApart { team: ONE, other: EntrantId(6) },
        SkippedSameColour { team: ONE, other: EntrantId(7) },
    ];
    assert_eq!(top_table(Engine::Swiss, &field), wanted);
}

#[test]
fn the_swiss_bye_names_its_rule_and_who_was_passed_over() {
    let mut field = history(&[2, 2, 2, 0, 0], &[]);
    team(&mut field, 1).colours = colours("w");
    team(&mut field, 2).colours = colours("b");
    team(&mut field, 4).won_walkover = true;
    team(&mut field, 5).byes = 1;
    let wanted = [
        ByeLowestScore { score: Points::whole(2) },
        ByeMostMatches { matches: 1 },
        ByeHighestNumber { number: 2 },
        NoByeTwice { team: EntrantId(5) },
        NoByeAfterWalkover { team: FOUR },
    ];
    assert_eq!(pair(Engine::Swiss, &field).unwrap().byes[0].reasons, wanted);
}

#[test]
fn monrad_gives_places_in_the_list_and_the_teams_skipped() {
    let mut field = history(&[0; 7], &[[1, 2], [2, 4], [2, 5]]);
    team(&mut field, 4).byes = 1;
    team(&mut field, 7).just_entered = true;
    field.apart = vec![[TWO, EntrantId(7)]];
    let drawn = pair(Engine::Monrad, &field).unwrap();
    let wanted = [
        NearestInList { team: ONE, position: 1, other: FOUR, other_position: 4 },
        SkippedMet { team: ONE, other: TWO },
        SkippedForTheRest { team: ONE, other: THREE },
        FewerWhites { team: ONE, whites: 0, other: FOUR, other_whites: 1 },
    ];
    assert_eq!(drawn.matches[0].reasons, wanted);
    assert_eq!(drawn.matches[1].reasons.last(), Some(&WhiteLowerInList { team: THREE }));
    let wanted = [ByeLowestInList { position: 6 }, NoByeJustEntered { team: EntrantId(7) }];
    assert_eq!(drawn.byes[0].reasons, wanted);
}

#[test]
fn a_long_list_of_teams_passed_over_ends_in_a_count() {
    let met = Vec::from_iter((2..=8).map(|other| [1, other]));
    let reasons = top_table(Engine::Monrad, &history(&[0; 10], &met));
    assert_eq!(reasons[3..], [SkippedMet { team: ONE, other: FOUR }, MorePassedOver { count: 4 }]);
}
