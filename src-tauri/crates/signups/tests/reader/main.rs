//! Lists as people really save them.
#![cfg(test)]

mod any_bytes;
mod columns;
mod doubts;
mod figures;
mod generated;
mod lookalikes;
mod merging;
mod newer_copies;
mod payments;
mod questions;
mod sections;
mod sources;
mod tables;
mod threes_and_ones;
mod typed;
mod workbooks;

use signups::{Answer, Choices, ListError, Problem, Reading, Topic};
use tournament::{PlayerForm, Settings, StagePlan, System, Tournament};

const TORNEN: &str = "Tornen: Åsa Öberg & Erik Lindqvist";
const UNNAMED: &str = ": Åsa Öberg & Erik Lindqvist";

fn sample(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/reader/samples/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn empty() -> Tournament {
    Tournament::new(Settings::new("Luciachock"), vec![StagePlan::new(System::Swiss)], 1).unwrap()
}

fn read_with(list: impl AsRef<[u8]>, choices: &Choices) -> Result<Reading, ListError> {
    signups::read(list.as_ref(), choices, &empty(), 2026)
}

fn read(list: impl AsRef<[u8]>) -> Reading {
    read_with(list, &Choices::default()).unwrap()
}

fn described(player: &PlayerForm) -> String {
    let club = Some(player.club.clone()).filter(|club| !club.is_empty());
    let numbers = [player.rating, player.birth_year].into_iter().flatten().map(|n| n.to_string());
    let details: Vec<_> = club.into_iter().chain(numbers).collect();
    if details.is_empty() {
        player.name.clone()
    } else {
        format!("{} [{}]", player.name, details.join(" "))
    }
}

/// What a reading adds, as "Team: A [club rating born] & B #tag | single", or else its refusal.
fn summary(reading: &Reading) -> String {
    if let Some(refusal) = &reading.refusal {
        return format!("{refusal:?}");
    }
    let teams = reading.new_teams().iter().map(|team| {
        let [a, b] = team.players.each_ref().map(described);
        format!("{}: {a} & {b} #{}", team.name, team.tag).trim_end_matches(" #").to_owned()
    });
    teams.chain(reading.new_players().iter().map(described)).collect::<Vec<_>>().join(" | ")
}

fn answered(topic: Topic, answer: Answer) -> Choices {
    Choices { answers: [(topic, answer)].into(), ..Choices::default() }
}

#[track_caller]
fn assert_reads<L: AsRef<[u8]>>(cases: &[(L, &str)]) {
    let wrong = cases.iter().filter_map(|(list, wanted)| {
        let got = read_with(list, &Choices::default())
            .map_or_else(|error| format!("{error:?}"), |reading| summary(&reading));
        let list = String::from_utf8_lossy(list.as_ref());
        (got != *wanted).then(|| format!("{list:?}\n    got    {got}\n    wanted {wanted}\n"))
    });
    let wrong: String = wrong.collect();
    assert!(wrong.is_empty(), "\n{wrong}");
}

#[track_caller]
fn problem(list: &str) -> (u32, Problem) {
    match read(list).refusal {
        Some(ListError::Row { row, problem, .. }) => (row, problem),
        other => panic!("{list:?} gave {other:?}"),
    }
}
