//! One step of a lesson, or one problem, while it is on the board.

use super::picking::Picking;
use super::words;
use crate::engine::go::{self, Edit, Move, Rules, Setup};
use crate::engine::{
    Annotations, Game, Grade, Markup, NodeId, PerSide, Player, PointSet, Record, Seat, Shape, Side,
    Size, mnk,
};
use crate::format::course::{Step, Subject};
use crate::state::shared::puzzle::{Puzzle, Solution, Solving};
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
        let (mut start, solver) = position(subject, step)?;
        let size = start.size();
        let points =
            |names: &[String]| names.iter().map(|it| size.parse(it)).collect::<Option<PointSet>>();
        let mut marks = Annotations::default();
        marks.mark(Markup::Shape(Shape::Triangle), points(&step.marks)?);
        let task = if let Some(play) = &step.play {
            let seat = Seat::Computer(Grade::new(play.grade)?);
            start.players_mut()[solver.other()] = Player { name: None, seat };
            Task::Play(start)
        } else if step.pick.is_empty() {
            let mut wrong = step.wrong.clone();
            wrong.extend(step.r#else.iter().map(|reply| format!("* {reply}")));
            let mut solution = Solution::of_lines(size, &step.right, &wrong)?;
            solution.tree.annotate(NodeId::ROOT, marks);
            Task::Moves(Puzzle::new(start, solver, solution).into())
        } else {
            Task::Pick(Picking::new(start, marks, points(&step.pick)?, step.all).into())
        };
        let [prompt, hint, done, miss] = [&step.say, &step.hint, &step.done, &step.miss].map(words);
        Some(Self { prompt, hint, done, miss, task, shows_hint: false })
    }

    /// Its question is in Latvian and then, after a blank line, in English.
    pub fn of_record(game: &go::Game) -> Option<Self> {
        let puzzle = Puzzle::of_record(game)?;
        let (latvian, english) = puzzle.question().split_once("\n\n")?;
        let (prompt, [hint, done, miss]) =
            (words(&[latvian.into(), english.into()]), Default::default());
        Some(Self { prompt, hint, done, miss, task: Task::Moves(puzzle.into()), shows_hint: false })
    }

    pub fn with_hint(self, hint: Text) -> Self {
        Self { hint, ..self }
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

/// The step's position, and who is to move in it.
fn position(subject: Subject, step: &Step) -> Option<(Game, Side)> {
    let size = Size::new(step.board.first()?.len(), step.board.len()).ok()?;
    let signs: Vec<_> = size.points().zip(step.board.iter().flat_map(|row| row.chars())).collect();
    let stones = PerSide::new('X', 'O');
    let stones = PerSide::from_fn(|side| {
        signs.iter().filter(|&&(_, sign)| sign == stones[side]).map(|&(point, _)| point).collect()
    });
    let solver = if step.turn == "O" { Side::Second } else { Side::First };
    if subject == Subject::Mnk {
        let setup = mnk::Setup::new(size, step.length, false).ok()?;
        let round = Record::new(mnk::Position::with_stones(setup, stones, solver).ok()?);
        let series =
            mnk::Series::from_rounds(vec![round], 0, PerSide::default(), PerSide::default());
        return Some((series?.into(), solver));
    }
    let is_capture_go = step.play.as_ref().is_some_and(|play| play.rules == "capture");
    let setup = Setup::even(size, if is_capture_go { Rules::Capture(1) } else { Rules::Japanese });
    let first = if step.last.is_some() { solver.other() } else { solver };
    let mut game = go::Game::new(setup, &Edit::new(stones, Some(first)), PerSide::default());
    if let Some(name) = &step.last {
        game.record.play(go::Step::Move(first, Move::Place(size.parse(name)?)));
    }
    Some((game.into(), solver))
}
