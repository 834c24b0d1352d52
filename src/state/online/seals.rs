//! How a browser knows that the steps it has missed are its own player's.
//!
//! Each message seals its line with the writer's token, and the opponent sends the latest seal back.
//! Only the player's own browsers have that token, so the opponent cannot make up a step of theirs.

use sha2::{Digest, Sha256};

use super::lines;
use super::reading::Received;
use crate::engine::{GameRef, Ply, Point, Side};
use crate::format::friend::{Correspondence, Key, Message, Seal, Seals};
use crate::state::shared::friend::{offers, own_side};

/// Seals the game as it stands, and as it will if our offer is accepted.
pub fn write(kept: &Correspondence, lineage: u64, game: GameRef) -> Seals {
    let (me, line) = (own_side(game.players()), game.plies());
    let offer = kept.open_offer(line.len());
    let granted = offer.and_then(|offer| offers::line_after(offer, me, game, line.len()));
    Seals {
        line: Some(seal(kept.token, lineage, kept.agreements, &line)),
        offer: granted.map(|it| seal(kept.token, lineage, kept.agreements.saturating_add(1), &it)),
    }
}

/// Keeps the opponent's seal on `theirs`, if no better one is held for the `line` that stands.
pub fn keep(kept: &mut Correspondence, message: &Message, theirs: &[Ply], line: &[Ply]) {
    let Some((holders, seats)) = kept.holders.as_mut().zip(message.seats) else { return };
    let is_longer = holders.seals.line.is_none_or(|held| held.plies < theirs.len());
    if message.agreements == kept.agreements
        && (line == theirs || line.starts_with(theirs) && is_longer)
    {
        holders.seals = seats.writer_seals;
    }
}

/// Whether the opponent's line has no step of ours that `game` lacks and no seal of ours covers.
pub fn cover(kept: &Correspondence, game: GameRef, received: &Received) -> bool {
    let (message, theirs) = (&received.message, received.game.plies());
    let me = own_side(game.players());
    let returned = message.seats.and_then(|seats| seats.reader_seals.line);
    let is_ours = |it: &Seal| {
        let sealed = |line| seal(kept.token, received.lineage, message.agreements, line);
        theirs.get(..it.plies).map(sealed) == Some(*it)
    };
    let sealed = returned.filter(is_ours).map(|it| it.plies);
    let shared = lines::shared_length(&game.plies(), &theirs);
    let known = sealed.max((message.agreements == kept.agreements).then_some(shared));
    // A win that is claimed from somebody who has left needs no word of theirs.
    let is_claim = |ply: &Ply| *ply == Ply::Timeout(me) && message.time.is_some();
    known.is_some_and(|known| {
        theirs[known..].split(is_claim).all(|plies| lines::is_doing_of(me.other(), plies))
    })
}

fn seal(token: Key, lineage: u64, agreements: u32, line: &[Ply]) -> Seal {
    let mut hash = Sha256::new_with_prefix(token.0.to_be_bytes());
    hash.update(lineage.to_be_bytes());
    hash.update(agreements.to_be_bytes());
    for ply in line {
        hash.update(bytes(ply));
    }
    let digest = hash.finalize().first_chunk().map_or(0, |&bytes| u32::from_be_bytes(bytes));
    Seal { plies: line.len(), digest }
}

/// Other releases check these seals, so this is part of the link format.
fn bytes(ply: &Ply) -> Vec<u8> {
    let place = |point: Point| [point.row() as u8, point.column() as u8];
    let of = |side: Side| side as u8;
    match *ply {
        Ply::Move(side, Some(point)) => [[0, of(side)], place(point)].concat(),
        Ply::Move(side, None) => vec![1, of(side)],
        Ply::Resign(side) => vec![2, of(side)],
        Ply::Timeout(side) => vec![3, of(side)],
        Ply::Count(ref dead) => {
            [4].into_iter().chain(dead.iter().flat_map(place)).chain([u8::MAX]).collect()
        }
        Ply::Resume => vec![5],
        Ply::NextRound => vec![6],
        Ply::Other => vec![7],
        Ply::Choose(side, choice) => vec![8, of(side), choice as u8],
    }
}
