//! Games that go back and forth as links, and stay one game.

use super::{Copy, Library};
use crate::engine::{Lead, Relation};
use crate::format::link;
use crate::format::save::Details;
use crate::state::navigation::Look;
use crate::state::open_game::OpenGame;
use crate::state::session::Change;
use crate::state::{Refusal, Remark};

/// An older link than these is nearly always known by its moves alone.
const REMEMBERED_LINKS: usize = 32;

/// A link that has not been seen here is news, and its line becomes the played line, unless it only
/// stops short of ours. One that has been seen changes nothing, whatever was undone since.
pub fn receive(library: &mut Library, payload: &str) -> Result<(OpenGame, Remark), Refusal> {
    let (lineage, game) = link::read(payload).map_err(Refusal::Link)?;
    let copy = library.closest_copy(&library.storage.keys(), lineage, &game);
    let Some(Copy { key, mut saved, relation }) = copy else {
        let mut details = Details { lineage, ..Details::default() };
        remember(&mut details, payload);
        return Ok((library.add(details, game), Remark::LinkOpened));
    };

    let is_news = remember(&mut saved.details, payload) && relation != Relation::Behind;
    let there = saved.game.merge(&game, if is_news { Lead::Theirs } else { Lead::Mine });
    let there = there.map_or(Look::Head, Look::At);
    let (remark, look) = match (relation, is_news) {
        (Relation::Same, _) => (Remark::LinkKnown, there),
        (Relation::Ahead, true) => (Remark::LinkContinued, there),
        (Relation::Ahead, false) => (Remark::LinkUndone, there),
        (Relation::Diverged, true) => (Remark::LinkDiverged, there),
        (Relation::Diverged | Relation::Behind, _) => (Remark::LinkOlder, Look::Head),
    };
    if is_news && relation != Relation::Same {
        saved.details.updated = (library.clock)();
    }
    Ok((library.put(key, saved, look), remark))
}

/// Notes that a link to `open` was sent, so that it is no news if it is ever opened here.
pub fn sent(library: &mut Library, open: &mut OpenGame, payload: &str) {
    if remember(&mut open.details, payload) {
        library.save(open, Change::Aside);
    }
}

/// False if the link was known.
fn remember(details: &mut Details, payload: &str) -> bool {
    let links = &mut details.links;
    let Some(checksum) = link::checksum_of(payload).filter(|sum| !links.contains(sum)) else {
        return false;
    };
    links.push(checksum);
    links.drain(..links.len().saturating_sub(REMEMBERED_LINKS));
    true
}
