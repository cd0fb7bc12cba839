//! The timetable, and breaks.

use app::{Change, published};
use language::say;
use views::table::Table;
use views::{ClockView, TimetableView};

use crate::arguments::File;
use crate::console::{Console, Result};

#[derive(clap::Subcommand)]
pub(crate) enum Subcommand {
    /// List the times of the rounds and breaks, and say when the evening will be over
    Timetable {
        #[command(flatten)]
        file: File,
        /// As it was planned, whatever the pace has been
        #[arg(long)]
        planned: bool,
    },
    /// Cut the running break short
    EndBreak {
        #[command(flatten)]
        file: File,
    },
}

impl Subcommand {
    pub(crate) fn run(self, console: Console) -> Result {
        match self {
            Self::EndBreak { file } => console.execute(&mut file.open()?, Change::EndBreak),
            Self::Timetable { file, planned } => {
                let (session, now) = (file.open()?, app::now());
                let cx = session.context(console.language);
                let (view, clock) = match planned {
                    true => (TimetableView::planned(cx), ClockView::default()),
                    false => (TimetableView::of(cx, now), ClockView::of(cx, now)),
                };
                console.show(&published::timetable(cx.tournament, &view, now), || {
                    text(console, view, clock)
                })
            }
        }
    }
}

fn text(console: Console, view: TimetableView, clock: ClockView) -> String {
    let table = Table::of(&view.lines)
        .names(String::new(), |line| &line.time)
        .names(String::new(), |line| &line.label)
        .names(String::new(), |line| &line.detail);
    let mut lines = vec![console.untitled(table), view.basis];
    lines.extend(clock.pause.map(|pause| format!("{} · {}", pause.title, pause.text)));
    if let Some(forecast) = clock.forecast {
        lines.push(forecast.text);
        lines.extend(forecast.advice);
        let hint = |rounds: u32| say!(console, "forecast-command", rounds = rounds);
        lines.extend(forecast.change.map(|change| hint(change.rounds)));
    }
    lines.extend(view.warnings);
    lines.join("\n").trim_start().to_owned()
}
