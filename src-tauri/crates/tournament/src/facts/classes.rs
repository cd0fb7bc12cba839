//! Classes: divisions that are named after categories and are never ranked together.

use super::{Category, CategoryId, Criterion, Entrant, EntrantId, Lineup, Tournament};
use crate::values::{Group, Name, Refusal};

impl Tournament {
    /// The categories that play as classes, in the order of their groups.
    pub fn classes(&self) -> Vec<&Category> {
        self.stages[0].plan.classes.iter().filter_map(|&id| self.category(id)).collect()
    }

    /// The group's category, if the group is a class.
    pub fn class(&self, group: Group) -> Option<&Category> {
        self.category(*self.stages[0].plan.classes.get(group.index() as usize)?)
    }

    pub fn class_name(&self, group: Group) -> Option<&str> {
        self.class(group).map(|class| &*class.name)
    }

    /// Each class's name and tag, if a tag is all that any of them asks of a team.
    pub fn class_tags(&self) -> Option<Vec<(&str, &str)>> {
        let tags = self.classes().into_iter().map(|class| match &class.criterion {
            Criterion::Tag { tag } => Some((&*class.name, &**tag)),
            Criterion::BornFrom { .. } | Criterion::RatingBelow { .. } => None,
        });
        tags.collect::<Option<Vec<_>>>().filter(|tags| !tags.is_empty())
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

    /// The class that the arbiter has put the team in, or else the one that its members fit.
    pub fn class_of(&self, team: &Entrant) -> Option<Group> {
        self.class_with(team, &[&team.members])
    }

    pub(crate) fn class_with(&self, team: &Entrant, lineups: &[&Lineup]) -> Option<Group> {
        let classes = Some(self.classes()).filter(|classes| !classes.is_empty())?;
        let fitting = || Category::class_for(&classes, &self.profile(team, lineups));
        let wish = team.group_wish.filter(|&group| self.class(group).is_some());
        wish.or_else(|| Group::all().nth(fitting()?))
    }

    /// The teams in the category. If that is a class, they are those whose own class it is.
    pub fn counted_in(&self, category: &Category) -> Vec<EntrantId> {
        if !self.classes().contains(&category) {
            return self.judged(|profile| category.admits(profile));
        }
        let class =
            |team: &Entrant| self.stages[0].group_of(team.id).or_else(|| self.class_of(team));
        let is_own =
            |team: &&Entrant| class(team).and_then(|own| self.class(own)) == Some(category);
        self.entrants.iter().filter(is_own).map(|team| team.id).collect()
    }

    pub fn category(&self, id: CategoryId) -> Option<&Category> {
        self.categories.iter().find(|category| category.id == id)
    }

    /// How many places in the category get a prize. Unless it has a number of its own, that is one,
    /// or for a class, as many as the main prizes that it replaces.
    pub fn prizes_in(&self, category: &Category) -> u32 {
        let is_class = self.stages[0].plan.classes.contains(&category.id);
        category.prizes.unwrap_or(if is_class { self.settings.prizes } else { 1 })
    }

    /// How many teams each class would have, if `teams` is the number of all who take part, or of
    /// those of them who have checked in.
    pub(crate) fn class_sizes(&self, teams: usize) -> Option<Vec<usize>> {
        let mut sizes = vec![0; self.stages[0].plan.classes.len()];
        let everyone = teams == self.field_size();
        let field = self.entrants.iter().filter(|team| team.is_active() && !sizes.is_empty());
        let field: Vec<_> = field.filter(|team| everyone || self.is_checked_in(team)).collect();
        for group in field.iter().filter_map(|team| self.class_of(team)) {
            sizes[group.index() as usize] += 1;
        }
        (teams > 0 && field.len() == teams).then_some(sizes)
    }
}
