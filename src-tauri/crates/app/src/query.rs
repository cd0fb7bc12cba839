//! Everything that can be asked of a tournament.

use language::Language;
use serde::{Deserialize, Serialize};
use tournament::{AsOf, MatchKey, StagePlan, TeamId};

use crate::clock::now;
use crate::import::{Choices, List, ListPreview};
use crate::views::rulebook::{RuleSection, other_sheets, rulebook};
use crate::views::{self, *};
use crate::wording::Words;
use crate::{Error, Given, Session, paper};

/// Declares each query with its arguments and the type of its answer, so that [`Query`] and
/// [`Answer`] always have the same tags.
macro_rules! queries {
    ($($(#[$doc:meta])* $name:ident $({ $($field:ident: $type:ty),* })? -> $answer:ty;)*) => {
        #[derive(Clone, Debug, Deserialize, ts_rs::TS)]
        #[serde(tag = "query", rename_all = "kebab-case")]
        pub enum Query {
            $($(#[$doc])* $name $({ $($field: $type),* })?,)*
        }

        #[derive(Clone, Debug, Serialize, ts_rs::TS)]
        #[serde(tag = "query", content = "value", rename_all = "kebab-case")]
        pub enum Answer {
            $($name(Box<$answer>),)*
        }
    };
}

queries! {
    Overview -> Overview;
    Roster -> Roster;
    /// What would become of this team if it came back, or of a new one.
    Arrival { team: Option<TeamId> } -> Arrival;
    /// How a sign-up list would be read, without adding anything.
    List { list: List, choices: Choices } -> ListPreview;
    /// Who has paid, unless there is no fee.
    Fees -> Option<FeesView>;
    Setup -> Setup;
    /// The latest round unless one is named.
    Round { round: Option<u32> } -> RoundView;
    Match { key: MatchKey } -> MatchDetail;
    /// How an entry would be read, without saving it.
    Reading { key: MatchKey, result: Given } -> Reading;
    /// What the rule set prescribes for each incident.
    Incidents -> Vec<IncidentView>;
    /// Those in force, and last what only the other rule sheet says.
    Rules -> Vec<RuleSection>;
    History -> Vec<HistoryLine>;
    Standings { as_of: AsOf, category: Option<String> } -> StandingsView;
    /// "Why this place?"
    Place { team: TeamId, as_of: AsOf, category: Option<String> } -> PlaceView;
    Card { team: TeamId } -> TeamCard;
    Crosstable { as_of: AsOf } -> CrosstableView;
    Brackets { after: Option<u32> } -> Vec<BracketShape>;
    Places { as_of: AsOf } -> PlacesView;
    Prizes { as_of: AsOf } -> PrizesView;
    /// `None` unless it is switched on and the last result is in.
    PrizeGiving -> Option<PrizeDesk>;
    /// What the projector shows.
    Wall -> WallView;
    Formats { turnout: Turnout } -> FormatsView;
    Plan { stages: Vec<StagePlan>, turnout: Turnout } -> PlanView;
    Candidates { stages: Option<Vec<StagePlan>>, checked_in_only: bool } -> Candidates;
    Timetable -> TimetableView;
    /// The forecast, a running break, and the matches that have just been given a table.
    Clock -> ClockView;
    /// The same as the projector shows it.
    WallClock -> ClockView;
    Sheets -> paper::SheetChoices;
    /// A table for the clipboard.
    Clipping { table: paper::Export, selection: paper::Selection } -> paper::Clipping;
    /// The club's logo, as a `data:` address.
    Logo -> Option<String>;
}

impl Session {
    pub fn ask(&self, query: Query, language: Language) -> Result<Answer, Error> {
        let t = self.tournament();
        let words = Words::new(language, t);
        Ok(match query {
            Query::Overview => Answer::Overview(self.overview(language).into()),
            Query::Roster => Answer::Roster(views::roster(self.tournament()).into()),
            Query::Arrival { team } => Answer::Arrival(Arrival::of(words, team).into()),
            Query::List { list, choices } => {
                Answer::List(self.preview_list(&list, &choices, language)?.into())
            }
            Query::Fees => Answer::Fees(FeesView::of(words).into()),
            Query::Setup => Answer::Setup(views::setup(words).into()),
            Query::Round { round } => Answer::Round(self.round(round, language)?.into()),
            Query::Match { key } => Answer::Match(self.match_detail(key, language)?.into()),
            Query::Reading { key, result } => {
                Answer::Reading(self.reading(key, result, language)?.into())
            }
            Query::Incidents => Answer::Incidents(self.incidents(language).into()),
            Query::Rules => {
                let sections = [rulebook(language, t), other_sheets(language, t.settings.rules)];
                Answer::Rules(sections.concat().into())
            }
            Query::Timetable => Answer::Timetable(TimetableView::of(t, now(), language).into()),
            Query::Clock => Answer::Clock(ClockView::of(t, now(), language).into()),
            Query::WallClock => {
                Answer::WallClock(ClockView::for_the_room(t, now(), language).into())
            }
            Query::Sheets => Answer::Sheets(self.sheet_choices(language).into()),
            Query::Clipping { table, selection } => {
                Answer::Clipping(table.clipping(self.tournament(), &selection, language)?.into())
            }
            Query::Logo => {
                Answer::Logo(self.tournament().logo.as_deref().and_then(sheets::logo_url).into())
            }
            Query::History => Answer::History(self.history(language)?.into()),
            Query::Standings { as_of, category } => Answer::Standings(
                StandingsView::of(t, as_of, category.as_deref(), language)?.into(),
            ),
            Query::Place { team, as_of, category } => {
                Answer::Place(PlaceView::of(t, team, as_of, category.as_deref(), language)?.into())
            }
            Query::Card { team } => Answer::Card(TeamCard::of(t, team, language)?.into()),
            Query::Crosstable { as_of } => {
                Answer::Crosstable(CrosstableView::of(t, as_of, language)?.into())
            }
            Query::Brackets { after } => Answer::Brackets(brackets(t, after, language).into()),
            Query::Places { as_of } => Answer::Places(PlacesView::of(t, as_of)?.into()),
            Query::Prizes { as_of } => Answer::Prizes(PrizesView::of(t, as_of, language)?.into()),
            Query::PrizeGiving => Answer::PrizeGiving(PrizeDesk::of(words).into()),
            Query::Wall => Answer::Wall(WallView::of(t, language)?.into()),
            Query::Formats { turnout } => {
                Answer::Formats(FormatsView::of(t, turnout, language).into())
            }
            Query::Plan { stages, turnout } => {
                Answer::Plan(PlanView::of(t, stages, turnout, language).into())
            }
            Query::Candidates { stages, checked_in_only } => {
                Answer::Candidates(Candidates::of(t, stages, checked_in_only, language)?.into())
            }
        })
    }
}
