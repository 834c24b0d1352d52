//! Several games as one entry: turning from one to another, and adding to them.

use crate::engine::go;
use crate::format::save::{Collection, Member, Unpacked};
use crate::state::Refusal;
use crate::state::open_game::OpenGame;
use crate::state::session::{Change, Effect, Outcome};

/// A position that was added and left blank is dropped on the way.
pub fn turn_to(open: &mut OpenGame, mut index: usize) -> Outcome {
    let (Some(collection), Some(game)) = (&mut open.details.collection, open.session.go()) else {
        return Ok(Effect::default());
    };
    let Some(member) = collection.members.get(index).filter(|_| index != collection.index) else {
        return Ok(Effect::default());
    };
    let Unpacked { game: next, reviews, notices } = member.unpack().map_err(Refusal::Sgf)?;
    let reviews = std::mem::replace(&mut open.details.reviews, reviews);
    if game.is_blank() && collection.members.get(collection.index).is_some_and(Member::is_added) {
        collection.members.remove(collection.index);
        index -= usize::from(collection.index < index);
    } else {
        collection.put_back(game, reviews);
    }
    collection.index = index;
    open.details.collection.take_if(|collection| collection.members.len() < 2);
    open.show(next);
    open.notices = notices;
    Ok(Effect::of(Change::Aside))
}

/// Adds an empty board under the same conditions, and turns to it.
pub fn add(open: &mut OpenGame) -> Outcome {
    let Some(game) = open.session.go().filter(|game| !game.is_blank()) else {
        return Ok(Effect::default());
    };
    let collection = open.details.collection.get_or_insert_with(|| Collection {
        members: vec![Member::from_game(game, Vec::new())],
        index: 0,
    });
    collection.members.push(Member::from_game(&go::Game::study(game.setup()), Vec::new()));
    let last = collection.members.len() - 1;
    turn_to(open, last)
}
