//! The standings, and play-offs.

use app::{Change, published};
use views::table::Medium;
use views::{Context, StandingsView};

use crate::arguments::{self, File, When};
use crate::console::{Console, Result};

#[derive(clap::Subcommand)]
pub(crate) enum Subcommand {
    /// Show the standings
    Standings {
        #[command(flatten)]
        file: File,
        #[command(flatten)]
        when: When,
        /// Only the teams of this prize category, with places among themselves
        #[arg(long, value_name = "NAME")]
        category: Option<String>,
    },
    /// Record the order of a play-off between teams that are level
    Playoff {
        #[command(flatten)]
        file: File,
        /// The teams, best first
        #[arg(value_name = "TEAM", num_args = 2.., required = true)]
        teams: Vec<String>,
    },
}

impl Subcommand {
    pub(crate) fn run(self, console: Console) -> Result {
        match self {
            Self::Standings { file, when, category } => {
                let session = file.open()?;
                let (cx, category) = (session.context(console.language), category.as_deref());
                if console.json {
                    let json = published::standings(cx, when.into(), category)?;
                    return console.show(&json, String::new);
                }
                let view = StandingsView::of(cx, when.into(), category)?;
                console.print(tables(console, cx, &view).trim_end())
            }
            Self::Playoff { file, teams } => {
                let mut session = file.open()?;
                let order = arguments::teams(&session, &teams)?;
                console.execute(&mut session, Change::RecordPlayoff { order })
            }
        }
    }
}

fn tables(console: Console, cx: Context, view: &StandingsView) -> String {
    let mut text = format!("{}\n", view.title);
    for listed in &view.tables {
        let table = console.draw(&listed.to_table(cx, Medium::Terminal));
        let note = listed.note.iter().map(|note| format!("{note}\n")).collect::<String>();
        text += &format!("\n{table}{note}");
    }
    let legend = view.legend.iter().map(|heading| format!("\n{}: {}", heading.short, heading.name));
    let ties = view.ties.iter().map(|tie| format!("\n\n{}", tie.message));
    text + &legend.chain(ties).collect::<String>()
}
