//! Cautions: the effects of a change that the arbiter may not expect.

use std::collections::BTreeSet;

use chrono::{DateTime, Utc};
use serde::Serialize;

use super::Misfit;
use crate::facts::{Award, Category, EntrantId, Pair, Presence, Stage, Tournament};
use crate::values::TieBreak;

/// A warning about a change that was made. The text for each is the message `caution-CODE`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Caution {
    /// The team has come, but the rounds that are left are for others ([`Prospect::NoPlace`]).
    NoPlace {
        team: EntrantId,
    },
    NoRoundLeft {
        team: EntrantId,
    },
    /// The team is back, and no longer disqualified.
    Reinstated {
        team: EntrantId,
    },
    /// The class no longer plays a round robin.
    GoesOnByScore {
        name: String,
    },
    /// A finished match of an earlier round is open again, so the standings stop before that round.
    StandingsGoBack {
        round: u32,
    },
    /// The teams' check-ins were undone, so they are not paired until they check in again.
    Awaited {
        teams: Vec<EntrantId>,
    },
    /// The teams' check-ins were undone, but they have played and so are still paired.
    StillPaired {
        teams: Vec<EntrantId>,
    },
    /// The teams were checked in, which does not undo their withdrawal.
    StillWithdrawn {
        teams: Vec<EntrantId>,
    },
    AbsenceAfterTheEnd {
        team: EntrantId,
        round: u32,
        rounds: u32,
    },
    /// The absence was announced as a draw, which the round's system does not give.
    AbsenceWorthNothing {
        team: EntrantId,
        round: u32,
    },
    /// The arbiter has given the bye to a team that the system would not give it to.
    ByeAgain {
        team: EntrantId,
        round: u32,
    },
    GroupGone {
        team: EntrantId,
        group: String,
    },
    TieBreaksGone {
        tiebreak: Vec<Tagged<TieBreak>>,
    },
    PlayoffLapsed {
        teams: Vec<EntrantId>,
    },
    /// The result lacks a point or a flag that one of the match's rulings gave.
    RulingNotInResult {
        round: u32,
        table: u32,
    },
    /// A ruling was removed, but its point could not be found in the result, which is unchanged.
    ResultKept {
        round: u32,
        table: u32,
    },
    EmptyCategory {
        name: String,
    },
    Unjudged {
        name: String,
        teams: Vec<EntrantId>,
    },
    /// The change has taken these teams out of the category.
    LeftCategory {
        name: String,
        teams: Vec<EntrantId>,
    },
    /// These teams play in the class `name`, but now fit the class `fits`, or none.
    WrongClass {
        name: String,
        teams: Vec<EntrantId>,
        fits: Option<String>,
        can_move: bool,
    },
    /// These new members play for the team from `round`, or with `None`, have no match left.
    PlaysFrom {
        names: Vec<String>,
        team: EntrantId,
        round: Option<u32>,
    },
    InTwoTeams {
        name: String,
        team: EntrantId,
        other: EntrantId,
    },
    /// The change to rotating partners has dissolved this many teams.
    TeamsDissolved {
        count: usize,
    },
    /// The change back to fixed teams has left this many players waiting for a partner.
    PartnersNeeded {
        count: usize,
    },
    /// `other` was resting or has just come, and plays instead of `team`, who has left.
    SeatTaken {
        team: EntrantId,
        other: EntrantId,
        table: u32,
    },
    /// The finished match `corrected` was changed, but its `table` has gone to match `number`.
    OtherMatchAtTable {
        corrected: u32,
        table: u32,
        number: u32,
    },
    /// The match `number` had just been sent to a table that turns out not to be free.
    CalledBack {
        table: u32,
        number: u32,
    },
    /// The number of tables was lowered, but these tables beyond it still have a match.
    TablesStillInUse {
        tables: Vec<u32>,
    },
    ClassesGone,
    /// The winners of these prizes have been removed, and the prizes with them.
    PrizesGone {
        names: Vec<String>,
    },
    /// The jury's prize has been given to one more.
    PrizeShared {
        name: String,
        names: Vec<String>,
    },
    /// Two teams are to be kept apart, but no round that is left can do so.
    ApartInVain,
    /// The new team's players did not have the same tag, and the team has `tag`.
    TagsDiffer {
        team: EntrantId,
        tag: Option<String>,
    },
    /// These players have paid and are no longer entered. The payments stay on record.
    PayersGone {
        names: Vec<String>,
    },
    /// A player who had paid and left is entered again, and the payment has followed.
    PaymentBack {
        name: String,
    },
    /// A player who has paid was renamed, and the new name may be that of someone who has not.
    PaymentRenamed {
        was: String,
        name: String,
    },
    /// The fee was removed, so this many payments are hidden until a fee is set again.
    PaymentsHidden {
        count: usize,
    },
    /// The fee was changed after this many players had settled theirs.
    PaidOtherFee {
        count: usize,
    },
}

/// Wraps a plain enum's code as a tagged value, so that it is translated even inside a field. The
/// field's name is then the prefix of its message.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct Tagged<T> {
    pub code: T,
}

impl Tournament {
    /// Finishes any change from `before`, made at `now`: updates the seating and the rounds' times
    /// to match it, and returns the cautions for the arbiter.
    pub fn complete_change(&mut self, before: &Self, now: DateTime<Utc>) -> Vec<Caution> {
        let seating = self.sync_seating(before, now);
        [self.cautions_since(before), seating].concat()
    }

    /// The cautions for the change from `before`, apart from those about seating.
    pub fn cautions_since(&self, before: &Self) -> Vec<Caution> {
        let known = before.ineffective_records();
        let mut cautions = self.ineffective_records();
        cautions.retain(|caution| !known.contains(caution));
        cautions.extend(self.people_cautions(before));
        cautions.extend(self.class_cautions(before));
        let round = self.complete_rounds() + 1;
        let goes_back = round < self.paired_rounds() && round <= before.complete_rounds();
        cautions.extend(goes_back.then_some(Caution::StandingsGoBack { round }));
        cautions.extend(self.tiebreak_cautions(before));
        cautions.extend(self.ruling_cautions(before));
        cautions.extend(self.fee_caution(before));
        cautions.extend(self.prize_caution(before));
        let can_keep_apart = |stage: &Stage| {
            stage.plan.system.pairs_by_score() || (stage.plan.groups > 1 && !stage.has_started())
        };
        let mut to_come = self.stages.iter().skip(self.next_stage().unwrap_or(usize::MAX));
        let wishes = |own: &Self| own.apart.len() + usize::from(own.settings.keep_clubs_apart);
        let must_meet = |pair: &Pair| {
            let [a, b] = pair.teams().map(|team| self.stages[0].group_of(team));
            a == b && a.is_some_and(|class| self.stages[0].round_robins.contains(&class))
        };
        let mut new = self.apart.iter().filter(|pair| !before.apart.contains(pair));
        cautions.extend(
            (wishes(self) > wishes(before) && (!to_come.any(can_keep_apart) || new.any(must_meet)))
                .then_some(Caution::ApartInVain),
        );
        cautions.extend(
            (self.classes().is_empty() && !before.classes().is_empty())
                .then_some(Caution::ClassesGone),
        );
        let starts = before.rounds.is_empty() && !self.rounds.is_empty();
        let changed =
            self.categories.iter().filter(|new| starts || !before.categories.contains(new));
        cautions.extend(changed.filter_map(|category| self.category_caution(category)));
        cautions
    }

    /// Cautions for absences, group placements and byes that will not have the expected effect.
    fn ineffective_records(&self) -> Vec<Caution> {
        let (mut found, rounds) = (Vec::new(), self.last_possible_round(self.field_size()));
        for team in &self.entrants {
            for (round, award) in team.absences(self.paired_rounds() + 1) {
                let worthless = Presence::Absent { award: Award::Nothing };
                if round > rounds {
                    found.push(Caution::AbsenceAfterTheEnd { team: team.id, round, rounds });
                } else if award != Award::Nothing && self.presence(team, round) == worthless {
                    found.push(Caution::AbsenceWorthNothing { team: team.id, round });
                }
            }
            let gone = team.group_wish.filter(|group| group.index() >= self.stages[0].plan.groups);
            found.extend(
                gone.map(|group| Caution::GroupGone { team: team.id, group: group.to_string() }),
            );
        }
        if let Some(latest) = self.rounds.last() {
            let by_hand = latest.byes.iter().filter(|bye| bye.by_choice);
            found.extend(by_hand.filter_map(|bye| {
                let round = self.round_barring_the_bye(latest, bye.team)?;
                Some(Caution::ByeAgain { team: bye.team, round })
            }));
        }
        found
    }

    fn class_cautions(&self, before: &Self) -> Vec<Caution> {
        let name = |group| self.class_name(group).unwrap_or_default().to_owned();
        let (old, new) = (&before.stages[0].round_robins, &self.stages[0]);
        let changed =
            old.iter().filter(|group| new.has_started() && !new.round_robins.contains(group));
        let mut cautions: Vec<_> =
            changed.map(|&group| Caution::GoesOnByScore { name: name(group) }).collect();
        let (known, mut misfits) = (before.misfits(), self.misfits());
        misfits.retain(|misfit| !known.contains(misfit));
        for alike in misfits.chunk_by(|a, b| (a.plays_in, a.fits) == (b.plays_in, b.fits)) {
            let Misfit { team, plays_in, fits } = alike[0];
            cautions.push(Caution::WrongClass {
                name: name(plays_in),
                teams: alike.iter().map(|misfit| misfit.team).collect(),
                fits: fits.map(name),
                can_move: fits.is_some_and(|to| self.can_move(team, to)),
            });
        }
        cautions
    }

    fn tiebreak_cautions(&self, before: &Self) -> Vec<Caution> {
        let stages = before.stages.iter().zip(&self.stages);
        let gone = stages.flat_map(|(old, new)| {
            let chosen = old.plan.tiebreaks.iter().flatten();
            chosen.filter(|&&own| old.plan.system.offers(own) && !new.plan.system.offers(own))
        });
        let tiebreak: Vec<_> =
            BTreeSet::from_iter(gone).into_iter().map(|&code| Tagged { code }).collect();
        let holding = self.playoffs_that_hold();
        let lapsed = before.playoffs_that_hold().into_iter().filter(|teams| {
            !holding.iter().any(|other| other.iter().any(|team| teams.contains(team)))
        });
        let gone = (!tiebreak.is_empty()).then_some(Caution::TieBreaksGone { tiebreak });
        gone.into_iter().chain(lapsed.map(|teams| Caution::PlayoffLapsed { teams })).collect()
    }

    fn ruling_cautions(&self, before: &Self) -> Vec<Caution> {
        let mut cautions = Vec::new();
        for (was, round) in before.rounds.iter().zip(&self.rounds) {
            for (old, new) in was.matches.iter().zip(&round.matches) {
                let (round, table) = (round.number, new.number);
                if old.teams() != new.teams() || old.rulings.is_empty() {
                    continue;
                } else if old.result != new.result && !new.keeps_rulings(&new.result) {
                    cautions.push(Caution::RulingNotInResult { round, table });
                } else if old.result == new.result
                    && new.ruled_games().count() < old.ruled_games().count()
                {
                    cautions.push(Caution::ResultKept { round, table });
                }
            }
        }
        cautions
    }

    fn category_caution(&self, category: &Category) -> Option<Caution> {
        let (name, teams) = (category.name.clone(), self.unjudged(category));
        if !teams.is_empty() {
            return Some(Caution::Unjudged { name, teams });
        }
        let empty = !self.entrants.is_empty() && self.counted_in(category).is_empty();
        empty.then_some(Caution::EmptyCategory { name })
    }

    fn prize_caution(&self, before: &Self) -> Option<Caution> {
        if let Some(new) = self.jury_prizes.iter().find(|own| !before.jury_prizes.contains(own)) {
            let all = self.jury_lists().find(|list| list.len() > 1 && list.contains(new))?;
            let names = all.iter().map(|own| self.name_of_recipient(own.winner)).collect();
            return Some(Caution::PrizeShared { name: new.name.to_string(), names });
        }
        let gone = before.jury_prizes.iter().filter(|own| !self.has(own.winner));
        let names: Vec<_> = gone.map(|own| own.name.to_string()).collect();
        (!names.is_empty()).then_some(Caution::PrizesGone { names })
    }

    /// The caution for changing or removing the fee after some have paid.
    fn fee_caution(&self, before: &Self) -> Option<Caution> {
        let count = self.payments.len();
        let caution = match (before.settings.fee, self.settings.fee) {
            (Some(_), None) => Caution::PaymentsHidden { count },
            (Some(old), Some(new)) if old != new => Caution::PaidOtherFee { count },
            _ => return None,
        };
        (count > 0).then_some(caution)
    }
}
