//! What a player's actions mean when the other side is a friend's.

use crate::engine::{Game, GameRef, Ply, Side};
use crate::format::friend::{Asked, News, Offer};
use crate::format::link;
use crate::state::shared::friend::{Friend, offers, own_side};
use crate::state::shared::{Action, Change, Match, Outcome, Response};

/// What needs both players becomes an offer.
pub fn act(current: &mut Match, action: Action, now: u64) -> Response {
    if !current.allows(action)? {
        return Ok(Outcome::default());
    }
    let (game, is_at_head) = (current.session.game(), current.session.is_at_head());
    let (me, before) = (own_side(game.players()), game.plies());
    match action {
        _ if current.friend.is_none() => {}
        Action::Undo if is_at_head => return Ok(ask(current, Offer::Undo)),
        Action::ResumePlay => return Ok(ask(current, Offer::Resume)),
        Action::ConfirmCount => {
            return Ok(offers::count(game).map(|offer| ask(current, offer)).unwrap_or_default());
        }
        Action::AnswerFriend(accepts) => return Ok(answer(current, accepts)),
        Action::Resign => return Ok(current.forfeit(&Ply::Resign(me)).unwrap_or_default()),
        _ => {}
    }

    let outcome = current.act(action, now)?;
    let has_moved = current.session.game().plies() != before;
    let Some(kept) = current.friend.as_mut().map(|friend| &mut friend.kept) else {
        return Ok(outcome);
    };
    match action {
        Action::Pause(_) => kept.note_act(),
        // The friend has begun that round already.
        Action::NextRound if kept.waiting.is_some() => {}
        Action::NextRound if has_moved => kept.note_news(News::Round),
        _ if has_moved => kept.note_news(News::Move),
        _ => {}
    }
    Ok(outcome)
}

/// Accepts or declines the friend's offer.
pub fn answer(current: &mut Match, accepts: bool) -> Outcome {
    let Match { session, friend: Some(Friend { kept, .. }), .. } = current else {
        return Outcome::default();
    };
    let Some(offer) = kept.offered.take() else { return Outcome::default() };
    let game = session.game();
    let after = granted(&offer, own_side(game.players()).other(), game).filter(|_| accepts);
    if after.is_some() {
        kept.before_agreement = Some(link::write(0, game));
        kept.agreements = kept.agreements.saturating_add(1);
        kept.asked.clear();
        kept.holders.iter_mut().for_each(|it| it.seals.line = it.seals.offer.take());
    }
    let is_over = after.as_ref().map_or(game.is_over(), Game::is_over);
    kept.note_news(if is_over { News::Result } else { News::Answer });
    after.into_iter().for_each(|game| current.advance(game));
    Outcome::of(Change::Played)
}

/// `None` if the offer cannot be made as the game stands.
pub fn granted(offer: &Offer, asker: Side, game: GameRef) -> Option<Game> {
    let line = offers::line_after(offer, asker, game, game.plies().len())?;
    game.along(&line).filter(|_| !game.is_over())
}

/// To ask for what the friend has asked for is to accept it.
fn ask(current: &mut Match, offer: Offer) -> Outcome {
    let Match { session, friend: Some(Friend { kept, .. }), .. } = current else {
        return Outcome::default();
    };
    if offer != Offer::Undo && kept.offered.as_ref() == Some(&offer) {
        return answer(current, true);
    }
    let game = session.game();
    let (me, plies) = (own_side(game.players()), game.plies().len());
    if kept.open_offer(plies) == Some(&offer) || granted(&offer, me, game).is_none() {
        return Outcome::default();
    }
    kept.note_news(if matches!(offer, Offer::Count(_)) { News::Count } else { News::Request });
    kept.asked.push(Asked { offer, plies, serial: kept.serial.saturating_add(1) });
    Outcome::of(Change::Played)
}
