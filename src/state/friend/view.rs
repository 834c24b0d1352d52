//! What the page shows of a game with a friend.

use super::{actions, offers, own_side};
use crate::engine::Game;
use crate::format::friend::{Friend, Offer};
use crate::state::view::{
    Awaited, Buttons, Contact, Detail, FriendView, GameView, Headline, Proposal, Sending, Tag,
};

/// Changes a view that was made as if both sides sat at this device.
pub fn dress(view: &mut GameView, game: &Game, friend: &Friend, contact: Contact) {
    let (me, plies) = (own_side(game.players()), game.plies().len());
    let own_offer = friend.open_offer(plies);
    if !friend.is_watching {
        view.cards[me].tag = Some(Tag::You);
        view.cards[me.other()].tag = Some(match contact {
            Contact::Present => Tag::Present,
            Contact::Away => Tag::Away,
            _ => Tag::Friend,
        });
    }
    view.facts.is_with_friend = !game.is_over();
    view.facts.turn = None;
    if let Buttons::Away { can_play_on, .. } = &mut view.controls.buttons {
        *can_play_on = false;
        return;
    }
    let may_act = !friend.is_watching && !game.is_over();
    let is_mine = may_act && game.turn() == Some(me);
    view.controls.can_undo =
        may_act && own_offer.is_none() && offers::granted(&Offer::Undo, me, game).is_some();
    (view.controls.can_redo, view.controls.can_resign) = (false, may_act);
    match &mut view.controls.buttons {
        Buttons::Move { is_allowed } => *is_allowed = is_mine,
        Buttons::Count { can_confirm } => {
            *can_confirm &=
                may_act && own_offer != actions::marked(game).map(Offer::Count).as_ref();
        }
        _ => {}
    }
    if let Some(side) = game.turn() {
        view.board.ghost = view.board.ghost.filter(|_| is_mine);
        view.status.headline = match side == me {
            _ if friend.is_watching => Headline::Turn(side),
            true => Headline::YourTurn,
            false => Headline::FriendsTurn,
        };
    }
    let proposal = |offer: &Offer| match offer {
        Offer::Undo => Proposal::Undo,
        Offer::Resume => Proposal::Resume,
        Offer::Count(_) => Proposal::Count,
    };
    // Once the marks are changed here, they are no longer what was offered.
    let stands = |offer: &&Offer| match offer {
        Offer::Count(dead) => actions::marked(game).as_ref() == Some(dead),
        Offer::Undo | Offer::Resume => true,
    };
    match (friend.offered.as_ref().filter(stands), own_offer.filter(stands)) {
        _ if matches!(view.status.detail, Detail::Aiming(_)) => {}
        (Some(offer), _) => view.status.detail = Detail::Offered(proposal(offer)),
        (None, Some(offer)) => view.status.detail = Detail::Asked(proposal(offer)),
        (None, None) => {}
    }
}

pub fn panel(game: &Game, friend: &Friend, contact: Contact) -> FriendView {
    let is_due = awaited(game, friend) != Some(Awaited::You);
    let sending = match contact {
        _ if friend.is_watching => None,
        Contact::Present => None,
        _ if game.plies().is_empty() && !is_due => {
            (friend.heard == 0).then_some(Sending::Invitation)
        }
        _ if !friend.is_sent => Some(Sending::Due),
        _ => is_due.then_some(Sending::Again),
    };
    FriendView {
        contact,
        is_watching: friend.is_watching,
        asks_undo: friend.offered == Some(Offer::Undo),
        sending,
        letter: friend.letter.clone().unwrap_or_default(),
    }
}

/// `None` once there is nothing to wait for.
pub fn awaited(game: &Game, friend: &Friend) -> Option<Awaited> {
    let me = own_side(game.players());
    let is_asking = friend.open_offer(game.plies().len()).is_some() && friend.offered.is_none();
    match game.turn() {
        _ if friend.is_watching => None,
        Some(side) if side == me && game.plies().is_empty() => Some(Awaited::You),
        _ if !friend.is_sent => Some(Awaited::Sending),
        _ if game.is_over() => None,
        _ if friend.offered.is_some() => Some(Awaited::You),
        Some(side) if side != me => Some(Awaited::Friend),
        _ => Some(if is_asking { Awaited::Friend } else { Awaited::You }),
    }
}
