//! What a player may do when the other side is a friend's, and what it then means.

use super::{Friend, offers, own_side};
use crate::engine::{Kind, Ply};
use crate::format::friend::{Asked, Offer};
use crate::format::link;
use crate::state::shared::{Action, Change, Outcome, Permission, Permissions, Response, Session};
use crate::text::t;

impl Friend {
    /// Away from the head, and after the end, moves are trials as in any game.
    pub fn narrow(&self, may: &mut Permissions, session: &Session) {
        let game = session.game();
        let (me, plies) = (own_side(game.players()), game.plies().len());
        let is_live = session.is_at_head() && !game.is_over();
        may.play_from_here = Permission::Unavailable;
        may.answer_friend = self.offered.is_some().into();
        if !game.is_over() {
            may.hint = Permission::Refused(t!(no_hints));
            (may.estimate, may.edit) = Default::default();
        }
        if session.is_at_head() {
            let own_offer = self.open_offer(plies);
            let has_moved = offers::line_after(&Offer::Undo, me, game, plies).is_some();
            may.undo = (is_live && has_moved && own_offer.is_none()).into();
            may.redo = Permission::Unavailable;
            may.resign = (is_live && game.kind() == Kind::Go).into();
            may.confirm_count =
                may.confirm_count.provided(own_offer != offers::count(game).as_ref());
        }
        if is_live && game.turn() == Some(me.other()) {
            may.refuse_moves(t!(friends_turn));
        }
        if self.is_watching {
            let watching = Permission::Refused(t!(watching));
            may.next_round = watching.clone();
            may.pause = Permission::Unavailable;
            if is_live {
                may.refuse_moves(t!(watching));
                may.mark = watching.provided(may.mark.is_granted());
                for it in
                    [&mut may.undo, &mut may.resign, &mut may.confirm_count, &mut may.resume_play]
                {
                    *it = watching.clone();
                }
            }
        }
    }

    /// Carries out an action that is permitted. What needs both players becomes an offer.
    pub fn act(&mut self, session: &mut Session, action: Action) -> Response {
        let before = session.game().plies();
        let offer = match action {
            Action::Undo if session.is_at_head() => Some(Offer::Undo),
            Action::ResumePlay => Some(Offer::Resume),
            Action::ConfirmCount => offers::count(session.game()),
            Action::AnswerFriend(accepts) => return Ok(self.answer(session, accepts)),
            Action::Resign => {
                session.take(&Ply::Resign(own_side(session.game().players())));
                self.note_forfeit();
                return Ok(Outcome::of(Change::Played));
            }
            _ => None,
        };
        if let Some(offer) = offer {
            return Ok(self.ask(session, offer));
        }
        let outcome = session.act(action)?;
        if outcome.change == Change::Played && session.game().plies() != before {
            self.note_news();
        }
        Ok(outcome)
    }

    /// Accepts or declines the friend's offer.
    pub fn answer(&mut self, session: &mut Session, accepts: bool) -> Outcome {
        let Some(offer) = self.offered.take() else { return Outcome::default() };
        self.note_news();
        let game = session.game();
        let asker = own_side(game.players()).other();
        if let Some(after) = offers::granted(&offer, asker, game).filter(|_| accepts) {
            self.before_agreement = Some(link::write(0, game));
            self.agreements = self.agreements.saturating_add(1);
            self.asked.clear();
            session.advance(after);
        }
        Outcome::of(Change::Played)
    }

    /// To ask for what the friend has asked for is to accept it.
    fn ask(&mut self, session: &mut Session, offer: Offer) -> Outcome {
        if offer != Offer::Undo && self.offered.as_ref() == Some(&offer) {
            return self.answer(session, true);
        }
        let game = session.game();
        let (me, plies) = (own_side(game.players()), game.plies().len());
        if self.open_offer(plies) == Some(&offer) || offers::granted(&offer, me, game).is_none() {
            return Outcome::default();
        }
        self.asked.push(Asked { offer, plies, serial: self.serial.saturating_add(1) });
        self.note_news();
        Outcome::of(Change::Played)
    }
}
