//! Standings by category, and who gets a prize.

use super::rank::placed_again;
use super::{Standing, Standings};
use crate::{Category, TeamId, Tournament};

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Prize {
    /// `None` for the tournament as a whole.
    pub category: Option<String>,
    /// Teams that share a place share its prize.
    pub place: u32,
    pub team: TeamId,
}

impl Tournament {
    /// The category's teams in the order of the standings, with places among themselves.
    pub fn category_standings(&self, standings: &Standings, category: &Category) -> Vec<Standing> {
        let admitted = |row: &Standing| self.team(row.team).is_ok_and(|team| category.admits(team));
        placed_again(standings.overall().into_iter().filter(admitted), 1)
    }

    /// The main prizes, then each category's. With one prize a team, a team takes the first
    /// that it is due and the next team moves up in the later lists.
    pub fn prizes(&self, standings: &Standings) -> Vec<Prize> {
        let main = (None, self.settings.prizes, standings.overall());
        let categories = self.categories.iter().map(|category| {
            (
                Some(category.name.clone()),
                category.prizes,
                self.category_standings(standings, category),
            )
        });
        let mut prizes: Vec<Prize> = Vec::new();
        for (category, count, rows) in std::iter::once(main).chain(categories) {
            let has_one = |team| {
                self.settings.one_prize_a_team && prizes.iter().any(|prize| prize.team == team)
            };
            let eligible =
                placed_again(rows.into_iter().filter(|row| !row.annulled && !has_one(row.team)), 1);
            let winners = eligible.iter().take_while(|row| row.rank <= count);
            prizes.extend(winners.map(|row| Prize {
                category: category.clone(),
                place: row.rank,
                team: row.team,
            }));
        }
        prizes
    }
}
