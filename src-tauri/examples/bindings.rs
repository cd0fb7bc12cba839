//! Prints the TypeScript types of everything that Rust and the UI send each other.
//! `scripts/bindings` saves them. As an example, this builds without linking Tauri.

macro_rules! commands {
    (|$shell:ident| $(
        $(#[$doc:meta])* $name:ident($($argument:ident: $type:ty),*) -> $answer:ty = $work:expr;
    )*) => {
        /// A line of TypeScript for each command. The types that it names are declared in `types`.
        pub(crate) fn signatures(types: &mut crate::Declarations) -> Vec<String> {
            vec![$({
                let arguments = [$(types.argument::<$type>(stringify!($argument))),*];
                crate::signature(stringify!($name), &arguments, &types.name::<$answer>())
            }),*]
        }
    };
}

#[path = "../src/commands.rs"]
mod commands;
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

impl Declarations {
    fn name<T: TS + 'static>(&mut self) -> String {
        self.visit::<T>();
        T::name(&config())
    }

    /// An argument that may be `null` may also be left out.
    fn argument<T: TS + 'static>(&mut self, argument: &str) -> String {
        format!("{argument}{}: {}", if T::IS_OPTION { "?" } else { "" }, self.name::<T>())
    }
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if !self.seen.insert(TypeId::of::<T>()) {
            return;
        }
        // Only derived types have a path; the rest are TypeScript's own.
        if T::output_path().is_some() {
            let config = config();
            let text = format!("{}export {}", T::docs().unwrap_or_default(), T::decl(&config));
            if self.by_name.insert(T::ident(&config), text.clone()).is_some_and(|old| old != text) {
                self.clashes.push(T::ident(&config));
            }
        }
        T::visit_dependencies(self);
        T::visit_generics(self);
    }
}

fn config() -> Config {
    Config::new().with_large_int("number")
}

fn signature(command: &str, arguments: &[String], answer: &str) -> String {
    let arguments = match arguments {
        [] => "Record<string, never>".to_owned(),
        _ => format!("{{ {} }}", arguments.join(", ")),
    };
    format!("  {command}: {{ args: {arguments}, answer: {answer} }},")
}

fn main() -> ExitCode {
    let mut types = Declarations::default();
    let signatures = commands::signatures(&mut types);
    types.visit::<protocol::Signal>();

    if !types.clashes.is_empty() {
        eprintln!("Two types share a name; give one #[ts(rename)]: {}", types.clashes.join(", "));
        return ExitCode::FAILURE;
    }
    println!("// Written by scripts/bindings from the Rust types.");
    for line in types.by_name.values().flat_map(|text| [""].into_iter().chain(text.lines())) {
        println!("{}", line.trim_end());
    }
    println!("\nexport type ShellCommands = {{\n{}\n}};", signatures.join("\n"));
    ExitCode::SUCCESS
}
