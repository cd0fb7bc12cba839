//! People move between teams, in and out. Everyone in these evenings has a name of their own, so
//! the name says who is who, whatever the tournament thinks.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use tournament::season::{EventRecord, People, Series};
use tournament::*;

use crate::evening::Evening;

const YOUNG: u32 = 2010;
const WEAK: u32 = 1500;

pub(crate) fn categories() -> Vec<Category> {
    vec![
        Category::new("Young", Criterion::BornFrom { year: YOUNG }, 2),
        Category::new("Weak", Criterion::RatingBelow { rating: WEAK }, 2),
    ]
}

impl Evening {
    pub(crate) fn newcomer(&mut self) -> PlayerForm {
        self.named += 1;
        PlayerForm {
            birth_year: *self.pick(&[Some(2012), Some(2012), Some(2014), Some(1980), None]),
            rating: *self.pick(&[Some(1000), Some(1400), Some(2200), None]),
            ..PlayerForm::named(format!("Player {}", self.named))
        }
    }

    /// Somebody new, or somebody who has been here, typed by name alone.
    fn anybody(&mut self) -> PlayerForm {
        let nth = self.below(self.tournament.people.len());
        let known = PlayerForm::named(self.tournament.people[nth].name.to_lowercase());
        if self.one_in(3) { self.newcomer() } else { known }
    }

    pub(crate) fn move_somebody(&mut self) -> Result<(), Refusal> {
        let (team, other, heads) = (self.team(), self.anybody(), self.one_in(2));
        let nth = self.below(self.tournament.people.len());
        let (person, before) = (self.tournament.people[nth].id, self.tournament.clone());
        match self.below(8) {
            0 => self.tournament.go_home(person, None, heads)?,
            1 => self.tournament.go_home(person, Some(&other), heads)?,
            2 => {
                // What is offered for the next round must go through.
                let offered = before.substitutes_for(team).first().map(|own| own.form());
                let leaver = before.entrant(team)?.members[0];
                if offered.is_some()
                    && before
                        .entrant_of(leaver)
                        .is_some_and(|own| own.id == team && own.is_active())
                {
                    let done = self.tournament.go_home(leaver, offered.as_ref(), false);
                    assert!(
                        matches!(
                            done,
                            Ok(())
                                | Err(Refusal::DuplicateTeam { .. }
                                    | Refusal::PartnerOfOneself
                                    | Refusal::InTwoTeams { .. })
                        ),
                        "{done:?}"
                    );
                }
            }
            3 => self.tournament.add_third(team, &other)?,
            4 => {
                let mut form = before.team_form(before.entrant(team)?);
                form.players[usize::from(heads)] = other;
                let from = self.one_in(2).then(|| before.paired_rounds() + self.below(2) as u32);
                self.tournament.edit_team(team, &form, from)?;
            }
            5 if self.named < 40 => _ = self.tournament.admit(&TeamForm::of("", [other]), heads)?,
            _ => {
                self.tournament.pay(person, PaidBy::Swish, None)?;
                self.payers.insert(before.names(&[person]));
            }
        }
        for team in &self.tournament.entrants {
            match (before.entrant(team.id).map(|old| old.status), team.status) {
                (Ok(old), new) if old == new => {}
                (_, Participation::Withdrawn { .. }) => self.door.leaves(team.id),
                _ => self.door.comes(team.id),
            }
        }
        Ok(())
    }

    /// Takes the way out when somebody is in two teams: a newcomer takes one of the places.
    pub(crate) fn replace_in(&mut self, name: &str, team: &str) {
        let team = self.tournament.find_team(team).unwrap().clone();
        let (mut form, newcomer) = (self.tournament.team_form(&team), self.newcomer());
        *form.members_mut().find(|player| player.name == name).unwrap() = newcomer;
        let next = self.tournament.paired_rounds() + 1;
        self.tournament.edit_team(team.id, &form, Some(next)).unwrap();
    }

    /// After every change.
    pub(crate) fn check_people(&self, before: &Tournament) {
        let t = &self.tournament;
        assert_each_once(t.people.iter().map(|own| own.name.to_lowercase()), "is two people");
        for round in &t.rounds {
            let sides = round.matches.iter().flat_map(|meeting| &meeting.sides.0);
            assert_each_once(sides.flat_map(|side| &side.people), "sits at two tables");
            let over = round
                .matches
                .iter()
                .filter(|own| own.has_begun() && t.verdict(round, own).winner.is_some());
            for meeting in over {
                let was = before.find_match(round.key(meeting)).map(|(_, was)| &was.sides);
                assert!(
                    was.ok().is_none_or(|was| *was == meeting.sides),
                    "a played match has changed hands"
                );
            }
        }
        let accounts = t.accounts();
        assert_each_once(accounts.iter().map(|own| &*own.player.name), "has two fees");
        let paid = accounts.iter().filter(|own| own.payment.is_some() && !own.owes());
        assert_eq!(BTreeSet::from_iter(paid.map(|own| own.player.name.to_string())), self.payers);
        assert_eq!(accounts.paid(), Money::kronor(50 * self.payers.len() as u32));
    }
}

fn assert_each_once<T: Ord + std::fmt::Debug>(items: impl Iterator<Item = T>, fault: &str) {
    let mut seen = BTreeSet::new();
    for item in items {
        assert!(!seen.contains(&item), "{item:?} {fault}");
        seen.insert(item);
    }
}

/// When the evening is over: prizes, diplomas and the series go to those who played.
pub(crate) fn check_rewards(t: &Tournament) {
    let mut lineups = BTreeMap::<_, Vec<Vec<&Person>>>::new();
    let played = t.rounds.iter().flat_map(|round| &round.matches).filter(|own| own.has_begun());
    for side in played.flat_map(|meeting| &meeting.sides.0) {
        for team in side.entrants().map(|id| t.entrant(id).unwrap()) {
            let own = side.people.iter().filter(|id| team.is_team() || team.members.contains(id));
            lineups
                .entry(team.id)
                .or_default()
                .push(own.map(|&id| t.person(id).unwrap()).collect());
        }
    }
    let standings = t.standings(AsOf::Latest).unwrap();
    let prizes = t.prizes(&standings);
    let others = Vec::from_iter(standings.rows().filter(|row| row.is_ranked()).map(|row| row.team));
    let recipients = t.recipients(&prizes, &others);
    for (prize, people) in prizes.iter().zip(&recipients) {
        let Some(lineups) = lineups.get(&prize.team) else {
            let team = t.entrant(prize.team).unwrap();
            assert!(
                team.is_active() || team.exit == Exit::AfterTheEnd || !t.classes().is_empty(),
                "{prize:?} is for a team that left without playing"
            );
            continue;
        };
        let all = || lineups.iter().flatten();
        assert!(
            people.iter().all(|&id| all().any(|own| own.id == id)),
            "{prize:?} goes to one who never played"
        );
    }
    let diplomas = prizes
        .iter()
        .zip(&recipients)
        .flat_map(|(prize, people)| people.iter().map(|id| (id, &prize.category, prize.place)));
    assert_each_once(diplomas, "has two diplomas for one prize");
    let unprized = recipients[prizes.len()..].iter().flatten();
    assert_each_once(
        BTreeSet::from_iter(recipients[..prizes.len()].iter().flatten())
            .into_iter()
            .chain(unprized),
        "has a diploma too many",
    );

    let [young, weak] = [0, 1].map(|nth| t.counted_in(&t.categories[nth]));
    for (team, lineups) in &lineups {
        let is_weak = |lineup: &Vec<&Person>| {
            let ratings = Vec::from_iter(lineup.iter().filter_map(|own| own.rating));
            ratings.is_empty() || ratings.iter().sum::<u32>() < WEAK * ratings.len() as u32
        };
        assert_eq!(
            young.contains(team),
            lineups.iter().flatten().all(|own| own.birth_year >= Some(YOUNG))
        );
        assert_eq!(weak.contains(team), lineups.iter().all(is_weak));
    }

    let people = People::of(vec![Arc::new(EventRecord::of(t, "evening".into()))]);
    let rows = Series::all(&people)[0].table(None);
    let listed = Vec::from_iter(rows.iter().map(|row| &*people.all[row.person].name));
    assert_each_once(listed.iter(), "has two rows in the series");
    lineups.retain(|&team, _| !t.entrant(team).unwrap().is_disqualified());
    assert!(lineups.values().flatten().flatten().all(|own| listed.contains(&&*own.name)));
    assert_eq!(listed.len(), BTreeSet::from_iter(recipients.iter().flatten()).len());
}
