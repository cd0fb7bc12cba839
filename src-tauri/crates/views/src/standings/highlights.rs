//! The top of the standings, short enough to post.

use std::collections::HashMap;

use language::{Language, say};
use tournament::{AsOf, Category, Points, TeamId, Tournament};

use super::podium::Podium;
use super::prizes::PrizesView;
use crate::words::{self, joined};
use crate::{TeamLabel, ViewError, Words, shapes};

/// More teams than this on one place are counted instead of named.
const NAMED: usize = 4;
/// With more podiums than this, each shows only its winners.
const WHOLE_PODIUMS: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Highlights {
    pub event: String,
    /// The date and the place.
    pub occasion: String,
    /// "Slutställning", "Ställning efter rond 3".
    pub title: String,
    pub after: u32,
    /// Each podium, and then the winners of each category. Empty before any result.
    pub lists: Vec<Medallists>,
    /// "14 lag · 7 ronder".
    pub summary: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Medallists {
    /// The group, class or category. `None` is the whole field.
    pub title: Option<String>,
    pub rows: Vec<Medallist>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Medallist {
    pub place: u32,
    pub name: String,
    /// Blank where the name says who they are.
    pub players: String,
    /// "12 p". Blank where the teams' points do not compare.
    pub score: String,
}

impl Highlights {
    pub fn of(
        tournament: &Tournament,
        as_of: AsOf,
        category: Option<&Category>,
        language: Language,
    ) -> Result<Self, ViewError> {
        let (said, standings) = (Words::new(language, tournament), tournament.standings(as_of)?);
        let rankings = shapes::rankings(language, tournament, &standings, category);
        let compare = shapes::points_compare(&standings);
        let scores = standings.rows().filter(|_| compare).map(|row| (row.team, row.score));
        let step = Step { said, scores: scores.collect() };

        let podiums = Podium::all(said, &standings, &rankings);
        let steps = if podiums.len() > WHOLE_PODIUMS { 1 } else { usize::MAX };
        let list = |podium: &Podium| Medallists {
            title: (podium.title.clone()).or(category.map(|category| category.name.clone())),
            rows: (podium.steps.iter().take(steps))
                .flat_map(|one| step.rows(one.place, one.teams.iter().collect()))
                .collect(),
        };
        let mut lists: Vec<_> = podiums.iter().map(list).collect();
        if category.is_none() {
            let prizes = PrizesView::of(tournament, as_of, language)?.lists;
            for own in prizes.iter().filter(|list| list.category.is_some() && !list.is_class) {
                let winners = own.rows.iter().filter(|row| row.place == 1).map(|row| &row.team);
                let rows = step.rows(1, winners.collect());
                lists.push(Medallists { title: Some(own.title.clone()), rows });
            }
        }
        let rows = rankings.iter().flat_map(|ranked| &ranked.rows);
        let (teams, alone) =
            (rows.filter(|row| !row.unplayed).count(), tournament.rotates_partners());
        Ok(Self {
            event: tournament.settings.name.clone(),
            occasion: words::occasion(language, tournament),
            title: shapes::dated(language, "standings-title", &standings),
            after: standings.after,
            lists,
            summary: joined([
                Some(say!(language, "category-count", teams = teams, alone = alone)),
                (standings.is_final).then(|| {
                    say!(language, "format-rounds", each = standings.after, total = standings.after)
                }),
            ]),
        })
    }

    /// As a post, with a blank line between the lists.
    pub fn text(&self) -> String {
        let line = |row: &Medallist| {
            let players = (!row.players.is_empty()).then(|| format!(" ({})", row.players));
            let score = (!row.score.is_empty()).then(|| format!(", {}", row.score));
            let [players, score] = [players, score].map(Option::unwrap_or_default);
            format!("{}. {}{players}{score}", row.place, row.name)
        };
        let list = |list: &Medallists| {
            list.title
                .iter()
                .cloned()
                .chain(list.rows.iter().map(line))
                .collect::<Vec<_>>()
                .join("\n")
        };
        let about = joined([&self.occasion, &self.summary].map(|part| Some(part.clone())));
        let head = format!("{} – {}\n{about}", self.event, self.title);
        [head].into_iter().chain(self.lists.iter().map(list)).collect::<Vec<_>>().join("\n\n")
    }
}

struct Step<'a> {
    said: Words<'a>,
    scores: HashMap<TeamId, Points>,
}

impl Step<'_> {
    /// Of the teams that share a place, all are named or none.
    fn rows(&self, place: u32, teams: Vec<&TeamLabel>) -> Vec<Medallist> {
        let Words { language, tournament } = self.said;
        let row = |team: &TeamLabel| Medallist {
            place,
            name: team.name.clone(),
            players: team.players.clone(),
            score: (self.scores.get(&team.id))
                .map(|score| say!(language, "picture-points", points = language.number(score)))
                .unwrap_or_default(),
        };
        if teams.len() <= NAMED {
            return teams.into_iter().map(row).collect();
        }
        let alone = tournament.rotates_partners();
        let name = say!(language, "picture-shared", teams = teams.len(), alone = alone);
        vec![Medallist { name, players: String::new(), ..row(teams[0]) }]
    }
}
