//! Starts a new tournament from a copy of an earlier one.

use chrono::NaiveDate;

use crate::facts::{
    Category, Criterion, Entrant, Lineup, Pair, Person, Settings, Stage, StagePlan, Tournament,
};
use crate::values::{Refusal, System, limits};

impl Tournament {
    /// A tournament with the settings, format, logo and categories of this one, and nobody entered.
    /// Whatever the draw or the size of the field decided is reset. Short names are switched back
    /// on, since the choice to show full names was made for other people.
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
        // Only the column layouts are copied. With the sign-ups, an import would skip those people.
        next.lists_mut().layouts.clone_from(&self.lists.layouts);
        Ok(next)
    }

    /// As [`again`](Self::again), but keeps the teams as they ended and the players without a
    /// partner. All are expected, and none has checked in or paid.
    pub fn again_with_players(
        &self,
        name: &str,
        date: Option<NaiveDate>,
        seed: u64,
    ) -> Result<Self, Refusal> {
        let mut next = self.again(name, date, seed)?;
        // A team keeps its class, but not a group, which was dealt for one evening only.
        let has_classes = !self.stages[0].plan.classes.is_empty();
        // Somebody who has been in two teams is copied only into their own.
        let homes = self.homes();
        let is_copied = |own: &&Person| own.is_unteamed() || homes.contains_key(&own.id);
        let fresh = |own: &Person| Person::new(own.id, &own.form());
        next.facts.people =
            self.people.iter().filter(is_copied).map(fresh).collect::<Result<_, _>>()?;
        for team in &self.entrants {
            let members: Lineup =
                team.members.iter().copied().filter(|id| homes[id].id == team.id).collect();
            if members.len() < team.members.len().min(2) {
                next.let_wait(team, &members)?;
                continue;
            }
            next.enter(Entrant {
                own_name: team.own_name.clone(),
                tag: team.tag.clone(),
                group_wish: team.group_wish.filter(|_| has_classes),
                ..Entrant::new(team.id, members)
            })?;
        }
        self.unteamed()
            .filter(|own| !homes.contains_key(&own.id))
            .try_for_each(|own| next.enter_alone(own.id))?;
        let are_there = |pair: &&Pair| pair.teams().iter().all(|&id| next.entrant(id).is_ok());
        next.facts.apart = self.apart.iter().filter(are_there).copied().collect();
        Ok(next)
    }

    /// Shifts the categories' birth years by `years`, and every year in their names.
    pub fn move_birth_years(&mut self, years: i32) -> Result<(), Refusal> {
        let moved = |category: &Category| match category.criterion {
            Criterion::BornFrom { year } => {
                let later = year.saturating_add_signed(years);
                let name = with_years_moved(&category.name, years);
                Category { name, criterion: Criterion::BornFrom { year: later }, ..*category }
            }
            Criterion::Tag { .. } | Criterion::RatingBelow { .. } => category.clone(),
        };
        self.set_categories(self.categories.iter().map(moved).collect())
    }
}

/// The text with each year moved on, also the short ones of "2010–13" and "Födda 12-14".
pub fn with_years_moved(text: &str, years: i32) -> String {
    let (letters, mut moved) = (Vec::from_iter(text.chars()), String::new());
    let mut follows_year = false;
    for run in letters.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()) {
        let (run, before) = (String::from_iter(run), moved.to_lowercase());
        let is_birth = ["född", "born"].iter().any(|word| before.contains(word))
            && !before.ends_with(char::is_alphabetic);
        let year = match run.parse::<i32>() {
            Ok(whole) if limits::BIRTH_YEAR.contains(&whole.unsigned_abs()) => {
                Some((whole + years).to_string())
            }
            Ok(short) if run.len() == 2 && (follows_year || is_birth) => {
                Some(format!("{:02}", (short + years).rem_euclid(100)))
            }
            _ => None,
        };
        follows_year = year.is_some() || follows_year && ["-", "–", "/"].contains(&run.trim());
        moved += &year.unwrap_or(run);
    }
    moved
}
