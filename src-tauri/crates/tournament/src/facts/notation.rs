//! The short text that describes a match, such as `w1 b2 fw`.

use std::fmt;
use std::str::FromStr;

use super::{Bout, Ending, Flag, Game, MatchResult, Point};
use crate::values::{Board, ByColour, Coded, Colour, Points, ResultError, Score};

impl FromStr for MatchResult {
    type Err = ResultError;

    fn from_str(text: &str) -> Result<Self, ResultError> {
        let text = normalised(text);
        if let Some(side) = text.strip_prefix("wo:") {
            return read_walkover(side, &text);
        }
        let bouts = text.split('/').map(read_bout).collect::<Result<_, _>>()?;
        Ok(Self::Played { bouts }.tidied())
    }
}

/// Converts to lower case and one kind of dash, with single spaces between games and none in them.
fn normalised(text: &str) -> String {
    let plain = with_decimal_points(&text.to_lowercase().replace(['–', '—', '−', '‐', '‑'], "-"));
    let plain = plain.replace(',', " ").replace('=', " = ");
    let spaced = plain.split_whitespace().collect::<Vec<_>>().join(" ");
    ["+", "-", ":"].iter().fold(spaced, |text, sign| {
        text.replace(&format!(" {sign}"), sign).replace(&format!("{sign} "), sign)
    })
}

/// Rewrites `2,5` and `2½` as `2.5`, and `½` as `0.5`. Any other comma separates games.
fn with_decimal_points(text: &str) -> String {
    let (mut plain, mut rest) = (String::new(), text.chars().peekable());
    while let Some(c) = rest.next() {
        let in_number = plain.ends_with(|c: char| c.is_ascii_digit());
        match c {
            '½' => plain.push_str(if in_number { ".5" } else { "0.5" }),
            ',' if in_number && rest.peek().is_some_and(char::is_ascii_digit) => plain.push('.'),
            _ => plain.push(c),
        }
    }
    plain
}

/// The start of some text, for quoting in an error.
fn excerpt(text: &str) -> String {
    text.chars().take(24).collect()
}

fn unreadable(text: &str) -> ResultError {
    ResultError::Unreadable { text: excerpt(text) }
}

fn read_walkover(side: &str, whole: &str) -> Result<MatchResult, ResultError> {
    let winner = match (side, read_colour(side)) {
        ("none" | "ingen", _) => None,
        (_, Some((colour, ""))) => Some(colour),
        _ if side.contains([' ', '+', '/']) => return Err(ResultError::WalkoverNotAlone),
        _ => return Err(unreadable(whole)),
    };
    Ok(MatchResult::Walkover { winner })
}

fn read_bout(text: &str) -> Result<Bout, ResultError> {
    let mut bout = Bout::default();
    for (index, word) in text.split_whitespace().enumerate() {
        if word.starts_with("wo:") {
            return Err(ResultError::WalkoverNotAlone);
        } else if word.starts_with(|c: char| c.is_ascii_digit()) {
            // The space between a score and its first game may be left out: `1-0fw`.
            let (score, game) = word.split_at(word.find(char::is_alphabetic).unwrap_or(word.len()));
            let opening = read_score(score).map_err(|error| match error {
                ResultError::Unreadable { .. } => unreadable(word),
                other => other,
            })?;
            bout.opening = Some(opening);
            if index > 0 {
                return Err(ResultError::ScoreNotFirst { text: excerpt(score) });
            } else if !game.is_empty() {
                bout.games.push(read_game(game).map_err(|_| unreadable(word))?);
            }
        } else {
            bout.games.push(read_game(word)?);
        }
    }
    Ok(bout)
}

fn read_score(word: &str) -> Result<Score, ResultError> {
    let side = |text: &str| {
        let (whole, decimals) = text.split_once('.').unwrap_or((text, "0"));
        let digits = |text: &str| !text.is_empty() && text.bytes().all(|c| c.is_ascii_digit());
        let whole = whole.parse().ok().filter(|_| digits(whole) && digits(decimals));
        match (whole.ok_or_else(|| unreadable(word))?, decimals.trim_end_matches('0')) {
            (whole, "") => Ok(Points::whole(whole)),
            (whole, "5") => Ok(Points::whole(whole) + Points::HALF),
            _ => Err(ResultError::NotHalves { text: excerpt(word) }),
        }
    };
    let (white, black) = word.split_once('-').ok_or_else(|| unreadable(word))?;
    Ok(ByColour([side(white)?, side(black)?]))
}

fn read_game(word: &str) -> Result<Game, ResultError> {
    if word == "=" {
        return Ok(Game::drawn());
    }
    let mut game = Game::default();
    for part in word.split('+') {
        let flag = part.strip_prefix('f');
        let (colour, rest) = read_colour(flag.unwrap_or(part)).ok_or_else(|| unreadable(word))?;
        let ending = rest.trim_start_matches(|c: char| c.is_ascii_digit());
        let board = match &rest[..rest.len() - ending.len()] {
            "" => None,
            digits => Some(
                Board::from_code(digits)
                    .ok_or_else(|| ResultError::NoSuchBoard { text: excerpt(part) })?,
            ),
        };
        let point = |ending| Point { winner: colour, board, ending };
        match (flag, ending) {
            (Some(_), "") => game.flags.push(Flag { team: colour, board }),
            (None, "") => game.points.push(point(None)),
            (None, "m") => game.points.push(point(Some(Ending::Mate))),
            (None, "r") => game.points.push(point(Some(Ending::Resignation))),
            _ => return Err(unreadable(word)),
        }
    }
    Ok(game)
}

/// The colour that `text` starts with, in English or Swedish, and the rest.
fn read_colour(text: &str) -> Option<(Colour, &str)> {
    let white = text.strip_prefix(['w', 'v']).map(|rest| (Colour::White, rest));
    white.or_else(|| text.strip_prefix(['b', 's']).map(|rest| (Colour::Black, rest)))
}

fn letter(colour: Colour) -> &'static str {
    match colour {
        Colour::White => "w",
        Colour::Black => "b",
    }
}

fn joined(parts: impl Iterator<Item = impl ToString>, separator: &str) -> String {
    parts.map(|part| part.to_string()).collect::<Vec<_>>().join(separator)
}

impl fmt::Display for MatchResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotStarted => Ok(()),
            Self::Walkover { winner } => write!(f, "wo:{}", winner.map_or("none", letter)),
            Self::Played { bouts } => f.write_str(&joined(bouts.iter(), " / ")),
        }
    }
}

impl fmt::Display for Bout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let opening = self.opening.map(|ByColour([white, black])| format!("{white}-{black}"));
        f.write_str(&joined(opening.into_iter().chain(self.games.iter().map(Game::to_string)), " "))
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if *self == Self::drawn() {
            return f.write_str("=");
        }
        let board = |board: Option<Board>| board.map_or("", Board::code);
        let points = self.points.iter().map(|point| {
            let ending = match point.ending {
                None => "",
                Some(Ending::Mate) => "m",
                Some(Ending::Resignation) => "r",
                Some(Ending::Draw) => "½",
            };
            format!("{}{}{ending}", letter(point.winner), board(point.board))
        });
        let flags =
            self.flags.iter().map(|flag| format!("f{}{}", letter(flag.team), board(flag.board)));
        f.write_str(&joined(points.chain(flags), "+"))
    }
}
