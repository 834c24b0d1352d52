//! Any link is refused, or gives a game that can be played, shared again and saved as SGF.

#![no_main]

use laukums::engine::Game;
use laukums::format::{link, sgf};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let sealed = laukums_fuzz::seal(text);
    laukums::fuzzing::open_link(&sealed);
    for (lineage, game) in [text, &sealed].into_iter().flat_map(link::read) {
        if let Game::Go(game) = &game {
            let text = sgf::Text::new(sgf::write(game, "2026-01-31"), None);
            let reopened = sgf::open(&text, 0).unwrap().game;
            assert_eq!(reopened.position().setup(), game.position().setup());
        }
        // The first writing leaves out the notes.
        let bare = link::read(&link::write(lineage, &game)).unwrap();
        assert_eq!(link::read(&link::write(bare.0, &bare.1)), Ok(bare));
    }
});
