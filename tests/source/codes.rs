//! The codes of the workspace's enums, and the fields that go with each.

use std::collections::BTreeMap;

use proc_macro2::TokenTree;
use syn::spanned::Spanned;
use syn::{Attribute, Expr, ExprLit, Fields, Item, ItemEnum, Lit, LitStr, Meta, Variant};

use crate::workspace::Source;

#[derive(Clone)]
pub(crate) struct Code {
    pub code: String,
    /// The placeholders that `Language::describe` fills.
    pub fields: Vec<String>,
}

/// Each enum by its crate and name, as in `tournament::Refusal`. One that a macro makes from a
/// table of codes goes by the macro's name, as in `signups::meanings!`.
pub(crate) fn enums(sources: &[Source]) -> BTreeMap<String, Vec<Code>> {
    let mut enums = BTreeMap::<_, Vec<_>>::new();
    let of_enum = |declared: &ItemEnum| {
        let codes = declared.variants.iter().filter_map(|variant| code(variant, sources));
        (declared.ident.to_string(), codes.collect::<Vec<_>>())
    };
    for source in sources {
        for item in &source.items {
            let (name, codes) = match item {
                Item::Enum(declared) => of_enum(declared),
                // `coded!` takes an enum whose discriminants are its codes.
                Item::Macro(call) => match syn::parse2(call.mac.tokens.clone()) {
                    Ok(declared) => of_enum(&declared),
                    Err(_) => of_table(&call.mac),
                },
                _ => continue,
            };
            enums.entry(format!("{}::{name}", source.package)).or_default().extend(codes);
        }
    }
    enums
}

fn of_table(call: &syn::Macro) -> (String, Vec<Code>) {
    let texts = call.tokens.clone().into_iter().filter_map(|token| syn::parse2(token.into()).ok());
    let codes = texts.map(|text: LitStr| Code { code: text.value(), fields: Vec::new() });
    (format!("{}!", call.path.span().source_text().unwrap()), codes.collect())
}

fn code(variant: &Variant, sources: &[Source]) -> Option<Code> {
    if serde_setting(&variant.attrs, "untagged").is_some() {
        return None;
    }
    let code = match &variant.discriminant {
        Some((_, Expr::Lit(ExprLit { lit: Lit::Str(code), .. }))) => code.value(),
        _ => serde_setting(&variant.attrs, "rename")
            .unwrap_or_else(|| kebab_case(&variant.ident.to_string())),
    };
    Some(Code { code, fields: placeholders(&variant.fields, sources) })
}

fn placeholders(fields: &Fields, sources: &[Source]) -> Vec<String> {
    let of_field = |field: &syn::Field| match &field.ident {
        Some(name) if serde_setting(&field.attrs, "flatten").is_none() => {
            let name = serde_setting(&field.attrs, "rename").unwrap_or(name.to_string());
            vec![format!("{name}_count"), name]
        }
        // A struct that is flattened, or is all that a variant holds, lends its own fields.
        _ => {
            let name = field.ty.span().source_text().unwrap();
            let lent =
                sources.iter().flat_map(|source| &source.items).find_map(|item| match item {
                    Item::Struct(inner) if inner.ident == name => Some(&inner.fields),
                    _ => None,
                });
            lent.map_or(Vec::new(), |fields| placeholders(fields, sources))
        }
    };
    fields.iter().flat_map(of_field).collect()
}

/// The text after `name =` in `#[serde(…)]`, which is empty if the name stands alone.
fn serde_setting(attributes: &[Attribute], name: &str) -> Option<String> {
    let mut tokens = attributes.iter().flat_map(|attribute| match &attribute.meta {
        Meta::List(list) if list.path.is_ident("serde") => list.tokens.clone(),
        _ => Default::default(),
    });
    tokens.find(|token| matches!(token, TokenTree::Ident(word) if word == name))?;
    Some(tokens.nth(1).map(|text| text.to_string().replace('"', "")).unwrap_or_default())
}

fn kebab_case(name: &str) -> String {
    let mut code = String::new();
    for letter in name.chars() {
        if letter.is_uppercase() && !code.is_empty() {
            code.push('-');
        }
        code.push(letter.to_ascii_lowercase());
    }
    code
}
