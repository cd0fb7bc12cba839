//! What the user is told after a change.

use std::collections::BTreeSet;

use language::{Language, say};
use serde::Serialize;
use store::Note;
use tournament::{AsOf, Caution, EntrantId, Payment, Person, PersonId, Tournament};
use views::{Call, Context, payment_text};

use crate::history_entry::{self, HistoryEntry};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct Outcome {
    /// What was done, as in the history.
    pub summary: String,
    /// What the user should also know.
    pub notices: Vec<String>,
    /// The team that was added.
    pub team: Option<EntrantId>,
    /// Those who were added, teamed up or checked in.
    pub people: Vec<PersonId>,
    /// The round that was paired.
    pub paired: Option<u32>,
    /// Whose place changed, by a corrected result or by new points, tie-breaks or rules.
    pub places: Vec<PlaceChange>,
    /// The correction changes who should have gone through.
    pub misplaced: Option<Misplacement>,
    /// The waiting matches that now have a table.
    pub calls: Vec<Call>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct PlaceChange {
    pub name: String,
    pub from: u32,
    pub to: u32,
}

/// The arbiter lets the rounds stand, or takes them back from `round` and pairs again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct Misplacement {
    pub round: u32,
    pub message: String,
}

impl Outcome {
    pub(crate) fn saying(summary: String) -> Self {
        Self { summary, ..Self::default() }
    }

    pub(crate) fn of(
        cx: Context,
        before: &Tournament,
        entry: &HistoryEntry,
        note: &Note,
        cautions: Vec<Caution>,
    ) -> Self {
        let Context { language, tournament, .. } = cx;
        let mut outcome = Self::saying(history_entry::describe_unsigned(language, note));
        match entry {
            &HistoryEntry::TeamAdded { id, .. } | &HistoryEntry::PlayerEntered { id, .. } => {
                outcome.team = Some(id)
            }
            &HistoryEntry::Paired { round, .. } => {
                let notices = tournament.round(round).into_iter().flat_map(|round| &round.notices);
                (outcome.notices, outcome.paired) = (cx.all("notice", notices), Some(round));
            }
            HistoryEntry::TeamsFormed { .. } => {
                let left_over =
                    |player: &Person| say!(language, "notice-odd-one-out", name = &*player.name);
                outcome.notices = tournament.ready_to_team().into_iter().map(left_over).collect();
            }
            HistoryEntry::Paid { replaced, .. } => {
                let notice = |(id, old): &(_, Option<_>)| {
                    earlier_payment(
                        language,
                        &tournament.names(&[*id]),
                        old.as_ref(),
                        tournament.payments.get(id)?,
                    )
                };
                outcome.notices = replaced.iter().filter_map(notice).collect();
            }
            HistoryEntry::PlayerEdited { .. } | HistoryEntry::TeamEdited { .. }
                if tournament.people.len() < before.people.len() =>
            {
                outcome.notices.push(say!(language, "notice-merged"));
            }
            HistoryEntry::WentHome { .. } => {
                let is_left =
                    |own: &&Person| before.person(own.id).is_ok_and(|own| !own.is_unteamed());
                let waits =
                    |own: &Person| say!(language, "notice-waits-for-partner", name = &*own.name);
                outcome.notices = tournament.unteamed().filter(is_left).map(waits).collect();
            }
            _ => {}
        }
        outcome.notices.extend(cx.all("caution", cautions));
        let new_teams = tournament
            .entrants
            .iter()
            .skip(before.entrants.len())
            .flat_map(|team| team.members.clone());
        let state = |own: &Person| (own.checked_in, own.is_unteamed());
        let changed = tournament
            .people
            .iter()
            .filter(|own| before.person(own.id).map(state) != Ok(state(own)));
        outcome.people =
            BTreeSet::from_iter(new_teams.chain(changed.map(|own| own.id))).into_iter().collect();
        outcome.calls = Call::since(cx, before);
        let complete = before.complete_rounds();
        let mut rounds = before.rounds.iter().zip(&tournament.rounds).take(complete as usize);
        let new_system = before.stages[0].round_robins != tournament.stages[0].round_robins;
        if entry.can_move_places()
            || new_system
            || rounds.any(|(old, new)| old.matches != new.matches)
        {
            outcome.compare_standings(before, tournament, language);
        }
        outcome
    }

    /// Adds what the change has done to the standings of the rounds that were complete.
    fn compare_standings(&mut self, before: &Tournament, after: &Tournament, language: Language) {
        let as_of = AsOf::After(before.complete_rounds());
        if let (Ok(old), Ok(new)) = (before.standings(as_of), after.standings(as_of)) {
            let was: std::collections::HashMap<_, _> =
                old.rows().map(|row| (row.team, row.rank)).collect();
            let moved = new.rows().filter_map(|row| {
                let from = *was.get(&row.team).filter(|&&from| from != row.rank)?;
                Some(PlaceChange { name: after.name_of(row.team), from, to: row.rank })
            });
            self.places = moved.collect();
        }
        let misplaced = after.misplaced().filter(|now| before.misplaced().as_ref() != Some(now));
        self.misplaced = misplaced.map(|misplaced| {
            let names = language.list(misplaced.teams.iter().map(|&team| after.name_of(team)));
            let message =
                say!(language, "notice-misplaced", teams = names, round = misplaced.round);
            Misplacement { round: misplaced.round, message }
        });
    }
}

/// What became of a payment that the payer had already made.
fn earlier_payment(
    language: Language,
    name: &str,
    replaced: Option<&Payment>,
    now: &Payment,
) -> Option<String> {
    match replaced.filter(|&old| old != now) {
        Some(old) => Some(say!(
            language,
            "fees-payment-replaced",
            name = name,
            was = payment_text(language, old)
        )),
        None => (now.instalments.len() > 1).then(|| {
            say!(language, "fees-payment-added", name = name, all = payment_text(language, now))
        }),
    }
}
