//! The position and the solution that a lesson's step describes.

use crate::engine::go::{self, Edit, Move, Rules, Setup};
use crate::engine::{Annotations, Game, Markup, NodeId, PerSide, Shape, Side, Size, mnk};
use crate::format::course::{Step, Subject};
use crate::state::shared::puzzle::{Problem, Solution};

/// `None` unless the step asks for moves.
pub fn problem(subject: Subject, step: &Step) -> Option<Problem> {
    let (start, solver) = position(subject, step).filter(|_| !step.right.is_empty())?;
    let mut wrong = step.wrong.clone();
    wrong.extend(step.r#else.iter().map(|reply| format!("* {reply}")));
    let mut solution = Solution::of_lines(start.size(), &step.right, &wrong)?;
    solution.tree.annotate(NodeId::ROOT, marks(start.size(), step)?);
    Some(Problem { start, solver, solution })
}

/// The triangles on the stones that the step is about.
pub fn marks(size: Size, step: &Step) -> Option<Annotations> {
    let mut marks = Annotations::default();
    let points = step.marks.iter().map(|name| size.parse(name)).collect::<Option<_>>()?;
    marks.mark(Markup::Shape(Shape::Triangle), points);
    Some(marks)
}

/// The step's position, and who is to move in it.
pub fn position(subject: Subject, step: &Step) -> Option<(Game, Side)> {
    let size = Size::new(step.board.first()?.len(), step.board.len()).ok()?;
    let signs: Vec<_> = size.points().zip(step.board.iter().flat_map(|row| row.chars())).collect();
    let stones = PerSide::new('X', 'O');
    let stones = PerSide::from_fn(|side| {
        signs.iter().filter(|&&(_, sign)| sign == stones[side]).map(|&(point, _)| point).collect()
    });
    let solver = if step.turn == "O" { Side::Second } else { Side::First };
    if subject != Subject::Go {
        let rules = if step.renju { mnk::Rules::Renju } else { mnk::Rules::Freestyle };
        let setup = match subject {
            Subject::Five => mnk::Setup::five(size, rules),
            _ => mnk::Setup::new(size, step.length, false),
        };
        return Some((mnk::Series::study(setup.ok()?, stones, solver)?.into(), solver));
    }
    let is_capture_go = step.play.as_ref().is_some_and(|play| play.rules == "capture");
    let rules = if is_capture_go { Rules::Capture(1) } else { Rules::Japanese };
    // A lesson's game comes before komi is explained, and half a point only rules out a draw.
    let setup = Setup::new(size, rules, rules.default_komi(step.play.is_some()), 0).ok()?;
    let first = if step.last.is_some() { solver.other() } else { solver };
    let mut game = go::Game::new(setup, &Edit::new(stones, Some(first)), PerSide::default());
    if let Some(name) = &step.last {
        game.record.play(go::Step::Move(first, Move::Place(size.parse(name)?)));
    }
    Some((game.into(), solver))
}
