//! A device that has no seat follows whichever player has come further.

use super::reading::Received;
use crate::engine::{Kind, Ply};
use crate::format::friend::Participation;
use crate::state::shared::friend::own_side;
use crate::state::shared::{Change, Cue, Match, OpenDocument, Outcome, Response};
use crate::text::t;

/// With `must`, it takes the message's line even if that is shorter. Without, a player takes none.
pub fn follow(open: &mut OpenDocument, received: &Received, must: bool, now: u64) -> Response {
    let (message, line) = (&received.message, received.game.plies());
    let Match { session, friend: Some(friend), clock, .. } = open.current_mut() else {
        return Ok(Outcome::default());
    };
    let (kept, old) = (&mut friend.kept, session.game());
    if kept.plays() && !must {
        return Ok(Outcome::default());
    }
    let is_further =
        (message.agreements, !old.plies().starts_with(&line)) > (kept.agreements, false);
    let is_same = message.agreements == kept.agreements && old.plies() == line;
    let game = (must || is_further)
        .then(|| old.along(&line).ok_or_else(|| t!(friends_step)))
        .transpose()?;
    let before = kept.clone();
    if message.is_from_host != kept.is_host && !kept.plays() {
        kept.heard = kept.heard.max(message.serial);
    }
    if let Some((holders, seats)) = kept.holders.as_mut().zip(message.seats) {
        holders.is_called_off |= seats.is_called_off;
    }
    let has_moved = game.is_some() && !is_same;
    if let Some(game) = game {
        (kept.agreements, kept.offered, kept.asked) = (message.agreements, None, Vec::new());
        kept.is_sent |= kept.standing() != Participation::Asking;
        session.advance(game);
    }
    let change = if *kept == before { Change::Nothing } else { Change::Noted };
    if let Some((clock, time)) = clock.as_mut().zip(message.time).filter(|_| has_moved || is_same) {
        let writer = own_side(received.game.players()).other();
        clock.set(writer, time.left, time.is_paused, now);
        message
            .seats
            .iter()
            .for_each(|it| clock.set(writer.other(), it.reader_left, time.is_paused, now));
        clock.skip_moves(session);
    }
    Ok(if has_moved {
        Outcome::of(Change::Played).sounding(Cue::Move)
    } else {
        Outcome::of(change)
    })
}

/// A device that finds its seat taken gives up the move that it has not yet sent.
pub fn lose_seat(current: &mut Match) -> Outcome {
    let Some(kept) = current.friend.as_mut().map(|friend| &mut friend.kept) else {
        return Outcome::default();
    };
    (kept.standing, kept.offered, kept.asked) = (Some(Participation::Outsider), None, Vec::new());
    if !std::mem::replace(&mut kept.is_sent, true) {
        let game = current.session.game();
        let (me, mut line) = (own_side(game.players()), game.plies());
        let is_own = |ply: &mut Ply| ply.mover() == Some(me) || *ply == Ply::Resign(me);
        // In a Swap2 opening a turn has several steps.
        while line.pop_if(is_own).is_some() && game.kind() == Kind::Five {}
        game.along(&line).into_iter().for_each(|game| current.advance(game));
    }
    Outcome::of(Change::Noted).saying(t!(seat_taken))
}
