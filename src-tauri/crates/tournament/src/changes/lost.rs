//! What would be lost by going back to an earlier state of the tournament.

use std::collections::HashSet;

use serde::Serialize;

use crate::facts::{Entrant, Match, MatchResult, Person, Settings, Stage, Tournament};
use crate::values::Money;

/// One kind of loss. The text for each is the message `lost-CODE`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Lost {
    Results {
        count: usize,
    },
    Rulings {
        count: usize,
    },
    /// Results that have been cleared or undone, and would be back.
    ClearedResults {
        count: usize,
    },
    /// Rounds that have been taken back, and would be back.
    TakenBack {
        rounds: Vec<u32>,
    },
    /// Payments that have been removed, and would be back.
    RemovedPayments {
        count: usize,
        sum: Money,
    },
    Playoff,
    JuryPrizes {
        count: usize,
    },
    /// Rounds that the earlier state has not paired, or has paired differently.
    Pairings {
        rounds: Vec<u32>,
    },
    Payments {
        count: usize,
        sum: Money,
    },
    /// Teams, and players without a partner.
    Entries {
        names: Vec<String>,
    },
    CheckIns {
        names: Vec<String>,
    },
    /// Withdrawals, returns and absences.
    Attendance {
        names: Vec<String>,
    },
    /// Corrected names and details, and substitutes.
    Edits {
        names: Vec<String>,
    },
    /// Teams and players that have been removed, and would be back.
    Removals {
        names: Vec<String>,
    },
    /// The settings, the format, the categories, the logo or who is kept apart.
    Settings,
    /// Something else, where none of the above differs.
    Other,
}

impl Lost {
    pub fn results(&self) -> usize {
        if let Self::Results { count } = self { *count } else { 0 }
    }

    fn is_empty(&self) -> bool {
        match self {
            Self::Results { count }
            | Self::ClearedResults { count }
            | Self::RemovedPayments { count, .. }
            | Self::Rulings { count }
            | Self::JuryPrizes { count }
            | Self::Payments { count, .. } => *count == 0,
            Self::Pairings { rounds } | Self::TakenBack { rounds } => rounds.is_empty(),
            Self::Entries { names }
            | Self::CheckIns { names }
            | Self::Attendance { names }
            | Self::Edits { names }
            | Self::Removals { names } => names.is_empty(),
            Self::Playoff | Self::Settings | Self::Other => false,
        }
    }
}

impl Tournament {
    /// Lists what going back would lose. The list is empty only if the two states are equal.
    pub fn lost_by_going_back_to(&self, earlier: &Self) -> Vec<Lost> {
        let matches = |of: &Self, other: &Self, is_lost: fn(&Match, Option<&Match>) -> bool| {
            let all = of.rounds.iter().flat_map(|of| of.matches.iter().map(move |m| (of, m)));
            let was = |key| other.find_match(key).ok().map(|(_, was)| was);
            all.filter(|(round, now)| is_lost(now, was(round.key(now)))).count()
        };
        let teams = |differs: fn(&Entrant, &Entrant) -> bool| {
            let was =
                |now: &&Entrant| earlier.same_team(now, self).is_some_and(|was| differs(now, was));
            Vec::from_iter(self.entrants.iter().filter(was).map(|team| self.name_of(team.id)))
        };
        // People are named by their entrants, where they have any.
        let homes = self.homes();
        let people = |differs: fn(&Person, &Person) -> bool| {
            // The id of somebody who was removed can have gone to a new entry.
            let is_old = |own: &&Person| {
                homes.get(&own.id).is_none_or(|team| earlier.same_team(team, self).is_some())
            };
            let was = |now: &&Person| earlier.person(now.id).is_ok_and(|was| differs(now, was));
            let name = |own: &Person| {
                homes.get(&own.id).map_or(own.name.to_string(), |team| self.name_of(team.id))
            };
            self.people.iter().filter(was).filter(is_old).map(name).collect::<Vec<_>>()
        };
        let each_once = |mut names: Vec<String>| {
            let mut seen = HashSet::new();
            names.retain(|name| seen.insert(name.clone()));
            names
        };
        let seats = |of: &Self, number| {
            let seat = |m: &Match| (m.number, m.entrants().collect::<Vec<_>>());
            of.round(number).ok().map(|round| Vec::from_iter(round.matches.iter().map(seat)))
        };
        let rounds = (1..=self.paired_rounds()).filter(|&n| seats(self, n) != seats(earlier, n));
        let mut edited = teams(|now, was| {
            (&now.own_name, &now.tag, &now.members, now.group_wish)
                != (&was.own_name, &was.tag, &was.members, was.group_wish)
        });
        edited.extend(people(|now, was| now.form() != was.form()));
        let removed = earlier.payments.iter().filter(|(id, _)| !self.payments.contains_key(id));
        let removed: Vec<_> = removed.map(|(_, was)| was.amount()).collect();
        let playoffs = |of: &Self| {
            let entries = of.stages.iter().flat_map(|stage| &stage.entries);
            Vec::from_iter(entries.filter_map(|entry| Some((entry.team, entry.playoff?))))
        };

        let mut lost = vec![
            Lost::Results {
                count: matches(self, earlier, |now, was| {
                    now.result != MatchResult::NotStarted
                        && was.is_none_or(|was| was.result != now.result)
                }),
            },
            Lost::JuryPrizes {
                count: self
                    .jury_prizes
                    .iter()
                    .filter(|own| !earlier.jury_prizes.contains(own))
                    .count(),
            },
            Lost::Rulings {
                count: matches(self, earlier, |now, was| {
                    now.rulings != was.map_or(&[][..], |was| &was.rulings)
                }),
            },
            Lost::ClearedResults {
                count: matches(earlier, self, |was, now| {
                    was.result != MatchResult::NotStarted
                        && now.is_none_or(|now| now.result == MatchResult::NotStarted)
                }),
            },
            Lost::Pairings { rounds: rounds.collect() },
            Lost::TakenBack {
                rounds: (self.paired_rounds() + 1..=earlier.paired_rounds()).collect(),
            },
            self.payments_not_in(earlier),
            Lost::RemovedPayments { count: removed.len(), sum: removed.into_iter().sum() },
            Lost::Entries { names: self.entries_not_in(earlier) },
            Lost::CheckIns {
                names: each_once(people(|now, was| now.checked_in != was.checked_in)),
            },
            Lost::Attendance {
                names: teams(|now, was| {
                    let left = |team: &Entrant| team.out_from().filter(|_| team.has_withdrawn());
                    left(now) != left(was) || !now.absences(1).eq(was.absences(1))
                }),
            },
            Lost::Edits { names: each_once(edited) },
            Lost::Removals { names: earlier.entries_not_in(self) },
        ];
        lost.retain(|one| !one.is_empty());
        lost.extend((playoffs(self) != playoffs(earlier)).then_some(Lost::Playoff));
        lost.extend((!self.is_set_up_like(earlier)).then_some(Lost::Settings));
        lost.extend((lost.is_empty() && self != earlier).then_some(Lost::Other));
        lost
    }

    /// Finds another state's team here. An id can be reused, so the name or a member must match.
    fn same_team(&self, team: &Entrant, other: &Self) -> Option<&Entrant> {
        let is_shared = |own: &Person| other.members(team).any(|one| one.name == own.name);
        let is_same =
            |own: &&Entrant| self.name(own) == other.name(team) || self.members(own).any(is_shared);
        self.entrant(team.id).ok().filter(is_same)
    }

    fn entries_not_in(&self, other: &Self) -> Vec<String> {
        let teams = self.entrants.iter().filter(|team| other.same_team(team, self).is_none());
        let entered = other.entered_people();
        let alone = self
            .unteamed()
            .filter(|own| !entered.contains(&own.id))
            .map(|own| own.name.to_string());
        teams.map(|team| self.name_of(team.id)).chain(alone).collect()
    }

    fn payments_not_in(&self, other: &Self) -> Lost {
        let (mut count, mut amounts) = (0, Vec::new());
        for (id, now) in &self.payments {
            let was = other.payments.get(id).map_or(&[][..], |was| &was.instalments);
            let kept = now.instalments.iter().zip(was).take_while(|(now, was)| now == was).count();
            count += usize::from(kept < now.instalments.len());
            amounts.extend(now.instalments[kept..].iter().map(|part| part.amount));
        }
        Lost::Payments { count, sum: amounts.into_iter().sum() }
    }

    /// Whether the organiser's choices are equal, ignoring the colour and rounds that pairing sets.
    fn is_set_up_like(&self, other: &Self) -> bool {
        let chosen = |of: &Self| {
            let settings = Settings { initial_colour: None, ..of.settings.clone() };
            (settings, Vec::from_iter(of.stages.iter().map(Stage::as_chosen)))
        };
        chosen(self) == chosen(other)
            && (&self.categories, &self.logo, &self.apart)
                == (&other.categories, &other.logo, &other.apart)
    }
}
