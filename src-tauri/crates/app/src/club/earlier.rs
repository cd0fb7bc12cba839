//! Reads a list of the winners from before the club had files, a year on each line.

use std::path::Path;

use ::club::{ClubError, Notes};
use language::{Language, say};
use serde::Serialize;
use tournament::season::EarlierWin;
use tournament::{Name, Settings, StagePlan, System, Tournament};

use super::earlier_line::{self, Unread};
use crate::Error;
use crate::import::List;

const MOST_LINES: usize = 1000;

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
        let wins: Vec<_> = lines.iter().map(|(_, line)| earlier_line::read(line, &blank)).collect();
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
