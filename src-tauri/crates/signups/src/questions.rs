//! What the reader asks once for a whole list.

use tournament::coded;

coded! {
    #[ts(rename = "ListTopic")]
    pub enum Topic {
        /// Figures that may be birth years or ratings.
        Figures = "figures",
        /// "Tuva-Olle" or "Robin, Kim", which may be one player or two.
        Joined = "joined",
        Subheadings = "subheadings",
        /// A name that comes twice, with little to show that it is one person.
        Repeats = "repeats",
    }
}

coded! {
    #[ts(rename = "ListAnswer")]
    pub enum Answer {
        Born = "born",
        Rating = "rating",
        One = "one",
        Two = "two",
        Category = "category",
        Club = "club",
        Team = "team",
        Absent = "absent",
        Ignore = "ignore",
    }
}

impl Topic {
    pub fn answers(self) -> &'static [Answer] {
        use Answer::*;
        match self {
            Self::Figures => &[Born, Rating, Ignore],
            Self::Joined | Self::Repeats => &[One, Two],
            Self::Subheadings => &[Category, Club, Team, Absent, Ignore],
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    pub topic: Topic,
    /// The first example in the list.
    pub text: String,
    pub answer: Option<Answer>,
}
