//! Whatever the relay or a friend sends, the game can still be played, saved and shared.
//!
//! The input is an invitation and then frames, with spaces between. Its links lack their checksums.

#![no_main]

use laukums_fuzz::seal;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Some((invitation, frames)) = text.split_once(' ') {
        laukums::fuzzing::hear_relay(&seal(invitation), frames.split(' '), seal);
    }
});
