//! Any text as a result. What is read is written in a form that reads the same.
#![no_main]

use tournament::MatchResult;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(result) = text.parse::<MatchResult>() {
        assert_eq!(result.to_string().parse(), Ok(result));
    }
});
