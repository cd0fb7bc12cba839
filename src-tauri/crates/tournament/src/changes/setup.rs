//! Creating a tournament, and setting its format, categories, settings and draw.

use std::cmp::Reverse;
use std::sync::Arc;

use crate::facts::{
    Category, Criterion, EntrantId, Facts, Order, Pair, Partner, Person, Settings, Stage,
    StagePlan, Tournament, check_total, checked_stages, rating_in_sixths,
};
use crate::values::{Engine, Group, Lot, Name, Purpose, Refusal, limits, within};

impl Tournament {
    /// Replaces the settings. The rule set and the draw are locked once round 1 is paired. Until
    /// then, another way of numbering drops the numbers already given.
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
                .entrants
                .iter_mut()
                .zip(1..)
                .for_each(|(team, number)| team.number = at_once.then_some(number));
        }
        Ok(())
    }

    /// Sets or removes the logo. The caller has checked that the bytes are a picture.
    pub fn set_logo(&mut self, logo: Option<Arc<[u8]>>) {
        self.facts.logo = logo;
    }

    /// Sets the format. A stage that has started can still have its tie-breaks changed, and
    /// while it is the latest, its number of rounds or its bronze match.
    pub fn set_stages(&mut self, plans: Vec<StagePlan>) -> Result<(), Refusal> {
        let mut stages: Vec<_> = checked_stages(plans)?.into_iter().map(Stage::new).collect();
        self.check_classes(&mut stages[0].plan.classes)?;
        let regroups = stages[0].plan.system.rotates_partners() != self.rotates_partners();
        if regroups && !self.rounds.is_empty() {
            return Err(Refusal::PartnersLocked);
        }
        let lengths = self.rounds_by_stage();
        for (index, old) in self.stages.iter().enumerate().filter(|(_, stage)| stage.has_started())
        {
            let locked = Refusal::StageLocked { stage: index + 1 };
            let new = stages.get_mut(index).ok_or(locked.clone())?;
            new.plan.rounds =
                new.plan.rounds.or(old.plan.rounds.filter(|_| !self.rotates_partners()));
            let paired = self.rounds_of(index).len() as u32;
            let latest = self.rounds_of(index + 1).is_empty();
            let free = StagePlan {
                tiebreaks: new.plan.tiebreaks.clone(),
                aim: new.plan.aim,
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
            let ends_here = old.plan.rounds.is_none() && new.plan.rounds == Some(paired);
            new.rounds_by_field =
                ends_here || (old.rounds_by_field && new.plan.rounds == old.plan.rounds);
        }
        self.atomically(|tournament| {
            tournament.facts.stages = stages;
            if regroups {
                tournament.regroup()?;
            }
            check_total(&tournament.rounds_by_stage()).map(drop)
        })
    }

    /// Adds or drops rounds: sets how many the stage in play has, unless its schedule is fixed.
    pub fn set_rounds(&mut self, rounds: u32) -> Result<(), Refusal> {
        let mut plans = self.stage_plans();
        let plan = &mut plans[self.rounds.last().map_or(0, |round| round.stage)];
        if !plan.system.pairs_those_present() {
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
        let kept = |name: &String| categories.iter().find(|own| own.is_called(name));
        let classes = self.stages[0].plan.classes.iter().zip(self.classes());
        let classes = classes.map(|(name, old)| {
            // A category that has only been given a new name is still the same class.
            let renamed = categories
                .iter()
                .find(|own| own.criterion == old.criterion && self.category(&own.name).is_none());
            kept(name)
                .or(renamed)
                .map(|own| own.name.clone())
                .ok_or(Refusal::ClassInUse { name: name.clone() })
        });
        self.facts.stages[0].plan.classes = classes.collect::<Result<_, _>>()?;
        self.facts.categories = categories;
        Ok(())
    }

    /// Records, or drops, the wish of two teams not to meet in Swiss or Monrad rounds.
    pub fn keep_apart(&mut self, teams: [EntrantId; 2], apart: bool) -> Result<(), Refusal> {
        let [a, b] = [self.entrant(teams[0])?, self.entrant(teams[1])?];
        let pair = Pair::new(a.id, b.id)
            .ok_or_else(|| Refusal::NamedTwice { name: self.name_of(a.id) })?;
        if apart {
            self.facts.apart.insert(pair)
        } else {
            self.facts.apart.remove(&pair)
        };
        Ok(())
    }

    /// Places a team in a group of the first stage. With `None`, the team is dealt by its number.
    pub fn place_in_group(&mut self, id: EntrantId, group: Option<Group>) -> Result<(), Refusal> {
        if !self.rounds.is_empty() {
            return Err(Refusal::GroupsLocked);
        } else if let Some(group) =
            group.filter(|group| group.index() >= self.stages[0].plan.groups)
        {
            return Err(Refusal::NoSuchGroup { group: group.to_string() });
        }
        self.entrant_mut(id)?.group_wish = group;
        Ok(())
    }

    pub(crate) fn check_distinct(
        &self,
        teams: impl IntoIterator<Item = EntrantId>,
    ) -> Result<(), Refusal> {
        let mut seen = std::collections::HashSet::new();
        for team in teams {
            if !seen.insert(self.entrant(team)?.id) {
                return Err(Refusal::NamedTwice { name: self.name_of(team) });
            }
        }
        Ok(())
    }

    /// How the teams get their numbers. Monrad defaults to lot, or the best would meet at once.
    pub fn order(&self) -> Order {
        if self.rotates_partners() {
            return Order::Entry;
        }
        let neighbours = self.stages[0].plan.system.engine().is_some_and(Engine::pairs_neighbours);
        self.settings.order.unwrap_or(if neighbours { Order::Lot } else { Order::Rating })
    }

    pub fn can_redraw(&self) -> bool {
        self.rounds.is_empty() && self.is_drawn() && self.order() != Order::Entry
    }

    /// Draws the numbers again, with a new lot and with the teams and ratings as they now are.
    pub fn redraw(&mut self) -> Result<(), Refusal> {
        if !self.rounds.is_empty() {
            return Err(Refusal::DrawLocked);
        } else if self.order() == Order::Entry {
            return Err(Refusal::NothingToDraw);
        }
        self.atomically(|tournament| {
            tournament.facts.redraws =
                tournament.redraws.wrapping_add(tournament.is_drawn().into());
            tournament.facts.entrants.iter_mut().for_each(|team| team.number = None);
            tournament.draw()
        })
    }

    /// Numbers the teams and draws the initial colour, skipping whichever is already done.
    pub fn draw(&mut self) -> Result<(), Refusal> {
        if self.entrants.len() < 2 {
            return Err(Refusal::TooFewTeams { teams: self.entrants.len(), least: 2 });
        }
        if !self.is_drawn() {
            let mut order: Vec<_> = (0..self.entrants.len()).collect();
            Lot::new(self.seed, Purpose::Numbers, self.redraws).shuffle(&mut order);
            if self.order() == Order::Rating {
                let rating = |index: usize| rating_in_sixths(self.members(&self.entrants[index]));
                order.sort_by_cached_key(|&index| Reverse(rating(index)));
            }
            for (index, number) in order.into_iter().zip(1..) {
                self.facts.entrants[index].number = Some(number);
            }
        }
        let drawn = Lot::new(self.seed, Purpose::InitialColour, 0).colour();
        self.facts.settings.initial_colour.get_or_insert(drawn);
        Ok(())
    }

    pub fn new(settings: Settings, stages: Vec<StagePlan>, seed: u64) -> Result<Self, Refusal> {
        let facts = Facts::new(settings.checked()?, seed);
        let mut tournament = Self { facts };
        tournament.set_stages(stages)?;
        Ok(tournament)
    }

    /// Converts the entrants after a change between fixed and rotating partners. Everybody stays:
    /// teams are split into individuals, or individuals wait for partners.
    fn regroup(&mut self) -> Result<(), Refusal> {
        let old = self.clone();
        let homes = old.homes();
        self.facts.entrants.clear();
        self.facts.apart.clear();
        for person in
            old.people.iter().filter(|own| own.is_unteamed() || homes.contains_key(&own.id))
        {
            let home = homes.get(&person.id).filter(|_| !person.is_unteamed());
            let tag = home.map_or(person.tag.as_ref(), |team| old.tag(team)).cloned();
            *self.facts.person_mut(person.id)? =
                Person { tag, partner: Partner::NotWanted, ..person.clone() };
            self.enter_alone(person.id)?;
            if let (Some(team), Some(own)) = (home, self.facts.entrants.last_mut()) {
                (own.status, own.missed) = (team.status, team.missed.clone());
            }
        }
        Ok(())
    }
}
