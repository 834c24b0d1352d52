//! Games that go back and forth as links, and stay one game.

use std::iter;

use super::{Library, StoredCopy};
use crate::engine::{Game, Kind, Lead, Relation, Seat, Side, go};
use crate::format::link::{self, Link};
use crate::format::save::{Collection, Details, Links, Member};
use crate::state::navigation::Look;
use crate::state::open_game::OpenGame;
use crate::state::session::{Change, Effect};
use crate::state::{Refusal, Remark, friend};

/// An older link than these is nearly always known by its moves alone.
const REMEMBERED_LINKS: usize = 32;

/// A link that has not been seen here is news, and its line becomes the played line, unless it only
/// stops short of ours or has since been taken back. One that has been seen changes nothing.
pub fn receive(
    library: &mut Library,
    payload: &str,
) -> Result<(OpenGame, Option<Remark>), Refusal> {
    let mut link = link::read_shared(payload).map_err(Refusal::Link)?;
    if let Some(letter) = &link.letter {
        if let Some(Link { lineage, game, letter: Some(last), .. }) = link.previous()
            && library.friends_game(lineage, last.secret).is_some()
        {
            // Whatever became of the game before, this one can be played.
            drop(friend::arrive(library, lineage, &last, &game));
        }
        let (open, effect) = friend::arrive(library, link.lineage, letter, &link.game)?;
        return Ok((open, effect.remark));
    }
    seat_here(&mut link.game);
    let copy = library.closest_copy(&library.storage.keys(), link.lineage, &link.game);
    let is_edition = match (&link.game, copy.as_ref().map(|copy| &copy.saved.game)) {
        (Game::Go(game), Some(Game::Go(old)))
            if game.origin == go::Origin::File && old.is_contradicted_by(game) =>
        {
            true
        }
        (Game::Go(game), _) => game.is_problem() || !link.others.is_empty(),
        _ => false,
    };
    if is_edition {
        let (open, remark) = receive_edition(library, payload, link);
        return Ok((open, Some(remark)));
    }
    let Link { lineage, revision, game, .. } = link;
    let Some(StoredCopy { key, mut saved, relation }) = copy else {
        let mut details = Details { lineage, ..Details::default() };
        follow(details.links.get_or_insert_default(), payload, revision);
        return Ok((library.add(details, game), Some(Remark::LinkOpened)));
    };
    // Only letters change a game with a friend.
    if saved.details.friend.is_some() {
        return Ok((library.put(key, saved, Look::Head), Some(Remark::LinkKnown)));
    }

    let links = saved.details.links.get_or_insert_default();
    let is_news = see(links, payload)
        && match relation {
            Relation::Same | Relation::Ahead => true,
            Relation::Diverged => revision >= links.revision,
            Relation::Behind => false,
        };
    if is_news {
        follow(links, payload, revision);
    }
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
        saved.details.updated = library.now();
    }
    Ok((library.put(key, saved, look), Some(remark)))
}

/// Without a letter, there is no other device.
fn seat_here(game: &mut Game) {
    for side in Side::BOTH {
        let seat = &mut game.players_mut()[side].seat;
        *seat = seat.grade().map_or(Seat::Local, Seat::Computer);
    }
}

/// Problems and corrected records are not merged: what their author has deleted must not come back.
fn receive_edition(library: &mut Library, payload: &str, link: Link) -> (OpenGame, Remark) {
    let Link { lineage, game, others, .. } = link;
    let checksum = link::checksum_of(payload);
    let has_seen = |links: &Links| checksum.is_some_and(|sum| links.seen.contains(&sum));
    let mut copies = library.copies(&library.storage.keys(), lineage).into_iter();
    if let Some((key, saved)) =
        copies.find(|(_, it)| it.details.links.as_ref().is_some_and(has_seen))
    {
        return (library.put(key, saved, Look::Opening), Remark::FileKnown);
    }
    let members = iter::once(&game).chain(&others).filter_map(|game| match game {
        Game::Go(game) => Some(Member::from_game(game, Vec::new())),
        Game::Mnk(_) => None,
    });
    let collection = Some(Collection { members: members.collect(), index: 0 });
    let collection = collection.filter(|it| it.members.len() > 1 && game.kind() == Kind::Go);
    let mut details = Details { lineage, collection, ..Details::default() };
    see(details.links.get_or_insert_default(), payload);
    (library.add(details, game), Remark::LinkOpened)
}

/// The payload of a link to `open`, and to all of its collection.
pub fn payload(open: &OpenGame) -> String {
    let letter = open.details.friend.as_ref().and_then(|friend| friend.letter.as_ref());
    // A game that is over is shared as a record, once the friend has been told.
    let is_told = open.details.friend.as_ref().is_some_and(|friend| friend.is_sent);
    if let Some(letter) =
        letter.filter(|_| !is_told || !open.session.go().is_some_and(go::Game::is_over))
    {
        return letter.clone();
    }
    let collection = open.details.collection.as_ref().zip(open.session.go());
    let mut games =
        collection.into_iter().flat_map(|(all, open)| all.games(open).flatten()).map(Game::from);
    let game = games.next().unwrap_or_else(|| open.session.shared());
    let revision = open.details.links.as_ref().map_or(0, |links| {
        let relation = link::read(&links.last).ok().and_then(|(_, last)| last.relation(&game));
        let takes_back = matches!(relation, Some(Relation::Behind | Relation::Diverged));
        links.revision.saturating_add(takes_back.into())
    });
    link::write_shared(&Link {
        lineage: open.details.lineage,
        revision,
        game,
        others: games.collect(),
        letter: None,
    })
}

/// Notes that a link to `open` was sent, so that it is no news if it is ever opened here.
pub fn sent(open: &mut OpenGame, payload: &str) -> Effect {
    if let Some(friend) = &mut open.details.friend {
        friend.is_sent |= friend.letter.as_deref() == Some(payload);
        return Effect::of(Change::Aside);
    }
    let links = open.details.links.get_or_insert_default();
    match link::read_shared(payload) {
        Ok(Link { revision, .. }) if links.last != payload => {
            follow(links, payload, revision);
            Effect::of(Change::Aside)
        }
        _ => Effect::default(),
    }
}

/// Makes this link the one that both players are taken to have.
fn follow(links: &mut Links, payload: &str, revision: usize) {
    see(links, payload);
    links.last = payload.to_owned();
    links.revision = links.revision.max(revision);
}

/// False if the link was known.
fn see(Links { seen, .. }: &mut Links, payload: &str) -> bool {
    let Some(checksum) = link::checksum_of(payload).filter(|sum| !seen.contains(sum)) else {
        return false;
    };
    seen.push(checksum);
    seen.drain(..seen.len().saturating_sub(REMEMBERED_LINKS));
    true
}
