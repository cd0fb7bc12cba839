//! Passes each change to the tournament, and names it for the history.

use store::Report;
use tournament::{PlayerId, Prize, Prospect, Tagged, TeamId, Tournament};

use crate::club::respell;
use crate::history_entry::{At, HistoryEntry};
use crate::paper::read_logo;
use crate::{Change, Error, payments, results};

impl Change {
    /// Makes the change to `t`. `reports` are the waiting reports from phones.
    pub(crate) fn apply(
        self,
        t: &mut Tournament,
        reports: &[Report],
    ) -> Result<HistoryEntry, Error> {
        match self {
            Self::AddTeam { form } => {
                let id = t.add_team(&form)?;
                Ok(added(t, id))
            }
            Self::EditTeam { team, form } => {
                t.edit_team(team, &form)?;
                Ok(edited(t, team))
            }
            Self::Substitute { team, form, seats } => {
                t.substitute(team, &form, &seats)?;
                Ok(edited(t, team))
            }
            Self::AddThird { team, player } => {
                t.add_third(team, &player)?;
                Ok(edited(t, team))
            }
            Self::RemoveTeam { team } => {
                let name = t.remove_team(team)?.name().into();
                Ok(if t.rotates_partners() {
                    HistoryEntry::PlayerRemoved { name }
                } else {
                    HistoryEntry::TeamRemoved { name }
                })
            }
            Self::SplitTeam { team } => {
                let name = t.name_of(team);
                t.split_team(team)?;
                Ok(HistoryEntry::TeamSplit { name })
            }
            Self::AddPlayer { form } => {
                let id = t.add_player(&form)?;
                let name = player_name(t, id);
                Ok(match t.entry_of(id) {
                    Some(id) => HistoryEntry::PlayerEntered { name, id },
                    None => HistoryEntry::PlayerAdded { name },
                })
            }
            Self::EditPlayer { player, form } => {
                t.edit_player(player, &form)?;
                Ok(HistoryEntry::PlayerEdited { name: player_name(t, player) })
            }
            Self::Respell { from, to, places } => respell(t, from, to, &places),
            Self::RemovePlayer { player } => {
                Ok(HistoryEntry::PlayerRemoved { name: t.remove_player(player)?.name.to_string() })
            }
            Self::TeamUp { players, name } => {
                let id = t.team_up(players, &name)?;
                Ok(added(t, id))
            }
            Self::TeamUpAll { partnering } => {
                Ok(HistoryEntry::TeamsFormed { teams: t.team_up_all(partnering)?.len() })
            }
            Self::Import { list, choices } => list.add_to(t, &choices),
            Self::CheckIn { teams, here } => check_in(t, &teams, here),
            Self::SetAbsence { team, round, award } => {
                t.set_absence(team, round, award)?;
                Ok(HistoryEntry::Absence { name: t.name_of(team), round, award })
            }
            Self::Withdraw { team, at_once } => {
                let table = t.open_match_number(team).filter(|_| at_once);
                t.withdraw(team, at_once)?;
                // Where partners rotate, someone else may have taken the seat.
                let round = t.team(team)?.withdrawn_from.unwrap_or_default();
                let table = table.filter(|_| round > t.paired_rounds());
                Ok(HistoryEntry::Withdrew { name: t.name_of(team), round, table })
            }
            Self::BringBack { team } => {
                t.bring_back(team)?;
                Ok(came_back(t, team))
            }
            Self::ForfeitLeavers => {
                let mut tables: Vec<_> =
                    t.leavers_still_playing().iter().map(|seat| seat.0).collect();
                tables.dedup();
                t.forfeit_leavers();
                Ok(HistoryEntry::Forfeited { round: t.paired_rounds(), tables })
            }
            Self::Pay { players, by, amount } => payments::pay(t, &players, by, amount.as_deref()),
            Self::CorrectPayment { player, by } => payments::correct(t, player, by),
            Self::RemovePayments { players } => payments::remove(t, &players),

            Self::Set { settings } => {
                t.set_settings(t.settings.clone().with(settings)?)?;
                Ok(HistoryEntry::SettingsChanged)
            }
            Self::SetLogo { file } => {
                t.set_logo(file.as_deref().map(read_logo).transpose()?.map(Into::into));
                Ok(if file.is_some() { HistoryEntry::LogoSet } else { HistoryEntry::LogoRemoved })
            }
            Self::SetStages { stages } => {
                t.set_stages(stages)?;
                Ok(HistoryEntry::FormatChanged)
            }
            Self::SetRounds { rounds } => {
                t.set_rounds(rounds)?;
                Ok(HistoryEntry::RoundsSet { rounds })
            }
            Self::SetCategories { categories } => {
                t.set_categories(categories)?;
                Ok(HistoryEntry::CategoriesChanged)
            }
            Self::KeepApart { teams, apart } => {
                t.keep_apart(teams, apart)?;
                Ok(HistoryEntry::KeptApart { names: teams.map(|id| t.name_of(id)), apart })
            }
            Self::PlaceInGroup { team, group } => {
                t.place_in_group(team, group)?;
                let class = group.and_then(|group| t.class_name(group)).map(str::to_owned);
                let (name, letter) = (t.name_of(team), group.map(|group| group.to_string()));
                Ok(HistoryEntry::Placed { name, class: class.is_some(), group: class.or(letter) })
            }
            Self::RecordPlayoff { order } => {
                t.record_playoff(&order)?;
                Ok(HistoryEntry::Playoff { names: order.iter().map(|&id| t.name_of(id)).collect() })
            }
            Self::Draw => {
                t.draw()?;
                Ok(HistoryEntry::Drawn)
            }
            Self::Redraw => {
                t.redraw()?;
                Ok(HistoryEntry::Redrawn)
            }

            Self::Pair { stages, request } => {
                stages.map(|stages| t.set_stages(stages)).transpose()?;
                let by_hand = !(request.fixed.is_empty() && request.byes.is_empty());
                Ok(HistoryEntry::Paired { round: t.pair(&request)?, by_hand })
            }
            Self::TakeBack { from } => {
                let (before, results) = (t.paired_rounds(), t.results_from(from));
                t.take_back(from)?;
                Ok(HistoryEntry::TakenBack {
                    round: from,
                    rounds: before - t.paired_rounds(),
                    results,
                })
            }
            Self::SwapTeams { round, teams, allow_rematches } => {
                t.swap_teams(round, teams, allow_rematches)?;
                Ok(HistoryEntry::TeamsSwapped { round, names: teams.map(|id| t.name_of(id)) })
            }
            Self::SwapColours { key } => {
                let At { round, table, .. } = At::of(t, key)?;
                t.swap_colours(key)?;
                Ok(HistoryEntry::ColoursSwapped { round, table })
            }
            Self::SwapTables { keys } => {
                let tables = [At::of(t, keys[0])?.table, At::of(t, keys[1])?.table];
                t.swap_tables(keys)?;
                Ok(HistoryEntry::TablesSwapped { round: keys[0].round, tables })
            }
            Self::AddMatch { round, teams, allow_rematches } => {
                let table = t.add_match(round, teams, allow_rematches)?;
                Ok(HistoryEntry::MatchAdded { round, table, names: teams.map(|id| t.name_of(id)) })
            }
            Self::EndBreak => {
                Ok(HistoryEntry::BreakEnded { round: t.end_break(crate::clock::now().to_utc())? })
            }

            Self::SetResults { entries } => results::enter(t, entries, false),
            Self::RecordRuling { key, ruling } => {
                t.record_ruling(key, ruling)?;
                let (_, meeting) = t.find_match(key)?;
                Ok(HistoryEntry::Ruling {
                    round: key.round,
                    table: meeting.number,
                    name: t.name_of_side(meeting.side(ruling.offender)),
                    incident: Tagged { code: ruling.incident },
                    remedy: Tagged { code: ruling.remedy },
                })
            }
            Self::RemoveRuling { key, index } => {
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
            }
            Self::AcceptReports { reports: ids } => results::accept(t, reports, &ids),
            Self::RevealPrize { all } => {
                let Prize { place, category, .. } = t.reveal_prize(all)?;
                Ok(if all {
                    HistoryEntry::PrizesRevealed
                } else {
                    HistoryEntry::PrizeRevealed { place, category }
                })
            }
            Self::HidePrize => {
                let Prize { place, category, .. } = t.hide_prize()?;
                Ok(HistoryEntry::PrizeHidden { place, category })
            }
        }
    }
}

fn edited(tournament: &Tournament, team: TeamId) -> HistoryEntry {
    let name = tournament.name_of(team);
    if tournament.rotates_partners() {
        HistoryEntry::PlayerEdited { name }
    } else {
        HistoryEntry::TeamEdited { name }
    }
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
        Prospect::IfItQualifies { .. }
        | Prospect::NoPlace
        | Prospect::NoRoundLeft
        | Prospect::Out => (tournament.paired_rounds() + 1, true),
    };
    HistoryEntry::CameBack { name: tournament.name_of(team), round, idle }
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
