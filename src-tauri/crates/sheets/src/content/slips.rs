//! Result slips.

use std::collections::BTreeMap;

use language::say;
use tournament::{Match, MatchKey, Round, System};

use super::{Content, Source, joined, players_of};
use crate::layout::{Body, Slip, Slips};
use crate::{SheetError, words};

/// A decider is drawn only by 1-1 or two flags, so this many are nearly always enough.
const DECIDERS: u32 = 2;

impl Source<'_> {
    pub(super) fn slips(self, links: &BTreeMap<MatchKey, String>) -> Result<Content, SheetError> {
        let tournament = self.tournament;
        let (number, blank) = (self.current_round()?, self.selection.blank);
        let round = if blank && number == 0 { None } else { Some(tournament.round(number)?) };
        let stage = round.map_or(&tournament.stages[0], |round| tournament.stage_of(round));
        let slips = |round: &Round| {
            round.matches.iter().map(|game| self.slip(round, game, links)).collect()
        };
        let body = Body::Slips(Slips {
            event: joined([Some(tournament.settings.name.clone()), self.date()]),
            // Every game gives a point, and both teams can come within one of the target.
            games: 2 * tournament.rules_of(stage).target - 1,
            deciders: if stage.plan.system == System::Knockout { DECIDERS } else { 0 },
            filled: round.filter(|_| !blank).map(slips).unwrap_or_default(),
        });
        Ok(match blank {
            true => Content::new(self.word("slips-blank"), 0, body),
            false => Content::new(say!(self.language, "slips-title", round = number), number, body),
        })
    }

    fn slip(self, round: &Round, game: &Match, links: &BTreeMap<MatchKey, String>) -> Slip {
        let tournament = self.tournament;
        let team = |id| (tournament.name_of(id), tournament.team(id).ok().and_then(players_of));
        let number = say!(self.language, "round-n", round = round.number);
        Slip {
            table: game.table,
            round: joined([
                Some(number),
                words::match_title(self.language, tournament, round, game),
            ]),
            teams: game.teams().map(team),
            link: links.get(&round.key(game)).cloned(),
        }
    }
}
