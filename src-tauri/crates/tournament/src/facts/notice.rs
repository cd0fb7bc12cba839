//! What the arbiter was told when a round was paired. Notices are stored with the round as JSON,
//! so a released code or field never changes.

use serde::{Deserialize, Serialize};

use super::EntrantId;
use crate::values::Group;

/// Something that the arbiter should know about a round as a whole.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ts_rs::TS)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Notice {
    /// The team had left with its match in `round` unfinished, and has lost that match.
    Forfeited {
        team: EntrantId,
        round: u32,
    },
    /// A team that is not here was due to play, and loses by walkover.
    WalkoverAgainst {
        team: EntrantId,
    },
    /// These teams were tied for a place in the stage, and the lot decided.
    QualifiedByLot {
        teams: Vec<EntrantId>,
    },
    NotCheckedIn {
        teams: Vec<EntrantId>,
    },
    LeftUnteamed {
        players: usize,
    },
    /// Look-ahead changed this many tables. `wishes` is as in [`super::Reason::LookAhead`].
    LookAhead {
        tables: usize,
        wishes: bool,
    },
    /// The stage cannot be completed without a repeat, but `rounds` more rounds can.
    RoundsRunOut {
        rounds: usize,
    },
    WishDropped {
        team: EntrantId,
        other: EntrantId,
    },
    /// Replaces [`Notice::WishDropped`] when there are too many pairs to name.
    WishesDropped {
        count: usize,
    },
    Rematches {
        count: usize,
    },
    SecondBye {
        team: EntrantId,
    },
    /// These teams of a class have a bye, since no new opponent was free for them.
    NoNewOpponents {
        teams: Vec<EntrantId>,
    },
    /// These teams had not checked in, and stay out until they have.
    NotArrived {
        teams: Vec<EntrantId>,
    },
    /// These teams had not checked in, and the schedule has room for only `places` of them.
    NoRoomLater {
        teams: Vec<EntrantId>,
        places: usize,
    },
    /// The teams were to be kept apart, but are in one group of a fixed schedule.
    SharedGroup {
        team: EntrantId,
        other: EntrantId,
    },
    /// Replaces [`Notice::SharedGroup`] when there are too many pairs to name.
    SharedGroups {
        count: usize,
    },
    /// Teams were to be kept apart, but the stage has a fixed schedule and one group.
    CannotKeepApart,
    /// This many sides consist of two players who have been partners before.
    PartnersAgain {
        count: usize,
    },
    /// Says which group a notice that names no team is about. With `finals`, the group is a final.
    InGroup {
        group: Group,
        finals: bool,
        class: Option<String>,
        notice: Box<Notice>,
    },
}

impl Notice {
    /// The notice without the removed team `id`, or `None` if it named no other. Only a team that
    /// was never paired can be removed, so only three kinds of notice can name it.
    pub(crate) fn without(mut self, id: EntrantId) -> Option<Self> {
        if let Self::NotCheckedIn { teams }
        | Self::NotArrived { teams }
        | Self::NoRoomLater { teams, .. } = &mut self
        {
            teams.retain(|&team| team != id);
            if teams.is_empty() {
                return None;
            }
        }
        Some(self)
    }

    /// Adds the group to a notice from a stage with several, unless the notice names its teams.
    pub(crate) fn in_group(self, group: Group, finals: bool, class: Option<&str>) -> Self {
        match self {
            Self::WishDropped { .. } | Self::SecondBye { .. } | Self::NoNewOpponents { .. } => self,
            notice => Self::InGroup {
                group,
                finals,
                class: class.map(str::to_owned),
                notice: Box::new(notice),
            },
        }
    }
}
