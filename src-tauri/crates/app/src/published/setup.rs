//! The settings, the formats and the rules.

use serde::Serialize;
use serde_json::{Value, json};
use tournament::{Chooser, Format, Incident, Remedy, Tournament};
use views::RuleSection;
use views::{FormatsView, IncidentView};

/// `chock set` with nothing to set: each setting under its own name.
pub fn settings(tournament: &Tournament) -> Value {
    let (mut settings, rules) = (json!(tournament.settings), tournament.settings.rules);
    settings["rules"] = json!({
        "preset": rules.preset,
        "target": rules.target(),
        "games": rules.form.games(),
        "minutes": rules.minutes,
        "increment": rules.increment,
        "two_flags": rules.two_flags,
        "illegal_move": rules.illegal_move,
    });
    settings
}

/// `chock formats`.
#[derive(Serialize)]
struct Formats<'a> {
    /// How many teams are reckoned with.
    teams: usize,
    formats: Vec<FormatRow<'a>>,
}

#[derive(Serialize)]
struct FormatRow<'a> {
    format: Format,
    recommended: bool,
    playable: bool,
    /// It is playable, and over by the end if one is set.
    fits: bool,
    /// For each stage. Like `minutes`, it is `null` unless the format is playable.
    rounds: Option<&'a [u32]>,
    minutes: Option<u32>,
}

pub fn formats(view: &FormatsView) -> impl Serialize {
    let formats = view.formats.iter().map(|format| FormatRow {
        format: format.format,
        recommended: format.recommended,
        playable: format.length.is_some(),
        fits: format.length.as_ref().is_some_and(|length| length.overrun.is_none()),
        rounds: format.length.as_ref().map(|length| length.rounds.as_slice()),
        minutes: format.length.as_ref().map(|length| length.minutes),
    });
    Formats { teams: view.teams, formats: formats.collect() }
}

/// `chock rules`.
#[derive(Serialize)]
struct Rules<'a> {
    rules: Vec<Section<'a>>,
}

#[derive(Serialize)]
struct Section<'a> {
    title: &'a str,
    rules: &'a [String],
}

pub fn rules(sections: &[RuleSection]) -> impl Serialize {
    let sections = sections.iter().map(|one| Section { title: &one.title, rules: &one.rules });
    Rules { rules: sections.collect() }
}

/// `chock ruling` with an incident and no remedy.
#[derive(Serialize)]
struct Prescription<'a> {
    incident: Incident,
    name: &'a str,
    /// What the rule set says.
    rule: &'a str,
    choices: Vec<Choice<'a>>,
}

#[derive(Serialize)]
struct Choice<'a> {
    chooser: Chooser,
    remedy: Remedy,
    name: &'a str,
    /// A clock loses a minute, which may empty it.
    docks_a_clock: bool,
}

pub fn prescription(view: &IncidentView) -> impl Serialize {
    let choices = view.choices.iter().map(|choice| Choice {
        chooser: choice.chooser,
        remedy: choice.remedy,
        name: &choice.name,
        docks_a_clock: choice.docks_a_clock,
    });
    Prescription {
        incident: view.incident,
        name: &view.name,
        rule: &view.rule,
        choices: choices.collect(),
    }
}
