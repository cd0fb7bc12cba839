//! Passes each command to the tournament, and names it for the history.

use language::{Language, say};
use sheets::words;
use tournament::{MatchResult, PlayerId, Refusal, Tournament};

use crate::deed::{self, At, Deed, Tagged};
use crate::{Command, Error, Given, Outcome, ResultEntry, Session};

impl Session {
    /// Does all of the command and saves it, or does nothing.
    pub fn execute(&mut self, command: Command, language: Language) -> Result<Outcome, Error> {
        let told =
            |id, note| Outcome::saying(say!(language, id, what = deed::describe(language, &note)));
        match command {
            Command::Undo => {
                Ok(told("history-undid", self.store.undo()?.ok_or(Error::NothingToUndo)?))
            }
            Command::Redo => {
                Ok(told("history-redid", self.store.redo()?.ok_or(Error::NothingToRedo)?))
            }
            Command::Import { list, choices } => self.import(&list, &choices, language),
            Command::SetResults { entries } => self.set_results(entries, false, language),
            Command::AcceptReports { reports } => {
                let entry = |id: &u32| {
                    let report = self.store.reports().iter().find(|report| report.id == *id)?;
                    Some(ResultEntry::new(report.key, Given::Games(report.result.clone())))
                };
                let entries =
                    reports.iter().map(entry).collect::<Option<_>>().ok_or(Error::ReportGone)?;
                self.set_results(entries, true, language)
            }
            Command::DismissReports { reports } => {
                self.store.dismiss_reports(&reports)?;
                Ok(Outcome::saying(say!(language, "reports-dismissed", reports = reports.len())))
            }
            command => self.commit(language, |tournament| apply(command, tournament)),
        }
    }

    fn set_results(
        &mut self,
        entries: Vec<ResultEntry>,
        by_phone: bool,
        language: Language,
    ) -> Result<Outcome, Error> {
        let mut before = None;
        let mut outcome = self.commit(language, |tournament| {
            let complete = tournament.complete_rounds();
            before =
                entries.iter().any(|entry| entry.key.round <= complete).then(|| tournament.clone());
            Ok(enter_results(tournament, entries, by_phone)?)
        })?;
        if let Some(before) = before {
            outcome.compare(&before, self.tournament(), language);
        }
        Ok(outcome)
    }
}

fn enter_results(
    tournament: &mut Tournament,
    entries: Vec<ResultEntry>,
    by_phone: bool,
) -> Result<Deed, Refusal> {
    let (mut results, mut tables) = (Vec::new(), Vec::new());
    for ResultEntry { key, result, replaces } in entries {
        let (round, game) = tournament.find_match(key)?;
        let table = game.table;
        let overtaken = by_phone && tournament.verdict(round, game).winner.is_some();
        if overtaken || replaces.is_some_and(|seen| seen != game.result.to_string()) {
            return Err(Refusal::ResultChanged { table });
        }
        results.push((
            key,
            result
                .read(game, tournament.match_rules(round))
                .map_err(|problem| Refusal::BadResult { table, problem })?,
        ));
        tables.push(table);
    }
    let keys: Vec<_> = results.iter().map(|(key, _)| *key).collect();
    tournament.set_results(results)?;
    let [key] = keys[..] else {
        return Ok(Deed::Results {
            round: keys.first().map_or(0, |key| key.round),
            tables,
            by_phone,
        });
    };
    let (at, (round, game)) = (At::of(tournament, key)?, tournament.find_match(key)?);
    if game.result == MatchResult::NotStarted {
        return Ok(Deed::ResultCleared { at });
    }
    let score = words::score(&tournament.verdict(round, game));
    Ok(Deed::Result { at, score, notation: game.result.to_string(), by_phone })
}

fn player_name(tournament: &Tournament, id: PlayerId) -> String {
    let player = tournament.players().find(|player| player.id == id);
    player.map(|player| player.name.to_string()).unwrap_or_default()
}

fn apply(command: Command, t: &mut Tournament) -> Result<Deed, Error> {
    let next = t.paired_rounds() + 1;
    let added = |t: &Tournament, id| Deed::TeamAdded { name: t.name_of(id), late: next > 1, id };
    let deed = match command {
        Command::AddTeam { form } => t.add_team(&form).map(|id| added(t, id)),
        Command::EditTeam { team, form } => {
            t.edit_team(team, &form).map(|()| Deed::TeamEdited { name: t.name_of(team) })
        }
        Command::RemoveTeam { team } => {
            t.remove_team(team).map(|team| Deed::TeamRemoved { name: team.name().into() })
        }
        Command::SplitTeam { team } => {
            let name = t.name_of(team);
            t.split_team(team).map(|()| Deed::TeamSplit { name })
        }
        Command::AddPlayer { form } => {
            t.add_player(&form).map(|id| Deed::PlayerAdded { name: player_name(t, id) })
        }
        Command::EditPlayer { player, form } => t
            .edit_player(player, &form)
            .map(|()| Deed::PlayerEdited { name: player_name(t, player) }),
        Command::RemovePlayer { player } => t
            .remove_player(player)
            .map(|player| Deed::PlayerRemoved { name: player.name.to_string() }),
        Command::TeamUp { players, name } => t.team_up(players, &name).map(|id| added(t, id)),
        Command::TeamUpAll { partnering } => {
            t.team_up_all(partnering).map(|teams| Deed::TeamsFormed { teams: teams.len() })
        }
        Command::CheckIn { teams, here } => {
            teams.iter().try_for_each(|&team| t.check_in(team, here))?;
            let name = teams.first().map(|&team| t.name_of(team)).unwrap_or_default();
            Ok(Deed::CheckedIn { name, teams: teams.len(), here })
        }
        Command::SetAbsence { team, round, award } => t
            .set_absence(team, round, award)
            .map(|()| Deed::Absence { name: t.name_of(team), round, award }),
        Command::Withdraw { team, at_once } => t
            .withdraw(team, at_once)
            .map(|()| Deed::Withdrew { name: t.name_of(team), round: next }),
        Command::BringBack { team } => {
            t.bring_back(team).map(|()| Deed::CameBack { name: t.name_of(team), round: next })
        }

        Command::SetSettings { settings } => {
            t.set_settings(settings).map(|()| Deed::SettingsChanged)
        }
        Command::SetStages { stages } => t.set_stages(stages).map(|()| Deed::FormatChanged),
        Command::SetRounds { rounds } => t.set_rounds(rounds).map(|()| Deed::RoundsSet { rounds }),
        Command::SetCategories { categories } => {
            t.set_categories(categories).map(|()| Deed::CategoriesChanged)
        }
        Command::KeepApart { teams, apart } => t
            .keep_apart(teams, apart)
            .map(|()| Deed::KeptApart { names: teams.map(|id| t.name_of(id)), apart }),
        Command::PlaceInGroup { team, group } => t.place_in_group(team, group).map(|()| {
            Deed::Placed { name: t.name_of(team), group: group.map(|group| group.to_string()) }
        }),
        Command::RecordPlayoff { order } => t
            .record_playoff(&order)
            .map(|()| Deed::Playoff { names: order.iter().map(|&id| t.name_of(id)).collect() }),
        Command::Draw => t.draw().map(|()| Deed::Drawn),

        Command::Pair { round: Some(round), .. } if round != next => {
            return Err(Error::RoundMoved { round });
        }
        Command::Pair { stages, request, .. } => {
            stages.map(|stages| t.set_stages(stages)).transpose()?;
            let by_hand = !(request.fixed.is_empty() && request.byes.is_empty());
            t.pair(&request).map(|round| Deed::Paired { round, by_hand })
        }
        Command::TakeBack { from } => {
            t.take_back(from).map(|()| Deed::TakenBack { round: from, rounds: next - from })
        }
        Command::SwapTeams { round, teams, allow_rematches } => t
            .swap_teams(round, teams, allow_rematches)
            .map(|()| Deed::TeamsSwapped { round, names: teams.map(|id| t.name_of(id)) }),
        Command::SwapColours { key } => {
            let At { round, table, .. } = At::of(t, key)?;
            t.swap_colours(key).map(|()| Deed::ColoursSwapped { round, table })
        }
        Command::SwapTables { keys } => {
            let tables = [At::of(t, keys[0])?.table, At::of(t, keys[1])?.table];
            t.swap_tables(keys).map(|()| Deed::TablesSwapped { round: keys[0].round, tables })
        }
        Command::AddMatch { round, teams, allow_rematches } => t
            .add_match(round, teams, allow_rematches)
            .map(|table| Deed::MatchAdded { round, table, names: teams.map(|id| t.name_of(id)) }),

        Command::RecordRuling { key, ruling } => {
            t.record_ruling(key, ruling)?;
            let (_, game) = t.find_match(key)?;
            let (incident, remedy) =
                (Tagged { code: ruling.incident }, Tagged { code: ruling.remedy });
            let name = t.name_of(game.team(ruling.offender));
            Ok(Deed::Ruling { round: key.round, table: game.table, name, incident, remedy })
        }
        Command::RemoveRuling { key, index } => {
            let At { round, table, .. } = At::of(t, key)?;
            t.remove_ruling(key, index).map(|()| Deed::RulingRemoved { round, table })
        }
        // `Session::execute` takes these itself, since they need the file.
        Command::SetResults { .. }
        | Command::Import { .. }
        | Command::AcceptReports { .. }
        | Command::DismissReports { .. }
        | Command::Undo
        | Command::Redo => {
            unreachable!("not a plain change")
        }
    };
    Ok(deed?)
}
