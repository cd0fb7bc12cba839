//! What a club knows beyond its tournament files. It is one small text file in their folder.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use store::{Backups, NewFile};
use tournament::season::{EarlierWin, EventRecord, Identity, NameMask, People};
use tournament::{Name, PersonId};

use crate::{ClubError, Omission};

const FILE_NAME: &str = "chock-club.json";
/// The version of the tournament files that it came with.
const FORMAT: u32 = 3;
const MOST_BYTES: u64 = 2_000_000;
const MOST_WINS: usize = 2000;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Notes {
    format: u32,
    #[serde(default)]
    pub earlier_winners: Vec<EarlierWin>,
    /// Names that are alike, and that the user has said are two people's.
    #[serde(default)]
    pub different_people: Vec<[String; 2]>,
}

/// Two names that the user has said are not one person's, and the notes that say so.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ts_rs::TS)]
pub struct DifferentPeople {
    pub file: PathBuf,
    pub names: [String; 2],
}

impl DifferentPeople {
    /// They are noted in the folder where the first has played last.
    pub fn of(people: &People, pair: [&Identity; 2]) -> Self {
        let latest = pair[0].visits.last().map(|visit| Path::new(&people.events[visit.event].file));
        let file = latest.unwrap_or(Path::new(FILE_NAME)).with_file_name(FILE_NAME);
        Self { file, names: pair.map(|own| own.name.clone()) }
    }
}

/// Whether two pairs have the same names, in any order and letter case.
pub fn is_same_pair(one: &[String; 2], other: &[String; 2]) -> bool {
    let [[a, b], other] = [one, other].map(|pair| pair.each_ref().map(|name| Name::key(name)));
    other.contains(&a) && other.contains(&b)
}

impl Notes {
    pub fn file_in(folder: &Path) -> PathBuf {
        folder.join(FILE_NAME)
    }

    pub fn is_file(path: &Path) -> bool {
        path.file_name().is_some_and(|name| name == FILE_NAME)
    }

    /// The notes are blank if there is no file.
    pub fn read(file: &Path) -> Result<Self, Omission> {
        #[derive(Deserialize)]
        struct Version {
            format: u32,
        }
        let bytes = match store::read_start(file, MOST_BYTES) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Self::default()),
            bytes => bytes?,
        };
        let (text, _, is_garbled) = encoding_rs::UTF_8.decode(&bytes);
        let broken = |error: serde_json::Error| Omission::BadNotes { line: error.line() };
        if is_garbled {
            let line = text.lines().take_while(|line| !line.contains('\u{fffd}')).count() + 1;
            return Err(Omission::BadNotes { line });
        } else if serde_json::from_str::<Version>(&text).map_err(broken)?.format > FORMAT {
            return Err(Omission::Newer);
        }
        let mut notes: Self = serde_json::from_str(&text).map_err(broken)?;
        // An editor may have left accents decomposed, or spaces that do not break.
        let wins = notes.earlier_winners.iter_mut();
        let names =
            wins.flat_map(|win| win.players.iter_mut().chain([&mut win.team, &mut win.event]));
        for name in names.chain(notes.different_people.iter_mut().flatten()) {
            *name = Name::new(name).map_or_else(|_| name.clone(), |tidy| tidy.to_string());
        }
        Ok(notes)
    }

    pub fn wins(file: &Path) -> Result<Vec<EarlierWin>, ClubError> {
        let unread = |why| ClubError::NotesUnread { path: file.display().to_string(), why };
        Ok(Self::read(file).map_err(unread)?.earlier_winners)
    }

    /// The winners of one event in one year, which must have some.
    pub fn wins_of(file: &Path, event: &str, year: i32) -> Result<Vec<EarlierWin>, ClubError> {
        let wins: Vec<_> =
            Self::wins(file)?.into_iter().filter(|own| own.is_of(event, year)).collect();
        let none = || ClubError::NoEarlierWin { event: event.to_owned(), year: year.to_string() };
        Some(wins).filter(|wins| !wins.is_empty()).ok_or_else(none)
    }

    /// Reads the file, and saves what `edit` makes of it, whole or not at all.
    pub fn change<T>(
        file: &Path,
        edit: impl FnOnce(&mut Self) -> Result<T, ClubError>,
    ) -> Result<T, ClubError> {
        let (_alone, path) = (Backups::of_user().take_turn("notes"), file.display().to_string());
        let old =
            Self::read(file).map_err(|why| ClubError::NotesUnread { path: path.clone(), why })?;
        let mut new = old.clone();
        let done = edit(&mut new)?;
        if new == old {
            return Ok(done);
        } else if new.earlier_winners.len() > MOST_WINS.max(old.earlier_winners.len()) {
            return Err(ClubError::TooManyWins { most: MOST_WINS });
        }
        EventRecord::of_earlier(&new.earlier_winners, &path)
            .map_err(|refusal| ClubError::Refused { refusal })?;
        new.format = FORMAT;
        let save = || {
            if file.metadata().is_ok_and(|about| about.permissions().readonly()) {
                return Err(ErrorKind::PermissionDenied.into());
            }
            NewFile::write(file, &serde_json::to_vec_pretty(&new)?)?.keep_replacing()
        };
        save().map(|()| done).map_err(|error: std::io::Error| match error.kind() {
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => {
                ClubError::NotesReadOnly { path }
            }
            _ => ClubError::NotesUnsaved { path, cause: error.to_string() },
        })
    }

    /// Gives the label to the players with these ids. Other texts keep a name that is a namesake's too.
    pub fn erase(&mut self, mask: &NameMask, ids: &[PersonId], has_namesakes: bool) {
        let mut next = (0..).map(PersonId);
        for win in &mut self.earlier_winners {
            for (player, id) in win.players.iter_mut().zip(&mut next) {
                if mask.is_name(player) && (ids.contains(&id) || !has_namesakes) {
                    player.clone_from(&mask.label);
                    if mask.is_in_team_name(&win.team) {
                        win.team.clear();
                    }
                }
            }
            if !has_namesakes && (mask.is_whole_name() || mask.is_name(&win.team)) {
                (win.team, win.event) = (mask.applied(&win.team), mask.applied(&win.event));
            }
        }
        self.different_people
            .retain(|pair| has_namesakes || !pair.iter().any(|name| mask.is_name(name)));
    }

    /// The name of each earlier winner, at the index that is that player's id.
    pub fn players_mut(&mut self) -> impl Iterator<Item = &mut String> {
        self.earlier_winners.iter_mut().flat_map(|win| &mut win.players)
    }
}
