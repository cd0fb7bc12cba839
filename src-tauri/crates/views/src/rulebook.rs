//! The rules in force, in sentences: for the wall and for the app's rules page.

use language::{Language, say};
use serde::Serialize;
use tournament::{Clause, Coded, Incident, MatchForm, Preset, RuleSet, Tournament};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct RuleSection {
    pub title: String,
    pub rules: Vec<String>,
}

/// The message `rule-NAME`. One with a preset stands on that rule sheet only.
type Rule = (&'static str, Option<Preset>);

const SECTIONS: &[(&str, &[Rule])] = {
    const LUCIA: Option<Preset> = Some(Preset::Lucia);
    const CHOCK: Option<Preset> = Some(Preset::Chock);
    &[
        (
            "match",
            &[
                ("seats", None),
                ("target", None),
                ("point", None),
                ("both-boards", None),
                ("last-move", CHOCK),
                ("swap", None),
            ],
        ),
        (
            "clocks",
            &[
                ("time", None),
                ("clock-place", None),
                ("flag", None),
                ("two-flags", None),
                ("mate-first", None),
            ],
        ),
        (
            "play",
            &[
                ("talk", None),
                ("drops", None),
                ("block", LUCIA),
                ("promotion", None),
                ("declare", LUCIA),
                ("captured-promotion", CHOCK),
                ("castling", CHOCK),
                ("hands", CHOCK),
                ("touch", None),
                ("repetition", None),
            ],
        ),
    ]
};

fn sentence(language: Language, rules: RuleSet, rule: &str) -> String {
    say!(
        language,
        format!("rule-{rule}"),
        target = rules.target,
        minutes = rules.minutes,
        two_flags = rules.two_flags.code()
    )
}

/// The rule as it reads for a match of this form, if it has a place there.
fn by_form(language: Language, rules: RuleSet, form: MatchForm, rule: &str) -> Option<String> {
    let (minutes, increment) = (rules.minutes, rules.increment);
    let plain = || sentence(language, rules, rule);
    let added =
        (increment > 0).then(|| say!(language, "games-rule-increment", seconds = increment));
    let timed = |time: String| [time].into_iter().chain(added).collect::<Vec<_>>().join(" ");
    Some(match (rule, form.has_halves()) {
        ("time", false) => timed(plain()),
        (_, false) => plain(),
        ("target", true) => length(language, form),
        ("point", true) => say!(language, "games-rule-point"),
        ("both-boards", true) => say!(language, "games-rule-drawn"),
        ("time", true) => timed(say!(language, "games-rule-time", minutes = minutes)),
        ("flag", true) => say!(language, "games-rule-flag"),
        ("mate-first", true) => say!(language, "games-rule-mate-first"),
        ("two-flags" | "swap", true) => return None,
        (_, true) => plain(),
    })
}

fn length(language: Language, form: MatchForm) -> String {
    match form {
        MatchForm::Games(games) => say!(language, "games-rule-games", games = games),
        MatchForm::FirstTo(target) => say!(language, "games-rule-first-to", target = target),
        _ => say!(language, "rule-stage-target", target = form.length()),
    }
}

/// The rules of this tournament, with its own target, time, points and house rules.
pub fn rulebook(language: Language, tournament: &Tournament) -> Vec<RuleSection> {
    let (settings, rules) = (&tournament.settings, tournament.settings.rules);
    let section = |name: &str, rules| RuleSection {
        title: say!(language, format!("rules-section-{name}")),
        rules,
    };
    let form = tournament.stages[0].plan.form(rules);
    let mut sections: Vec<_> = SECTIONS
        .iter()
        .map(|(name, listed)| {
            let in_force =
                listed.iter().filter(|(_, only)| only.is_none_or(|preset| preset == rules.preset));
            let sentences = in_force.filter_map(|(rule, _)| by_form(language, rules, form, rule));
            section(name, sentences.collect())
        })
        .collect();

    // Incidents that the sheet treats alike share one sentence.
    let mut clauses: Vec<(_, Vec<String>)> = Vec::new();
    for &incident in Incident::ALL {
        let (clause, name) =
            (rules.prescribe(incident).clause, language.describe("incident", &incident));
        match clauses.iter_mut().find(|(listed, _)| *listed == clause) {
            _ if clause == Clause::NotCovered => {}
            Some((_, names)) => names.push(name.to_lowercase()),
            None => clauses.push((clause, vec![name])),
        }
    }
    let incidents = clauses.iter().map(|(clause, names)| {
        format!("{}: {}", language.list(names), language.describe("clause", clause))
    });
    sections.push(section("incidents", incidents.collect()));

    let [win, draw, loss] = [settings.points.win, settings.points.draw, settings.points.loss]
        .map(|points| language.number(points));
    let mut scoring = vec![say!(language, "rule-points", win = win, draw = draw, loss = loss)];
    for (index, stage) in tournament.stages.iter().enumerate() {
        let plan = &stage.plan;
        let tiebreaks = plan.tiebreaks(settings.rank_by);
        let names = tiebreaks.iter().map(|tiebreak| language.describe("tiebreak", tiebreak));
        let sentences = [
            (plan.target.or(plan.games)).map(|_| length(language, plan.form(rules))),
            plan.system.rotates_partners().then(|| say!(language, "rotating-rule")),
            (!plan.classes.is_empty())
                .then(|| say!(language, "classes-rule", classes = language.list(&plan.classes))),
            plan.system
                .pairs_by_score()
                .then(|| say!(language, "rule-bye", award = settings.bye.code())),
            plan.system.is_knockout().then(|| match plan.form(rules).has_halves() {
                true => say!(language, "games-rule-decider"),
                false => say!(language, "rule-decider"),
            }),
            (!tiebreaks.is_empty()).then(|| {
                say!(
                    language,
                    "rule-tiebreaks",
                    alone = plan.system.rotates_partners(),
                    rank_by = settings.rank_by.code(),
                    tiebreaks = language.list(names)
                )
            }),
        ];
        let name = crate::words::stage_name(language, tournament, index);
        let sentences = sentences.into_iter().flatten().collect::<Vec<_>>().join(" ");
        if !sentences.is_empty() {
            scoring.push(name.map_or(sentences.clone(), |name| format!("{name}: {sentences}")));
        }
    }
    sections.push(section("standings", scoring));

    let own = settings.house_rule.lines().filter(|line| !line.is_empty());
    let own: Vec<_> = own.map(str::to_owned).collect();
    if !own.is_empty() {
        let title = say!(language, "rules-house", count = own.len());
        sections.push(RuleSection { title, rules: own });
    }
    sections
}

/// What only the other rule sheets settle: a section for each, whose title names that sheet.
/// It guides an arbiter, and is not for the players' wall.
pub fn other_sheets(language: Language, rules: RuleSet) -> Vec<RuleSection> {
    let others = Preset::ALL.iter().copied().filter(|&preset| preset != rules.preset);
    let sections = others.map(|preset| {
        let listed = SECTIONS.iter().flat_map(|(_, listed)| *listed);
        let own = listed.filter(|(_, only)| *only == Some(preset));
        let own = own.map(|(rule, _)| sentence(language, preset.into(), rule));
        let incidents = Incident::ALL.iter().filter_map(|&incident| {
            let (_, clause) = covered_elsewhere(rules, incident).find(|(by, _)| *by == preset)?;
            let name = language.describe("incident", &incident);
            Some(format!("{name}: {}", language.describe("clause", &clause)))
        });
        let sheet = language.describe("rules", &preset);
        RuleSection {
            title: say!(language, "rules-section-other-sheet", sheet = sheet),
            rules: own.chain(incidents).collect(),
        }
    });
    sections.collect()
}

/// The other sheets' clauses for an incident that these rules pass over.
pub(crate) fn covered_elsewhere(
    rules: RuleSet,
    incident: Incident,
) -> impl Iterator<Item = (Preset, Clause)> {
    let open = rules.prescribe(incident).clause == Clause::NotCovered;
    let clauses = Preset::ALL
        .iter()
        .map(move |&preset| (preset, RuleSet::from(preset).prescribe(incident).clause));
    clauses.filter(move |&(_, clause)| open && clause != Clause::NotCovered)
}
