//! Settings, the format and the draw.

use std::cmp::Reverse;
use std::sync::Arc;

use crate::format::{self, check_total};
use crate::lot::{Lot, Purpose};
use crate::refusal::within;
use crate::{
    Category, Criterion, Group, Name, Order, Pair, Refusal, Settings, Stage, StagePlan, System,
    TeamId, TieBreak, Tournament, limits,
};

impl Tournament {
    /// The rule set and the draw are fixed once round 1 is paired. Until then, another way of
    /// numbering drops the numbers already given.
    pub fn set_settings(&mut self, settings: Settings) -> Result<(), Refusal> {
        let (new, old) = (settings.checked()?, &self.settings);
        let reordered = new.order != old.order;
        if !self.rounds.is_empty() && new.rules != old.rules {
            return Err(Refusal::RulesLocked);
        } else if !self.rounds.is_empty() && (reordered || new.initial_colour != old.initial_colour)
        {
            return Err(Refusal::DrawLocked);
        }
        self.facts.settings = new;
        if reordered {
            let at_once = self.order() == Order::Entry;
            self.facts
                .teams
                .iter_mut()
                .zip(1..)
                .for_each(|(team, number)| team.number = at_once.then_some(number));
        }
        Ok(())
    }

    /// The caller has checked that the bytes are a picture.
    pub fn set_logo(&mut self, logo: Option<Arc<[u8]>>) {
        self.facts.logo = logo;
    }

    /// Sets the format. A stage that has started can still have its tie-breaks changed, and
    /// while it is the latest, its number of rounds or its bronze match.
    pub fn set_stages(&mut self, plans: Vec<StagePlan>) -> Result<(), Refusal> {
        let mut stages: Vec<_> = format::checked(plans)?.into_iter().map(Stage::new).collect();
        let lengths = self.rounds_by_stage();
        for (index, old) in self.stages.iter().enumerate().filter(|(_, stage)| stage.has_started())
        {
            let locked = Refusal::StageLocked { stage: index + 1 };
            let new = stages.get_mut(index).ok_or(locked.clone())?;
            new.plan.rounds = new.plan.rounds.or(old.plan.rounds);
            let paired = self.rounds_of(index).len() as u32;
            let latest = self.rounds_of(index + 1).is_empty();
            let free = StagePlan {
                tiebreaks: new.plan.tiebreaks.clone(),
                rounds: if latest { new.plan.rounds } else { old.plan.rounds },
                bronze: if paired < lengths[index] { new.plan.bronze } else { old.plan.bronze },
                ..old.plan.clone()
            };
            if new.plan != free {
                return Err(locked);
            } else if new.plan.rounds.is_some_and(|rounds| rounds < paired) {
                return Err(Refusal::FewerRoundsThanPaired { paired });
            }
            new.entries.clone_from(&old.entries);
        }
        self.atomically(|tournament| {
            tournament.facts.stages = stages;
            check_total(&tournament.rounds_by_stage()).map(drop)
        })
    }

    /// Adds or drops rounds: sets how many the Swiss or Monrad stage in play has.
    pub fn set_rounds(&mut self, rounds: u32) -> Result<(), Refusal> {
        let mut plans = self.stage_plans();
        let plan = &mut plans[self.rounds.last().map_or(0, |round| round.stage)];
        if !plan.system.pairs_by_score() {
            return Err(Refusal::RoundsFollowFromField);
        }
        plan.rounds = Some(rounds);
        self.set_stages(plans)
    }

    pub fn set_categories(&mut self, mut categories: Vec<Category>) -> Result<(), Refusal> {
        within("categories", categories.len() as u32, 0..=50)?;
        let mut keys = Vec::new();
        for category in &mut categories {
            category.name = Name::new(&category.name)?.to_string();
            within("prizes", category.prizes, 0..=limits::TEAMS as u32)?;
            match &mut category.criterion {
                Criterion::Tag { tag } => *tag = Name::new(tag)?.to_string(),
                Criterion::BornFrom { year } => within("birth-year", *year, limits::BIRTH_YEAR)?,
                Criterion::RatingBelow { rating } => within("rating", *rating, limits::RATING)?,
            }
            if keys.contains(&Name::key(&category.name)) {
                return Err(Refusal::DuplicateCategory { name: category.name.clone() });
            }
            keys.push(Name::key(&category.name));
        }
        self.facts.categories = categories;
        Ok(())
    }

    /// Records, or drops, the wish of two teams not to meet in Swiss or Monrad rounds.
    pub fn keep_apart(&mut self, teams: [TeamId; 2], apart: bool) -> Result<(), Refusal> {
        let [a, b] = [self.team(teams[0])?, self.team(teams[1])?];
        let pair = Pair::new(a.id, b.id)
            .ok_or_else(|| Refusal::NamedTwice { name: a.name().into_owned() })?;
        if apart {
            self.facts.apart.insert(pair)
        } else {
            self.facts.apart.remove(&pair)
        };
        Ok(())
    }

    /// Places a team in a group of the first stage, or with `None`, leaves it to the snake.
    pub fn place_in_group(&mut self, id: TeamId, group: Option<Group>) -> Result<(), Refusal> {
        if !self.rounds.is_empty() {
            return Err(Refusal::GroupsLocked);
        } else if let Some(group) =
            group.filter(|group| group.index() >= self.stages[0].plan.groups)
        {
            return Err(Refusal::NoSuchGroup { group: group.to_string() });
        }
        self.team_mut(id)?.group_wish = group;
        Ok(())
    }

    /// Records a play-off between all the teams of a tie, best first, in the latest stage that
    /// they all played. `playoff` is added to its tie-breaks, before any lot, if it is not there.
    pub fn record_playoff(&mut self, order: &[TeamId]) -> Result<(), Refusal> {
        self.check_distinct(order.iter().copied())?;
        let entered = |stage: &Stage| {
            order.iter().all(|&team| stage.entries.iter().any(|entry| entry.team == team))
        };
        let index = self
            .stages
            .iter()
            .rposition(entered)
            .filter(|_| order.len() > 1)
            .ok_or(Refusal::PlayoffNeedsTie)?;
        if self.complete_rounds() < self.rounds_by_stage()[..=index].iter().sum() {
            return Err(Refusal::PlayoffTooEarly);
        }
        self.atomically(|tournament| {
            let stage = &mut tournament.facts.stages[index];
            for entry in &mut stage.entries {
                let place = order.iter().position(|&team| team == entry.team);
                entry.playoff = place.map(|place| place as u32 + 1).or(entry.playoff);
            }
            let mut tiebreaks = stage.plan.tiebreaks(tournament.facts.settings.rank_by);
            if !tiebreaks.contains(&TieBreak::Playoff) {
                let at = tiebreaks.iter().position(|&tiebreak| tiebreak == TieBreak::Lot);
                tiebreaks.insert(at.unwrap_or(tiebreaks.len()), TieBreak::Playoff);
            }
            let nth =
                tiebreaks.iter().position(|&tiebreak| tiebreak == TieBreak::Playoff).unwrap_or(0);
            stage.plan.tiebreaks = Some(tiebreaks);
            // The order counts only if the ranking reaches the play-off with these teams level.
            let tables = tournament.stage_tables(index, tournament.complete_rounds());
            let took = tables.iter().any(|table| {
                let mut rows = table.rows.iter().filter(|row| order.contains(&row.team));
                let level = |row: &crate::Standing| row.figures[nth].value.is_some();
                rows.clone().map(|row| row.team).eq(order.iter().copied()) && rows.all(level)
            });
            if took { Ok(()) } else { Err(Refusal::PlayoffNeedsTie) }
        })
    }

    pub(super) fn check_distinct(
        &self,
        teams: impl IntoIterator<Item = TeamId>,
    ) -> Result<(), Refusal> {
        let mut seen = std::collections::HashSet::new();
        for team in teams {
            if !seen.insert(self.team(team)?.id) {
                return Err(Refusal::NamedTwice { name: self.name_of(team) });
            }
        }
        Ok(())
    }

    /// How the teams get their numbers. In Monrad neighbours meet, so ratings would pair the best.
    pub fn order(&self) -> Order {
        let monrad = self.stages[0].plan.system == System::Monrad;
        self.settings.order.unwrap_or(if monrad { Order::Lot } else { Order::Rating })
    }

    /// Whether the teams have their numbers.
    pub fn is_drawn(&self) -> bool {
        self.teams.iter().any(|team| team.number.is_some())
    }

    /// Numbers the teams and draws the initial colour, as far as that is not done.
    pub fn draw(&mut self) -> Result<(), Refusal> {
        if self.teams.len() < 2 {
            return Err(Refusal::TooFewTeams { teams: self.teams.len(), least: 2 });
        }
        if !self.is_drawn() {
            let mut order: Vec<_> = (0..self.teams.len()).collect();
            Lot::new(self.seed, Purpose::Numbers, 0).shuffle(&mut order);
            if self.order() == Order::Rating {
                order.sort_by_key(|&index| Reverse(self.teams[index].double_rating()));
            }
            for (index, number) in order.into_iter().zip(1..) {
                self.facts.teams[index].number = Some(number);
            }
        }
        let drawn = Lot::new(self.seed, Purpose::InitialColour, 0).colour();
        self.facts.settings.initial_colour.get_or_insert(drawn);
        Ok(())
    }
}
