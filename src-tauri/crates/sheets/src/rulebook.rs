//! The rules in force, in sentences: for the wall and for the app's rules page.

use language::{Language, say};
use serde::Serialize;
use tournament::{Coded, Incident, Preset, Tournament};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
#[non_exhaustive]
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

/// The rules of this tournament, with its own target, time and points.
pub fn rulebook(language: Language, tournament: &Tournament) -> Vec<RuleSection> {
    let (settings, rules) = (&tournament.settings, tournament.settings.rules);
    let section = |name: &str, rules| RuleSection {
        title: say!(language, format!("rules-section-{name}")),
        rules,
    };
    let mut sections: Vec<_> = SECTIONS
        .iter()
        .map(|(name, listed)| {
            let in_force =
                listed.iter().filter(|(_, only)| only.is_none_or(|preset| preset == rules.preset));
            let sentences = in_force.map(|(rule, _)| {
                say!(
                    language,
                    format!("rule-{rule}"),
                    target = rules.target,
                    minutes = rules.minutes,
                    two_flags = rules.two_flags.code()
                )
            });
            section(name, sentences.collect())
        })
        .collect();

    // Incidents that the sheet treats alike share one sentence.
    let mut clauses: Vec<(_, Vec<String>)> = Vec::new();
    for &incident in Incident::ALL {
        let (clause, name) =
            (rules.prescribe(incident).clause, language.describe("incident", &incident));
        match clauses.iter_mut().find(|(listed, _)| *listed == clause) {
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
            plan.target.map(|target| say!(language, "rule-stage-target", target = target)),
            plan.system
                .pairs_by_score()
                .then(|| say!(language, "rule-bye", award = settings.bye.code())),
            (plan.system == tournament::System::Knockout).then(|| say!(language, "rule-decider")),
            (!tiebreaks.is_empty()).then(|| {
                say!(
                    language,
                    "rule-tiebreaks",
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
    sections
}
