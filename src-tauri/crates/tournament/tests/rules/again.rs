//! A new tournament like an earlier one.

use tournament::*;

use crate::evening::{Arbiter, event};

#[test]
fn it_is_the_earlier_one_as_that_was_before_anything_happened() {
    let mut last = event(vec![StagePlan::new(System::Swiss)], 6);
    let mut settings = last.settings.clone();
    (settings.fee, settings.order) = (Some(Money::kronor(50)), Some(Order::Lot));
    last.set_settings(settings).unwrap();
    last.set_logo(Some([1, 2, 3].into()));
    last.set_categories(vec![Category::new("Young", Criterion::BornFrom { year: 2012 }, 1)])
        .unwrap();
    last.keep_apart([EntrantId(1), EntrantId(2)], true).unwrap();
    last.add_third(EntrantId(3), &PlayerForm::named("Cleo")).unwrap();
    last.add_player(&PlayerForm::named("Dag")).unwrap();
    let untouched = last.clone();

    last.lists_mut().sign_ups.push(vec![PlayerForm::named("Dag")]);
    last.pay(PersonId(1), PaidBy::Cash, None).unwrap();
    last.draw().unwrap();
    last.redraw().unwrap();
    last.set_absence(EntrantId(4), 2, Some(Award::Draw)).unwrap();
    last.start_with(1..=5);
    last.finish();
    last.withdraw(EntrantId(5), false).unwrap();
    assert_eq!(last.again_with_players("Untidy", None, 1).unwrap(), untouched);

    let empty = last.again("Next", None, 2).unwrap();
    assert_eq!((empty.people.len(), empty.apart.len(), empty.seed), (0, 0, 2));
    assert_eq!(last.again(" ", None, 2), Err(Refusal::EmptyName));
}

#[test]
fn an_open_ended_evening_is_open_ended_again() {
    let mut last = event(vec![StagePlan::new(System::Rotating)], 0);
    for name in ["Alva", "Birk", "Cleo", "Dag"] {
        last.add_player(&PlayerForm::named(name)).unwrap();
    }
    let mut planned = last.clone();
    planned.set_rounds(1).unwrap();
    for (mut evening, rounds) in [(last, None), (planned, Some(1))] {
        evening.play(1);
        evening.set_rounds(1).unwrap();
        let next = evening.again_with_players("Next", None, 2).unwrap();
        assert_eq!((next.stages[0].plan.rounds, next.people.len()), (rounds, 4));
    }
}

#[test]
fn classes_that_are_named_after_their_years_move_on_together() {
    let mut evening = event(vec![StagePlan::new(System::Swiss)], 0);
    let born = |year| Category::new(format!("Born {year}"), Criterion::BornFrom { year }, 1);
    evening.set_categories(vec![born(2013), born(2012)]).unwrap();
    let mut plans = evening.stage_plans();
    plans[0].classes = vec![CategoryId(1), CategoryId(2)];
    evening.set_stages(plans).unwrap();
    evening.move_birth_years(1).unwrap();
    let moved =
        [(1, 2014), (2, 2013)].map(|(id, year)| Category { id: CategoryId(id), ..born(year) });
    assert_eq!(evening.classes(), moved.each_ref());
}

#[test]
fn a_player_who_changed_teams_comes_along_once() {
    for rounds_before in [0, 1] {
        let mut last = event(vec![StagePlan::new(System::Swiss)], 6);
        last.keep_apart([EntrantId(1), EntrantId(2)], true).unwrap();
        last.play(rounds_before);
        last.withdraw(EntrantId(1), false).unwrap();
        last.add_team(&TeamForm::new("", ["Alva 1", "New"].map(PlayerForm::named))).unwrap();
        last.play(1);
        let next = last.again_with_players("Next", None, 2).unwrap();
        assert_eq!(next.people.iter().filter(|player| &*player.name == "Alva 1").count(), 1);
        assert_eq!(Vec::from_iter(next.unteamed().map(|player| &*player.name)), ["Birk 1"]);
        Tournament::from_facts((*next).clone()).unwrap();
    }
}
