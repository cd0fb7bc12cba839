//! Seeded evenings of every format, in which every command is given at any moment.
//! `CHOCK_SEEDS=2000` plays more of them.
#![cfg(test)]

mod combinations;
mod door;
mod evening;
mod invariants;
mod mishaps;
mod people;
mod tables;

use std::collections::BTreeMap;

use evening::Evening;
use tournament::*;

fn seeds(usual: usize) -> usize {
    std::env::var("CHOCK_SEEDS").map_or(usual, |seeds| seeds.parse().unwrap())
}

#[test]
fn combinations() {
    for seed in 0..seeds(150) {
        println!("seed {seed}");
        Evening::combined(seed as u64).play(4);
    }
}

/// Plays `stages` for fields of `least` teams and up.
fn simulate(least: usize, stages: impl Fn(usize) -> Vec<StagePlan>) {
    for seed in 0..seeds(12) {
        let teams = least + seed % 7;
        println!("seed {seed}, {teams} teams");
        Evening::new(teams, stages(teams), seed as u64).play(4);
    }
}

fn with_rounds(system: System, rounds: usize) -> StagePlan {
    let mut plan = StagePlan::new(system);
    plan.rounds = Some(rounds as u32);
    plan
}

fn in_groups(mut plan: StagePlan) -> StagePlan {
    plan.groups = 2;
    plan
}

#[test]
fn swiss() {
    simulate(4, |teams| vec![with_rounds(System::Swiss, teams - 1)]);
}

#[test]
fn monrad() {
    simulate(4, |teams| vec![with_rounds(System::Monrad, teams - 1)]);
}

#[test]
fn rotating_partners() {
    simulate(5, |_| vec![with_rounds(System::Rotating, 4)]);
}

#[test]
fn a_lone_final_with_a_bronze_match() {
    simulate(4, |teams| {
        let mut stages = Format::SwissFinal.stages(teams);
        stages[1].bronze = true;
        stages
    });
}

#[test]
fn round_robins() {
    simulate(2, |teams| Format::RoundRobin.stages(teams));
    simulate(2, |teams| Format::DoubleRoundRobin.stages(teams));
}

#[test]
fn knockouts() {
    simulate(3, |teams| Format::Knockout.stages(teams));
    simulate(4, |_| vec![in_groups(StagePlan::new(System::Knockout))]);
}

#[test]
fn groups_and_then_finals() {
    simulate(6, |teams| Format::GroupsKnockout.stages(teams));
    simulate(5, |teams| Format::GroupsFinals.stages(teams));
}

#[test]
fn swiss_and_then_finals() {
    simulate(5, |teams| Format::SwissKnockout.stages(teams));
    simulate(6, |teams| Format::SwissFinals.stages(teams));
}

#[test]
fn three_stages() {
    simulate(7, |_| {
        let first = in_groups(with_rounds(System::Swiss, 3));
        vec![
            first,
            StagePlan::finals(System::Monrad, [5, 4]),
            StagePlan::finals(System::Knockout, [3, 4]),
        ]
    });
}

#[test]
fn undisturbed_everyone_meets_everyone_as_often_as_the_format_says() {
    for teams in 2..=9 {
        for (format, times) in [(Format::RoundRobin, 1), (Format::DoubleRoundRobin, 2)] {
            let tournament = Evening::new(teams, format.stages(teams), 1).play(0);
            let mut meetings = BTreeMap::new();
            for meeting in tournament.rounds.iter().flat_map(|round| &round.matches) {
                *meetings.entry(Pair::new(meeting.white(), meeting.black())).or_insert(0) += 1;
            }
            assert_eq!(
                Vec::from_iter(meetings.into_values()),
                vec![times; teams * (teams - 1) / 2]
            );
        }
    }
}
