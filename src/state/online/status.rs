//! What the status line, the cards and the tab's title say of a game with a friend.

use super::Online;
use super::relay::Contact;
use crate::engine::{PerSide, Seat, Side, WARNING_SECONDS};
use crate::format::friend::{Correspondence, Offer};
use crate::state::shared::friend::{Awaited, FriendStatus, offers, own_side};
use crate::state::shared::status::{Detail, Headline, Style, Tone, Weight};
use crate::state::shared::{Match, Session};
use crate::text::{Text, t};

impl Online {
    pub(super) fn status(&self, current: &Match, kept: &Correspondence, now: u64) -> FriendStatus {
        let (session, contact) = (&current.session, self.connection.contact(kept));
        let me = own_side(session.game().players());
        let tag = |side: Side| match contact {
            _ if side == me => t!(tag_you),
            Contact::Present => t!(tag_present),
            Contact::Away => t!(tag_away),
            _ => t!(tag_friend),
        };
        let question = self.question(kept, session);
        let is_due = kept.awaited(session.game()) == Some(Awaited::You) && kept.heard > 0;
        let call = match (time_left(current, now), &question) {
            (Some(seconds), _) => Some(t!(call_time, seconds = seconds)),
            (_, Some(_)) => Some(t!(call_answer)),
            _ => is_due.then(|| t!(your_move)),
        };
        let is_missed = !session.is_at_head() && is_due;
        let warning = question.or(is_missed.then(|| t!(your_move_meanwhile)));
        FriendStatus {
            is_present: contact == Contact::Present,
            headline: headline(kept, session),
            detail: (warning.map(|text| Detail::new(Weight::Question, Style::Warning, text)))
                .or_else(|| own_offer(kept, session)),
            tags: PerSide::from_fn(|side| kept.plays().then(|| tag(side))),
            call,
            remarked: self.count.remarked(),
            is_count_new: self.count.is_new(now),
            address: self.address.as_ref().map(|(_, address)| address.clone()),
        }
    }

    /// What the player is asked, wherever they are looking.
    fn question(&self, kept: &Correspondence, session: &Session) -> Option<Text> {
        if self.knock.is_some() {
            return Some(t!(stranger_knocks));
        }
        Some(match kept.offered.as_ref().filter(|offer| stands(offer, session))? {
            Offer::Undo => t!(friend_asks_undo),
            Offer::Resume => t!(friend_asks_resume),
            Offer::Count(_) => self.count.explanation().unwrap_or_else(|| t!(friend_asks_count)),
        })
    }
}

/// Whose move it is, for a player who is looking at it.
fn headline(kept: &Correspondence, session: &Session) -> Option<Headline> {
    let game = Some(session.game()).filter(|game| session.is_at_head() && !game.is_over())?;
    if kept.is_called_off() {
        return Some(Headline::in_tone(Tone::Over, t!(called_off)));
    }
    let is_mine = game.turn().filter(|_| kept.plays())? == own_side(game.players());
    Some(Headline::plain(if is_mine { t!(your_move) } else { t!(friends_move) }))
}

fn own_offer(kept: &Correspondence, session: &Session) -> Option<Detail> {
    let offer = kept.open_offer(session.game().plies().len());
    Some(Detail::advice(match offer.filter(|it| session.is_at_head() && stands(it, session))? {
        Offer::Undo => t!(asked_undo),
        Offer::Resume => t!(asked_resume),
        Offer::Count(_) => t!(asked_count),
    }))
}

/// Once the marks are changed here, they are no longer what was offered.
fn stands(offer: &Offer, session: &Session) -> bool {
    !matches!(offer, Offer::Count(_)) || offers::count(session.game()).as_ref() == Some(offer)
}

/// Within how many seconds the player here must move, once that is few.
fn time_left(current: &Match, now: u64) -> Option<u64> {
    let clock = current.clock?.clock;
    let is_here = |&side: &Side| current.session.seat(side) == Seat::Local;
    let side = clock.running().filter(is_here).filter(|_| current.next_alarm(now).is_some())?;
    (clock.face(side, now).seconds() <= WARNING_SECONDS).then_some(WARNING_SECONDS)
}
