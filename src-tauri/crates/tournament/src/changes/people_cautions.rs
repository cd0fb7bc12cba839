//! The cautions for a change to who is entered, who is here and who plays for whom.

use std::collections::BTreeMap;

use super::Caution;
use crate::facts::{Entrant, EntrantId, Person, Tournament};
use crate::standings::Prospect;
use crate::values::Name;

impl Tournament {
    pub(super) fn people_cautions(&self, before: &Self) -> Vec<Caution> {
        if (&self.people, &self.entrants) == (&before.people, &before.entrants) {
            return Vec::new();
        }
        let (mut cautions, unteamed) = (self.presence_cautions(before), self.unteamed().count());
        cautions.extend(match [before, self].map(Self::rotates_partners) {
            [false, true] if !before.entrants.is_empty() => {
                Some(Caution::TeamsDissolved { count: before.entrants.len() })
            }
            [true, false] if unteamed > 0 => Some(Caution::PartnersNeeded { count: unteamed }),
            [true, true] => self.seat_taken(before),
            _ => None,
        });
        let known = before.in_two_teams();
        for (id, [other, team]) in
            self.in_two_teams().into_iter().filter(|own| !known.contains(own))
        {
            cautions.push(Caution::InTwoTeams { name: self.names(&[id]), team, other });
        }
        cautions.extend(self.entrants.iter().filter_map(|team| self.new_members(team, before)));
        cautions.extend(self.categories_left(before));
        cautions.extend(self.payment_cautions(before));
        cautions
    }

    fn presence_cautions(&self, before: &Self) -> Vec<Caution> {
        if self.rounds.is_empty() {
            return Vec::new();
        }
        let teams = |changed: &dyn Fn(&Entrant, &Entrant) -> bool| {
            let teams = self.entrants.iter();
            let teams =
                teams.filter(|new| before.entrant(new.id).is_ok_and(|old| changed(old, new)));
            Some(teams.map(|team| team.id).collect::<Vec<_>>()).filter(|teams| !teams.is_empty())
        };
        let check_in_undone =
            |old: &Entrant, new: &Entrant| before.is_checked_in(old) && !self.is_checked_in(new);
        let checked_in =
            |old: &Entrant, new: &Entrant| !before.is_checked_in(old) && self.is_checked_in(new);
        let check_ins = [
            teams(&|old, new| check_in_undone(old, new) && new.is_awaited())
                .map(|teams| Caution::Awaited { teams }),
            teams(&|old, new| check_in_undone(old, new) && new.is_active())
                .map(|teams| Caution::StillPaired { teams }),
            teams(&|old, new| checked_in(old, new) && new.has_withdrawn())
                .map(|teams| Caution::StillWithdrawn { teams }),
        ];
        let was_in = |id| before.entrant(id).is_ok_and(|team| team.is_active());
        let come = self.entrants.iter().map(|team| team.id).filter(|&team| !was_in(team));
        let idle =
            come.filter(|&team| self.open_match_number(team).is_none()).filter_map(
                |team| match self.prospect(team) {
                    Prospect::NoPlace => Some(Caution::NoPlace { team }),
                    Prospect::NoRoundLeft
                        if self.next_stage().is_some() && !self.classes().is_empty() =>
                    {
                        Some(Caution::NoPlace { team })
                    }
                    Prospect::NoRoundLeft => Some(Caution::NoRoundLeft { team }),
                    Prospect::Plays { .. } | Prospect::IfItQualifies { .. } | Prospect::Out => None,
                },
            );
        let back = teams(&|old, new| old.is_disqualified() && !new.is_disqualified());
        let back = back.into_iter().flatten().map(|team| Caution::Reinstated { team });
        check_ins.into_iter().flatten().chain(back).chain(idle).collect()
    }

    fn seat_taken(&self, before: &Self) -> Option<Caution> {
        let was = before.rounds.last()?;
        let round = self.round(was.number).ok()?;
        let team = was.teams().find(|&id| round.teams().all(|own| own != id))?;
        let number = was.match_of(team)?.number;
        let other = round
            .matches
            .get(number as usize - 1)?
            .entrants()
            .find(|&id| was.match_of(id).is_none())?;
        Some(Caution::SeatTaken { team, other, table: number })
    }

    /// For a new team, that its players had different tags; for an old one, when new members play.
    fn new_members(&self, team: &Entrant, before: &Self) -> Option<Caution> {
        let Ok(old) = before.entrant(team.id) else {
            let tags: Vec<_> =
                self.members(team).take(2).map(|own| own.tag.as_deref().map(Name::key)).collect();
            let tag = team.tag.as_deref().map(str::to_owned);
            return (tags.first() != tags.last())
                .then_some(Caution::TagsDiffer { team: team.id, tag });
        };
        let new: Vec<_> = self.members(team).filter(|own| !old.members.contains(&own.id)).collect();
        let has_lost_nobody = || old.members.iter().all(|&id| self.person(id).is_ok());
        let latest = self.rounds.last().filter(|_| !new.is_empty() && has_lost_nobody())?;
        let round = match self.prospect(team.id) {
            _ if latest.side_of(team.id).is_some_and(|side| side.people == team.members) => {
                Some(latest.number)
            }
            Prospect::Plays { round } | Prospect::IfItQualifies { round } => Some(round),
            Prospect::NoPlace | Prospect::NoRoundLeft | Prospect::Out => None,
        };
        let names = new.iter().map(|own| own.name.to_string()).collect();
        Some(Caution::PlaysFrom { names, team: team.id, round })
    }

    /// The teams that are out of a category that they were in, or will be once their members play.
    fn categories_left(&self, before: &Self) -> Vec<Caution> {
        if self.categories.is_empty() || self.rotates_partners() != before.rotates_partners() {
            return Vec::new();
        }
        let [old, new] = [before, self].map(|tournament| {
            let (played, goes_on) = (tournament.lineups(), tournament.next_stage().is_some());
            let profile = |team| {
                let mut lineups = played.of(team);
                lineups.extend(goes_on.then_some(&team.members));
                (team.id, tournament.profile(team, &lineups))
            };
            BTreeMap::from_iter(tournament.entrants.iter().map(profile))
        });
        let mut cautions = Vec::new();
        let is_dealt = |own: &&_| !self.rounds.is_empty() && self.classes().contains(own);
        for category in self.categories.iter().filter(|own| !is_dealt(own)) {
            let was_in = |id: &&EntrantId| old.get(id).is_some_and(|own| category.admits(own));
            let out = new.keys().filter(|id| was_in(id) && !category.admits(&new[id]));
            let (unjudged, left): (Vec<_>, Vec<_>) =
                out.partition(|id| category.cannot_judge(&new[id]));
            let name = || category.name.clone();
            cautions.extend(
                (!left.is_empty()).then(|| Caution::LeftCategory { name: name(), teams: left }),
            );
            cautions.extend(
                (!unjudged.is_empty()).then(|| Caution::Unjudged { name: name(), teams: unjudged }),
            );
        }
        cautions
    }

    /// What has become of those who had paid: renamed, removed or entered again.
    fn payment_cautions(&self, before: &Self) -> Vec<Caution> {
        let payers = self.people_with(self.payments.keys().copied());
        let payers: Vec<(&Person, _)> =
            payers.filter_map(|own| Some((before.person(own.id).ok()?, own))).collect();
        if payers.is_empty() {
            return Vec::new();
        }
        let entered = [before, self].map(Self::entered_people);
        let (mut cautions, mut gone) = (Vec::new(), Vec::new());
        for (old, new) in payers {
            let name = || new.name.to_string();
            match entered.each_ref().map(|people| people.contains(&new.id)) {
                [true, false] => gone.push(name()),
                [false, true] => cautions.push(Caution::PaymentBack { name: name() }),
                _ if Name::same(&old.name, &new.name) => {}
                _ => cautions
                    .push(Caution::PaymentRenamed { was: old.name.to_string(), name: name() }),
            }
        }
        cautions.extend((!gone.is_empty()).then_some(Caution::PayersGone { names: gone }));
        cautions
    }
}
