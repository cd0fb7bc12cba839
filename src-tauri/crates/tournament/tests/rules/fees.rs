//! Who owes, and what becomes of a payment when the teams change.

use tournament::*;

use crate::evening::{Arbiter, event, plan, swiss};

fn with_fee(mut evening: Tournament) -> Tournament {
    let mut settings = evening.settings.clone();
    settings.fee = Some(Money::kronor(50));
    evening.set_settings(settings).unwrap();
    evening
}

fn id(evening: &Tournament, name: &str) -> PersonId {
    evening.people.iter().find(|player| &*player.name == name).unwrap().id
}

/// Two teams, of which Alva 1 has paid 50 and Birk 2 has paid 20.
fn paid() -> Tournament {
    let mut evening = with_fee(swiss(3, 2));
    evening.pay(id(&evening, "Alva 1"), PaidBy::Swish, None).unwrap();
    evening.pay(id(&evening, "Birk 2"), PaidBy::Cash, Some(Money::kronor(20))).unwrap();
    evening
}

/// As "Alva 1 50, (Birk 2 20)", where the brackets are for someone who is no longer entered.
fn payments(evening: &Tournament) -> String {
    assert!(Tournament::from_facts((**evening).clone()).is_ok());
    let accounts = evening.accounts();
    let lines = accounts.iter().filter_map(|account| {
        let line = format!("{} {}", account.player.name, account.payment?.amount());
        Some(if account.is_removed() { format!("({line})") } else { line })
    });
    lines.collect::<Vec<_>>().join(", ")
}

fn owing(evening: &Tournament) -> String {
    let accounts = evening.accounts();
    let names = accounts.iter().filter(|own| own.owes()).map(|own| own.player.name.to_string());
    names.collect::<Vec<_>>().join(", ")
}

/// Types these names over the team's. Those in `seats` are said to be substitutes. It gives the
/// cautions about payments.
fn retype(evening: &mut Tournament, team: u32, names: [&str; 2], seats: &[usize]) -> Vec<Caution> {
    let mut form = evening.team_form(evening.entrant(EntrantId(team)).unwrap());
    form.members_mut().zip(names).for_each(|(player, name)| player.name = name.into());
    seats.iter().for_each(|&seat| form.players[seat].who = Who::ByName);
    let mut cautions = evening.cautions(|evening| evening.edit_team(EntrantId(team), &form, None));
    cautions.retain(|own| !matches!(own, Caution::PlaysFrom { .. } | Caution::InTwoTeams { .. }));
    cautions
}

#[test]
fn a_part_that_fits_within_the_fee_is_added_and_any_other_payment_replaces() {
    use PaidBy::{Cash, Free, Swish};
    for (steps, wanted) in [
        (&[(Swish, Some(20)), (Cash, Some(30))][..], [20, 30]),
        (&[(Cash, Some(10)), (Swish, Some(10)), (Cash, Some(10))], [10, 20]),
        (&[(Swish, Some(20)), (Cash, Some(31))], [0, 31]),
        (&[(Swish, Some(20)), (Cash, None)], [0, 50]),
        (&[(Swish, None), (Cash, Some(20))], [0, 20]),
        (&[(Swish, Some(20)), (Free, None)], [0, 0]),
        (&[(Free, None), (Swish, Some(20))], [20, 0]),
    ] {
        let mut evening = with_fee(swiss(3, 1));
        let alva = id(&evening, "Alva 1");
        for &(by, amount) in steps {
            evening.pay(alva, by, amount.map(Money::kronor)).unwrap();
        }
        let sums = [Swish, Cash].map(|by| evening.accounts().paid_by(by).1);
        assert_eq!(sums, wanted.map(Money::kronor), "{steps:?}");
        assert_eq!(owing(&evening), "Birk 1");
    }
}

#[test]
fn both_parts_follow_their_payer_and_a_corrected_way_adds_nothing() {
    let mut evening = paid();
    let birk = id(&evening, "Birk 2");
    evening.set_payment_method(birk, PaidBy::Swish).unwrap();
    assert_eq!(evening.accounts().paid_by(PaidBy::Swish), (2, Money::kronor(70)));
    evening.pay(birk, PaidBy::Cash, Some(Money::kronor(30))).unwrap();
    retype(&mut evening, 2, ["Birk 2", "Alva 2"], &[]);
    assert_eq!(payments(&evening), "Alva 1 50, Birk 2 50");
    assert_eq!(evening.accounts().paid_by(PaidBy::Cash), (1, Money::kronor(30)));
}

#[test]
fn any_amount_settles_the_fee_and_the_sums_are_exact() {
    let mut evening = paid();
    let birk = id(&evening, "Birk 1");
    evening.pay(birk, PaidBy::Swish, Some(Money::from_ore(1010))).unwrap();
    let accounts = evening.accounts();
    assert_eq!(accounts.paid_by(PaidBy::Swish), (2, Money::from_ore(6010)));
    assert_eq!([accounts.paid(), accounts.owed()].map(Money::ore), [8010, 5000]);

    assert_eq!(evening.pay(birk, PaidBy::Cash, Some(Money::ZERO)), Err(Refusal::FreeIsNothing));
    assert_eq!(
        evening.pay(birk, PaidBy::Free, Some(Money::kronor(5))),
        Err(Refusal::FreeIsNothing)
    );
    assert!(evening.pay(birk, PaidBy::Cash, Some(Money::from_ore(-1))).is_err());
    assert_eq!(evening.pay(PersonId(99), PaidBy::Cash, None), Err(Refusal::PlayerGone));
    assert_eq!(swiss(3, 2).pay(birk, PaidBy::Cash, None), Err(Refusal::NoFee));
}

#[test]
fn a_payment_follows_a_new_spelling_and_says_so() {
    let mut evening = paid();
    let renamed = Caution::PaymentRenamed { was: "Alva 1".into(), name: "Alma".into() };
    assert_eq!(retype(&mut evening, 1, ["Alma", "Birk 1"], &[]), [renamed]);
    assert_eq!(payments(&evening), "Alma 50, Birk 2 20");
}

#[test]
fn a_payment_follows_a_player_who_is_retyped_into_another_seat_or_team() {
    let mut evening = paid();
    assert_eq!(retype(&mut evening, 1, ["Birk 1", "Alva 1"], &[]), []);
    assert_eq!(owing(&evening), "Birk 1, Alva 2");

    // Two who have paid change teams, one team at a time.
    retype(&mut evening, 1, ["Birk 1", "Birk 2"], &[]);
    retype(&mut evening, 2, ["Alva 2", "Alva 1"], &[]);
    assert_eq!(payments(&evening), "Alva 1 50, Birk 2 20");

    // One who has not paid changes with one who has.
    retype(&mut evening, 1, ["Alva 1", "Birk 2"], &[]);
    retype(&mut evening, 2, ["Alva 2", "Birk 1"], &[]);
    assert_eq!(payments(&evening), "Alva 1 50, Birk 2 20");
    assert_eq!(owing(&evening), "Birk 1, Alva 2");
}

#[test]
fn payments_last_through_splitting_teaming_and_rotating_partners() {
    let mut evening = paid();
    [1, 2].into_iter().for_each(|team| evening.split_team(EntrantId(team)).unwrap());
    evening.team_up(["Alva 1", "Birk 2"].map(|name| id(&evening, name)), "").unwrap();
    for system in [System::Rotating, System::Swiss] {
        assert_eq!(payments(&evening), "Alva 1 50, Birk 2 20");
        evening.set_stages(vec![StagePlan::new(system)]).unwrap();
        assert_eq!(owing(&evening), "Birk 1, Alva 2");
    }
}

#[test]
fn a_removed_players_money_stays_and_never_passes_to_a_newcomer() {
    let mut evening = paid();
    assert_eq!(
        evening.cautions(|t| t.remove_team(EntrantId(2))),
        [Caution::PayersGone { names: vec!["Birk 2".into()] }]
    );
    for name in ["Cleo", "Dag"] {
        evening.add_player(&PlayerForm::named(name)).unwrap();
    }
    assert_eq!(payments(&evening), "Alva 1 50, (Birk 2 20)");
    assert_eq!(evening.accounts().paid(), Money::kronor(70));

    assert_eq!(
        evening.cautions(|t| t.add_player(&PlayerForm::named("birk 2")).map(drop)),
        [Caution::PaymentBack { name: "Birk 2".into() }]
    );
    assert_eq!(payments(&evening), "Alva 1 50, Birk 2 20");
}

#[test]
fn a_substitute_owes_a_fee_of_their_own() {
    let mut evening = paid();
    let gone = Caution::PayersGone { names: vec!["Birk 2".into()] };
    assert_eq!(retype(&mut evening, 2, ["Alva 2", "Cleo"], &[1]), [gone]);
    evening.play(1);
    assert_eq!(retype(&mut evening, 1, ["Dag", "Eir"], &[0, 1]), []);
    assert_eq!(payments(&evening), "Alva 1 50, (Birk 2 20)");
    assert_eq!(owing(&evening), "Birk 1, Alva 2, Cleo, Dag, Eir");
}

#[test]
fn someone_who_comes_back_or_stands_in_for_another_team_pays_once() {
    let mut evening = with_fee(swiss(3, 4));
    for name in ["Alva 1", "Alva 2"] {
        evening.pay(id(&evening, name), PaidBy::Swish, None).unwrap();
    }
    evening.play(1);
    retype(&mut evening, 1, ["Cleo", "Dag"], &[0, 1]);
    evening.play(1);
    assert_eq!(retype(&mut evening, 1, ["Alva 1", "Birk 1"], &[0, 1]), []);
    evening.withdraw(EntrantId(2), false).unwrap();
    assert_eq!(retype(&mut evening, 3, ["Alva 2", "Birk 3"], &[0]), []);
    assert_eq!(payments(&evening), "Alva 1 50, Alva 2 50");
    assert_eq!(owing(&evening), "Birk 1, Birk 2, Alva 3, Birk 3, Alva 4, Birk 4, Cleo, Dag");
}

#[test]
fn those_who_never_came_owe_nothing_and_those_who_left_still_do() {
    let mut evening = with_fee(swiss(3, 4));
    evening.add_player(&PlayerForm::named("Cleo")).unwrap();
    evening.withdraw(EntrantId(4), false).unwrap();
    assert_eq!(evening.accounts().owed(), Money::kronor(350));
    evening.start_with([1, 2]);
    evening.finish();
    evening.withdraw(EntrantId(2), false).unwrap();
    assert_eq!(owing(&evening), "Alva 1, Birk 1, Alva 2, Birk 2");
    evening.tick([3]);
    assert_eq!(evening.accounts().owed(), Money::kronor(300));

    // With no check-in, a walkover is the only sign.
    let mut evening = with_fee(event(vec![plan(System::Swiss, 2)], 2));
    evening.by_hand("1-2 wo:w");
    assert_eq!(owing(&evening), "Alva 1, Birk 1");
}

#[test]
fn a_new_fee_leaves_the_payments_and_says_so() {
    let mut evening = paid();
    let mut set = |fee| {
        let mut settings = evening.settings.clone();
        settings.fee = fee;
        evening.cautions(|evening| evening.set_settings(settings))
    };
    assert_eq!(set(Some(Money::kronor(60))), [Caution::PaidOtherFee { count: 2 }]);
    assert_eq!(set(None), [Caution::PaymentsHidden { count: 2 }]);
    assert_eq!(payments(&evening), "Alva 1 50, Birk 2 20");
}

#[test]
fn the_copies_for_the_projector_the_phones_and_the_web_hold_no_payment() {
    let (evening, unpaid) = (paid(), with_fee(swiss(3, 2)));
    assert_eq!(
        [PublicTournament::for_the_room(&evening), PublicTournament::of(&evening)],
        [(); 2].map(|()| PublicTournament::of(&unpaid))
    );
}
