//! Who holds the two seats. A seat is a person's: whoever has its token, in any browser.
//!
//! The first to act takes a free seat. After that only the opponent can give it to somebody else.

use sha2::{Digest, Sha256};

use crate::engine::{Seat, Side};
use crate::format::friend::{Correspondence, Holder, Key, Message, News, Participation};
use crate::state::shared::friend::own_side;
use crate::state::shared::{Change, OpenDocument, Outcome};
use crate::text::{Text, t};

impl Holder {
    /// What a token is known by to others: the beginning of the hash that the relay keeps too.
    pub fn of(token: Key) -> Self {
        let digest = Sha256::digest(String::from(token));
        Self(digest.first_chunk().map_or(0, |&bytes| u64::from_be_bytes(bytes)))
    }
}

/// Whether the other seat's message is from somebody who does not hold that seat.
pub fn is_strangers(kept: &Correspondence, message: &Message) -> bool {
    let (Some(holders), Some(seats)) = (kept.holders, message.seats) else {
        return kept.holders.is_some();
    };
    holders.opponent.map_or(seats.is_asking, |opponent| opponent != seats.writer)
}

/// Takes the opponent's word for who holds our seat. Returns what to say if that is news.
pub fn hear(kept: &mut Correspondence, message: &Message) -> Option<Text> {
    let (me, standing, seats) = (Holder::of(kept.token), kept.standing(), message.seats?);
    let holders = kept.holders.as_mut()?;
    holders.opponent = Some(seats.writer);
    let is_stale = holders.own_admissions.is_some_and(|known| seats.admissions < known);
    let (standing, remark) = match (standing, seats.reader.filter(|_| !is_stale)) {
        (Participation::Spectator, _) => return None,
        (Participation::Seated | Participation::Invited, Some(reader)) if reader == me => {
            (Participation::Seated, None)
        }
        (_, Some(reader)) if reader == me => (Participation::Seated, Some(t!(seat_regained))),
        (Participation::Asking, _) if seats.refused == Some(me) => {
            (Participation::Outsider, Some(t!(friend_declined)))
        }
        (Participation::Seated | Participation::Invited, Some(_)) => {
            (Participation::Outsider, Some(t!(seat_taken)))
        }
        _ => return None,
    };
    holders.own_admissions = Some(seats.admissions);
    kept.standing = Some(standing);
    remark
}

/// Whether the opponent has named this device's token as the holder of its seat.
pub fn is_confirmed(kept: &Correspondence) -> bool {
    kept.standing() == Participation::Seated
        && kept.holders.is_some_and(|it| it.own_admissions.is_some())
}

/// Asks the other player for the seat of `side`, under a new `token`.
pub fn ask_for(open: &mut OpenDocument, side: Side, token: Key) -> Outcome {
    let mut game = open.session().game().cloned();
    let is_other_seat = side != own_side(game.players());
    let Some(kept) = open.kept_mut().filter(|kept| kept.standing() == Participation::Outsider)
    else {
        return Outcome::default();
    };
    (kept.standing, kept.token, kept.news) = (Some(Participation::Asking), token, News::Request);
    (kept.message, kept.is_sent) = (None, false);
    if is_other_seat {
        (kept.is_host, kept.heard, kept.holders) = (!kept.is_host, 0, Some(Default::default()));
        game.players_mut()[side].seat = Seat::Local;
        game.players_mut()[side.other()].seat = Seat::Remote;
        open.current_mut().advance(game);
    }
    Outcome::of(Change::Noted)
}

/// Gives the other seat to the writer of `message`, or refuses to.
pub fn answer(kept: &mut Correspondence, message: &Message, admits: bool) -> Option<Holder> {
    let (holders, writer) = (kept.holders.as_mut()?, message.seats?.writer);
    if admits {
        (holders.opponent, holders.admissions) =
            (Some(writer), holders.admissions.saturating_add(1));
        kept.heard = message.serial;
    } else {
        holders.refused = Some(writer);
    }
    // Only whoever is admitted needs a link, and a move that is unsent still does.
    let news = if kept.is_sent { News::Answer } else { kept.news };
    match admits {
        true => kept.note_news(news),
        false => kept.message = None,
    }
    admits.then_some(writer)
}
