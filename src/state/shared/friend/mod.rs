//! This device's side of a game with a friend: what it keeps, and what its player may do. Each
//! device holds the whole game. The feature `online` writes, carries and reads their messages.

pub mod offers;

use serde::{Deserialize, Serialize};

use super::status::{Detail, Headline};
use super::{Permission, Permissions, Session};
use crate::engine::{GameRef, Kind, PerSide, Player, PointSet, Seat, Side};
use crate::format::friend::{Correspondence, Holders, Key, News, Offer, Participation};
use crate::text::{Text, t};

#[derive(Clone, Debug, PartialEq)]
pub struct Friend {
    pub kept: Correspondence,
    pub status: FriendStatus,
}

/// How the game stands with the friend. `online` works it out after every update.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct FriendStatus {
    pub is_present: bool,
    pub headline: Option<Headline>,
    pub detail: Option<Detail>,
    /// Whose each card is.
    pub tags: PerSide<Option<Text>>,
    /// What the game wants of a player who is looking elsewhere.
    pub call: Option<Text>,
    /// The stones that the friend has marked otherwise than they were here.
    pub remarked: PointSet,
    /// That was only a moment ago.
    pub is_count_new: bool,
    /// The fragment of a link that goes on with this game in any browser.
    pub address: Option<String>,
}

/// What a game waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub enum Awaited {
    You,
    Friend,
    SendingMove,
    Sending,
    /// It was called off.
    Nothing,
}

impl From<Correspondence> for Friend {
    fn from(kept: Correspondence) -> Self {
        Self { kept, status: FriendStatus::default() }
    }
}

impl Correspondence {
    /// That of whoever sends the invitation.
    pub fn hosting(secret: Key, token: Key) -> Self {
        Self { secret, token, is_host: true, holders: Some(Holders::default()), ..Self::default() }
    }

    pub fn standing(&self) -> Participation {
        // Saves from before seats had holders know only these two.
        self.standing.unwrap_or(if self.is_watching {
            Participation::Outsider
        } else {
            Participation::Seated
        })
    }

    pub fn plays(&self) -> bool {
        matches!(self.standing(), Participation::Invited | Participation::Seated)
    }

    pub fn is_called_off(&self) -> bool {
        self.holders.is_some_and(|holders| holders.is_called_off)
    }

    /// Our offer about a line of this length.
    pub fn open_offer(&self, plies: usize) -> Option<&Offer> {
        self.asked.last().filter(|asked| asked.plies == plies).map(|asked| &asked.offer)
    }

    /// Notes that the player has done something that the friend must hear of. That takes the seat,
    /// and turns down any offer.
    pub fn note_act(&mut self) {
        (self.message, self.offered, self.standing) = (None, None, Some(Participation::Seated));
    }

    /// The same for something that is worth a link.
    pub fn note_news(&mut self, news: News) {
        self.note_act();
        (self.is_sent, self.news) = (false, news);
    }

    /// Giving up withdraws every offer, even one whose acceptance is on its way.
    pub fn note_forfeit(&mut self) {
        self.asked.clear();
        self.note_news(News::Result);
    }

    /// `None` once there is nothing to wait for.
    pub fn awaited(&self, game: GameRef) -> Option<Awaited> {
        let (me, plies) = (own_side(game.players()), game.plies());
        let is_asking = self.open_offer(plies.len()).is_some() && self.offered.is_none();
        // A Swap2 opening gives a player several steps in a row, which are sent together.
        let is_mid_turn = plies.last().is_none_or(|last| last.mover() == Some(me));
        match game.turn() {
            _ if !self.plays() => self.is_called_off().then_some(Awaited::Nothing),
            Some(side) if side == me && is_mid_turn && self.news == News::Move => {
                Some(Awaited::You)
            }
            Some(_) if !self.is_sent && self.news == News::Move => Some(Awaited::SendingMove),
            _ if !self.is_sent => Some(Awaited::Sending),
            _ if self.is_called_off() => Some(Awaited::Nothing),
            _ if game.is_over() => None,
            _ if self.offered.is_some() => Some(Awaited::You),
            Some(side) if side != me => Some(Awaited::Friend),
            _ => Some(if is_asking { Awaited::Friend } else { Awaited::You }),
        }
    }
}

impl Friend {
    /// Away from the head, and after the end, moves are trials as in any game.
    pub fn narrow(&self, may: &mut Permissions, session: &Session) {
        let (kept, game) = (&self.kept, session.game());
        let (me, plies) = (own_side(game.players()), game.plies().len());
        let is_live = session.is_at_head() && !game.is_over();
        may.play_from_here = Permission::Unavailable;
        may.answer_friend = kept.offered.is_some().into();
        if !game.is_over() {
            may.hint = Permission::Refused(t!(no_hints));
            (may.estimate, may.suggest, may.edit, may.teach) = Default::default();
        }
        if session.is_at_head() {
            let own_offer = kept.open_offer(plies);
            let has_moved = offers::line_after(&Offer::Undo, me, game, plies).is_some();
            may.undo = (is_live && has_moved && own_offer.is_none()).into();
            may.redo = Permission::Unavailable;
            may.resign = (is_live && game.kind() != Kind::Mnk).into();
            may.confirm_count =
                may.confirm_count.provided(own_offer != offers::count(game).as_ref());
        }
        if self.status.is_count_new {
            may.confirm_count = Permission::Refused(t!(count_just_changed));
        }
        if is_live && game.turn() == Some(me.other()) {
            may.refuse_moves(t!(friends_turn));
        }
        if !kept.plays() || kept.is_called_off() {
            let reason = if kept.plays() { t!(called_off) } else { t!(watching) };
            let refused = Permission::Refused(reason.clone());
            (may.next_round, may.pause) = (refused.clone(), Permission::Unavailable);
            if is_live {
                may.refuse_moves(reason);
                may.mark = refused.provided(may.mark.is_granted());
                for it in
                    [&mut may.undo, &mut may.resign, &mut may.confirm_count, &mut may.resume_play]
                {
                    *it = refused.clone();
                }
            }
        }
    }

    /// Whether the time of the player in `seat` runs on their turn. An invitation that is only looked at
    /// costs no time, and a friend is not taken to be thinking of a move that has not reached them.
    pub fn is_timed(&self, seat: Seat, is_running: bool) -> bool {
        let kept = &self.kept;
        let is_reached = seat != Seat::Remote || is_running || self.status.is_present;
        let has_begun = kept.heard > 0 && kept.standing() != Participation::Invited;
        has_begun && !kept.is_called_off() && (is_reached || !kept.plays())
    }
}

/// The side that this device plays.
pub fn own_side(players: &PerSide<Player>) -> Side {
    if players[Side::First].seat == Seat::Remote { Side::Second } else { Side::First }
}
