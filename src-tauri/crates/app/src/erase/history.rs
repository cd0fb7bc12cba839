//! Where the lines of history hold names.

use store::Note;
use tournament::season::NameMask;

/// The fields whose text is never typed by a user.
const CODES: [&str; 9] = ["code", "field", "by", "award", "notation", "score", "was", "id", "form"];
/// The fields of an edit that are about a person.
const DETAILS: [&str; 4] = ["club", "rating", "birth-year", "level"];

/// Masks every text in a line, and drops the edits to the details of a person who is masked.
pub(super) fn edit(note: &mut Note, masked: &dyn Fn(&str) -> String) {
    match note {
        Note::String(text) => *text = masked(text),
        Note::Array(items) => {
            items.retain(|item| {
                let is_detail = DETAILS.iter().any(|field| item["field"] == *field);
                !(is_detail && item["of"].as_str().is_some_and(|name| masked(name) != name))
            });
            items.iter_mut().for_each(|item| edit(item, masked));
        }
        Note::Object(fields) => {
            let texts = fields.iter_mut().filter(|(name, _)| !CODES.contains(&name.as_str()));
            texts.for_each(|(_, value)| edit(value, masked));
            fields.retain(|name, value| name != "changes" || value != &Note::Array(Vec::new()));
        }
        Note::Null | Note::Bool(_) | Note::Number(_) => {}
    }
}

/// Each name that a line has corrected, and what it became.
pub(super) fn renames(note: &Note) -> Vec<[String; 2]> {
    let edits = note["changes"].as_array().into_iter().flatten();
    let edits = edits.filter(|edit| edit["field"] == "player");
    let all = edits.chain((note["code"] == "respelt").then_some(note));
    all.filter_map(|own| Some([own["from"].as_str()?.to_owned(), own["to"].as_str()?.to_owned()]))
        .collect()
}

/// The name, and those that were corrected to it. One that is nothing like it was typed over to make
/// room, and is somebody else's, as is one that `is_taken`.
pub(super) fn spellings(
    name: &str,
    renames: &[&[String; 2]],
    is_taken: impl Fn(&str) -> bool,
) -> Vec<String> {
    let mut names = vec![name.to_owned()];
    let is_new = |names: &[String], [from, to]: &[String; 2]| {
        let has = |name: &str| names.iter().any(|own| tournament::Name::same(own, name));
        has(to) && !has(from) && !is_taken(from) && NameMask::is_like(from, name)
    };
    while let Some([from, _]) = renames.iter().find(|rename| is_new(&names, rename)) {
        names.push(from.clone());
    }
    names
}
