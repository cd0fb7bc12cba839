//! The rules in force, in sentences: for the wall and for the app's rules page.

use language::say;
use serde::Serialize;
use tournament::{Clause, Coded, Incident, MatchForm, Preset, RuleSet, System};

use crate::Context;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct RuleSection {
    pub title: String,
    pub rules: Vec<String>,
}

impl RuleSection {
    /// The rules of this tournament, with its own target, time, points and house rules.
    pub fn all(cx: Context) -> Vec<Self> {
        let tournament = cx.tournament;
        let (settings, rules) = (&tournament.settings, tournament.settings.rules);
        let mut sections =
            Vec::from(play(cx, rules, tournament.stages[0].plan.rules(rules, false).form));

        // Incidents that the sheet treats alike share one sentence.
        let mut clauses: Vec<(_, Vec<String>)> = Vec::new();
        for &incident in Incident::ALL {
            let (clause, name) =
                (rules.prescribe(incident).clause, cx.describe("incident", &incident));
            match clauses.iter_mut().find(|(listed, _)| *listed == clause) {
                _ if clause == Clause::NotCovered => {}
                Some((_, names)) => names.push(name.to_lowercase()),
                None => clauses.push((clause, vec![name])),
            }
        }
        let incidents = clauses.iter().map(|(clause, names)| {
            format!("{}: {}", cx.list(names), cx.describe("clause", clause))
        });
        sections.push(section(say!(cx, "rules-section-incidents"), incidents));

        let [win, draw, loss] = [settings.points.win, settings.points.draw, settings.points.loss]
            .map(|points| cx.number(points));
        let mut scoring = vec![say!(cx, "rule-points", win = win, draw = draw, loss = loss)];
        for (index, stage) in tournament.stages.iter().enumerate() {
            let plan = &stage.plan;
            let form = plan.rules(rules, false).form;
            let tiebreaks = |system| {
                let chosen = tournament.tiebreaks(index, system);
                let names =
                    cx.list(chosen.iter().map(|tiebreak| cx.describe("tiebreak", tiebreak)));
                let (alone, rank_by) = (cx.alone(), settings.rank_by.code());
                (!chosen.is_empty()).then(|| {
                    say!(cx, "rule-tiebreaks", alone = alone, rank_by = rank_by, tiebreaks = names)
                })
            };
            let has_classes_by_score = plan.system.pairs_by_score() && !plan.classes.is_empty();
            let sentences = [
                plan.form.map(|_| length(cx, form)),
                cx.terms_of_final(plan).map(|terms| terms + "."),
                plan.system.rotates_partners().then(|| say!(cx, "rotating-rule")),
                classes(cx),
                plan.system
                    .pairs_by_score()
                    .then(|| say!(cx, "rule-bye", award = settings.bye.code())),
                plan.system.is_knockout().then(|| match form.has_halves() {
                    true => say!(cx, "games-rule-decider"),
                    false => say!(cx, "rule-decider"),
                }),
                tiebreaks(plan.system),
                has_classes_by_score.then(|| say!(cx, "classes-rule-round-robin")),
                tiebreaks(System::RoundRobin).filter(|_| has_classes_by_score),
            ];
            let name = cx.stage_name(index);
            let sentences = sentences.into_iter().flatten().collect::<Vec<_>>().join(" ");
            if !sentences.is_empty() {
                scoring.push(name.map_or(sentences.clone(), |name| format!("{name}: {sentences}")));
            }
        }
        sections.push(section(say!(cx, "rules-section-standings"), scoring));

        let own = settings.house_rule.lines().filter(|line| !line.is_empty());
        let own: Vec<_> = own.map(str::to_owned).collect();
        if !own.is_empty() {
            let title = say!(cx, "rules-house", count = own.len());
            sections.push(RuleSection { title, rules: own });
        }
        sections
    }

    /// What only the other rule sheets settle: a section for each, whose title names that sheet.
    /// It guides an arbiter, and is not for the players' wall.
    pub fn of_other_sheets(cx: Context) -> Vec<Self> {
        let rules = cx.tournament.settings.rules;
        // The rules are worded with this tournament's figures, so only a sheet's own rules differ.
        let under = |preset| {
            let mut own = rules;
            own.preset = preset;
            let sections = play(cx, own, MatchForm::Target(rules.target()));
            sections.into_iter().flat_map(|section| section.rules)
        };
        let ours: Vec<_> = under(rules.preset).collect();
        let others = Preset::ALL.iter().copied().filter(|&preset| preset != rules.preset);
        let sections = others.map(|preset| {
            let own = under(preset).filter(|rule| !ours.contains(rule));
            let incidents = Incident::ALL.iter().filter_map(|&incident| {
                let (_, clause) =
                    covered_elsewhere(rules, incident).find(|(by, _)| *by == preset)?;
                let name = cx.describe("incident", &incident);
                Some(format!("{name}: {}", cx.describe("clause", &clause)))
            });
            let sheet = cx.describe("rules", &preset);
            section(say!(cx, "rules-section-other-sheet", sheet = sheet), own.chain(incidents))
        });
        sections.collect()
    }
}

/// How a match is played under these rules, in three sections.
fn play(cx: Context, rules: RuleSet, form: MatchForm) -> [RuleSection; 3] {
    let (target, minutes, increment) = (rules.target(), rules.minutes, rules.increment);
    let halves = form.has_halves();
    let only = |preset: Preset, rule: String| (rules.preset == preset).then_some(rule);
    let either = |games: String, to_target: String| Some(if halves { games } else { to_target });
    let time = either(
        say!(cx, "games-rule-time", minutes = minutes),
        say!(cx, "rule-time", minutes = minutes),
    );
    let added = (increment > 0).then(|| say!(cx, "games-rule-increment", seconds = increment));
    let the_match = [
        Some(say!(cx, "rule-seats")),
        either(length(cx, form), say!(cx, "rule-target", target = target)),
        either(say!(cx, "games-rule-point"), say!(cx, "rule-point")),
        either(say!(cx, "games-rule-drawn"), say!(cx, "rule-both-boards")),
        only(Preset::Chock, say!(cx, "rule-last-move")),
        (!halves).then(|| say!(cx, "rule-swap")),
    ];
    let clocks = [
        time.into_iter().chain(added).reduce(|time, added| format!("{time} {added}")),
        Some(say!(cx, "rule-clock-place")),
        either(say!(cx, "games-rule-flag"), say!(cx, "rule-flag", target = target)),
        (!halves).then(|| say!(cx, "rule-two-flags", two_flags = rules.two_flags.code())),
        either(say!(cx, "games-rule-mate-first"), say!(cx, "rule-mate-first")),
    ];
    let moves = [
        Some(say!(cx, "rule-talk")),
        Some(say!(cx, "rule-drops")),
        only(Preset::Lucia, say!(cx, "rule-block")),
        Some(say!(cx, "rule-promotion")),
        only(Preset::Lucia, say!(cx, "rule-declare")),
        only(Preset::Chock, say!(cx, "rule-captured-promotion")),
        only(Preset::Chock, say!(cx, "rule-castling")),
        only(Preset::Chock, say!(cx, "rule-hands")),
        Some(say!(cx, "rule-touch")),
        Some(say!(cx, "rule-repetition")),
    ];
    [
        section(say!(cx, "rules-section-match"), the_match.into_iter().flatten()),
        section(say!(cx, "rules-section-clocks"), clocks.into_iter().flatten()),
        section(say!(cx, "rules-section-play"), moves.into_iter().flatten()),
    ]
}

pub(crate) fn classes(cx: Context) -> Option<String> {
    let names = Vec::from_iter(cx.tournament.classes().iter().map(|class| &class.name));
    (!names.is_empty()).then(|| say!(cx, "classes-rule", classes = cx.list(names)))
}

fn section(title: String, rules: impl IntoIterator<Item = String>) -> RuleSection {
    RuleSection { title, rules: rules.into_iter().collect() }
}

fn length(cx: Context, form: MatchForm) -> String {
    match form {
        MatchForm::Games(games) => say!(cx, "games-rule-games", games = games),
        MatchForm::FirstTo(target) => say!(cx, "games-rule-first-to", target = target),
        MatchForm::Target(_) => say!(cx, "rule-stage-target", target = form.length()),
    }
}

/// The other sheets' clauses for an incident that these rules pass over.
pub(crate) fn covered_elsewhere(
    rules: RuleSet,
    incident: Incident,
) -> impl Iterator<Item = (Preset, Clause)> {
    let open = rules.prescribe(incident).clause == Clause::NotCovered;
    let clauses = Preset::ALL
        .iter()
        .map(move |&preset| (preset, rules.with_preset(preset).prescribe(incident).clause));
    clauses.filter(move |&(_, clause)| open && clause != Clause::NotCovered)
}
