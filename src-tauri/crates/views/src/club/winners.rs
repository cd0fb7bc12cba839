//! Who has won each event.

use language::{Language, say};
use serde::Serialize;
use tournament::Name;
use tournament::season::{People, Winner};

use super::{Audience, EventLabel};
use crate::table::{Cell, Column, Medium, Table};
use crate::words::joined;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct EventWinners {
    pub event: EventLabel,
    /// One for each class, and more where first place is shared.
    pub winners: Vec<WinnerLine>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct WinnerLine {
    pub class: Option<String>,
    pub name: String,
    pub players: Vec<String>,
    /// The players in one line, unless the name already is that.
    pub lineup: Option<String>,
    /// The remark that the first place was shared, if it was.
    pub shared: Option<String>,
}

impl EventWinners {
    /// The winners of each finished event, the latest first.
    pub fn all(people: &People, audience: Audience, language: Language) -> Vec<Self> {
        let line = |Winner { class, name, players }: Winner, all: &[Winner]| {
            let is_shared = all.iter().filter(|other| other.class == class).count() > 1;
            let shared = is_shared.then(|| say!(language, "club-shared-win"));
            let lineup = Some(Name::joined(&players)).filter(|lineup| *lineup != name);
            WinnerLine { class, name, players, lineup, shared }
        };
        let finished = people.events.iter().rev().filter(|event| event.finished);
        let short = audience.hides_surnames(people.events.iter().map(|event| &**event));
        let events = finished.map(|event| {
            let winners = if short { event.short_winners() } else { event.winners.clone() };
            let winners = winners.iter().cloned().map(|one| line(one, &winners)).collect();
            Self { event: EventLabel::of(event, language), winners }
        });
        events.collect()
    }

    /// A row for each winner. Only a page has its dates in words and says that a win was shared.
    pub fn table(events: &[Self], language: Language, medium: Medium) -> Table {
        let page = medium == Medium::Page;
        let detail = Some(say!(language, "word-players"));
        let name = Column { detail, ..Column::names(say!(language, "club-winner")).strong() };
        Table::of(events.iter().flat_map(|own| own.winners.iter().map(|one| (&own.event, one))))
            .names(say!(language, "club-date"), |(event, _)| match page {
                true => Some(event.when.clone()),
                false => event.date.map(|date| date.to_string()),
            })
            .names(say!(language, "club-event"), |(event, _)| &event.name)
            .names(say!(language, "club-class"), |(_, winner)| winner.class.clone())
            .column(name, |(_, winner)| {
                let detail =
                    joined([winner.lineup.clone(), winner.shared.clone().filter(|_| page)]);
                Cell::from(&winner.name).with_detail(Some(detail))
            })
            .build(None)
    }
}
