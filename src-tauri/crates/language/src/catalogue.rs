//! Looks messages up in the Fluent catalogues.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use serde::Serialize;
use serde_json::Value;

use crate::Language;

#[derive(rust_embed::Embed)]
#[folder = "catalogues"]
#[exclude = "*/ui/*"]
struct Catalogues;

/// A value for a placeholder in a message. Only counts select plural forms.
#[derive(Clone, Debug, PartialEq)]
pub enum Argument {
    Text(String),
    Count(i64),
}

macro_rules! arguments_from {
    ($($type:ty),* => |$value:ident| $argument:expr) => {$(
        impl From<$type> for Argument {
            fn from($value: $type) -> Self {
                $argument
            }
        }
    )*};
}

arguments_from!(String => |text| Self::Text(text));
arguments_from!(&str, &String, bool => |text| Self::Text(text.to_string()));
arguments_from!(i64 => |count| Self::Count(count));
arguments_from!(u8, u16, u32, i32 => |count| Self::Count(count.into()));
arguments_from!(u64, usize => |count| Self::Count(count.try_into().unwrap_or(i64::MAX)));

impl Language {
    /// The message `id` with its placeholders filled. An unknown id comes back as it is.
    pub fn say(self, id: impl AsRef<str>, arguments: &[(&str, Argument)]) -> String {
        let (id, bundle) = (id.as_ref(), self.bundle());
        let Some(pattern) = bundle.get_message(id).and_then(|message| message.value()) else {
            return id.to_owned();
        };
        let mut values = FluentArgs::new();
        for (name, argument) in arguments {
            match argument {
                Argument::Text(text) => values.set(*name, text.as_str()),
                Argument::Count(count) => values.set(*name, *count),
            }
        }
        one_full_stop(&bundle.format_pattern(pattern, Some(&values), &mut Vec::new()))
    }

    /// Whether the catalogue has the message `id`.
    pub fn knows(self, id: &str) -> bool {
        self.bundle().has_message(id)
    }

    /// Words for a typed value: the message `PREFIX-CODE`.
    ///
    /// The value is a plain enum, or one tagged with `#[serde(tag = "code")]` whose fields fill
    /// the placeholders. A list field reads as "a, b and c" and adds `$FIELD_count`; a field that
    /// is itself tagged is described under the field's name; a missing value reads `none`.
    pub fn describe(self, prefix: &str, value: &impl Serialize) -> String {
        self.describe_json(prefix, &serde_json::to_value(value).unwrap_or_default())
    }

    fn describe_json(self, prefix: &str, value: &Value) -> String {
        let code = value.as_str().or_else(|| value["code"].as_str()).unwrap_or_default();
        let mut arguments = Vec::new();
        for (name, field) in value.as_object().into_iter().flatten() {
            if let Value::Array(items) = field {
                arguments.push((format!("{name}_count"), items.len().into()));
            }
            let text = || Argument::Text(self.field_text(name, field));
            arguments.push((name.clone(), field.as_i64().map_or_else(text, Argument::Count)));
        }
        let arguments: Vec<_> =
            arguments.iter().map(|(name, argument)| (name.as_str(), argument.clone())).collect();
        self.say(format!("{prefix}-{code}"), &arguments)
    }

    fn field_text(self, name: &str, field: &Value) -> String {
        match field {
            Value::Null => "none".to_owned(),
            Value::Bool(yes) => yes.to_string(),
            Value::Number(number) => self.number(number),
            Value::String(text) => text.clone(),
            Value::Array(items) => self.list(items.iter().map(|item| self.field_text(name, item))),
            Value::Object(_) => self.describe_json(name, field),
        }
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; Language::ALL.len()] =
            [const { OnceLock::new() }; Language::ALL.len()];
        BUNDLES[self as usize].get_or_init(|| {
            let mut bundle =
                FluentBundle::new_concurrent(self.code().parse().into_iter().collect());
            // The isolation marks would print as boxes on paper and in terminals.
            bundle.set_use_isolating(false);
            let own = Catalogues::iter().filter(|path| path.starts_with(self.code()));
            for file in own.filter_map(|path| Catalogues::get(&path)) {
                let source = String::from_utf8_lossy(&file.data).into_owned();
                let resource = FluentResource::try_new(source).unwrap_or_else(|(rest, _)| rest);
                bundle.add_resource_overriding(resource);
            }
            bundle
        })
    }
}

/// A sentence that ends with a name such as "Sitt still!" takes no full stop of its own.
fn one_full_stop(text: &str) -> String {
    let sentences = text.split_inclusive(". ").map(|sentence| {
        let words =
            sentence.trim_end().strip_suffix('.').filter(|words| words.ends_with(['!', '?']));
        words
            .map_or(sentence.to_owned(), |words| format!("{words}{}", &sentence[words.len() + 1..]))
    });
    sentences.collect()
}
