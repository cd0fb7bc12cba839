//! The teams, and one team's card.

use serde::Serialize;
use tournament::{
    Attendance, Colour, EntrantId, Name, Outcome, Person, Points, Score, TeamRound, Tournament,
};
use views::TeamCard;

/// `chock teams` and `draw`.
#[derive(Serialize)]
struct Teams<'a> {
    teams: Vec<TeamRow<'a>>,
    /// The players without a partner, which where partners rotate is everyone.
    unteamed: Vec<LoneRow<'a>>,
}

#[derive(Serialize)]
struct TeamRow<'a> {
    /// Given at entry, and never changed.
    id: EntrantId,
    number: Option<u32>,
    name: String,
    players: Vec<PlayerRow<'a>>,
    third: Option<PlayerRow<'a>>,
    tag: Option<&'a Name>,
    checked_in: bool,
    /// A round.
    withdrawn_from: Option<u32>,
}

#[derive(Serialize)]
struct LoneRow<'a> {
    #[serde(flatten)]
    player: PlayerRow<'a>,
    tag: Option<&'a Name>,
    checked_in: bool,
    /// Only where partners rotate.
    #[serde(flatten)]
    entry: Option<LoneEntry>,
}

#[derive(Serialize)]
struct LoneEntry {
    number: Option<u32>,
    withdrawn_from: Option<u32>,
}

#[derive(Serialize)]
struct PlayerRow<'a> {
    name: &'a Name,
    club: Option<&'a Name>,
    rating: Option<u32>,
}

impl<'a> From<&'a Person> for PlayerRow<'a> {
    fn from(player: &'a Person) -> Self {
        Self { name: &player.name, club: player.club.as_ref(), rating: player.rating }
    }
}

pub fn teams(tournament: &Tournament) -> impl Serialize {
    let (teams, individuals): (Vec<_>, Vec<_>) =
        tournament.teams_by_number().into_iter().partition(|team| team.is_team());
    let individuals = individuals.into_iter().filter_map(|own| {
        let entry = LoneEntry { number: own.number, withdrawn_from: own.out_from() };
        Some((tournament.members(own).next()?, Some(entry)))
    });
    let lone = tournament.unteamed().map(|player| (player, None)).chain(individuals);
    let lone = lone.map(|(player, entry)| LoneRow {
        player: player.into(),
        tag: player.tag.as_ref(),
        checked_in: player.checked_in,
        entry,
    });
    let teams = teams.into_iter().map(|team| TeamRow {
        id: team.id,
        number: team.number,
        name: tournament.name_of(team.id),
        players: tournament.members(team).take(2).map(PlayerRow::from).collect(),
        third: tournament.members(team).nth(2).map(PlayerRow::from),
        tag: team.tag.as_ref(),
        checked_in: tournament.is_checked_in(team),
        withdrawn_from: team.out_from(),
    });
    Teams { teams: teams.collect(), unteamed: lone.collect() }
}

/// `chock card`.
#[derive(Serialize)]
struct Card<'a> {
    team: Option<u32>,
    name: &'a str,
    players: Vec<PlayerRow<'a>>,
    categories: &'a [String],
    rounds: Vec<RoundRow>,
}

/// What one round held for one team.
#[derive(Serialize)]
pub(super) struct RoundRow {
    round: u32,
    /// `played`, `playing`, `walkover`, `bye`, `free-round`, `rest` or `absent`.
    attendance: serde_json::Value,
    opponent: Option<u32>,
    /// Of a match that is played or in play.
    colour: Option<Colour>,
    /// What the round is worth the same as.
    worth: Option<Outcome>,
    /// Game points for the team, and against it.
    score: Score,
    match_points: Points,
    annulled: bool,
}

impl RoundRow {
    pub(super) fn all(tournament: &Tournament, rounds: &[TeamRound]) -> Vec<Self> {
        let rows = rounds.iter().map(|had| Self {
            round: had.round,
            attendance: serde_json::json!(had.attendance)["code"].take(),
            opponent: had.attendance.opponent().and_then(|team| tournament.number_of(team)),
            colour: match had.attendance {
                Attendance::Played { colour, .. } | Attendance::Playing { colour, .. } => {
                    Some(colour)
                }
                _ => None,
            },
            worth: had.attendance.worth(),
            score: had.score,
            match_points: had.match_points,
            annulled: had.annulled,
        });
        rows.collect()
    }
}

pub fn card<'a>(tournament: &'a Tournament, view: &'a TeamCard) -> impl Serialize {
    let players =
        tournament.entrant(view.team.id).into_iter().flat_map(|team| tournament.members(team));
    Card {
        team: view.team.number,
        name: &view.team.name,
        players: players.map(PlayerRow::from).collect(),
        categories: &view.categories,
        rounds: RoundRow::all(tournament, &tournament.rounds_of_team(view.team.id)),
    }
}
