//! Any save or export file is refused, or gives games that can be played, saved and exported again.

#![no_main]

use laukums::format::round_trip;

libfuzzer_sys::fuzz_target!(|text: &str| {
    round_trip::check_save(text);
    laukums::fuzzing::import(text);
});
