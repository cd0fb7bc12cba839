//! Pairs a round of rotating partners, from the rounds so far.

use std::collections::HashMap;

use super::rotation::{self, Contender, Field, Spent, Tally, Turn};
use super::{Drawn, PairRequest};
use crate::facts::{Bye, Division, Entrant, EntrantId, Match, Notice, Reason, Side, Tournament};
use crate::scoring::Outcome;
use crate::values::{ByColour, Colour, Lot, Purpose, Refusal};

/// The most rounds that are planned ahead, and the number planned for an open-ended evening.
const PLANNED: usize = 40;
const PLANNED_OPEN: usize = 7;

/// The rating that is assumed for everyone if no player has one.
const UNRATED: i64 = 1500;

impl Tournament {
    pub(crate) fn pair_by_rotation(
        &self,
        division: &Division,
        request: &PairRequest,
    ) -> Result<Drawn, Refusal> {
        let (number, mut round) = (self.paired_rounds() + 1, Drawn::default());
        let players: Vec<_> = self.entrants.iter().filter(|team| team.is_active()).collect();
        let index: HashMap<_, _> = players.iter().map(|player| player.id).zip(0..).collect();
        let here = players.iter().filter(|player| player.plays_in(number)).count();
        let field = self.rotation_field(division, &players, &index, request);
        let resting = here - 4 * field.tables.min(here / 4);
        if here < 4 {
            return Err(Refusal::TooFewPlayers { players: here });
        } else if !request.fixed.is_empty() {
            return Err(Refusal::SidesNotFixed);
        } else if request.byes.len() > resting {
            return Err(Refusal::TooManyRests { resting });
        }
        let mut lot = Lot::new(self.seed, Purpose::Rotation, number);
        let plan = rotation::plan(&field, &mut lot);
        let id = |at: usize| players[at].id;
        for table in plan[0].chunks(4) {
            let sides = [[table[0], table[1]], [table[2], table[3]]];
            let mut meeting = self.seated(sides.map(|side| side.map(id)), &mut lot);
            meeting.reasons.splice(..0, repeats(&field.met, sides, id));
            round.matches.push(meeting);
        }
        round.matches.sort_by_key(|meeting| meeting.entrants().min());
        for (at, player) in players.iter().enumerate().filter(|(at, _)| !plan[0].contains(at)) {
            let (by_choice, rests) =
                (request.byes.contains(&player.id), field.players[at].turn.rests);
            let why = if by_choice { Reason::Volunteer } else { Reason::TurnToRest { rests } };
            let rest = Bye { by_choice, ..Bye::new(player.id, vec![why]) };
            round.byes.extend(player.plays_in(number).then_some(rest));
        }
        let reasons = round.matches.iter().flat_map(|meeting| &meeting.reasons);
        let count = reasons.filter(|why| matches!(why, Reason::PartnersAgain { .. })).count();
        round.notices.extend((count > 0).then_some(Notice::PartnersAgain { count }));
        let sides = |seats: &Vec<_>| seats.chunks(2).map(|two| [id(two[0]), id(two[1])]).collect();
        round.completion = plan[1..].iter().map(sides).collect();
        Ok(round)
    }

    fn rotation_field(
        &self,
        division: &Division,
        players: &[&Entrant],
        index: &HashMap<EntrantId, usize>,
        request: &PairRequest,
    ) -> Field {
        let (plan, paired) = (&self.stages[0].plan, self.rounds.len());
        let (mut met, mut turns) =
            (Tally::new(players.len()), vec![Turn::default(); players.len()]);
        for round in &self.rounds {
            let mut spent = vec![Spent::Away; players.len()];
            round
                .teams()
                .filter_map(|id| index.get(&id))
                .for_each(|&at| spent[at] = Spent::Playing);
            let resting = round.byes.iter().filter_map(|bye| index.get(&bye.team));
            resting.for_each(|&at| spent[at] = Spent::Resting);
            Turn::pass_round(&mut turns, &spent);
            for meeting in &round.matches {
                let mut seats = meeting.entrants().map(|id| index.get(&id).copied());
                met.add(std::array::from_fn(|_| seats.next().flatten()));
            }
        }
        let entrant = |((player, turn), strength): ((&&Entrant, _), _)| {
            let away = player.absences(paired as u32 + 1);
            Contender { turn, strength, away: away.map(|(n, _)| n as usize - paired - 1).collect() }
        };
        let seats = |sides: &Vec<[EntrantId; 2]>| {
            sides.iter().flatten().filter_map(|id| index.get(id).copied()).collect()
        };
        let rounds = match plan.rounds {
            Some(rounds) => rounds as usize - paired,
            // Plan far enough ahead to avoid a dead end.
            None if players.len() <= 9 => players.len().saturating_sub(paired).max(3),
            None => PLANNED_OPEN.saturating_sub(paired).max(3),
        };
        Field {
            players: players
                .iter()
                .zip(turns)
                .zip(self.strengths(division, players))
                .map(entrant)
                .collect(),
            met,
            is_first: paired == 0,
            rounds: rounds.clamp(1, PLANNED),
            tables: self.settings.tables.map_or(usize::MAX, |tables| tables as usize),
            volunteers: request.byes.iter().filter_map(|id| index.get(id).copied()).collect(),
            aim: plan.aim,
            plan: self.rounds.last().iter().flat_map(|r| &r.completion).map(seats).collect(),
        }
    }

    /// Each player's rating or level, or else the mean, moved by up to 400 by the results so far.
    fn strengths(&self, division: &Division, players: &[&Entrant]) -> Vec<i64> {
        let rating = |player: &Entrant| self.members(player).next()?.form().strength();
        let ratings = || players.iter().filter_map(|player| rating(player)).map(i64::from);
        let mean = ratings().sum::<i64>().checked_div(ratings().count() as i64).unwrap_or(UNRATED);
        let ledger = self.ledger(division, self.paired_rounds());
        let strength = |player: &&Entrant| {
            let outcomes = || ledger.rounds(player.id).iter().filter_map(|r| r.attendance.worth());
            let count = |outcome| outcomes().filter(|&had| had == outcome).count() as i64;
            let lead = count(Outcome::Win) - count(Outcome::Loss);
            rating(player).map_or(mean, i64::from) + 400 * lead / (outcomes().count() as i64 + 2)
        };
        players.iter().map(strength).collect()
    }

    /// The match between two sides, with White to the one that has had it less.
    fn seated(&self, mut sides: [[EntrantId; 2]; 2], lot: &mut Lot) -> Match {
        sides.iter_mut().for_each(|side| side.sort());
        let surplus = |side: [EntrantId; 2]| -> i32 {
            let colours = self.rounds.iter().flat_map(|round| {
                side.map(|id| round.match_of(id).and_then(|meeting| meeting.colour_of(id)))
            });
            colours.flatten().map(|colour| if colour == Colour::White { 1 } else { -1 }).sum()
        };
        let [first, second] = sides.map(surplus);
        if first > second || (first == second && lot.colour() == Colour::Black) {
            sides.reverse();
        }
        let why = if first == second { Reason::WhitesLevel } else { Reason::WhitesBehind };
        let meeting = Match::new(0, sides[0][0], sides[1][0]);
        let sides = ByColour(sides).map(|[one, other]| Side::new(one, Some(other)));
        Match { sides, reasons: vec![why], ..meeting }
    }
}

/// The reasons that say which players at a table have been partners or opponents before.
fn repeats(met: &Tally, sides: [[usize; 2]; 2], id: impl Fn(usize) -> EntrantId) -> Vec<Reason> {
    let partners = sides.into_iter().filter_map(|[a, b]| {
        let times = met.partners.of(a, b).into();
        (times > 0).then(|| Reason::PartnersAgain { team: id(a), other: id(b), times })
    });
    let mut reasons: Vec<_> = partners.collect();
    reasons.extend(reasons.is_empty().then_some(Reason::NewPartners));
    let across = sides[0].into_iter().flat_map(|a| sides[1].map(|b| [a, b]));
    let opponents: Vec<_> = across
        .filter_map(|[a, b]| {
            let times = met.opponents.of(a, b).into();
            (times > 0).then(|| Reason::OpponentsAgain { team: id(a), other: id(b), times })
        })
        .collect();
    reasons.extend(opponents.is_empty().then_some(Reason::NewOpponents));
    reasons.extend(opponents);
    reasons
}
