//! Standings: within a group, across groups and across stages.

mod across;
mod direct;
mod playoff;
mod prize_giving;
mod prizes;
mod qualifying;
mod rank;
mod sums;

use serde::{Deserialize, Serialize};

pub use prize_giving::PrizeGiving;
pub use qualifying::{Misplaced, Onward, Prospect};
pub use sums::{Basis, Cut, Figure, Term};

use crate::facts::{EntrantId, Tournament};
use crate::scoring::{Attendance, Outcome, TeamRound, played_and_rested};
use crate::values::{Group, Points, RankBy, Ratio, Refusal, System, TieBreak};

/// Which results the standings count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ts_rs::TS)]
#[serde(rename_all = "kebab-case")]
pub enum AsOf {
    /// After the last complete round.
    #[default]
    Latest,
    After(u32),
    /// With the finished matches of the round in play.
    Live,
}

/// What puts a team ahead of the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Separator {
    Score,
    TieBreak {
        tiebreak: TieBreak,
    },
    /// The team came further in the bracket.
    Knockout,
    /// The team went on to a later stage or a higher final.
    Stage,
    /// The team has a better place in its group, or the same place and better results per match.
    AcrossGroups,
    /// The next team is [excluded](Exclusion).
    Excluded,
}

/// Why a team stands below all the others, and gets no prize. The later ones stand lower.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exclusion {
    /// It left a round robin early, and its results do not count.
    Annulled,
    /// It never came, or left without having played.
    Unplayed,
    Disqualified,
}

/// One team's row in the standings. Its points are from the stage that the table is for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    /// Tied teams share the best of their places.
    pub rank: u32,
    pub team: EntrantId,
    /// `None` in a stage with one group.
    pub group: Option<Group>,
    pub match_points: Points,
    pub game_points: Points,
    /// Whichever kind of points the tournament ranks by. Where partners rotate, each rest adds the
    /// mean of the matches, and this is rounded.
    pub score: Points,
    /// In the order of [`GroupStandings::tiebreaks`].
    pub figures: Vec<Figure>,
    pub rounds: Vec<TeamRound>,
    pub excluded: Option<Exclusion>,
    /// The team left before it had played all that it could have, here or in the next stage.
    pub withdrawn: bool,
    /// `None` for the last team, and for one that shares its place with the next.
    pub ahead_by: Option<Separator>,
}

impl Standing {
    /// Whether the team has a place of its own, which can give series points or take it further.
    pub fn is_ranked(&self) -> bool {
        self.excluded < Some(Exclusion::Unplayed)
    }

    /// The score as a sum with a term for each round.
    pub fn score_figure(&self, rank_by: RankBy) -> Figure {
        let total = self.rounds.iter().map(|round| round.points(rank_by)).sum();
        let mean = Ratio::new(total, self.played_and_rested()[0]).rounded();
        let terms = self.rounds.iter().map(|round| match round.attendance {
            Attendance::Rest { counts: true } => {
                Term { basis: Basis::Rest, ..Term::own(round, mean) }
            }
            _ => Term::own(round, round.points(rank_by)),
        });
        Figure { tiebreak: rank_by.into(), value: Some(self.score), terms: terms.collect() }
    }

    /// How many matches are finished, how many rounds were rests, and how many of those count.
    pub fn played_and_rested(&self) -> [usize; 3] {
        played_and_rested(&self.rounds)
    }

    /// Wins, draws and losses. Byes and walkovers count as what they were worth.
    pub fn record(&self) -> [usize; 3] {
        let lost_walkover =
            |round: &TeamRound| matches!(round.attendance, Attendance::Walkover { won: false, .. });
        let counted = self.rounds.iter().filter(|round| !round.annulled);
        let outcomes = counted.filter_map(|round| {
            round.attendance.worth().or(lost_walkover(round).then_some(Outcome::Loss))
        });
        outcomes.fold([0; 3], |mut record, outcome| {
            record[outcome as usize] += 1;
            record
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GroupStandings {
    pub stage: usize,
    /// `None` in a stage with one group, and for eliminated teams.
    pub group: Option<Group>,
    pub system: System,
    pub tiebreaks: Vec<TieBreak>,
    /// Whether the division has had all its rounds, as far as these standings count.
    pub has_had_its_rounds: bool,
    /// Whether the table lists the teams that did not go on from this stage.
    pub eliminated: bool,
    pub rows: Vec<Standing>,
}

/// The tables, which list every team once. In a first stage with groups, places are within the
/// group. Later they run through the tables: the finals in order, then the eliminated teams.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standings {
    /// The last round that is counted, in whole or in part; 0 before any.
    pub after: u32,
    /// Whether round `after` is still in play.
    pub live: bool,
    /// Whether nothing is left to play.
    pub is_final: bool,
    pub tables: Vec<GroupStandings>,
}

impl Standings {
    pub fn rows(&self) -> impl Iterator<Item = &Standing> {
        self.tables.iter().flat_map(|table| &table.rows)
    }
}

impl Tournament {
    pub fn standings(&self, as_of: AsOf) -> Result<Standings, Refusal> {
        Ok(self.standings_through(self.last_round_counted(as_of)?))
    }

    pub(crate) fn last_round_counted(&self, as_of: AsOf) -> Result<u32, Refusal> {
        let complete = self.complete_rounds();
        match as_of {
            AsOf::Latest => Ok(complete),
            AsOf::Live => Ok(self.paired_rounds()),
            AsOf::After(round) if round <= complete => Ok(round),
            AsOf::After(round) => {
                self.round(round).and(Err(Refusal::RoundNotComplete { round: complete + 1 }))
            }
        }
    }

    pub(crate) fn standings_through(&self, after: u32) -> Standings {
        let complete = self.complete_rounds();
        let stage = self.round(after).map_or(0, |round| round.stage);
        let is_final =
            after == complete && after == self.paired_rounds() && self.next_stage().is_none();
        Standings {
            after,
            live: after > complete,
            is_final,
            tables: self.tables_across_stages(stage, after),
        }
    }
}
