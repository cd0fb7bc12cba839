//! What a piece of text says, whatever list it stands in.

mod look;
mod numbers;
mod parts;
mod pattern;
mod words;

pub(crate) use itertools::Itertools;
pub use look::is_person;
pub(crate) use tournament::is_given_name;
pub(crate) use {look::*, numbers::*, parts::*, pattern::*, words::*};

/// A regular expression that is compiled when it is first used.
macro_rules! re {
    ($pattern:literal) => {{
        static REGEX: std::sync::LazyLock<regex::Regex> =
            std::sync::LazyLock::new(|| regex::Regex::new($pattern).unwrap());
        &*REGEX
    }};
}
pub(crate) use re;

/// The share that passes the test, from 0 to 1.
pub(crate) fn share<T>(all: impl IntoIterator<Item = T>, test: impl Fn(T) -> bool) -> f32 {
    let count = |(passed, all): (u32, u32), own| (passed + u32::from(test(own)), all + 1);
    let (passed, all) = all.into_iter().fold((0, 0), count);
    passed as f32 / all.max(1) as f32
}

pub(crate) fn most<T>(all: impl IntoIterator<Item = T>, test: impl Fn(T) -> bool) -> bool {
    share(all, test) > 0.5
}
