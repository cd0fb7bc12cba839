//! What a change leads to that the arbiter may not expect.

use std::collections::{BTreeSet, HashSet};

use serde::Serialize;

use crate::{Award, Category, Presence, Prospect, Stage, Team, TeamId, TieBreak, Tournament};

/// The change is made, but not all of it may be as meant. Each is worded by `caution-CODE`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Caution {
    /// The team has come, but see [`Prospect::NoPlace`].
    NoPlace {
        team: TeamId,
    },
    NoRoundLeft {
        team: TeamId,
    },
    /// The team has come to a class that rests while the others play on.
    ClassPlayedOut {
        team: TeamId,
    },
    /// Their check-in is gone, so they are not paired until they have another.
    Awaited {
        teams: Vec<TeamId>,
    },
    /// Their check-in is gone, but they have played.
    StillPaired {
        teams: Vec<TeamId>,
    },
    /// They have been checked in, which does not bring them back.
    StillWithdrawn {
        teams: Vec<TeamId>,
    },
    AbsenceAfterTheEnd {
        team: TeamId,
        round: u32,
        rounds: u32,
    },
    /// The absence was announced as a draw, which the round's system does not give.
    AbsenceWorthNothing {
        team: TeamId,
        round: u32,
    },
    /// The arbiter has given the bye to a team that the system would not give it to.
    ByeAgain {
        team: TeamId,
        round: u32,
    },
    GroupGone {
        team: TeamId,
        group: String,
    },
    TieBreaksGone {
        tiebreak: Vec<Worded<TieBreak>>,
    },
    PlayoffLapsed {
        teams: Vec<TeamId>,
    },
    /// The result lacks a point or a flag that one of the match's rulings gave.
    RulingNotInResult {
        round: u32,
        table: u32,
    },
    /// The result does not show which point came from the ruling that was struck.
    ResultKept {
        round: u32,
        table: u32,
    },
    EmptyCategory {
        name: String,
    },
    Unjudged {
        name: String,
        teams: Vec<TeamId>,
    },
    /// Somebody of that name plays in `other`.
    AlreadyInTeam {
        name: String,
        other: TeamId,
    },
    /// The change to rotating partners has dissolved so many teams, or the change back has left so many players waiting.
    TeamsDissolved {
        count: usize,
    },
    PartnersNeeded {
        count: usize,
    },
    /// `other` was resting or has just come, and plays instead of `team`, who has left.
    SeatTaken {
        team: TeamId,
        other: TeamId,
        table: u32,
    },
    /// A finished match was changed, whose `table` has since gone to the match `number`.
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
    /// There are to be fewer tables, but these have a match on them.
    TablesStillInUse {
        tables: Vec<u32>,
    },
    ClassesGone,
    /// Two teams are to be kept apart, but no round that is left can do so.
    ApartInVain,
    /// The new team's players did not have the same tag, and the team has `tag`.
    TagsDiffer {
        team: TeamId,
        tag: Option<String>,
    },
    /// They have paid and are no longer entered. The payments stay on record.
    PayersGone {
        names: Vec<String>,
    },
    /// Someone who has paid and left has been entered again.
    PaymentBack {
        name: String,
    },
    /// The new name may be another person's, who has not paid.
    PaymentRenamed {
        was: String,
        name: String,
    },
    /// The fee is gone, and so many payments are out of sight until there is one.
    PaymentsHidden {
        count: usize,
    },
    /// The fee has changed, and so many had already settled theirs.
    PaidOtherFee {
        count: usize,
    },
}

/// A code in a list, to be worded under the name of the list's field.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct Worded<T> {
    pub code: T,
}

impl Tournament {
    /// What the arbiter should be told of the change from `before` to this.
    pub fn cautions_since(&self, before: &Self) -> Vec<Caution> {
        let known = before.oddities();
        let mut cautions = self.oddities();
        cautions.retain(|caution| !known.contains(caution));
        cautions.extend(self.of_presence(before));
        cautions.extend(self.of_tiebreaks(before));
        cautions.extend(self.of_rulings(before));
        cautions.extend(self.of_people(before));
        cautions.extend(self.of_fee(before));
        let can_part = |stage: &Stage| {
            stage.plan.system.pairs_by_score() || (stage.plan.groups > 1 && !stage.has_started())
        };
        let mut to_come = self.stages.iter().skip(self.next_stage().unwrap_or(usize::MAX));
        let wishes = |own: &Self| own.apart.len() + usize::from(own.settings.keep_clubs_apart);
        cautions.extend(
            (wishes(self) > wishes(before) && !to_come.any(can_part))
                .then_some(Caution::ApartInVain),
        );
        cautions.extend(
            (self.classes().is_empty() && !before.classes().is_empty())
                .then_some(Caution::ClassesGone),
        );
        let changed = self.categories.iter().filter(|new| !before.categories.contains(new));
        cautions.extend(changed.filter_map(|category| self.of_category(category)));
        let new_teams = self.teams.iter().filter(|team| before.team(team.id).is_err());
        cautions.extend(new_teams.filter(|team| team.tags_differ()).map(|team| {
            Caution::TagsDiffer { team: team.id, tag: team.tag.as_deref().map(str::to_owned) }
        }));
        cautions
    }

    /// What stands recorded but will not have the effect that it seems to have.
    fn oddities(&self) -> Vec<Caution> {
        let (mut found, rounds) = (Vec::new(), self.last_possible_round(self.field_size()));
        for team in &self.teams {
            for (&round, &award) in team.absences.range(self.paired_rounds() + 1..) {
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
            let by_hand = latest.byes.iter().filter(|bye| bye.is_by_hand());
            found.extend(by_hand.filter_map(|bye| {
                let round = self.round_barring_the_bye(latest, bye.team)?;
                Some(Caution::ByeAgain { team: bye.team, round })
            }));
        }
        found
    }

    fn of_presence(&self, before: &Self) -> Vec<Caution> {
        if self.rounds.is_empty() {
            return Vec::new();
        }
        let teams = |changed: &dyn Fn(&Team, &Team) -> bool| {
            let teams = self.teams.iter();
            let teams = teams.filter(|new| before.team(new.id).is_ok_and(|old| changed(old, new)));
            Some(teams.map(|team| team.id).collect::<Vec<_>>()).filter(|teams| !teams.is_empty())
        };
        let unticked = |old: &Team, new: &Team| old.checked_in && !new.checked_in;
        let ticks = [
            teams(&|old, new| unticked(old, new) && new.awaited)
                .map(|teams| Caution::Awaited { teams }),
            teams(&|old, new| unticked(old, new) && new.out_from().is_none())
                .map(|teams| Caution::StillPaired { teams }),
            teams(&|old, new| unticked(new, old) && new.withdrawn_from.is_some())
                .map(|teams| Caution::StillWithdrawn { teams }),
        ];
        let was_in = |id| before.team(id).is_ok_and(|team| team.out_from().is_none());
        let come = self.teams.iter().map(|team| team.id).filter(|&team| !was_in(team));
        let idle =
            come.filter(|&team| self.open_table(team).is_none()).filter_map(|team| {
                match self.prospect(team) {
                    Prospect::NoPlace => Some(Caution::NoPlace { team }),
                    Prospect::NoRoundLeft => Some(Caution::NoRoundLeft { team }),
                    Prospect::Plays { .. } if self.class_is_played_out(team) => {
                        Some(Caution::ClassPlayedOut { team })
                    }
                    Prospect::Plays { .. } | Prospect::IfItQualifies { .. } | Prospect::Out => None,
                }
            });
        ticks.into_iter().flatten().chain(idle).collect()
    }

    fn of_people(&self, before: &Self) -> Vec<Caution> {
        let mut cautions = Vec::new();
        match [before, self].map(Self::rotates_partners) {
            [false, true] if !before.teams.is_empty() => {
                cautions.push(Caution::TeamsDissolved { count: before.teams.len() })
            }
            [true, false] if !self.unteamed.is_empty() => {
                cautions.push(Caution::PartnersNeeded { count: self.unteamed.len() })
            }
            [true, true] => cautions.extend(self.seat_taken(before)),
            _ => {}
        }
        let known: HashSet<_> = before.players().map(|player| (player.id, &player.name)).collect();
        for typed in self.players().filter(|player| !known.contains(&(player.id, &player.name))) {
            let has =
                |team: &&Team| team.members().any(|own| own.id != typed.id && own.may_be(typed));
            let name = typed.name.to_string();
            cautions.extend(
                self.teams
                    .iter()
                    .find(has)
                    .map(|team| Caution::AlreadyInTeam { name, other: team.id }),
            );
        }
        cautions
    }

    fn seat_taken(&self, before: &Self) -> Option<Caution> {
        let was = before.rounds.last()?;
        let round = self.round(was.number).ok()?;
        let team = was.teams().find(|&id| round.teams().all(|own| own != id))?;
        let table = was.match_of(team)?.table;
        let other = round
            .matches
            .get(table as usize - 1)?
            .entrants()
            .find(|&id| was.match_of(id).is_none())?;
        Some(Caution::SeatTaken { team, other, table })
    }

    fn of_tiebreaks(&self, before: &Self) -> Vec<Caution> {
        let stages = before.stages.iter().zip(&self.stages);
        let gone = stages.flat_map(|(old, new)| {
            let chosen = old.plan.tiebreaks.iter().flatten();
            chosen.filter(|&&tiebreak| !new.plan.system.offers(tiebreak))
        });
        let tiebreak: Vec<_> =
            BTreeSet::from_iter(gone).into_iter().map(|&code| Worded { code }).collect();
        let holding = self.playoffs_that_hold();
        let lapsed = before.playoffs_that_hold().into_iter().filter(|teams| {
            !holding.iter().any(|other| other.iter().any(|team| teams.contains(team)))
        });
        let gone = (!tiebreak.is_empty()).then_some(Caution::TieBreaksGone { tiebreak });
        gone.into_iter().chain(lapsed.map(|teams| Caution::PlayoffLapsed { teams })).collect()
    }

    fn of_rulings(&self, before: &Self) -> Vec<Caution> {
        let mut cautions = Vec::new();
        for (was, round) in before.rounds.iter().zip(&self.rounds) {
            for (old, new) in was.matches.iter().zip(&round.matches) {
                let (round, table) = (round.number, new.table);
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

    fn of_category(&self, category: &Category) -> Option<Caution> {
        let (name, teams) = (category.name.clone(), self.unjudged(category));
        if !teams.is_empty() {
            return Some(Caution::Unjudged { name, teams });
        }
        let empty =
            !self.teams.is_empty() && !self.teams.iter().any(|team| self.counts_in(team, category));
        empty.then_some(Caution::EmptyCategory { name })
    }
}
