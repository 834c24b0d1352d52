//! Any save or export file is refused, or gives games that can be played, saved and exported again.

#![no_main]

use laukums::format::save;

libfuzzer_sys::fuzz_target!(|text: &str| {
    laukums::fuzzing::import(text);
    let exported = save::write_archive(&[text.into()]);
    assert_eq!(save::read_archive(&exported), Ok(vec![save::read(text)]));
    for saved in save::read_archive(text).into_iter().flatten().flatten() {
        assert_eq!(save::read(&save::write(&saved)), Ok(saved));
    }
});
