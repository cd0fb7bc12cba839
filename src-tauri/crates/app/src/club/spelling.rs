//! Corrects a name in the tournaments that have it, as one change to each.

use std::path::Path;

use ::club::{ClubError, Correction, Notes, Respelling};
use language::Language;

use crate::history_entry::HistoryEntry;
use crate::{Change, Error, Session, Shared};

/// Corrects every file or none. The one that is `open` is changed through its session.
pub(super) fn correct(
    correction: &Correction,
    open: &Shared,
    language: Language,
) -> Result<(), Error> {
    let files = by_file(correction);
    for (done, places) in files.iter().enumerate() {
        let change = Change::Respell {
            correction: Correction { places: places.to_vec(), ..correction.clone() },
        };
        let corrected = in_notes(places, &correction.from, &correction.to).unwrap_or_else(|| {
            in_file(places, open, |session| {
                session.execute(change.clone(), None, language).map(drop)
            })
        });
        if let Err(error) = corrected {
            for places in &files[..done] {
                // If the undo fails, the correction stays in that file and shows in its history.
                undo(correction, places, open).ok();
            }
            return Err(error);
        }
    }
    Ok(())
}

/// Undoes a correction in every file where nothing has been done since, and fails if any has changed.
pub(super) fn take_back(correction: &Correction, open: &Shared) -> Result<(), Error> {
    let outcomes: Vec<_> =
        by_file(correction).into_iter().map(|own| undo(correction, own, open)).collect();
    outcomes.into_iter().collect()
}

fn undo(correction: &Correction, places: &[Respelling], open: &Shared) -> Result<(), Error> {
    let in_notes = in_notes(places, &correction.to, &correction.from);
    in_notes.unwrap_or_else(|| in_file(places, open, |session| session.undo_respelling(correction)))
}

/// Renames earlier winners, or gives `None` if the places are in a tournament.
fn in_notes(places: &[Respelling], from: &str, to: &str) -> Option<Result<(), Error>> {
    let file = Some(Path::new(&places[0].file)).filter(|file| Notes::is_file(file))?;
    let rename = |notes: &mut Notes| {
        places.iter().try_for_each(|Respelling { file, player }| {
            let own = notes.players_mut().nth(player.0 as usize);
            let own =
                own.filter(|own| [from, to].iter().any(|name| tournament::Name::same(own, name)));
            let gone = || ClubError::SpellingGone { name: from.to_owned(), path: file.clone() };
            own.map(|own| to.clone_into(own)).ok_or_else(gone)
        })
    };
    Some(Notes::change(file, rename).map_err(Into::into))
}

fn by_file(correction: &Correction) -> Vec<&[Respelling]> {
    correction.places.chunk_by(|a, b| a.file == b.file).collect()
}

fn in_file(
    places: &[Respelling],
    open: &Shared,
    change: impl Fn(&mut Session) -> Result<(), Error>,
) -> Result<(), Error> {
    let file = Path::new(&places[0].file);
    let if_open =
        |session: &mut Session| (session.path() == file).then(|| change(session)).transpose();
    match open.change(if_open) {
        Ok(None) | Err(Error::NothingOpen) => {
            let mut session = Session::open(file)?;
            // A failed backup must not stop the correction. The next pairing reports it.
            change(&mut session).map(|()| drop(session.back_up_changes(Language::English)))
        }
        outcome => outcome.map(drop),
    }
}

impl Session {
    fn undo_respelling(&mut self, correction: &Correction) -> Result<(), Error> {
        self.refresh()?;
        let Correction { from, to, .. } = correction.clone();
        let note = HistoryEntry::of_correction(from, to).note();
        if self.store.next_undo() == Some(&note) {
            self.store.undo()?;
        } else if self.store.next_redo() != Some(&note) {
            return Err(ClubError::ChangedSince { path: self.path().display().to_string() }.into());
        }
        Ok(())
    }
}
