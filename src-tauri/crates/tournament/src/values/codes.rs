//! Closed sets whose members have a stable code in files, JSON and the command line.

/// A closed set with a stable code for each member.
pub trait Coded: Copy + 'static {
    const ALL: &'static [Self];

    fn code(self) -> &'static str;

    fn from_code(code: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|member| member.code() == code)
    }
}

/// Declares a plain enum, its [`Coded`] implementation and its serde names from one list.
#[macro_export]
macro_rules! coded {
    ($(#[$meta:meta])* pub enum $name:ident {
        $($(#[$doc:meta])* $member:ident = $code:literal,)*
    }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(serde::Serialize, serde::Deserialize, ts_rs::TS)]
        $(#[$meta])*
        pub enum $name {
            $($(#[$doc])* #[serde(rename = $code)] $member,)*
        }

        impl $crate::Coded for $name {
            const ALL: &'static [Self] = &[$(Self::$member),*];

            fn code(self) -> &'static str {
                match self {
                    $(Self::$member => $code,)*
                }
            }
        }
    };
}

pub(crate) use coded;
