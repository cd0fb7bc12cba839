//! How a sign-up list is read.

use serde::Serialize;
use tournament::PlayerForm;

use crate::import::{Answer, Fate, ListPreview, Meaning, Topic};

/// `chock import`.
#[derive(Serialize)]
struct Import<'a> {
    /// `false` for a dry run.
    imported: bool,
    sheet: Option<&'a str>,
    sheets: &'a [String],
    /// The number of the row with the headings.
    heading: Option<u32>,
    columns: Vec<ListedColumn<'a>>,
    rows: Vec<ListedRow>,
    questions: Vec<Question>,
    /// Only those that are new, like the players without a partner.
    teams: Vec<NewTeam<'a>>,
    unteamed: Vec<NewSingle<'a>>,
}

#[derive(Serialize)]
struct ListedColumn<'a> {
    letter: &'a str,
    heading: &'a str,
    meaning: Meaning,
}

#[derive(Serialize)]
struct ListedRow {
    row: u32,
    fate: Fate,
    /// The row is refused only until a question about it is answered.
    in_doubt: bool,
}

#[derive(Serialize)]
struct Question {
    /// The name of the flag that answers it.
    topic: Topic,
    answer: Option<Answer>,
}

#[derive(Serialize)]
struct NewTeam<'a> {
    name: Option<&'a str>,
    players: [NewPlayer<'a>; 2],
    third: Option<NewPlayer<'a>>,
    tag: Option<&'a str>,
}

#[derive(Serialize)]
struct NewSingle<'a> {
    #[serde(flatten)]
    player: NewPlayer<'a>,
    tag: Option<&'a str>,
}

#[derive(Serialize)]
struct NewPlayer<'a> {
    name: &'a str,
    club: Option<&'a str>,
    rating: Option<u32>,
    birth_year: Option<u32>,
}

impl<'a> From<&'a PlayerForm> for NewPlayer<'a> {
    fn from(player: &'a PlayerForm) -> Self {
        let PlayerForm { name, club, rating, birth_year, .. } = player;
        Self { name, club: filled(club), rating: *rating, birth_year: *birth_year }
    }
}

fn filled(text: &str) -> Option<&str> {
    Some(text).filter(|text| !text.is_empty())
}

pub fn import(preview: &ListPreview, imported: bool) -> impl Serialize {
    let columns = preview.columns.iter().map(|column| ListedColumn {
        letter: &column.letter,
        heading: &column.heading,
        meaning: column.meaning,
    });
    let rows = preview.rows.iter().map(|row| ListedRow {
        row: row.number,
        fate: row.fate,
        in_doubt: row.doubt.is_some(),
    });
    let teams = preview.teams.iter().map(|team| NewTeam {
        name: filled(&team.name),
        players: team.players.each_ref().map(NewPlayer::from),
        third: team.third.as_ref().map(NewPlayer::from),
        tag: filled(&team.tag),
    });
    let unteamed = preview.unteamed.iter();
    let unteamed = unteamed.map(|own| NewSingle { player: own.into(), tag: filled(&own.tag) });
    Import {
        imported,
        sheet: preview.sheet.as_deref(),
        sheets: &preview.sheets,
        heading: preview.heading,
        columns: columns.collect(),
        rows: rows.collect(),
        questions: preview
            .questions
            .iter()
            .map(|own| Question { topic: own.topic, answer: own.answer })
            .collect(),
        teams: teams.collect(),
        unteamed: unteamed.collect(),
    }
}
