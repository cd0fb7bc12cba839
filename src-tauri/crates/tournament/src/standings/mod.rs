//! Standings: within a group, across groups and across stages.

mod across;
mod direct;
mod playoff;
mod prizes;
mod rank;
mod sums;
mod withheld;

use serde::{Deserialize, Serialize};

pub(crate) use across::Qualifiers;
pub use prizes::Prize;
pub use sums::{Basis, Cut, Figure, Term};

use crate::points::Ratio;
use crate::{
    Group, Outcome, Points, RankBy, Refusal, System, TeamId, TeamRound, TieBreak, Tournament,
};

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
    /// It came further in the bracket.
    Knockout,
    /// It went on to a later stage or a higher final.
    Stage,
    /// It has a better place in its group, or did more per match with the same place.
    AcrossGroups,
    /// The next team left a round robin early.
    Annulled,
    /// The next team has not played.
    Unplayed,
}

/// One team's line. Its points are those of the stage that its table is for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    /// Tied teams share the best of their places.
    pub rank: u32,
    pub team: TeamId,
    /// `None` in a stage with one group.
    pub group: Option<Group>,
    pub match_points: Points,
    pub exact_game_points: Points,
    /// The same without a last half.
    pub game_points: u32,
    /// Whichever kind of points the tournament ranks by. Where partners rotate, each rest adds the
    /// mean of the matches, and this is rounded.
    pub score: Points,
    /// In the order of [`Table::tiebreaks`].
    pub figures: Vec<Figure>,
    pub rounds: Vec<TeamRound>,
    /// The team left a round robin early, and its results do not count.
    pub annulled: bool,
    /// The team never came: it has no played match, bye or walkover win. It stands last, and gets
    /// no prize and no place in a later stage.
    pub unplayed: bool,
    /// `None` for the last team, and for one that shares its place with the next.
    pub ahead_by: Option<Separator>,
}

impl Standing {
    /// The score, round by round.
    pub fn score_figure(&self, rank_by: RankBy) -> Figure {
        let total = self.rounds.iter().map(|round| round.points(rank_by)).sum();
        let mean = Ratio::new(total, self.played_and_rested()[0]).rounded();
        let terms = self.rounds.iter().map(|round| match round.attendance {
            crate::Attendance::Rest => Term { basis: Basis::Rest, ..Term::own(round, mean) },
            _ => Term::own(round, round.points(rank_by)),
        });
        Figure { tiebreak: rank_by.into(), value: Some(self.score), terms: terms.collect() }
    }

    /// How many matches are finished, and how many rounds were rests.
    pub fn played_and_rested(&self) -> [usize; 2] {
        crate::ledger::played_and_rested(&self.rounds)
    }

    /// Wins, draws and losses. Byes and walkovers count as what they were worth.
    pub fn record(&self) -> [usize; 3] {
        let lost_walkover = |round: &TeamRound| {
            matches!(round.attendance, crate::Attendance::Walkover { won: false, .. })
        };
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
pub struct Table {
    pub stage: usize,
    /// `None` in a stage with one group, and for eliminated teams.
    pub group: Option<Group>,
    pub system: System,
    pub tiebreaks: Vec<TieBreak>,
    /// These are the teams that did not go on from this stage.
    pub eliminated: bool,
    pub rows: Vec<Standing>,
}

/// Every team, once. In a first stage with groups, places are within the group. Later they run
/// through the tables: the finals in order, then the teams that did not go on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standings {
    /// The last round that is counted, in whole or in part; 0 before any.
    pub after: u32,
    /// That round is still in play.
    pub live: bool,
    /// Nothing is left to play.
    pub is_final: bool,
    pub tables: Vec<Table>,
}

impl Standings {
    pub fn rows(&self) -> impl Iterator<Item = &Standing> {
        self.tables.iter().flat_map(|table| &table.rows)
    }
}

impl Tournament {
    pub fn standings(&self, as_of: AsOf) -> Result<Standings, Refusal> {
        let complete = self.complete_rounds();
        let after = match as_of {
            AsOf::Latest => complete,
            AsOf::Live => self.paired_rounds(),
            AsOf::After(round) if round <= complete => round,
            AsOf::After(round) => {
                self.round(round)?;
                return Err(Refusal::RoundNotComplete { round: complete + 1 });
            }
        };
        match self.withholds_places {
            true => self.withheld_standings(as_of, after),
            false => Ok(self.standings_through(after)),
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
