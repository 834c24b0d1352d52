//! Any link is refused, or gives a game that can be played, shared again and saved as SGF.

#![no_main]

use laukums::format::round_trip;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let sealed = laukums_fuzz::seal(text);
    round_trip::check_link(text);
    round_trip::check_link(&sealed);
    laukums::fuzzing::open_link(&sealed);
});
