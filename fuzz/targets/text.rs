//! Any bytes as a list in text.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if !bytes.starts_with(b"PK") {
        fuzz::check_list(bytes);
    }
});
