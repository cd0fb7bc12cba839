//! The evenings before the example, so that it has a club. Their people are the example's.

use std::path::Path;

use chrono::{Days, NaiveDate};
use tournament::{
    Category, Criterion, NextStep, PairRequest, PlayerForm, StagePlan, System, TeamForm, Tournament,
};

use crate::example::{players, settings};
use crate::{Error, Session};

const EVENINGS: u64 = 6;
const TEAMS: usize = 8;
const ROUNDS: u32 = 4;
/// The evening where a name is misspelt, so that the Club screen has a spelling to ask about.
const MISSPELT: (u64, &str, &str) = (3, "Erik Lindqvist", "Erik Lindkvist");

/// Makes those of the evenings that the folder lacks.
pub fn create_example_evenings(folder: &Path) -> Result<(), Error> {
    for nth in 0..EVENINGS {
        let path = folder.join(format!("Torsdagschock {}.chock", nth + 1));
        if !path.exists() {
            Session::create_from(&path, &played(registered(nth)?)?)?;
        }
    }
    Ok(())
}

fn registered(nth: u64) -> Result<Tournament, Error> {
    let first = NaiveDate::from_ymd_opt(2026, 3, 5);
    let date = first.and_then(|first| first.checked_add_days(Days::new(14 * nth)));
    let mut settings = settings(&format!("Torsdagschock {} (exempel)", nth + 1), date);
    (settings.series, settings.series_best) = ("Vårserien (exempel)".to_owned(), Some(4));
    let swiss = StagePlan { rounds: Some(ROUNDS), ..StagePlan::new(System::Swiss) };
    let mut tournament = Tournament::new(settings, vec![swiss], nth)?;
    let juniors = Category::new("Juniorer", Criterion::BornFrom { year: 2007 }, 1);
    tournament.set_categories(vec![juniors])?;

    let is_junior = |player: &PlayerForm| player.birth_year >= Some(2007);
    let (mut young, mut adults): (Vec<_>, Vec<_>) = players().partition(is_junior);
    adults.truncate(2 * TEAMS - 3);
    if nth == MISSPELT.0 {
        let misspelt = adults.iter_mut().filter(|player| player.name == MISSPELT.1);
        misspelt.for_each(|player| player.name = MISSPELT.2.to_owned());
    }
    // Different people stay at home each time, and the others change partners.
    let turn = nth as usize;
    young.rotate_left(turn);
    adults.rotate_left(2 * turn + 1);
    adults.truncate(2 * TEAMS - 6);
    adults[1..].rotate_left(turn);
    for group in [&adults[..], &young[..6]] {
        let (some, others) = group.split_at(group.len() / 2);
        for (one, other) in some.iter().zip(others) {
            tournament.add_team(&TeamForm::new("", [one.clone(), other.clone()]))?;
        }
    }
    Ok(tournament)
}

/// The stronger team wins, except at one table in each round.
fn played(mut tournament: Tournament) -> Result<Tournament, Error> {
    while let NextStep::Pair { .. } = tournament.next_step() {
        let number = tournament.pair(&PairRequest::default())?;
        let round = tournament.round(number)?;
        let upset = (number + tournament.seed as u32) % round.matches.len() as u32 + 1;
        let mut results = Vec::new();
        for meeting in &round.matches {
            let (white, black) =
                (tournament.entrant(meeting.white())?, tournament.entrant(meeting.black())?);
            let score = match (
                tournament.rating(white) > tournament.rating(black),
                meeting.number == upset,
            ) {
                (true, false) => "2-0",
                (true, true) => "1-2",
                (false, false) => "0-2",
                (false, true) => "2-1",
            };
            results.extend(score.parse().map(|result| (round.key(meeting), result)));
        }
        tournament.set_results(results)?;
    }
    Ok(tournament)
}
