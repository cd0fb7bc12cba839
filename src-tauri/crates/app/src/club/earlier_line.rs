//! Reads one line of a list of earlier winners.

use chrono::Datelike;
use serde::Serialize;
use signups::{Choices, RowStatus};
use tournament::season::EarlierWin;
use tournament::{Tournament, limits};

/// What may stand before the year, besides the event's name.
const BEFORE_YEAR: &str = "år year januari january februari february mars march april maj may juni \
    june juli july augusti september oktober october november december";
/// What may stand before the winners.
const BEFORE_NAMES: &str =
    "1. 1) 1:a 1st vann vanns av won by vinnare segrare winner winners guld gold";
/// The words of a line that are no part of a name, and mean nothing.
const FILLERS: &str = "och and o med with samt p poäng pts points från from båda both lag teams";
/// How the words begin that stand for a year with no winner.
const EXCUSES: &str = "inställ ingen inget spelades spelat okänd saknas uppehåll utgick paus pandemi \
    corona covid cancel played none unknown";
/// What a line about another place, or about a class, begins with.
const OTHER_PRIZES: &str = "2 3 4 2nd 3rd tvåa trea silver brons bronze second third runners junior \
    juniorer juniors seniorer seniors damer ladies veteraner miniorer kadetter öppen open klass class ht vt";
/// Before a colon, these say that one person's name follows.
const PERSON: [&str; 2] = ["spelare:", "player:"];

/// Why a line is not added. Each is worded by the message `unread-line-CODE`.
#[derive(Clone, Debug, Serialize)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub(super) enum Unread {
    NoYear,
    /// A season, or several years.
    TwoYears,
    OddYear {
        year: String,
    },
    NoName,
    Unclear,
    OtherPrize,
    TeamOrPerson {
        name: String,
    },
    /// The year has other winners already.
    Taken {
        winners: Vec<String>,
    },
}

fn words(text: &str) -> impl Iterator<Item = String> {
    text.split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(str::to_lowercase)
}

fn is_among(word: &str, list: &str) -> bool {
    list.split_whitespace().any(|own| own == word)
}

fn begins_as(word: &str, list: &str) -> bool {
    list.split_whitespace().any(|own| word.starts_with(own))
}

/// `blank` is a tournament with nobody in it, and the event's name.
pub(super) fn read(line: &str, blank: &Tournament) -> Result<EarlierWin, Unread> {
    let (event, now) = (&blank.settings.name, crate::now().year().unsigned_abs());
    let runs = line.split(|c: char| !c.is_ascii_digit()).filter(|run| run.len() == 4);
    let years = runs.filter_map(|run| {
        Some((run, run.parse().ok().filter(|own| limits::EVENT_YEAR.contains(own))?))
    });
    let (figures, year) = match Vec::from_iter(years)[..] {
        [] => return Err(Unread::NoYear),
        [(figures, year)] if year > now => {
            return Err(Unread::OddYear { year: figures.to_owned() });
        }
        [only] => only,
        _ => return Err(Unread::TwoYears),
    };
    let (before, mut after) = line.split_once(figures).unwrap_or_default();
    let date = after.split([' ', '\t', ';', ',', ':', 'T']).next().unwrap_or_default();
    if format!("{figures}{date}").parse::<chrono::NaiveDate>().is_ok() {
        after = after[date.len()..].trim_start_matches([' ', 'T', '0', ':']);
    } else if after
        .strip_prefix(['/', '-', '–'])
        .is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
    {
        return Err(Unread::TwoYears);
    }
    let own = Vec::from_iter(words(event)).join(" ");
    // A month may be cut short, and the event's name may have an ending.
    let is_idle = |word: String| {
        word.parse::<u32>().is_ok()
            || word.len() > 2 && BEFORE_YEAR.split_whitespace().any(|own| own.starts_with(&word))
            || own.split(' ').any(|own| word == own || own.len() > 5 && word.starts_with(own))
    };
    let text = match after.contains(char::is_alphabetic) {
        true if words(before).all(is_idle) => after,
        true => return Err(Unread::Unclear),
        false if words(before).all(is_idle) => "",
        false => before.trim_end_matches(|c: char| !c.is_alphanumeric() && c != ')'),
    };
    let (team, players) = winners(&bare(text, event), blank, now)?;
    Ok(EarlierWin { event: event.clone(), year: year.cast_signed(), team, players })
}

/// The text from the first name on, with its cells apart and no footnote marks.
fn bare(text: &str, event: &str) -> String {
    let text = text.replace('\t', "; ").replace('*', "");
    let mut rest = text.trim_end_matches([' ', ';', ',', '.']);
    loop {
        rest = rest.trim_start_matches(|c: char| c.is_whitespace() || "-–—:;,.|)]•".contains(c));
        let word = rest.split(' ').next().unwrap_or_default();
        let key = word.trim_end_matches([':', ';', ',']).to_lowercase();
        if !is_among(&key, BEFORE_NAMES) && key != event.to_lowercase() || word.is_empty() {
            return rest.to_owned();
        }
        rest = &rest[word.len()..];
    }
}

/// The team's name and the players, as a sign-up list of one line would have them.
fn winners(text: &str, blank: &Tournament, now: u32) -> Result<(String, Vec<String>), Unread> {
    let is_excuse =
        |name: &str| !signups::is_person(name) && words(name).any(|word| begins_as(&word, EXCUSES));
    let (start, rest) = text.split_once(' ').unwrap_or((text, ""));
    let is_label = start.starts_with(char::is_numeric) && !start.ends_with(char::is_numeric)
        || start.ends_with(':')
        || start.len() == 2;
    if !text.contains(char::is_alphabetic) || is_excuse(text) && !text.contains(['&', ':']) {
        return Err(Unread::NoName);
    } else if is_label && words(start).take(1).any(|word| is_among(&word, OTHER_PRIZES)) {
        return Err(Unread::OtherPrize);
    } else if PERSON.contains(&&*start.to_lowercase()) && !rest.contains(['&', ',', '/']) {
        return checked(String::new(), vec![rest.trim().to_owned()]);
    } else if let Some(team) = text.strip_suffix(':') {
        return checked(team.trim().to_owned(), Vec::new());
    }
    let read = |accept: &[u32]| {
        let (encoding, accept) = (Some("utf-8".to_owned()), accept.iter().copied().collect());
        let choices = Choices { encoding, accept, ..Choices::default() };
        signups::read(text.as_bytes(), &choices, blank, now).map_err(|_| Unread::Unclear)
    };
    let mut reading = read(&[])?;
    if reading.rows.iter().all(|row| row.may_be_three) {
        reading = read(&[1])?;
    }
    let ([row], None) = (&reading.rows[..], &reading.refusal) else { return Err(Unread::Unclear) };
    // A sign-up may have remarks, but here a word that is not accounted for can change who won.
    let parts = row.players.iter().flat_map(|own| [&own.name, &own.club]).chain([&row.team]);
    let used: Vec<_> = parts.flat_map(|part| words(part)).collect();
    let is_used = |word: String| {
        used.contains(&word) || is_among(&word, FILLERS) || word.starts_with(char::is_numeric)
    };
    if !matches!(row.status, RowStatus::NewTeam | RowStatus::NewPlayer) || !words(text).all(is_used)
    {
        return Err(Unread::Unclear);
    }
    // A count after a lone given name tells "Bo 2" from "Bo", where after a surname it is a score.
    let with_count = |name: &str| {
        let next = text.split_once(&format!("{name} "))?.1.split([' ', ',', ';', ')']).next()?;
        (!name.contains(' ') && next.len() < 3 && next.parse::<u8>().is_ok())
            .then(|| format!("{name} {next}"))
    };
    let players: Vec<_> =
        row.players.iter().map(|own| with_count(&own.name).unwrap_or(own.name.clone())).collect();
    // After the players and a comma comes their town or club.
    let team = if text.ends_with(&format!(", {}", row.team)) { "" } else { &row.team };
    match &players[..] {
        all if all.iter().any(|name| is_excuse(name)) => Err(Unread::NoName),
        [name] if team.is_empty() && !signups::is_person(name) => {
            match tournament::ends_in_surname(name) {
                true => Err(Unread::TeamOrPerson { name: name.clone() }),
                false if name.starts_with(char::is_lowercase) => Err(Unread::Unclear),
                false => Ok((name.clone(), Vec::new())),
            }
        }
        _ => Ok((team.to_owned(), players)),
    }
}

fn checked(team: String, players: Vec<String>) -> Result<(String, Vec<String>), Unread> {
    let is_name = tournament::Name::new(&(team.clone() + &players.concat())).is_ok();
    is_name.then_some((team, players)).ok_or(Unread::NoName)
}
