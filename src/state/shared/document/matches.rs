//! One game at the board, with its friend and its clock if it has them.

use crate::engine::{Game, Ply, Seat, Side, TimeControl};
use crate::format::save::Reviewed;
use crate::format::worker::{Reply, Task};
use crate::state::shared::friend::Friend;
use crate::state::shared::{
    Action, Change, Cue, CursorPlace, GameClock, Outcome, Permission, Permissions, Refusal,
    Response, Session,
};

pub struct Match {
    pub session: Session,
    pub friend: Option<Friend>,
    pub clock: Option<GameClock>,
    /// At most one for each round.
    pub reviews: Vec<Reviewed>,
    /// See [`Details`](crate::format::save::Details) for these three.
    pub lesson: Option<String>,
    pub learner: Option<u32>,
    pub is_helped: bool,
    /// The game and the cursor from before a variation was deleted, until the next change.
    before_deletion: Option<(Game, CursorPlace)>,
}

impl Match {
    pub fn new(session: Session) -> Self {
        let (friend, clock, reviews, lesson, learner, is_helped, before_deletion) =
            Default::default();
        Self { session, friend, clock, reviews, lesson, learner, is_helped, before_deletion }
    }

    pub fn of(game: impl Into<Game>) -> Self {
        Self::new(Session::new(game.into(), CursorPlace::Opening))
    }

    /// A game that is about to begin.
    pub fn with(mut game: Game, friend: Option<Friend>, control: Option<TimeControl>) -> Self {
        let clock = control.map(|control| GameClock::start(&mut game, control));
        Self { friend, clock, ..Self::of(game) }
    }

    pub fn permissions(&self) -> Permissions {
        let mut permissions = self.session.permissions();
        permissions.restore_variation = self.before_deletion.is_some().into();
        if let Some(clock) = &self.clock {
            clock.narrow(&mut permissions, &self.session);
        }
        if let Some(friend) = &self.friend {
            friend.narrow(&mut permissions, &self.session);
        }
        permissions
    }

    /// False if there is no such thing to do.
    pub fn allows(&self, action: Action) -> Result<bool, Refusal> {
        match self.permissions().to(action) {
            Permission::Granted => Ok(true),
            Permission::Refused(reason) => Err(reason.clone()),
            Permission::Unavailable => Ok(false),
        }
    }

    pub fn act(&mut self, action: Action, now: u64) -> Response {
        if !self.allows(action)? {
            return Ok(Outcome::default());
        }
        let is_deletion = action == Action::DeleteVariation;
        let before = is_deletion.then(|| (self.session.game().cloned(), self.session.place()));
        let outcome = match action {
            Action::Pause(is_paused) => return Ok(self.pause(is_paused, now)),
            Action::RestoreVariation => self.restore_variation(),
            _ => self.session.act(action)?,
        };
        if outcome.change != Change::Nothing {
            self.before_deletion = before;
        }
        if let Some(clock) = self.clock.as_mut().filter(|_| action == Action::Redo) {
            clock.skip_moves(&self.session);
        }
        Ok(outcome)
    }

    pub fn answer(&mut self, task: Task, reply: Option<Reply>) -> Response {
        let outcome = self.session.answer(task, reply)?;
        self.before_deletion.take_if(|_| outcome.change != Change::Nothing);
        Ok(outcome)
    }

    /// Puts another state of the game on the board.
    pub fn replace(&mut self, game: Game, place: CursorPlace) {
        self.session.replace(game, place);
        self.before_deletion = None;
    }

    /// The same for a later state, which has kept all its nodes.
    pub fn advance(&mut self, game: Game) {
        self.replace(game, self.session.place());
    }

    pub fn pause(&mut self, is_paused: bool, now: u64) -> Outcome {
        let Some(clock) = &mut self.clock else { return Outcome::default() };
        clock.pause(is_paused, &self.session, now)
    }

    /// Whether time runs in a game that is all on this device. A friend's game cannot be held up.
    pub fn runs_alone(&self) -> bool {
        self.friend.is_none() && self.clock.is_some_and(|it| it.clock.running().is_some())
    }

    /// When the person at this device is next to be warned, or to lose on time.
    pub fn next_alarm(&self, now: u64) -> Option<u64> {
        let clock = self.clock?.clock;
        clock.running().filter(|&side| self.is_here(side)).and(clock.next_alarm(now))
    }

    /// Ends the game if that person's time has run out.
    pub fn call_flag(&mut self, now: u64) -> Option<Outcome> {
        let side = self.clock?.clock.flagged(now).filter(|&side| self.is_here(side))?;
        Some(self.forfeit(&Ply::Timeout(side))?.sounding(Cue::Alarm))
    }

    /// Ends the game by a resignation or a loss on time, unless it is over.
    pub fn forfeit(&mut self, ply: &Ply) -> Option<Outcome> {
        self.session.take(ply).then_some(())?;
        self.before_deletion = None;
        self.friend.iter_mut().for_each(|friend| friend.kept.note_forfeit());
        Some(Outcome::of(Change::Played))
    }

    /// Whether a person at this device plays that side.
    pub fn is_here(&self, side: Side) -> bool {
        self.session.seat(side) == Seat::Local
            && self.friend.as_ref().is_none_or(|it| it.kept.plays())
    }

    fn restore_variation(&mut self) -> Outcome {
        let Some((game, place)) = self.before_deletion.take() else { return Outcome::default() };
        self.replace(game, place);
        Outcome::of(Change::Edited)
    }
}
