//! The source files of every crate, parsed and without their tests.

use std::path::{Path, PathBuf};

use syn::{Attribute, Item, Meta};

pub(crate) struct Source {
    /// From the repository's root.
    pub path: String,
    /// The name of the crate's folder.
    pub package: String,
    /// From the crate's root, which has an empty path.
    pub module: Vec<String>,
    pub items: Vec<Item>,
    pub text: String,
}

pub(crate) fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(3).unwrap()
}

pub(crate) fn files_under(folder: &Path) -> Vec<PathBuf> {
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] }).collect()
}

pub(crate) fn sources() -> Vec<Source> {
    let shell = root().join("src-tauri");
    let crates = shell.join("crates").read_dir().unwrap().map(|entry| entry.unwrap().path());
    let mut sources = Vec::new();
    for folder in crates.chain([shell]) {
        let package = folder.file_name().unwrap().to_str().unwrap();
        let roots = ["src/lib.rs", "src/main.rs"].map(|name| folder.join(name));
        for file in roots.iter().filter(|file| file.exists()) {
            read(file, &folder.join("src"), package, Vec::new(), &mut sources);
        }
    }
    sources
}

/// Reads a module, and those that it declares, which are in `folder`.
fn read(file: &Path, folder: &Path, package: &str, module: Vec<String>, into: &mut Vec<Source>) {
    let text = std::fs::read_to_string(file).unwrap();
    let mut items = syn::parse_file(&text).unwrap().items;
    items.retain(|item| !matches!(item, Item::Mod(inner) if inner.attrs.iter().any(is_for_tests)));
    for item in &items {
        let Item::Mod(syn::ItemMod { ident, content: None, .. }) = item else { continue };
        let folder = folder.join(ident.to_string());
        let file = if folder.join("mod.rs").exists() {
            folder.join("mod.rs")
        } else {
            folder.with_extension("rs")
        };
        read(&file, &folder, package, [&module[..], &[ident.to_string()]].concat(), into);
    }
    let path = file.strip_prefix(root()).unwrap().display().to_string();
    into.push(Source { path, package: package.to_owned(), module, items, text });
}

fn is_for_tests(attribute: &Attribute) -> bool {
    matches!(&attribute.meta, Meta::List(list) if list.tokens.to_string() == "test")
}

impl Source {
    /// A made-up file, to see that a check finds what it should.
    pub(crate) fn sample(module: &[&str], text: &str) -> Self {
        Self {
            path: "sample.rs".to_owned(),
            package: "sample".to_owned(),
            module: module.iter().map(|name| name.to_string()).collect(),
            items: syn::parse_file(text).unwrap().items,
            text: text.to_owned(),
        }
    }
}
