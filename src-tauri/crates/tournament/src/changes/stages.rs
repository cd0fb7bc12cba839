//! Setting the format, and what may still change in a stage that has begun.

use crate::facts::{
    KnockoutRound, Partner, Person, Stage, StagePlan, Tournament, check_total, checked_stages,
};
use crate::values::Refusal;

impl Tournament {
    /// Sets the format. A stage that has begun can still have its tie-breaks changed, its final and
    /// its bronze match until they are paired, and its number of rounds while it is the latest.
    pub fn set_stages(&mut self, plans: Vec<StagePlan>) -> Result<(), Refusal> {
        let plans = checked_stages(plans)?;
        self.check_choices(&plans)?;
        let regroups = plans[0].system.rotates_partners() != self.rotates_partners();
        if regroups && !self.rounds.is_empty() {
            return Err(Refusal::PartnersLocked);
        } else if !self.rounds_of(plans.len()).is_empty() {
            return Err(Refusal::StageLocked { stage: plans.len() + 1 });
        }
        let stages =
            plans.into_iter().enumerate().map(|(index, plan)| match self.stages.get(index) {
                Some(old) if old.has_started() => self.replanned(index, plan),
                _ => Ok(Stage::new(plan)),
            });
        let stages = stages.collect::<Result<_, _>>()?;
        self.atomically(|tournament| {
            let before = (tournament.stages[0].plan.rounds, tournament.planned_rounds());
            tournament.facts.stages = stages;
            tournament.settle_classes();
            if regroups {
                tournament.regroup()?;
            }
            let (rounds, first) =
                (check_total(&tournament.rounds_by_stage())?, &tournament.stages[0]);
            let has_classes = first.has_started() && !first.plan.classes.is_empty();
            if has_classes && first.plan.rounds > before.0 && rounds == before.1 {
                return Err(Refusal::ClassesPlayedOut { rounds });
            }
            Ok(())
        })
    }

    /// Refuses classes that are no categories, and a newly chosen tie-break that would do nothing.
    /// One that was chosen for another system stays, in case that system is chosen again.
    fn check_choices(&self, plans: &[StagePlan]) -> Result<(), Refusal> {
        for (at, id) in plans[0].classes.iter().enumerate() {
            let name = self.category(*id).ok_or(Refusal::CategoryGone)?.name.clone();
            if plans[0].classes[..at].contains(id) {
                return Err(Refusal::ClassTwice { name });
            }
        }
        for (index, plan) in plans.iter().enumerate() {
            let old = self.stages.get(index).and_then(|old| old.plan.tiebreaks.as_deref());
            let mut new = plan
                .tiebreaks
                .iter()
                .flatten()
                .filter(|own| !old.unwrap_or_default().contains(own));
            if let Some(&tiebreak) = new.find(|&&tiebreak| !plan.system.offers(tiebreak)) {
                return Err(Refusal::TieBreakNotOffered { tiebreak });
            }
        }
        Ok(())
    }

    /// A stage that has begun, with this plan.
    fn replanned(&self, index: usize, mut plan: StagePlan) -> Result<Stage, Refusal> {
        let (old, rounds) = (&self.stages[index], self.rounds_of(index));
        plan.rounds = plan.rounds.or(old.plan.rounds.filter(|_| !self.rotates_partners()));
        let (paired, is_latest) = (rounds.len() as u32, self.rounds_of(index + 1).is_empty());
        let is_on = paired < self.rounds_by_stage()[index];
        let allowed = StagePlan {
            tiebreaks: plan.tiebreaks.clone(),
            aim: plan.aim,
            final_form: plan.final_form,
            final_minutes: plan.final_minutes,
            rounds: if is_latest { plan.rounds } else { old.plan.rounds },
            bronze: if is_on { plan.bronze } else { old.plan.bronze },
            ..old.plan.clone()
        };
        let changes_final =
            (plan.final_form, plan.final_minutes) != (old.plan.final_form, old.plan.final_minutes);
        if plan != allowed {
            return Err(Refusal::StageLocked { stage: index + 1 });
        } else if let Some(round) = self.round_of_final(index).filter(|_| changes_final) {
            return Err(Refusal::FinalPaired { round });
        } else if plan.rounds.is_some_and(|rounds| rounds < paired) {
            return Err(Refusal::FewerRoundsThanPaired { paired });
        }
        let mut stage = Stage { plan, ..old.clone() };
        let (was, now) = (old.cut_from.or(old.plan.rounds), stage.plan.rounds);
        // Stopping early is for this evening alone, so the next one gets the rounds that were chosen.
        stage.cut_from = was.filter(|_| now.is_some() && now < was);
        stage.rounds_by_field = match was {
            None => now == Some(paired),
            Some(_) => old.rounds_by_field && now.is_some() && now <= was,
        };
        Ok(stage)
    }

    /// The first round in which a final of the stage was paired.
    pub fn round_of_final(&self, stage: usize) -> Option<u32> {
        let mut rounds = self.rounds_of(stage).iter();
        let found = rounds.find(|round| {
            round
                .matches
                .iter()
                .any(|one| self.knockout_round(round, one) == Some(KnockoutRound::Final))
        });
        found.map(|round| round.number)
    }

    /// Adds or drops rounds: sets how many the stage in play has, unless its schedule is fixed.
    pub fn set_rounds(&mut self, rounds: u32) -> Result<(), Refusal> {
        let mut plans = self.stage_plans();
        let plan = &mut plans[self.rounds.last().map_or(0, |round| round.stage)];
        if !plan.system.pairs_those_present() {
            return Err(Refusal::RoundsFollowFromField);
        }
        plan.rounds = Some(rounds);
        self.set_stages(plans)
    }

    /// Converts the entrants after a change between fixed and rotating partners. Everybody stays:
    /// teams are split into individuals, or individuals wait for partners.
    fn regroup(&mut self) -> Result<(), Refusal> {
        let old = self.clone();
        let homes = old.homes();
        self.facts.entrants.clear();
        self.facts.apart.clear();
        self.facts.drop_prizes_of_the_removed();
        for person in
            old.people.iter().filter(|own| own.is_unteamed() || homes.contains_key(&own.id))
        {
            let home = homes.get(&person.id).filter(|_| !person.is_unteamed());
            let tag = home.map_or(person.tag.as_ref(), |team| old.tag(team)).cloned();
            *self.facts.person_mut(person.id)? =
                Person { tag, partner: Partner::NotWanted, ..person.clone() };
            self.enter_alone(person.id)?;
            if let (Some(team), Some(own)) = (home, self.facts.entrants.last_mut()) {
                (own.status, own.missed) = (team.status, team.missed.clone());
            }
        }
        Ok(())
    }
}
