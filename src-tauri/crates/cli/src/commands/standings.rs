//! The standings, and play-offs.

use app::{Command, published};
use language::say;
use tournament::{AsOf, Tournament};

use crate::arguments::{self, File, When};
use crate::console::{Console, Done};
use crate::table::{Align, Table, cell};

#[derive(clap::Subcommand)]
pub(crate) enum Subcommand {
    /// Show the standings
    Standings {
        #[command(flatten)]
        file: File,
        #[command(flatten)]
        when: When,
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
    pub(crate) fn run(self, console: Console) -> Done {
        match self {
            Self::Standings { file, when } => {
                let session = file.open()?;
                let text = if console.json {
                    String::new()
                } else {
                    tables(console, session.tournament(), when.into())?
                };
                console.show(&published::standings(session.tournament(), when.into())?, || text)
            }
            Self::Playoff { file, teams } => {
                let mut session = file.open()?;
                let order = arguments::teams(&session, &teams)?;
                console.execute(&mut session, Command::RecordPlayoff { order })
            }
        }
    }
}

fn tables(
    console: Console,
    tournament: &Tournament,
    as_of: AsOf,
) -> Result<String, tournament::Refusal> {
    let standings = tournament.standings(as_of)?;
    let language = console.language;
    let mut text = say!(language, "round-n", round = standings.after) + "\n";
    for listed in &standings.tables {
        let score = language.describe("tiebreak-short", &tournament.settings.rank_by);
        let fixed = [
            (console.word("word-place"), Align::Right),
            (console.word("word-team"), Align::Left),
            (score, Align::Right),
        ];
        let tiebreaks = listed
            .tiebreaks
            .iter()
            .map(|tiebreak| (language.describe("tiebreak-short", tiebreak), Align::Right));
        let mut table = Table::new(fixed.into_iter().chain(tiebreaks));
        for row in &listed.rows {
            let figures = row
                .figures
                .iter()
                .map(|figure| cell(figure.value.map(|value| language.number(value))));
            table.row(
                [row.rank.to_string(), tournament.name_of(row.team), language.number(row.score)]
                    .into_iter()
                    .chain(figures),
            );
        }
        text += &format!("{table}\n");
    }
    Ok(text)
}
