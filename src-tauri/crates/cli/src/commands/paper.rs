//! Sheets, exports and the logo.

use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use app::paper::{
    self, Export, ExportFormat, PaperError, PicturePart, Printers, ResultPicture, Selection, Sheet,
    SheetRequest,
};
use app::published::{self, Destination};
use language::say;
use tournament::Coded;

use crate::arguments::{File, coded};
use crate::console::{Console, Error, Result};

const EXAMPLES: &str = "\
Examples:
  chock print lucia.chock pairings -o round.pdf
  chock print lucia.chock slips --printer
  chock print lucia.chock standings --category Juniors -o juniors.pdf";

fn sheets_help() -> String {
    let line = |sheet: &Sheet| format!("  {:<12}{}\n", sheet.code(), sheet.about());
    format!("Sheets:\n{}\n{EXAMPLES}", Sheet::ALL.iter().map(line).collect::<String>())
}

#[derive(clap::Subcommand)]
pub(crate) enum Subcommand {
    /// Make a sheet as an A4 PDF, or send it to a printer
    #[command(after_help = sheets_help())]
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
        /// For teams as CSV or XLSX: with birth years and payments, which are not for passing on
        #[arg(long)]
        private: bool,
    },
    /// Show the results as a short text for social media, and save them as a picture
    Picture {
        #[command(flatten)]
        file: File,
        /// OUT.png for the picture, or OUT.txt for the text
        #[arg(short, long, value_name = "OUT")]
        output: Option<PathBuf>,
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
    /// Send the sheet to this printer, or with no name, to the default one
    #[arg(long, value_name = "NAME", conflicts_with = "output")]
    printer: Option<Option<String>>,
    #[command(flatten)]
    part: Part,
    /// For slips: one page with no teams on them
    #[arg(long)]
    blank: bool,
    /// For slips: just a box for each team's score, and no rows for the games
    #[arg(long)]
    plain: bool,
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
    /// For standings, prizes, diplomas and the picture: this category alone
    #[arg(long, value_name = "NAME")]
    category: Option<String>,
}

impl From<Part> for Selection {
    fn from(Part { round, live, category }: Part) -> Self {
        Self { round, live, category, ..Self::default() }
    }
}

impl Subcommand {
    pub(crate) fn run(self, console: Console) -> Result {
        let language = console.language;
        match self {
            Self::Print(print) => print.run(console),
            Self::Export { file, table, output, part, private } => {
                let (session, path) = (file.open()?, output.display().to_string());
                let format =
                    format_of(&output).ok_or(PaperError::UnknownFormat { path: path.clone() })?;
                let selection = Selection { private, ..part.into() };
                let alike = Sheet::ALL.iter().find(|sheet| sheet.options().table == table);
                let alike = alike.filter(|_| format != ExportFormat::Html);
                refuse_unused(alike.and_then(|sheet| sheet.options().unused(&selection)), console)?;
                let contents = session.export(table, format, &selection, language)?;
                session.save_output(&output, &contents)?;
                console.show(&published::Exported { path: &path }, || {
                    say!(language, "paper-saved", path = &path)
                })
            }
            Self::Picture { file, output, part } => picture(&file, output, part, console),
            Self::Logo { file, picture, .. } => {
                console.execute(&mut file.open()?, app::Change::SetLogo { file: picture })
            }
        }
    }
}

impl Print {
    fn run(self, console: Console) -> Result {
        let (mut session, language) = (self.file.open()?, console.language);
        let Self { sheet, blank, plain, everyone, .. } = self;
        let request = SheetRequest {
            sheet,
            selection: Selection { blank, plain, everyone, ..self.part.into() },
            report_address: self.qr.map(|address| hall::slip_prefix(address, &session.room_code())),
        };
        let qr = self.qr.filter(|_| sheet != Sheet::Slips).map(|_| "qr");
        refuse_unused(sheet.options().unused(&request.selection).or(qr), console)?;
        let document = Arc::new(session.lay_out(&request, language)?);
        let (title, warnings) = (document.title(), paper::warnings(document.warnings(), language));

        let (summary, to) = if let Some(output) = self.output {
            session.save_output(&output, &document.pdf())?;
            let path = output.display().to_string();
            (say!(language, "paper-saved", path = &path), Destination::Path(path))
        } else {
            let printer = Printers::find()?.print(self.printer.flatten().as_deref(), &document)?;
            (
                say!(language, "paper-sent", printer = &printer, title = title),
                Destination::Printer(printer),
            )
        };
        warnings.iter().for_each(|warning| console.warn(warning));
        let json =
            published::Printed { pages: document.page_count(), warnings: &warnings, to: &to };
        console.show(&json, || summary)
    }
}

fn refuse_unused(flag: Option<&str>, console: Console) -> Result {
    flag.map_or(Ok(()), |flag| Err(Error::idle(console, flag)))
}

/// Standard output has the text alone, so that it can be piped to the clipboard.
fn picture(file: &File, output: Option<PathBuf>, part: Part, console: Console) -> Result {
    let (session, language) = (file.open()?, console.language);
    let picture = ResultPicture::new(session.context(language), &part.into())?;
    let path = output.as_ref().map(|output| output.display().to_string());
    let mut warnings = Vec::new();
    if let Some((output, path)) = output.as_ref().zip(path.as_ref()) {
        let wanted =
            (output.extension().and_then(|own| PicturePart::from_extension(own.to_str()?)))
                .ok_or_else(|| PaperError::UnknownPictureFormat { path: path.clone() })?;
        session.save_output(output, &wanted.of(&picture)?)?;
        if wanted == PicturePart::Png {
            warnings = paper::warnings(picture.warnings(), language);
        }
        if !console.json {
            console.warn(&say!(language, "paper-saved", path = path));
        }
    }
    warnings.iter().for_each(|warning| console.warn(warning));
    let text = picture.text();
    let json = published::Pictured { path: path.as_deref(), text, warnings: &warnings };
    console.show(&json, || text.to_owned())
}

pub(super) fn format_of(path: &Path) -> Option<ExportFormat> {
    match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
        "htm" => Some(ExportFormat::Html),
        extension => ExportFormat::from_code(extension),
    }
}
