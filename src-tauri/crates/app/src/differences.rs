//! What a change did to each value, for its line of history.

use std::collections::BTreeMap;

use language::{Language, say};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tournament::{Entrant, MatchForm, StagePlan, Tournament};
use views::words;

use crate::published;

/// How many changes a line names, before it only counts the rest.
const NAMED: usize = 12;

/// One value as it was and as it became. Files keep these as JSON.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Difference {
    /// Worded by the message `change-FIELD`.
    pub field: String,
    /// Whose value it is: a player, a category, a stage's or a table's number.
    #[serde(default, skip_serializing_if = "Value::is_null")]
    of: Value,
    from: Value,
    to: Value,
}

/// Each value's owner, field and value, in the order that the history lists them.
type Values = Vec<(Value, String, Value)>;

/// Takes the values from what a type serialises, so that a new setting needs only its words.
fn flatten(of: &Value, field: &str, value: Value, into: &mut Values) {
    match value {
        Value::Object(fields) => {
            for (field, value) in
                fields.into_iter().filter(|(field, _)| !["code", "id", "who"].contains(&&**field))
            {
                flatten(of, &field.replace('_', "-"), value, into);
            }
        }
        Value::String(text) if text.is_empty() => {
            into.push((of.clone(), field.into(), Value::Null))
        }
        value => into.push((of.clone(), field.into(), value)),
    }
}

fn values(of: impl Into<Value>, value: &impl Serialize) -> Values {
    let mut values = Vec::new();
    flatten(&of.into(), "", json!(value), &mut values);
    values
}

/// A form is listed as a target or as a number of games, as the rule set's is, and classes by name.
fn plan_values(tournament: &Tournament, of: Option<usize>, plan: &StagePlan) -> Values {
    let mut fields = json!(plan);
    for (prefix, form) in [("", plan.form), ("final_", plan.final_form)] {
        fields.as_object_mut().map(|fields| fields.remove(&format!("{prefix}form")));
        fields[format!("{prefix}games")] = json!(form.and_then(MatchForm::games));
        fields[format!("{prefix}target")] = json!(form.and_then(MatchForm::target));
    }
    let classes = plan.classes.iter().filter_map(|&id| tournament.category(id));
    fields["classes"] = classes.map(|class| &*class.name).collect();
    values(of, &fields)
}

fn differences(old: Values, new: Values) -> Vec<Difference> {
    let mut old: BTreeMap<_, _> = old.into_iter().map(|(_, field, value)| (field, value)).collect();
    let changes = new.into_iter().map(|(of, field, to)| {
        let from = old.remove(&field).unwrap_or_default();
        Difference { field, of, from, to }
    });
    changes.filter(|change| change.from != change.to).collect()
}

fn first_words(text: &str) -> String {
    let start: String = text.chars().take_while(|&c| c != '\n').take(40).collect();
    if start == text { start } else { format!("{start}…") }
}

impl Difference {
    /// Every setting, stage, category, name and result that differs.
    pub(crate) fn between(before: &Tournament, after: &Tournament) -> Vec<Self> {
        let settings = |t: &Tournament| values(Value::Null, &published::settings(t));
        let mut changes = differences(settings(before), settings(after));
        changes.extend(Self::of_stages(before, after));
        changes.extend(Self::of_categories(before, after));
        changes.extend(Self::of_names(before, after));
        changes
    }

    /// A table's score, where one line of history has several results.
    pub(crate) fn of_table(table: u32, [from, to]: [&tournament::Verdict; 2]) -> Self {
        let score = |verdict| Some(words::score(verdict)).filter(|score| !score.is_empty());
        Self::new("result", table, score(from), score(to))
    }

    fn new(field: &str, of: impl Serialize, from: impl Serialize, to: impl Serialize) -> Self {
        Self { field: field.into(), of: json!(of), from: json!(from), to: json!(to) }
    }

    fn of_stages(before: &Tournament, after: &Tournament) -> Vec<Self> {
        let count = before.stages.len().max(after.stages.len());
        let changes = (0..count).flat_map(|index| {
            let of = (count > 1).then_some(index + 1);
            let [old, new] = [before, after].map(|t| t.stages.get(index).map(|stage| &stage.plan));
            match old.zip(new) {
                Some((old, new)) => {
                    differences(plan_values(before, of, old), plan_values(after, of, new))
                }
                None => {
                    let [from, to] = [old, new].map(|plan| plan.map(|plan| plan.system));
                    vec![Self::new("system", of, from, to)]
                }
            }
        });
        changes.collect()
    }

    fn of_categories(before: &Tournament, after: &Tournament) -> Vec<Self> {
        let find = |t: &Tournament, name: &str| {
            t.categories.iter().find(|category| category.name == name).map(|own| values(name, own))
        };
        let gone = before.categories.iter().filter(|old| find(after, &old.name).is_none());
        let gone = gone.map(|old| Self::new("category", (), &old.name, ()));
        let others = after.categories.iter().flat_map(|new| match find(before, &new.name) {
            Some(old) => differences(old, values(&*new.name, new)),
            None => vec![Self::new("category", (), (), &new.name)],
        });
        gone.chain(others).collect()
    }

    fn of_names(before: &Tournament, after: &Tournament) -> Vec<Self> {
        let mut changes = Vec::new();
        for (old, new) in
            before.entrants.iter().zip(&after.entrants).filter(|(old, new)| {
                old != new && old.id == new.id && old.is_team() && new.is_team()
            })
        {
            let own =
                |team: &Entrant| values((), &json!({ "name": team.own_name, "tag": team.tag }));
            changes.extend(differences(own(old), own(new)));
            let mut gone = before.members(old).filter(|own| !new.members.contains(&own.id));
            let mut come = after.members(new).filter(|own| !old.members.contains(&own.id));
            while let two @ ([Some(_), _] | [_, Some(_)]) = [gone.next(), come.next()] {
                let [from, to] = two.map(|person| person.map(|own| &own.name));
                changes.push(Self::new(
                    if from.and(to).is_some() { "substitute" } else { "third" },
                    (),
                    from,
                    to,
                ));
            }
        }
        let people = after.people.iter().filter_map(|new| Some((before.person(new.id).ok()?, new)));
        let regrouped = before.rotates_partners() != after.rotates_partners();
        for (old, new) in people.filter(|(old, new)| old != new && !regrouped) {
            let details = |person: &tournament::Person| {
                let mut values = values(&*new.name, &person.form());
                values.retain(|(_, field, _)| {
                    field != "name" && (field != "tag" || old.partner == new.partner)
                });
                values
            };
            let renamed = Self::new("player", (), &old.name, &new.name);
            changes.extend((old.name != new.name).then_some(renamed));
            changes.extend(differences(details(old), details(new)));
        }
        changes
    }

    /// "Tid 5 → 7; priser 3 → 2".
    pub(crate) fn describe_all(changes: &[Self], language: Language) -> String {
        let mut parts: Vec<_> =
            changes.iter().take(NAMED).map(|change| change.describe(language)).collect();
        let more = changes.len().saturating_sub(NAMED);
        parts.extend((more > 0).then(|| say!(language, "changes-more", count = more)));
        parts.join("; ")
    }

    fn describe(&self, language: Language) -> String {
        let [from, to] = [&self.from, &self.to].map(|value| self.word(value, language));
        let what = language.describe("change", &json!({ "code": self.field, "of": self.of }));
        let what = match &self.of {
            Value::Number(_) if self.field == "result" => what,
            Value::Number(stage) => {
                say!(language, "changes-of-stage", stage = stage.to_string(), what = what)
            }
            Value::String(name) => format!("{name}, {what}"),
            _ => what,
        };
        match (&self.from, &self.to) {
            (Value::Null, _) => format!("{what}: {to}"),
            _ => format!("{what}: {from} → {to}"),
        }
    }

    fn word(&self, value: &Value, language: Language) -> String {
        match (value, &*self.field) {
            (
                Value::Null,
                "games" | "rounds" | "target" | "tiebreaks" | "order" | "initial-colour" | "prizes"
                | "final-games" | "final-target" | "final-minutes",
            ) => {
                say!(language, "changes-default")
            }
            (Value::Null, _) => say!(language, "changes-none"),
            (Value::Bool(on), _) => say!(language, "changes-switch", on = *on),
            (Value::Number(number), _) => language.number(number),
            (Value::Array(items), _) if items.is_empty() => say!(language, "changes-none"),
            (Value::Array(items), _) => {
                items.iter().map(|item| self.word(item, language)).collect::<Vec<_>>().join(", ")
            }
            (_, "breaks") => {
                let [round, minutes] = ["after", "minutes"].map(|field| value[field].to_string());
                say!(language, "changes-break", round = round, minutes = minutes)
            }
            (Value::String(text), "invitation" | "house-rule") => first_words(text),
            (_, "system") => language.describe("system", value),
            (_, "tiebreaks" | "rank-by") => language.describe("tiebreak", value),
            (_, field) => {
                let text = value.as_str().unwrap_or_default();
                let choice = format!("{field}-{text}");
                match language.knows(&format!("choice-{choice}")) {
                    true => language.describe("choice", &choice),
                    false => text.to_owned(),
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use tournament::{Category, Criterion, PlayerForm, Settings, System};

    use super::*;

    #[test]
    fn every_value_that_can_change_has_words() {
        let criteria = [
            Criterion::Tag { tag: "J".into() },
            Criterion::BornFrom { year: 2010 },
            Criterion::RatingBelow { rating: 1500 },
        ];
        let plan = StagePlan::new(System::Swiss);
        let lucia = Tournament::new(Settings::new("Lucia"), vec![plan.clone()], 1).unwrap();
        let all = json!({
            "settings": published::settings(&lucia),
            "player": PlayerForm::default(),
            "categories": BTreeMap::from_iter(
                ["a", "b", "c"].into_iter().zip(criteria.map(|c| Category::new("J", c, 1)))
            ),
        });
        for (_, field, _) in [values(Value::Null, &all), plan_values(&lucia, None, &plan)].concat()
        {
            let id = format!("change-{field}");
            assert!(Language::ALL.iter().all(|language| language.knows(&id)), "{id}");
        }
    }
}
