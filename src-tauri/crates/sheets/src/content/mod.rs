//! What each sheet and export says, as data drawn from a tournament.

mod bracket;
mod crosstable;
mod pairings;
mod prizes;
mod results;
mod schedule;
mod site;
mod slips;
mod standings;
mod teams;

use language::{Language, say};
use tournament::{Stage, System, Team, TeamId, Tournament};

use crate::layout::{Body, Passage};
use crate::table::{Cell, Column, Table};
use crate::{Export, Press, Selection, Sheet, SheetError, SheetWarning, rulebook};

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
    fn new(title: String, round: u32, body: Body) -> Self {
        Self { title, round, lead: None, notes: Vec::new(), warning: None, body }
    }

    fn with_lead(self, lead: String) -> Self {
        Self { lead: Some(lead), ..self }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Source<'a> {
    pub tournament: &'a Tournament,
    pub selection: &'a Selection,
    pub language: Language,
}

impl Source<'_> {
    pub(crate) fn sheet(self, sheet: Sheet, press: &Press) -> Result<Content, SheetError> {
        match sheet {
            Sheet::Pairings => self.pairings(),
            Sheet::ByName => self.by_name(),
            Sheet::Slips => self.slips(&press.links),
            Sheet::Standings => Ok(self.standings()?.on_paper()),
            Sheet::Crosstable => Ok(self.crosstable()?.on_paper()),
            Sheet::Teams => self.check_in_list(),
            Sheet::Schedule => self.schedule(),
            Sheet::Bracket => self.bracket(),
            Sheet::Prizes => self.prize_list(),
            Sheet::Diplomas => self.diplomas(),
            Sheet::Rules => self.rules(),
        }
    }

    pub(crate) fn spreadsheet(self, export: Export) -> Result<Vec<Table>, SheetError> {
        match export {
            Export::Teams => Ok(vec![self.sign_up_list()]),
            Export::Results => Ok(vec![self.games()?]),
            Export::Standings => Ok(self.standings()?.tables),
            Export::Crosstable => Ok(self.crosstable()?.tables),
        }
    }

    pub(crate) fn date(self) -> Option<String> {
        self.tournament.settings.date.map(|date| self.language.date(date))
    }

    /// The date and the place, as far as they are known.
    pub(crate) fn occasion(self) -> String {
        joined([self.date(), Some(self.tournament.settings.place.clone())])
    }

    /// The message `id` with the date and time of printing.
    pub(crate) fn stamp(self, id: &str, press: &Press) -> String {
        let (language, time) = (self.language, press.time.naive_local());
        say!(language, id, date = language.date(time.date()), time = language.time(time.time()))
    }

    fn rules(self) -> Result<Content, SheetError> {
        let sections = rulebook::rulebook(self.language, self.tournament);
        let passages = sections
            .into_iter()
            .map(|section| Passage { title: section.title, sentences: section.rules });
        let body = Body::Prose(passages.collect());
        let lead = self.language.describe("rules", &self.tournament.settings.rules.preset);
        Ok(Content::new(self.word("sheet-rules"), self.current_round()?, body).with_lead(lead))
    }

    fn word(self, id: &str) -> String {
        say!(self.language, id)
    }

    /// The round that was asked for, or else the latest; 0 before the first.
    fn current_round(self) -> Result<u32, SheetError> {
        match self.selection.round {
            Some(round) => Ok(self.tournament.round(round)?.number),
            None => Ok(self.tournament.paired_rounds()),
        }
    }

    fn require_teams(self) -> Result<(), SheetError> {
        if self.tournament.teams.is_empty() { Err(SheetError::NoTeams) } else { Ok(()) }
    }

    /// Why no stage of a system can be shown: there is none, or its teams are not known yet.
    fn lacking(self, is_wanted: impl Fn(System) -> bool, none: SheetError) -> SheetError {
        match self.tournament.stages.iter().position(|stage| is_wanted(stage.plan.system)) {
            Some(index) => SheetError::LineupUnknown { first_stage: index == 0 },
            None => none,
        }
    }

    /// The target, the time, and who sits down first.
    fn terms(self, stage: &Stage) -> String {
        let rules = self.tournament.rules_of(stage);
        say!(self.language, "sheet-terms", target = rules.target, minutes = rules.minutes)
    }

    /// The team's name, with its players under it.
    fn team_cell(self, team: TeamId) -> Cell {
        let players = self.tournament.team(team).ok().and_then(players_of);
        Cell::from(self.tournament.name_of(team)).with_detail(players)
    }
}

/// `None` for a team that is called after its players already.
fn players_of(team: &Team) -> Option<String> {
    team.own_name.as_ref().map(|_| team.player_names())
}

fn clubs_of(team: &Team) -> String {
    team.clubs().into_iter().map(|club| &**club).collect::<Vec<_>>().join(" / ")
}

/// The parts that say something, with dots between them.
pub(crate) fn joined(parts: impl IntoIterator<Item = Option<String>>) -> String {
    parts.into_iter().flatten().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ")
}

/// Sorts rows into tables by title, in the order that the titles first come.
fn under_titles(
    columns: &[Column],
    rows: impl IntoIterator<Item = (Option<String>, Vec<Cell>)>,
) -> Vec<Table> {
    let mut tables: Vec<Table> = Vec::new();
    for (title, row) in rows {
        match tables.iter_mut().rfind(|table| table.title == title) {
            Some(table) => table.rows.push(row),
            None => tables.push(Table { title, columns: columns.to_vec(), rows: vec![row] }),
        }
    }
    tables
}
