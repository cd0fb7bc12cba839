//! Knockout brackets: derived from the seeding and the results, and paired a column at a time.

use crate::facts::{
    BRONZE_SLOT, Bye, EntrantId, KnockoutRound, Match, MatchKey, Reason, Round, Stage, Tournament,
};
use crate::values::{Colour, Group, Lot, knockout_rounds};

/// Seeds from 0, in the order they stand in the first column, so that the best meet last.
pub(crate) fn seeding(teams: usize) -> Vec<usize> {
    (0..knockout_rounds(teams)).fold(vec![0], |seeds, _| {
        let last = 2 * seeds.len() - 1;
        seeds.iter().flat_map(|&seed| [seed, last - seed]).collect()
    })
}

/// One match of a bracket, played or to come.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Slot {
    /// The upper and the lower team, where known.
    pub seats: [Option<EntrantId>; 2],
    /// The match, once it is paired.
    pub key: Option<MatchKey>,
    /// Whether the slot's only team goes through without playing.
    pub bye: bool,
    pub winner: Option<EntrantId>,
    /// Whether the slot's outcome is final. If it then has no winner, nobody goes through.
    decided: bool,
}

impl Slot {
    fn loser(&self) -> Option<EntrantId> {
        self.seats
            .into_iter()
            .flatten()
            .find(|&team| self.winner.is_some_and(|winner| winner != team))
    }

    /// A slot that is not paired yet. `settled` says that no other team can reach it.
    fn awaiting(seats: [Option<EntrantId>; 2], settled: bool) -> Self {
        let decided = settled && seats.contains(&None);
        let winner = seats[0].or(seats[1]).filter(|_| decided);
        Self { seats, key: None, bye: winner.is_some(), winner, decided }
    }

    fn fed_by(feeders: &[Self], pick: fn(&Self) -> Option<EntrantId>) -> Self {
        let seats = [0, 1].map(|index| feeders.get(index).and_then(pick));
        Self::awaiting(seats, feeders.iter().all(|slot| slot.decided))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Column {
    pub round: u32,
    pub name: KnockoutRound,
    /// From the top. Slots 2n and 2n + 1 feed slot n of the next column.
    pub slots: Vec<Slot>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bracket {
    pub stage: usize,
    /// `None` if the stage has just one bracket.
    pub group: Option<Group>,
    /// In seeding order.
    pub teams: Vec<EntrantId>,
    pub columns: Vec<Column>,
    /// The match for third place, played in the same round as the final.
    pub bronze: Option<Slot>,
}

impl Tournament {
    /// The brackets of every knockout stage whose teams are known.
    pub fn brackets(&self) -> Vec<Bracket> {
        let lineups = (0..self.stages.len())
            .filter(|&index| self.stages[index].plan.system.is_knockout())
            .filter_map(|index| Some((index, self.with_entries(index)?)));
        let brackets = lineups.flat_map(|(index, stage)| {
            let groups = stage.groups().into_iter();
            groups.map(move |(_, teams)| self.bracket(index, &stage, teams, u32::MAX))
        });
        brackets.collect()
    }

    /// The bracket of these teams, as it stood after round `through`.
    pub(crate) fn bracket(
        &self,
        index: usize,
        stage: &Stage,
        teams: Vec<EntrantId>,
        through: u32,
    ) -> Bracket {
        let first = self.first_round_of(index);
        let (contenders, others) = teams.split_at(stage.plan.contenders(teams.len()));
        let depth = knockout_rounds(contenders.len());
        let seats: Vec<_> =
            seeding(contenders.len()).iter().map(|&seed| contenders.get(seed).copied()).collect();
        let mut expected: Vec<_> =
            seats.chunks(2).map(|two| Slot::awaiting([two[0], two[1]], true)).collect();
        let (mut columns, mut bronze) = (Vec::<Column>::new(), None);
        for nth in 0..depth {
            let number = first + nth;
            let drawn = self.round(number).ok().filter(|_| number <= through);
            let settle = |slot: Slot, at: u32| match drawn {
                Some(round) => self.slot_as_drawn(round, &teams, at, &slot),
                None => slot,
            };
            let slots: Vec<_> =
                expected.into_iter().zip(0..).map(|(slot, at)| settle(slot, at)).collect();
            if let Some(semis) = columns.last().filter(|_| nth + 1 == depth && stage.plan.bronze) {
                let slot = settle(Slot::fed_by(&semis.slots, Slot::loser), BRONZE_SLOT);
                bronze = Some(slot)
                    .filter(|slot| teams.len() > 3 && (slot.key.is_some() || !slot.decided));
            } else if let [third, fourth] = *others {
                bronze =
                    Some(settle(Slot::awaiting([Some(third), Some(fourth)], true), BRONZE_SLOT));
            }
            expected = slots.chunks(2).map(|two| Slot::fed_by(two, |slot| slot.winner)).collect();
            columns.push(Column {
                round: number,
                name: KnockoutRound::with_rounds_left(depth - nth),
                slots,
            });
        }
        let group = teams.first().and_then(|&team| stage.group_of(team));
        Bracket { stage: index, group, teams, columns, bronze }
    }

    /// The slot as it was paired, which stands even if an earlier result has since been corrected.
    fn slot_as_drawn(&self, round: &Round, teams: &[EntrantId], at: u32, expected: &Slot) -> Slot {
        let here = |slot: Option<u32>, team| slot == Some(at) && teams.contains(&team);
        let Some(meeting) =
            round.matches.iter().find(|meeting| here(meeting.slot, meeting.white()))
        else {
            let team = round.byes.iter().find(|bye| here(bye.slot, bye.team)).map(|bye| bye.team);
            let seats = if team == expected.seats[1] { [None, team] } else { [team, None] };
            return Slot::awaiting(seats, true);
        };
        let mut seats = meeting.teams().map(Some);
        if seats[0] == expected.seats[1] || seats[1] == expected.seats[0] {
            seats.reverse();
        }
        let winner = self.verdict(round, meeting).winner;
        Slot {
            seats,
            key: Some(round.key(meeting)),
            bye: false,
            winner: winner.and_then(|winner| winner.colour()).map(|colour| meeting.team(colour)),
            decided: winner.is_some(),
        }
    }

    /// What the next round is called, if it is in a knockout. Brackets side by side go by the
    /// largest. Round 1 has no name, since its format is still open.
    pub fn next_knockout_round(&self) -> Option<KnockoutRound> {
        let stage = self.next_stage().filter(|_| !self.rounds.is_empty())?;
        let left = self.rounds_by_stage()[stage].checked_sub(self.rounds_of(stage).len() as u32)?;
        (self.stages[stage].plan.system.is_knockout() && left > 0)
            .then(|| KnockoutRound::with_rounds_left(left))
    }
}

impl Bracket {
    /// The matches and byes of round `number`, with colours by lot.
    pub(crate) fn pair(&self, number: u32, lot: &mut Lot) -> (Vec<Match>, Vec<Bye>) {
        let (mut matches, mut byes) = (Vec::new(), Vec::new());
        let Some(nth) = self.columns.iter().position(|column| column.round == number) else {
            return (matches, byes);
        };
        let bronze = self.bronze.iter().filter(|_| nth + 1 == self.columns.len());
        let seed =
            |team| self.teams.iter().position(|&seeded| seeded == team).map_or(0, |at| at + 1);
        for (slot, at) in self.columns[nth].slots.iter().chain(bronze).zip(0..) {
            match slot.seats {
                [Some(team), Some(other)] => {
                    let why = if self.columns.len() == 1 && at == BRONZE_SLOT {
                        Reason::ThirdAndFourth
                    } else if nth == 0 {
                        Reason::Seeded { team, seed: seed(team), other, other_seed: seed(other) }
                    } else if at as usize == self.columns[nth].slots.len() {
                        Reason::BothLostSemiFinals
                    } else {
                        Reason::BothWentThrough
                    };
                    let (white, black) =
                        if lot.colour() == Colour::White { (team, other) } else { (other, team) };
                    let reasons = vec![why, Reason::ColourByLot { team: white }];
                    matches.push(Match { slot: Some(at), reasons, ..Match::new(0, white, black) });
                }
                [Some(team), None] | [None, Some(team)] => {
                    let why = if nth == 0 {
                        Reason::SeededBye { seed: seed(team) }
                    } else {
                        Reason::NoOpponentWentThrough
                    };
                    byes.push(Bye { slot: Some(at), ..Bye::new(team, vec![why]) });
                }
                [None, None] => {}
            }
        }
        (matches, byes)
    }

    /// How far the team has come; higher is better, and equal shares a place.
    pub(crate) fn progress(&self, team: EntrantId) -> usize {
        let seated = |slot: &&Slot| slot.seats.contains(&Some(team));
        let mut appearances = self.columns.iter().enumerate().rev();
        let Some((nth, slot)) =
            appearances.find_map(|(nth, column)| Some((nth, column.slots.iter().find(seated)?)))
        else {
            // Beside a lone final, only those who play for bronze are in no column.
            return usize::from(self.bronze.as_ref().is_some_and(|slot| slot.winner == Some(team)));
        };
        // The bronze match stays as drawn after a correction, so it counts and not the semi-final.
        let ahead = match self.bronze.iter().find(seated).filter(|_| nth + 1 < self.columns.len()) {
            Some(bronze) => bronze.winner == Some(team),
            None => !slot.decided || slot.winner == Some(team),
        };
        2 * (nth + 1) + usize::from(ahead)
    }

    /// Whether the team has a seat in a match that is not paired yet.
    pub(crate) fn awaits(&self, team: EntrantId, paired: u32) -> bool {
        let mut to_come = self.columns.iter().filter(|column| column.round > paired).peekable();
        let bronze = to_come.peek().and(self.bronze.as_ref());
        to_come
            .flat_map(|column| &column.slots)
            .chain(bronze)
            .any(|slot| slot.seats.contains(&Some(team)))
    }

    /// The first round that lacks winners of the round before, after a correction, and those teams.
    pub(crate) fn misplaced(&self) -> Option<(u32, Vec<EntrantId>)> {
        let seated =
            |slots: &[Slot], team| slots.iter().any(|slot| slot.seats.contains(&Some(team)));
        self.columns.windows(2).find_map(|two| {
            let winners = two[0].slots.iter().filter_map(|slot| slot.winner);
            let missing: Vec<_> = winners.filter(|&team| !seated(&two[1].slots, team)).collect();
            (!missing.is_empty()).then_some((two[1].round, missing))
        })
    }
}
