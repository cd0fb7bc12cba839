//! What lies behind the standings, and the formats that the field can play.

mod text;

use app::published;
use language::say;
use views::{BracketShape, CrosstableView, FormatsView, PlaceView, PrizesView, TeamCard, Turnout};

use crate::arguments::{File, TeamIn, When};
use crate::console::{Console, Error, Result};

#[derive(clap::Subcommand)]
pub(crate) enum Subcommand {
    /// Explain a team's place: the teams above and below, and each tie-break term by term
    Why {
        #[command(flatten)]
        team: TeamIn,
        #[command(flatten)]
        when: When,
        /// Its place in this prize category
        #[arg(long, value_name = "NAME")]
        category: Option<String>,
    },
    /// Show a team's players and all its rounds
    Card {
        #[command(flatten)]
        team: TeamIn,
    },
    /// Show the crosstable of every stage so far
    Crosstable {
        #[command(flatten)]
        file: File,
        #[command(flatten)]
        when: When,
    },
    /// Show the knockout's bracket
    Bracket {
        #[command(flatten)]
        file: File,
    },
    /// Show who gets a prize, in all and in each category
    Prizes {
        #[command(flatten)]
        file: File,
        #[command(flatten)]
        when: When,
    },
    /// List the named formats, with the rounds and time that each would take
    Formats {
        #[command(flatten)]
        file: File,
        /// Reckon with this many teams [default: those that would be paired]
        #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(2..=tournament::limits::TEAMS as i64))]
        teams: Option<u16>,
    },
}

impl Subcommand {
    pub(crate) fn run(self, console: Console) -> Result {
        let language = console.language;
        match self {
            Self::Why { team, when, category } => {
                let (session, team) = team.open()?;
                let cx = session.context(language);
                let view = PlaceView::of(cx, team, when.into(), category.as_deref())?;
                console.show(&published::why(&view), || text::why(console, &view))
            }
            Self::Card { team } => {
                let (session, team) = team.open()?;
                let view = TeamCard::of(session.context(language), team)?;
                console.show(&published::card(session.tournament(), &view), || {
                    text::card(console, &view)
                })
            }
            Self::Crosstable { file, when } => {
                let session = file.open()?;
                let cx = session.context(language);
                let view = CrosstableView::of(cx, when.into())?;
                let json = published::crosstable(session.context(console.language), when.into())?;
                console.show(&json, || text::crosstable(console, cx, &view))
            }
            Self::Bracket { file } => {
                let session = file.open()?;
                let brackets = BracketShape::all(session.context(language), None);
                if brackets.is_empty() {
                    return Err(Error::Text(say!(console, "bracket-none")));
                }
                console.show(&published::brackets(session.tournament()), || {
                    text::brackets(console, &brackets)
                })
            }
            Self::Prizes { file, when } => {
                let session = file.open()?;
                let cx = session.context(language);
                let view = PrizesView::of(cx, when.into())?;
                console.show(&published::prizes(cx.tournament, &view), || {
                    text::prizes(console, cx, &view)
                })
            }
            Self::Formats { file, teams } => {
                let session = file.open()?;
                let tournament = session.tournament();
                let leaves_out = tournament.rounds.is_empty() && tournament.most_have_checked_in();
                let turnout = match teams {
                    Some(teams) => Turnout::Expected(teams.into()),
                    None if leaves_out => Turnout::CheckedIn,
                    None => Turnout::Entered,
                };
                let view = FormatsView::of(session.context(language), turnout, None);
                console.show(&published::formats(&view), || text::formats(console, &view))
            }
        }
    }
}
