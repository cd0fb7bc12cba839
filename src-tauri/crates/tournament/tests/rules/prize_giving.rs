//! The order of the prizes, and what the room's copy holds back meanwhile.

use tournament::*;

use crate::evening::*;

fn for_place(prize: &AnyPrize) -> Prize {
    let AnyPrize::Place(prize) = prize else { panic!("{prize:?}") };
    prize.clone()
}

fn with_prize_giving(mut t: Tournament) -> Tournament {
    let mut settings = t.settings.clone();
    settings.prize_giving = true;
    t.set_settings(settings).unwrap();
    t
}

/// Gives each team in turn one of the tags, and each of `categories` a category with one prize.
fn tagged(mut t: Tournament, tags: &str, categories: &[&str]) -> Tournament {
    for (tag, team) in tags.chars().zip((1..).map(EntrantId)) {
        let mut form = t.team_form(t.entrant(team).unwrap());
        form.tag = tag.into();
        t.edit_team(team, &form, None).unwrap();
    }
    let category = |&tag: &&str| Category::new(tag, Criterion::Tag { tag: tag.into() }, 1);
    t.set_categories(categories.iter().map(category).collect()).unwrap();
    t
}

/// Four teams that end in the order of their numbers. The last is a junior team.
fn four() -> Tournament {
    let t = event(vec![StagePlan::new(System::RoundRobin)], 4);
    with_prize_giving(tagged(t, "---J", &["J"]))
}

/// The teams of each prize that has been revealed, and of each that waits.
fn state(t: &Tournament) -> [Vec<Vec<u32>>; 2] {
    let now = t.prize_giving().unwrap();
    [now.revealed, now.waiting].map(|places| {
        places
            .iter()
            .map(|place| place.iter().map(|prize| for_place(prize).team.0).collect())
            .collect()
    })
}

#[test]
fn categories_come_first_and_the_winner_last_and_each_step_can_be_taken_back() {
    assert_eq!(swiss(1, 2).reveal_prize(false), Err(Refusal::NoPrizeGiving));
    let mut t = four();
    t.play(2);
    assert_eq!(t.reveal_prize(false), Err(Refusal::PrizesUndecided));
    t.play(1);
    assert_eq!(t.hide_prize(), Err(Refusal::NoPrizeRevealed));
    let order = [(); 4].map(|()| t.reveal_prize(false).unwrap());
    let order = order
        .map(|prize| for_place(&prize))
        .map(|prize| (prize.category, prize.place, prize.team.0));
    assert_eq!(order, [(Some("J".into()), 1, 4), (None, 3, 3), (None, 2, 2), (None, 1, 1)]);
    assert_eq!(t.reveal_prize(false), Err(Refusal::NoPrizeLeft));
    assert!(PublicTournament::for_the_room(&t).standings(AsOf::Latest).unwrap().is_final);
    t.hide_prize().unwrap();
    assert_eq!(state(&t)[1], [[1]]);
    assert!(PublicTournament::for_the_room(&t).awaits_prizes());
}

#[test]
fn a_prize_that_a_correction_moves_waits_again_and_a_new_round_starts_over() {
    let mut t = four();
    t.play(3);
    t.reveal_prize(true).unwrap();
    let met = |round: &&Round| round.match_of(EntrantId(1)) == round.match_of(EntrantId(2));
    let round = t.rounds.iter().find(met).unwrap().number;
    t.score(round, 2, "2-0");
    assert_eq!(state(&t), [[[4], [3]], [[1], [2]]]);
    t.take_back(3).unwrap();
    t.play(1);
    assert!(state(&t)[0].is_empty());
}

#[test]
fn teams_that_share_a_place_are_revealed_together() {
    let mut t = with_prize_giving(event(vec![StagePlan::new(System::Knockout)], 4));
    t.play(2);
    t.reveal_prize(false).unwrap();
    assert_eq!(state(&t), [vec![vec![3, 4]], vec![vec![2], vec![1]]]);
}

#[test]
fn the_room_sees_live_standings_until_the_last_round() {
    let mut t = four();
    let after = |t: &Tournament, as_of| {
        PublicTournament::for_the_room(t).standings(as_of).map(|shown| shown.after)
    };
    t.play(1);
    t.next();
    assert_eq!(
        (after(&t, AsOf::Live), PublicTournament::for_the_room(&t).holds_places_back()),
        (Ok(2), false)
    );
    t.finish();
    t.play(1);
    assert_eq!([AsOf::Live, AsOf::Latest].map(|as_of| after(&t, as_of)), [Ok(2), Ok(2)]);
    assert_eq!(after(&t, AsOf::After(3)), Err(Refusal::PlacesHeldBack));
    assert!(t.standings(AsOf::Latest).unwrap().is_final);
}

#[test]
fn a_class_that_ends_early_is_held_back_while_the_other_plays_on() {
    let mut t = with_prize_giving(tagged(swiss(5, 10), "LLLLMMMMMM", &["L", "M"]));
    let mut stages = t.stage_plans();
    stages[0].classes = vec![CategoryId(1), CategoryId(2)];
    t.set_stages(stages).unwrap();
    let shown = |t: &Tournament| {
        PublicTournament::for_the_room(t).standings(AsOf::Latest).unwrap().rows().count()
    };
    t.play(2);
    assert_eq!(shown(&t), 10);
    t.play(1);
    assert_eq!((shown(&t), PublicTournament::for_the_room(&t).holds_places_back()), (6, true));
    t.play(2);
    assert_eq!(state(&t)[1], [[5], [1]]);
}

#[test]
fn no_table_shows_the_place_of_a_team_that_is_out_with_a_prize() {
    let shown = |t: &Tournament| {
        PublicTournament::for_the_room(t).standings(AsOf::Live).unwrap().rows().count()
    };
    let then = |system, teams: u32| {
        let mut stages = vec![StagePlan::new(System::Swiss), StagePlan::finals(system, [teams])];
        stages[0].rounds = Some(2);
        with_prize_giving(event(stages, 6))
    };
    // The teams in the room's table after each round, and then while the next is in play.
    for (mut t, wanted) in [
        (then(System::Knockout, 2), &[6, 6, 0, 0][..]),
        (then(System::Knockout, 4), &[6, 6, 6, 0, 0, 0]),
        (then(System::RoundRobin, 4), &[6, 6, 6, 4, 4, 4]),
        (with_prize_giving(event(vec![StagePlan::new(System::Knockout)], 4)), &[0, 0]),
    ] {
        t.next();
        for (round, wanted) in wanted.chunks(2).enumerate() {
            t.finish();
            let after = shown(&t);
            t.next();
            assert_eq!([after, shown(&t)], wanted, "after round {}", round + 1);
        }
        assert!(PublicTournament::for_the_room(&t).holds_places_back());
    }
}
