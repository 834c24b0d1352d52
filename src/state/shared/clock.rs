//! A game's clock, kept in step with its moves.

use super::{Change, Cue, Outcome, Permission, Permissions, Session};
use crate::engine::{Clock, Game, Ply, Seat, Side, TimeControl, WARNING_SECONDS};
use crate::format::save::Timer;
use crate::format::sgf;
use crate::text::t;

/// The computer cannot think while its tab sleeps, so no move costs it more than its longest.
const LONGEST_COMPUTER_MOVE_MILLIS: u64 = 10_000;

/// A page that is out of sight for no longer than this, as in a reload, goes on by itself.
const BLINK_MILLIS: u64 = 5000;

/// A turn that has run for longer when its game is opened was left in a tab that was killed.
const UNATTENDED_MILLIS: u64 = 15_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GameClock {
    pub clock: Clock,
    pub is_paused: bool,
    /// The length of the played line that the clock has been pressed for.
    plies: usize,
    /// The longest that it has been. Moves up to there have had their increment.
    paid: usize,
    /// When the page stopped it by going out of sight.
    hidden_at: Option<u64>,
    /// It is a record's, and stands until a move is made.
    is_idle: bool,
}

impl GameClock {
    /// Sets a clock beside a game that is about to begin.
    pub fn start(game: &mut Game, control: TimeControl) -> Self {
        if let Game::Go(game) = game {
            sgf::note_time_control(game, control);
        }
        let (clock, plies) = (Clock::new(control), game.plies().len());
        Self { clock, is_paused: false, plies, paid: plies, hidden_at: None, is_idle: false }
    }

    /// The clock of a record that may be played on.
    pub fn idle(clock: Clock, game: &Game) -> Self {
        let plies = game.plies().len();
        Self { clock, is_paused: false, plies, paid: plies, hidden_at: None, is_idle: true }
    }

    pub fn narrow(&self, permissions: &mut Permissions, session: &Session) {
        permissions.pause = Permission::Granted;
        if self.holds_up(session) {
            permissions.refuse_moves(t!(start_clock_first));
        }
    }

    /// Whether the position on the board waits for the pause to end.
    pub fn holds_up(&self, session: &Session) -> bool {
        self.is_paused && session.is_at_head() && session.game().turn().is_some()
    }

    /// Presses the clock for a move that was made, and runs it for whoever is to move if their
    /// turn `is_timed`. False if it was in step already.
    pub fn follow(&mut self, session: &mut Session, is_timed: bool, now: u64) -> bool {
        let (before, plies) = (*self, session.game().plies());
        let added = plies.get(self.plies..).unwrap_or_default();
        if let Some(side) = added.last().and_then(Ply::mover) {
            self.is_idle = false;
            self.limit_computers_turn(session, now);
            // A move that replaces an undone one earns no second increment, and a friend's device
            // has pressed its own clock.
            let is_replay = plies.len() <= self.paid;
            let has_earned =
                !is_replay || matches!(self.clock.control(), TimeControl::ByoYomi { .. });
            if session.seat(side) != Seat::Remote && has_earned {
                self.clock.press(side, now);
            }
            session.note_time_left(side, self.clock.face(side, now));
        }
        if let Some(start) = added.iter().rposition(|ply| *ply == Ply::NextRound) {
            self.begin_round(&added[start..], now);
        }
        self.skip_moves(session);
        let due = session.game().turn().filter(|_| is_timed && !self.is_paused && !self.is_idle);
        if self.clock.running() != due || !added.is_empty() {
            self.limit_computers_turn(session, now);
            self.clock.run(due, now);
        }
        *self != before
    }

    /// Call after moves that earn no time: those of a redo, or of the player's other browser.
    pub fn skip_moves(&mut self, session: &Session) {
        self.plies = session.game().plies().len();
        self.paid = self.paid.max(self.plies);
    }

    pub fn pause(&mut self, is_paused: bool, session: &Session, now: u64) -> Outcome {
        (self.is_paused, self.hidden_at, self.is_idle) = (is_paused, None, false);
        self.limit_computers_turn(session, now);
        self.clock.run(None, now);
        Outcome::of(Change::Noted)
    }

    /// Pauses for a page that goes out of sight.
    pub fn hide(&mut self, session: &Session, now: u64) {
        self.pause(true, session, now);
        self.hidden_at = Some(now);
    }

    /// Ends that pause if it has only just begun. False if it goes on.
    pub fn show(&mut self, now: u64) -> bool {
        let is_blink =
            self.hidden_at.take_if(|at| now.saturating_sub(*at) <= BLINK_MILLIS).is_some();
        self.is_paused &= !is_blink;
        is_blink
    }

    /// Call on opening the game. Pauses a turn that has run with nobody there, and gives its time
    /// back. False if there was none.
    pub fn rescue(&mut self, session: &Session, now: u64) -> bool {
        let Some(side) = self.clock.running() else { return false };
        let (had, has) = (self.clock.left(side, 0), self.clock.left(side, now));
        let is_unattended = has == 0 || had - has > UNATTENDED_MILLIS;
        if is_unattended {
            self.clock.limit_turn(0, now);
            self.pause(true, session, now);
        }
        is_unattended
    }

    /// Says how much time the side to move has left.
    pub fn warn(&self, now: u64) -> Outcome {
        let Some(side) = self.clock.running() else { return Outcome::default() };
        let face = self.clock.face(side, now);
        let text = match (face.seconds(), face.periods) {
            (seconds @ ..=WARNING_SECONDS, _) | (seconds, None) => t!(time_left, seconds = seconds),
            (seconds, Some(1)) => t!(last_period, seconds = seconds),
            (seconds, Some(periods)) => t!(overtime, periods = periods, seconds = seconds),
        };
        Outcome::default().saying(text).sounding(Cue::Alarm)
    }

    /// The milliseconds that the side to move can spend on a move and not run short.
    pub fn affordable(&self) -> Option<u32> {
        // At time 0 the clock reads as it did when the turn began.
        let left = self.clock.left(self.clock.running()?, 0);
        (left / 20).max(100).try_into().ok()
    }

    /// Takes a friend's word for the time that they have.
    pub fn set(&mut self, side: Side, left: u32, is_paused: bool, now: u64) {
        self.clock.set(side, left.into(), now);
        self.is_paused = is_paused;
    }

    /// Call before a turn is charged, whatever has ended it.
    fn limit_computers_turn(&mut self, session: &Session, now: u64) {
        if self.clock.running().is_some_and(|side| session.seat(side).grade().is_some()) {
            self.clock.limit_turn(LONGEST_COMPUTER_MOVE_MILLIS, now);
        }
    }

    /// Each round has the whole time, but for what a friend has already spent in its `plies`.
    fn begin_round(&mut self, plies: &[Ply], now: u64) {
        let old = self.clock;
        self.clock = Clock::new(old.control());
        if let Some(side) = plies.last().and_then(Ply::mover) {
            self.clock.set(side, old.left(side, now), now);
        }
    }
}

impl From<Timer> for GameClock {
    fn from(Timer { clock, is_paused, plies, paid, hidden_at, is_idle }: Timer) -> Self {
        Self { clock, is_paused, plies, paid, hidden_at, is_idle }
    }
}

impl From<GameClock> for Timer {
    fn from(GameClock { clock, is_paused, plies, paid, hidden_at, is_idle }: GameClock) -> Self {
        Self { clock, is_paused, plies, paid, hidden_at, is_idle }
    }
}
