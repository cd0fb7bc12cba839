//! Sign-up lists.

use std::path::PathBuf;

use app::import::{
    Answer, Choices, Column, Fate, List, ListPreview, ListRow, Meaning, Topic, TypedCell,
};
use app::{Change, published};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use language::say;
use tournament::{Coded, PlayerForm};
use views::table::Table;

use crate::arguments::File;
use crate::console::{Console, Error, Result};
use crate::table::paragraphs;

const MEANINGS: &str = "\
MEANING is one of:
  team, category, ignore
  player1, first-name1, surname1, club1, rating1, born1   and the same with 2 and 3
  club, rating, born                                      for every player
  paid, paid1, paid2, paid3, paid-by                      if there is a fee

Examples:
  chock import lucia.chock signups.xlsx --dry-run
  chock import lucia.chock signups.csv --column B=team --column Elo=ignore --skip 14";

/// Add the teams and players of a sign-up list: all that are new, or none
#[derive(clap::Args)]
#[command(after_help = MEANINGS)]
pub(crate) struct Import {
    #[command(flatten)]
    file: File,
    /// CSV, TSV, plain text, XLSX, ODS, a zip with one CSV, or another tournament
    list: PathBuf,
    /// Show how the list is read, and add nothing
    #[arg(long)]
    dry_run: bool,
    /// Say what a column means; COLUMN is its letter, number or heading
    #[arg(long, value_name = "COLUMN=MEANING", value_parser = column)]
    column: Vec<(String, Meaning)>,
    /// The row with the headings, or 0 for none [default: found]
    #[arg(long, value_name = "ROW")]
    heading: Option<u32>,
    /// A workbook's sheet, by name or number [default: the one with a list]
    #[arg(long)]
    sheet: Option<String>,
    /// Leave these rows out
    #[arg(long, value_name = "ROW,...", value_delimiter = ',')]
    skip: Vec<u32>,
    /// Take these rows as they are read, though in doubt, kept out or a team of three
    #[arg(long, value_name = "ROW,...", value_delimiter = ',')]
    accept: Vec<u32>,
    /// Read each of these rows as one player without a partner
    #[arg(long, value_name = "ROW,...", value_delimiter = ',')]
    alone: Vec<u32>,
    /// A text's encoding, such as utf-8, windows-1252 or macintosh [default: found]
    #[arg(long)]
    encoding: Option<String>,
    /// Take players with the same name in different teams to be different people
    #[arg(long)]
    namesakes: bool,
    /// Replace a cell, as --dry-run letters and numbers them: B3="Åsa Öberg"
    #[arg(long, value_name = "CELL=TEXT", value_parser = cell)]
    cell: Vec<TypedCell>,
    /// If asked: what figures such as 2011 are
    #[arg(long, value_name = "ANSWER", value_parser = answer(Topic::Figures))]
    figures: Option<Answer>,
    /// If asked: how many players Tuva-Olle or "Robin, Kim" is
    #[arg(long, value_name = "ANSWER", value_parser = answer(Topic::Joined))]
    joined: Option<Answer>,
    /// If asked: what a subheading says of the rows under it
    #[arg(long, value_name = "ANSWER", value_parser = answer(Topic::Subheadings))]
    subheadings: Option<Answer>,
    /// If asked: how many people a name that comes twice is
    #[arg(long, value_name = "ANSWER", value_parser = answer(Topic::Repeats))]
    repeats: Option<Answer>,
}

fn answer(topic: Topic) -> impl TypedValueParser<Value = Answer> {
    let codes = topic.answers().iter().map(|answer| answer.code());
    PossibleValuesParser::new(codes)
        .try_map(|code| Answer::from_code(&code).ok_or("no such answer"))
}

fn cell(text: &str) -> Result<TypedCell, &'static str> {
    let parts = text.split_once('=').and_then(|(cell, text)| {
        let (column, row) =
            cell.trim().split_at(cell.trim().find(char::is_numeric).filter(|&at| at > 0)?);
        Some(TypedCell { column: column.to_uppercase(), row: row.parse().ok()?, text: text.into() })
    });
    parts.ok_or("write CELL=TEXT, such as B3=\"Åsa Öberg\"")
}

fn column(text: &str) -> Result<(String, Meaning), String> {
    let (column, code) = text.rsplit_once('=').ok_or("write COLUMN=MEANING, such as B=team")?;
    let meaning = Meaning::from_code(&code.trim().to_lowercase()).ok_or_else(|| {
        let codes: Vec<_> = Meaning::ALL.iter().map(|meaning| meaning.code()).collect();
        format!("the meanings are {}", codes.join(", "))
    })?;
    Ok((column.trim().to_owned(), meaning))
}

impl Import {
    pub(crate) fn run(self, console: Console) -> Result {
        let language = console.language;
        let answers = [
            (Topic::Figures, self.figures),
            (Topic::Joined, self.joined),
            (Topic::Subheadings, self.subheadings),
            (Topic::Repeats, self.repeats),
        ];
        let choices = Choices {
            answers: answers.into_iter().filter_map(|(topic, own)| Some((topic, own?))).collect(),
            cells: self.cell,
            columns: self.column.into_iter().collect(),
            skip: self.skip.into_iter().collect(),
            accept: self.accept.into_iter().collect(),
            alone: self.alone.into_iter().collect(),
            encoding: self.encoding,
            heading: self.heading,
            sheet: self.sheet,
            namesakes: self.namesakes,
        };

        let (mut session, list) = (self.file.open()?, List::File(self.list));
        let preview = app::import::ListPreview::of(session.context(language), &list, &choices)?;
        if self.dry_run {
            console.show(&published::import(&preview, false), || whole(&preview, console))?;
        }
        if let Some(refusal) = &preview.refusal {
            let lines = [Some(refusal.message.clone()), way_out(&preview, console)];
            let lines = lines.into_iter().flatten().chain([say!(console, "import-refused")]);
            return Err(Error::Text(lines.collect::<Vec<_>>().join("\n")));
        }
        if self.dry_run {
            return Ok(());
        }
        let outcome = session.execute(Change::Import { list, choices }, None, language)?;
        outcome.notices.iter().for_each(|notice| console.warn(notice));
        console.after_saving().show(&published::import(&preview, true), || {
            let is_of_note = |row: &&ListRow| {
                matches!(row.fate, Fate::Skipped | Fate::Repeated)
                    || row.imported_before
                    || !row.remarks.is_empty()
            };
            let noted = rows(preview.rows.iter().filter(is_of_note), console);
            let is_known = |row: &&ListRow| row.fate == Fate::Known && !row.imported_before;
            let known = preview.rows.iter().filter(is_known).count();
            let mut notices = preview.notices.clone();
            notices.extend((known > 0).then(|| say!(language, "import-known", rows = known)));
            paragraphs([noted, notices.join("\n"), outcome.summary])
        })
    }
}

/// The flags that answer what the reader asks.
fn way_out(preview: &ListPreview, console: Console) -> Option<String> {
    let is_asked = |column: &&Column| preview.columns_in_doubt.contains(&column.letter);
    let flag = |column: &Column| format!("--column {}={}", column.letter, column.meaning.code());
    let flags: Vec<_> = preview.columns.iter().filter(is_asked).map(flag).collect();
    if !flags.is_empty() {
        return Some(say!(console, "import-settle-columns", flags = flags.join(" ")));
    }
    if let Some(topic) = preview.asks {
        let flag = |answer: &Answer| format!("--{} {}", topic.code(), answer.code());
        let flags = Vec::from_iter(topic.answers().iter().map(flag)).join(" | ");
        return Some(say!(console, "import-settle-question", flags = flags));
    }
    let row = preview.rows.iter().find(|row| Some(row.number) == preview.refused_row)?;
    let number = row.number.to_string();
    if row.may_be_three {
        return Some(say!(console, "import-settle-three", row = number));
    }
    row.doubt.is_some().then(|| say!(console, "import-settle-row", row = number))
}

fn whole(preview: &ListPreview, console: Console) -> String {
    let columns = Table::of(&preview.columns)
        .names(say!(console, "import-column"), |column| &column.letter)
        .names(say!(console, "import-heading"), |column| short(&column.heading))
        .names(say!(console, "import-meaning"), |column| {
            console.describe("meaning", &column.meaning)
        });
    let ending = format!("{}\n{}", preview.summary, say!(console, "import-dry-run"));
    let ending = if preview.refusal.is_none() { ending } else { String::new() };
    paragraphs([
        console.untitled(columns),
        rows(&preview.rows, console),
        preview.notices.join("\n"),
        ending,
    ])
}

fn rows<'a>(rows: impl IntoIterator<Item = &'a ListRow>, console: Console) -> String {
    let read = |row: &ListRow| {
        let players: Vec<_> = row.players.iter().map(player).collect();
        let read = match (&*row.team, players.join(" & ")) {
            (_, players) if players.is_empty() => {
                Vec::from_iter(row.cells.iter().filter(|cell| !cell.is_empty()).cloned()).join(" ")
            }
            ("", players) => players,
            (team, players) => format!("{team}: {players}"),
        };
        if row.category.is_empty() { read } else { format!("{read} [{}]", row.category) }
    };
    let table = Table::of(rows)
        .figures(say!(console, "import-row"), |row| row.number.to_string())
        .names(say!(console, "import-meaning"), |row| short(&read(row)))
        .names(say!(console, "import-verdict"), |row| {
            let verdict =
                [row.doubt.as_ref().unwrap_or(&row.verdict)].into_iter().chain(&row.remarks);
            verdict.map(|text| text.replace('\n', " ")).collect::<Vec<_>>().join(" – ")
        });
    console.untitled(table)
}

fn player(player: &PlayerForm) -> String {
    let numbers =
        [player.rating, player.birth_year].into_iter().flatten().map(|number| number.to_string());
    let details: Vec<_> =
        [player.club.clone()].into_iter().filter(|club| !club.is_empty()).chain(numbers).collect();
    if details.is_empty() {
        player.name.clone()
    } else {
        format!("{} ({})", player.name, details.join(", "))
    }
}

/// The text on one line, and short enough to leave room for the next column.
fn short(text: &str) -> String {
    const MAX_CHARS: usize = 72;
    let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
    if text.chars().count() > MAX_CHARS {
        text.chars().take(MAX_CHARS - 1).chain(['…']).collect()
    } else {
        text
    }
}
