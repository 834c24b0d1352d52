//! What the opponent's message does to a player's game.

use super::lines::{self, Prevailing};
use super::reading::Received;
use super::{actions, seals, writing};
use crate::analysis::Place;
use crate::engine::{Game, GameRef, Ply, Side};
use crate::format::friend::{Correspondence, Message, News, Offer, Participation};
use crate::state::shared::friend::own_side;
use crate::state::shared::{Change, Cue, Match, OpenDocument, Outcome, Response};
use crate::text::{Text, t};

/// The message beside the game as it stood.
struct Meeting<'a> {
    received: &'a Received,
    before: Correspondence,
    me: Side,
    mine: Vec<Ply>,
    theirs: Vec<Ply>,
    choice: Prevailing,
}

pub fn read(open: &mut OpenDocument, received: &Received, is_new: bool, now: u64) -> Response {
    let Some(mut kept) = open.kept().cloned() else { return Ok(Outcome::default()) };
    let old = open.session().game();
    let meeting = Meeting::new(&kept, old, received);
    if !is_new && !meeting.goes_further() {
        return Ok(Outcome::default());
    }
    let along = |line| old.along(line).ok_or_else(|| t!(friends_step));
    let mut game = along(meeting.line())?;
    if meeting.choice == Prevailing::CatchUp && !meeting.has_our_word(old) {
        return Err(t!(friends_step));
    }
    if let Some(end) = meeting.unseen_end() {
        let ended = along(&meeting.line()[..end])?;
        return Ok(hold(open.current_mut(), ended, received));
    }

    meeting.note_heard(&mut kept);
    let is_mutual = meeting.take_offer(&mut kept, &mut game);
    let must_answer =
        meeting.is_astray() && !kept.is_called_off() && kept.standing() == Participation::Seated;
    if must_answer {
        kept.note_news(if kept.is_sent { News::Answer } else { kept.news });
    }
    let outcome = meeting.outcome(&kept);

    let current = open.current_mut();
    current.advance(game);
    meeting.set_clock(current, now);
    open.set_kept(kept);
    if is_mutual {
        actions::answer(open.current_mut(), true);
    }
    if meeting.is_behind() && !must_answer && !is_mutual {
        writing::rewrite(open, now);
    }
    Ok(outcome)
}

impl<'a> Meeting<'a> {
    fn new(kept: &Correspondence, game: GameRef, received: &'a Received) -> Self {
        let (me, mine, theirs) = (own_side(game.players()), game.plies(), received.game.plies());
        let choice = lines::choose(kept, game, &received.message, &theirs);
        Self { received, before: kept.clone(), me, mine, theirs, choice }
    }

    fn message(&self) -> &Message {
        &self.received.message
    }

    /// The line that stands.
    fn line(&self) -> &[Ply] {
        if self.choice == Prevailing::Ours { &self.mine } else { &self.theirs }
    }

    fn agreements(&self) -> u32 {
        if self.choice == Prevailing::Ours {
            self.before.agreements
        } else {
            self.message().agreements
        }
    }

    /// It was written before our last message was read.
    fn is_crossed(&self) -> bool {
        self.message().heard < self.before.serial
    }

    /// It is about the line that stands.
    fn is_current(&self) -> bool {
        self.theirs == self.line() && self.message().agreements == self.agreements()
    }

    /// Nothing has been written or read on this device.
    fn is_first(&self) -> bool {
        self.before.heard == 0 && self.before.serial == 0
    }

    /// They have steps that do not stand, or have lost some that do, and must be told.
    fn is_astray(&self) -> bool {
        !self.is_current() && (!self.is_crossed() || !self.line().starts_with(&self.theirs))
    }

    /// Our other browser has written since the last message that this one has.
    fn is_behind(&self) -> bool {
        self.choice == Prevailing::CatchUp
            || self.message().heard > self.before.serial
            || self.before.message.is_none() && self.before.is_sent
    }

    /// An older message counts only if another browser of theirs has overtaken it with less.
    fn goes_further(&self) -> bool {
        let (ours, theirs) = (self.before.agreements, self.message().agreements);
        self.choice != Prevailing::Ours
            && (theirs > ours || theirs == ours && self.theirs.starts_with(&self.mine))
    }

    /// Whether our steps in their line were taken by us, in another browser.
    fn has_our_word(&self, game: GameRef) -> bool {
        match self.before.holders {
            Some(_) => seals::cover(&self.before, game, self.received),
            // A game without holders has no seals. They have at least heard more than we wrote.
            None => self.is_first() || self.message().heard > self.before.serial,
        }
    }

    /// Where the line ends a round whose result the player here has not yet gone on from.
    fn unseen_end(&self) -> Option<usize> {
        let rounds = |plies: &[Ply]| plies.iter().filter(|&ply| *ply == Ply::NextRound).count();
        let line = self.line();
        let end = line.iter().rposition(|ply| *ply == Ply::NextRound)?;
        let is_unseen = rounds(line) > rounds(&self.mine) && !self.is_first();
        (is_unseen && lines::is_doing_of(self.me.other(), &line[end..])).then_some(end)
    }

    fn note_heard(&self, kept: &mut Correspondence) {
        let (message, has_caught_up) = (self.message(), self.choice == Prevailing::CatchUp);
        let is_settled = has_caught_up || self.agreements() > kept.agreements;
        kept.asked.retain(|it| !is_settled && it.serial > message.heard);
        kept.heard = kept.heard.max(message.serial);
        kept.serial = kept.serial.max(message.heard);
        (kept.agreements, kept.previous, kept.waiting) = (self.agreements(), None, None);
        kept.is_sent |= !self.is_crossed() || has_caught_up;
        kept.before_agreement.take_if(|_| !self.is_crossed());
        if let Some((holders, seats)) = kept.holders.as_mut().zip(message.seats) {
            holders.is_called_off |= seats.is_called_off;
        }
        seals::keep(kept, message, &self.theirs, self.line());
    }

    /// True if we have made the same offer, so that each accepts the other's.
    fn take_offer(&self, kept: &mut Correspondence, game: &mut Game) -> bool {
        let stands = |offer: &Offer| {
            self.is_current() && actions::granted(offer, self.me.other(), game.borrowed()).is_some()
        };
        let offer = self.message().offer.clone().filter(stands);
        let own_offer = kept.open_offer(self.line().len());
        let is_mutual =
            offer.as_ref().is_some_and(|it| Some(it) == own_offer && *it != Offer::Undo);
        // Of two offers that cross, the host's stands, or each side could accept a different one.
        let gives_way = own_offer.is_none() || !kept.is_host;
        kept.offered = offer.filter(|_| is_mutual || gives_way);
        if let (Some(Offer::Count(dead)), Game::Go(go)) = (&kept.offered, game) {
            go.mark(Place::set(dead, go.setup().size()));
        }
        is_mutual
    }

    /// A pause that crossed the message holds, since the friend is about to hear of it.
    fn set_clock(&self, current: &mut Match, now: u64) {
        let Some((clock, time)) = current.clock.as_mut().zip(self.message().time) else { return };
        let is_paused = time.is_paused || self.is_crossed() && clock.is_paused;
        clock.set(self.me.other(), time.left, is_paused, now);
        if let (Prevailing::CatchUp, Some(seats)) = (self.choice, self.message().seats) {
            clock.set(self.me, seats.reader_left, is_paused, now);
            clock.skip_moves(&current.session);
        }
    }

    fn outcome(&self, kept: &Correspondence) -> Outcome {
        let (has_moved, has_offer) = (self.line() != self.mine, kept.offered.is_some());
        let is_asking = |it: &Correspondence| it.open_offer(self.mine.len()).is_some();
        let is_declined = is_asking(&self.before) && !is_asking(kept) && !has_moved && !has_offer;
        let remark = match (self.choice, self.line().last()) {
            _ if self.is_first() => None,
            (Prevailing::CatchUp, Some(&Ply::Timeout(side))) if side == self.me => {
                Some(t!(win_claimed))
            }
            (Prevailing::CatchUp, _) => Some(t!(caught_up)),
            _ if kept.agreements > self.before.agreements && !has_offer => Some(t!(friend_agreed)),
            _ => is_declined.then(|| t!(friend_declined)),
        };
        let is_called_off = kept.is_called_off() != self.before.is_called_off();
        news(has_moved || has_offer || is_declined || is_called_off, remark)
    }
}

/// Shows the end of the round, and keeps the message until the player has gone on too.
fn hold(current: &mut Match, ended: Game, received: &Received) -> Outcome {
    let is_news = ended.plies() != current.session.game().plies();
    current.advance(ended);
    let Some(kept) = current.friend.as_mut().map(|friend| &mut friend.kept) else {
        return Outcome::default();
    };
    let waiting = kept.waiting.as_deref().and_then(|it| Received::open(it).ok());
    if waiting.is_none_or(|it| it.message.serial < received.message.serial) {
        kept.waiting = Some(received.payload.clone());
    }
    (kept.is_sent, kept.offered) = (true, None);
    news(is_news, Some(t!(round_begun)))
}

fn news(is_news: bool, remark: Option<Text>) -> Outcome {
    let change = if is_news { Change::Played } else { Change::Noted };
    Outcome { change, remark: remark.map(Into::into), cue: is_news.then_some(Cue::Move) }
}
