//! Which entries are new: a list repeats itself, and repeats what the tournament already has.

use std::collections::HashMap;

use tournament::{PlayerForm, PlayerId, TeamForm, Tournament};

use crate::entries::Entry;
use crate::reading::Additions;
use crate::words::key;
use crate::{Problem, Remark, Verdict};

/// A name, with its key worked out once.
#[derive(Clone)]
struct Person {
    key: String,
    form: PlayerForm,
}

impl Person {
    fn new(form: &PlayerForm) -> Self {
        Self { key: key(&form.name), form: form.clone() }
    }

    /// Namesakes are two people only if their clubs or their birth years differ.
    fn is(&self, other: &Self) -> bool {
        let (a, b) = (&self.form, &other.form);
        self.key == other.key
            && (a.club.is_empty() || b.club.is_empty() || key(&a.club) == key(&b.club))
            && a.birth_year.zip(b.birth_year).is_none_or(|(a, b)| a == b)
    }

    /// The first spelling stays; a repeat only fills in what was missing.
    fn learn(&mut self, other: &Self) {
        fill(&mut self.form.club, &other.form.club);
        self.form.rating = self.form.rating.or(other.form.rating);
        self.form.birth_year = self.form.birth_year.or(other.form.birth_year);
    }
}

fn fill(blank: &mut String, text: &str) {
    if blank.is_empty() {
        text.clone_into(blank);
    }
}

#[derive(Clone)]
struct Team {
    /// `None` for a team that is in the tournament.
    row: Option<u32>,
    name: String,
    tag: String,
    players: [Person; 2],
}

impl Team {
    fn shown(&self) -> String {
        let [a, b] = self.players.each_ref().map(|player| &player.form.name);
        if self.name.is_empty() { format!("{a} & {b}") } else { self.name.clone() }
    }

    fn learn(&mut self, person: &Person) {
        if let Some(player) = self.players.iter_mut().find(|player| player.is(person)) {
            player.learn(person);
        }
    }

    fn has_players_of(&self, other: &Self, same: impl Fn(&Person, &Person) -> bool) -> bool {
        let ([a, b], [c, d]) = (&self.players, &other.players);
        same(a, c) && same(b, d) || same(a, d) && same(b, c)
    }
}

/// A player without a partner, in the tournament or on a row.
struct Single {
    origin: Origin,
    person: Person,
}

#[derive(Clone, Copy)]
enum Origin {
    Tournament(PlayerId),
    Row(u32),
}

#[derive(Default)]
struct Register {
    namesakes: bool,
    teams: Vec<Team>,
    team_by_name: HashMap<String, usize>,
    teams_by_player: HashMap<String, Vec<usize>>,
    singles: Vec<Single>,
    singles_by_name: HashMap<String, Vec<usize>>,
}

/// Gives every entry its verdict.
pub(crate) fn merge(entries: &mut [Entry], tournament: &Tournament, namesakes: bool) -> Additions {
    let mut register = Register { namesakes, ..Register::default() };
    for TeamForm { name, players, tag, .. } in tournament.teams.iter().map(|team| team.form()) {
        register.add_team(Team {
            row: None,
            name,
            tag,
            players: players.each_ref().map(Person::new),
        });
    }
    for player in &tournament.unteamed {
        register.add_single(Origin::Tournament(player.id), Person::new(&player.form()));
    }

    let partners = partners_by_team_name(entries);
    for index in 0..entries.len() {
        let (entry, partner) = (&entries[index], partners.get(&index).copied());
        let second =
            partner.map_or(entry.players.get(1), |partner| entries[partner].players.first());
        let (None, Some(second)) = (&entry.verdict, second) else { continue };
        let mut tag = entry.tag.clone();
        fill(&mut tag, partner.map_or("", |partner| &entries[partner].tag));
        let (row, players) = (entry.row, [&entry.players[0], second].map(Person::new));
        let team = Team { row: Some(row), name: entry.team.clone(), tag, players };
        let verdict = register.enter_team(team, &mut entries[index].remarks);
        if let Some(partner) = partner {
            let is_repeat = matches!(verdict, Verdict::Known | Verdict::Repeated { .. });
            entries[partner].verdict =
                Some(if is_repeat { verdict.clone() } else { Verdict::Partner { row } });
        }
        entries[index].verdict = Some(verdict);
    }
    for entry in entries.iter_mut().filter(|entry| entry.verdict.is_none()) {
        entry.verdict = Some(register.enter_single(entry));
    }
    register.into_additions()
}

/// For each lone player who is the first to name a team, the entry of the second to name it.
fn partners_by_team_name(entries: &[Entry]) -> HashMap<usize, usize> {
    let (mut firsts, mut partners) = (HashMap::new(), HashMap::new());
    let alone = entries
        .iter()
        .enumerate()
        .filter(|(_, entry)| entry.verdict.is_none() && entry.players.len() == 1);
    for (index, entry) in alone.filter(|(_, entry)| !entry.team.is_empty()) {
        let first = *firsts.entry(key(&entry.team)).or_insert(index);
        if !Person::new(&entries[first].players[0]).is(&Person::new(&entry.players[0])) {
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

    fn add_single(&mut self, origin: Origin, person: Person) {
        self.singles_by_name.entry(person.key.clone()).or_default().push(self.singles.len());
        self.singles.push(Single { origin, person });
    }

    fn teams_of(&self, person: &Person) -> impl Iterator<Item = usize> {
        let named = self.teams_by_player.get(&person.key).into_iter().flatten().copied();
        named.filter(|&index| self.teams[index].players.iter().any(|player| player.is(person)))
    }

    fn enter_team(&mut self, team: Team, remarks: &mut Vec<Remark>) -> Verdict {
        let refused = |problem| Verdict::Refused { problem };
        let [first, second] = &team.players;
        if first.is(second) && !self.namesakes {
            return refused(Problem::OwnPartner { player: first.form.name.clone() });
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
        let mut candidates = named
            .into_iter()
            .chain(self.teams_by_player.get(&first.key).into_iter().flatten().copied());
        if let Some(index) = candidates.find(is_repeat_of) {
            return self.repeat(index, &team, named.is_none(), remarks);
        }
        if let Some(other) = named.map(|index| &self.teams[index]) {
            return refused(Problem::NameTaken { team: other.shown(), row: other.row });
        }
        for player in team.players.iter().filter(|_| !self.namesakes) {
            if let Some(other) = self.teams_of(player).next().map(|index| &self.teams[index]) {
                let player = player.form.name.clone();
                return refused(Problem::InTwoTeams {
                    player,
                    team: other.shown(),
                    row: other.row,
                });
            }
        }
        self.add_team(team);
        Verdict::NewTeam
    }

    fn repeat(
        &mut self,
        index: usize,
        repeat: &Team,
        name_is_free: bool,
        remarks: &mut Vec<Remark>,
    ) -> Verdict {
        let team = &mut self.teams[index];
        if team.row.is_some() && team.name.is_empty() && name_is_free {
            team.name.clone_from(&repeat.name);
            self.team_by_name.insert(key(&team.shown()), index);
        }
        if !repeat.name.is_empty() && key(&repeat.name) != key(&team.name) {
            remarks.push(Remark::OtherTeamName { team: team.shown() });
        }
        fill(&mut team.tag, &repeat.tag);
        repeat.players.iter().for_each(|player| team.learn(player));
        team.row.map_or(Verdict::Known, |row| Verdict::Repeated { row })
    }

    fn enter_single(&mut self, entry: &mut Entry) -> Verdict {
        let person = Person::new(&entry.players[0]);
        let named = self.team_by_name.get(&key(&entry.team)).copied();
        let own = self.teams_of(&person).find(|&index| named.is_none_or(|named| named == index));
        if let Some(index) = own.filter(|_| named.is_some() || !self.namesakes) {
            let team = &mut self.teams[index];
            team.learn(&person);
            if named.is_none() && !entry.team.is_empty() {
                entry.remarks.push(Remark::TeamNameUnused { team: entry.team.clone() });
            }
            let verdict = |row| {
                if named.is_some() { Verdict::Repeated { row } } else { Verdict::Teamed { row } }
            };
            return team.row.map_or(Verdict::Known, verdict);
        }
        if let Some(team) = named.map(|index| &self.teams[index]) {
            let players = team
                .players
                .iter()
                .chain([&person])
                .map(|player| player.form.name.clone())
                .collect();
            return Verdict::Refused {
                problem: Problem::TeamIsFull { team: team.shown(), players },
            };
        }
        let mut namesakes = self.singles_by_name.get(&person.key).into_iter().flatten();
        if let Some(&index) = namesakes.find(|&&index| self.singles[index].person.is(&person)) {
            self.singles[index].person.learn(&person);
            return match self.singles[index].origin {
                Origin::Tournament(_) => Verdict::Known,
                Origin::Row(row) => Verdict::Repeated { row },
            };
        }
        if !entry.team.is_empty() {
            entry.remarks.push(Remark::TeamNameUnused { team: entry.team.clone() });
        }
        self.add_single(Origin::Row(entry.row), person);
        Verdict::NewPlayer
    }

    fn into_additions(mut self) -> Additions {
        let mut additions = Additions::default();
        for Single { origin, person } in std::mem::take(&mut self.singles) {
            let new_team = self.teams_of(&person).find(|&index| self.teams[index].row.is_some());
            match (origin, new_team) {
                (Origin::Row(_), _) => additions.players.push(person.form),
                (Origin::Tournament(id), Some(index)) => {
                    self.teams[index].learn(&person);
                    additions.teamed.push(id);
                }
                (Origin::Tournament(_), None) => {}
            }
        }
        for Team { name, tag, players, .. } in
            self.teams.into_iter().filter(|team| team.row.is_some())
        {
            let mut form = TeamForm::new(name, players.map(|player| player.form));
            form.tag = tag;
            additions.teams.push(form);
        }
        additions
    }
}
