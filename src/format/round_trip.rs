//! Whatever a reader accepts is written without loss: the checks that the tests and the fuzzer share.
//!
//! Each compares the game that was read with the game read back. Comparing two writings instead
//! would pass a writer that leaves the same thing out of both.

use super::link::{self, Link};
use super::save::{self, export};
use super::sgf;
use crate::engine::go::{self, GameInfo};
use crate::engine::{Annotations, Game, PerSide};

/// Checks both kinds of link to what `payload` holds. False if it is refused.
pub fn check_link(payload: &str) -> bool {
    let Ok(link) = link::read_shared(payload) else { return false };
    check_sharing(&link);
    if let Game::Go(game) = &link.game {
        let reopened = reopen(game).game;
        assert_eq!(reopened.position().setup(), game.position().setup());
    }
    true
}

/// Checks that any text survives an export, and that each game in it survives saving.
pub fn check_save(text: &str) {
    let saves = |text: &str| export::read(text).map(|export| export.saves);
    assert_eq!(saves(&export::write(vec![text], Vec::new())), Ok(vec![text.to_owned()]));
    // A single save is written anew on import, so that one is also read as it came.
    let exported = saves(text).unwrap_or_default();
    for saved in exported.iter().map(String::as_str).chain([text]).flat_map(save::read) {
        assert_eq!(save::read(&save::write(&saved)), Ok(saved));
    }
}

/// Checks that a file's game at `index` survives saving and sharing. False if it is refused.
pub fn check_sgf(bytes: &[u8], index: usize) -> bool {
    let Ok(text) = sgf::plain(bytes) else { return false };
    let Ok(opened) = sgf::open(&text.unwrap_or_else(|| sgf::detect(bytes)), index) else {
        return false;
    };
    let again = reopen(&opened.game);
    assert!(!again.notices.contains(&sgf::Notice::Repaired));
    // The information may gain what went without saying, such as the result of the last move.
    assert_eq!(again.game.record, opened.game.record);
    assert_eq!(again.game.players, opened.game.players);
    assert_eq!(sgf::write(&again.game, ""), sgf::write(&opened.game, ""));
    check_sharing(&Link::new(1, opened.game.into()));
    true
}

fn reopen(game: &go::Game) -> sgf::Opened {
    sgf::open(&sgf::Text::new(sgf::write(game, ""), None), 0).expect("our own file opens")
}

/// Checks the bare link to a game, and the one for people.
pub(super) fn check_sharing(link: &Link) {
    let Link { lineage, ancestry, game, others, title, message, .. } = link;
    assert_eq!(link::read(&link::write(*lineage, game)), Ok((*lineage, without_notes(game))));

    let again = link::read_shared(&link::write_shared(link)).expect("our own link opens");
    assert_eq!((again.lineage, &again.ancestry, &again.message), (*lineage, ancestry, message));
    assert_eq!(&again.title, title);
    assert_eq!(again.game, with_shown_notes(game));
    assert_eq!(again.others, others.iter().map(with_shown_notes).collect::<Vec<_>>());
}

/// The result stays, because it ends the game.
fn without_notes(game: &Game) -> Game {
    let mut game = rewritten(game, |said| *said = Annotations::default());
    if let Game::Go(game) = &mut game {
        game.info = GameInfo { result: game.info.result.take(), ..GameInfo::default() };
    }
    game
}

fn with_shown_notes(game: &Game) -> Game {
    rewritten(game, |said| (said.time_left, said.unknown) = (PerSide::default(), Vec::new()))
}

fn rewritten(game: &Game, change: impl Fn(&mut Annotations)) -> Game {
    let mut game = game.clone();
    game.ids().into_iter().for_each(|id| game.rewrite(id, &change));
    game
}
