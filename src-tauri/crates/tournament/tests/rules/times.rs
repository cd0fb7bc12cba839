//! The timetable, the pace and breaks. A round of Luciachock is planned at 15 minutes.

use tournament::*;

use crate::clock::Hall;
use crate::evening::{Arbiter, event, plan, swiss};

/// It is the start, and the hall is free until `end`.
fn evening(start: &str, end: &str, t: Tournament) -> Hall {
    let mut hall = Hall::at(start, t);
    hall.set(|settings| (settings.start, settings.end) = (start.parse().ok(), end.parse().ok()));
    hall
}

fn with_break(mut hall: Hall, text: &str) -> Hall {
    hall.set(|settings| settings.breaks = vec![text.parse().unwrap()]);
    hall
}

#[track_caller]
fn expect(hall: &Hall, finish: &str, advice: Option<Advice>) {
    let forecast = hall.t.forecast(hall.now).unwrap();
    let time = forecast.finish.with_timezone(hall.now.offset()).format("%H:%M").to_string();
    assert_eq!((&*time, forecast.advice), (finish, advice));
}

fn minutes_of_break(hall: &Hall) -> Option<i64> {
    let now = hall.now.to_utc();
    hall.t.pause(now).map(|pause| (pause.ends - now).num_minutes())
}

#[test]
fn a_round_takes_longer_for_each_time_that_the_tables_are_filled() {
    let mut hall =
        with_break(evening("18:00", "21:00", event(Format::Knockout.stages(11), 11)), "2:20");
    hall.set(|settings| settings.tables = Some(2));
    let plan = hall.t.timetable().unwrap();
    let rounds: Vec<_> = plan.offsets().map(|(at, one)| (at, one.matches, one.minutes)).collect();
    assert_eq!(rounds, [(0, 3, 25), (25, 4, 25), (70, 2, 15), (85, 2, 15)]);
}

#[test]
fn an_invitation_has_times_before_it_has_teams_if_the_rounds_are_chosen() {
    let stages = vec![plan(System::Swiss, 5), StagePlan::finals(System::Knockout, [4])];
    assert_eq!(event(stages, 0).timetable().unwrap().rounds.len(), 7);
    assert_eq!(event(vec![StagePlan::new(System::RoundRobin)], 0).timetable(), None);
}

#[test]
fn the_recommendation_is_what_fits() {
    let advised = |teams, end, tables| {
        let mut hall = evening("18:00", end, swiss(1, 0));
        hall.set(|settings| settings.tables = tables);
        let format = hall.t.recommended_format(teams, 0);
        let stages = hall.t.stages_in_time(format, teams);
        (format, stages[0].rounds, hall.t.fits(&stages, teams))
    };
    assert_eq!(advised(18, "21:00", None), (Format::Swiss, Some(8), true));
    assert_eq!(advised(18, "21:00", Some(8)), (Format::Swiss, Some(7), true));
    assert_eq!(advised(10, "21:00", None), (Format::RoundRobin, None, true));
    assert_eq!(advised(10, "19:15", None), (Format::Swiss, Some(5), true));
    assert_eq!(advised(4, "18:30", None), (Format::Knockout, None, true));
    assert_eq!(advised(18, "18:20", None), (Format::Swiss, Some(3), false));
}

#[test]
fn the_forecast_follows_the_pace_and_says_when_a_round_must_go() {
    let mut hall = evening("18:00", "20:00", swiss(7, 16));
    hall.wait(-20);
    hall.pair();
    expect(&hall, "19:45", None);
    hall.wait(38);
    hall.change(Tournament::finish);
    expect(&hall, "20:06", Some(Advice::Drop { count: 1, rounds: 6 }));
    hall.change(|t| t.set_rounds(6).unwrap());
    expect(&hall, "19:48", None);
}

#[test]
fn another_round_fits_only_if_there_are_opponents_for_it() {
    for (teams, advice) in [(16, Some(Advice::Add { rounds: 4 })), (4, None)] {
        let mut hall = evening("18:00", "19:00", swiss(3, teams));
        hall.play(12);
        expect(&hall, "18:36", advice);
    }
}

#[test]
fn a_fixed_schedule_is_only_late() {
    let mut hall = evening("18:00", "19:00", event(vec![StagePlan::new(System::RoundRobin)], 6));
    hall.pair();
    expect(&hall, "19:15", Some(Advice::Late { minutes: 15 }));
    hall.wait(25);
    expect(&hall, "19:25", Some(Advice::Late { minutes: 25 }));
}

#[test]
fn an_open_ended_evening_is_told_how_many_rounds_fit() {
    let mut t = event(vec![StagePlan::new(System::Rotating)], 0);
    for n in 0..8 {
        t.add_player(&PlayerForm::named(format!("Alva {n}"))).unwrap();
    }
    let mut hall = evening("18:00", "19:10", t);
    assert_eq!(hall.t.timetable().unwrap().rounds.len(), 4);
    hall.pair();
    expect(&hall, "19:00", Some(Advice::Room { count: 3 }));
}

#[test]
fn an_evening_may_pass_midnight() {
    let mut hall = evening("23:30", "01:00", swiss(6, 16));
    hall.pair();
    expect(&hall, "01:00", None);
    hall.wait(15);
    hall.change(Tournament::finish);
    hall.play(15);
    hall.play(15);
    hall.wait(20);
    expect(&hall, "01:15", Some(Advice::Drop { count: 1, rounds: 5 }));
}

#[test]
fn results_entered_afterwards_and_a_clock_set_back_tell_nothing_of_the_pace() {
    let mut hall = with_break(evening("18:00", "21:00", swiss(7, 16)), "3:10");
    hall.play(1);
    assert_eq!(hall.t.forecast(hall.now).unwrap().pace, None);
    hall.play(12);
    hall.pair();
    hall.wait(-60);
    expect(&hall, "18:23", Some(Advice::Add { rounds: 8 }));
    hall.change(Tournament::finish);
    assert_eq!(hall.t.forecast(hall.now).unwrap().pace, Some(80));
    assert_eq!(minutes_of_break(&hall), Some(10));
    hall.wait(-60);
    assert_eq!(minutes_of_break(&hall), None, "and not 70");
    hall.pair();
}

#[test]
fn the_next_day_there_is_no_forecast_until_play_goes_on() {
    let mut hall = with_break(evening("18:00", "21:00", swiss(3, 4)), "1:20");
    hall.play(12);
    hall.wait(24 * 60);
    assert_eq!((hall.t.forecast(hall.now), minutes_of_break(&hall)), (None, None));
    hall.pair();
    expect(&hall, "18:31", None);
}

#[test]
fn a_break_runs_through_a_correction_and_the_pairing_until_play_goes_on() {
    let mut hall = with_break(evening("18:00", "21:00", swiss(3, 4)), "1:20");
    hall.play(15);
    assert_eq!(minutes_of_break(&hall), Some(20));
    expect(&hall, "19:05", None);
    hall.wait(5);
    hall.enter(1, "");
    hall.enter(1, "2-1");
    hall.pair();
    assert_eq!(minutes_of_break(&hall), Some(15));

    let (mut cut_short, now) = (Hall { t: hall.t.clone(), ..hall }, hall.now.to_utc());
    cut_short.change(|t| t.end_break(now).unwrap());
    expect(&cut_short, "18:50", None);
    assert_eq!(cut_short.t.end_break(now), Err(Refusal::NoBreak));
    hall.enter(1, "2-0");
    assert_eq!(minutes_of_break(&hall), None);
}

#[test]
fn no_break_follows_the_last_round_and_a_plain_evening_has_no_forecast() {
    let mut hall = with_break(Hall::at("18:00", swiss(1, 4)), "1:20");
    hall.pair();
    assert_eq!(hall.t.forecast(hall.now), None);
    hall.change(Tournament::finish);
    assert_eq!(minutes_of_break(&hall), None);
}

#[test]
fn a_round_that_is_paired_the_day_before_gives_no_advice_until_play_begins() {
    let mut hall = evening("18:00", "21:00", swiss(7, 12));
    hall.set(|settings| settings.date = "2026-12-14".parse().ok());
    hall.wait(120);
    hall.pair();
    assert_eq!(hall.t.forecast(hall.now), None);
    hall.enter(1, "2-0");
    assert!(hall.t.forecast(hall.now).unwrap().is_late());
}

#[test]
fn a_clock_that_is_set_back_between_rounds_leaves_the_pace_alone() {
    let mut hall = evening("18:00", "21:00", swiss(7, 12));
    hall.play(9);
    hall.wait(-45);
    assert_eq!(hall.t.forecast(hall.now).unwrap().pace, Some(60));
}

#[test]
fn an_open_ended_format_is_as_long_as_the_evening() {
    let hall = evening("18:00", "19:30", swiss(1, 0));
    let plan = hall.t.timetable_for(&Format::Rotating.stages(8), 8).unwrap();
    assert_eq!((plan.rounds.len(), plan.minutes_after(0)), (6, 90));
}
