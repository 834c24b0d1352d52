//! What becomes of a game when an offer is accepted.

use crate::analysis::Place;
use crate::engine::{Game, GameRef, Ply, Side};
use crate::format::friend::Offer;

/// The line that the first so many plies of `game` become, when `asker` gets their way.
pub fn line_after(offer: &Offer, asker: Side, game: GameRef, plies: usize) -> Option<Vec<Ply>> {
    let mut line = game.plies().get(..plies)?.to_vec();
    match offer {
        Offer::Undo => {
            let back = line.iter().rev().map_while(Ply::mover).position(|side| side == asker)?;
            line.truncate(plies - back - 1);
        }
        Offer::Resume => line.push(Ply::Resume),
        Offer::Count(dead) => line.push(Ply::Count(Place::set(dead, game.size()).into())),
    }
    Some(line)
}

/// The offer to count with the stones that are marked dead at the head, while there is a count.
pub fn count(game: GameRef) -> Option<Offer> {
    let Game::Go(game) = game else { return None };
    let dead = game.marks_at(game.record.head().node()).unwrap_or_default();
    game.is_counting().then(|| Offer::Count(Place::list(dead)))
}
