//! The clock of the game on the screen, and the one alarm.

use super::Workspace;
use crate::engine::Kind;
use crate::state::shared::{Change, Command, Match, OpenDocument, Outcome, Response, Stage};

/// The moments at which the page is to be woken, in milliseconds since 1970.
#[derive(Default)]
pub struct Alarms {
    /// For a warning, or for a loss on time.
    clock: Option<u64>,
    /// What a feature has asked for in this update.
    other: Option<u64>,
    /// What the browser was last told.
    set: Option<u64>,
}

impl Workspace {
    /// Ends the game on the screen if its time has run out.
    pub fn call_flag(&mut self) -> Option<Outcome> {
        let now = self.now;
        let open = self.shown_mut()?;
        let loss = open.current_mut().call_flag(now)?;
        open.note(loss.change);
        Some(self.note_result(loss))
    }

    pub fn ring_alarm(&mut self) -> Response {
        self.alarms.set = None;
        let is_warning = self.alarms.clock.is_some_and(|due| due <= self.now);
        let clock = self.shown().and_then(|open| open.current().clock).filter(|_| is_warning);
        Ok(self.call_flag().or(clock.map(|clock| clock.warn(self.now))).unwrap_or_default())
    }

    /// Asks for another update at this moment. It must be asked for again in every update.
    pub fn wake_at(&mut self, moment: Option<u64>) {
        self.alarms.other = self.alarms.other.into_iter().chain(moment).min();
    }

    /// The page has gone out of sight, as when it is closed or its phone sleeps, or has come back.
    pub fn set_hidden(&mut self, is_hidden: bool) {
        let now = self.now;
        self.is_hidden = is_hidden;
        let Some(open) = self.shown_mut().filter(|it| is_hidden && it.current().runs_alone())
        else {
            return;
        };
        let Match { session, clock, .. } = open.current_mut();
        clock.iter_mut().for_each(|clock| clock.hide(session, now));
        open.note(Change::Noted);
    }

    pub(super) fn follow_clocks(&mut self) {
        let playing = self.shown_at(Stage::Game).map(OpenDocument::kind);
        if let Some(left) = self.playing.filter(|&before| Some(before) != playing) {
            self.leave(left);
        }
        self.playing = playing;
        let (now, is_in_sight) = (self.now, playing.is_some() && !self.is_hidden);
        let Some(open) = self.shown_mut() else { return };
        if open.current_mut().clock.as_mut().is_some_and(|clock| is_in_sight && clock.show(now)) {
            open.note(Change::Noted);
        }
        open.follow_moves(now);
    }

    /// A clock that nobody sees must not run out.
    pub(super) fn leave(&mut self, kind: Kind) {
        let is_running =
            |it: &&mut OpenDocument| self.playing == Some(kind) && it.current().runs_alone();
        if let Some(open) = self.documents[kind].as_mut().filter(is_running) {
            let outcome = open.current_mut().pause(true, self.now);
            open.note(outcome.change);
        }
    }

    pub(super) fn set_alarm(&mut self) {
        self.alarms.clock = self.shown().and_then(|open| open.current().next_alarm(self.now));
        let next = self.alarms.other.take().into_iter().chain(self.alarms.clock).min();
        if std::mem::replace(&mut self.alarms.set, next) != next {
            self.command(Command::SetAlarm(next));
        }
    }
}
