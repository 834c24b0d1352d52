//! A friend who does not come back to a game with a clock.

use super::relay::Contact;
use crate::engine::Ply;
use crate::format::friend::Participation;
use crate::state::shared::friend::{Awaited, own_side};
use crate::state::shared::{Change, Cue, Match, Outcome};

pub const GRACE_MINUTES: u64 = 2;

/// Since when this page has been connected and waiting for a friend who is gone or out of time.
#[derive(Default)]
pub struct Absence(Option<u64>);

impl Absence {
    /// Returns when to look again.
    pub fn follow(&mut self, current: &Match, contact: Contact, now: u64) -> Option<u64> {
        let (kept, game) = (&current.friend.as_ref()?.kept, current.session.game());
        // A friend whose release has no holders could not read the claim.
        let is_waiting = kept.standing() == Participation::Seated
            && kept.holders.is_some_and(|holders| holders.opponent.is_some())
            && kept.awaited(game) == Some(Awaited::Friend)
            && game.turn() != Some(own_side(game.players()))
            && matches!(contact, Contact::Away | Contact::Present);
        let Some(clock) = current.clock.filter(|clock| is_waiting && !clock.is_paused) else {
            self.0 = None;
            return None;
        };
        let left = clock.clock.running().map(|side| clock.clock.left(side, now));
        // A phone that is locked still looks present.
        if contact == Contact::Present && left != Some(0) {
            self.0 = None;
            return left.map(|left| now + left);
        }
        self.0.get_or_insert(now);
        self.end().filter(|&end| end > now)
    }

    pub fn has_begun(&self) -> bool {
        self.0.is_some()
    }

    pub fn is_over(&self, now: u64) -> bool {
        self.end().is_some_and(|end| end <= now)
    }

    fn end(&self) -> Option<u64> {
        Some(self.0? + GRACE_MINUTES * 60_000)
    }
}

pub fn claim_win(current: &mut Match) -> Outcome {
    let friend = own_side(current.session.game().players()).other();
    current.forfeit(&Ply::Timeout(friend)).map(|it| it.sounding(Cue::Win)).unwrap_or_default()
}

pub fn call_off(current: &mut Match) -> Outcome {
    let Some(kept) = current.friend.as_mut().map(|friend| &mut friend.kept) else {
        return Outcome::default();
    };
    kept.holders.iter_mut().for_each(|holders| holders.is_called_off = true);
    kept.note_forfeit();
    Outcome::of(Change::Played)
}
