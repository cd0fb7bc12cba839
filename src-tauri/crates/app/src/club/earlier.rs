//! Reads a list of the winners from before the club had files, a year on each line.

use std::path::Path;
use std::sync::LazyLock;

use ::club::{ClubError, Notes};
use chrono::Datelike;
use language::{Language, say};
use regex::Regex;
use serde::Serialize;
use signups::{Choices, RowStatus};
use tournament::season::EarlierWin;
use tournament::{Name, Settings, StagePlan, System, Tournament, limits};

use crate::Error;
use crate::import::List;

const MOST_LINES: usize = 1000;

/// A year or a date, first on the line or last.
static DATED: LazyLock<Option<Regex>> = LazyLock::new(|| {
    let year =
        r"(?:[0-9]{1,2}[./][0-9]{1,2}[./\x20])?([0-9]{4})(?:-[0-9]{2}-[0-9]{2}(?:[T\x20][0:]+)?)?";
    let marks = r"\s\-–—:;,.|*•>()\[\]";
    Regex::new(&format!(r#"^[{marks}"]*(?:(?:År|Year)\s)?{year}"?(?:[{marks}]+(.*))?$|^(.*?[^{marks}]\)?)[{marks}]+{year}[{marks}]*$"#)).ok()
});

/// Why a line is not added. Each is worded by the message `unread-line-CODE`.
#[derive(Clone, Debug, Serialize)]
#[serde(tag = "code", rename_all = "kebab-case")]
enum Unread {
    NoYear,
    /// A season, or several years.
    TwoYears,
    OddYear {
        year: String,
    },
    NoName,
    Unclear,
    /// The year has other winners already.
    Taken {
        winners: Vec<String>,
    },
}

/// How a list is read, with every line accounted for.
#[derive(Clone, Debug, Default, Serialize, ts_rs::TS)]
pub struct EarlierList {
    pub new: Vec<EarlierWin>,
    /// The lines that the notes have already.
    pub known: usize,
    /// The number of each line that cannot be added, and a sentence that quotes it and says why.
    pub unread: Vec<(u32, String)>,
}

impl EarlierList {
    /// The wins in `replaced` are taken to be gone from the `notes`.
    pub fn read(
        list: &List,
        event: &str,
        notes: &Path,
        replaced: &[EarlierWin],
        language: Language,
    ) -> Result<Self, Error> {
        let event = Name::optional(event)?.ok_or(ClubError::NoEventName)?;
        let mut old = Notes::wins(notes)?;
        old.retain(|own| !replaced.contains(own));
        let mut lines = list.lines()?;
        lines.retain(|(_, line)| line.contains(char::is_alphanumeric));
        if lines.len() > MOST_LINES {
            return Err(signups::ListError::TooManyRows { most: MOST_LINES }.into());
        }
        let blank =
            Tournament::new(Settings::new(&*event), vec![StagePlan::new(System::Swiss)], 0)?;
        let wins: Vec<_> = lines.iter().map(|(_, line)| win(line, &event, &blank)).collect();
        let mut read = Self::default();
        for ((number, line), win) in lines.iter().zip(&wins) {
            let is_listed = |own: &&EarlierWin| wins.iter().flatten().any(|new| new.is_like(own));
            let checked = win.clone().and_then(|win| {
                // A list that leaves a year's winners out is correcting them, and not adding a tie.
                let others =
                    old.iter().filter(|own| own.is_of(&event, win.year) && !is_listed(own));
                let winners: Vec<_> = others.map(EarlierWin::who).collect();
                let is_known = old.iter().chain(&read.new).any(|own| own.is_like(&win));
                if is_known || winners.is_empty() {
                    Ok((!is_known).then_some(win))
                } else {
                    Err(Unread::Taken { winners })
                }
            });
            match checked {
                Ok(Some(win)) => read.new.push(win),
                Ok(None) => read.known += 1,
                Err(why) => {
                    let text: String = line
                        .split_whitespace()
                        .collect::<Vec<_>>()
                        .join(" ")
                        .chars()
                        .take(60)
                        .collect();
                    let why = language.describe("unread-line", &why);
                    read.unread.push((
                        *number,
                        say!(language, "earlier-unread", line = *number, text = text, why = why),
                    ));
                }
            }
        }
        Ok(read)
    }
}

fn win(line: &str, event: &str, blank: &Tournament) -> Result<EarlierWin, Unread> {
    let is_year = |run: &&str| run.len() == 4 && (run.starts_with("19") || run.starts_with("20"));
    let years = |text: &str| text.split(|c: char| !c.is_ascii_digit()).filter(is_year).count();
    // The event's name often stands beside the year.
    let line = line.replacen(&format!("{event} "), "", 1);
    let Some(parts) = DATED.as_ref().and_then(|pattern| pattern.captures(&line)) else {
        let is_season =
            years(&line) > 0 && line.trim_start().starts_with(|c: char| c.is_ascii_digit());
        return Err(if is_season && line.contains('/') {
            Unread::TwoYears
        } else {
            Unread::NoYear
        });
    };
    let [year, rest] = [[1, 4], [2, 3]]
        .map(|own| own.iter().find_map(|&at| parts.get(at)).map_or("", |part| part.as_str()));
    let now = crate::now().year().unsigned_abs();
    let number = year.parse().ok().filter(|own| (*limits::EVENT_YEAR.start()..=now).contains(own));
    let number = number.ok_or_else(|| Unread::OddYear { year: year.to_owned() })?;
    let first = rest.split(|c: char| !c.is_alphanumeric()).next().unwrap_or_default();
    if years(first) > 0
        || first.parse() == Ok((number + 1) % 100)
        || rest.starts_with("och 2")
        || rest.starts_with("and 2")
    {
        return Err(Unread::TwoYears);
    }
    let (team, players) = winners(rest, blank, now)?;
    Ok(EarlierWin { event: event.to_owned(), year: number.cast_signed(), team, players })
}

/// The team's name and the players, as a sign-up list of one line would have them.
fn winners(text: &str, blank: &Tournament, now: u32) -> Result<(String, Vec<String>), Unread> {
    const NOT_PLAYED: &str = "inställ ingen inget spelades okänd saknas uppehåll pandemi corona covid \
        cancel played none unknown";
    let text = text.replace('\t', "; ");
    let verbs = ["vann ", "vanns av ", "won by "];
    let text = verbs
        .iter()
        .fold(text.trim_matches([' ', ';', '.']), |text, verb| text.trim_start_matches(verb));
    let is_excuse = NOT_PLAYED.split_whitespace().any(|word| text.to_lowercase().contains(word));
    let unclear = || {
        if is_excuse || !text.contains(char::is_alphabetic) {
            Unread::NoName
        } else {
            Unread::Unclear
        }
    };
    let read = |accept: &[u32]| {
        let (encoding, accept) = (Some("utf-8".to_owned()), accept.iter().copied().collect());
        signups::read(
            text.as_bytes(),
            &Choices { encoding, accept, ..Choices::default() },
            blank,
            now,
        )
    };
    let mut reading = read(&[]).map_err(|_| unclear())?;
    if reading.rows.iter().all(|row| row.may_be_three) {
        reading = read(&[1]).map_err(|_| unclear())?;
    }
    let ([row], None) = (&reading.rows[..], &reading.refusal) else { return Err(unclear()) };
    // A count after a lone given name tells "Bo 2" from "Bo", where after a surname it is a score.
    let with_count = |name: &str| {
        let next = text.split_once(&format!("{name} "))?.1.split([' ', ',', ';', ')']).next()?;
        (!name.contains(' ') && next.len() < 3 && next.parse::<u8>().is_ok())
            .then(|| format!("{name} {next}"))
    };
    let players: Vec<_> =
        row.players.iter().map(|own| with_count(&own.name).unwrap_or(own.name.clone())).collect();
    match (&row.status, &players[..]) {
        (_, [one])
            if is_excuse && !signups::is_person(one) || one.starts_with(char::is_lowercase) =>
        {
            Err(unclear())
        }
        (RowStatus::NewPlayer, [one]) if row.team.is_empty() && !signups::is_person(one) => {
            Ok((one.clone(), Vec::new()))
        }
        (RowStatus::NewTeam | RowStatus::NewPlayer, _) => Ok((row.team.clone(), players)),
        _ => Err(unclear()),
    }
}
