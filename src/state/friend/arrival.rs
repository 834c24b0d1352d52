//! How a game with a friend comes to be stored: by inviting, by joining, or as a rematch.

use super::{own_side, reading};
use crate::engine::{Game, Seat, Side};
use crate::format::friend::{Friend, Letter};
use crate::format::link::LINEAGE_BITS;
use crate::format::save::Details;
use crate::state::library::Library;
use crate::state::open_game::OpenGame;
use crate::state::session::{Change, Effect};
use crate::state::{Refusal, Remark, timing};

const LINEAGES: u64 = 1 << LINEAGE_BITS;

pub fn invite(library: &Library) -> Friend {
    Friend::new(library.random_key(), library.random_key(), true)
}

/// The game after `open`, which is over. It may be stored already.
pub fn rematch(library: &mut Library, open: &OpenGame) -> Option<OpenGame> {
    let (old, lineage) = (open.details.friend.as_ref()?, rematch_lineage(open));
    if let Some(known) = library.friends_game(lineage, old.secret) {
        return Some(known);
    }
    let mut game = Game::from(open.session.go().filter(|game| game.is_over())?.rematch());
    let friend = Friend {
        is_watching: old.is_watching,
        serial: old.serial,
        heard: old.heard,
        // Letters must not nest without end.
        previous: old.letter.clone().filter(|_| old.previous.is_none()),
        ..Friend::new(old.secret, old.token, old.is_host)
    };
    let timer = open.details.timer.map(|old| timing::start(&mut game, old.clock.control()));
    Some(library.add(Details { lineage, friend: Some(friend), timer, ..Details::default() }, game))
}

/// A rematch has the next lineage, so that both devices make the same game of it.
pub(super) fn rematch_lineage(open: &OpenGame) -> u64 {
    open.details.lineage.wrapping_add(1) % LINEAGES
}

/// Whether the game after `open` has begun.
pub(super) fn has_rematch(library: &Library, open: &OpenGame) -> bool {
    open.details.friend.is_some() && library.has_lineage(rematch_lineage(open))
}

/// Reads a letter into the game that it is about, and stores that.
pub fn arrive(
    library: &mut Library,
    lineage: u64,
    letter: &Letter,
    game: &Game,
) -> Result<(OpenGame, Effect), Refusal> {
    let known = library.friends_game(lineage, letter.secret).or_else(|| {
        let before = library.friends_game(lineage.wrapping_sub(1) % LINEAGES, letter.secret)?;
        let mut next = rematch(library, &before)?;
        next.details.friend.iter_mut().for_each(|friend| friend.is_sent = true);
        Some(next)
    });
    let Some(mut open) = known else { return join(library, lineage, letter, game) };
    let mut effect = reading::read(&mut open, letter, game, library.now())?;
    library.save(&mut open, effect.change);
    if effect.change == Change::Nothing {
        let is_own =
            open.details.friend.as_ref().is_some_and(|it| it.is_host == letter.is_from_host);
        effect.remark = Some(if is_own { Remark::OwnLink } else { Remark::LinkKnown });
    }
    Ok((open, effect))
}

/// Any letter will do, so that a game can move to another browser.
fn join(
    library: &mut Library,
    lineage: u64,
    letter: &Letter,
    theirs: &Game,
) -> Result<(OpenGame, Effect), Refusal> {
    let me = own_side(theirs.players());
    let mut game = theirs.unplayed().along(&theirs.plies()).ok_or(Refusal::FriendsStep)?;
    for side in Side::BOTH {
        game.players_mut()[side].seat = if side == me { Seat::Local } else { Seat::Remote };
    }
    let token = library.random_key();
    let friend = Friend {
        serial: letter.heard,
        agreements: letter.agreements,
        is_sent: true,
        ..Friend::new(letter.secret, token, !letter.is_from_host)
    };
    let timer = letter.time.map(|time| timing::start(&mut game, time.control));
    let mut open =
        library.add(Details { lineage, friend: Some(friend), timer, ..Details::default() }, game);
    let effect = reading::read(&mut open, letter, theirs, library.now())?;
    library.save(&mut open, Change::Aside);
    let is_quiet = effect.change != Change::Played;
    let remark = is_quiet.then_some(Remark::Joined(open.session.kind(), me));
    Ok((open, Effect { remark, ..Effect::default() }))
}
