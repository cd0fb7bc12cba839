//! A new tournament like an earlier one.

use chrono::NaiveDate;

use crate::{
    Category, Criterion, Pair, Player, Refusal, Settings, Stage, StagePlan, System, Team,
    Tournament,
};

impl Tournament {
    /// A tournament with the settings, format, logo and categories of this one, and nobody entered.
    /// What was settled by the draw, or by the size of the field, is open again, and whole names
    /// must be asked for anew, since the people are others.
    pub fn again(&self, name: &str, date: Option<NaiveDate>, seed: u64) -> Result<Self, Refusal> {
        let name = name.to_owned();
        let settings = Settings {
            name,
            date,
            initial_colour: None,
            short_names: true,
            ..self.settings.clone()
        };
        let mut next = Self::new(settings, vec![StagePlan::new(System::Swiss)], seed)?;
        next.facts.stages = self.stages.iter().map(|stage| Stage::new(stage.as_chosen())).collect();
        next.facts.logo.clone_from(&self.logo);
        next.facts.categories.clone_from(&self.categories);
        // Who has been imported is left behind, or a new list would pass them over.
        next.lists_mut().layouts.clone_from(&self.lists.layouts);
        Ok(next)
    }

    /// Like [`again`](Self::again), with the teams as they ended and the players without a partner.
    /// All are expected, and none has come or paid.
    pub fn again_with_players(
        &self,
        name: &str,
        date: Option<NaiveDate>,
        seed: u64,
    ) -> Result<Self, Refusal> {
        let mut next = self.again(name, date, seed)?;
        // A class is something that a team is in, while a group was dealt for one evening.
        let has_classes = !self.stages[0].plan.classes.is_empty();
        let comebacks = self.comebacks();
        for team in &self.teams {
            // One who went on to another team is only in that.
            let stays = |player: &&Player| !comebacks.contains_key(&player.id);
            let members: Vec<_> = team.members().filter(stays).cloned().collect();
            let players = match &members[..] {
                _ if team.is_individual() => team.players.clone(),
                [first, second, ..] => [first.clone(), second.clone()],
                _ => {
                    let tagged = |player| Player { tag: team.tag.clone(), ..player };
                    next.facts.unteamed.extend(members.into_iter().map(tagged));
                    continue;
                }
            };
            next.enter(Team {
                own_name: team.own_name.clone(),
                third: members.get(2).cloned(),
                tag: team.tag.clone(),
                group_wish: team.group_wish.filter(|_| has_classes),
                ..Team::new(team.id, players)
            })?;
        }
        next.facts.unteamed.extend(self.unteamed.iter().cloned());
        let are_there = |pair: &&Pair| pair.teams().iter().all(|&id| next.team(id).is_ok());
        next.facts.apart = self.apart.iter().filter(are_there).copied().collect();
        Ok(next)
    }

    /// Moves the categories' birth years on, also where a category's name has its year.
    pub fn move_birth_years(&mut self, years: i32) -> Result<(), Refusal> {
        let moved = |category: &Category| match category.criterion {
            Criterion::BornFrom { year } => {
                let later = year.saturating_add_signed(years);
                let name = category.name.replace(&year.to_string(), &later.to_string());
                Category::new(name, Criterion::BornFrom { year: later }, category.prizes)
            }
            Criterion::Tag { .. } | Criterion::RatingBelow { .. } => category.clone(),
        };
        let categories: Vec<_> = self.categories.iter().map(moved).collect();
        let renamed = |class: &String| {
            let mut both = self.categories.iter().zip(&categories);
            both.find(|(old, _)| old.name == *class).map_or(class, |(_, new)| &new.name).clone()
        };
        let classes = self.stages[0].plan.classes.iter().map(renamed).collect();
        self.atomically(|tournament| {
            tournament.facts.stages[0].plan.classes.clear();
            tournament.set_categories(categories)?;
            tournament.facts.stages[0].plan.classes = classes;
            Ok(())
        })
    }
}
