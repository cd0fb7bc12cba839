//! Swedish and English: words, sorting, dates and numbers.
//!
//! The words are Fluent messages in `catalogues/LANGUAGE/`. The desktop UI reads the same
//! files, along with the labels of its own in `catalogues/LANGUAGE/ui/`.
//!
//! ```
//! use language::{Language, say};
//!
//! assert_eq!(say!(Language::Swedish, "round-n", round = 3), "Rond 3");
//! assert_eq!(Language::English.list([4, 9, 11]), "4, 9 and 11");
//! ```

mod catalogue;
mod format;

use serde::{Deserialize, Serialize};

pub use catalogue::Argument;

/// A language that the program speaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, ts_rs::TS)]
pub enum Language {
    #[serde(rename = "sv")]
    Swedish,
    #[serde(rename = "en")]
    English,
}

impl Language {
    pub const ALL: &[Self] = &[Self::Swedish, Self::English];

    pub fn code(self) -> &'static str {
        match self {
            Self::Swedish => "sv",
            Self::English => "en",
        }
    }

    /// The language of a tag such as `sv`, `sv-FI` or `en_GB.UTF-8`, if the program speaks it.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let code = tag.trim().split(['-', '_', '.', ';']).next()?;
        Self::ALL.iter().copied().find(|language| language.code().eq_ignore_ascii_case(code))
    }

    /// The first of the system's languages that the program speaks, or else English.
    pub fn of_system() -> Self {
        sys_locale::get_locales().find_map(|tag| Self::from_tag(&tag)).unwrap_or(Self::English)
    }
}

/// Formats a catalogue message: `say!(language, "round-n", round = 3)`. The id is a literal, so that
/// a test can check it and its placeholders against the catalogues.
#[macro_export]
macro_rules! say {
    ($language:expr, $id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $language.say($id, &[$((stringify!($name), $crate::Argument::from($value))),*])
    };
}
