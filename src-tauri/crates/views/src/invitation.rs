//! What an invitation says. It is sent before anyone has entered, so it promises only what the
//! organiser has decided.

use chrono::Datelike;
use language::say;
use tournament::{Category, Criterion, Format, StagePlan};

use crate::{Context, LineKind, Swish, TimetableLine, TimetableView, money};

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
    /// A warning for the organiser alone, that the rounds do not fit before the end.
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
    pub fn of(cx: Context) -> Self {
        let settings = &cx.tournament.settings;
        let fact = |label, mut lines: Vec<String>| {
            lines.retain(|line| !line.is_empty());
            Fact { label, lines, ..Fact::default() }
        };
        let date = settings.date.map(|date| {
            let weekday = date.weekday().number_from_monday();
            say!(cx, "invitation-day", weekday = weekday, date = cx.date(date))
        });
        let swish = Swish::of(cx.language, settings);
        let fee = settings
            .fee
            .map(|fee| say!(cx, "invitation-fee-each", amount = money(cx.language, fee)));
        let to_pay = swish.iter().flat_map(|swish| {
            [say!(cx, "invitation-swish", number = &swish.number), say!(cx, "invitation-scan")]
        });
        let mut facts = vec![
            Fact { is_key: true, ..fact(say!(cx, "invitation-date"), Vec::from_iter(date)) },
            Fact { is_key: true, ..fact(say!(cx, "invitation-time"), Vec::from_iter(hours(cx))) },
            Fact {
                is_key: true,
                ..fact(say!(cx, "invitation-place"), vec![settings.place.clone()])
            },
            fact(say!(cx, "invitation-format"), format(cx)),
            schedule(cx),
            fact(say!(cx, "invitation-prizes"), prizes(cx)),
            Fact {
                link: swish.as_ref().map(|swish| swish.link.clone()),
                ..fact(say!(cx, "invitation-fee"), fee.into_iter().chain(to_pay).collect())
            },
            fact(say!(cx, "invitation-contact"), vec![settings.contact.clone()]),
        ];
        facts.retain(|fact| !fact.lines.is_empty() || !fact.times.is_empty());
        Self {
            heading: say!(cx, "invitation-heading"),
            lead: say!(cx, "invitation-lead"),
            overrun: (cx.tournament.timetable())
                .and_then(|plan| crate::time::overrun(cx, plan.minutes_after(0))),
            facts,
            text: settings.invitation.clone(),
        }
    }
}

fn hours(cx: Context) -> Option<String> {
    let times = [cx.tournament.settings.start, cx.tournament.settings.end];
    match times.map(|time| time.map(|time| cx.time(time.time()))) {
        [Some(start), Some(end)] => Some(format!("{start}–{end}")),
        [Some(start), None] => Some(say!(cx, "invitation-from", time = start)),
        [None, end] => end.map(|end| say!(cx, "invitation-until", time = end)),
    }
}

/// Where the number of rounds is still open, the times are said to be a guess.
fn schedule(cx: Context) -> Fact {
    // The calculated end is left out if the organiser has set one, so that only one is promised.
    let is_shown = |line: &TimetableLine| {
        line.at.is_some() && (line.kind != LineKind::End || cx.tournament.settings.end.is_none())
    };
    let lines = TimetableView::planned(cx).lines.into_iter().filter(is_shown);
    let times: Vec<_> = lines.map(|line| (line.label, line.time)).collect();
    let guess = (!times.is_empty() && is_open(cx)).then(|| say!(cx, "invitation-rounds-open"));
    let label = say!(cx, "invitation-rounds");
    Fact { label, lines: Vec::from_iter(guess), times, ..Fact::default() }
}

/// Whether the format is left to be chosen when round 1 is paired.
fn is_open(cx: Context) -> bool {
    cx.tournament.rounds.is_empty() && !cx.tournament.has_chosen_format()
}

/// Who enters, the stages, and a match's terms.
fn format(cx: Context) -> Vec<String> {
    let (rules, plans) = (cx.tournament.settings.rules, cx.tournament.stage_plans());
    let mut lines = vec![say!(cx, "invitation-entrants", alone = cx.alone())];
    lines.push(match is_open(cx) {
        true => say!(cx, "invitation-format-open"),
        false => stages(cx, &plans),
    });
    lines.extend(crate::rulebook::classes(cx));
    let terms = [cx.length_and_time(plans[0].rules(rules, false)).join(", ")].into_iter();
    let finals = plans.iter().filter_map(|plan| cx.terms_of_final(plan));
    lines.extend(terms.chain(finals).map(|terms| terms + "."));
    lines
}

/// "Schweizer, 7 ronder." A number of rounds that hangs on the field is left out.
fn stages(cx: Context, plans: &[StagePlan]) -> String {
    let tournament = cx.tournament;
    let name = match Format::of(plans) {
        Some(format) => cx.describe("format", &format),
        None => cx.list(plans.iter().map(|plan| cx.describe("system", &plan.system))),
    };
    let rounds = match plans {
        [only] => only.rounds.filter(|_| only.system.pairs_those_present()),
        _ => None,
    };
    let started = !tournament.rounds.is_empty() && !tournament.is_open_ended();
    match started.then(|| tournament.rounds_by_stage().iter().sum()).or(rounds) {
        Some(total) => {
            format!("{name}, {}.", say!(cx, "format-rounds", each = total, total = total))
        }
        None => format!("{name}."),
    }
}

/// The main prizes, which classes take the place of, and then each category's.
fn prizes(cx: Context) -> Vec<String> {
    let tournament = cx.tournament;
    let (alone, places) = (cx.alone(), tournament.settings.prizes);
    let main = (places > 0 && tournament.classes().is_empty())
        .then(|| say!(cx, "invitation-main-prizes", places = places, alone = alone));
    let own = |category: &Category| {
        let limit = match category.criterion {
            Criterion::BornFrom { year } => {
                Some(say!(cx, "invitation-born-from", year = year.to_string()))
            }
            Criterion::RatingBelow { rating } => Some(say!(
                cx,
                "invitation-rating-below",
                rating = rating.to_string(),
                alone = alone
            )),
            Criterion::Tag { .. } => None,
        };
        let name = &category.name;
        let name = limit.map_or_else(|| name.clone(), |limit| format!("{name} ({limit})"));
        say!(
            cx,
            "invitation-category-prizes",
            category = name,
            places = tournament.prizes_in(category)
        )
    };
    let categories =
        tournament.categories.iter().filter(|category| tournament.prizes_in(category) > 0);
    main.into_iter().chain(categories.map(own)).collect()
}
