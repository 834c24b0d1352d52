//! What the status line, the cards and the list say of a game with a friend.

use serde::{Deserialize, Serialize};

use super::{Contact, Friend, offers, own_side};
use crate::engine::{GameRef, Side};
use crate::format::friend::Offer;
use crate::state::shared::Session;
use crate::state::shared::status::{Detail, Headline, Style, Weight};
use crate::text::{Text, t};

/// What a game waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub enum Awaited {
    You,
    Sending,
    Friend,
}

impl From<Awaited> for Text {
    fn from(awaited: Awaited) -> Self {
        match awaited {
            Awaited::You => t!(your_move),
            Awaited::Sending => t!(move_not_sent),
            Awaited::Friend => t!(friends_move),
        }
    }
}

impl Friend {
    /// Whose move it is, for a player who is looking at it.
    pub fn headline(&self, session: &Session) -> Option<Headline> {
        let game = session.game();
        let side = game.turn().filter(|_| session.is_at_head() && !self.is_watching)?;
        let awaited = if side == own_side(game.players()) { Awaited::You } else { Awaited::Friend };
        Some(Headline::plain(awaited.into()))
    }

    /// The offer that is open: the friend's, or else ours.
    pub fn detail(&self, session: &Session) -> Option<Detail> {
        let game = Some(session.game()).filter(|_| session.is_at_head())?;
        // Once the marks are changed here, they are no longer what was offered.
        let stands = |offer: &&Offer| {
            !matches!(offer, Offer::Count(_)) || offers::count(game).as_ref() == Some(offer)
        };
        if let Some(offer) = self.offered.as_ref().filter(stands) {
            let question = match offer {
                Offer::Undo => t!(friend_asks_undo),
                Offer::Resume => t!(friend_asks_resume),
                Offer::Count(_) => t!(friend_asks_count),
            };
            return Some(Detail::new(Weight::Question, Style::Warning, question));
        }
        Some(Detail::advice(match self.open_offer(game.plies().len()).filter(stands)? {
            Offer::Undo => t!(asked_undo),
            Offer::Resume => t!(asked_resume),
            Offer::Count(_) => t!(asked_count),
        }))
    }

    /// Says whose a card is.
    pub fn tag(&self, game: GameRef, side: Side) -> Option<Text> {
        Some(match self.contact {
            _ if self.is_watching => return None,
            _ if side == own_side(game.players()) => t!(tag_you),
            Contact::Present => t!(tag_present),
            Contact::Away => t!(tag_away),
            _ => t!(tag_friend),
        })
    }

    /// `None` once there is nothing to wait for.
    pub fn awaited(&self, game: GameRef) -> Option<Awaited> {
        let (me, plies) = (own_side(game.players()), game.plies().len());
        let is_asking = self.open_offer(plies).is_some() && self.offered.is_none();
        match game.turn() {
            _ if self.is_watching => None,
            Some(side) if side == me && plies == 0 => Some(Awaited::You),
            _ if !self.is_sent => Some(Awaited::Sending),
            _ if game.is_over() => None,
            _ if self.offered.is_some() => Some(Awaited::You),
            Some(side) if side != me => Some(Awaited::Friend),
            _ => Some(if is_asking { Awaited::Friend } else { Awaited::You }),
        }
    }
}
