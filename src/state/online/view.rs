//! The panel of a game with a friend: answering them, sending the move, and how it reaches them.

use super::Online;
use crate::format::friend::Offer;
use crate::state::shared::Workspace;
use crate::state::shared::friend::{Awaited, Contact, Friend};
use crate::text::{Text, t};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FriendView {
    /// How moves reach the friend.
    pub explanation: Text,
    /// The friend waits for an answer.
    pub asks_undo: bool,
    /// `None` while no link is needed.
    pub sending: Option<Sending>,
    /// The link to send.
    pub link: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sending {
    /// Before the inviter's first move.
    Invitation,
    Due,
    /// The link has gone out, and may be sent once more.
    Again,
}

impl Online {
    pub fn view(&self, workspace: &Workspace) -> Option<FriendView> {
        let current = workspace.shown()?.current();
        let (friend, game) = (current.friend.as_ref()?, current.session.game());
        let is_theirs = friend.awaited(game) != Some(Awaited::You);
        let sending = if friend.is_watching || friend.contact == Contact::Present {
            None
        } else if game.plies().is_empty() && !is_theirs {
            (friend.heard == 0).then_some(Sending::Invitation)
        } else if !friend.is_sent {
            Some(Sending::Due)
        } else {
            is_theirs.then_some(Sending::Again)
        };
        Some(FriendView {
            explanation: explanation(friend),
            asks_undo: friend.offered == Some(Offer::Undo),
            sending,
            link: workspace.address_of(friend.message.as_deref().unwrap_or_default()),
        })
    }
}

fn explanation(friend: &Friend) -> Text {
    match friend.contact {
        _ if friend.is_watching => t!(contact_watching),
        Contact::Connecting => t!(contact_connecting),
        Contact::NoRelay => t!(contact_no_relay),
        Contact::RelayDown => t!(contact_relay_down),
        Contact::Away => t!(contact_away),
        Contact::Present => t!(contact_present),
        Contact::Finished => t!(contact_finished),
    }
}
