//! Which entries are new: a list repeats itself, and repeats what the tournament already has.

use std::collections::{HashMap, HashSet};

use tournament::{PlayerForm, TeamForm, Tournament, Who};

use crate::entry::Entry;
use crate::meaning::SEATS;
use crate::person::{Listed, SignUps, fill, joined};
use crate::reading::Additions;
use crate::words::key;
use crate::{Choices, Problem, Remark, RowStatus};

#[derive(Clone)]
struct Team {
    /// `None` for a team that is in the tournament.
    row: Option<u32>,
    /// It has withdrawn, so its players are free for other teams.
    has_left: bool,
    name: String,
    tag: String,
    /// Two or three.
    players: Vec<Listed>,
}

impl Team {
    fn shown(&self) -> String {
        let players = self.players.iter().map(|player| &player.form);
        if self.name.is_empty() { joined(players) } else { self.name.clone() }
    }

    fn learn(&mut self, person: &Listed) {
        if let Some(player) = self.players.iter_mut().find(|player| player.is(person)) {
            player.form.learn(&person.form);
            // A category belongs to a player only until there is a team to have it.
            fill(&mut self.tag, &std::mem::take(&mut player.form.tag));
        }
    }

    /// A third player, whom one of them may lack, does not make another team.
    fn has_players_of(&self, other: &Self, same: impl Fn(&Listed, &Listed) -> bool) -> bool {
        let covers =
            |a: &Self, b: &Self| b.players.iter().all(|b| a.players.iter().any(|a| same(a, b)));
        let sizes = (self.players.len(), other.players.len());
        (sizes.0 < sizes.1 || covers(self, other)) && (sizes.0 > sizes.1 || covers(other, self))
    }
}

/// A player without a partner, in the tournament or on a row.
struct Single {
    /// `None` for one who is in the tournament.
    row: Option<u32>,
    person: Listed,
}

#[derive(Default)]
struct Register {
    namesakes: bool,
    teams: Vec<Team>,
    team_by_name: HashMap<String, usize>,
    teams_by_player: HashMap<String, Vec<usize>>,
    singles: Vec<Single>,
    singles_by_name: HashMap<String, Vec<usize>>,
    /// The teams in the tournament, and the sign-ups that earlier lists had.
    entered: SignUps,
    imported: SignUps,
    /// The keys of all the names in the list.
    listed: HashSet<String>,
}

/// Gives every entry its status.
pub(crate) fn merge(
    entries: &mut [Entry],
    tournament: &Tournament,
    choices: &Choices,
) -> Additions {
    let listed = entries.iter().flat_map(|entry| &entry.players).map(|player| key(&player.name));
    let mut register =
        Register { namesakes: choices.namesakes, listed: listed.collect(), ..Register::default() };
    let people = |players: &[PlayerForm]| players.iter().map(Listed::new).collect::<Vec<_>>();
    for players in &tournament.lists.sign_ups {
        register.imported.add(&people(players));
    }
    for team in &tournament.entrants {
        let (form, has_left) = (tournament.team_form(team), team.has_withdrawn());
        let players: Vec<_> = form.members().map(Listed::new).collect();
        register.entered.add(&players);
        register.add_team(Team { row: None, has_left, name: form.name, tag: form.tag, players });
    }
    for player in tournament.unteamed() {
        register.add_single(None, Listed::new(&player.form()));
    }

    let partners = partners_by_team_name(entries);
    let mut sign_ups: Vec<_> = entries.iter().map(|entry| people(&entry.as_written)).collect();
    for index in 0..entries.len() {
        let (entry, partner) = (&entries[index], partners.get(&index).copied());
        let others = partner.map_or(&[][..], |partner| &entries[partner].players);
        if entry.status.is_some() || entry.players.len() + others.len() < 2 {
            continue;
        }
        let mut tag = entry.tag.clone();
        fill(&mut tag, partner.map_or("", |partner| &entries[partner].tag));
        let (row, players) = (entry.row, [people(&entry.players), people(others)].concat());
        sign_ups.push(players.clone());
        let team = Team { row: Some(row), has_left: false, name: entry.team.clone(), tag, players };
        let rows = [Some(row), partner.map(|partner| entries[partner].row)];
        let is_wanted = rows.iter().flatten().any(|row| choices.accept.contains(row));
        let status = register.enter_team(team, is_wanted, &mut entries[index]);
        if let Some(partner) = partner {
            let is_repeat = !matches!(status, RowStatus::NewTeam | RowStatus::Refused { .. });
            entries[partner].status =
                Some(if is_repeat { status.clone() } else { RowStatus::Partner { row } });
        }
        entries[index].status = Some(status);
    }
    for entry in entries.iter_mut().filter(|entry| entry.status.is_none()) {
        sign_ups.push(people(&entry.players));
        entry.status = Some(register.enter_single(entry, choices.accept.contains(&entry.row)));
    }
    Additions { sign_ups: register.imported.add_all(sign_ups), ..register.into_additions() }
}

/// For each lone player who is the first to name a team, the entry of the second to name it.
fn partners_by_team_name(entries: &[Entry]) -> HashMap<usize, usize> {
    let (mut firsts, mut partners) = (HashMap::new(), HashMap::new());
    let alone = entries
        .iter()
        .enumerate()
        .filter(|(_, entry)| entry.status.is_none() && entry.players.len() == 1);
    for (index, entry) in alone.filter(|(_, entry)| !entry.team.is_empty()) {
        let first = *firsts.entry(key(&entry.team)).or_insert(index);
        if !Listed::new(&entries[first].players[0]).is(&Listed::new(&entry.players[0])) {
            partners.entry(first).or_insert(index);
        }
    }
    partners
}

impl Register {
    fn add_team(&mut self, team: Team) {
        let index = self.teams.len();
        self.team_by_name.insert(key(&team.shown()), index);
        for player in &team.players {
            self.teams_by_player.entry(player.key.clone()).or_default().push(index);
        }
        self.teams.push(team);
    }

    fn add_single(&mut self, row: Option<u32>, person: Listed) {
        self.singles_by_name.entry(person.key.clone()).or_default().push(self.singles.len());
        self.singles.push(Single { row, person });
    }

    fn teams_of(&self, person: &Listed) -> impl Iterator<Item = usize> {
        let named = self.teams_by_player.get(&person.key).into_iter().flatten().copied();
        named.filter(|&index| self.teams[index].players.iter().any(|player| player.is(person)))
    }

    /// Those who are in the tournament without a partner, and may be this person.
    fn waiting_as(&self, person: &Listed) -> impl Iterator<Item = &Listed> {
        let named = self.singles_by_name.get(&person.key).into_iter().flatten();
        let entered = named.map(|&at| &self.singles[at]).filter(|one| one.row.is_none());
        entered.map(|one| &one.person).filter(|one| one.is(person))
    }

    /// `is_wanted` tells that the user wants the team, whatever earlier lists had.
    fn enter_team(&mut self, team: Team, is_wanted: bool, entry: &mut Entry) -> RowStatus {
        let refused = |problem| RowStatus::Refused { problem };
        let is_unasked_three = std::mem::take(&mut entry.may_be_three) && !is_wanted;
        let remarks = &mut entry.remarks;
        let is_twice = |&(nth, player): &(usize, &Listed)| {
            team.players[..nth].iter().any(|own| own.is(player))
        };
        if let Some((_, player)) =
            team.players.iter().enumerate().find(is_twice).filter(|_| !self.namesakes)
        {
            return refused(Problem::OwnPartner { player: player.form.name.clone() });
        }
        let named = self.team_by_name.get(&key(&team.shown())).copied();
        // Partners who each send the form may each give their own club for both.
        let is_repeat_of = |&index: &usize| {
            let other = &self.teams[index];
            let is_named_apart =
                !team.name.is_empty() && !other.name.is_empty() && named != Some(index);
            other
                .has_players_of(&team, |a, b| if is_named_apart { a.is(b) } else { a.key == b.key })
        };
        let shared = team.players.iter().filter_map(|player| self.teams_by_player.get(&player.key));
        let mut candidates = named.into_iter().chain(shared.flatten().copied());
        if let Some(index) = candidates.find(is_repeat_of) {
            return self.repeat(index, &team, named.is_none(), remarks);
        }
        if !is_wanted && let Some(status) = self.recognise(&team, remarks) {
            return status;
        }
        if is_unasked_three {
            entry.may_be_three = true;
            let players = team.players.into_iter().map(|player| player.form.name).collect();
            return refused(Problem::TooManyPlayers { players });
        }
        if let Some(other) = named.map(|index| &self.teams[index]) {
            return refused(Problem::NameTaken { team: other.shown(), row: other.row });
        }
        for player in team.players.iter().filter(|_| !self.namesakes) {
            let mut teams = self.teams_of(player).map(|index| &self.teams[index]);
            if let Some(other) = teams.find(|other| !other.has_left) {
                let player = player.form.name.clone();
                return refused(Problem::InTwoTeams {
                    player,
                    team: other.shown(),
                    row: other.row,
                });
            }
        }
        if let Some(player) = team.players.iter().find(|own| self.waiting_as(own).count() > 1) {
            return refused(Problem::Namesakes { player: player.form.name.clone() });
        }
        self.add_team(team);
        RowStatus::NewTeam
    }

    /// The status of a team that has been corrected or removed since, here or in the list.
    fn recognise(&self, team: &Team, remarks: &mut Vec<Remark>) -> Option<RowStatus> {
        if self.imported.has(&team.players) {
            return Some(RowStatus::ImportedBefore);
        }
        let earlier =
            [(&self.entered, RowStatus::Known), (&self.imported, RowStatus::ImportedBefore)];
        earlier.into_iter().filter(|_| !self.namesakes).find_map(|(sign_ups, status)| {
            let player = sign_ups.respelt(&team.players, &self.listed)?;
            remarks.push(Remark::OtherSpelling { player });
            Some(status)
        })
    }

    fn repeat(
        &mut self,
        index: usize,
        repeat: &Team,
        name_is_free: bool,
        remarks: &mut Vec<Remark>,
    ) -> RowStatus {
        let team = &mut self.teams[index];
        if team.row.is_some() && team.name.is_empty() && name_is_free {
            team.name.clone_from(&repeat.name);
            self.team_by_name.insert(key(&team.shown()), index);
        }
        if !repeat.name.is_empty() && key(&repeat.name) != key(&team.name) {
            remarks.push(Remark::OtherTeamName { team: team.shown() });
        }
        let is_extra = |player: &&Listed| team.players.iter().all(|own| own.key != player.key);
        let extra = repeat.players.iter().filter(is_extra);
        remarks.extend(extra.map(|player| Remark::NotKept { text: player.form.name.clone() }));
        fill(&mut team.tag, &repeat.tag);
        repeat.players.iter().for_each(|player| team.learn(player));
        team.row.map_or(RowStatus::Known, |row| RowStatus::Repeated { row })
    }

    fn enter_single(&mut self, entry: &mut Entry, is_wanted: bool) -> RowStatus {
        let mut person = Listed::new(&entry.players[0]);
        person.form.tag.clone_from(&entry.tag);
        let named = self.team_by_name.get(&key(&entry.team)).copied();
        let own = self.teams_of(&person).find(|&index| named.is_none_or(|named| named == index));
        if let Some(index) = own.filter(|_| named.is_some() || !self.namesakes) {
            let team = &mut self.teams[index];
            team.learn(&person);
            if named.is_none() && !entry.team.is_empty() {
                entry.remarks.push(Remark::TeamNameUnused { team: entry.team.clone() });
            }
            let status = |row| {
                if named.is_some() {
                    RowStatus::Repeated { row }
                } else {
                    RowStatus::Teamed { row }
                }
            };
            return team.row.map_or(RowStatus::Known, status);
        }
        let mut namesakes = self.singles_by_name.get(&person.key).into_iter().flatten().copied();
        let waiting = namesakes.find(|&index| self.singles[index].person.is(&person));
        if waiting.is_none() && !is_wanted && self.imported.has(std::slice::from_ref(&person)) {
            return RowStatus::ImportedBefore;
        }
        if let Some(index) = named {
            return self.enter_third(index, person, entry, is_wanted);
        }
        if let Some(index) = waiting {
            self.singles[index].person.form.learn(&person.form);
            return self.singles[index]
                .row
                .map_or(RowStatus::Known, |row| RowStatus::Repeated { row });
        }
        if !entry.team.is_empty() {
            entry.remarks.push(Remark::TeamNameUnused { team: entry.team.clone() });
        }
        self.add_single(Some(entry.row), person);
        RowStatus::NewPlayer
    }

    /// One more player names the team. That is more often a clash of names than a team of three.
    fn enter_third(
        &mut self,
        index: usize,
        person: Listed,
        entry: &mut Entry,
        is_wanted: bool,
    ) -> RowStatus {
        let is_free = self.namesakes || self.teams_of(&person).next().is_none();
        let team = &mut self.teams[index];
        let room = team.row.filter(|_| is_free && team.players.len() < SEATS);
        if let Some(row) = room.filter(|_| is_wanted) {
            self.teams_by_player.entry(person.key.clone()).or_default().push(index);
            team.players.push(person.clone());
            team.learn(&person);
            return RowStatus::Partner { row };
        }
        entry.may_be_three = room.is_some();
        let players =
            team.players.iter().chain([&person]).map(|own| own.form.name.clone()).collect();
        RowStatus::Refused { problem: Problem::TeamIsFull { team: team.shown(), players } }
    }

    /// A player of a new team is the one who waits under that name, if any. One with a namesake in
    /// an earlier team has passed only because the user says that they are two.
    fn into_additions(mut self) -> Additions {
        let mut additions = Additions::default();
        for index in 0..self.teams.len() {
            let Team { row: Some(_), name, tag, players, .. } = self.teams[index].clone() else {
                continue;
            };
            let forms = players.iter().enumerate().map(|(seat, player)| {
                let is_second =
                    self.teams_of(player).any(|other| other < index && !self.teams[other].has_left)
                        || players[..seat].iter().any(|own| own.is(player));
                let who = if is_second { Who::Namesake } else { Who::ByName };
                PlayerForm { who, ..player.form.clone() }
            });
            let mut form = TeamForm { tag, ..TeamForm::of(name, forms) };
            for (own, player) in
                form.members_mut().zip(&players).filter(|(own, _)| own.who == Who::ByName)
            {
                if let Some(person) = self.waiting_as(player).next() {
                    own.learn(&person.form);
                    (own.who, own.name) = (person.form.who, person.form.name.clone());
                }
            }
            additions.teams.push(form);
        }
        for Single { mut person, .. } in
            std::mem::take(&mut self.singles).into_iter().filter(|one| one.row.is_some())
        {
            if self.teams_of(&person).next().is_some() {
                person.form.who = Who::Namesake;
            }
            additions.players.push(person.form);
        }
        additions
    }
}
