//! The panel of a game with a friend: answering them, sending what is new, and how it reaches them.

use super::Online;
use super::absence::GRACE_MINUTES;
use super::relay::Contact;
use crate::engine::Side;
use crate::format::friend::{Correspondence, News, Offer, Participation};
use crate::state::shared::friend::{Awaited, own_side};
use crate::state::shared::{Who, Workspace};
use crate::text::{Text, t};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FriendView {
    /// How moves reach the friend.
    pub explanation: Text,
    pub question: Option<Question>,
    /// `None` while no link is needed.
    pub sending: Option<Sending>,
    /// Names what the link would bring.
    pub send_label: Text,
    /// The link to send.
    pub link: String,
    /// The link that goes on in another browser, for somebody who plays.
    pub own_link: Option<String>,
    /// The seats that somebody who has none may ask for, each with its player's name.
    pub seats: Vec<(Side, Text)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Undo,
    /// Whether somebody may have the friend's seat.
    Seat,
    /// What to do about a friend who has not come back.
    Absence,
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
        let open = workspace.shown()?;
        let (kept, game) = (open.kept()?, open.session().game());
        let (contact, standing) = (self.connection.contact(kept), kept.standing());
        let is_theirs = kept.awaited(game) != Some(Awaited::You);
        let has_begun = !game.plies().is_empty();
        let sending = match standing {
            _ if contact == Contact::Present || self.sequel.has_begun == Some(true) => None,
            Participation::Asking => Some(if kept.is_sent { Sending::Again } else { Sending::Due }),
            Participation::Invited | Participation::Outsider | Participation::Spectator => None,
            Participation::Seated if !has_begun && kept.heard == 0 && !is_theirs => {
                Some(Sending::Invitation)
            }
            // More stones of a Swap2 opening are to go with these.
            Participation::Seated if !is_theirs && kept.news == News::Move && has_begun => None,
            Participation::Seated if !kept.is_sent => Some(Sending::Due),
            // They have agreed to our count, so they have all that we wrote.
            Participation::Seated if kept.news == News::Count && game.is_over() => None,
            Participation::Seated => {
                (is_theirs && kept.waiting.is_none()).then_some(Sending::Again)
            }
        };
        let question = match kept.offered {
            _ if self.knock.is_some() => Some(Question::Seat),
            Some(Offer::Undo) => Some(Question::Undo),
            _ => self.absence.is_over(workspace.now).then_some(Question::Absence),
        };
        let (me, players) = (own_side(game.players()), Who::both(game));
        let may_ask = standing == Participation::Outsider && kept.holders.is_some();
        let seats = [me, me.other()].into_iter().filter(|_| may_ask);
        let address = self.address.as_ref().filter(|_| kept.plays());
        Some(FriendView {
            explanation: self.explanation(kept, contact, workspace.now),
            question,
            sending,
            send_label: if sending == Some(Sending::Invitation) {
                t!(invite)
            } else {
                label(kept.news)
            },
            link: workspace.address_of(kept.message.as_deref().unwrap_or_default()),
            own_link: address.map(|(_, fragment)| workspace.whole_address(fragment)),
            seats: seats.map(|side| (side, players[side].name())).collect(),
        })
    }

    fn explanation(&self, kept: &Correspondence, contact: Contact, now: u64) -> Text {
        match (kept.standing(), contact) {
            _ if self.sequel.has_begun == Some(true) => t!(contact_finished),
            (Participation::Outsider, _) => t!(contact_watching),
            (Participation::Asking, _) => t!(contact_asking),
            (Participation::Spectator, Contact::NoRelay | Contact::RelayDown) => {
                t!(contact_snapshot)
            }
            (Participation::Spectator, _) => t!(contact_spectating),
            _ if self.absence.is_over(now) => t!(contact_gone),
            _ if self.absence.has_begun() => t!(contact_grace, minutes = GRACE_MINUTES),
            (_, Contact::Connecting) => t!(contact_connecting),
            (_, Contact::NoRelay) => t!(contact_no_relay),
            (_, Contact::RelayDown) => t!(contact_relay_down),
            (_, Contact::Away) => t!(contact_away),
            (_, Contact::Present) => t!(contact_present),
        }
    }
}

fn label(news: News) -> Text {
    match news {
        News::Move => t!(send_move),
        News::Round => t!(send_round),
        News::Request => t!(send_request),
        News::Count => t!(send_count),
        News::Answer => t!(send_answer),
        News::Result => t!(send_result),
    }
}
