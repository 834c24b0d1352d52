//! One step of a lesson, or one problem, while it is on the board.

use super::picking::Picking;
use crate::engine::{Game, Grade, Player, Seat};
use crate::format::course::{Set, Step, Subject};
use crate::state::shared::course::{self, Entry, words};
use crate::state::shared::puzzle::{Puzzle, Solving};
use crate::state::shared::status::Detail;
use crate::state::shared::{
    Action, Aids, BoardView, CursorPlace, Outcome, Response, Scene, Session, Who,
};
use crate::text::Text;

pub struct Exercise {
    pub prompt: Text,
    hint: Text,
    done: Text,
    miss: Text,
    task: Task,
    shows_hint: bool,
}

enum Task {
    Moves(Box<Puzzle>),
    Pick(Box<Picking>),
    /// The game that the step begins.
    Play(Game),
}

impl Exercise {
    /// `None` if the step describes no position or names no point.
    pub fn of_step(subject: Subject, step: &Step) -> Option<Self> {
        let (mut start, solver) = course::position(subject, step)?;
        let size = start.size();
        let task = if let Some(play) = &step.play {
            let seat = Seat::Computer(Grade::new(play.grade)?);
            start.players_mut()[solver.other()] = Player { name: None, seat };
            Task::Play(start)
        } else if step.pick.is_empty() {
            Task::Moves(Puzzle::new(course::problem(subject, step)?).into())
        } else {
            let wanted = step.pick.iter().map(|name| size.parse(name)).collect::<Option<_>>()?;
            Task::Pick(Picking::new(start, course::marks(size, step)?, wanted, step.all).into())
        };
        let [prompt, hint, done, miss] = [&step.say, &step.hint, &step.done, &step.miss].map(words);
        Some(Self { prompt, hint, done, miss, task, shows_hint: false })
    }

    pub fn of_entry(set: &Set, entry: &Entry) -> Option<Self> {
        let (problem, prompt) = entry.open(set.game)?;
        let (task, [done, miss]) = (Task::Moves(Puzzle::new(problem).into()), Default::default());
        Some(Self { prompt, hint: words(&set.hint), done, miss, task, shows_hint: false })
    }

    pub fn game_to_play(&self) -> Option<&Game> {
        match &self.task {
            Task::Play(game) => Some(game),
            _ => None,
        }
    }

    pub fn act(&mut self, action: Action) -> Response {
        self.shows_hint = action == Action::AskHint;
        match &mut self.task {
            Task::Moves(puzzle) => puzzle.act(action),
            Task::Pick(picking) => Ok(picking.act(action)),
            Task::Play(_) => Ok(Outcome::default()),
        }
    }

    pub fn solving(&self) -> Solving {
        match &self.task {
            // Every move that has no line is known to be wrong.
            Task::Moves(puzzle) if puzzle.solving() == Solving::Outside => Solving::Wrong,
            Task::Moves(puzzle) => puzzle.solving(),
            Task::Pick(picking) => picking.solving(),
            Task::Play(_) => Solving::Playing,
        }
    }

    /// The problem on the board, if the task is to find its moves.
    pub fn puzzle(&self) -> Option<&Puzzle> {
        let Task::Moves(puzzle) = &self.task else { return None };
        Some(puzzle)
    }

    pub fn scene(&self) -> Scene {
        let (board, players) = match &self.task {
            Task::Moves(puzzle) => (puzzle.board(), puzzle.players()),
            Task::Pick(picking) => (picking.board(), Who::both(picking.position.borrowed())),
            Task::Play(game) => (still(game), Who::both(game.borrowed())),
        };
        let words = match self.solving() {
            _ if self.shows_hint => Some(&self.hint),
            Solving::Right => Some(&self.done),
            Solving::Wrong => Some(&self.miss),
            _ => None,
        };
        let detail = match (words.filter(|words| !words.is_empty()), &self.task) {
            (Some(words), _) => Detail::advice(words.clone()),
            (None, Task::Moves(puzzle)) => puzzle.detail(&board),
            (None, Task::Pick(picking)) => picking.detail(),
            (None, Task::Play(_)) => Detail::default(),
        };
        self.solving().scene(board, players, detail)
    }
}

/// A position that takes no move.
pub(super) fn still(game: &Game) -> BoardView {
    Session::new(game.clone(), CursorPlace::Head).board(Aids::NONE, false)
}
