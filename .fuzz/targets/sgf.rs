//! Any file is refused, or gives a game that survives being saved and shared.

#![no_main]

use laukums::format::{link, sgf};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(text) = sgf::plain(bytes) else { return };
    let text = text.unwrap_or_else(|| sgf::detect(bytes));
    for opened in (0..2).flat_map(|index| sgf::open(&text, index)) {
        let written = sgf::write(&opened.game, "");
        let again = sgf::open(&sgf::Text::new(written.clone(), None), 0).unwrap();
        assert_eq!(again.game.position(), opened.game.position());
        assert_eq!(sgf::write(&again.game, ""), written);
        assert!(!again.notices.contains(&sgf::Notice::Repaired));

        let shared = link::write(1, &opened.game.into());
        assert_eq!(link::write(1, &link::read(&shared).unwrap().1), shared);
    }
});
