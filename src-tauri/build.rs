//! Builds the UI first, so that `cargo run` and `cargo install` work alone.

use std::error::Error;
use std::path::Path;
use std::process::Command;

/// What the UI is built from, from the repository's root.
const INPUTS: &[&str] = &[
    "docs/guide.md",
    "docs/guide.sv.md",
    "package-lock.json",
    "packaging/third-party.txt",
    "src-tauri/crates/language/catalogues",
    "ui/index.html",
    "ui/src",
    "vite.config.ts",
];

fn main() -> Result<(), Box<dyn Error>> {
    let root = Path::new("..");
    println!("cargo::rerun-if-env-changed=CHOCK_SKIP_UI_BUILD");
    // A release always holds the UI, whatever is left in the environment.
    let skip = std::env::var("CHOCK_SKIP_UI_BUILD").is_ok_and(|value| !value.is_empty());
    if skip && std::env::var("PROFILE")? == "debug" {
        std::fs::create_dir_all(root.join("ui/dist"))?;
    } else {
        for input in INPUTS {
            println!("cargo::rerun-if-changed=../{input}");
        }
        if !packages_are_current(root) {
            npm(root, &["ci", "--include=dev"])?;
        }
        npm(root, &["run", "build"])?;
    }
    Ok(tauri_build::try_build(tauri_build::Attributes::new())?)
}

fn packages_are_current(root: &Path) -> bool {
    let changed = |file| root.join(file).metadata().and_then(|about| about.modified()).ok();
    changed("node_modules/.package-lock.json") >= changed("package-lock.json")
}

fn npm(root: &Path, arguments: &[&str]) -> Result<(), String> {
    let program = if cfg!(windows) { "npm.cmd" } else { "npm" };
    // Cargo reads instructions from standard output, so npm's goes with the errors.
    let mut command = Command::new(program);
    match command.args(arguments).current_dir(root).stdout(std::io::stderr()).status() {
        Ok(status) if status.success() => Ok(()),
        Ok(status) => Err(format!("`npm {}` failed: {status}", arguments.join(" "))),
        Err(error) => Err(format!("The app is built with Node.js 20.19 or later; npm: {error}")),
    }
}
