//! How long each round is expected to take, before any has been timed.

use super::BREAK_MINUTES;
use crate::facts::{
    KnockoutRound, Outline, Settings, StagePlan, Tournament, group_sizes, longest, rounds_of_stages,
};
use crate::values::{Break, MatchForm, Method, Refusal, RuleSet, knockout_rounds, limits};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlannedRound {
    pub number: u32,
    pub knockout: Option<KnockoutRound>,
    pub matches: u32,
    /// How many times the tables must be filled.
    pub sittings: u32,
    /// The round's length if all time on the clocks is used, plus a few minutes to change tables.
    pub minutes: u32,
    /// The minutes of the break that follows. None follows the last round.
    pub pause: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Timetable {
    pub rounds: Vec<PlannedRound>,
}

impl Timetable {
    /// The timetable of these stages for this many teams, or why they cannot play them.
    pub fn of(settings: &Settings, stages: &[StagePlan], teams: usize) -> Result<Self, Refusal> {
        let mut entering = rounds_of_stages(stages, teams).map(|_| teams)?;
        let sized = stages.iter().enumerate().map(|(index, plan)| {
            let sizes = group_sizes(plan, index, entering);
            entering = sizes.iter().sum();
            (plan, plan.outlines(&sizes))
        });
        Ok(Self::of_stages(settings, sized, |_| None))
    }

    /// Builds the timetable. `paired` gives the number of matches in a round, if it is paired.
    fn of_stages<'a>(
        settings: &Settings,
        stages: impl Iterator<Item = (&'a StagePlan, Vec<Outline>)>,
        paired: impl Fn(u32) -> Option<usize>,
    ) -> Self {
        let (mut rounds, tables) = (Vec::new(), settings.tables.unwrap_or(u32::MAX).max(1));
        for (plan, divisions) in stages {
            let length = longest(&divisions);
            for nth in 0..length {
                let number = rounds.len() as u32 + 1;
                let expected = || divisions.iter().map(|&own| matches_in(plan, own, nth)).sum();
                let mut matches = paired(number).unwrap_or_else(expected) as u32;
                if plan.system.rotates_partners() {
                    matches = matches.min(tables);
                }
                let sittings = matches.div_ceil(tables).max(1);
                let pause = settings.breaks.iter().find(|pause| pause.after == number);
                // A final's own time holds, unless a longer match is played beside it.
                let finals = divisions.iter().filter(|own| own.rounds == nth + 1).count() as u32;
                let [usual, last] = [false, true]
                    .map(|is_final| plan.rules(settings.rules, is_final).match_minutes());
                let longest = [(usual, matches != finals), (last, finals > 0)];
                let longest = longest
                    .into_iter()
                    .filter_map(|(minutes, is_played)| is_played.then_some(minutes))
                    .max();
                rounds.push(PlannedRound {
                    number,
                    knockout: (plan.system.is_knockout())
                        .then(|| KnockoutRound::with_rounds_left(length - nth)),
                    matches,
                    sittings,
                    minutes: (sittings - 1) * usual + longest.unwrap_or(usual) + BREAK_MINUTES,
                    pause: pause.map_or(0, |pause| pause.minutes),
                });
            }
        }
        Self { rounds }.ending_after(u32::MAX)
    }

    /// Drops the rounds after `last`, and the break that would end the evening.
    pub(super) fn ending_after(mut self, last: u32) -> Self {
        self.rounds.truncate(last as usize);
        self.rounds.last_mut().into_iter().for_each(|round| round.pause = 0);
        self
    }

    /// Keeps the rounds that end within `minutes`, but at least the first `fewest`.
    fn within(self, minutes: u32, fewest: u32) -> Self {
        let fit = self.offsets().take_while(|(at, round)| at + round.minutes <= minutes).count();
        self.ending_after(fewest.max(fit as u32))
    }

    /// The minutes that remain after `played` rounds.
    pub fn minutes_after(&self, played: u32) -> u32 {
        self.rounds.iter().skip(played as usize).map(|round| round.minutes + round.pause).sum()
    }

    /// Each round with its start, in minutes from the start of the evening.
    pub fn offsets(&self) -> impl Iterator<Item = (u32, &PlannedRound)> {
        self.rounds.iter().scan(0, |passed, round| {
            let offset = *passed;
            *passed += round.minutes + round.pause;
            Some((offset, round))
        })
    }
}

/// How many matches a division has in the stage's round `nth`, from 0.
fn matches_in(
    plan: &StagePlan,
    Outline { system, teams: size, rounds }: Outline,
    nth: u32,
) -> usize {
    match system.method() {
        _ if nth >= rounds => 0,
        Method::ByScore(_) | Method::Berger { .. } => size / 2,
        Method::Rotation => size / 4,
        Method::Bracket => {
            let teams = plan.contenders(size);
            match knockout_rounds(teams).saturating_sub(nth) {
                ..=1 => 1 + usize::from(plan.bronze && size > 3),
                left if nth == 0 => teams - (1 << (left - 1)),
                left => 1 << (left - 1),
            }
        }
    }
}

impl Tournament {
    /// The evening as it is planned, or `None` while the number of rounds is not known. One that
    /// is open-ended has the rounds that fit before its end.
    pub fn timetable(&self) -> Option<Timetable> {
        let (stages, teams) = (self.stage_plans(), self.field_size());
        if self.is_open_ended() {
            let allowed = self.settings.minutes_allowed()?;
            Some(self.all_rounds().within(allowed, self.paired_rounds().max(1)))
        } else if !self.rounds.is_empty() || rounds_of_stages(&stages, teams).is_ok() {
            Some(self.all_rounds())
        } else {
            // An invitation is written before teams enter, so assume the smallest field that works.
            stages[0].rounds?;
            (teams..=limits::TEAMS).find_map(|n| Timetable::of(&self.settings, &stages, n).ok())
        }
    }

    /// The timetable that other stages would have with this many teams, or why they cannot play
    /// them. Classes have their real sizes, and an open-ended evening has the rounds that fit.
    pub fn timetable_for(&self, stages: &[StagePlan], teams: usize) -> Result<Timetable, Refusal> {
        let even = Timetable::of(&self.settings, stages, teams)?;
        let [plan] = stages else { return Ok(even) };
        let open = self.settings.minutes_allowed();
        let open = open.filter(|_| plan.system.rotates_partners() && plan.rounds.is_none());
        let plan =
            &StagePlan { rounds: open.map(|_| limits::ROUNDS).or(plan.rounds), ..plan.clone() };
        let stage = (plan, plan.outlines(&self.first_sizes(plan, teams)));
        let whole = Timetable::of_stages(&self.settings, [stage].into_iter(), |_| None);
        Ok(whole.within(open.unwrap_or(u32::MAX), 1))
    }

    /// Suggests a 15-minute break, halfway through what is left of `rounds` after the last break.
    pub fn suggested_break(&self, rounds: u32) -> Option<Break> {
        let last = self.settings.breaks.last().map_or(0, |pause| pause.after);
        let from = last.max(self.complete_rounds());
        let after = (from + rounds).div_ceil(2).max(from + 1);
        (after < limits::ROUNDS).then_some(Break { after, minutes: 15 })
    }

    /// The minutes of the rounds that are not complete, with their breaks.
    pub fn minutes_left(&self) -> u32 {
        self.all_rounds().ending_after(self.planned_rounds()).minutes_after(self.complete_rounds())
    }

    /// The timetable for the current field. An open-ended evening gets the most rounds allowed.
    pub(super) fn all_rounds(&self) -> Timetable {
        let mut outlines = self.outlines(self.field_size());
        let current = self.rounds.last().map_or(0, |round| round.stage);
        for (outline, division) in outlines[current].iter_mut().zip(self.divisions(current)) {
            let teams = division.teams.iter().filter_map(|&id| self.entrant(id).ok());
            if division.system.pairs_those_present() {
                outline.teams = teams.filter(|team| team.is_active()).count();
            }
        }
        if self.is_open_ended() {
            outlines[0][0].rounds = limits::ROUNDS;
        }
        let sized = self.stages.iter().map(|stage| &stage.plan).zip(outlines);
        Timetable::of_stages(&self.settings, sized, |number| {
            let matches = self.round(number).ok()?.matches.iter();
            Some(matches.filter(|one| !one.is_walkover()).count())
        })
    }
}

/// The moves that a player is assumed to make on one setting of the clocks, for the increment.
const MOVES: u32 = 30;

impl RuleSet {
    /// How long a match takes with both players' whole time used.
    fn match_minutes(self) -> u32 {
        let settings = match self.form {
            MatchForm::Target(_) => 1,
            MatchForm::Games(games) => games,
            // The loser takes about half as many points as the winner.
            MatchForm::FirstTo(points) => points + points / 2,
        };
        settings * (2 * self.minutes + (2 * MOVES * self.increment).div_ceil(60))
    }
}
