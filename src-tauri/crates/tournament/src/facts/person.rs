//! A person, and the one rule for whether two entries may be the same person.

use serde::{Deserialize, Serialize};

use super::EntrantId;
use crate::values::{Name, Refusal, coded, limits, within};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, ts_rs::TS,
)]
pub struct PersonId(pub u32);

/// Whom a form is about.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ts_rs::TS)]
#[serde(rename_all = "kebab-case")]
pub enum Who {
    /// The one in the tournament who [may be](Particulars::may_be) this player, or else a new one.
    #[default]
    ByName,
    Person(PersonId),
    /// A new person, whoever else has the name.
    Namesake,
}

impl Who {
    pub fn id(self) -> Option<PersonId> {
        if let Self::Person(id) = self { Some(id) } else { None }
    }
}

coded! {
    /// How well an unrated player plays. It is used to make even teams and matches, and is private.
    pub enum Level {
        Beginner = "beginner",
        Experienced = "experienced",
        Strong = "strong",
    }
}

/// A player as typed or imported, not yet checked.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ts_rs::TS)]
pub struct PlayerForm {
    pub who: Who,
    pub name: String,
    /// Blank for none.
    pub club: String,
    pub rating: Option<u32>,
    pub birth_year: Option<u32>,
    pub level: Option<Level>,
    /// Blank for none. See [`Person::tag`].
    pub tag: String,
}

impl PlayerForm {
    pub fn named(name: impl Into<String>) -> Self {
        Self { name: name.into(), ..Self::default() }
    }

    pub fn particulars(&self) -> Particulars<'_> {
        let club = Some(self.club.trim()).filter(|club| !club.is_empty());
        Particulars { name: self.name.trim(), club, birth_year: self.birth_year }
    }

    /// Fills in the details that this form lacks from another.
    pub fn learn(&mut self, other: &Self) {
        for (own, other) in [(&mut self.club, &other.club), (&mut self.tag, &other.tag)] {
            if own.trim().is_empty() {
                own.clone_from(other);
            }
        }
        self.rating = self.rating.or(other.rating);
        self.birth_year = self.birth_year.or(other.birth_year);
        self.level = self.level.or(other.level);
    }

    /// The rating, or else the one that the level stands for.
    pub(crate) fn strength(&self) -> Option<u32> {
        self.rating.or(self.level.map(|level| match level {
            Level::Beginner => 1000,
            Level::Experienced => 1300,
            Level::Strong => 1600,
        }))
    }
}

/// What tells one person from another.
#[derive(Clone, Copy, Debug)]
pub struct Particulars<'a> {
    pub name: &'a str,
    pub club: Option<&'a str>,
    pub birth_year: Option<u32>,
}

/// Whether two entries are from one event or from several.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Span {
    OneEvent,
    ManyEvents,
}

impl Particulars<'_> {
    /// Whether two entries may be one person: they have the same name, and no birth year or club
    /// tells them apart. People change clubs between events, so there the same year settles it.
    ///
    /// ```
    /// use tournament::{Particulars, Span};
    ///
    /// let bo = Particulars { name: "Bo Al", club: Some("Tornet"), birth_year: Some(2015) };
    /// let moved = Particulars { name: "BO AL", club: Some("Gambit"), ..bo };
    /// assert!(bo.may_be(moved, Span::ManyEvents) && !bo.may_be(moved, Span::OneEvent));
    /// ```
    pub fn may_be(self, other: Particulars, span: Span) -> bool {
        let same_club = || self.club.zip(other.club).is_none_or(|(a, b)| Name::same(a, b));
        Name::same(self.name, other.name)
            && match self.birth_year.zip(other.birth_year) {
                Some((own, other)) => own == other && (span == Span::ManyEvents || same_club()),
                None => same_club(),
            }
    }
}

coded! {
    /// Whether a person needs a partner, in an event with fixed teams.
    pub enum Partner {
        /// The person came with one, or has gone home.
        NotWanted = "not-wanted",
        Wanted = "wanted",
        /// The person wanted one, and has been put in a team.
        Found = "found",
    }
}

/// Somebody in the tournament. Each exists once, whatever teams they play for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Person {
    pub id: PersonId,
    pub name: Name,
    pub club: Option<Name>,
    pub rating: Option<u32>,
    pub birth_year: Option<u32>,
    pub level: Option<Level>,
    /// For one who has entered alone: the label that prize categories go by. A team takes it over.
    pub tag: Option<Name>,
    pub checked_in: bool,
    pub partner: Partner,
    /// For one whose name is erased: what the details that went with it had decided.
    pub settled: Vec<Settled>,
}

/// Whether an entrant is in a category, where that can no longer be worked out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settled {
    pub team: EntrantId,
    pub category: String,
    pub admitted: bool,
}

impl Person {
    pub fn new(id: PersonId, form: &PlayerForm) -> Result<Self, Refusal> {
        let name = Name::optional(&form.name)?.ok_or(Refusal::PlayerWithoutName)?;
        let PlayerForm { rating, birth_year, level, .. } = *form;
        rating.map(|rating| within("rating", rating, limits::RATING)).transpose()?;
        birth_year.map(|year| within("birth-year", year, limits::BIRTH_YEAR)).transpose()?;
        let (club, tag) = (Name::optional(&form.club)?, Name::optional(&form.tag)?);
        let partner = Partner::NotWanted;
        Ok(Self {
            id,
            name,
            club,
            rating,
            birth_year,
            level,
            tag,
            checked_in: false,
            partner,
            settled: Vec::new(),
        })
    }

    /// The same person with the form's name and details.
    pub(crate) fn with(&self, form: &PlayerForm) -> Result<Self, Refusal> {
        let settled = self.settled.clone();
        Ok(Self {
            checked_in: self.checked_in,
            partner: self.partner,
            settled,
            ..Self::new(self.id, form)?
        })
    }

    pub fn particulars(&self) -> Particulars<'_> {
        Particulars { name: &self.name, club: self.club.as_deref(), birth_year: self.birth_year }
    }

    /// Whether two entries in one event [may be one person](Particulars::may_be).
    pub fn may_be(&self, other: &Self) -> bool {
        self.particulars().may_be(other.particulars(), Span::OneEvent)
    }

    pub fn is_unteamed(&self) -> bool {
        self.partner == Partner::Wanted
    }

    /// The person's details as a form to edit.
    pub fn form(&self) -> PlayerForm {
        PlayerForm {
            who: Who::Person(self.id),
            name: self.name.to_string(),
            club: self.club.as_deref().unwrap_or_default().to_owned(),
            rating: self.rating,
            birth_year: self.birth_year,
            level: self.level,
            tag: self.tag.as_deref().unwrap_or_default().to_owned(),
        }
    }
}
