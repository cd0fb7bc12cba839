//! The changes to a club: who is who, and its earlier winners.

use std::path::PathBuf;

use ::club::{ClubError, Correction, DifferentPeople, Notes, is_same_pair};
use language::{Language, say};
use serde::{Deserialize, Serialize};
use tournament::season::EarlierWin;

use super::spelling;
use crate::{Error, Shared};

#[derive(Clone, Debug, Serialize, Deserialize, ts_rs::TS)]
#[serde(tag = "change", rename_all = "kebab-case")]
pub enum ClubChange {
    /// Makes two people one, or with `undo`, takes that back.
    Join {
        correction: Correction,
        undo: bool,
    },
    /// Notes that two names are two people's, or forgets it.
    TellApart {
        people: DifferentPeople,
        apart: bool,
    },
    Winners {
        file: PathBuf,
        remove: Vec<EarlierWin>,
        add: Vec<EarlierWin>,
    },
}

#[derive(Clone, Debug, Serialize, ts_rs::TS)]
pub struct ClubOutcome {
    pub summary: String,
    /// The change that takes this one back.
    pub undo: ClubChange,
}

impl ClubChange {
    /// The tournament that is `open` is changed through its session.
    pub fn apply(self, open: &Shared, language: Language) -> Result<ClubOutcome, Error> {
        let (summary, undo) = match self {
            Self::Join { correction, undo } => {
                match undo {
                    false => spelling::correct(&correction, open, language)?,
                    true => spelling::take_back(&correction, open)?,
                }
                let Correction { from, to, places, .. } = &correction;
                let count = places.chunk_by(|a, b| a.file == b.file).count();
                let summary = say!(
                    language,
                    "club-joined",
                    from = from,
                    to = to,
                    count = count,
                    same = from == to
                );
                (summary, Self::Join { correction, undo: !undo })
            }
            Self::TellApart { people, apart } => {
                Notes::change(&people.file, |notes| {
                    notes.different_people.retain(|own| !is_same_pair(own, &people.names));
                    notes.different_people.extend(apart.then(|| people.names.clone()));
                    Ok(())
                })?;
                let summary = say!(
                    language,
                    "club-told-apart",
                    names = language.list(&people.names),
                    apart = apart
                );
                (summary, Self::TellApart { people, apart: !apart })
            }
            Self::Winners { file, remove, mut add } => {
                Notes::change(&file, |Notes { earlier_winners: wins, .. }| {
                    if let Some(gone) = remove.iter().find(|own| !wins.contains(own)) {
                        return Err(ClubError::NoEarlierWin {
                            event: gone.event.clone(),
                            year: gone.year.to_string(),
                        });
                    }
                    wins.retain(|own| !remove.contains(own));
                    add.retain(|new| !wins.iter().any(|own| own.is_like(new)));
                    wins.extend(add.iter().cloned());
                    Ok(())
                })?;
                let summary =
                    say!(language, "earlier-changed", added = add.len(), removed = remove.len());
                (summary, Self::Winners { file, remove: add, add: remove })
            }
        };
        Ok(ClubOutcome { summary, undo })
    }
}
