//! Pairing rounds, showing them and changing them by hand.

use app::{Change, Session, published};
use language::say;
use tournament::{Coded, PairRequest, Tournament};
use views::table::Table;
use views::{MatchDetail, RoundView, SideView, TeamLabel};

use crate::arguments::{self, File, TableIn, WhichRound, two_teams};
use crate::console::{Console, Error, Result};
use crate::table::cell;

#[derive(clap::Subcommand)]
pub(crate) enum Subcommand {
    /// Number the teams and draw the initial colour; `pair` does it if need be
    Draw {
        #[command(flatten)]
        file: File,
        /// Before round 1: draw new numbers, with the teams and ratings as they now are
        #[arg(long)]
        again: bool,
    },
    /// Pair the next round
    Pair {
        #[command(flatten)]
        file: File,
        /// Fix pairs by number, White first; a lone number is the bye. The rest is paired as usual
        #[arg(long, value_name = "1-2,4-3,5")]
        manual: Option<String>,
        #[command(flatten)]
        consent: Consent,
        /// For round 1: leave out the teams that are not checked in, until they are [default: if most are]
        #[arg(long)]
        checked_in_only: bool,
        /// For round 1: pair also those that are not checked in
        #[arg(long, conflicts_with = "checked_in_only")]
        everyone: bool,
        /// Let teams that have withdrawn lose their unfinished matches
        #[arg(long)]
        forfeit: bool,
        /// With rotating partners: a player who volunteers to rest; give it once for each
        #[arg(long, value_name = "PLAYER")]
        rest: Vec<String>,
    },
    /// Show a round with its results
    Pairings {
        #[command(flatten)]
        file: File,
        #[command(flatten)]
        round: WhichRound,
        /// Say under the table why each pairing and bye is as it is
        #[arg(long)]
        why: bool,
    },
    /// Explain why a table's teams meet, and with those colours
    WhyTable(TableIn),
    /// Take a round back, with its results and any later rounds
    Unpair {
        #[command(flatten)]
        file: File,
        #[command(flatten)]
        round: WhichRound,
    },
    /// Let two teams of the latest round trade places, at a table or with the bye
    Swap {
        #[command(flatten)]
        file: File,
        /// A team's number, or else its name
        team: String,
        /// The other team
        other: String,
        #[command(flatten)]
        consent: Consent,
    },
    /// Swap the colours at a table that has not started
    SwapColours(TableIn),
    /// Let two matches that have not started trade tables
    SwapTables {
        #[command(flatten)]
        table: TableIn,
        /// The other table's number
        other: u32,
    },
    /// Add a match to the round in play, White first: between latecomers, the team with the bye, or a team whose opponent has left
    AddMatch {
        #[command(flatten)]
        file: File,
        /// A team's number, or else its name
        team: String,
        /// The other team or, with rotating partners, the first player's partner
        other: String,
        /// With rotating partners: Black's two players
        #[arg(value_name = "PLAYER", num_args = 2)]
        black: Vec<String>,
        #[command(flatten)]
        consent: Consent,
    },
}

#[derive(clap::Args)]
pub(crate) struct Consent {
    /// Say yes to a rematch or a second bye, by hand or where the round cannot do without
    #[arg(long)]
    allow_rematches: bool,
}

impl Subcommand {
    pub(crate) fn run(self, console: Console) -> Result {
        match self {
            Self::Draw { file, again } => {
                let mut session = file.open()?;
                let command = if again { Change::Redraw } else { Change::Draw };
                let outcome = console.change(&mut session, command)?;
                outcome.notices.iter().for_each(|notice| console.warn(notice));
                let tournament = session.tournament();
                console.after_saving().show(&published::teams(tournament), || {
                    let colour = tournament.settings.initial_colour.map_or("", Coded::code);
                    format!(
                        "{}\n{}",
                        super::roster::list(console, tournament),
                        say!(console, "cli-initial-colour", colour = colour)
                    )
                })
            }
            Self::Pair { file, manual, consent, checked_in_only, everyone, forfeit, rest } => {
                let mut session = file.open()?;
                if (checked_in_only || everyone) && !session.tournament().rounds.is_empty() {
                    return Err(Error::Text(say!(console, "cli-only-round-one")));
                }
                let mut request = by_hand(console, session.tournament(), manual.as_deref())?;
                request.byes.extend(arguments::teams(&session, &rest)?);
                request.forfeit = forfeit;
                let by_default = !everyone && session.tournament().most_have_checked_in();
                (request.allow_rematches, request.checked_in_only) =
                    (consent.allow_rematches, checked_in_only || by_default);
                let command = Change::Pair { stages: None, request };
                let outcome = session.execute(command, None, console.language)?;
                outcome.notices.iter().for_each(|notice| console.warn(notice));
                show(console.after_saving(), &session, outcome.paired, false)
            }
            Self::Pairings { file, round, why } => show(console, &file.open()?, round.round, why),
            Self::WhyTable(table) => {
                let (session, key) = table.open()?;
                let (_, meeting) = session.tournament().find_match(key)?;
                let text = MatchDetail::of(session.context(console.language), key)?.reasons;
                console.show(&published::why_table(session.tournament(), meeting, &text), || {
                    text.join("\n")
                })
            }
            Self::Unpair { file, round } => {
                let mut session = file.open()?;
                let from = round.number(&session)?;
                console.execute(&mut session, Change::TakeBack { from })
            }
            Self::Swap { file, team, other, consent: Consent { allow_rematches } } => {
                let mut session = file.open()?;
                let (round, teams) =
                    (session.tournament().paired_rounds(), two_teams(&session, [&team, &other])?);
                console.execute(&mut session, Change::SwapTeams { round, teams, allow_rematches })
            }
            Self::AddMatch { file, team, other, black, consent: Consent { allow_rematches } } => {
                let mut session = file.open()?;
                let (round, teams) = (
                    session.tournament().paired_rounds(),
                    arguments::teams(&session, &[vec![team, other], black].concat())?,
                );
                console.execute(&mut session, Change::AddMatch { round, teams, allow_rematches })
            }
            Self::SwapColours(table) => {
                let (mut session, key) = table.open()?;
                console.execute(&mut session, Change::SwapColours { key })
            }
            Self::SwapTables { table, other } => {
                let (mut session, key) = table.open()?;
                let keys = [key, session.tournament().match_at(key.round, other)?];
                console.execute(&mut session, Change::SwapTables { keys })
            }
        }
    }
}

fn by_hand(console: Console, tournament: &Tournament, manual: Option<&str>) -> Result<PairRequest> {
    let mut request = PairRequest::default();
    let Some(manual) = manual else { return Ok(request) };
    // Before the draw, the numbers meant are those that it is about to give.
    let mut drawn = tournament.clone();
    drawn.draw()?;
    for item in manual.split(',').map(str::trim).filter(|item| !item.is_empty()) {
        let team = |text| drawn.find_team(text).map(|team| team.id);
        match item.split(['-', '–']).collect::<Vec<_>>()[..] {
            [bye] => request.byes.push(team(bye)?),
            [white, black] => request.fixed.push([team(white)?, team(black)?]),
            _ => return Err(Error::Text(say!(console, "cli-bad-manual", text = item))),
        }
    }
    Ok(request)
}

fn show(console: Console, session: &Session, round: Option<u32>, why: bool) -> Result {
    if console.json {
        return console.show(&published::pairings(session.tournament(), round)?, String::new);
    }
    let round = session.round(round, console.language)?;
    let mut text = format!("{}\n{}", round.title, table(console, &round));
    for section in &round.sections {
        let title = section.title.iter().map(|title| format!(" · {title}")).collect::<String>();
        for idle in &section.idle {
            text += &format!("{}: {}{title}\n", idle.name, label(&idle.side));
        }
    }
    text.extend(round.ended_note.iter().map(|note| format!("{note}\n")));
    let mut explain = |heading: String, reasons: &[String]| {
        text += &format!("\n{heading}\n  {}\n", reasons.join("\n  "))
    };
    for meeting in round.matches.iter().filter(|_| why) {
        let reasons = MatchDetail::of(session.context(console.language), meeting.key)?.reasons;
        explain(say!(console, "table-n", table = meeting.table), &reasons);
    }
    for bye in session.tournament().round(round.number)?.byes.iter().filter(|_| why) {
        let idle = round.idle().filter(|idle| idle.side.team.id == bye.team);
        idle.for_each(|own| explain(format!("{}: {}", own.name, label(&own.side)), &own.reasons));
    }
    console.print(text.trim_end())
}

fn label(side: &SideView) -> String {
    let numbered = |team: &TeamLabel| format!("{} ({})", team.name, cell(team.number));
    match &side.individuals[..] {
        [] => numbered(&side.team),
        two => two.iter().map(numbered).collect::<Vec<_>>().join(" & "),
    }
}

fn table(console: Console, round: &RoundView) -> String {
    let points = |side: &SideView| (!round.individuals).then_some(side.points);
    let has_queue = round.matches.iter().any(|meeting| meeting.seat.is_some());
    let number = if has_queue { say!(console, "seat-match") } else { say!(console, "word-table") };
    let table = Table::of(&round.matches)
        .figures(number, |meeting| meeting.table)
        .names(String::new(), |meeting| match &meeting.seat {
            Some(seat) => Some(seat.text.clone()),
            None => has_queue.then(|| say!(console, "table-n", table = meeting.table)),
        })
        .names(String::new(), |meeting| meeting.title.clone())
        .names(say!(console, "colour-white"), |meeting| label(&meeting.white))
        .figures(say!(console, "cli-points"), |meeting| points(&meeting.white))
        .names(say!(console, "colour-black"), |meeting| label(&meeting.black))
        .figures(say!(console, "cli-points"), |meeting| points(&meeting.black))
        .names(say!(console, "word-result"), |meeting| &meeting.score)
        .names(String::new(), |meeting| &meeting.ending);
    console.untitled(table)
}
