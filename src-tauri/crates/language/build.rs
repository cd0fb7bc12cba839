fn main() {
    // A release build embeds the catalogues, so a new file must rebuild it.
    if std::env::var("PROFILE").is_ok_and(|profile| profile == "release") {
        println!("cargo::rerun-if-changed=catalogues");
    }
    println!("cargo::rerun-if-changed=build.rs");
}
