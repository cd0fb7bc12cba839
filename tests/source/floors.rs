//! Each floor of the `tournament` crate uses only those below it, whether by a path or by calling
//! one of `Tournament`'s methods.

use std::collections::{BTreeMap, BTreeSet};

use syn::visit::{self, Visit};
use syn::{Expr, ImplItem, Item, ItemImpl, Type, UseTree};

use crate::workspace::{Source, sources};

/// The floors that a file names after `crate::`, and the methods that it calls on `self`.
#[derive(Default)]
struct Uses(BTreeSet<String>);

impl Visit<'_> for Uses {
    fn visit_use_path(&mut self, path: &syn::UsePath) {
        if let (true, UseTree::Path(floor)) = (path.ident == "crate", &*path.tree) {
            self.0.insert(floor.ident.to_string());
        } else if path.ident == "crate" {
            self.0.insert("crate".to_owned());
        }
    }

    fn visit_item_impl(&mut self, block: &ItemImpl) {
        if is_of_tournament(block) {
            visit::visit_item_impl(self, block);
        }
    }

    fn visit_expr_method_call(&mut self, call: &syn::ExprMethodCall) {
        if matches!(&*call.receiver, Expr::Path(receiver) if receiver.path.is_ident("self")) {
            self.0.insert(format!("{}()", call.method));
        }
        visit::visit_expr_method_call(self, call);
    }
}

fn is_of_tournament(block: &ItemImpl) -> bool {
    matches!(&*block.self_ty, Type::Path(of) if of.path.is_ident("Tournament"))
}

/// The floors are in the order that the crate's root declares them. The root is above them all.
fn upward_uses(files: &[Source]) -> Vec<String> {
    let root = files.iter().filter(|file| file.module.is_empty()).flat_map(|file| &file.items);
    let floors = root.filter_map(|item| if let Item::Mod(own) = item { Some(own) } else { None });
    let floors = floors.map(|floor| floor.ident.to_string()).chain(["crate".to_owned()]);
    let mut heights: BTreeMap<_, _> = floors.zip(0..).collect();
    let files = || files.iter().filter(|file| !file.module.is_empty());
    for (file, item) in files().flat_map(|file| file.items.iter().map(move |item| (file, item))) {
        let Item::Impl(block) = item else { continue };
        for member in block.items.iter().filter(|_| is_of_tournament(block)) {
            let ImplItem::Fn(method) = member else { continue };
            heights.insert(format!("{}()", method.sig.ident), heights[&file.module[0]]);
        }
    }
    let of_file = |file: &Source| {
        let mut uses = Uses::default();
        file.items.iter().for_each(|item| uses.visit_item(item));
        let above =
            uses.0.into_iter().filter(|used| heights.get(used) > heights.get(&file.module[0]));
        Vec::from_iter(above.map(|used| format!("{} uses {used}", file.module.join("::"))))
    };
    files().flat_map(of_file).collect()
}

#[test]
fn the_tournament_crate_depends_downwards_only() {
    let files: Vec<_> = sources().into_iter().filter(|file| file.package == "tournament").collect();
    assert_eq!(upward_uses(&files), [""; 0]);
}

#[test]
fn an_upward_import_or_call_is_found() {
    let files = [
        Source::sample(&[], "mod low; mod high;"),
        Source::sample(
            &["low"],
            "use crate::{Team, high::Bye}; impl Tournament { fn a(&self) { self.b() } }",
        ),
        Source::sample(&["low", "byes"], "use crate::high::Bye;"),
        Source::sample(
            &["high"],
            "use crate::low::Team; impl Tournament { fn b(&self) { self.a() } }",
        ),
    ];
    assert_eq!(upward_uses(&files), ["low uses b()", "low uses crate", "low::byes uses high"]);
}
