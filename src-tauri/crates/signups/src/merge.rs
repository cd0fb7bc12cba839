//! Which entries are new: a list repeats itself, and repeats what the tournament already has.

use std::collections::{HashMap, HashSet};

use tournament::{PlayerForm, TeamForm, Tournament, Who};

use crate::answers::Questions;
use crate::entry::{Entries, Entry};
use crate::meaning::SEATS;
use crate::person::{Listed, fill, namesakes};
use crate::reading::Additions;
use crate::text::*;
use crate::{Problem, Remark, Row, RowStatus::*};

type Status = crate::RowStatus;

#[derive(Default)]
struct Register {
    teams: Entries,
    team_by_name: HashMap<String, usize>,
    singles: Entries,
    /// The sign-ups that earlier lists had, and those that this one has.
    imported: Entries,
    sign_ups: Vec<Vec<Listed>>,
    /// The keys of all the names in the list, and of those that are a new person each time.
    listed: HashSet<String>,
    namesakes: HashSet<String>,
    /// The user says that players of the same name in different teams are different people.
    all_namesakes: bool,
    /// The singles that a namesake in the list has been taken for.
    found: HashSet<usize>,
}

/// Gives every row its status. Where partners rotate, everyone in a row enters alone.
pub(crate) fn merge(rows: &mut [Row], tournament: &Tournament, ask: &mut Questions) -> Additions {
    let mut register = Register::of(tournament);
    register.listed.extend(rows.iter().flat_map(|row| &row.players).map(|own| key(&own.name)));
    register.namesakes = namesakes(rows, tournament.rotates_partners(), ask);
    register.all_namesakes = ask.choices.namesakes;
    let enter = if tournament.rotates_partners() {
        Register::enter_each
    } else {
        register.enter_teams(rows);
        Register::enter_single
    };
    for row in rows.iter_mut().filter(|row| row.is_open()) {
        row.status = enter(&mut register, row);
    }
    let additions = register.additions();
    Additions { sign_ups: register.imported.add_new(register.sign_ups), ..additions }
}

/// For each lone player who is the first to name a team, the row of the second to name it.
fn partners_by_team_name(rows: &[Row]) -> HashMap<usize, usize> {
    let is_alone = |row: &Row| row.is_open() && row.players.len() == 1 && !row.team.is_empty();
    let teams = rows.iter().positions(is_alone).into_group_map_by(|&at| key(&rows[at].team));
    let player = |at: usize| Listed::new(&rows[at].players[0]);
    let partner = |own: &[usize]| own.iter().copied().find(|&at| !player(at).is(&player(own[0])));
    teams.values().filter_map(|own| Some((own[0], partner(own)?))).collect()
}

impl Register {
    fn of(tournament: &Tournament) -> Self {
        let (mut register, no_teams) = (Self::default(), tournament.rotates_partners());
        let size = if no_teams { 1 } else { SEATS };
        for players in tournament.lists.sign_ups.iter().flat_map(|players| players.chunks(size)) {
            register.imported.add(Entry::of(None, players.iter().map(Listed::new)));
        }
        for team in tournament.entrants.iter().filter(|_| !no_teams) {
            let (form, has_left) = (tournament.team_form(team), team.has_withdrawn());
            let entry = Entry::of(None, form.members().map(Listed::new));
            register.add_team(Entry { has_left, name: form.name, tag: form.tag, ..entry });
        }
        let entered = tournament.entrants.iter().flat_map(|own| tournament.members(own));
        for own in entered.filter(|_| no_teams).chain(tournament.unteamed().filter(|_| !no_teams)) {
            register.singles.add(Entry::of(None, [Listed::new(&own.form())]));
        }
        register
    }

    fn add_team(&mut self, team: Entry) {
        self.team_by_name.insert(key(&team.shown()), self.teams.add(team));
    }

    /// Whether the name may be two people in different teams.
    fn is_namesake(&self, player: &Listed) -> bool {
        self.all_namesakes || self.namesakes.contains(&player.key)
    }

    /// Those who are in the tournament without a partner, and may be this person.
    fn waiting_as(&self, person: &Listed) -> impl Iterator<Item = &PlayerForm> {
        let entered = self.singles.with(person).filter(|own| own.1.row.is_none());
        entered.map(|own| &own.1.players[0].form)
    }

    fn enter_teams(&mut self, rows: &mut [Row]) {
        let partners = partners_by_team_name(rows);
        for at in 0..rows.len() {
            let (row, last) = (rows[at].number, partners.get(&at).copied().unwrap_or(at));
            let players = [at, last].into_iter().dedup().flat_map(|at| &rows[at].players);
            let mut team = Entry::of(Some(row), players.map(Listed::new));
            if rows[at].is_open() && team.players.len() > 1 {
                // A team that is called after its players has no name of its own.
                if key(&rows[at].team) == key(&team.shown()) {
                    [at, last].into_iter().for_each(|at| rows[at].team.clear());
                }
                (team.name, team.tag) = (rows[at].team.clone(), rows[at].category.clone());
                fill(&mut team.tag, &rows[last].category);
                self.sign_ups.push(team.players.clone());
                rows[at].is_accepted |= rows[last].is_accepted;
                let status = self.enter_team(team, &mut rows[at]).unwrap_or_else(Status::from);
                let is_repeat = !matches!(status, NewTeam | Refused { .. });
                rows[last].status = if is_repeat { status.clone() } else { Partner { row } };
                rows[at].status = status;
            }
        }
    }

    fn enter_team(&mut self, team: Entry, row: &mut Row) -> Result<Status, Problem> {
        let is_unasked_three = std::mem::take(&mut row.may_be_three) && !row.is_accepted;
        let unique = team.players.iter().filter(|own| !self.is_namesake(own)).collect_vec();
        if let Some((_, own)) = unique.iter().tuple_combinations().find(|(a, b)| a.is(b)) {
            return Err(Problem::OwnPartner { player: own.form.name.clone() });
        }
        let named = self.team_by_name.get(&key(&team.shown())).map(|&at| (at, &self.teams.all[at]));
        let shared = team.players.iter().flat_map(|player| self.teams.named(player));
        let repeated = named.into_iter().chain(shared).find(|own| own.1.is_repeated_by(&team));
        if let Some((at, _)) = repeated {
            return Ok(self.repeat(at, &team, row));
        } else if !row.is_accepted && self.imported.has(&team.players) {
            return Ok(ImportedBefore);
        }
        for (earlier, status) in [(&self.teams, Known), (&self.imported, ImportedBefore)] {
            let may_be = !row.is_accepted && unique.len() == team.players.len();
            if may_be && let Some(player) = earlier.respelt(&team.players, &self.listed) {
                row.remarks.push(Remark::OtherSpelling { player });
                return Ok(status);
            }
        }
        let playing = |own| self.teams.with(own).map(|own| own.1).find(|team| !team.has_left);
        let taken = unique.iter().find_map(|own| Some((own.form.name.clone(), playing(own)?)));
        if is_unasked_three {
            row.may_be_three = true;
            return Err(Problem::TooManyPlayers { players: team.names() });
        } else if let Some((_, other)) = named {
            return Err(Problem::NameTaken { team: other.shown(), row: other.row });
        } else if let Some((player, other)) = taken {
            return Err(Problem::InTwoTeams { player, team: other.shown(), row: other.row });
        } else if let Some(own) = team.players.iter().find(|own| self.waiting_as(own).count() > 1) {
            return Err(Problem::Namesakes { player: own.form.name.clone() });
        }
        self.add_team(team);
        Ok(NewTeam)
    }

    fn repeat(&mut self, at: usize, new: &Entry, row: &mut Row) -> Status {
        let (team, name) = (&mut self.teams.all[at], key(&new.shown()));
        if team.row.is_some() && team.name.is_empty() && !self.team_by_name.contains_key(&name) {
            team.name.clone_from(&new.name);
            self.team_by_name.insert(name, at);
        } else if !new.name.is_empty() && name != key(&team.name) {
            row.remarks.push(Remark::OtherTeamName { team: team.shown() });
        }
        let is_extra = |new: &&Listed| team.players.iter().all(|own| own.key != new.key);
        new.players.iter().filter(is_extra).for_each(|player| row.set_aside(&player.form.name));
        fill(&mut team.tag, &new.tag);
        new.players.iter().for_each(|player| team.learn(player));
        team.again()
    }

    /// The row's players as they would enter alone, which the tournament is to remember.
    fn singles_of(&mut self, row: &Row) -> Vec<Listed> {
        let tagged = |own: &PlayerForm| PlayerForm { tag: row.category.clone(), ..own.clone() };
        let players = row.players.iter().map(|own| Listed::new(&tagged(own))).collect_vec();
        self.sign_ups.extend(players.chunks(1).map(<[_]>::to_vec));
        players
    }

    fn enter_single(&mut self, row: &mut Row) -> Status {
        let person = self.singles_of(row).remove(0);
        let named = self.team_by_name.get(&key(&row.team)).copied();
        let is_own = |at: &usize| named.map_or(!self.is_namesake(&person), |named| named == *at);
        let own = self.teams.with(&person).map(|own| own.0).find(is_own);
        let status = match (own, named) {
            (Some(at), _) => {
                self.teams.all[at].learn(&person);
                let teamed = self.teams.all[at].row.filter(|_| named.is_none());
                teamed.map_or(self.teams.all[at].again(), |row| Teamed { row })
            }
            (_, Some(at)) if !self.is_gone(&person, row) => self.enter_third(at, person, row),
            _ => self.enter_alone(person, row),
        };
        if named.is_none() && !row.team.is_empty() && (own.is_some() || status == NewPlayer) {
            row.remarks.push(Remark::TeamNameUnused { team: row.team.clone() });
        }
        status
    }

    fn enter_each(&mut self, row: &mut Row) -> Status {
        let players = self.singles_of(row).into_iter();
        let entered = players.map(|own| (own.form.name.clone(), self.enter_alone(own, row)));
        let (players, passed): (Vec<_>, Vec<_>) = entered.filter(|own| own.1 != NewPlayer).unzip();
        let count = row.players.len() - passed.len();
        row.team.clear();
        let last = passed.into_iter().max_by_key(|own| *own == ImportedBefore);
        if let Some(status) = last.filter(|_| count == 0) {
            return status;
        }
        row.remarks.extend(players.into_iter().map(|player| Remark::SignedUpBefore { player }));
        NewPlayers { count }
    }

    /// Whether the player was imported without a partner, and has since been changed or removed.
    fn is_gone(&self, person: &Listed, row: &Row) -> bool {
        let is_gone = |own: &[_]| matches!(own, [own] if self.singles.with(own).next().is_none());
        !row.is_accepted && self.imported.with(person).any(|own| is_gone(&own.1.players))
    }

    fn enter_alone(&mut self, mut person: Listed, row: &Row) -> Status {
        let same = self.singles.with(&person).map(|own| own.0).collect_vec();
        // Each namesake in the list is a person of its own, and so is found only once.
        let is_namesake = self.namesakes.contains(&person.key);
        if let Some(&at) = same.iter().find(|&&at| !is_namesake || self.found.insert(at)) {
            self.singles.all[at].learn(&person);
            return self.singles.all[at].again();
        } else if self.is_gone(&person, row) {
            return ImportedBefore;
        }
        let others = self.singles.named(&person).chain(self.teams.with(&person)).count();
        person.form.who = if others == 0 { Who::ByName } else { Who::Namesake };
        self.found.insert(self.singles.add(Entry::of(Some(row.number), [person])));
        NewPlayer
    }

    /// One more player names the team. That is more often a clash of names than a team of three.
    fn enter_third(&mut self, at: usize, person: Listed, row: &mut Row) -> Status {
        let is_free = self.is_namesake(&person) || self.teams.with(&person).next().is_none();
        let team = &mut self.teams.all[at];
        let room = team.row.filter(|_| is_free && team.players.len() < SEATS);
        if let Some(row) = room.filter(|_| row.is_accepted) {
            self.teams.by_player.entry(person.key.clone()).or_default().push(at);
            team.players.push(person.clone());
            team.learn(&person);
            return Partner { row };
        }
        row.may_be_three = room.is_some();
        let players = [team.names(), vec![person.form.name]].concat();
        Problem::TeamIsFull { team: team.shown(), players }.into()
    }

    /// A player of a new team is the one who waits under that name, if any. One with a namesake in
    /// an earlier team has passed only because the user says that they are two.
    fn additions(&self) -> Additions {
        let team = |(at, team): (usize, &Entry)| {
            let form = |(seat, player): (usize, &Listed)| {
                let mut form = PlayerForm { who: Who::ByName, ..player.form.clone() };
                let is_earlier = |own: (usize, &Entry)| own.0 < at && !own.1.has_left;
                if player.is_in(&team.players[..seat]) || self.teams.with(player).any(is_earlier) {
                    form.who = Who::Namesake;
                } else if let Some(person) = self.waiting_as(player).next() {
                    form.learn(person);
                    (form.who, form.name) = (person.who, person.name.clone());
                }
                form
            };
            let players = team.players.iter().enumerate().map(form);
            TeamForm { tag: team.tag.clone(), ..TeamForm::of(team.name.clone(), players) }
        };
        let teams = self.teams.all.iter().enumerate().filter(|own| own.1.row.is_some()).map(team);
        let players = self.singles.all.iter().filter(|own| own.row.is_some());
        let players = players.map(|own| own.players[0].form.clone()).collect();
        Additions { teams: teams.collect(), players, ..Additions::default() }
    }
}
