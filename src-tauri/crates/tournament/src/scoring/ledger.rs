//! Each team's rounds in a stage, and the points that they gave.

use std::collections::HashMap;

use serde::Serialize;

use super::{Finish, Winner};
use crate::facts::{Award, Bye, EntrantId, Match, Presence, Round, Stage, Tournament};
use crate::values::{ByColour, Colour, Method, Points, RankBy, Ratio, Score, coded};

coded! {
    pub enum Outcome {
        Win = "win",
        Draw = "draw",
        Loss = "loss",
    }
}

/// How one team spent a round: in a match, with a bye, or away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Attendance {
    Played {
        opponent: EntrantId,
        colour: Colour,
        outcome: Outcome,
    },
    /// The match is not finished.
    Playing {
        opponent: EntrantId,
        colour: Colour,
    },
    Walkover {
        opponent: EntrantId,
        won: bool,
    },
    Bye {
        award: Award,
    },
    /// No match in a round robin, a knockout or a class that has finished, which gives no points.
    FreeRound,
    /// Where partners rotate: the player rested, which is worth the mean of the player's matches.
    Rest,
    /// Away, not yet entered, or withdrawn.
    Absent {
        award: Award,
    },
}

impl Attendance {
    pub fn opponent(self) -> Option<EntrantId> {
        match self {
            Self::Played { opponent, .. }
            | Self::Playing { opponent, .. }
            | Self::Walkover { opponent, .. } => Some(opponent),
            Self::Bye { .. } | Self::FreeRound | Self::Rest | Self::Absent { .. } => None,
        }
    }

    /// The outcome that the round is scored as, if any.
    pub fn worth(self) -> Option<Outcome> {
        match self {
            Self::Played { outcome, .. } => Some(outcome),
            Self::Walkover { won, .. } => won.then_some(Outcome::Win),
            Self::Bye { award } | Self::Absent { award } => match award {
                Award::Win => Some(Outcome::Win),
                Award::Draw => Some(Outcome::Draw),
                Award::Nothing => None,
            },
            Self::Playing { .. } | Self::FreeRound | Self::Rest => None,
        }
    }

    /// Whether the round is unplayed by the team's own choice (C.07, Article 16.1).
    pub(crate) fn is_voluntary(self) -> bool {
        matches!(self, Self::Absent { .. } | Self::Walkover { won: false, .. })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct TeamRound {
    pub round: u32,
    pub attendance: Attendance,
    pub match_points: Points,
    /// Counted game points, the team's own first.
    pub score: Score,
    /// The round is worth nothing, because one of its teams left a round robin early.
    pub annulled: bool,
}

impl TeamRound {
    pub(crate) fn game_difference(&self) -> Points {
        self.score[Colour::White] - self.score[Colour::Black]
    }

    pub(crate) fn points(&self, kind: RankBy) -> Points {
        match kind {
            RankBy::MatchPoints => self.match_points,
            RankBy::GamePoints => self.score[Colour::White],
        }
    }
}

/// How many of these rounds had a finished match, and how many a rest.
pub(crate) fn played_and_rested(rounds: &[TeamRound]) -> [usize; 2] {
    let count =
        |counts: fn(Attendance) -> bool| rounds.iter().filter(|r| counts(r.attendance)).count();
    [
        count(|had| matches!(had, Attendance::Played { .. } | Attendance::Walkover { .. })),
        count(|had| had == Attendance::Rest),
    ]
}

/// The rounds of every team in one stage, up to some round.
pub(crate) struct Ledger {
    records: HashMap<EntrantId, Vec<TeamRound>>,
    annulled: Vec<EntrantId>,
    pub rank_by: RankBy,
    /// The points for a win, a draw and a loss. In game points, `loss` is the least that one gives.
    pub win: Points,
    pub draw: Points,
    pub loss: Points,
}

impl Ledger {
    pub(crate) fn rounds(&self, team: EntrantId) -> &[TeamRound] {
        self.records.get(&team).map_or(&[], Vec::as_slice)
    }

    pub(crate) fn total(&self, team: EntrantId, kind: RankBy) -> Points {
        self.rounds(team).iter().map(|round| round.points(kind)).sum()
    }

    pub(crate) fn score(&self, team: EntrantId) -> Points {
        self.exact_score(team).rounded()
    }

    /// The points, with each rest worth the mean of the matches.
    pub(crate) fn exact_score(&self, team: EntrantId) -> Ratio {
        let total = self.total(team, self.rank_by);
        match played_and_rested(self.rounds(team)) {
            [_, 0] => Ratio::new(total, 1),
            [played, rested] => Ratio::new(total.repeated(played + rested), played),
        }
    }

    /// The score from the stage's first `rounds` rounds.
    pub(crate) fn score_after(&self, team: EntrantId, rounds: usize) -> Points {
        self.rounds(team).iter().take(rounds).map(|round| round.points(self.rank_by)).sum()
    }

    pub(crate) fn is_annulled(&self, team: EntrantId) -> bool {
        self.annulled.contains(&team)
    }
}

impl Tournament {
    /// Each team's score in the round's stage before that round, as on the pairing sheet.
    pub fn scores_before(&self, round: &Round) -> HashMap<EntrantId, Points> {
        let ledger = self.ledger(round.stage, round.number.saturating_sub(1));
        ledger.records.keys().map(|&team| (team, ledger.score(team))).collect()
    }

    /// A team's paired rounds in all the stages that it has entered.
    pub fn rounds_of_team(&self, team: EntrantId) -> Vec<TeamRound> {
        let ledgers = (0..self.stages.len()).map(|stage| self.ledger(stage, u32::MAX));
        ledgers.flat_map(|ledger| ledger.rounds(team).to_vec()).collect()
    }

    pub(crate) fn ledger(&self, index: usize, through: u32) -> Ledger {
        let stage = &self.stages[index.min(self.stages.len() - 1)];
        let mut records: HashMap<_, Vec<_>> =
            stage.entries.iter().map(|entry| (entry.team, Vec::new())).collect();
        let annulled = self.early_leavers(index, stage, through);
        for round in self.rounds_of(index).iter().take_while(|round| round.number <= through) {
            let sides = round.matches.iter().flat_map(|meeting| self.sides(round, meeting));
            let bye = match stage.plan.system.method() {
                Method::ByScore(_) => Attendance::Bye { award: self.settings.bye },
                Method::Berger { .. } | Method::Bracket => Attendance::FreeRound,
                Method::Rotation => Attendance::Rest,
            };
            let had =
                |free: &Bye| if free.is_after_the_end() { Attendance::FreeRound } else { bye };
            let byes = round.byes.iter().map(|free| (free.team, self.unplayed(round, had(free))));
            let mut placed: HashMap<_, _> = sides.chain(byes).collect();
            for (&team, record) in &mut records {
                let mut entry = placed.remove(&team).unwrap_or_else(|| self.unplaced(round, team));
                let opponent = entry.attendance.opponent();
                if opponent
                    .is_some_and(|other| annulled.contains(&team) || annulled.contains(&other))
                {
                    entry = TeamRound {
                        match_points: Points::ZERO,
                        annulled: true,
                        score: Score::default(),
                        ..entry
                    };
                }
                record.push(entry);
            }
        }
        let (points, rank_by) = (self.settings.points, self.settings.rank_by);
        let form = stage.plan.form_under(self.settings.rules);
        let [win, draw, loss] = match rank_by {
            RankBy::MatchPoints => [points.win, points.draw, points.loss],
            RankBy::GamePoints => {
                [Points::whole(form.length()), form.unplayed_draw(), Points::ZERO]
            }
        };
        Ledger { records, annulled, rank_by, win, draw, loss }
    }

    fn sides(
        &self,
        round: &Round,
        meeting: &Match,
    ) -> impl Iterator<Item = (EntrantId, TeamRound)> {
        let verdict = self.verdict(round, meeting);
        let sides = [Colour::White, Colour::Black].map(|colour| {
            let opponent = meeting.team(!colour);
            let Some(winner) = verdict.winner else {
                return (
                    meeting.side(colour),
                    self.unplayed(round, Attendance::Playing { opponent, colour }),
                );
            };
            let won = winner.colour() == Some(colour);
            let attendance = match winner {
                _ if verdict.finish == Some(Finish::Walkover) => {
                    Attendance::Walkover { opponent, won }
                }
                Winner::Draw => Attendance::Played { opponent, colour, outcome: Outcome::Draw },
                Winner::White | Winner::Black | Winner::Neither => Attendance::Played {
                    opponent,
                    colour,
                    outcome: if won { Outcome::Win } else { Outcome::Loss },
                },
            };

            let score = verdict.points.seen_by(colour);
            (meeting.side(colour), TeamRound { score, ..self.unplayed(round, attendance) })
        });
        sides.into_iter().flat_map(|(side, had)| side.map(move |id| (id, had)))
    }

    fn unplaced(&self, round: &Round, team: EntrantId) -> TeamRound {
        let presence = self.entrant(team).map(|team| self.presence(team, round.number));
        let attendance = match presence {
            _ if self.stage_of(round).plan.system.is_knockout() => Attendance::FreeRound,
            Ok(Presence::Absent { award }) => Attendance::Absent { award },
            _ => Attendance::Absent { award: Award::Nothing },
        };
        self.unplayed(round, attendance)
    }

    /// Reading 9: an unplayed win counts target-0, and an unplayed draw half the target each way.
    fn unplayed(&self, round: &Round, attendance: Attendance) -> TeamRound {
        let (points, form) = (self.settings.points, self.match_rules(round).form);
        let (none, half) = (Points::ZERO, form.unplayed_draw());
        let (match_points, own, conceded) = match attendance.worth() {
            Some(Outcome::Win) => (points.win, Points::whole(form.length()), none),
            Some(Outcome::Draw) => (points.draw, half, half),
            Some(Outcome::Loss) => (points.loss, none, none),
            None => (none, none, none),
        };
        let score = ByColour([own, conceded]);
        TeamRound { round: round.number, attendance, match_points, score, annulled: false }
    }

    /// The teams that have left a round robin having played under half their matches.
    fn early_leavers(&self, index: usize, stage: &Stage, through: u32) -> Vec<EntrantId> {
        let rounds = self.rounds_of(index);
        let (Method::Berger { cycles }, Some(first), true) =
            (stage.plan.system.method(), rounds.first(), self.settings.annul_early_leavers)
        else {
            return Vec::new();
        };
        let last = first.number + self.rounds_by_stage()[index].saturating_sub(1);

        let played = |team| {
            let matches = rounds.iter().filter_map(|round| round.match_of(team));
            matches.filter(|meeting| !meeting.is_walkover()).count()
        };
        let early = stage.groups().into_iter().flat_map(|(_, teams)| {
            let scheduled = cycles as usize * (teams.len() - 1);
            let left =
                move |team: &EntrantId| self.has_left(*team, through.saturating_add(1).min(last));
            teams.into_iter().filter(left).filter(move |&team| 2 * played(team) < scheduled)
        });
        early.collect()
    }
}
