//! The changes to who is entered and who is here, with their lines of history.

use club::{ClubError, Correction, Respelling};
use itertools::Itertools;
use tournament::{EntrantId, PersonId, PlayerForm, Prospect, Span, TeamForm, Tournament};
use views::club::KnownPerson;

use crate::Error;
use crate::history_entry::HistoryEntry;

pub(crate) fn admit(
    tournament: &mut Tournament,
    form: &TeamForm,
    at_door: bool,
) -> Result<HistoryEntry, Error> {
    let (count, field) = (tournament.entrants.len(), tournament.field_size());
    let waiting: Vec<_> = tournament.unteamed().map(|own| own.id).collect();
    let out: Vec<_> = tournament.entrants.iter().map(|team| !team.is_active()).collect();
    let id = tournament.admit(form, at_door)?;
    let back = tournament.entrants.iter().zip(out).find(|(team, out)| *out && team.is_active());
    let home = back.map(|own| own.0).or(tournament.entrant_of(id)).map(|team| team.id);
    let name = tournament.names(&[id]);
    Ok(match (tournament.entrants.get(count), home) {
        (Some(new), _) if new.is_team() => added(tournament, new.id),
        (Some(new), _) => HistoryEntry::PlayerEntered { name, id: new.id },
        (None, Some(team)) => checked_in(tournament, (&[team], &[]), true, field),
        (None, None) if waiting.contains(&id) => checked_in(tournament, (&[], &[id]), true, field),
        (None, None) => HistoryEntry::PlayerAdded { name },
    })
}

/// Gives those who have entered since `before` the level that the club knows them by.
pub(crate) fn recall_levels(
    tournament: &mut Tournament,
    before: &Tournament,
    club: &[KnownPerson],
) -> Result<(), Error> {
    let levelled: Vec<_> =
        club.iter().map(|known| &known.form).filter(|own| own.level.is_some()).collect();
    for new in tournament.people.clone().iter().filter(|own| before.person(own.id).is_err()) {
        let fits =
            |known: &&&PlayerForm| known.particulars().may_be(new.particulars(), Span::ManyEvents);
        if let Ok(known) = levelled.iter().filter(fits).exactly_one() {
            tournament.edit_player(new.id, &PlayerForm { level: known.level, ..new.form() })?;
        }
    }
    Ok(())
}

pub(crate) fn check_in(
    tournament: &mut Tournament,
    teams: &[EntrantId],
    people: &[PersonId],
    here: bool,
) -> Result<HistoryEntry, Error> {
    let field = tournament.field_size();
    teams.iter().try_for_each(|&team| tournament.check_in(team, here))?;
    people.iter().try_for_each(|&person| tournament.check_in_person(person, here))?;
    Ok(checked_in(tournament, (teams, people), here, field))
}

/// `field` is the size that the field had before.
fn checked_in(
    tournament: &Tournament,
    (teams, people): (&[EntrantId], &[PersonId]),
    here: bool,
    field: usize,
) -> HistoryEntry {
    let name =
        teams.first().map_or_else(|| tournament.names(people), |&team| tournament.name_of(team));
    // Where some are without a partner, it is people that are counted.
    let members =
        teams.iter().filter_map(|&id| tournament.entrant(id).ok()).map(|team| team.members.len());
    let count = if people.is_empty() { teams.len() } else { people.len() + members.sum::<usize>() };
    match *teams {
        [team] if tournament.field_size() > field => came_back(tournament, team),
        _ => HistoryEntry::CheckedIn {
            name,
            teams: count,
            here,
            alone: tournament.rotates_partners() || !people.is_empty(),
        },
    }
}

pub(crate) fn came_back(tournament: &Tournament, team: EntrantId) -> HistoryEntry {
    let (round, idle) = match tournament.prospect(team) {
        Prospect::Plays { round } => (round, false),
        Prospect::IfItQualifies { .. }
        | Prospect::NoPlace
        | Prospect::NoRoundLeft
        | Prospect::Out => (tournament.paired_rounds() + 1, true),
    };
    HistoryEntry::CameBack { name: tournament.name_of(team), round, idle }
}

pub(crate) fn added(tournament: &Tournament, id: EntrantId) -> HistoryEntry {
    HistoryEntry::TeamAdded {
        name: tournament.name_of(id),
        late: !tournament.rounds.is_empty(),
        id,
    }
}

pub(crate) fn respell(
    tournament: &mut Tournament,
    Correction { from, to, club, birth_year, places }: Correction,
) -> Result<HistoryEntry, Error> {
    for Respelling { file, player } in &places {
        let Some(own) = tournament.person(*player).ok().filter(|own| own.name.matches(&from))
        else {
            return Err(ClubError::SpellingGone { name: from, path: file.clone() }.into());
        };
        let mut form = PlayerForm {
            name: to.clone(),
            birth_year: birth_year.or(own.birth_year),
            ..own.form()
        };
        form.club = club.clone().unwrap_or(form.club);
        tournament.edit_player(*player, &form)?;
    }
    Ok(HistoryEntry::of_correction(from, to))
}
