//! One step of a lesson, or one problem, while it is on the board.

use crate::engine::go::{self, Edit, Move, Rules, Setup};
use crate::engine::{
    Annotations, Game, Grade, Markup, NodeId, PerSide, Player, PointSet, Record, Seat, Shape, Side,
    Size, mnk,
};
use crate::format::course::{Step, Subject, Text};
use crate::state::mode::solve::{Puzzle, Solution};
use crate::state::navigation::Look;
use crate::state::session::{self, Effect, Outcome};
use crate::state::view::{Detail, Figure, GameView, Headline, PuzzleView, Setting, Solving};
use crate::state::{Action, Cue, Language, Preferences, SolveAction};

pub struct Exercise {
    say: Text,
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

/// Points are tapped, and no stone is placed.
struct Picking {
    position: Game,
    marks: Annotations,
    targets: PointSet,
    needs_all: bool,
    found: PointSet,
    /// The last tap, if it was wrong.
    miss: PointSet,
    shows_answer: bool,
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
            let (targets, none) = (points(&step.pick)?, PointSet::default());
            Task::Pick(Box::new(Picking {
                position: start,
                marks,
                targets,
                needs_all: step.all,
                found: none,
                miss: none,
                shows_answer: false,
            }))
        };
        let Step { say, hint, done, miss, .. } = step.clone();
        Some(Self { say, hint, done, miss, task, shows_hint: false })
    }

    /// Its question is in Latvian and then, after a blank line, in English.
    pub fn of_record(game: &go::Game) -> Option<Self> {
        let puzzle = Puzzle::of_record(game)?;
        let (latvian, english) = puzzle.question().split_once("\n\n")?;
        let (say, [hint, done, miss]) = ([latvian.into(), english.into()], Default::default());
        Some(Self { say, hint, done, miss, task: Task::Moves(puzzle.into()), shows_hint: false })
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

    pub fn act(&mut self, action: Action) -> Outcome {
        self.shows_hint = action == Action::AskHint;
        match &mut self.task {
            Task::Moves(puzzle) => puzzle.act(action),
            Task::Pick(picking) => Ok(picking.act(action)),
            Task::Play(_) => Ok(Effect::default()),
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

    pub fn view(&self, language: Language, setting: Setting) -> PuzzleView {
        let (prompt, solving) = (self.say[language as usize].clone(), self.solving());
        match &self.task {
            Task::Moves(puzzle) => PuzzleView { solving, ..puzzle.view(prompt, setting) },
            _ => PuzzleView { prompt, solving, moves: 0, can_pass: false, setting },
        }
    }

    /// The board and the status line.
    pub fn game_view(&self, preferences: Preferences) -> GameView {
        let mut view = match &self.task {
            Task::Moves(puzzle) => puzzle.game_view(preferences),
            Task::Pick(picking) => picking.game_view(preferences),
            Task::Play(game) => still(game, preferences),
        };
        let words = match self.solving() {
            _ if self.shows_hint => Some(&self.hint),
            Solving::Right => Some(&self.done),
            Solving::Wrong => Some(&self.miss),
            _ => None,
        };
        view.status.headline = Headline::Solving(self.solving());
        if let Some(words) =
            words.map(|it| &it[preferences.language as usize]).filter(|it| !it.is_empty())
        {
            view.status.detail = Detail::Comment(words.clone());
        }
        view
    }
}

impl Picking {
    fn act(&mut self, action: Action) -> Effect {
        let is_solved = self.solving() == Solving::Right;
        match action {
            Action::Pick(point) | Action::Aim(point) if !is_solved => {
                self.found |= self.targets & point.into();
                self.miss = PointSet::from(point) - self.targets;
                let cue = if self.solving() == Solving::Right { Cue::Win } else { Cue::Move };
                return Effect::default().sounding(cue);
            }
            Action::Solve(action @ (SolveAction::Retry | SolveAction::ShowAnswer)) => {
                (self.miss, self.shows_answer) =
                    (PointSet::default(), action == SolveAction::ShowAnswer);
                if is_solved {
                    self.found = PointSet::default();
                }
            }
            _ => {}
        }
        Effect::default()
    }

    fn solving(&self) -> Solving {
        let (found, wanted) =
            (self.found.len(), if self.needs_all { self.targets.len() } else { 1 });
        match self.miss.is_empty() {
            false => Solving::Wrong,
            true if found >= wanted => Solving::Right,
            true => Solving::Picking { found, wanted },
        }
    }

    fn game_view(&self, preferences: Preferences) -> GameView {
        let mut view = still(&self.position, preferences);
        view.board.annotate(&self.marks);
        view.board.picks_stones = true;
        // The mark of a ko would give the answer away.
        view.board.paint(PointSet::all(view.board.size), |point| point.ko = false);
        view.board.paint(self.found, |point| point.figure = Some(Figure::Found));
        view.board.paint(self.miss, |point| point.mistake = true);
        let left = self.targets - self.found;
        if self.shows_answer && self.solving() != Solving::Right {
            view.board.paint(left, |point| point.hint = true);
            let names: Vec<_> = left.iter().map(|point| view.board.size.name(point)).collect();
            view.status.detail = Detail::Answer(Some(names.join(", ")));
        }
        view
    }
}

/// A position that takes no move.
fn still(game: &Game, preferences: Preferences) -> GameView {
    let mut view = session::open(game.clone(), Look::Head).view(preferences.without_aids());
    (view.board.ghost, view.status.detail) = (None, Detail::Nothing);
    view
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
