//! What a player's actions mean when the other side is a friend's.

use super::{offers, own_side};
use crate::analysis::Place;
use crate::engine::{Game, Ply};
use crate::format::friend::{Asked, Offer};
use crate::format::link;
use crate::state::navigation::Look;
use crate::state::open_game::OpenGame;
use crate::state::session::{Change, Effect, Outcome};
use crate::state::{Action, GoAction, MnkAction, Refusal};

/// Away from the head, and after the end, moves are trials as in any game.
pub fn act(open: &mut OpenGame, action: Action) -> Outcome {
    let mut game = open.session.game();
    let (me, is_at_head) = (own_side(game.players()), open.session.look() == Look::Head);
    let is_live = is_at_head && !game.is_over();
    let is_watching = open.is_watching();
    let effect = match action {
        Action::AskHint if !game.is_over() => return Err(Refusal::NoHints),
        Action::PlayFromHere => return Ok(Effect::default()),
        Action::Mnk(MnkAction::NextRound) if is_watching => return Err(Refusal::Watching),
        Action::Undo | Action::Go(_) | Action::Pick(_) | Action::Aim(_)
            if is_live && is_watching =>
        {
            return Err(Refusal::Watching);
        }
        _ if action.is_move() && is_live && game.turn() == Some(me.other()) => {
            return Err(Refusal::FriendsTurn);
        }
        Action::Undo if is_at_head => return Ok(ask(open, Offer::Undo)),
        Action::Redo if is_at_head => return Ok(Effect::default()),
        Action::Go(GoAction::ResumePlay) if is_live => return Ok(ask(open, Offer::Resume)),
        Action::Go(GoAction::ConfirmCount) if is_live => {
            return Ok(marked(&game).map(|dead| ask(open, Offer::Count(dead))).unwrap_or_default());
        }
        Action::Go(GoAction::Resign) if is_live && game.take(&Ply::Resign(me)) => {
            open.take_over(game);
            open.details.friend.iter_mut().for_each(|friend| friend.note_forfeit());
            return Ok(Effect::of(Change::Played));
        }
        _ => open.session.act(action)?,
    };
    if effect.change == Change::Played && open.session.game().plies() != game.plies() {
        open.details.friend.iter_mut().for_each(|friend| friend.note_news());
    }
    Ok(effect)
}

/// Accepts or declines the friend's offer.
pub fn answer(open: &mut OpenGame, accepts: bool) -> Effect {
    let game = open.session.game();
    let Some(friend) = open.details.friend.as_mut() else { return Effect::default() };
    let Some(offer) = friend.offered.take() else { return Effect::default() };
    friend.note_news();
    let asker = own_side(game.players()).other();
    if let Some(after) = offers::granted(&offer, asker, &game).filter(|_| accepts) {
        friend.before_agreement = Some(link::write(0, &game));
        friend.agreements = friend.agreements.saturating_add(1);
        friend.asked.clear();
        open.take_over(after);
    }
    Effect::of(Change::Played)
}

/// To ask for what the friend has asked for is to accept it.
fn ask(open: &mut OpenGame, offer: Offer) -> Effect {
    let game = open.session.game();
    let (me, plies) = (own_side(game.players()), game.plies().len());
    let Some(friend) = open.details.friend.as_mut() else { return Effect::default() };
    if offer != Offer::Undo && friend.offered.as_ref() == Some(&offer) {
        return answer(open, true);
    }
    if friend.open_offer(plies) == Some(&offer) || offers::granted(&offer, me, &game).is_none() {
        return Effect::default();
    }
    friend.asked.push(Asked { offer, plies, serial: friend.serial.saturating_add(1) });
    friend.note_news();
    Effect::of(Change::Played)
}

/// The stones marked dead at the head.
pub(super) fn marked(game: &Game) -> Option<Vec<Place>> {
    let Game::Go(game) = game else { return None };
    let dead = game.marks_at(game.record.head().node()).unwrap_or_default();
    game.is_counting().then(|| dead.iter().map(Place::from).collect())
}
