//! Who is in a team, now and in each round.

use super::{Entrant, Person, Substitution, Tournament};

impl Entrant {
    /// Whether this is one player who has entered alone, where partners rotate.
    pub fn is_individual(&self) -> bool {
        self.players[0].id == self.players[1].id
    }

    /// The players that the team has now: one, two or three.
    pub fn members(&self) -> impl Iterator<Item = &Person> + Clone {
        self.seats().into_iter().flatten()
    }

    /// The players that the team had in a round.
    ///
    /// ```
    /// use tournament::*;
    ///
    /// let player = |id, name| Player::new(PersonId(id), &PlayerForm::named(name));
    /// let mut team = Team::new(EntrantId(1), [player(1, "Åsa")?, player(3, "Jon")?]);
    /// let before = Some(player(2, "Erik")?);
    /// team.substitutions.push(Substitution { round: 2, seat: 1, before });
    /// assert_eq!(&*team.lineup(1)[1].name, "Erik");
    /// assert_eq!(&*team.lineup(2)[1].name, "Jon");
    /// # Ok::<(), Refusal>(())
    /// ```
    pub fn lineup(&self, round: u32) -> Vec<&Person> {
        let mut seats = self.seats();
        for change in self.substitutions.iter().rev().filter(|change| change.round > round) {
            seats[change.seat] = change.before.as_ref();
        }
        seats.into_iter().flatten().collect()
    }

    /// The team's current players, followed by its former ones.
    pub fn everyone(&self) -> impl Iterator<Item = &Person> + Clone {
        self.members().chain(self.substitutions.iter().filter_map(|change| change.before.as_ref()))
    }

    pub(crate) fn seats(&self) -> [Option<&Person>; 3] {
        let [first, second] = &self.players;
        [Some(first), (!self.is_individual()).then_some(second), self.third.as_ref()]
    }

    /// Moves later substitutions to `next`, the first unplayed round, and drops any with no effect.
    pub(crate) fn settle_substitutions(&mut self, next: u32) {
        let mut kept = Vec::<Substitution>::new();
        for mut change in self.substitutions.drain(..) {
            change.round = change.round.min(next);
            let repeats =
                |other: &Substitution| (other.round, other.seat) == (change.round, change.seat);
            if change.round > self.first_round && !kept.iter().any(repeats) {
                kept.push(change);
            }
        }
        self.substitutions = kept;
    }
}

impl Tournament {
    /// The players who were in the team in any round where it had a match or a bye. If it has had
    /// neither, its current players.
    pub fn people_of<'a>(&self, team: &'a Entrant) -> Vec<&'a Person> {
        let rounds = self.rounds.iter().filter(|round| round.teams().any(|id| id == team.id));
        let mut people: Vec<_> = rounds.flat_map(|round| team.lineup(round.number)).collect();
        let mut seen = std::collections::HashSet::new();
        people.retain(|player| seen.insert(player.id));
        if people.is_empty() { team.members().collect() } else { people }
    }

    /// Whose turn it is to sit out a round's match in a team of three. The third player starts.
    pub fn sitting_out<'a>(&self, team: &'a Entrant, round: u32) -> Option<&'a Person> {
        let earlier = self.rounds.iter().take_while(|earlier| earlier.number < round);
        let matches = earlier.filter(|earlier| {
            let played = earlier.match_of(team.id).is_some_and(|m| !m.result.bouts().is_empty());
            played && team.lineup(earlier.number).len() == 3
        });
        let lineup = Some(team.lineup(round)).filter(|lineup| lineup.len() == 3)?;
        Some(lineup[(2 + matches.count()) % 3])
    }
}
