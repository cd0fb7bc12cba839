//! The settings, the formats and the rules.

use chrono::NaiveDate;
use serde::Serialize;
use tournament::{
    Award, Chooser, Colour, Format, IllegalMove, Incident, Money, Order, Points, Preset, RankBy,
    Remedy, SeriesPoints, TimeOfDay, Tournament, TwoFlags,
};
use views::RuleSection;
use views::{FormatsView, IncidentView};

/// `chock set` with nothing to set.
#[derive(Serialize)]
struct Settings<'a> {
    name: &'a str,
    date: Option<NaiveDate>,
    place: &'a str,
    rules: RuleSet,
    points: MatchPoints,
    bye: Award,
    rank_by: RankBy,
    /// `null` leaves the numbering to the pairing system.
    order: Option<Order>,
    /// `null` until it is drawn by lot.
    initial_colour: Option<Colour>,
    lookahead: bool,
    keep_clubs_apart: bool,
    annul_early_leavers: bool,
    prizes: u32,
    one_prize_a_team: bool,
    tables: Option<u32>,
    start: Option<TimeOfDay>,
    end: Option<TimeOfDay>,
    breaks: Vec<Break>,
    fee: Option<Money>,
    swish: &'a str,
    series: &'a str,
    series_points: &'a SeriesPoints,
    series_best: Option<u32>,
    contact: &'a str,
    invitation: &'a str,
    house_rule: &'a str,
    short_names: bool,
    prize_giving: bool,
}

#[derive(Serialize)]
struct Break {
    after: u32,
    minutes: u32,
}

#[derive(Serialize)]
struct RuleSet {
    preset: Preset,
    target: u32,
    /// `null` for a match to the target.
    games: Option<u32>,
    minutes: u32,
    /// Seconds.
    increment: u32,
    two_flags: TwoFlags,
    illegal_move: IllegalMove,
}

#[derive(Serialize)]
struct MatchPoints {
    win: Points,
    draw: Points,
    loss: Points,
}

pub fn settings(tournament: &Tournament) -> impl Serialize {
    let own = &tournament.settings;
    let tournament::RuleSet { preset, target, minutes, two_flags, illegal_move, .. } = own.rules;
    let tournament::RuleSet { games, increment, .. } = own.rules;
    let tournament::MatchPoints { win, draw, loss } = own.points;
    Settings {
        name: &own.name,
        date: own.date,
        place: &own.place,
        rules: RuleSet { preset, target, games, minutes, increment, two_flags, illegal_move },
        points: MatchPoints { win, draw, loss },
        bye: own.bye,
        rank_by: own.rank_by,
        order: own.order,
        initial_colour: own.initial_colour,
        lookahead: own.lookahead,
        keep_clubs_apart: own.keep_clubs_apart,
        annul_early_leavers: own.annul_early_leavers,
        prizes: own.prizes,
        one_prize_a_team: own.one_prize_a_team,
        tables: own.tables,
        start: own.start,
        end: own.end,
        breaks: own
            .breaks
            .iter()
            .map(|one| Break { after: one.after, minutes: one.minutes })
            .collect(),
        fee: own.fee,
        swish: &own.swish,
        series: &own.series,
        series_points: &own.series_points,
        series_best: own.series_best,
        contact: &own.contact,
        invitation: &own.invitation,
        house_rule: &own.house_rule,
        short_names: own.short_names,
        prize_giving: own.prize_giving,
    }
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
