fn main() {
    // The catalogues are embedded, and Cargo would not notice a new file by itself.
    println!("cargo::rerun-if-changed=catalogues");
}
