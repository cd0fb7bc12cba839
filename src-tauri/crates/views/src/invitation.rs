//! What an invitation says. It is sent before anyone has entered, so it promises only what the
//! organiser has decided.

use chrono::Datelike;
use language::say;
use tournament::{Category, Criterion, Format, StagePlan};

use crate::words;
use crate::{LineKind, Swish, TimetableLine, TimetableView, Words, money};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    /// Above the event's name.
    pub heading: String,
    /// What bughouse is.
    pub lead: String,
    /// Only those that have something to say.
    pub facts: Vec<Fact>,
    /// The organiser's own, as it was typed.
    pub text: String,
    /// For the organiser alone: that the rounds do not fit before the end.
    pub overrun: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Fact {
    pub label: String,
    pub lines: Vec<String>,
    /// When and where, which a reader looks for first.
    pub is_key: bool,
    /// What happens, and when.
    pub times: Vec<(String, String)>,
    /// For a QR code.
    pub link: Option<String>,
}

impl Invitation {
    pub fn of(said: Words) -> Self {
        let (language, settings) = (said.language, &said.tournament.settings);
        let fact = |id: &str, mut lines: Vec<String>| {
            lines.retain(|line| !line.is_empty());
            Fact { label: say!(language, id), lines, ..Fact::default() }
        };
        let date = settings.date.map(|date| {
            let weekday = date.weekday().number_from_monday();
            say!(language, "invitation-day", weekday = weekday, date = language.date(date))
        });
        let swish = Swish::of(language, settings);
        let fee = settings
            .fee
            .map(|fee| say!(language, "invitation-fee-each", amount = money(language, fee)));
        let to_pay = swish.iter().flat_map(|swish| {
            [
                say!(language, "invitation-swish", number = &swish.number),
                say!(language, "invitation-scan"),
            ]
        });
        let mut facts = vec![
            Fact { is_key: true, ..fact("invitation-date", Vec::from_iter(date)) },
            Fact { is_key: true, ..fact("invitation-time", Vec::from_iter(hours(said))) },
            Fact { is_key: true, ..fact("invitation-place", vec![settings.place.clone()]) },
            fact("invitation-format", format(said)),
            schedule(said),
            fact("invitation-prizes", prizes(said)),
            Fact {
                link: swish.as_ref().map(|swish| swish.link.clone()),
                ..fact("invitation-fee", fee.into_iter().chain(to_pay).collect())
            },
            fact("invitation-contact", vec![settings.contact.clone()]),
        ];
        facts.retain(|fact| !fact.lines.is_empty() || !fact.times.is_empty());
        Self {
            heading: say!(language, "invitation-heading"),
            lead: say!(language, "invitation-lead"),
            overrun: (said.tournament.timetable())
                .and_then(|plan| crate::time::overrun(said, plan.minutes_after(0))),
            facts,
            text: settings.invitation.clone(),
        }
    }
}

fn hours(Words { language, tournament }: Words) -> Option<String> {
    let times = [tournament.settings.start, tournament.settings.end];
    match times.map(|time| time.map(|time| language.time(time.time()))) {
        [Some(start), Some(end)] => Some(format!("{start}–{end}")),
        [Some(start), None] => Some(say!(language, "invitation-from", time = start)),
        [None, end] => end.map(|end| say!(language, "invitation-until", time = end)),
    }
}

/// Where the number of rounds is still open, the times are said to be a guess.
fn schedule(said @ Words { language, tournament }: Words) -> Fact {
    // An end that the organiser has named is the one to promise.
    let is_shown = |line: &TimetableLine| {
        line.at.is_some() && (line.kind != LineKind::End || tournament.settings.end.is_none())
    };
    let lines = TimetableView::planned(tournament, language).lines.into_iter().filter(is_shown);
    let times: Vec<_> = lines.map(|line| (line.label, line.time)).collect();
    let guess =
        (!times.is_empty() && is_open(said)).then(|| say!(language, "invitation-rounds-open"));
    let label = say!(language, "invitation-rounds");
    Fact { label, lines: Vec::from_iter(guess), times, ..Fact::default() }
}

/// Whether the format is left to be chosen when round 1 is paired.
fn is_open(Words { tournament, .. }: Words) -> bool {
    tournament.rounds.is_empty() && !tournament.has_chosen_format()
}

/// Who enters, the stages, and a match's terms.
fn format(said @ Words { language, tournament }: Words) -> Vec<String> {
    let (rules, plans) = (tournament.settings.rules, tournament.stage_plans());
    let mut lines =
        vec![say!(language, "invitation-entrants", alone = tournament.rotates_partners())];
    lines.push(match is_open(said) {
        true => say!(language, "invitation-format-open"),
        false => stages(said, &plans),
    });
    if !plans[0].classes.is_empty() {
        lines.push(say!(language, "classes-rule", classes = language.list(&plans[0].classes)));
    }
    lines.push(format!(
        "{}.",
        words::length_and_time(language, rules, plans[0].form(rules)).join(", ")
    ));
    lines
}

/// "Schweizer, 7 ronder." A number of rounds that hangs on the field is left out.
fn stages(Words { language, tournament }: Words, plans: &[StagePlan]) -> String {
    let name = match Format::of(plans) {
        Some(format) => language.describe("format", &format),
        None => language.list(plans.iter().map(|plan| language.describe("system", &plan.system))),
    };
    let rounds = match plans {
        [only] => only.rounds.filter(|_| only.system.pairs_those_present()),
        _ => None,
    };
    let started = !tournament.rounds.is_empty() && !tournament.is_open_ended();
    match started.then(|| tournament.rounds_by_stage().iter().sum()).or(rounds) {
        Some(total) => {
            format!("{name}, {}.", say!(language, "format-rounds", each = total, total = total))
        }
        None => format!("{name}."),
    }
}

/// The main prizes, which classes take the place of, and then each category's.
fn prizes(Words { language, tournament }: Words) -> Vec<String> {
    let (alone, places) = (tournament.rotates_partners(), tournament.settings.prizes);
    let main = (places > 0 && tournament.classes().is_empty())
        .then(|| say!(language, "invitation-main-prizes", places = places, alone = alone));
    let own = |category: &Category| {
        let limit = match category.criterion {
            Criterion::BornFrom { year } => {
                Some(say!(language, "invitation-born-from", year = year.to_string()))
            }
            Criterion::RatingBelow { rating } => Some(say!(
                language,
                "invitation-rating-below",
                rating = rating.to_string(),
                alone = alone
            )),
            _ => None,
        };
        let name = &category.name;
        let name = limit.map_or_else(|| name.clone(), |limit| format!("{name} ({limit})"));
        say!(language, "invitation-category-prizes", category = name, places = category.prizes)
    };
    let categories = tournament.categories.iter().filter(|category| category.prizes > 0);
    main.into_iter().chain(categories.map(own)).collect()
}
