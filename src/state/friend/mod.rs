//! Playing a friend on another device. Each device holds one side and the whole game, and writes
//! the other a letter after all that it does. A link or the relay carries it, and the rules for
//! reading one are the same.

mod actions;
mod arrival;
mod offers;
mod reading;
mod relay;
mod view;

pub use actions::{act, answer};
pub use arrival::{arrive, invite, rematch};
pub use relay::{Line, RelayEvent, Room};
pub use view::{awaited, dress, panel};

use super::open_game::OpenGame;
use crate::engine::{PerSide, Player, Seat, Side};
use crate::format::friend::{Letter, TimeReport};
use crate::format::link::{self, Link};

/// The side that this device plays.
fn own_side(players: &PerSide<Player>) -> Side {
    if players[Side::First].seat == Seat::Remote { Side::Second } else { Side::First }
}

/// Writes the next letter, if one is due. False if none was.
pub fn write(open: &mut OpenGame, now: u64) -> bool {
    let Some(friend) = open.details.friend.as_mut().filter(|it| it.letter.is_none()) else {
        return false;
    };
    let whole = open.session.game();
    let (me, plies) = (own_side(whole.players()), whole.plies());
    let mut game = whole.unplayed().along(&plies).unwrap_or(whole);
    // A letter seats its reader.
    game.players_mut()[me].seat = Seat::Remote;
    game.players_mut()[me.other()].seat = Seat::Local;
    friend.serial = friend.serial.saturating_add(1);
    let letter = Letter {
        secret: friend.secret,
        is_from_host: friend.is_host,
        serial: friend.serial,
        heard: friend.heard,
        agreements: friend.agreements,
        offer: friend.open_offer(plies.len()).cloned(),
        previous: friend.previous.clone(),
        time: open.details.timer.map(|timer| TimeReport {
            control: timer.clock.control(),
            left: timer.clock.left(me, now).try_into().unwrap_or(u32::MAX),
            is_paused: timer.is_paused,
        }),
    };
    let link = Link { letter: Some(letter), ..Link::new(open.details.lineage, game) };
    friend.letter = Some(link::write_shared(&link));
    true
}
