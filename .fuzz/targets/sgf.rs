//! Any file is refused, or gives a game that survives being saved and shared.

#![no_main]

use laukums::format::round_trip;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for index in 0..2 {
        round_trip::check_sgf(bytes, index);
    }
});
