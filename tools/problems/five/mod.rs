//! Five in a row: the exact search, and the problems and lesson answers made with it.

pub mod generate;
mod prover;
mod solution;

use laukums::bot::mnk::lab::{Geometry, Threat};
use laukums::engine::mnk::{Position, Rules, Setup, Status};

use self::prover::{Board, Means, Prover, passed};
use crate::course::{Goal, Mark, Step};
use crate::diagram::Diagram;
use crate::lines::Answer;
use crate::{Result, ratings, referee};

/// What the player must play or pick.
pub fn answer(goal: &Goal, step: &Step) -> Result<Answer> {
    let position = position(step)?;
    let geometry = Geometry::new(position.setup());
    let (board, mut prover) = (Board::of(&position, &geometry), prover_for(goal));
    let turn = match *goal {
        Goal::Forbidden => return Ok(Answer::Pick(position.forbidden())),
        Goal::Threats(mark) => {
            let cells = board.cells(mark.side(), Threat::Win).into_iter();
            return Ok(Answer::Pick(cells.map(|cell| geometry.point(cell)).collect()));
        }
        Goal::Win(moves) | Goal::Fours(moves) => match prover.distance(&board, moves) {
            Some(distance) if distance == moves => solution::win(&mut prover, &board, moves),
            _ => return Err(format!("the quickest win does not take {moves}").into()),
        },
        Goal::Hold(moves) if prover.wins(&passed(&board), moves) => {
            solution::hold(&mut prover, &board, moves)
        }
        Goal::Hold(_) => return Err("nothing is threatened".into()),
        _ => return Err("not a goal of five in a row".into()),
    };
    referee::check_mnk(&position, &turn, !matches!(goal, Goal::Hold(_)))?;
    Ok(Answer::Moves(turn))
}

/// A guesser is taken to find each move but the last three times in ten, a four half the time,
/// and a defence once in five.
pub fn rating(step: &Step) -> Result<u32> {
    let (position, goal) = (position(step)?, step.goal.as_ref().ok_or("no goal")?);
    let geometry = Geometry::new(position.setup());
    let (board, mut prover) = (Board::of(&position, &geometry), prover_for(goal));
    let (attack, moves, chance): (_, _, f32) = match *goal {
        Goal::Win(moves) => (board, moves, 0.3),
        Goal::Fours(moves) => (board, moves, 0.5),
        Goal::Hold(moves) => (passed(&board), moves, 0.2),
        _ => return Err("not a goal of a problem".into()),
    };
    solution::winning(&mut prover, &attack, moves);
    // The search tries every point, and a person only those near the stones.
    let positions = if matches!(goal, Goal::Fours(_)) {
        prover.positions()
    } else {
        prover.positions().isqrt()
    };
    Ok(ratings::of(4 * (positions + 1), chance.powi(moves as i32 - 1)))
}

fn prover_for(goal: &Goal) -> Prover {
    Prover::new(if matches!(goal, Goal::Fours(_)) { Means::Fours } else { Means::Any })
}

pub fn position(step: &Step) -> Result<Position> {
    let Diagram { size, stones } = Diagram::parse(&step.board)?;
    let rules = if step.renju { Rules::Renju } else { Rules::Freestyle };
    let player = step.turn.unwrap_or(Mark::X).side();
    let position = Position::with_stones(Setup::five(size, rules)?, stones, player)?;
    if position.status() == Status::Playing {
        Ok(position)
    } else {
        Err("the round is over".into())
    }
}
