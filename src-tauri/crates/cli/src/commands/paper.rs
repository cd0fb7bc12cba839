//! Sheets, exports and the logo.

use std::net::SocketAddr;
use std::path::{Path, PathBuf};

use app::paper::{
    self, Export, ExportFormat, PaperError, Printers, Selection, Sheet, SheetRequest,
};
use language::say;
use serde_json::json;
use tournament::Coded;

use crate::arguments::{File, coded};
use crate::console::{Console, Done};

const SHEETS: &str = "\
Sheets:
  pairings    the round by table, for the wall
  by-name     every player in alphabetical order, with table and colour
  slips       result slips to cut
  standings   with tie-breaks and their legend
  crosstable  every team's results
  teams       a check-in list
  schedule    a whole round robin, to fill in by hand
  bracket     a knockout's bracket
  prizes      the prize list
  diplomas    one for each player with a prize
  rules       the rules in force, on one page

Examples:
  chock print lucia.chock pairings -o round.pdf
  chock print lucia.chock slips --printer
  chock print lucia.chock standings --category Juniors -o juniors.pdf";

#[derive(clap::Subcommand)]
pub(crate) enum Subcommand {
    /// Make a sheet as an A4 PDF, or send it to a printer
    #[command(after_help = SHEETS)]
    Print(Print),
    /// Write a table as CSV or XLSX, or the whole event as a web page
    Export {
        #[command(flatten)]
        file: File,
        /// Results are game by game. A web page has all four, and opens with this one
        #[arg(value_parser = coded::<Export>())]
        table: Export,
        /// OUT.csv, OUT.xlsx or OUT.html
        #[arg(short, long, value_name = "OUT")]
        output: PathBuf,
        #[command(flatten)]
        part: Part,
    },
    /// Put the club's logo on the sheets, or take it off
    Logo {
        #[command(flatten)]
        file: File,
        /// A PNG or JPEG file, which is copied into the tournament
        #[arg(required_unless_present = "remove")]
        picture: Option<PathBuf>,
        /// Take the logo off
        #[arg(long, conflicts_with = "picture")]
        remove: bool,
    },
}

#[derive(clap::Args)]
pub(crate) struct Print {
    #[command(flatten)]
    file: File,
    /// One of the sheets below
    #[arg(value_parser = coded::<Sheet>(), hide_possible_values = true)]
    sheet: Sheet,
    /// The PDF file to write
    #[arg(short, long, value_name = "OUT.pdf", required_unless_present = "printer")]
    output: Option<PathBuf>,
    /// Send the sheet to this CUPS printer, or with no name, to the default one
    #[arg(long, value_name = "NAME", conflicts_with = "output")]
    printer: Option<Option<String>>,
    #[command(flatten)]
    part: Part,
    /// For slips: one page with no teams on them
    #[arg(long)]
    blank: bool,
    /// For slips: a QR code on each, for reporting by phone to `chock serve` at this address
    #[arg(long, value_name = "ADDRESS:PORT", conflicts_with = "blank")]
    qr: Option<SocketAddr>,
    /// For diplomas: also one for each player without a prize
    #[arg(long)]
    everyone: bool,
}

#[derive(clap::Args)]
pub(crate) struct Part {
    /// The round, or for standings the round that they are after [default: the latest, but
    /// exported results have all rounds]
    #[arg(long, value_name = "N")]
    round: Option<u32>,
    /// For standings: with the finished matches of the round in play
    #[arg(long, conflicts_with = "round")]
    live: bool,
    /// For standings, prizes and diplomas: this category alone
    #[arg(long, value_name = "NAME")]
    category: Option<String>,
}

impl From<Part> for Selection {
    fn from(part: Part) -> Self {
        let mut selection = Self::round(part.round);
        (selection.live, selection.category) = (part.live, part.category);
        selection
    }
}

impl Subcommand {
    pub(crate) fn run(self, console: Console) -> Done {
        let language = console.language;
        match self {
            Self::Print(print) => print.run(console),
            Self::Export { file, table, output, part } => {
                let (session, path) = (file.open()?, output.display().to_string());
                let format =
                    format_of(&output).ok_or(PaperError::UnknownFormat { path: path.clone() })?;
                session.save_output(
                    &output,
                    &session.export(table, format, &part.into(), language)?,
                )?;
                console
                    .show(&json!({ "path": path }), || say!(language, "paper-saved", path = &path))
            }
            Self::Logo { file, picture, .. } => {
                console.report(&file.open()?.set_logo(picture.as_deref(), language)?)
            }
        }
    }
}

impl Print {
    fn run(self, console: Console) -> Done {
        let (mut session, language) = (self.file.open()?, console.language);
        let mut request = SheetRequest::new(self.sheet, self.part.into());
        (request.selection.blank, request.selection.everyone) = (self.blank, self.everyone);
        request.report_address = self.qr.map(hall::slip_prefix);
        let document = session.lay_out(&request, language)?;
        let (title, warnings) = (document.title(), paper::warnings(&document, language));

        let mut answer = json!({ "pages": document.page_count(), "warnings": warnings });
        let summary = if let Some(output) = self.output {
            session.save_output(&output, &document.pdf())?;
            answer["path"] = output.display().to_string().into();
            say!(language, "paper-saved", path = output.display().to_string())
        } else {
            let printer =
                Printers::find().send(self.printer.flatten().as_deref(), title, &document.pdf())?;
            answer["printer"] = printer.as_str().into();
            say!(language, "paper-sent", printer = printer, title = title)
        };
        warnings.iter().for_each(|warning| console.warn(warning));
        console.show(&answer, || summary)
    }
}

fn format_of(path: &Path) -> Option<ExportFormat> {
    match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
        "htm" => Some(ExportFormat::Html),
        extension => ExportFormat::from_code(extension),
    }
}
