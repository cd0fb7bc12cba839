//! Knockout brackets.

use std::collections::HashMap;

use language::say;
use tournament::{Bracket, KnockoutRound, Slot, Status, System, TeamId};

use super::{Content, Source, joined};
use crate::layout::{Body, Side, Tie, Tree};
use crate::{SheetError, words};

impl Source<'_> {
    /// With a round named, as the brackets stood after it.
    pub(super) fn bracket(self) -> Result<Content, SheetError> {
        let round = self.current_round()?;
        let mut brackets = self.tournament.brackets();
        brackets.retain(|bracket| !bracket.columns.is_empty());
        if brackets.is_empty() {
            return Err(self.lacking(|system| system == System::Knockout, SheetError::NoKnockout));
        }
        let trees = brackets.iter().map(|bracket| self.tree(bracket, round)).collect();
        Ok(Content::new(self.word("sheet-bracket"), round, Body::Trees(trees)))
    }

    fn tree(self, bracket: &Bracket, through: u32) -> Tree {
        let language = self.language;
        let seeds: HashMap<TeamId, usize> = bracket.teams.iter().copied().zip(1..).collect();
        let tie = |slot: &Slot, round: u32| {
            let is_first = bracket.columns[0].round == round;
            if is_first || round <= through + 1 {
                self.tie(slot, &seeds, round <= through)
            } else {
                Tie::default()
            }
        };
        let rounds = bracket.columns.iter().map(|column| {
            let number = say!(language, "round-n", round = column.round);
            let name = joined([Some(language.describe("knockout", &column.name)), Some(number)]);
            (name, column.slots.iter().map(|slot| tie(slot, column.round)).collect())
        });
        let bronze = bracket.bronze.as_ref().zip(bracket.columns.last());
        Tree {
            title: bracket.group.map(|group| words::group_name(language, bracket.stage, group)),
            rounds: rounds.collect(),
            bronze: bronze.map(|(slot, last)| {
                (language.describe("knockout", &KnockoutRound::Bronze), tie(slot, last.round))
            }),
        }
    }

    fn tie(self, slot: &Slot, seeds: &HashMap<TeamId, usize>, with_result: bool) -> Tie {
        let tournament = self.tournament;
        let played =
            slot.key.filter(|_| with_result).and_then(|key| tournament.find_match(key).ok());
        let played = played.map(|(round, game)| (game, tournament.verdict(round, game)));
        let finished = played.as_ref().filter(|(_, verdict)| verdict.status == Status::Finished);
        let side = |seat: Option<TeamId>| match seat {
            Some(team) => {
                let score = finished
                    .and_then(|(game, verdict)| Some(verdict.counted[game.colour_of(team)?]));
                Side {
                    seed: seeds.get(&team).map(usize::to_string).unwrap_or_default(),
                    name: tournament.name_of(team),
                    score: score.map(|points| points.to_string()).unwrap_or_default(),
                    won: finished.is_some() && slot.winner == seat,
                    vacant: false,
                }
            }
            None if slot.bye => {
                Side { name: self.word("word-straight-through"), vacant: true, ..Side::default() }
            }
            None => Side::default(),
        };
        let table =
            played.as_ref().map(|(game, _)| say!(self.language, "table-n", table = game.table));
        let ending = finished.map(|(_, verdict)| words::ending(self.language, verdict));
        Tie { caption: joined([table, ending]), sides: slot.seats.map(side) }
    }
}
