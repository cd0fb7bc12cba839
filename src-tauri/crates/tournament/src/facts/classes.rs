//! Classes: groups that are named after categories and are never ranked together.

use super::{Category, Entrant, EntrantId, Tournament};
use crate::values::{Group, Name, Refusal};

impl Tournament {
    /// The categories that play as classes, in the order of their groups.
    pub fn classes(&self) -> Vec<&Category> {
        self.stages[0].plan.classes.iter().filter_map(|name| self.category(name)).collect()
    }

    /// The group's name, if the group is a class.
    pub fn class_name(&self, group: Group) -> Option<&str> {
        self.stages[0].plan.classes.get(group.index() as usize).map(String::as_str)
    }

    /// The class with this name, or else the group with this letter.
    pub fn find_group(&self, text: &str) -> Result<Group, Refusal> {
        let named = |&group: &Group| self.class_name(group).map(Name::key) == Some(Name::key(text));
        let letter = || Group::try_from(text.trim().parse::<char>().ok()?).ok();
        Group::all()
            .find(named)
            .or_else(letter)
            .ok_or_else(|| Refusal::NoSuchGroup { group: text.to_owned() })
    }

    /// The class that the arbiter has put the team in, or else the first that admits it.
    pub fn class_of(&self, team: &Entrant) -> Option<Group> {
        let mut classes = Group::all().zip(self.classes());
        let wish = team.group_wish.filter(|&group| self.class_name(group).is_some());
        let admits = |class: &Category| class.admits(&self.profile(team, &[&team.members]));
        wish.or_else(|| classes.find(|(_, class)| admits(class)).map(|(group, _)| group))
    }

    /// The teams in the category. If that is a class, they are those whose own class it is.
    pub fn counted_in(&self, category: &Category) -> Vec<EntrantId> {
        if !self.classes().contains(&category) {
            return self.judged(|profile| category.admits(profile));
        }
        let class =
            |team: &Entrant| self.stages[0].group_of(team.id).or_else(|| self.class_of(team));
        let is_own = |team: &&Entrant| {
            class(team).and_then(|own| self.class_name(own)) == Some(&category.name)
        };
        self.entrants.iter().filter(is_own).map(|team| team.id).collect()
    }

    pub(crate) fn category(&self, name: &str) -> Option<&Category> {
        self.categories.iter().find(|category| category.is_called(name))
    }

    /// Checks that each class names a different category, and gives it that category's spelling.
    pub(crate) fn check_classes(&self, names: &mut [String]) -> Result<(), Refusal> {
        for at in 0..names.len() {
            let category = Category::find(&names[at], &self.categories)?;
            if names[..at].contains(&category.name) {
                return Err(Refusal::ClassTwice { name: category.name.clone() });
            }
            names[at].clone_from(&category.name);
        }
        Ok(())
    }

    /// How many teams each class would have, not counting those that have left or not arrived.
    pub(crate) fn class_sizes(&self) -> Vec<usize> {
        let mut sizes = vec![0; self.stages[0].plan.classes.len()];
        let teams = self.entrants.iter().filter(|team| team.is_active());
        teams
            .filter_map(|team| self.class_of(team))
            .for_each(|group| sizes[group.index() as usize] += 1);
        sizes
    }
}
