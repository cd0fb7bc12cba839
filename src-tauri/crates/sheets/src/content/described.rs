//! Declares an enum whose members are each described in one place.

/// Each member is set equal to its description, whose `code` is the member's name in kebab case.
macro_rules! described {
    (#[described_by($type:ty)] $(#[$doc:meta])* pub enum $name:ident {
        $($member:ident = $description:expr,)*
    }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize, ts_rs::TS)]
        #[serde(rename_all = "kebab-case")]
        pub enum $name {
            $($member,)*
        }

        impl $name {
            pub(crate) fn description(self) -> $type {
                match self {
                    $(Self::$member => $description,)*
                }
            }
        }

        impl tournament::Coded for $name {
            const ALL: &'static [Self] = &[$(Self::$member),*];

            fn code(self) -> &'static str {
                self.description().code
            }
        }
    };
}

pub(super) use described;
