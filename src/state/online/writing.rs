//! Writing a message: the whole game as this device has it.

use super::seals;
use crate::engine::Seat;
use crate::format::friend::{Holder, Message, Participation, Pass, SeatPass, Seats, TimeReport};
use crate::format::link::{self, Link};
use crate::state::shared::friend::own_side;
use crate::state::shared::{Change, GameClock, OpenDocument};

/// A serial is at least the seconds since this moment of 2026, so that a player's two browsers
/// count on from each other even where neither has heard of the other.
const FIRST_SECOND: u64 = 1_790_000_000;

/// Writes the next message, if one is due.
pub fn compose(open: &mut OpenDocument, now: u64) {
    let Some(kept) = open.kept_mut().filter(|kept| kept.message.is_none()) else { return };
    if matches!(kept.standing(), Participation::Seated | Participation::Asking) {
        let seconds = (now / 1000).saturating_sub(FIRST_SECOND).try_into().unwrap_or(u32::MAX);
        let (unwritten, serial) = (kept.serial, kept.serial.saturating_add(1).max(seconds));
        kept.asked.iter_mut().filter(|it| it.serial > unwritten).for_each(|it| it.serial = serial);
        kept.serial = serial;
        rewrite(open, now);
    }
}

/// Writes the last message anew, for a game that has caught up with another browser.
pub fn rewrite(open: &mut OpenDocument, now: u64) {
    let payload = write(open, None, now);
    open.kept_mut().into_iter().for_each(|kept| kept.message.clone_from(&payload));
    open.note(Change::Noted);
}

/// The payload of a link that lets anybody watch.
pub fn for_watching(open: &OpenDocument, now: u64) -> Option<String> {
    write(open, Some(Pass::Watch), now)
}

/// The payload of a link that makes another browser what this one is in the game.
pub fn for_going_on(open: &OpenDocument, now: u64) -> Option<String> {
    let kept = open.kept()?;
    let pass = SeatPass {
        token: kept.token,
        standing: kept.standing(),
        own_admissions: kept.holders.and_then(|holders| holders.own_admissions),
        offered: kept.offered.clone(),
        unsent: (!kept.is_sent).then_some(kept.news),
    };
    let pass =
        if pass.standing == Participation::Spectator { Pass::Watch } else { Pass::Seat(pass) };
    write(open, Some(pass), now)
}

fn write(open: &OpenDocument, pass: Option<Pass>, now: u64) -> Option<String> {
    let (kept, whole, clock) = (open.kept()?, open.session().game(), open.current().clock);
    let (me, plies) = (own_side(whole.players()), whole.plies());
    let mut game = whole.unplayed().along(&plies).unwrap_or_else(|| whole.cloned());
    // A message seats its reader.
    game.players_mut()[me].seat = Seat::Remote;
    game.players_mut()[me.other()].seat = Seat::Local;
    let left = |clock: GameClock, side| clock.clock.left(side, now).try_into().unwrap_or(u32::MAX);
    let is_onlooker = pass == Some(Pass::Watch) && kept.standing() != Participation::Seated;
    let message = Message {
        secret: kept.secret,
        is_from_host: kept.is_host,
        serial: if is_onlooker { 0 } else { kept.serial },
        heard: kept.heard,
        agreements: kept.agreements,
        offer: kept.open_offer(plies.len()).cloned(),
        previous: kept.previous.clone(),
        time: clock.map(|it| TimeReport {
            control: it.clock.control(),
            left: left(it, me),
            is_paused: it.is_paused,
        }),
        seats: kept.holders.map(|holders| Seats {
            writer: Holder::of(kept.token),
            reader: holders.opponent,
            admissions: holders.admissions,
            refused: holders.refused,
            is_asking: kept.standing() == Participation::Asking,
            is_called_off: holders.is_called_off,
            reader_left: clock.map_or(0, |it| left(it, me.other())),
            writer_seals: seals::write(kept, open.identity.lineage, whole),
            reader_seals: holders.seals,
        }),
        pass,
    };
    let link = Link { message: Some(message), ..Link::new(open.identity.lineage, game) };
    Some(link::write_shared(&link))
}
