//! Any text is refused, or opens as a record that survives being used, saved and shared.

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| laukums::fuzzing::import(text));
