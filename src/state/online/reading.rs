//! Reading a friend's message. Messages may be lost, repeated, late, or cross our own, and whatever
//! the order, both devices must come to the same line.

use crate::analysis::Place;
use crate::engine::{Game, GameRef, Ply, Relation, Side};
use crate::format::friend::{Message, Offer};
use crate::format::link;
use crate::state::shared::friend::{Friend, offers, own_side};
use crate::state::shared::{Change, Cue, Match, OpenDocument, Outcome, Response};
use crate::text::t;

/// A message that is old changes nothing, and one that breaks a rule is refused.
pub fn read(open: &mut OpenDocument, message: &Message, theirs: &Game, now: u64) -> Response {
    apply(open.current_mut(), message, theirs, now).inspect(|outcome| open.note(outcome.change))
}

fn apply(current: &mut Match, message: &Message, theirs: &Game, now: u64) -> Response {
    let (old, Some(mut friend)) = (current.session.game(), current.friend.clone()) else {
        return Ok(Outcome::default());
    };
    let me = own_side(old.players());
    if old.unplayed().relation(&theirs.unplayed()) != Some(Relation::Same) {
        return Err(t!(friends_step));
    }
    if friend.is_watching {
        return watch(current, message, theirs, now);
    }
    if message.is_from_host == friend.room.is_host || message.serial <= friend.heard {
        return Ok(Outcome::default());
    }
    let (mine, theirs) = (old.plies(), theirs.plies());
    let (line, agreements) =
        line_to_follow(&friend, me, old, message, &theirs).ok_or_else(|| t!(friends_step))?;
    let mut game = old.along(&line).ok_or_else(|| t!(friends_step))?;

    let (is_crossed, is_agreed) = (message.heard < friend.serial, agreements > friend.agreements);
    let was_asking = friend.open_offer(mine.len()).is_some();
    friend.asked.retain(|asked| !is_agreed && asked.serial > message.heard);
    (friend.heard, friend.previous) = (message.serial, None);
    friend.is_sent |= !is_crossed;
    (friend.agreements, friend.before_agreement) =
        (agreements, friend.before_agreement.filter(|_| is_crossed));

    let own_offer = friend.open_offer(line.len()).cloned();
    let is_current = theirs == line && message.agreements == friend.agreements;
    let offer = message
        .offer
        .clone()
        .filter(|it| is_current && offers::granted(it, me.other(), game.borrowed()).is_some());
    let is_mutual = offer.is_some() && offer == own_offer && offer != Some(Offer::Undo);
    // Of two offers that cross, the host's stands, or each side could accept a different one.
    friend.offered = offer.filter(|_| is_mutual || own_offer.is_none() || !friend.room.is_host);
    if let (Some(Offer::Count(dead)), Game::Go(go)) = (&friend.offered, &mut game) {
        go.mark(Place::set(dead, go.setup().size()));
    }
    let is_declined = was_asking && line == mine && own_offer.is_none() && friend.offered.is_none();
    let has_offer = friend.offered.is_some();

    current.advance(game);
    set_clock(current, message, me.other(), is_crossed, now);
    if is_mutual {
        friend.answer(&mut current.session, true);
    }
    current.friend = Some(friend);
    let remark = match (is_agreed, is_declined) {
        (true, _) if !has_offer => Some(t!(friend_agreed).into()),
        (_, true) => Some(t!(friend_declined).into()),
        _ => None,
    };
    let is_news = line != mine || has_offer || is_declined;
    let change = if is_news { Change::Played } else { Change::Noted };
    Ok(Outcome { change, remark, cue: is_news.then_some(Cue::Move) })
}

/// The line and the count of agreements. `None` if their line has a step that is not theirs to take.
fn line_to_follow(
    friend: &Friend,
    me: Side,
    game: GameRef,
    message: &Message,
    theirs: &[Ply],
) -> Option<(Vec<Ply>, u32)> {
    let mine = game.plies();
    let is_their_doing = |plies: &[Ply]| {
        plies.iter().all(|ply| match *ply {
            Ply::Move(side, _) | Ply::Resign(side) | Ply::Timeout(side) => side != me,
            Ply::NextRound => true,
            Ply::Count(_) | Ply::Resume | Ply::Other => false,
        })
    };
    let gives_up =
        |plies: &[Ply]| plies.iter().any(|ply| matches!(ply, Ply::Resign(_) | Ply::Timeout(_)));
    let is_crossed = message.heard < friend.serial;
    if message.agreements < friend.agreements {
        // We have accepted their offer. They will follow us, unless they gave up meanwhile.
        let before = friend.before_agreement.as_deref().and_then(|it| link::read(it).ok());
        let since = before.and_then(|(_, before)| theirs.strip_prefix(&before.plies()[..]));
        let is_void = since.is_some_and(|since| gives_up(since) && is_their_doing(since));
        return Some(if is_void {
            (theirs.to_vec(), message.agreements)
        } else {
            (mine, friend.agreements)
        });
    }
    if message.agreements > friend.agreements {
        let mut granted =
            friend.asked.iter().filter_map(|it| offers::line_after(&it.offer, me, game, it.plies));
        let is_by_player =
            granted.any(|line| theirs.strip_prefix(&line[..]).is_some_and(is_their_doing));
        return match is_by_player && message.agreements - 1 == friend.agreements {
            true => Some((theirs.to_vec(), message.agreements)),
            false => (is_crossed && gives_up(&mine)).then_some((mine, friend.agreements)),
        };
    }
    let shared = mine.iter().zip(theirs).take_while(|(mine, theirs)| mine == theirs).count();
    if !is_their_doing(&theirs[shared..]) {
        return None;
    }
    // Two lines can part only where one side gave up while the other moved.
    let keeps_mine = match (gives_up(&mine[shared..]), gives_up(&theirs[shared..])) {
        _ if shared == theirs.len() => true,
        _ if shared == mine.len() => false,
        _ if !is_crossed => return None,
        (true, true) => friend.room.is_host,
        (false, false) => return None,
        (is_mine, _) => is_mine,
    };
    Some((if keeps_mine { mine } else { theirs.to_vec() }, friend.agreements))
}

/// A watcher follows whichever player has come further.
fn watch(current: &mut Match, message: &Message, theirs: &Game, now: u64) -> Response {
    let (old, line) = (current.session.game(), theirs.plies());
    let Some(friend) = current.friend.as_mut() else { return Ok(Outcome::default()) };
    let is_later =
        (message.agreements, !old.plies().starts_with(&line)) > (friend.agreements, false);
    if !is_later {
        return Ok(Outcome::default());
    }
    let game = old.along(&line).ok_or_else(|| t!(friends_step))?;
    friend.agreements = message.agreements;
    current.advance(game);
    set_clock(current, message, own_side(theirs.players()).other(), false, now);
    Ok(Outcome::of(Change::Played).sounding(Cue::Move))
}

/// A pause that crossed the message holds, since the friend is about to hear of it.
fn set_clock(current: &mut Match, message: &Message, writer: Side, is_crossed: bool, now: u64) {
    if let Some((clock, time)) = current.clock.as_mut().zip(message.time) {
        clock.set(writer, time.left, time.is_paused || is_crossed && clock.is_paused, now);
    }
}
