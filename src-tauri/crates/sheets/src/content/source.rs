//! What a sheet is made from, and what it says.

use std::collections::BTreeMap;
use std::ops::Deref;

use tournament::{Category, MatchKey, System};
use views::words::joined;
use views::{Context, RoundView, SideView};

use crate::layout::Body;
use crate::{Selection, SheetError, SheetWarning};

pub(crate) struct Content {
    pub title: String,
    /// The round that the sheet is for; 0 before the first.
    pub round: u32,
    /// A line under the title.
    pub lead: Option<String>,
    /// At the foot of every page.
    pub notes: Vec<String>,
    pub warning: Option<SheetWarning>,
    pub body: Body,
}

impl Content {
    pub(super) fn new(title: String, round: u32, body: Body) -> Self {
        Self { title, round, lead: None, notes: Vec::new(), warning: None, body }
    }

    pub(super) fn with_lead(self, lead: String) -> Self {
        Self { lead: Some(lead), ..self }
    }
}

/// The context of the views, with what the user has chosen. It stands in for that context.
#[derive(Clone, Copy)]
pub(crate) struct Source<'a> {
    pub cx: Context<'a>,
    pub selection: &'a Selection,
    /// A match's slip carries its link as a QR code.
    pub links: &'a BTreeMap<MatchKey, String>,
}

impl<'a> Deref for Source<'a> {
    type Target = Context<'a>;

    fn deref(&self) -> &Context<'a> {
        &self.cx
    }
}

impl<'a> Source<'a> {
    pub(crate) fn new(cx: Context<'a>, selection: &'a Selection) -> Self {
        Self { cx, selection, links: const { &BTreeMap::new() } }
    }

    /// The category that was asked for, if any.
    pub(crate) fn category(self) -> Result<Option<&'a Category>, SheetError> {
        Ok(self.cx.category(self.selection.category.as_deref())?)
    }

    pub(crate) fn day(self) -> Option<String> {
        self.tournament.settings.date.map(|date| self.date(date))
    }

    /// The round that was asked for, or else the latest; 0 before the first.
    pub(super) fn current_round(self) -> Result<u32, SheetError> {
        match self.selection.round {
            Some(round) => Ok(self.tournament.round(round)?.number),
            None => Ok(self.tournament.paired_rounds()),
        }
    }

    pub(crate) fn require_teams(self) -> Result<(), SheetError> {
        if self.tournament.entrants.is_empty() { Err(SheetError::NoTeams) } else { Ok(()) }
    }

    /// Why no stage of a system can be shown: there is none, or its teams are not known yet.
    pub(super) fn lacking(
        self,
        is_wanted: impl Fn(System) -> bool,
        none: SheetError,
    ) -> SheetError {
        match self.tournament.stages.iter().position(|stage| is_wanted(stage.plan.system)) {
            Some(index) => SheetError::LineupUnknown { first_stage: index == 0 },
            None => none,
        }
    }

    /// The latest round unless one is named.
    pub(super) fn round(self, number: Option<u32>) -> Result<RoundView, SheetError> {
        Ok(RoundView::of(self.cx, &[], number)?)
    }
}

/// The side's line-up, and in a team of three, whose turn it is to sit out.
pub(super) fn players_at(side: &SideView) -> String {
    joined([side.playing.clone().or(Some(side.team.players.clone())), side.sitting_out.clone()])
}
