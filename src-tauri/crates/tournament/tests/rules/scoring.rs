//! Scoring a match, and its notation.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tournament::*;

fn league(rules: RuleSet) -> MatchRules {
    MatchRules { form: rules.form, two_flags: rules.two_flags, knockout: false }
}

fn knockout(rules: RuleSet) -> MatchRules {
    MatchRules { knockout: true, ..league(rules) }
}

fn verdict(rules: MatchRules, text: &str) -> Result<Verdict, ResultError> {
    text.parse::<MatchResult>()?.score(rules)
}

fn counted(rules: RuleSet, text: &str) -> Score {
    verdict(league(rules), text).unwrap().points
}

fn refusal(rules: RuleSet, text: &str) -> ResultError {
    verdict(league(rules), text).unwrap_err()
}

#[test]
fn points_past_the_target_are_played_but_not_counted() {
    let verdict = verdict(league(RuleSet::CHOCK), "2-2 w1+w2").unwrap();
    assert_eq!((verdict.played, verdict.points), (Score::whole(4, 2), Score::whole(3, 2)));
}

#[test]
fn a_flag_loses_the_match_from_two_games_up() {
    assert_eq!(counted(RuleSet::CHOCK, "w w fw1"), Score::whole(2, 3));
    assert_eq!(counted(RuleSet::CHOCK, "w w fw1+fw2"), Score::whole(2, 3));
}

#[test]
fn a_flag_in_each_team_follows_the_rule_set() {
    assert_eq!(counted(RuleSet::CHOCK, "w fw1+fb2"), Score::whole(3, 3));
    assert_eq!(counted(RuleSet::LUCIA, "w fw1+fb2"), Score::whole(1, 0));
    let level = verdict(league(RuleSet::LUCIA), "fw1+fb1").unwrap();
    assert_eq!((level.winner, level.points), (Some(Winner::Draw), Score::whole(0, 0)));
}

#[test]
fn mate_comes_before_time() {
    assert_eq!(counted(RuleSet::LUCIA, "w w1+fw2"), Score::whole(2, 0));
    assert_eq!(counted(RuleSet::LUCIA, "w1+fw2"), Score::whole(1, 2));
}

#[test]
fn deciders_settle_a_drawn_knockout_match() {
    let rules = knockout(RuleSet::LUCIA);
    for drawn in ["2-2", "fw+fb", "2-2 / w1+b2"] {
        let verdict = verdict(rules, drawn).unwrap();
        assert!(verdict.needs_decider() && verdict.winner.is_none(), "{drawn}");
    }
    let decided = verdict(rules, "2-2 / w1+b2 / fw").unwrap();
    assert_eq!((decided.winner, decided.points), (Some(Winner::Black), Score::whole(2, 2)));
    assert_eq!(verdict(rules, "2-1 / w"), Err(ResultError::DeciderWithoutDraw));
    assert_eq!(verdict(rules, "2-2 / w / b"), Err(ResultError::DeciderWithoutDraw));
    assert_eq!(refusal(RuleSet::LUCIA, "2-2 / w"), ResultError::DeciderOutsideKnockout);
}

#[test]
fn what_cannot_have_happened_is_refused_with_its_reason() {
    let refusal = |text| refusal(RuleSet::LUCIA, text);
    assert_eq!(refusal("w w b"), ResultError::GameAfterTheEnd { score: "2–0".into() });
    assert_eq!(refusal("3-2"), ResultError::UnreachableScore { score: "3–2".into(), target: 2 });
    assert_eq!(refusal("w1+b1"), ResultError::TwoPointsOnOneBoard);
    assert_eq!(refusal("w+b+w"), ResultError::TooManyPoints);
    assert_eq!(refusal("wr+w2r"), ResultError::ResignedTwice);
    assert_eq!(refusal("fb1+fb1"), ResultError::FlagFellTwice);
    assert_eq!(refusal("fb+fb+fb"), ResultError::FlagFellTwice);
    assert_eq!(refusal("w12"), ResultError::NoSuchBoard { text: "w12".into() });
    assert_eq!(refusal("1½-½"), ResultError::HalfPoints);
    assert_eq!(refusal("w 1-1"), ResultError::ScoreNotFirst { text: "1-1".into() });
    assert_eq!(refusal("w wo:b"), ResultError::WalkoverNotAlone);
    assert_eq!(refusal("fwm"), ResultError::Unreadable { text: "fwm".into() });
}

#[test]
fn notation_is_read_as_people_type_it() {
    for (typed, tidy) in [
        (" V1M , s2r ", "w1m b2r"),
        ("2 – 1", "2-1"),
        ("w1 + b2", "w1+b2"),
        ("WO: s", "wo:b"),
        ("2-2/v", "2-2 / w"),
        (" ", ""),
    ] {
        assert_eq!(typed.parse::<MatchResult>().unwrap().to_string(), tidy);
    }
}

const GAMES: &[&str] = &[
    "w",
    "b",
    "w1m",
    "b2r",
    "w2",
    "b1",
    "w1+b2",
    "b1m+w2r",
    "w1+w2",
    "b1+b2",
    "fw",
    "fb2",
    "fw1+fb2",
    "w1+fw2",
    "b2+fw1+fb1",
];

/// Rules, and as many of some random games as fit before the match is over.
fn played_match() -> impl Strategy<Value = (MatchRules, MatchResult)> {
    let games = prop::collection::vec(prop::sample::select(GAMES), 0..14);
    (any::<[bool; 2]>(), 1..6u32, games).prop_map(|([lucia, knockout], target, games)| {
        let mut rules = if lucia { RuleSet::LUCIA } else { RuleSet::CHOCK };
        rules.form = MatchForm::Target(target);
        let rules = MatchRules { knockout, ..league(rules) };
        let result = games.iter().fold(MatchResult::NotStarted, |so_far, game| {
            let game = game.parse::<MatchResult>().unwrap().bouts()[0].games[0].clone();
            so_far.followed_by(game, rules).unwrap_or(so_far)
        });
        (rules, result)
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000,
        rng_seed: RngSeed::Fixed(13),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn notation_gives_back_the_same_result((_, result) in played_match()) {
        prop_assert_eq!(result.to_string().parse::<MatchResult>(), Ok(result));
    }

    #[test]
    fn the_colours_are_treated_alike((rules, result) in played_match()) {
        let mirror = result.to_string().replace('w', "x").replace('b', "w").replace('x', "b");
        let (own, other) = (result.score(rules).unwrap(), verdict(rules, &mirror).unwrap());
        prop_assert_eq!(own.points, other.points.seen_by(Colour::Black));
        prop_assert_eq!(own.status, other.status);
        prop_assert_eq!(own.winner.and_then(Winner::colour), other.winner.and_then(Winner::colour).map(|c| !c));
    }

    #[test]
    fn the_counted_score_keeps_won_points_within_the_target((rules, result) in played_match()) {
        let (verdict, target) = (result.score(rules).unwrap(), Points::whole(rules.form.length()));
        for &colour in Colour::ALL {
            let (counted, played) = (verdict.points[colour], verdict.played[colour]);
            prop_assert!(counted == played.min(target) || counted == target);
            prop_assert!(played <= target + Points::ONE);
        }
        prop_assert_eq!(verdict.winner.is_some(), verdict.status == Status::Finished);
        prop_assert!(!(rules.knockout && verdict.winner == Some(Winner::Draw)));
        if let (Some(winner), true) = (verdict.winner, verdict.deciders.is_empty()) {
            prop_assert_eq!(winner.colour(), verdict.points.leader());
        }
    }

    #[test]
    fn a_bare_score_means_what_its_games_do((rules, result) in played_match()) {
        let full = result.score(rules).unwrap();
        if full.finish == Some(Finish::Target) && full.deciders.is_empty() {
            prop_assert_eq!(verdict(rules, &full.played.to_string()), Ok(full));
        }
    }

    #[test]
    fn no_text_makes_the_notation_panic(
        bytes in prop::collection::vec(any::<u8>(), 0..40),
        near in "[wbvsfmro0-9+/:, ½–İ-]{0,24}",
    ) {
        for text in [&*String::from_utf8_lossy(&bytes), &near] {
            if let Ok(result) = text.parse::<MatchResult>() && result.score(knockout(RuleSet::CHOCK)).is_ok() {
                prop_assert_eq!(result.to_string().parse::<MatchResult>(), Ok(result));
            }
        }
    }
}
