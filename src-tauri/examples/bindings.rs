//! Prints the TypeScript types of everything that Rust and the UI send each other.
//! `scripts/bindings` saves them. As an example, this builds without linking Tauri.

#[expect(dead_code, reason = "only the types' shapes are wanted here")]
#[path = "../src/protocol.rs"]
mod protocol;

use std::any::TypeId;
use std::collections::{BTreeMap, HashSet};
use std::process::ExitCode;

use ts_rs::{Config, TS, TypeVisitor};

#[derive(Default)]
struct Declarations {
    seen: HashSet<TypeId>,
    by_name: BTreeMap<String, String>,
    clashes: Vec<String>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if !self.seen.insert(TypeId::of::<T>()) {
            return;
        }
        // Only derived types have a path; the rest are TypeScript's own.
        if T::output_path().is_some() {
            let config = Config::new().with_large_int("number");
            let text = format!("{}export {}", T::docs().unwrap_or_default(), T::decl(&config));
            if self.by_name.insert(T::ident(&config), text.clone()).is_some_and(|old| old != text) {
                self.clashes.push(T::ident(&config));
            }
        }
        T::visit_dependencies(self);
        T::visit_generics(self);
    }
}

fn main() -> ExitCode {
    let mut types = Declarations::default();
    types.visit::<app::Answer>();
    types.visit::<app::Command>();
    types.visit::<app::Query>();
    types.visit::<app::backups::BackupView>();
    types.visit::<app::paper::ExportFormat>();
    types.visit::<app::paper::Preview>();
    types.visit::<app::paper::Printers>();
    types.visit::<app::paper::SheetRequest>();
    types.visit::<protocol::Delivery>();
    types.visit::<protocol::Done>();
    types.visit::<protocol::NewTournament>();
    types.visit::<protocol::PhonesState>();
    types.visit::<protocol::ProjectorState>();
    types.visit::<protocol::Signal>();

    if !types.clashes.is_empty() {
        eprintln!("Two types share a name; give one #[ts(rename)]: {}", types.clashes.join(", "));
        return ExitCode::FAILURE;
    }
    println!("// Written by scripts/bindings from the Rust types.");
    for line in types.by_name.values().flat_map(|text| [""].into_iter().chain(text.lines())) {
        println!("{}", line.trim_end());
    }
    ExitCode::SUCCESS
}
