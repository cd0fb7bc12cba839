//! When the evening will end, going by the rounds so far.

use chrono::{DateTime, FixedOffset, TimeDelta, Utc};

use super::{BREAK_MINUTES, GRACE_PERIOD, PlannedRound, Timetable};
use crate::facts::{Round, Tournament, rounds_of_stages};
use crate::values::{Refusal, TimeOfDay};

type Time = DateTime<Utc>;

/// The round times, in per cent of the plan, that count towards the pace. A faster round was
/// entered afterwards and a slower one was left lying, or else the clock was changed.
const LIKELY_PERCENT: std::ops::RangeInclusive<i64> = 20..=400;
/// An event whose next step is this long overdue is taken not to be in play, and has no forecast.
const ABANDONED: TimeDelta = TimeDelta::hours(3);
/// The assumed length of an evening with only a start or an end, used to tell which day that is on.
const USUAL_MINUTES: u32 = 6 * 60;

/// A break that is running.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RunningBreak {
    /// The round that the break follows.
    pub after: u32,
    pub ends: Time,
}

/// A round with the times that it had, or is expected to have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimedRound {
    pub round: PlannedRound,
    /// `None` for a round that was played without its times being noted.
    pub begins: Option<Time>,
    pub ends: Option<Time>,
}

/// What would make the evening end on time. `rounds` is for [`Tournament::set_rounds`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    /// `count` rounds must be dropped.
    Drop { count: u32, rounds: u32 },
    /// There is time for one more round.
    Add { rounds: u32 },
    /// The evening will end this many minutes late, and dropping rounds cannot prevent that.
    Late { minutes: u32 },
    /// An open-ended evening has time for this many rounds beyond those that are paired.
    Room { count: u32 },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Forecast {
    pub rounds: Vec<TimedRound>,
    pub finish: Time,
    /// The rounds' times in per cent of their plan, once one has been timed.
    pub pace: Option<u32>,
    pub advice: Option<Advice>,
}

impl Forecast {
    pub fn is_late(&self) -> bool {
        matches!(self.advice, Some(Advice::Drop { .. } | Advice::Late { .. }))
    }
}

fn minutes(count: u32) -> TimeDelta {
    TimeDelta::minutes(count.into())
}

fn has_begun(round: &Round) -> bool {
    round.matches.iter().any(|meeting| meeting.has_begun())
}

/// The moment within twelve hours of `near` at which the clock reads `shown`.
fn nearest(shown: TimeOfDay, near: DateTime<FixedOffset>) -> Time {
    let (ahead, half) = (shown.time() - near.time(), TimeDelta::hours(12));
    let days = i64::from(ahead < -half) - i64::from(ahead >= half);
    (near + ahead + TimeDelta::days(days)).to_utc()
}

impl Tournament {
    /// The break that is running, if any. A break lasts from a round's last result until its
    /// minutes are up, the arbiter ends it, or the next round has a result.
    pub fn pause(&self, now: Time) -> Option<RunningBreak> {
        let round = self.rounds.iter().rev().take(2).find(|round| round.finished_at.is_some())?;
        let ends = self.resumes(round)?;
        let runs = match self.round(round.number + 1) {
            Ok(next) => !has_begun(next),
            Err(_) => self.next_stage().is_some() && self.open_matches(round).next().is_none(),
        };
        // A break that has yet to begin means that the clock has been set back.
        let begun = round.finished_at? - GRACE_PERIOD <= now;
        let has_break = self.break_after(round.number) > 0 && round.resumed_at.is_none();
        (runs && begun && has_break && now < ends)
            .then_some(RunningBreak { after: round.number, ends })
    }

    /// Cuts the running break short, and gives the round that it followed.
    pub fn end_break(&mut self, now: Time) -> Result<u32, Refusal> {
        let RunningBreak { after, .. } = self.pause(now).ok_or(Refusal::NoBreak)?;
        self.facts.rounds[after as usize - 1].resumed_at = Some(now);
        Ok(after)
    }

    fn break_after(&self, round: u32) -> u32 {
        let pause = self.settings.breaks.iter().find(|pause| pause.after == round);
        pause.map_or(0, |pause| pause.minutes)
    }

    /// When play can go on after a round that is finished.
    fn resumes(&self, round: &Round) -> Option<Time> {
        let planned =
            round.finished_at?.checked_add_signed(minutes(self.break_after(round.number)));
        round.resumed_at.or(planned)
    }

    /// The start and the end, on the days that put `now` closest to the evening.
    fn hours(&self, now: DateTime<FixedOffset>) -> [Option<Time>; 2] {
        let half = minutes(self.settings.minutes_allowed().unwrap_or(USUAL_MINUTES)) / 2;
        [(self.settings.start, now - half), (self.settings.end, now + half)]
            .map(|(time, near)| time.map(|time| nearest(time, near)))
    }

    /// The expected times. `None` unless a start or an end is set and the event is under way.
    pub fn forecast(&self, now: DateTime<FixedOffset>) -> Option<Forecast> {
        let (latest, [start, end]) = (self.rounds.last()?, self.hours(now));
        // Round 1 may be paired and printed the day before, which does not start the event.
        if self.settings.date > Some(now.date_naive()) && !self.rounds.iter().any(has_begun) {
            return None;
        }
        let (now, is_over) = (now.to_utc(), self.open_matches(latest).next().is_none());
        start.or(end).filter(|_| !is_over || self.next_stage().is_some())?;
        let plan = self.all_rounds();
        let mut past = self.timed(&plan, start, now);
        let pace = pace(&past);
        if !is_over {
            past.last_mut()?.ends = None;
        }
        let clock = Projection { past, pace: pace.unwrap_or(100), now };
        let due = match is_over {
            true => self.resumes(latest)?,
            false => clock
                .past
                .last()
                .and_then(|last| Some(last.begins? + clock.duration(&last.round)))?,
        };
        if now - due > ABANDONED {
            return None;
        }
        let resumes = self.resumes(latest).filter(|_| is_over);
        let project = |plan: &Timetable| clock.project(plan, resumes);
        let mut rounds = project(&plan);
        let advice = if self.is_open_ended() {
            let (paired, end) = (self.rounds.len(), end?);
            let count = rounds[paired..].iter().take_while(|one| one.ends <= Some(end)).count();
            rounds = project(&plan.ending_after((paired + count) as u32));
            Some(Advice::Room { count: count as u32 })
        } else {
            let finish = |plan: &Timetable| project(plan).last().and_then(|last| last.ends);
            end.and_then(|end| self.advice(end, pace.is_some(), finish))
        };
        Some(Forecast { finish: rounds.last()?.ends?, rounds, pace, advice })
    }

    /// The paired rounds with the times that they really had.
    fn timed(&self, plan: &Timetable, start: Option<Time>, now: Time) -> Vec<TimedRound> {
        let timed = self.rounds.iter().zip(&plan.rounds).map(|(round, &planned)| {
            let begins = round.paired_at.map(|paired| match self.round(round.number - 1) {
                // A wait for the pairing counts towards the pace only up to the usual break.
                Ok(last) => {
                    let ready = paired - minutes(BREAK_MINUTES);
                    self.resumes(last).map_or(ready, |resumes| resumes.max(ready))
                }
                // Round 1 is often paired well before the start.
                Err(_) => {
                    let by = round.finished_at.or(has_begun(round).then_some(now));
                    let kept = start.filter(|&start| by.is_none_or(|by| start <= by));
                    kept.map_or(paired, |start| start.max(paired))
                }
            });
            TimedRound { round: planned, begins, ends: round.finished_at }
        });
        let mut timed: Vec<_> = timed.collect();
        // The clock has been set back since the round in play was paired.
        let in_play = self.rounds.last().filter(|round| round.finished_at.is_none());
        if in_play.and_then(|round| round.paired_at) > Some(now + GRACE_PERIOD) {
            timed.last_mut().into_iter().for_each(|last| last.begins = Some(now));
        }
        timed
    }

    fn advice(
        &self,
        end: Time,
        is_timed: bool,
        finish: impl Fn(&Timetable) -> Option<Time>,
    ) -> Option<Advice> {
        let stage = self.rounds.last()?.stage;
        let (planned, paired) = (self.rounds_by_stage()[stage], self.rounds_of(stage).len() as u32);
        let fits = |rounds: u32| {
            let mut trial = self.clone();
            let has_opponents = |trial: &Self| {
                let stages = &trial.stage_plans()[..=stage];
                rounds < planned || rounds_of_stages(stages, self.field_size()).is_ok()
            };
            trial.set_rounds(rounds).is_ok()
                && has_opponents(&trial)
                && finish(&trial.all_rounds()).is_some_and(|finish| finish <= end)
        };
        let over = finish(&self.all_rounds())? - end;
        if over <= TimeDelta::zero() {
            return (is_timed && fits(planned + 1)).then_some(Advice::Add { rounds: planned + 1 });
        }
        // Fewer rounds always end sooner, so a binary search finds the most that fit.
        let choices: Vec<_> = (paired..planned).collect();
        Some(match choices[..choices.partition_point(|&rounds| fits(rounds))].last() {
            Some(&rounds) => Advice::Drop { count: planned - rounds, rounds },
            None => Advice::Late { minutes: (over.num_seconds() as u32).div_ceil(60).max(1) },
        })
    }
}

/// The rounds' times in per cent of their plan, as a median so that one odd round does not set it.
fn pace(rounds: &[TimedRound]) -> Option<u32> {
    let percent = |one: &TimedRound| {
        Some(
            (one.ends? - one.begins?).num_seconds() * 100
                / minutes(one.round.minutes).num_seconds(),
        )
    };
    let mut likely: Vec<_> =
        rounds.iter().filter_map(percent).filter(|share| LIKELY_PERCENT.contains(share)).collect();
    likely.sort_unstable();
    let last = likely.len().checked_sub(1)?;
    Some(((likely[last / 2] + likely[last.div_ceil(2)]) / 2) as u32)
}

/// The times and the pace so far, from which the remaining rounds' times are estimated.
struct Projection {
    past: Vec<TimedRound>,
    pace: u32,
    now: Time,
}

impl Projection {
    fn duration(&self, round: &PlannedRound) -> TimeDelta {
        TimeDelta::seconds(i64::from(round.minutes) * 60 * i64::from(self.pace) / 100)
    }

    /// All rounds with their times. `resumes` is when play can go on, if the latest is finished.
    fn project(&self, plan: &Timetable, resumes: Option<Time>) -> Vec<TimedRound> {
        let (mut rounds, now) = (self.past.clone(), self.now);
        rounds.iter_mut().zip(&plan.rounds).for_each(|(timed, &round)| timed.round = round);
        let Some(latest) = rounds.last_mut() else { return rounds };
        let mut next = match resumes {
            // An end that lies ahead means that the clock has been set back.
            Some(_) if latest.ends > Some(now + GRACE_PERIOD) => now,
            Some(resumes) => resumes.max(now - minutes(BREAK_MINUTES)),
            None => {
                let ends = (latest.begins.unwrap_or(now) + self.duration(&latest.round)).max(now);
                latest.ends = Some(ends);
                ends + minutes(latest.round.pause)
            }
        };
        for &round in plan.rounds.iter().skip(rounds.len()) {
            let ends = next + self.duration(&round);
            rounds.push(TimedRound { round, begins: Some(next), ends: Some(ends) });
            next = ends + minutes(round.pause);
        }
        rounds
    }
}
