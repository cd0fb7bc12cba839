//! Result slips.

use language::say;
use views::words::joined;
use views::{MatchView, SideView};

use super::source::players_at;
use super::{Content, Source};
use crate::SheetError;
use crate::layout::{Body, Slip, Slips};

/// A decider is drawn only by 1-1 or two flags, so this many are nearly always enough.
const DECIDERS: u32 = 2;

impl Source<'_> {
    pub(super) fn slips(self) -> Result<Content, SheetError> {
        let tournament = self.tournament;
        let (number, blank) = (self.current_round()?, self.selection.blank);
        let round = if blank && number == 0 { None } else { Some(self.round(Some(number))?) };
        let plan = &tournament.stages[tournament.round(number).map_or(0, |round| round.stage)].plan;
        let to_play = round.iter().flat_map(|round| &round.matches).filter(|one| !one.walkover);
        let has_queue = round.as_ref().is_some_and(|round| round.queue_note.is_some());
        let body = Body::Slips(Slips {
            event: joined([Some(tournament.settings.name.clone()), self.day()]),
            form: plan.rules(tournament.settings.rules, false).form,
            deciders: if plan.system.is_knockout() { DECIDERS } else { 0 },
            plain: self.selection.plain,
            asks: if has_queue { say!(self, "seat-match") } else { say!(self, "word-table") },
            filled: to_play.filter(|_| !blank).map(|one| self.slip(one)).collect(),
        });
        Ok(match blank {
            true => Content::new(say!(self, "slips-blank"), 0, body),
            false => Content::new(say!(self, "slips-title", round = number), number, body),
        })
    }

    fn slip(self, meeting: &MatchView) -> Slip {
        let team = |side: &SideView| {
            (side.team.name.clone(), Some(players_at(side)).filter(|players| !players.is_empty()))
        };
        let round = say!(self, "round-n", round = meeting.key.round);
        Slip {
            form: meeting.form,
            table: match &meeting.seat {
                Some(seat) => seat.name.clone(),
                None => say!(self, "table-n", table = meeting.table),
            },
            round: joined([Some(round), meeting.title.clone()]),
            teams: [&meeting.white, &meeting.black].map(team),
            link: self.links.get(&meeting.key).cloned(),
        }
    }
}
