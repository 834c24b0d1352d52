//! Games from SGF. A file's lineage is its fingerprint, so the same one is never stored twice.

use super::Library;
use crate::engine::{Game, Lead};
use crate::format::save::{Collection, Details, Member};
use crate::format::{link, sgf};
use crate::state::navigation::Look;
use crate::state::open_game::OpenGame;
use crate::state::{Refusal, Remark};

/// Opens the first game of `text` that can be opened.
pub fn open(
    library: &mut Library,
    text: &sgf::Text,
    file: Option<String>,
) -> Result<(OpenGame, Option<Remark>), Refusal> {
    let sgf::Opened { game, notices, games, index, fingerprint } =
        sgf::open_first(text).map_err(Refusal::Sgf)?;
    let (game, is_collection) = (Game::from(game), games.len() > 1);
    let fingerprint = if is_collection { sgf::fingerprint(&text.text) } else { fingerprint };
    let lineage = fingerprint >> (u64::BITS - link::LINEAGE_BITS);
    let known = if is_collection {
        let copy = library.copies(&library.storage.keys(), lineage).into_iter().next();
        copy.map(|(key, saved)| library.put(key, saved, Look::Opening))
    } else {
        let copies = library.copies(&library.storage.keys(), lineage).into_iter();
        let mut merged = copies.filter_map(|(key, old)| {
            let mut saved = old.clone();
            saved.game.merge(&game, Lead::Mine)?;
            // A copy that came as a link may lack some notes. One that has lost any was edited.
            (saved == old || old.details.links.is_some() && old.details.file.is_none())
                .then_some((key, saved))
        });
        merged.next_back().map(|(key, saved)| library.put(key, saved, Look::Opening))
    };
    let remark = match known {
        Some(_) => Some(Remark::FileKnown),
        None => (!notices.is_empty()).then_some(Remark::OpenedWithNotices),
    };
    let mut open = known.unwrap_or_else(|| {
        let collection = is_collection.then(|| {
            let members = sgf::split(&text.text).into_iter();
            let members = members.map(|(text, summary)| Member::from_sgf(text, &summary));
            Collection { members: members.collect(), index }
        });
        library.add(Details { lineage, file, collection, ..Details::default() }, game)
    });
    open.notices = notices;
    Ok((open, remark))
}
