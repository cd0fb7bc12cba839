//! Whom the text at the door finds, and which of them it plainly means.

use std::cmp::Reverse;

use chrono::NaiveDate;
use tournament::{Entrant, Person, Tournament};

use super::offers::{self, Typed};
use super::search::{Closeness, Fit, Search};
use super::{DoorRequest, DoorRow};
use crate::Context;
use crate::club::KnownPerson;

/// An entrant or a person that the search has found.
struct Hit<'a> {
    fit: Fit,
    entrant: Option<&'a Entrant>,
    /// The person in no team, or the one member that was searched for.
    person: Option<&'a Person>,
}

/// Finds each person in one place only: among those without a partner, or else in their own team.
fn hits<'a>(
    tournament: &'a Tournament,
    search: &Search,
    text: &str,
    is_pair: bool,
) -> Vec<Hit<'a>> {
    let homes = tournament.homes();
    let alone = tournament
        .people
        .iter()
        .filter(|own| own.is_unteamed() || !(search.is_empty() || homes.contains_key(&own.id)));
    let alone = alone.filter_map(|person| {
        let fit = search.fit(&person.name).or_else(|| {
            search.loose_fit([&person.name].into_iter().chain(&person.club).chain(&person.tag))
        })?;
        Some(Hit { fit, entrant: None, person: Some(person) })
    });
    let number = text.trim().parse().ok();
    let teams = tournament.teams_by_number().into_iter().filter_map(|team| {
        let members = tournament.members(team);
        let own = members.clone().filter(|own| !own.is_unteamed() && homes[&own.id].id == team.id);
        let mut fits: Vec<_> =
            own.filter_map(|own| Some((search.fit(&own.name)?, Some(own)))).collect();
        fits.extend(
            team.own_name
                .as_deref()
                .and_then(|name| search.fit_of_team(name))
                .map(|fit| (fit, None)),
        );
        fits.extend(
            is_pair
                .then(|| search.fit(&tournament.names(&team.members)))
                .flatten()
                .map(|fit| (fit, None)),
        );
        fits.extend(
            (number.is_some() && team.number == number).then_some((Closeness::Number.into(), None)),
        );
        let texts = members.flat_map(|own| [&own.name].into_iter().chain(&own.club));
        let texts = texts.chain(&team.own_name).chain(tournament.tag(team));
        let fit = fits.iter().map(|own| own.0).max().or_else(|| search.loose_fit(texts))?;
        fits.retain(|own| own.0 == fit);
        let person = fits.pop().filter(|_| fits.is_empty()).and_then(|own| own.1);
        // One member who comes back does not bring the others.
        let is_alone = person.is_some() && team.is_team() && team.has_withdrawn();
        Some(Hit { fit, entrant: (!is_alone).then_some(team), person })
    });
    let mut hits: Vec<_> = alone.chain(teams).collect();
    hits.sort_by_key(|hit| Reverse(hit.fit));
    if hits.first().is_some_and(|best| best.fit.closeness == Closeness::Number) {
        hits.truncate(1);
    }
    hits
}

/// The rows, how many were found, and the key of the marked one.
pub(super) fn rows(
    cx: Context,
    request: &DoorRequest,
    known: &[KnownPerson],
    today: NaiveDate,
) -> (Vec<DoorRow>, usize, Option<String>) {
    let (tournament, search, typed) =
        (cx.tournament, Search::of(&request.search), Typed::of(&request.search));
    let hits = hits(tournament, &search, &request.search, typed.names.len() > 1);
    let (shared, misfits) = (tournament.in_two_teams(), tournament.misfits());
    let is_latest = |hit: &Hit| {
        let members = hit.entrant.into_iter().flat_map(|team| team.members.iter().copied());
        members.chain(hit.person.map(|own| own.id)).any(|id| request.latest.contains(&id))
    };
    // The latest stand first until the list is drawn as far as their places.
    let (first, rest) = hits.split_at(request.rows.min(hits.len()));
    let listed = rest.iter().filter(|hit| search.is_empty() && is_latest(hit)).chain(first);
    let listed = listed.filter_map(|hit| match hit.entrant {
        Some(team) => Some(DoorRow {
            searched: hit.person.map(|own| own.id),
            ..DoorRow::of_entrant(cx, team, &shared, &misfits)
        }),
        None => hit.person.map(|person| DoorRow::of_person(cx, person)),
    });
    let mut rows: Vec<_> = listed.collect();

    let best = hits.first().map(|hit| hit.fit.closeness).filter(|_| !search.is_empty());
    // "tor" may be a player called Tor, or the start of Tornen.
    let is_rival = |next: &Hit| {
        let first = hits[0].fit;
        next.fit >= first
            || (first.closeness == Closeness::Words
                && next.fit.opens_team_name
                && !first.opens_team_name)
    };
    // A letter or two inside a word is more likely a slip than a search.
    let is_slip = best == Some(Closeness::Loose) && request.search.trim().chars().count() < 3;
    let is_plain = !is_slip && !hits.iter().skip(1).any(is_rival);
    let is_entered = best >= Some(Closeness::Whole);
    let readings = if is_entered && typed.names.len() > 1 {
        Vec::new()
    } else {
        typed.readings(tournament, known)
    };
    let others = offers::others_of_the_club(tournament, known, &search, &typed);
    // A whole name is not taken for a longer one that it begins, nor a part for a whole name.
    let (is_offer, is_plain) = match best {
        _ if is_entered => (false, is_plain),
        Some(Closeness::Loose) | None
            if typed.is_whole() || typed.names.len() > 1 && best.is_none() =>
        {
            (true, readings.len() == 1)
        }
        Some(_) => (false, is_plain && !typed.is_whole()),
        None if others.is_empty() => (true, readings.len() == 1),
        None => (true, others.len() == 1),
    };
    let offers = if typed.is_whole() { [readings, others] } else { [others, readings] }.concat();
    let at_door = tournament.settings.date.is_none_or(|date| date <= today);
    let offer = |(nth, form)| DoorRow::of_offer(cx, nth, form, at_door, request.for_helper);
    let offers = offers.into_iter().enumerate().map(offer);
    let at = if is_offer { 0 } else { rows.len() };
    rows.splice(at..at, offers);
    let marked = rows.first().filter(|_| is_plain && !search.is_empty()).map(|row| row.key.clone());
    (rows, hits.len(), marked)
}
