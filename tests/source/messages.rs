//! Every message that Rust asks for exists and gets its placeholders, and every message is used.

use std::collections::BTreeSet;

use proc_macro2::{TokenStream, TokenTree};

use crate::catalogue::{Catalogue, Message, catalogue, placeholders};
use crate::codes::enums;
use crate::families::{FAMILIES, OPEN, OPTIONAL, UNWORDED};
use crate::workspace::{Source, files_under, root, sources};

/// Each message that is asked for: where, its id, and the placeholders that it is given.
type Uses = Vec<(String, String, Vec<String>)>;

/// Finds each `say!`, and each literal prefix that `families.rs` lacks, which stands for no message.
fn scan(path: &str, tokens: TokenStream, uses: &mut Uses) {
    let tokens = Vec::from_iter(tokens);
    for (at, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        let callee = tokens[at.saturating_sub(2)..at].iter().map(|token| token.to_string());
        let inside = Vec::from_iter(group.stream());
        let arguments =
            inside.split(|token| matches!(token, TokenTree::Punct(p) if p.as_char() == ','));
        let arguments = Vec::from_iter(
            arguments.map(|own| own.iter().take(2).map(|t| t.to_string()).collect::<String>()),
        );
        let literal =
            |nth: usize| Some(arguments.get(nth)?.strip_prefix('"')?.strip_suffix('"')?.to_owned());
        let place = format!("{path}:{}", group.span().start().line);
        match (&*callee.collect::<String>(), literal(0), literal(1)) {
            ("say!", _, Some(id)) => {
                let given = arguments.iter().filter_map(|own| own.strip_suffix('='));
                uses.push((place, id, given.map(str::to_owned).collect()));
            }
            (".describe" | ".all", Some(prefix), _)
                if !FAMILIES.iter().any(|row| row.0 == prefix) && !OPEN.contains(&&*prefix) =>
            {
                uses.push((place, format!("{prefix}-*"), Vec::new()))
            }
            _ => {}
        }
        scan(path, group.stream(), uses);
    }
}

fn uses(sources: &[Source], catalogue: &Catalogue) -> Uses {
    let (mut uses, enums) = (Uses::new(), enums(sources));
    sources.iter().for_each(|file| scan(&file.path, file.text.parse().unwrap(), &mut uses));
    for (prefix, of) in FAMILIES {
        let is_named = |file: &Source| file.text.contains(&format!("\"{prefix}\""));
        let is_field = |message: &Message| message.placeholders.contains(*prefix);
        let is_asked_for = sources.iter().any(is_named) || catalogue.values().any(is_field);
        for code in enums.get(*of).into_iter().flatten().filter(|_| is_asked_for) {
            let id = format!("{prefix}-{}", code.code);
            let is_optional = OPTIONAL.contains(prefix) && !catalogue.contains_key(&id);
            if !is_optional && !UNWORDED.contains(&&*id) {
                uses.push((of.to_string(), id, code.fields.clone()));
            }
        }
    }
    uses
}

fn mistakes(sources: &[Source]) -> Vec<String> {
    let (catalogue, mut mistakes) = (catalogue(), Vec::new());
    for (place, id, given) in uses(sources, &catalogue) {
        if catalogue.get(&id).is_none_or(|message| message.ui_only) {
            mistakes.push(format!("{place}: there is no message {id}"));
        }
        let missing = placeholders(&catalogue, &id).into_iter().filter(|own| !given.contains(own));
        mistakes.extend(missing.map(|name| format!("{place}: {id} is given no ${name}")));
    }
    mistakes
}

/// The quoted words in the UI's source, with `*` for what a template fills in.
fn quoted_in_the_ui() -> BTreeSet<String> {
    let mut quoted = BTreeSet::new();
    let is_generated = |name: &str| ["bindings.ts", "messages.ts"].contains(&name);
    for path in files_under(&root().join("ui/src")) {
        if is_generated(path.file_name().unwrap().to_str().unwrap()) {
            continue;
        }
        let text = String::from_utf8_lossy(&std::fs::read(path).unwrap()).into_owned();
        for piece in text.split(['"', '`']) {
            quoted.insert(match (piece.split_once("${"), piece.rsplit_once('}')) {
                (Some((start, _)), Some((_, end))) => format!("{start}*{end}"),
                _ => piece.to_owned(),
            });
        }
    }
    quoted
}

fn listed(lines: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    lines.into_iter().map(|line| format!("\n{}", line.as_ref())).collect()
}

#[test]
fn every_message_that_rust_asks_for_exists_and_gets_its_placeholders() {
    let mistakes = mistakes(&sources());
    assert!(mistakes.is_empty(), "{}", listed(mistakes));
}

#[test]
fn every_message_is_used() {
    let catalogue = catalogue();
    let mut used = BTreeSet::from_iter(uses(&sources(), &catalogue).into_iter().map(|one| one.1));
    used.extend(OPEN.iter().map(|prefix| format!("{prefix}-*")));
    used.extend(catalogue.values().flat_map(|message| message.quoted.clone()));
    used.extend(quoted_in_the_ui());
    let templates: Vec<_> = used.iter().filter_map(|id| id.split_once('*')).collect();
    let templates =
        templates.iter().filter(|(start, end)| start.ends_with('-') || end.starts_with('-'));
    let fits =
        |id: &str| templates.clone().any(|(start, end)| id.starts_with(start) && id.ends_with(end));
    let unused = listed(catalogue.keys().filter(|id| !used.contains(*id) && !fits(id)));
    assert!(unused.is_empty(), "{unused}");
}

#[test]
fn a_misspelt_id_prefix_or_placeholder_is_found() {
    let sample = r#"fn page(cx: Context) -> Markup {
        say!(cx, "round-n", round = 1);
        say!(cx, "round-n", ruond = 1);
        cx.describe("refsual", &refusal);
        html! { p { (say!(cx, "ronud-n", round = 1)) } }
    }"#;
    assert_eq!(
        mistakes(&[Source::sample(&[], sample)]),
        [
            "sample.rs:3: round-n is given no $round",
            "sample.rs:4: there is no message refsual-*",
            "sample.rs:5: there is no message ronud-n",
        ]
    );
}
