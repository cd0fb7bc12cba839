//! Passes each command to the tournament, and names it for the history.

use language::{Language, say};
use tournament::{Match, MatchKey, PlayerId, Prospect, Refusal, Team, TeamId, Tournament};

use crate::history_entry::{self, At, HistoryEntry, Tagged};
use crate::{Command, Error, Outcome, Session};

impl Session {
    /// Does all of the command and saves it, or does nothing.
    pub fn execute(&mut self, command: Command, language: Language) -> Result<Outcome, Error> {
        match command {
            Command::AddTeam { form } => self.amend(language, |t| {
                let id = t.add_team(&form)?;
                Ok(added(t, id))
            }),
            Command::EditTeam { team, form } => {
                self.edit_team(team, language, |t| t.edit_team(team, &form))
            }
            Command::Substitute { team, form, seats } => {
                self.edit_team(team, language, |t| t.substitute(team, &form, &seats))
            }
            Command::AddThird { team, player } => {
                self.edit_team(team, language, |t| t.add_third(team, &player))
            }
            Command::RemoveTeam { team } => self.commit(language, |t| {
                let name = t.remove_team(team)?.name().into();
                Ok(if t.rotates_partners() {
                    HistoryEntry::PlayerRemoved { name }
                } else {
                    HistoryEntry::TeamRemoved { name }
                })
            }),
            Command::SplitTeam { team } => self.commit(language, |t| {
                let name = t.name_of(team);
                t.split_team(team)?;
                Ok(HistoryEntry::TeamSplit { name })
            }),
            Command::AddPlayer { form } => self.amend(language, |t| {
                let id = t.add_player(&form)?;
                let name = player_name(t, id);
                Ok(match t.entry_of(id) {
                    Some(id) => HistoryEntry::PlayerEntered { name, id },
                    None => HistoryEntry::PlayerAdded { name },
                })
            }),
            Command::EditPlayer { player, form } => {
                let part = |t: &Tournament| t.players().find(|p| p.id == player).cloned();
                self.overwrite(language, part, |t| {
                    t.edit_player(player, &form)?;
                    Ok(HistoryEntry::PlayerEdited { name: player_name(t, player) })
                })
            }
            Command::RemovePlayer { player } => self.commit(language, |t| {
                Ok(HistoryEntry::PlayerRemoved { name: t.remove_player(player)?.name.to_string() })
            }),
            Command::TeamUp { players, name } => self.amend(language, |t| {
                let id = t.team_up(players, &name)?;
                Ok(added(t, id))
            }),
            Command::TeamUpAll { partnering } => self.amend(language, |t| {
                Ok(HistoryEntry::TeamsFormed { teams: t.team_up_all(partnering)?.len() })
            }),
            Command::Import { list, choices } => self.import(&list, &choices, language),
            Command::CheckIn { teams, here } => self.amend(language, |t| check_in(t, &teams, here)),
            Command::SetAbsence { team, round, award } => self.amend(language, |t| {
                t.set_absence(team, round, award)?;
                Ok(HistoryEntry::Absence { name: t.name_of(team), round, award })
            }),
            Command::Withdraw { team, at_once } => self.amend(language, |t| {
                let table = t.open_table(team).filter(|_| at_once);
                t.withdraw(team, at_once)?;
                // Where partners rotate, someone else may have taken the seat.
                let round = t.team(team)?.withdrawn_from.unwrap_or_default();
                let table = table.filter(|_| round > t.paired_rounds());
                Ok(HistoryEntry::Withdrew { name: t.name_of(team), round, table })
            }),
            Command::BringBack { team } => self.amend(language, |t| {
                t.bring_back(team)?;
                Ok(came_back(t, team))
            }),
            Command::ForfeitLeavers => self.commit(language, |t| {
                let mut tables: Vec<_> = t.leavers_at_tables().iter().map(|seat| seat.0).collect();
                tables.dedup();
                t.forfeit_leavers();
                Ok(HistoryEntry::Forfeited { round: t.paired_rounds(), tables })
            }),
            Command::Pay { players, by, amount } => {
                self.pay(&players, by, amount.as_deref(), language)
            }
            Command::CorrectPayment { player, by } => self.correct_payment(player, by, language),
            Command::RemovePayments { players } => self.remove_payments(&players, language),

            Command::SetSettings { settings } => {
                let part = |t: &Tournament| t.settings.clone();
                self.overwrite(language, part, |t| {
                    t.set_settings(settings)?;
                    Ok(HistoryEntry::SettingsChanged)
                })
            }
            Command::TypeSetting { setting, text } => {
                let mut settings = self.tournament().settings.clone();
                settings.read(setting, &text)?;
                self.execute(Command::SetSettings { settings }, language)
            }
            Command::SetStages { stages } => {
                self.overwrite(language, Tournament::stage_plans, |t| {
                    t.set_stages(stages)?;
                    Ok(HistoryEntry::FormatChanged)
                })
            }
            Command::SetRounds { rounds } => self.amend(language, |t| {
                t.set_rounds(rounds)?;
                Ok(HistoryEntry::RoundsSet { rounds })
            }),
            Command::SetCategories { categories } => {
                let part = |t: &Tournament| t.categories.clone();
                self.overwrite(language, part, |t| {
                    t.set_categories(categories)?;
                    Ok(HistoryEntry::CategoriesChanged)
                })
            }
            Command::KeepApart { teams, apart } => self.amend(language, |t| {
                t.keep_apart(teams, apart)?;
                Ok(HistoryEntry::KeptApart { names: teams.map(|id| t.name_of(id)), apart })
            }),
            Command::PlaceInGroup { team, group } => self.commit(language, |t| {
                t.place_in_group(team, group)?;
                let class = group.and_then(|group| t.class_name(group)).map(str::to_owned);
                let (name, letter) = (t.name_of(team), group.map(|group| group.to_string()));
                Ok(HistoryEntry::Placed { name, class: class.is_some(), group: class.or(letter) })
            }),
            Command::RecordPlayoff { order } => self.commit(language, |t| {
                t.record_playoff(&order)?;
                Ok(HistoryEntry::Playoff { names: order.iter().map(|&id| t.name_of(id)).collect() })
            }),
            Command::Draw => self.commit(language, |t| {
                t.draw()?;
                Ok(HistoryEntry::Drawn)
            }),
            Command::Redraw => self.commit(language, |t| {
                t.redraw()?;
                Ok(HistoryEntry::Redrawn)
            }),

            Command::Pair { round, stages, request } => self.amend(language, |t| {
                if let Some(round) = round.filter(|&round| round != t.paired_rounds() + 1) {
                    return Err(Error::RoundMoved { round });
                }
                stages.map(|stages| t.set_stages(stages)).transpose()?;
                let by_hand = !(request.fixed.is_empty() && request.byes.is_empty());
                Ok(HistoryEntry::Paired { round: t.pair(&request)?, by_hand })
            }),
            Command::TakeBack { from } => self.amend(language, |t| {
                let (before, results) = (t.paired_rounds(), t.results_from(from));
                t.take_back(from)?;
                Ok(HistoryEntry::TakenBack {
                    round: from,
                    rounds: before - t.paired_rounds(),
                    results,
                })
            }),
            Command::SwapTeams { round, teams, allow_rematches } => self.amend(language, |t| {
                t.swap_teams(round, teams, allow_rematches)?;
                Ok(HistoryEntry::TeamsSwapped { round, names: teams.map(|id| t.name_of(id)) })
            }),
            Command::SwapColours { key } => self.commit(language, |t| {
                let At { round, table, .. } = At::of(t, key)?;
                t.swap_colours(key)?;
                Ok(HistoryEntry::ColoursSwapped { round, table })
            }),
            Command::SwapTables { keys } => self.commit(language, |t| {
                let tables = [At::of(t, keys[0])?.table, At::of(t, keys[1])?.table];
                t.swap_tables(keys)?;
                Ok(HistoryEntry::TablesSwapped { round: keys[0].round, tables })
            }),
            Command::AddMatch { round, teams, allow_rematches } => self.commit(language, |t| {
                let table = t.add_match(round, teams, allow_rematches)?;
                Ok(HistoryEntry::MatchAdded { round, table, names: teams.map(|id| t.name_of(id)) })
            }),
            Command::EndBreak => self.commit(language, |t| {
                Ok(HistoryEntry::BreakEnded { round: t.end_break(crate::clock::now().to_utc())? })
            }),

            Command::SetResults { entries } => self.set_results(entries, false, language),
            Command::RecordRuling { key, ruling } => self.overwrite(language, meeting(key), |t| {
                t.record_ruling(key, ruling)?;
                let (_, meeting) = t.find_match(key)?;
                Ok(HistoryEntry::Ruling {
                    round: key.round,
                    table: meeting.table,
                    name: t.name_of_side(meeting.side(ruling.offender)),
                    incident: Tagged { code: ruling.incident },
                    remedy: Tagged { code: ruling.remedy },
                })
            }),
            Command::RemoveRuling { key, index } => self.overwrite(language, meeting(key), |t| {
                let At { round, table, .. } = At::of(t, key)?;
                let verdict =
                    |t: &Tournament| t.find_match(key).map(|(round, m)| t.verdict(round, m));
                let before = verdict(t)?;
                t.remove_ruling(key, index)?;
                let after = Some(verdict(t)?).filter(|after| *after != before);
                Ok(HistoryEntry::RulingRemoved {
                    round,
                    table,
                    score: after.map(|v| v.points.to_string()),
                })
            }),
            Command::AcceptReports { reports } => self.accept_reports(&reports, language),
            Command::DismissReports { reports } => {
                self.store.dismiss_reports(&reports)?;
                Ok(Outcome::saying(say!(language, "reports-dismissed", reports = reports.len())))
            }
            Command::RevealPrize { all } => self.reveal_prize(all, language),
            Command::HidePrize => self.hide_prize(language),

            Command::Undo => {
                let note = self.store.undo()?.ok_or(Error::NothingToUndo)?;
                Ok(self.with_disk_notice(stepped("history-undid", &note, language), language))
            }
            Command::Redo => {
                let note = self.store.redo()?.ok_or(Error::NothingToRedo)?;
                Ok(self.with_disk_notice(stepped("history-redid", &note, language), language))
            }
        }
    }

    fn edit_team(
        &mut self,
        team: TeamId,
        language: Language,
        edit: impl FnOnce(&mut Tournament) -> Result<(), Refusal>,
    ) -> Result<Outcome, Error> {
        self.overwrite(
            language,
            |t| t.team(team).ok().map(Team::form),
            |t| {
                edit(t)?;
                let name = t.name_of(team);
                Ok(if t.rotates_partners() {
                    HistoryEntry::PlayerEdited { name }
                } else {
                    HistoryEntry::TeamEdited { name }
                })
            },
        )
    }
}

fn stepped(id: &str, note: &store::Note, language: Language) -> Outcome {
    Outcome::saying(say!(language, id, what = history_entry::describe(language, note)))
}

fn check_in(
    tournament: &mut Tournament,
    teams: &[TeamId],
    here: bool,
) -> Result<HistoryEntry, Error> {
    let field = tournament.field_size();
    teams.iter().try_for_each(|&team| tournament.check_in(team, here))?;
    let name = teams.first().map(|&team| tournament.name_of(team)).unwrap_or_default();
    Ok(match *teams {
        [team] if tournament.field_size() > field => came_back(tournament, team),
        _ => HistoryEntry::CheckedIn {
            name,
            teams: teams.len(),
            here,
            alone: tournament.rotates_partners(),
        },
    })
}

fn came_back(tournament: &Tournament, team: TeamId) -> HistoryEntry {
    let (round, idle) = match tournament.prospect(team) {
        Prospect::Plays { round } => (round, false),
        _ => (tournament.paired_rounds() + 1, true),
    };
    HistoryEntry::CameBack { name: tournament.name_of(team), round, idle }
}

fn meeting(key: MatchKey) -> impl Fn(&Tournament) -> Option<Match> {
    move |tournament| tournament.find_match(key).ok().map(|(_, meeting)| meeting.clone())
}

fn added(tournament: &Tournament, id: TeamId) -> HistoryEntry {
    HistoryEntry::TeamAdded {
        name: tournament.name_of(id),
        late: !tournament.rounds.is_empty(),
        id,
    }
}

fn player_name(tournament: &Tournament, id: PlayerId) -> String {
    let player = tournament.players().find(|player| player.id == id);
    player.map(|player| player.name.to_string()).unwrap_or_default()
}
