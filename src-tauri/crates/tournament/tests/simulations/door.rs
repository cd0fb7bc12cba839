//! Who is in the hall, as somebody at the door would know it: from what the arbiter has said and
//! been told, and not from the tournament's own facts.

use std::collections::BTreeSet;

use tournament::*;

#[derive(Default)]
pub(crate) struct Door {
    left: BTreeSet<EntrantId>,
    /// The arbiter has been told that these wait for a check-in.
    waiting: BTreeSet<EntrantId>,
    absent: BTreeSet<(EntrantId, u32)>,
}

impl Door {
    pub(crate) fn announces(&mut self, team: EntrantId, round: u32) {
        self.absent.insert((team, round));
    }

    pub(crate) fn plays_after_all(&mut self, team: EntrantId, round: u32) {
        self.absent.remove(&(team, round));
    }

    pub(crate) fn leaves(&mut self, team: EntrantId) {
        self.left.insert(team);
        self.waiting.remove(&team);
    }

    pub(crate) fn comes(&mut self, team: EntrantId) {
        self.left.remove(&team);
        self.waiting.remove(&team);
    }

    pub(crate) fn forgets(&mut self, team: EntrantId) {
        self.comes(team);
        self.absent.retain(|&(other, _)| other != team);
    }

    pub(crate) fn takes_back(&mut self, round: u32) {
        self.waiting.retain(|_| round > 1);
    }

    /// Hears what the arbiter is told of a change, and sees who has started to play.
    pub(crate) fn listens(&mut self, before: &Tournament, after: &Tournament) {
        let cautions = after.cautions_since(before);
        for caution in &cautions {
            if let Caution::Awaited { teams } = caution {
                self.waiting.extend(teams);
            }
        }
        for notice in after.rounds.iter().skip(before.rounds.len()).flat_map(|r| &r.notices) {
            if let Notice::NotArrived { teams } | Notice::NoRoomLater { teams, .. } = notice {
                self.waiting.extend(teams);
            }
        }
        let matches = after.rounds.iter().flat_map(|round| &round.matches);
        let played = matches.filter(|meeting| !meeting.result.bouts().is_empty());
        for team in played.flat_map(Match::entrants) {
            self.waiting.remove(&team);
        }
        for team in after.entrants.iter().map(|team| team.id) {
            let was_out = !before.entrant(team).is_ok_and(|team| team.is_active());
            // The time away replaces what was announced for it, also if those rounds are taken back.
            let status = |state: &Tournament| state.entrant(team).ok().map(|own| own.status);
            if was_out
                && status(before) != status(after)
                && before.rounds.len() == after.rounds.len()
            {
                let was_away = |round| before.entrant(team).is_ok_and(|own| own.has_left_by(round));
                self.absent.retain(|&(own, round)| {
                    own != team || round > after.paired_rounds() || !was_away(round)
                });
            }
            let idle = matches!(after.prospect(team), Prospect::NoPlace | Prospect::NoRoundLeft);
            if was_out
                && idle
                && !after.rounds.is_empty()
                && after.open_match_number(team).is_none()
            {
                let told = [Caution::NoPlace { team }, Caution::NoRoundLeft { team }];
                assert!(told.iter().any(|told| cautions.contains(told)), "{team:?} waits in vain");
            }
        }
    }

    /// Just after a round is paired: those who are here have a place, and nobody else has to play.
    pub(crate) fn check_new_round(&self, before: &Tournament, after: &Tournament) {
        let round = after.rounds.last().unwrap();
        let stage = after.stage_of(round);
        for team in after.entrants.iter().map(|team| team.id) {
            let here = !self.left.contains(&team)
                && !self.waiting.contains(&team)
                && !self.absent.contains(&(team, round.number));
            let placed = round.teams().any(|placed| placed == team);
            let promised = before.prospect(team) == Prospect::Plays { round: round.number };
            let goes_on =
                after.division_of(0, team).is_none_or(|own| own.last_round >= round.number);
            let everyone_plays = round.stage == 0 && !stage.plan.system.is_knockout() && goes_on;
            if !here {
                assert_eq!(after.open_match_number(team), None, "{team:?} is paired but not here");
            } else if everyone_plays && (stage.plan.system.pairs_those_present() || promised) {
                assert!(placed, "{team:?} is here but left out");
            } else if round.number > 1 && placed {
                let hoped = Prospect::IfItQualifies { round: round.number };
                assert!(promised || before.prospect(team) == hoped, "{team:?} plays unannounced");
            }
        }
    }
}
