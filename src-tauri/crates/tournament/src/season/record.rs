//! What the club needs to remember of one event.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use crate::facts::{Category, EntrantId, Person, PersonId, Profile, Settings, Tournament};
use crate::public::ShortNames;
use crate::standings::{AsOf, Standing, Standings};
use crate::values::{Name, Points};

/// An event without its rounds and its logo, so that thousands can be held at once.
#[derive(Clone, Debug)]
pub struct EventRecord {
    /// Where the event is stored, in the form shown to the user.
    pub file: String,
    pub settings: Settings,
    pub categories: Vec<Category>,
    /// Those of the categories that played as classes.
    pub(super) classes: Vec<Category>,
    pub started: bool,
    pub finished: bool,
    /// Whether partners changed from round to round.
    pub rotating: bool,
    /// The teams that took part, best first and class by class. Empty until the event is finished.
    pub entrants: Vec<Placing>,
    /// Everyone who entered, whether or not they came.
    pub appearances: Vec<Appearance>,
    /// Those in first place, of each class if there are classes.
    pub winners: Vec<Winner>,
    /// For an open-ended evening that nobody ended: the unfinished round that is left out.
    pub cut_short_in: Option<u32>,
}

#[derive(Clone, Debug)]
pub struct Placing {
    pub name: String,
    /// The name that the team had chosen, if it had.
    pub own_name: Option<Name>,
    profile: Profile,
    /// Those who played for it, as indices into [`EventRecord::appearances`].
    people: Vec<usize>,
    pub class: Option<String>,
    /// The place within the class, if there is one.
    pub place: u32,
    /// The total over all stages.
    pub score: Points,
}

/// A person in an event.
#[derive(Clone, Debug)]
pub struct Appearance {
    pub player: Person,
    /// The entrants that the person played for, as indices into [`EventRecord::entrants`].
    pub entrants: Vec<usize>,
    /// Indices into [`EventRecord::appearances`].
    pub partners: Vec<usize>,
    /// From the player's first round to the last.
    rounds: Option<RangeInclusive<u32>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Winner {
    pub class: Option<String>,
    pub name: String,
    pub players: Vec<String>,
}

impl Appearance {
    /// Whether the two were playing at the same time, and so cannot be one person.
    pub(super) fn overlaps(&self, other: &Self) -> bool {
        let both = self.rounds.as_ref().zip(other.rounds.as_ref());
        both.is_some_and(|(own, other)| own.start() <= other.end() && other.start() <= own.end())
    }
}

impl EventRecord {
    pub fn of(tournament: &Tournament, file: String) -> Self {
        let is_over = |standings: &Standings| standings.is_final && standings.after > 0;
        Self::with(tournament, file, tournament.standings(AsOf::Latest).ok().filter(is_over))
    }

    /// The record that an open-ended evening would have if it ended after its last complete round.
    pub fn if_ended(tournament: &Tournament, file: String) -> Option<Self> {
        let standings = tournament.is_open_ended().then(|| tournament.standings(AsOf::Latest));
        let standings = standings?.ok().filter(|standings| standings.after > 0)?;
        let next = standings.after + 1;
        let cut_short_in = (tournament.results_from(next) > 0).then_some(next);
        Some(Self { cut_short_in, ..Self::with(tournament, file, Some(standings)) })
    }

    /// `standings` are the final standings, or `None` if the event is not finished.
    fn with(tournament: &Tournament, file: String, standings: Option<Standings>) -> Self {
        let mut people: Vec<_> = tournament.entered_people().into_iter().collect();
        people.sort_unstable();
        let entrants =
            standings.as_ref().map_or_else(Vec::new, |all| placings(tournament, all, &people));
        let winner = |entrant: &Placing| Winner {
            class: entrant.class.clone(),
            name: entrant.name.clone(),
            players: entrant.people.iter().map(|&nth| tournament.names(&[people[nth]])).collect(),
        };
        Self {
            file,
            settings: tournament.settings.clone(),
            categories: tournament.categories.clone(),
            classes: tournament.classes().into_iter().cloned().collect(),
            started: !tournament.rounds.is_empty(),
            finished: standings.is_some(),
            rotating: tournament.rotates_partners(),
            appearances: appearances(tournament, &entrants, &people),
            winners: entrants.iter().filter(|entrant| entrant.place == 1).map(winner).collect(),
            cut_short_in: None,
            entrants,
        }
    }

    /// The winners with short names, whatever the event's own setting.
    pub fn short_winners(&self) -> Vec<Winner> {
        let players = self.appearances.iter().map(|one| &one.player);
        let short = ShortNames::of(players.map(|one| (&*one.name, one.club.as_deref())));
        let firsts = self.entrants.iter().filter(|entrant| entrant.place == 1);
        let shortened = |(winner, entrant): (&Winner, &Placing)| {
            let own = entrant.people.iter().copied();
            let players: Vec<_> = own.clone().map(|nth| short.names[nth].clone()).collect();
            let masked = entrant.own_name.as_ref().and_then(|name| short.team(name, own));
            let name = masked.unwrap_or_else(|| Name::joined(&players));
            Winner { class: winner.class.clone(), name, players }
        };
        self.winners.iter().zip(firsts).map(shortened).collect()
    }

    fn own_version_of<'a>(&'a self, category: &'a Category) -> &'a Category {
        self.categories.iter().find(|own| own.is_called(&category.name)).unwrap_or(category)
    }

    /// Each entrant's place in a category, or `None` for one outside it. If the event has a
    /// category of that name, the event's own definition is used. If it is one of the series'
    /// `classes`, an entrant that fits another of them better is outside it.
    pub(super) fn places_in(&self, wanted: &Category, classes: &[Category]) -> Vec<Option<u32>> {
        let is_wanted = |name: &str| Name::key(name) == Name::key(&wanted.name);
        let own = |other| self.own_version_of(other);
        let (category, classes) = (own(wanted), Vec::from_iter(classes.iter().map(own)));
        let fits_best = |profile: &Profile| {
            Category::class_for(&classes, profile).is_none_or(|at| is_wanted(&classes[at].name))
        };
        let in_class = |entrant: &Placing| entrant.class.as_deref().is_some_and(is_wanted);
        let is_class = self.entrants.iter().any(in_class);
        let admits = |entrant: &Placing| match is_class {
            true => in_class(entrant),
            false => category.admits(&entrant.profile) && fits_best(&entrant.profile),
        };
        let admitted: Vec<_> = self.entrants.iter().filter(|entrant| admits(entrant)).collect();
        let place = |own: &Placing| {
            let is_ahead = |other: &&&Placing| other.class == own.class && other.place < own.place;
            admits(own).then(|| 1 + admitted.iter().filter(is_ahead).count() as u32)
        };
        self.entrants.iter().map(place).collect()
    }
}

/// Each entrant that took part. `people` are those who appear.
fn placings(tournament: &Tournament, standings: &Standings, people: &[PersonId]) -> Vec<Placing> {
    let mut scores = HashMap::<EntrantId, Points>::new();
    if tournament.stages.len() > 1 {
        for row in tournament.tables_of_every_stage(standings).iter().flat_map(|table| &table.rows)
        {
            *scores.entry(row.team).or_default() += row.score;
        }
    }
    let lineups = tournament.lineups();
    let entrant = |row: &Standing| {
        let team = tournament.entrant(row.team).ok().filter(|_| row.is_ranked())?;
        let (group, played) = (tournament.stages[0].group_of(row.team), lineups.people_of(team));
        let class = group.and_then(|group| tournament.class_name(group)).map(str::to_owned);
        Some(Placing {
            name: tournament.name(team).into_owned(),
            own_name: team.own_name.clone(),
            profile: tournament.profile(team, &lineups.of(team)),
            people: played.iter().filter_map(|id| people.binary_search(id).ok()).collect(),
            class,
            place: row.rank,
            score: scores.get(&row.team).copied().unwrap_or(row.score),
        })
    };
    match tournament.classes().is_empty() {
        true => standings.overall().iter().filter_map(entrant).collect(),
        false => standings.rows().filter_map(entrant).collect(),
    }
}

fn appearances(
    tournament: &Tournament,
    entrants: &[Placing],
    people: &[PersonId],
) -> Vec<Appearance> {
    let appearance = |player: &Person| Appearance {
        player: player.clone(),
        entrants: Vec::new(),
        partners: Vec::new(),
        rounds: None,
    };
    let mut all: Vec<_> = tournament.people_with(people.iter().copied()).map(appearance).collect();
    for (nth, entrant) in entrants.iter().enumerate() {
        entrant.people.iter().for_each(|&own| all[own].entrants.push(nth));
    }
    for (round, side) in tournament.sides_at_the_boards() {
        let together: Vec<_> =
            side.people.iter().filter_map(|id| people.binary_search(id).ok()).collect();
        for &nth in &together {
            let own = &mut all[nth];
            own.rounds = Some(own.rounds.as_ref().map_or(round, |rounds| *rounds.start())..=round);
            own.partners.retain(|partner| !together.contains(partner));
            own.partners.extend(together.iter().filter(|&&other| other != nth));
        }
    }
    all
}
