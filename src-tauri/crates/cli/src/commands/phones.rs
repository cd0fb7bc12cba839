//! Serving phones, and the reports that they send.

use std::net::SocketAddr;
use std::path::Path;
use std::time::Duration;

use app::club::Reader;
use app::{Change, Command, Helpers, Session, Shared, published};
use hall::Hall;
use language::say;
use views::club::KnownPerson;
use views::table::Table;
use views::{MatchView, ReportView};

use crate::arguments::{File, WhichRound};
use crate::console::{Console, Error, Result};

/// How often the file is checked for what other commands have done to it.
const POLL: Duration = Duration::from_millis(100);

#[derive(clap::Subcommand)]
pub(crate) enum Subcommand {
    /// Serve the tournament to phones on the local network, until stopped with Ctrl+C
    ///
    /// The first line of output is the address to open, which ends in the room code. This computer
    /// needs no code. The pages follow whatever other commands, or the desktop app, do to the file.
    Serve {
        #[command(flatten)]
        file: File,
        /// Where to listen; port 0 picks a free one [default: this computer's network, port 8064]
        #[arg(long, value_name = "ADDRESS:PORT")]
        listen: Option<SocketAddr>,
        /// Let phones join as helpers, at the address on the second line
        #[arg(long)]
        helpers: bool,
    },
    /// List those who can check people in and enter results from their phones
    Helpers {
        #[command(flatten)]
        file: File,
        /// End the access of the helper with this number, and the invitation
        #[arg(long, value_name = "NUMBER")]
        end: Option<usize>,
    },
    /// List the link for reporting each open match, as in the QR codes of `print slips --qr`
    Links {
        #[command(flatten)]
        file: File,
        /// Where `chock serve` listens
        #[arg(value_name = "ADDRESS:PORT")]
        address: SocketAddr,
        #[command(flatten)]
        round: WhichRound,
    },
    /// List the results that phones have reported, each with its ID
    Reports(File),
    /// Make reports from phones the results of their matches
    Accept {
        #[command(flatten)]
        file: File,
        /// As listed by `chock reports` [default: all that a slip or both teams confirm]
        #[arg(value_name = "ID")]
        reports: Vec<u32>,
    },
    /// Throw reports from phones away
    Dismiss {
        #[command(flatten)]
        file: File,
        /// As listed by `chock reports`
        #[arg(value_name = "ID", required = true)]
        reports: Vec<u32>,
    },
}

impl Subcommand {
    pub(crate) fn run(self, console: Console) -> Result {
        match self {
            Self::Serve { file, listen, helpers } => {
                serve(console, &file, listen.unwrap_or_else(hall::default_address), helpers)
            }
            Self::Helpers { file, end } => helpers(console, &file.open()?.helpers(), end),
            Self::Links { file, address, round } => links(console, file.open()?, address, round),
            Self::Reports(file) => list(console, &reported(console, &file.open()?)?),
            Self::Accept { file, reports } => accept(console, file.open()?, reports),
            Self::Dismiss { file, reports } => {
                let mut session = file.open()?;
                check_ids(console, &reported(console, &session)?, &reports)?;
                console.execute(&mut session, Command::DismissReports { reports })
            }
        }
    }
}

fn serve(console: Console, file: &File, address: SocketAddr, invites: bool) -> Result {
    let (shared, language, mut session) = (Shared::default(), console.language, file.open()?);
    if invites || !session.helpers().all().is_empty() {
        let folder = Vec::from_iter(session.path().parent().map(Path::to_owned));
        let club = Reader::default().read(&folder, None).without(session.path());
        session.club = KnownPerson::all(&club.people).into();
    }
    shared.replace(Some(session));
    let hall = Hall::start(shared.clone(), address, language)
        .map_err(|error| Error::Text(error.failure(language).message))?;
    let (url, invited) = (hall.url(), invites.then(|| hall.invite_helpers(Duration::MAX)));
    let invited = invited.transpose()?;
    let helper_url = invited.as_deref();
    console.show(&published::Serving { url: &url, helper_url }, || {
        format!("{url}\n{}", helper_url.unwrap_or_default())
    })?;
    if invites {
        console.warn(&say!(language, "cli-helpers-invited"));
    }
    let (path, address) = (file.path.display().to_string(), hall.address().to_string());
    console.warn(&say!(language, "cli-serving", file = path, address = address));

    // Phones go on seeing the last good state while the file is away.
    let mut trouble = None;
    loop {
        std::thread::sleep(POLL);
        let now = shared.refresh().err().map(|error| error.failure(language).message);
        if let Some(message) = now.as_ref().filter(|_| now != trouble) {
            console.warn(message);
        }
        trouble = now;
    }
}

fn helpers(console: Console, helpers: &Helpers, end: Option<usize>) -> Result {
    if let Some(number) = end {
        let helper = helpers.all().into_iter().nth(number.wrapping_sub(1));
        let helper =
            helper.ok_or(Error::Text(say!(console, "cli-no-such-helper", number = number)))?;
        helpers.end(&helper.id).map_err(app::Error::from)?;
        console.warn(&say!(console, "cli-helper-ended", name = helper.name));
    }
    let all = helpers.all();
    console.show(&published::helpers(&all), || {
        let table = Table::of(all.iter().zip(1u32..))
            .figures(say!(console, "word-number"), |(_, number)| number)
            .names(say!(console, "helper-title"), |(helper, _)| &helper.name);
        if all.is_empty() { say!(console, "cli-no-helpers") } else { console.untitled(table) }
    })
}

fn links(console: Console, mut session: Session, address: SocketAddr, round: WhichRound) -> Result {
    let links =
        session.slip_links(round.round, &hall::slip_prefix(address, &session.room_code()))?;
    let round = session.tournament().round_or_latest(round.round)?;
    let open = round
        .matches
        .iter()
        .filter_map(|paired| Some((paired.number, links.get(&round.key(paired))?)));
    console.show(&published::links(round.number, open.clone()), || {
        let table = Table::of(open)
            .figures(say!(console, "word-table"), |(table, _)| table)
            .names(say!(console, "cli-link"), |(_, url)| url);
        if links.is_empty() { say!(console, "cli-no-links") } else { console.untitled(table) }
    })
}

/// The matches that have reports, by round and table.
fn reported(console: Console, session: &Session) -> Result<Vec<MatchView>> {
    let tournament = session.tournament();
    let mut matches = Vec::new();
    for round in tournament.complete_rounds() + 1..=tournament.paired_rounds() {
        matches.extend(session.round(Some(round), console.language)?.matches);
    }
    matches.retain(|paired| !paired.reports.is_empty());
    Ok(matches)
}

fn each_report(matches: &[MatchView]) -> impl Iterator<Item = (&MatchView, &ReportView)> {
    matches.iter().flat_map(|paired| paired.reports.iter().map(move |report| (paired, report)))
}

fn list(console: Console, matches: &[MatchView]) -> Result {
    console.show(&published::reports(matches), || {
        let table = Table::of(each_report(matches))
            .figures(say!(console, "cli-report-id"), |(_, report)| report.id.to_string())
            .figures(say!(console, "word-round"), |(paired, _)| paired.key.round)
            .figures(say!(console, "word-table"), |(paired, _)| paired.table)
            .names(say!(console, "colour-white"), |(paired, _)| &paired.white.team.name)
            .names(say!(console, "word-result"), |(_, report)| &report.reading.score)
            .names(say!(console, "colour-black"), |(paired, _)| &paired.black.team.name)
            .names(say!(console, "cli-report-games"), |(_, report)| &report.reading.notation)
            .names(say!(console, "cli-report-remark"), |(paired, report)| {
                let differ = paired.disputed.then(|| say!(console, "cli-report-disputed"));
                report.warning.clone().or(differ).or(report.one_sided.clone())
            });
        if matches.is_empty() { say!(console, "cli-no-reports") } else { console.untitled(table) }
    })
}

fn check_ids(console: Console, matches: &[MatchView], ids: &[u32]) -> Result {
    let unknown = ids.iter().find(|&&id| each_report(matches).all(|(_, report)| report.id != id));
    unknown.map_or(Ok(()), |&id| Err(Error::Text(say!(console, "cli-no-such-report", id = id))))
}

fn accept(console: Console, mut session: Session, mut reports: Vec<u32>) -> Result {
    let matches = reported(console, &session)?;
    check_ids(console, &matches, &reports)?;
    let mut left = Vec::new();
    if reports.is_empty() {
        reports = matches.iter().filter_map(|paired| paired.confirmed_report).collect();
        let tables = |is_left: fn(&MatchView) -> bool| {
            let left = matches.iter().filter(|own| own.confirmed_report.is_none() && is_left(own));
            Some(console.list(left.map(|own| own.table))).filter(|tables| !tables.is_empty())
        };
        let differing = tables(|own| own.disputed);
        let ruled = tables(|own| !own.disputed && own.undisputed_report.is_none());
        let one_sided = tables(|own| own.undisputed_report.is_some());
        left.extend(differing.map(|own| say!(console, "cli-reports-disputed", tables = own)));
        left.extend(ruled.map(|own| say!(console, "cli-reports-lack-ruling", tables = own)));
        left.extend(one_sided.map(|own| say!(console, "cli-reports-one-sided", tables = own)));
    }
    if reports.is_empty() {
        return Err(Error::Text(if left.is_empty() {
            say!(console, "cli-no-reports")
        } else {
            left.join("\n")
        }));
    }
    console.execute(&mut session, Change::AcceptReports { reports })?;
    left.iter().for_each(|notice| console.warn(notice));
    Ok(())
}
