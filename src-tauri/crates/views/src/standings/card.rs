//! A team's card: its players, and what each round held for it.

use serde::Serialize;
use tournament::{Attendance, Colour, EntrantId, Outcome, Person, Points, Refusal, TeamRound};

use super::squares::{partner_of, worth};
use crate::{Context, TeamLabel};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct TeamCard {
    pub team: TeamLabel,

    /// The one, two or three players that the team has.
    pub members: Vec<CardPlayer>,
    pub categories: Vec<String>,
    pub rounds: Vec<CardRound>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct CardPlayer {
    pub name: String,
    pub club: Option<String>,
    pub rating: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct CardRound {
    pub round: u32,
    pub table: Option<u32>,
    /// The match's group, or its name in a knockout.
    pub title: Option<String>,
    pub colour: Option<Colour>,
    /// Where partners rotate, it has the names of both.
    pub opponent: Option<TeamLabel>,
    /// The partner where partners rotate, or the team's line-up if it has had several.
    pub with: Option<String>,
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

impl CardPlayer {
    fn of(player: &Person) -> Self {
        let club = player.club.as_deref().map(str::to_owned);
        Self { name: player.name.to_string(), club, rating: player.rating }
    }
}

impl TeamCard {
    pub fn of(cx: Context, team: EntrantId) -> Result<Self, Refusal> {
        let tournament = cx.tournament;
        let entered = tournament.entrant(team)?;
        let categories =
            tournament.categories.iter().filter(|each| tournament.counted_in(each).contains(&team));
        let rounds = tournament.rounds_of_team(team);
        let has_changed = tournament.lineups().of(entered) != [&entered.members];
        Ok(Self {
            team: TeamLabel::of(tournament, team),

            members: tournament.members(entered).map(CardPlayer::of).collect(),
            categories: categories.map(|category| category.name.clone()).collect(),
            rounds: rounds.iter().filter_map(|had| line(cx, team, had, has_changed)).collect(),
        })
    }
}

/// `None` for the rounds after a team is knocked out.
fn line(cx: Context, team: EntrantId, had: &TeamRound, has_changed: bool) -> Option<CardRound> {
    let tournament = cx.tournament;
    let round = tournament.round(had.round).ok()?;
    let (meeting, knockout) =
        (round.match_of(team), tournament.stage_of(round).plan.system.is_knockout());
    let what = match had.attendance {
        Attendance::FreeRound => cx.bye_name(round, round.bye_of(team)?),
        _ => cx.attendance(had),
    };
    let colour = meeting.and_then(|meeting| meeting.colour_of(team));
    let played = meeting.filter(|_| matches!(had.attendance, Attendance::Played { .. }));
    let verdict = played.map(|meeting| tournament.verdict(round, meeting));
    let ending = verdict.map(|verdict| cx.ending(&verdict));
    let partner = partner_of(cx, had.round, team).map(|id| tournament.name_of(id));
    let lineup =
        round.side_of(team).filter(|_| has_changed).map(|side| tournament.names(&side.people));
    let open = matches!(had.attendance, Attendance::Playing { .. });
    Some(CardRound {
        round: had.round,
        table: meeting.map(|meeting| meeting.number),
        title: meeting.and_then(|meeting| cx.match_title(round, meeting)),
        colour,
        opponent: TeamLabel::of_opponents(tournament, had.round, team),
        with: partner.or(lineup),
        outcome: worth(had),
        score: cx.own_score(team, had),
        ending: ending
            .filter(|ending| !ending.is_empty() && had.attendance.worth() != Some(Outcome::Draw)),
        what,
        match_points: (!knockout && !open && had.attendance != Attendance::Rest { counts: true })
            .then_some(had.match_points),
    })
}
