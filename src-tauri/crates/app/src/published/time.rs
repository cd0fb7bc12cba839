//! The timetable and the forecast.

use chrono::{NaiveTime, Timelike};
use serde::Serialize;
use tournament::{Advice, TimeOfDay, Tournament};
use views::{LineKind, Now, TimetableView};

/// `chock timetable`.
#[derive(Serialize)]
struct Timetable {
    start: Option<TimeOfDay>,
    end: Option<TimeOfDay>,
    tables: Option<u32>,
    /// The times follow the evening as it goes, and not its plan.
    live: bool,
    rounds: Vec<Period>,
    /// Each with the round that it follows.
    breaks: Vec<Period>,
    finish: Option<String>,
    /// `null` unless the event is under way.
    forecast: Option<Forecast>,
    /// When the running break ends.
    break_until: Option<String>,
    warnings: Vec<String>,
}

#[derive(Serialize)]
struct Period {
    round: u32,
    start: Option<String>,
    minutes: Option<u32>,
}

#[derive(Serialize)]
struct Forecast {
    /// In per cent of the plan.
    pace: Option<u32>,
    late: bool,
    /// What to give `chock rounds`, if a round must go or another fits.
    advised_rounds: Option<u32>,
}

fn clock(time: NaiveTime) -> String {
    format!("{:02}:{:02}", time.hour(), time.minute())
}

pub fn timetable(
    tournament: &Tournament,
    view: &TimetableView,
    now: Now,
) -> impl Serialize + use<> {
    let of = |kind| view.lines.iter().filter(move |line| line.kind == kind);
    let periods = |kind| {
        let periods = of(kind).map(|line| Period {
            round: line.round,
            start: line.at.map(clock),
            minutes: line.minutes,
        });
        periods.collect()
    };
    let forecast = tournament.forecast(now).filter(|_| view.live).map(|forecast| Forecast {
        pace: forecast.pace,
        late: forecast.is_late(),
        advised_rounds: match forecast.advice {
            Some(Advice::Drop { rounds, .. } | Advice::Add { rounds }) => Some(rounds),
            Some(Advice::Room { .. } | Advice::Late { .. }) | None => None,
        },
    });
    let pause = tournament.pause(now.to_utc());
    Timetable {
        start: tournament.settings.start,
        end: tournament.settings.end,
        tables: tournament.settings.tables,
        live: view.live,
        rounds: periods(LineKind::Round),
        breaks: periods(LineKind::Break),
        finish: of(LineKind::End).find_map(|line| line.at).map(clock),
        forecast,
        break_until: pause.map(|pause| clock(pause.ends.with_timezone(now.offset()).time())),
        warnings: view.warnings.clone(),
    }
}
