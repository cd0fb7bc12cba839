//! What screens, paper, phones and the terminal show of a tournament. Each view is plain data,
//! with its sentences ready and with what the user may do, so whoever draws it decides nothing.
//!
//! A view is made by `of`, or a list of them by `all`, with [`Context`] as the first argument.

pub mod align;
mod arrival;
mod candidates;
mod categories;
pub mod club;
mod context;
mod door;
mod explain;
mod fees;
mod formats;
mod invitation;
mod label;
mod leavers;
mod next;
mod partners;
mod result;
mod round;
mod rule_search;
mod rulebook;
mod rulings;
mod scores;
mod setup;
mod standings;
mod swish;
pub mod table;
mod time;
mod wall;
pub mod words;

pub use arrival::Arrival;
pub use candidates::{Candidate, Candidates};
pub use categories::CategoryCount;
pub use context::Context;
pub use door::*;
pub use explain::{PlaceView, SumView, TermView};
pub use fees::{FeeLine, FeeSum, FeesView, payment_text};
pub use formats::{FormatView, FormatsView, GroupView, Length, PlanView, Turnout};
pub use invitation::{Fact, Invitation};
pub use label::{Leaving, TeamLabel};
pub use leavers::StandIn;
pub use next::Next;
pub use partners::PartnersView;
pub use result::{BoutView, GameView, MatchDetail, Reading};
pub use round::{
    Addition, IdleView, MatchView, PlayerSeat, ReportView, RoundSection, RoundView, SideView,
    WaitingReport,
};
pub use rule_search::RulesView;
pub use rulebook::RuleSection;
pub use rulings::{ChoiceView, IncidentView};
pub use scores::{ScoreChoice, ScoreChoices};
pub use setup::{Setup, StageView, SystemView};
pub use standings::*;
pub use swish::{Swish, money};
pub use time::*;
pub use wall::{ScoreboardMatch, WallView};
