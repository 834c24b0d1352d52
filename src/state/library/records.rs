//! Games from SGF. A game's lineage is its fingerprint, so the same one is never stored twice.

use std::sync::Arc;

use super::Library;
use crate::engine::Game;
use crate::format::save::Details;
use crate::format::{link, sgf};
use crate::state::navigation::Look;
use crate::state::open_game::{Collection, OpenGame};
use crate::state::{Refusal, Remark};

type Outcome = Result<(OpenGame, Option<Remark>), Refusal>;

/// Opens the first game of `text` that can be opened.
pub fn open(library: &mut Library, text: sgf::Text, file: Option<String>) -> Outcome {
    let opened = sgf::open_first(&text).map_err(Refusal::Sgf)?;
    // A collection's name does not tell its games apart.
    let file = file.filter(|_| opened.games.len() == 1);
    store(library, opened, Arc::new(text), file)
}

pub fn open_another(library: &mut Library, collection: &Collection, index: usize) -> Outcome {
    let opened = sgf::open(&collection.text, index).map_err(Refusal::Sgf)?;
    store(library, opened, Arc::clone(&collection.text), None)
}

fn store(
    library: &mut Library,
    opened: sgf::Opened,
    text: Arc<sgf::Text>,
    file: Option<String>,
) -> Outcome {
    let lineage = opened.fingerprint >> (u64::BITS - link::LINEAGE_BITS);
    let game = Game::from(opened.game);
    let (mut open, remark) = match library.closest_copy(&library.storage.keys(), lineage, &game) {
        // The copy may have come as a link, without the file's notes.
        Some(mut copy) => {
            copy.saved.game.merge(&game, crate::engine::Lead::Mine);
            (library.put(copy.key, copy.saved, Look::Head), Some(Remark::FileKnown))
        }
        None => (library.add(Details { lineage, file, ..Details::default() }, game), None),
    };
    let remark = remark.or((!opened.notices.is_empty()).then_some(Remark::OpenedWithNotices));
    open.notices = opened.notices;
    open.collection = (opened.games.len() > 1).then(|| Collection {
        text,
        games: opened.games.into(),
        index: opened.index,
    });
    Ok((open, remark))
}
