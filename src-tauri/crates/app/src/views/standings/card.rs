//! A team's card: its players, and what each round held for it.

use language::Language;
use serde::Serialize;
use sheets::words;
use tournament::{Attendance, Colour, Outcome, Points, Score, TeamId, TeamRound, Tournament};

use crate::Error;
use crate::views::TeamLabel;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
#[non_exhaustive]
pub struct TeamCard {
    pub team: TeamLabel,
    pub players: [CardPlayer; 2],
    pub categories: Vec<String>,
    pub rounds: Vec<CardRound>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
#[non_exhaustive]
pub struct CardPlayer {
    pub name: String,
    pub club: Option<String>,
    pub rating: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
#[non_exhaustive]
pub struct CardRound {
    pub round: u32,
    pub table: Option<u32>,
    /// The match's group, or its name in a knockout.
    pub title: Option<String>,
    pub colour: Option<Colour>,
    pub opponent: Option<TeamLabel>,
    /// What the round was worth the same as.
    #[ts(inline)]
    pub outcome: Option<Outcome>,
    /// "Vinst", "Frirond", "Förlust på walkover".
    pub what: String,
    /// Of a played match, the team's own points first: "2–1", "2–2 (0–1)".
    pub score: Option<String>,
    /// How a played match ended, unless plainly.
    pub ending: Option<String>,
    /// `None` in a knockout and for a match in play.
    pub match_points: Option<Points>,
}

impl TeamCard {
    pub fn of(tournament: &Tournament, team: TeamId, language: Language) -> Result<Self, Error> {
        let entered = tournament.team(team)?;
        let categories = tournament.categories.iter().filter(|each| each.admits(entered));
        let rounds = tournament.rounds_of_team(team);
        Ok(Self {
            team: TeamLabel::of(tournament, team),
            players: entered.players.each_ref().map(|player| CardPlayer {
                name: player.name.to_string(),
                club: player.club.as_deref().map(str::to_owned),
                rating: player.rating,
            }),
            categories: categories.map(|category| category.name.clone()).collect(),
            rounds: rounds.iter().filter_map(|had| line(language, tournament, team, had)).collect(),
        })
    }
}

/// `None` for the rounds after a team is knocked out.
fn line(
    language: Language,
    tournament: &Tournament,
    team: TeamId,
    had: &TeamRound,
) -> Option<CardRound> {
    let round = tournament.round(had.round).ok()?;
    let (game, knockout) = (round.match_of(team), tournament.match_rules(round).knockout);
    let what = match had.attendance {
        Attendance::FreeRound => {
            round.bye_of(team).map(|_| words::bye_name(language, tournament, round))?
        }
        _ => words::attendance(language, had),
    };
    let colour = game.and_then(|game| game.colour_of(team));
    let played = game.filter(|_| matches!(had.attendance, Attendance::Played { .. }));
    let verdict = played.map(|game| tournament.verdict(round, game));
    let score = verdict.clone().zip(colour).map(|(mut verdict, colour)| {
        let turn = |score: &mut Score| *score = score.seen_by(colour);
        turn(&mut verdict.counted);
        verdict.deciders.iter_mut().for_each(|decider| turn(&mut decider.counted));
        words::score(&verdict)
    });
    let ending = verdict.map(|verdict| words::ending(language, &verdict));
    let open = matches!(had.attendance, Attendance::Playing { .. });
    Some(CardRound {
        round: had.round,
        table: game.map(|game| game.table),
        title: game.and_then(|game| words::match_title(language, tournament, round, game)),
        colour,
        opponent: had.attendance.opponent().map(|id| TeamLabel::of(tournament, id)),
        outcome: had.attendance.worth().filter(|_| !had.annulled),
        score,
        ending: ending
            .filter(|ending| !ending.is_empty() && had.attendance.worth() != Some(Outcome::Draw)),
        what,
        match_points: (!knockout && !open).then_some(had.match_points),
    })
}
