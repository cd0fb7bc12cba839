//! Passes each command to the tournament, and names it for the history.

use language::{Language, say};
use tournament::{PlayerId, Team, TeamId, Tournament};

use crate::deed::{self, At, Deed, Tagged};
use crate::{Command, Error, Outcome, Session};

impl Session {
    /// Does all of the command and saves it, or does nothing.
    pub fn execute(&mut self, command: Command, language: Language) -> Result<Outcome, Error> {
        match command {
            Command::AddTeam { form } => self.commit(language, |t| {
                let id = t.add_team(&form)?;
                Ok(added(t, id))
            }),
            Command::EditTeam { team, form } => {
                let part = |t: &Tournament| t.team(team).ok().map(Team::form);
                self.overwrite(language, part, |t| {
                    t.edit_team(team, &form)?;
                    Ok(Deed::TeamEdited { name: t.name_of(team) })
                })
            }
            Command::RemoveTeam { team } => self.commit(language, |t| {
                Ok(Deed::TeamRemoved { name: t.remove_team(team)?.name().into() })
            }),
            Command::SplitTeam { team } => self.commit(language, |t| {
                let name = t.name_of(team);
                t.split_team(team)?;
                Ok(Deed::TeamSplit { name })
            }),
            Command::AddPlayer { form } => self.commit(language, |t| {
                let id = t.add_player(&form)?;
                Ok(Deed::PlayerAdded { name: player_name(t, id) })
            }),
            Command::EditPlayer { player, form } => {
                let part = |t: &Tournament| t.players().find(|p| p.id == player).cloned();
                self.overwrite(language, part, |t| {
                    t.edit_player(player, &form)?;
                    Ok(Deed::PlayerEdited { name: player_name(t, player) })
                })
            }
            Command::RemovePlayer { player } => self.commit(language, |t| {
                Ok(Deed::PlayerRemoved { name: t.remove_player(player)?.name.to_string() })
            }),
            Command::TeamUp { players, name } => self.commit(language, |t| {
                let id = t.team_up(players, &name)?;
                Ok(added(t, id))
            }),
            Command::TeamUpAll { partnering } => self.commit(language, |t| {
                Ok(Deed::TeamsFormed { teams: t.team_up_all(partnering)?.len() })
            }),
            Command::Import { list, choices } => self.import(&list, &choices, language),
            Command::CheckIn { teams, here } => {
                self.commit(language, |t| check_in(t, &teams, here))
            }
            Command::SetAbsence { team, round, award } => self.commit(language, |t| {
                t.set_absence(team, round, award)?;
                Ok(Deed::Absence { name: t.name_of(team), round, award })
            }),
            Command::Withdraw { team, at_once } => self.commit(language, |t| {
                let table = t.open_table(team).filter(|_| at_once);
                t.withdraw(team, at_once)?;
                Ok(Deed::Withdrew { name: t.name_of(team), round: t.paired_rounds() + 1, table })
            }),
            Command::BringBack { team } => self.commit(language, |t| {
                t.bring_back(team)?;
                Ok(Deed::CameBack { name: t.name_of(team), round: t.paired_rounds() + 1 })
            }),

            Command::SetSettings { settings } => {
                let part = |t: &Tournament| t.settings.clone();
                self.overwrite(language, part, |t| {
                    t.set_settings(settings)?;
                    Ok(Deed::SettingsChanged)
                })
            }
            Command::SetStages { stages } => {
                self.overwrite(language, Tournament::stage_plans, |t| {
                    t.set_stages(stages)?;
                    Ok(Deed::FormatChanged)
                })
            }
            Command::SetRounds { rounds } => self.commit(language, |t| {
                t.set_rounds(rounds)?;
                Ok(Deed::RoundsSet { rounds })
            }),
            Command::SetCategories { categories } => {
                let part = |t: &Tournament| t.categories.clone();
                self.overwrite(language, part, |t| {
                    t.set_categories(categories)?;
                    Ok(Deed::CategoriesChanged)
                })
            }
            Command::KeepApart { teams, apart } => self.commit(language, |t| {
                t.keep_apart(teams, apart)?;
                Ok(Deed::KeptApart { names: teams.map(|id| t.name_of(id)), apart })
            }),
            Command::PlaceInGroup { team, group } => self.commit(language, |t| {
                t.place_in_group(team, group)?;
                let group = group.map(|group| group.to_string());
                Ok(Deed::Placed { name: t.name_of(team), group })
            }),
            Command::RecordPlayoff { order } => self.commit(language, |t| {
                t.record_playoff(&order)?;
                Ok(Deed::Playoff { names: order.iter().map(|&id| t.name_of(id)).collect() })
            }),
            Command::Draw => self.commit(language, |t| {
                t.draw()?;
                Ok(Deed::Drawn)
            }),

            Command::Pair { round, stages, request } => self.commit(language, |t| {
                if let Some(round) = round.filter(|&round| round != t.paired_rounds() + 1) {
                    return Err(Error::RoundMoved { round });
                }
                stages.map(|stages| t.set_stages(stages)).transpose()?;
                let by_hand = !(request.fixed.is_empty() && request.byes.is_empty());
                Ok(Deed::Paired { round: t.pair(&request)?, by_hand })
            }),
            Command::TakeBack { from } => self.commit(language, |t| {
                let before = t.paired_rounds();
                t.take_back(from)?;
                Ok(Deed::TakenBack { round: from, rounds: before - t.paired_rounds() })
            }),
            Command::SwapTeams { round, teams, allow_rematches } => self.commit(language, |t| {
                t.swap_teams(round, teams, allow_rematches)?;
                Ok(Deed::TeamsSwapped { round, names: teams.map(|id| t.name_of(id)) })
            }),
            Command::SwapColours { key } => self.commit(language, |t| {
                let At { round, table, .. } = At::of(t, key)?;
                t.swap_colours(key)?;
                Ok(Deed::ColoursSwapped { round, table })
            }),
            Command::SwapTables { keys } => self.commit(language, |t| {
                let tables = [At::of(t, keys[0])?.table, At::of(t, keys[1])?.table];
                t.swap_tables(keys)?;
                Ok(Deed::TablesSwapped { round: keys[0].round, tables })
            }),
            Command::AddMatch { round, teams, allow_rematches } => self.commit(language, |t| {
                let table = t.add_match(round, teams, allow_rematches)?;
                Ok(Deed::MatchAdded { round, table, names: teams.map(|id| t.name_of(id)) })
            }),

            Command::SetResults { entries } => self.set_results(entries, false, language),
            Command::RecordRuling { key, ruling } => self.commit(language, |t| {
                t.record_ruling(key, ruling)?;
                let (_, game) = t.find_match(key)?;
                Ok(Deed::Ruling {
                    round: key.round,
                    table: game.table,
                    name: t.name_of(game.team(ruling.offender)),
                    incident: Tagged { code: ruling.incident },
                    remedy: Tagged { code: ruling.remedy },
                })
            }),
            Command::RemoveRuling { key, index } => self.commit(language, |t| {
                let At { round, table, .. } = At::of(t, key)?;
                t.remove_ruling(key, index)?;
                Ok(Deed::RulingRemoved { round, table })
            }),
            Command::AcceptReports { reports } => self.accept_reports(&reports, language),
            Command::DismissReports { reports } => {
                self.store.dismiss_reports(&reports)?;
                Ok(Outcome::saying(say!(language, "reports-dismissed", reports = reports.len())))
            }

            Command::Undo => Ok(stepped(
                "history-undid",
                &self.store.undo()?.ok_or(Error::NothingToUndo)?,
                language,
            )),
            Command::Redo => Ok(stepped(
                "history-redid",
                &self.store.redo()?.ok_or(Error::NothingToRedo)?,
                language,
            )),
        }
    }
}

fn stepped(id: &str, note: &store::Note, language: Language) -> Outcome {
    Outcome::saying(say!(language, id, what = deed::describe(language, note)))
}

fn check_in(tournament: &mut Tournament, teams: &[TeamId], here: bool) -> Result<Deed, Error> {
    let (field, round) = (tournament.field_size(), tournament.paired_rounds() + 1);
    teams.iter().try_for_each(|&team| tournament.check_in(team, here))?;
    let name = teams.first().map(|&team| tournament.name_of(team)).unwrap_or_default();
    Ok(if teams.len() == 1 && tournament.field_size() > field {
        Deed::CameBack { name, round }
    } else {
        Deed::CheckedIn { name, teams: teams.len(), here }
    })
}

fn added(tournament: &Tournament, id: TeamId) -> Deed {
    Deed::TeamAdded { name: tournament.name_of(id), late: !tournament.rounds.is_empty(), id }
}

fn player_name(tournament: &Tournament, id: PlayerId) -> String {
    let player = tournament.players().find(|player| player.id == id);
    player.map(|player| player.name.to_string()).unwrap_or_default()
}
