//! The short text that describes a match, such as `w1 b2 fw`.

use std::fmt;
use std::str::FromStr;

use super::{Bout, Ending, Flag, Game, MatchResult, Point, ResultError};
use crate::{Board, Coded, Colour, Score};

impl FromStr for MatchResult {
    type Err = ResultError;

    fn from_str(text: &str) -> Result<Self, ResultError> {
        let text = normalised(text);
        if text.contains('½') || text.contains(".5") {
            return Err(ResultError::HalfPoints);
        }
        if let Some(side) = text.strip_prefix("wo:") {
            return read_walkover(side, &text);
        }
        let bouts = text.split('/').map(read_bout).collect::<Result<_, _>>()?;
        Ok(Self::Played { bouts }.tidied())
    }
}

/// Lower case, one kind of dash, single spaces between games and none within them.
fn normalised(text: &str) -> String {
    let plain = text.to_lowercase().replace(['–', '—', '−', '‐', '‑'], "-").replace(',', " ");
    let spaced = plain.split_whitespace().collect::<Vec<_>>().join(" ");
    ["+", "-", ":"].iter().fold(spaced, |text, sign| {
        text.replace(&format!(" {sign}"), sign).replace(&format!("{sign} "), sign)
    })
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
            bout.opening = Some(read_score(word).ok_or_else(|| unreadable(word))?);
            if index > 0 {
                return Err(ResultError::ScoreNotFirst { text: excerpt(word) });
            }
        } else {
            bout.games.push(read_game(word)?);
        }
    }
    Ok(bout)
}

fn read_score(word: &str) -> Option<Score> {
    let (white, black) = word.split_once('-')?;
    let number = |digits: &str| digits.parse().ok().filter(|_| !digits.starts_with('+'));
    Some(Score::new(number(white)?, number(black)?))
}

fn read_game(word: &str) -> Result<Game, ResultError> {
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
        let opening = self.opening.map(|s| format!("{}-{}", s[Colour::White], s[Colour::Black]));
        f.write_str(&joined(opening.into_iter().chain(self.games.iter().map(Game::to_string)), " "))
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let board = |board: Option<Board>| board.map_or("", Board::code);
        let points = self.points.iter().map(|point| {
            let ending = match point.ending {
                None => "",
                Some(Ending::Mate) => "m",
                Some(Ending::Resignation) => "r",
            };
            format!("{}{}{ending}", letter(point.winner), board(point.board))
        });
        let flags =
            self.flags.iter().map(|flag| format!("f{}{}", letter(flag.team), board(flag.board)));
        f.write_str(&joined(points.chain(flags), "+"))
    }
}
