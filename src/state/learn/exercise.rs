//! One step of a lesson, one problem or one mistake, while it is on the board.

use super::help::{Help, Region};
use super::picking::Picking;
use super::retry::Retry;
use super::turning::Turning;
use crate::engine::{Game, Grade, Player, PointSet, Seat};
use crate::format::course::{Set, Step, Subject};
use crate::state::shared::course::{self, Entry, words};
use crate::state::shared::puzzle::{Puzzle, Solving};
use crate::state::shared::status::Detail;
use crate::state::shared::{
    Action, Aids, BoardView, CursorPlace, Outcome, Response, Scene, Session, SolveAction, Who,
};
use crate::text::{Text, t};

pub struct Exercise {
    pub prompt: Text,
    hint: Text,
    done: Text,
    miss: Text,
    pub task: Task,
    is_problem: bool,
    /// What has been given for this move, and whether it is in view.
    help: Help,
    shows_help: bool,
    /// The most that has been given for any move.
    pub most_help: Help,
    pub misses: usize,
}

pub enum Task {
    Moves(Box<Puzzle>),
    Pick(Box<Picking>),
    Retry(Box<Retry>),
    /// The game that the step begins, or has begun.
    Play(Game),
}

impl Exercise {
    fn new(task: Task, [prompt, hint, done, miss]: [Text; 4]) -> Self {
        let (help, shows_help, most_help, misses) = Default::default();
        Self {
            prompt,
            hint,
            done,
            miss,
            task,
            is_problem: false,
            help,
            shows_help,
            most_help,
            misses,
        }
    }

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
        Some(Self::new(task, [&step.say, &step.hint, &step.done, &step.miss].map(words)))
    }

    pub fn of_entry(set: &Set, entry: &Entry, turning: &Turning) -> Option<Self> {
        let (problem, prompt) = entry.open(set.game)?;
        let task = Task::Moves(Puzzle::new(turning.problem(problem)?).into());
        let [hint, done, miss] = [&set.hint, &set.done, &set.miss].map(words);
        Some(Self { is_problem: true, ..Self::new(task, [prompt, hint, done, miss]) })
    }

    pub fn of_mistake(retry: Retry) -> Self {
        let words = [retry.question(), retry.reason(), Text::default(), Text::default()];
        Self::new(Task::Retry(retry.into()), words)
    }

    pub fn act(&mut self, action: Action) -> Response {
        let help = match action {
            Action::AskHint => self.next_help(),
            Action::Solve(SolveAction::ShowAnswer) => Help::Answer,
            _ => return self.go_on(action),
        };
        (self.help, self.shows_help, self.most_help) = (help, true, self.most_help.max(help));
        match (help, self.solving()) {
            (Help::Answer, _) => self.pass_on(Action::Solve(SolveAction::ShowAnswer)),
            // Help is about the position in which the move is to be found.
            (_, Solving::Replying(_) | Solving::Wrong) => {
                self.pass_on(Action::Solve(SolveAction::Reply))?;
                let is_wrong = self.solving() == Solving::Wrong;
                if is_wrong {
                    self.pass_on(Action::Solve(SolveAction::Retry))
                } else {
                    Ok(Outcome::default())
                }
            }
            _ => Ok(Outcome::default()),
        }
    }

    pub fn next_help(&self) -> Help {
        self.help.next(!self.puzzle().is_some_and(Puzzle::can_pass))
    }

    fn go_on(&mut self, action: Action) -> Response {
        let (before, asked) = (self.solving(), self.answer());
        let outcome = self.pass_on(action)?;
        self.shows_help &= matches!(action, Action::Aim(_)) && self.solving() == before;
        self.misses += usize::from(self.solving() == Solving::Wrong && before != Solving::Wrong);
        // The next move has a place of its own.
        let has_advanced = action == Action::Solve(SolveAction::Reply) && self.answer() != asked;
        if has_advanced && self.solving() != Solving::Wrong {
            self.help = self.help.min(Help::Reason);
        }
        Ok(outcome)
    }

    fn pass_on(&mut self, action: Action) -> Response {
        match &mut self.task {
            Task::Moves(puzzle) => puzzle.act(action),
            Task::Pick(picking) => Ok(picking.act(action)),
            Task::Retry(retry) => retry.act(action),
            Task::Play(_) => Ok(Outcome::default()),
        }
    }

    pub fn solving(&self) -> Solving {
        match &self.task {
            // Every move that has no line is known to be wrong.
            Task::Moves(puzzle) if puzzle.solving() == Solving::Outside => Solving::Wrong,
            Task::Moves(puzzle) => puzzle.solving(),
            Task::Pick(picking) => picking.solving(),
            Task::Retry(retry) => retry.solving(),
            Task::Play(_) => Solving::Playing,
        }
    }

    /// The problem on the board, if the task is to find its moves.
    pub fn puzzle(&self) -> Option<&Puzzle> {
        let Task::Moves(puzzle) = &self.task else { return None };
        Some(puzzle)
    }

    fn answer(&self) -> PointSet {
        match &self.task {
            Task::Moves(puzzle) => puzzle.answer().flatten().into_iter().collect(),
            Task::Pick(picking) => picking.unfound(),
            Task::Retry(retry) => retry.answer().into_iter().collect(),
            Task::Play(_) => PointSet::default(),
        }
    }

    /// A game's step is told whether it `is_done`.
    pub fn scene(&self, is_done: bool) -> Scene {
        let (mut board, players) = match &self.task {
            Task::Moves(puzzle) => (puzzle.board(), puzzle.players()),
            Task::Pick(picking) => (picking.board(), Who::both(picking.position.borrowed())),
            Task::Retry(retry) => (retry.board(), retry.board.players()),
            Task::Play(game) => (still(game), Who::both(game.borrowed())),
        };
        let help = if self.shows_help && board.aim.is_none() { self.help } else { Help::None };
        let region = Region::around(self.answer(), &board).filter(|_| help == Help::Place);
        region.iter().for_each(|region| region.paint(&mut board));
        let words = match (help, self.solving()) {
            (Help::Reason, _) => self.hint.clone(),
            (Help::Place, _) => region.map(|region| region.words(&board)).unwrap_or_default(),
            (_, Solving::Playing) if !is_done => self.hint.clone(),
            (_, Solving::Right | Solving::Playing) => self.done.clone(),
            (_, Solving::Wrong) if self.puzzle().is_some_and(Puzzle::is_miss_doubtful) => {
                t!(only_ko)
            }
            // A problem's refutation speaks for itself.
            (_, Solving::Wrong)
                if !self.is_problem || self.puzzle().is_some_and(|it| it.move_count() % 2 == 1) =>
            {
                self.miss.clone()
            }
            _ => Text::default(),
        };
        let detail = match &self.task {
            _ if !words.is_empty() => Detail::advice(words),
            Task::Moves(puzzle) => puzzle.detail(&board),
            Task::Pick(picking) => picking.detail(),
            Task::Retry(retry) => retry.detail(&board),
            Task::Play(_) => Detail::default(),
        };
        self.solving().scene(board, players, detail)
    }
}

/// A position that takes no move.
pub(super) fn still(game: &Game) -> BoardView {
    Session::new(game.clone(), CursorPlace::Head).board(Aids::NONE, false)
}
