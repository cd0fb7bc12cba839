//! The sentence under a table that names what it lacks. It goes to the public, so it has no paths.

use std::path::Path;

use language::{Language, say};
use tournament::season::EventRecord;
use views::club::EventLabel;

/// Events beyond this many are only counted, since their names would crowd the table off its page.
const MOST_NAMED: usize = 12;

pub(crate) enum Missing {
    Unread,
    Unfinished,
    Undated,
    /// The event names another series, or none.
    Outside {
        series: String,
    },
    /// The event counts, but not this unfinished round of it.
    Round {
        round: u32,
    },
}

/// Each item is a file, the event in it if that is known, and what is missing.
pub(crate) fn sentence(
    all: Vec<(&str, Option<&EventRecord>, Missing)>,
    language: Language,
) -> Option<String> {
    let item = |(file, event, why): &(&str, Option<&EventRecord>, Missing)| {
        let file = Path::new(file);
        let name = file.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let name = match event {
            Some(event) if name.starts_with(&event.settings.name) => {
                EventLabel::of(event, language).in_words()
            }
            Some(event) => format!("{}, {name},", EventLabel::of(event, language).in_words()),
            None => name,
        };
        match why {
            Missing::Unread => say!(language, "missing-unread", name = name),
            Missing::Unfinished => say!(language, "missing-unfinished", name = name),
            Missing::Undated => say!(
                language,
                "missing-undated",
                name = &event.map_or(&name, |own| &own.settings.name).clone()
            ),
            Missing::Outside { series } if series.is_empty() => {
                say!(language, "missing-no-series", name = name)
            }
            Missing::Outside { series } => {
                say!(language, "missing-other-series", name = name, series = series)
            }
            Missing::Round { round } => {
                say!(language, "missing-round", name = name, round = *round)
            }
        }
    };
    let more = all.len().saturating_sub(MOST_NAMED);
    let more = (more > 0).then(|| say!(language, "missing-more", count = more));
    let items: Vec<_> = all.iter().take(MOST_NAMED).map(item).chain(more).collect();
    (!items.is_empty()).then(|| say!(language, "missing-all", items = items.join("; ")))
}
