//! Every command, given at any moment and whether it makes sense or not.

use tournament::*;

use crate::evening::Evening;

impl Evening {
    pub(crate) fn mishap(&mut self) -> Result<(), Refusal> {
        match self.below(14) {
            0..=3 => self.come_or_go(),
            4 | 5 => self.correct(),
            6 | 7 => self.rearrange(),
            8 => self.register(),
            9..=12 => self.move_somebody(),
            _ => self.change_the_plan(),
        }
    }

    fn come_or_go(&mut self) -> Result<(), Refusal> {
        let (team, heads) = (self.team(), self.one_in(2));
        let round = self.tournament.paired_rounds() + 1 + self.below(3) as u32;
        match self.below(12) {
            0 | 1 => {
                let award = if heads { Award::Draw } else { Award::Nothing };
                let offered = self.tournament.absence_awards(team, round).contains(&award);
                let done = self.tournament.set_absence(team, round, Some(award));
                assert_eq!(done.is_ok(), offered);
                done.map(|()| self.door.announces(team, round))
            }
            2 if self.one_in(2) => {
                self.tournament.disqualify(team).map(|()| self.door.leaves(team))
            }
            2 | 3 => self.tournament.withdraw(team, heads).map(|()| self.door.leaves(team)),
            4..=6 => self.bring_back(team),
            7 | 8 => {
                let own = self.tournament.entrant(team)?;
                let from_the_start = own.has_left_by(1) && !own.is_disqualified();
                self.tournament.check_in(team, true)?;
                if from_the_start {
                    self.door.comes(team);
                }
                Ok(())
            }
            9 | 10 => self.tournament.check_in(team, false),
            _ => {
                self.tournament.forfeit_leavers();
                assert_eq!(self.tournament.leavers_still_playing(), []);
                Ok(())
            }
        }
    }

    fn correct(&mut self) -> Result<(), Refusal> {
        let round = self.tournament.paired_rounds().saturating_sub(self.below(3) as u32);
        if self.one_in(5) {
            return self.tournament.take_back(round).map(|()| self.door.takes_back(round));
        }
        let key = self.match_in(round)?;
        match self.below(5) {
            0 => self.tournament.set_results(vec![(key, "w1".parse().unwrap())]),
            1 | 2 => {
                let before = self.tournament.clone();
                let side = *self.pick(Colour::ALL);
                let ruling = Ruling {
                    incident: Incident::IllegalMove,
                    offender: side,
                    board: Board::One,
                    remedy: Remedy::Resign,
                    clock_emptied: false,
                    note: String::new(),
                    games_before: 0,
                };
                self.tournament.record_ruling(key, ruling)?;
                let mut struck = self.tournament.clone();
                let last = before.find_match(key)?.1.rulings.len();
                struck.remove_ruling(key, last).unwrap();
                assert_eq!(struck.rounds, before.rounds, "a struck ruling leaves a trace");
                Ok(())
            }
            3 => self.tournament.remove_ruling(key, 0),
            _ => {
                let result = self.result(key, true);
                self.tournament.set_results(vec![(key, result)])
            }
        }
    }

    /// What the tournament offers, it must also do.
    fn rearrange(&mut self) -> Result<(), Refusal> {
        let latest = self.tournament.paired_rounds();
        let round = self.tournament.round(latest)?.clone();
        match self.below(6) {
            0 => {
                let teams = [self.team(), self.team()];
                self.tournament.swap_teams(latest, teams, false)?;
            }
            1 => {
                if let Some(teams) = self.two_of(&self.tournament.swap_pools(&round)) {
                    as_offered(self.tournament.swap_teams(latest, teams, true))?;
                }
            }
            2 | 3 => {
                let offered = self.tournament.stand_ins().pop();
                if let Some(teams) =
                    offered.or(self.two_of(&self.tournament.match_pools()).map(Vec::from))
                {
                    as_offered(self.tournament.add_match(latest, &teams, true).map(drop))?;
                    teams.iter().for_each(|&team| self.door.plays_after_all(team, latest));
                }
            }
            4 => {
                let key = self.match_in(latest)?;
                let offered =
                    self.tournament.can_rearrange(&round, self.tournament.find_match(key)?.1);
                assert_eq!(self.tournament.swap_colours(key).is_ok(), offered);
            }
            _ => {
                let keys = [self.match_in(latest)?, self.match_in(latest)?];
                self.tournament.swap_tables(keys)?;
            }
        }
        Ok(())
    }

    fn two_of(&mut self, pools: &[Vec<EntrantId>]) -> Option<[EntrantId; 2]> {
        let pool = pools.get(self.below(pools.len().max(1)))?;
        let first = self.below(pool.len());
        Some([pool[first], pool[(first + 1 + self.below(pool.len() - 1)) % pool.len()]])
    }

    fn register(&mut self) -> Result<(), Refusal> {
        let (team, spare) = (self.team(), self.tournament.entrants.len() > 4);
        let waiting = self.tournament.unteamed().next().map(|player| player.id);
        match (self.below(7), waiting) {
            (0 | 1, _) if self.entered < 14 => self.enter(),
            (2, _) if spare => self.tournament.remove_team(team).map(|_| self.door.forgets(team)),
            (3, _) if spare => self.tournament.split_team(team).map(|()| self.door.forgets(team)),
            (4, Some(_)) => self.tournament.team_up_all(Partnering::Even).map(drop),
            (5, Some(player)) => self.tournament.remove_player(player).map(drop),
            (4, None) => {
                let lone = self.newcomer();
                self.tournament.add_player(&lone).map(drop)
            }
            _ => {
                let mut form = self.tournament.team_form(self.tournament.entrant(team)?);
                (form.tag, form.third) = (self.tag() + ",Junior", None);
                self.tournament.edit_team(team, &form, None)
            }
        }
    }

    fn change_the_plan(&mut self) -> Result<(), Refusal> {
        let (teams, heads) = ([self.team(), self.team()], self.one_in(2));
        match self.below(11) {
            8 if heads => self.tournament.reveal_prize(false).map(drop),
            8 => {
                let mut stages = self.tournament.stage_plans();
                stages.last_mut().unwrap().final_form = self.final_form();
                self.tournament.set_stages(stages)
            }
            9 => match self.tournament.misfits().pop() {
                Some(misfit) => self.tournament.place_in_group(misfit.team, misfit.fits),
                None => Ok(()),
            },
            0 => self.tournament.keep_apart(teams, heads),
            1 => {
                let rounds = 3 + 2 * self.below(3) as u32;
                self.tournament.set_rounds(rounds)
            }
            2 => {
                let format = *self.pick(Format::ALL);
                let stages = self.tournament.stages_for(format, self.tournament.field_size());
                // The other kind of event has other entries, whom nobody at the door has seen.
                if format == Format::Rotating
                    || (self.tournament.rotates_partners() && self.tournament.rounds.is_empty())
                {
                    return Ok(());
                }
                self.tournament.set_stages(stages)
            }
            3 => {
                let mut stages = self.tournament.stage_plans();
                stages[0].tiebreaks = Some(vec![*self.pick(TieBreak::ALL)]);
                self.tournament.set_stages(stages)
            }
            4 => self.tournament.place_in_group(teams[0], Group::new(heads.into())),
            5 if heads => self.tournament.draw(),
            5 => self.tournament.redraw(),
            6 => {
                let juniors = Category::new("Juniors", Criterion::Tag { tag: "Junior".into() }, 2);
                self.tournament.set_categories([self.categories(), vec![juniors]].concat())
            }
            _ => self.play_off(),
        }
    }

    /// The first tie in the standings is played off, and comes out in reverse.
    pub(crate) fn play_off(&mut self) -> Result<(), Refusal> {
        let standings = self.tournament.standings(AsOf::Latest)?;
        let rows = &self.pick(&standings.tables).rows;
        let Some(tie) =
            rows.chunk_by(|a, b| a.rank == b.rank).find(|tie| tie.len() > 1 && tie[0].is_ranked())
        else {
            return Ok(());
        };
        let order = Vec::from_iter(tie.iter().rev().map(|row| row.team));
        self.tournament.record_playoff(&order)?;
        let after = self.tournament.standings(AsOf::Latest)?;
        let placed = after.rows().map(|row| row.team).filter(|team| order.contains(team));
        // With an earlier result missing, the standings can be from before the stage that was played off.
        assert!(placed.eq(order.clone()) || after.after < self.tournament.paired_rounds());
        Ok(())
    }
}

/// Only somebody who is in two teams, and sits with the other, can stop what is offered.
fn as_offered(done: Result<(), Refusal>) -> Result<(), Refusal> {
    assert!(matches!(done, Ok(()) | Err(Refusal::AtAnotherTable { .. })), "{done:?}");
    done
}
