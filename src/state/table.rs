//! A game at the board: whose turn it is, and what each action does to it.

use std::sync::Arc;

use super::history::{self, Turns};
use super::intent::Response;
use super::opponent::Hint;
use super::{Action, Refusal, Remark, Travel};
use crate::engine::go::{self, Move, Phase, Step};
use crate::engine::{Game, Level, Point, Side};
use crate::format::save::Saved;
use crate::format::sgf;
use crate::format::worker::Survey;

/// The SGF text that a game came from, kept for its notices and its other games.
#[derive(Clone)]
pub struct Source {
    pub text: sgf::Text,
    pub games: Arc<[sgf::Summary]>,
    /// The key of each of its games that has been opened.
    pub keys: Vec<Option<String>>,
    pub index: usize,
    pub notices: Vec<sgf::Notice>,
}

/// What is known of the position at the cursor, and goes when that changes.
#[derive(Default)]
pub struct Moment {
    /// The point previewed by a first tap.
    pub aim: Option<Point>,
    pub hint: Option<Hint>,
    pub survey: Option<Survey>,
    /// The worker failed here, so it is not asked again unasked.
    pub stalled: bool,
}

pub struct Table {
    pub key: String,
    /// The text last read or written under `key`, to notice another tab's moves.
    pub stored: String,
    pub saved: Saved,
    /// Changes with the game, so that an answer to an older position is known as stale.
    pub revision: u32,
    /// The computer waits: the player is looking through the history, or playing in another tab.
    pub paused: bool,
    pub moment: Moment,
    pub source: Option<Source>,
}

/// Whether an action changed what is saved.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Change {
    Game,
    Nothing,
}

impl Table {
    pub fn new(key: String, stored: String, saved: Saved, revision: u32) -> Self {
        let mut table = Self {
            key,
            stored,
            saved,
            revision,
            paused: false,
            moment: Moment::default(),
            source: None,
        };
        table.paused = !table.is_at_tip();
        table
    }

    pub fn game(&self) -> &Game {
        &self.saved.game
    }

    /// The side to move, unless play has stopped.
    pub fn turn(&self) -> Option<Side> {
        match self.game() {
            Game::Mnk(series) => series.position().turn(),
            Game::Go(game) => (game.phase() == Phase::Playing).then(|| game.position().to_move()),
        }
    }

    /// The computer's level, if it is to move.
    pub fn computer_to_move(&self) -> Option<Level> {
        self.game().players()[self.turn()?].computer
    }

    /// The game of Go, if it is being counted.
    pub fn counting(&self) -> Option<&go::Game> {
        match self.game() {
            Game::Go(game) if game.phase() == Phase::Counting => Some(game),
            _ => None,
        }
    }

    pub fn act(&mut self, action: Action) -> Result<(Change, Option<Remark>), Refusal> {
        let changed = |remark| (Change::Game, remark);
        match action {
            Action::Pick(point) | Action::Aim(point) if self.counting().is_some() => {
                return self.toggle(point).map(changed);
            }
            Action::Aim(point) if self.moment.aim != Some(point) => {
                self.check(Move::Place(point))?;
                self.moment.aim = Some(point);
            }
            Action::Pick(point) | Action::Aim(point) => {
                return self.play_for_person(Move::Place(point)).map(changed);
            }
            Action::Pass => return self.play_for_person(Move::Pass).map(changed),
            Action::Resign | Action::ConfirmCount | Action::ResumePlay => {
                let step = self.step_for(action).ok_or(Refusal::Go(go::Illegal::NotPlaying))?;
                self.advance(step);
                return Ok(changed(None));
            }
            Action::Travel(how) if self.travel(how) => {
                self.paused = !(how == Travel::Redo && self.is_at_tip());
                return Ok(changed(match how {
                    Travel::Undo => Some(Remark::Undone),
                    Travel::Redo => Some(Remark::Redone),
                    _ => None,
                }));
            }
            Action::Travel(_) => {}
            Action::AskHint if self.computer_to_move().is_some() => {
                return Err(Refusal::ComputersTurn);
            }
            Action::AskHint => {
                self.moment.hint = self.moment.hint.or(self.turn().map(|_| Hint::Asked));
                self.moment.aim = None;
            }
            Action::Unpause => self.paused = false,
            Action::DismissNotices => {
                if let Some(source) = &mut self.source {
                    source.notices.clear();
                }
            }
        }
        Ok((Change::Nothing, None))
    }

    /// Plays for the side to move, be it a person or the computer.
    pub fn play(&mut self, play: Move) -> Result<(), Refusal> {
        match (&mut self.saved.game, play) {
            (Game::Mnk(series), Move::Place(point)) => series.play(point).map_err(Refusal::Mnk),
            (Game::Mnk(_), Move::Pass) => Err(Refusal::CannotPass),
            (Game::Go(game), play) => game.play(play).map_err(Refusal::Go),
        }
    }

    pub fn advance(&mut self, step: Step) {
        if let Game::Go(game) = &mut self.saved.game {
            game.record.advance(step);
            self.paused = false;
        }
    }

    fn play_for_person(&mut self, play: Move) -> Response {
        self.check(play)?;
        self.play(play)?;
        self.paused = false;
        Ok(None)
    }

    fn check(&self, play: Move) -> Result<(), Refusal> {
        match (self.game(), play) {
            _ if self.computer_to_move().is_some() => Err(Refusal::ComputersTurn),
            (Game::Mnk(series), Move::Place(point)) => {
                series.position().check(point).map_err(Refusal::Mnk)
            }
            (Game::Mnk(_), Move::Pass) => Err(Refusal::CannotPass),
            (Game::Go(game), play) => game.check(play).map_err(Refusal::Go),
        }
    }

    fn step_for(&self, action: Action) -> Option<Step> {
        match action {
            Action::ConfirmCount => self.counting().map(|game| Step::Count(Box::new(game.dead()))),
            Action::ResumePlay => self.counting().map(|_| Step::Resume),
            // Against the computer it is the person who resigns, whoever is to move.
            _ => self.turn().map(|side| {
                Step::Resign(if self.computer_to_move().is_some() { side.other() } else { side })
            }),
        }
    }

    fn toggle(&mut self, point: Point) -> Response {
        let Game::Go(game) = &mut self.saved.game else { return Ok(None) };
        game.position().board().at(point).ok_or(Refusal::NoStoneToMark)?;
        let stones = game.toggle(point).len();
        let name = game.position().setup().size().name(point);
        Ok(Some(Remark::Marked { point: name, stones, dead: game.dead().contains(point) }))
    }

    fn travel(&mut self, how: Travel) -> bool {
        match &mut self.saved.game {
            Game::Mnk(series) => history::travel(&mut series.round, &series.players, how),
            Game::Go(game) => history::travel(&mut game.record, &game.players, how),
        }
    }

    /// Whether there is nothing to redo.
    pub fn is_at_tip(&self) -> bool {
        match self.game() {
            Game::Mnk(series) => series.round.next(series.round.cursor()).is_none(),
            Game::Go(game) => game.record.next(game.record.cursor()).is_none(),
        }
    }
}
