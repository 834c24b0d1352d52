//! Which played line stands when two devices have different ones. Messages may be lost, repeated,
//! late or cross, and whatever their order, all devices must come to the same line.
//!
//! A player may have acted in two browsers. What their opponent heard first is what they did.

use std::cmp::Ordering;

use crate::engine::{GameRef, Ply, Side};
use crate::format::friend::{Correspondence, Message};
use crate::format::link;
use crate::state::shared::friend::{offers, own_side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prevailing {
    Ours,
    Theirs,
    /// Theirs, which has steps of ours that were not taken on this device.
    CatchUp,
}

/// For a message of the opponent's, whose line is `theirs`.
pub fn choose(
    kept: &Correspondence,
    game: GameRef,
    message: &Message,
    theirs: &[Ply],
) -> Prevailing {
    let (me, mine) = (own_side(game.players()), game.plies());
    let is_crossed = message.heard < kept.serial;
    let following = |since: &[Ply]| {
        if is_doing_of(me.other(), since) { Prevailing::Theirs } else { Prevailing::CatchUp }
    };
    if kept.is_called_off() {
        return Prevailing::Ours;
    } else if message.seats.is_some_and(|seats| seats.is_called_off) {
        return following(unshared(&mine, theirs).1);
    }
    match message.agreements.cmp(&kept.agreements) {
        // We have accepted their offer. They will follow us, unless they gave up meanwhile.
        Ordering::Less => {
            let before = kept.before_agreement.as_deref().and_then(|it| link::read(it).ok());
            let since = before.and_then(|(_, before)| theirs.strip_prefix(&before.plies()[..]));
            let is_void =
                since.is_some_and(|since| gives_up(since) && is_doing_of(me.other(), since));
            if is_void { Prevailing::Theirs } else { Prevailing::Ours }
        }
        Ordering::Greater => {
            let granted = kept.asked.iter().filter(|_| message.agreements - 1 == kept.agreements);
            let mut granted =
                granted.filter_map(|it| offers::line_after(&it.offer, me, game, it.plies));
            match granted.find_map(|line| theirs.strip_prefix(&line[..])) {
                Some(since) => following(since),
                None if is_crossed && gives_up(unshared(&mine, theirs).0) => Prevailing::Ours,
                None => Prevailing::CatchUp,
            }
        }
        Ordering::Equal => match unshared(&mine, theirs) {
            (_, []) => Prevailing::Ours,
            ([], since) => following(since),
            ([own, ..], [other, ..]) if side(own).is_some() && side(own) == side(other) => {
                if side(own) == Some(me) { Prevailing::CatchUp } else { Prevailing::Ours }
            }
            // Giving up beats what crossed it. Between two alike, the inviter's stands.
            (own, other) => match gives_up(own).cmp(&gives_up(other)) {
                Ordering::Greater => Prevailing::Ours,
                Ordering::Equal if kept.is_host => Prevailing::Ours,
                _ => following(other),
            },
        },
    }
}

/// Whether the line of a message from the player's own other browser has come further than ours.
pub fn is_further(kept: &Correspondence, mine: &[Ply], message: &Message, theirs: &[Ply]) -> bool {
    let (own, other) = unshared(mine, theirs);
    // A browser that slept while the other moved thinks that the time has run out.
    let is_awake = |plies: &[Ply]| !matches!(plies, [Ply::Timeout(_), ..]);
    let rank = |agreements, plies: &[Ply], serial| {
        (agreements, !plies.is_empty(), is_awake(plies), plies.len(), serial)
    };
    rank(message.agreements, other, message.serial) >= rank(kept.agreements, own, kept.serial)
}

/// What each of two lines has after they part.
fn unshared<'a>(one: &'a [Ply], other: &'a [Ply]) -> (&'a [Ply], &'a [Ply]) {
    let shared = shared_length(one, other);
    (&one[shared..], &other[shared..])
}

pub fn shared_length(one: &[Ply], other: &[Ply]) -> usize {
    one.iter().zip(other).take_while(|(one, other)| one == other).count()
}

/// `None` for a step that either player, or only both, can take.
fn side(ply: &Ply) -> Option<Side> {
    match *ply {
        Ply::Move(side, _) | Ply::Choose(side, _) | Ply::Resign(side) | Ply::Timeout(side) => {
            Some(side)
        }
        Ply::NextRound | Ply::Count(_) | Ply::Resume | Ply::Other => None,
    }
}

pub fn is_doing_of(player: Side, plies: &[Ply]) -> bool {
    plies.iter().all(|ply| *ply == Ply::NextRound || side(ply) == Some(player))
}

fn gives_up(plies: &[Ply]) -> bool {
    plies.iter().any(|ply| matches!(ply, Ply::Resign(_) | Ply::Timeout(_)))
}
