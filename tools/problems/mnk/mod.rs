//! Tic-tac-toe: the exact search, and the problems and lesson answers made with it.

pub mod generate;
mod search;
mod solution;

use laukums::engine::Side;
use laukums::engine::mnk::{Position, Setup, Status};

use crate::course::{Goal, Step};
use crate::diagram::Diagram;
use crate::lines::Answer;
use crate::{Result, ratings, referee};
use search::{Search, each};

/// What `player`, to move, must play or pick when `length` marks in a row win.
pub fn answer(goal: &Goal, diagram: Diagram, length: usize, player: Side) -> Result<Answer> {
    let setup = Setup::new(diagram.size, length, false)?;
    let position = Position::with_stones(setup, diagram.stones, player)?;
    if position.status() != Status::Playing {
        return Err("the round is over".into());
    }
    let mut search = Search::new(diagram.size, length);
    let marks = |side: Side| diagram.stones[side].iter().map(|point| search.cell(point)).sum();
    let (own, other) = (marks(player), marks(player.other()));
    let turn = match *goal {
        Goal::Threats(mark) => {
            let threats = search.threats(marks(mark.side()), marks(mark.side().other()));
            return Ok(Answer::Pick(each(threats).map(|cell| search.point(cell)).collect()));
        }
        Goal::Win(moves) if search.distance(own, other, moves) == Some(moves) => {
            solution::win(&mut search, own, other, moves)
        }
        Goal::Hold(moves) if search.wins(other, own, moves) => {
            solution::hold(&mut search, own, other, moves)
        }
        Goal::Win(moves) => return Err(format!("the quickest win does not take {moves}").into()),
        Goal::Hold(_) => return Err("nothing is threatened".into()),
        _ => return Err("not a goal of tic-tac-toe".into()),
    };
    referee::check_mnk(&position, &turn, matches!(goal, Goal::Win(_)))?;
    Ok(Answer::Moves(turn))
}

/// A guesser is taken to find each move of the forced line, the opponent's in `hold`, three times in ten.
pub fn rating(step: &Step) -> Result<u32> {
    let diagram = Diagram::parse(&step.board)?;
    let mut search = Search::new(diagram.size, step.length.ok_or("no win length")?);
    let cells = |side| diagram.stones[side].iter().fold(0, |all, point| all | search.cell(point));
    let (attacker, moves) = match step.goal {
        Some(Goal::Win(moves)) => (Side::First, moves),
        Some(Goal::Hold(moves)) => (Side::Second, moves),
        _ => return Err("not a goal of a problem".into()),
    };
    let (own, other) = (cells(attacker), cells(attacker.other()));
    solution::winning(&mut search, own, other, moves);
    Ok(ratings::of(search.positions(), 0.3_f32.powi(moves as i32)))
}
