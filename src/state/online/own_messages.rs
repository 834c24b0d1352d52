//! A message from this device's own seat: from the same player's other browser, or from whoever
//! else has the seat.

use super::reading::Received;
use super::{lines, watching, writing};
use crate::analysis::Place;
use crate::engine::Game;
use crate::format::friend::{
    Asked, Correspondence, Holder, Message, Offer, Participation, Pass, SeatPass,
};
use crate::state::shared::friend::own_side;
use crate::state::shared::{Change, OpenDocument, Outcome, Response};
use crate::text::t;

pub fn read(open: &mut OpenDocument, received: &Received, now: u64) -> Response {
    let (message, Some(kept)) = (&received.message, open.kept_mut()) else {
        return Ok(Outcome::default());
    };
    let is_let_in =
        matches!(&message.pass, Some(Pass::Seat(pass)) if take_pass(kept, message, pass));
    let is_own = match (&message.pass, message.seats) {
        (Some(Pass::Seat(pass)), _) => pass.token == kept.token,
        (_, Some(seats)) => seats.writer == Holder::of(kept.token),
        (_, None) => kept.standing() == Participation::Seated,
    };
    let is_seated_writer = message.serial > 0
        && message.seats.is_none_or(|seats| !seats.is_asking)
        && !matches!(&message.pass, Some(Pass::Seat(pass)) if pass.standing != Participation::Seated);
    if is_own && (kept.plays() || is_let_in) {
        if is_seated_writer {
            kept.standing = Some(Participation::Seated);
        }
        catch_up(open, received, is_let_in, now)
    } else if kept.standing() == Participation::Invited && is_seated_writer {
        kept.standing = Some(Participation::Outsider);
        let outcome = watching::follow(open, received, false, now)?;
        Ok(Outcome { change: Change::Played, ..outcome }.saying(t!(seat_taken)))
    } else {
        watching::follow(open, received, false, now)
    }
}

/// Becomes what the link's own browser was in the game, unless this one knows better.
fn take_pass(kept: &mut Correspondence, message: &Message, pass: &SeatPass) -> bool {
    let is_other = pass.token != kept.token;
    let takes = match (kept.standing(), pass.standing) {
        (Participation::Spectator, _) | (Participation::Invited, Participation::Invited) => {
            is_other
        }
        (Participation::Seated, Participation::Seated) => is_other && message.serial > kept.serial,
        (_, Participation::Seated) => is_other || message.serial > kept.serial,
        _ => false,
    };
    if takes {
        (kept.token, kept.standing) = (pass.token, Some(pass.standing));
        kept.holders.iter_mut().for_each(|holders| holders.own_admissions = pass.own_admissions);
    }
    takes
}

/// Takes over what the other browser has done, if that has come further, or `must`.
fn catch_up(open: &mut OpenDocument, received: &Received, must: bool, now: u64) -> Response {
    let (message, Some(mut kept)) = (&received.message, open.kept().cloned()) else {
        return Ok(Outcome::default());
    };
    let (mine, theirs) = (open.session().game().plies(), received.game.plies());
    let is_same = mine == theirs && message.agreements == kept.agreements;
    let is_news = message.serial > kept.serial
        || message.heard > kept.heard
        || message.serial == kept.serial
            && !mine.starts_with(&theirs)
            && message.heard == kept.heard;
    let is_further = lines::is_further(&kept, &mine, message, &theirs);
    if !must && !is_news && (is_same || !is_further) {
        return Ok(Outcome::default());
    }
    if !must && !is_same && !is_further {
        // The opponent must not be left with that message as our last word.
        if let Some(kept) = open.kept_mut().filter(|kept| message.serial >= kept.serial) {
            (kept.serial, kept.message) = (message.serial, None);
        }
        return Ok(Outcome::of(Change::Noted));
    }

    let mut game = open.session().game().along(&theirs).ok_or_else(|| t!(friends_step))?;
    let pass = if let Some(Pass::Seat(pass)) = &message.pass { Some(pass) } else { None };
    let is_overtaken = message.serial < kept.serial && !must;
    if !is_same || message.serial > kept.serial || must {
        let (plies, serial) = (theirs.len(), message.serial);
        kept.asked =
            message.offer.iter().cloned().map(|offer| Asked { offer, plies, serial }).collect();
        kept.is_sent = pass.is_none_or(|pass| pass.unsent.is_none());
        kept.news = pass.and_then(|pass| pass.unsent).unwrap_or(kept.news);
        (kept.previous, kept.before_agreement, kept.waiting) =
            (message.previous.clone(), None, None);
    }
    if !is_same || message.heard >= kept.heard {
        (kept.heard, kept.offered) = (message.heard, pass.and_then(|pass| pass.offered.clone()));
    }
    (kept.serial, kept.agreements) = (kept.serial.max(message.serial), message.agreements);
    if let Some((holders, seats)) = kept.holders.as_mut().zip(message.seats) {
        holders.is_called_off |= seats.is_called_off;
        holders.seals = seats.reader_seals;
        if (seats.admissions, seats.reader.is_some())
            > (holders.admissions, holders.opponent.is_some())
        {
            (holders.admissions, holders.opponent) = (seats.admissions, seats.reader);
        }
    }
    let count = kept.offered.as_ref().or(message.offer.as_ref());
    if let (Some(Offer::Count(dead)), Game::Go(go)) = (count, &mut game) {
        go.mark(Place::set(dead, go.setup().size()));
    }

    let (me, current) = (own_side(game.players()), open.current_mut());
    current.advance(game);
    if let Some((clock, time)) = current.clock.as_mut().zip(message.time) {
        clock.set(me, time.left, time.is_paused, now);
        message
            .seats
            .iter()
            .for_each(|it| clock.set(me.other(), it.reader_left, time.is_paused, now));
        clock.skip_moves(&current.session);
    }
    open.set_kept(kept);
    match open.kept_mut().filter(|_| is_overtaken && !is_same) {
        Some(kept) => kept.message = None,
        None => writing::rewrite(open, now),
    }
    Ok(Outcome::of(if is_same { Change::Noted } else { Change::Played }))
}
