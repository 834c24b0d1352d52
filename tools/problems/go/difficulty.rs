//! How hard a Go problem is: how much must be read, and how little its moves suggest themselves.

use laukums::engine::Side;

use super::bits::Bits;
use super::intuition::Intuition;
use super::problem::Problem;
use crate::ratings;
use crate::tree::Right;

/// The share of a solver's guesses that are made as the network would; the rest are made blindly.
const GUIDED: f32 = 0.7;
/// Each move of a line counts this much of the one before, since it follows from the same idea.
const LATER: f32 = 0.8;

#[derive(Clone, Copy, Debug)]
pub struct Difficulty {
    pub rating: u32,
    /// The network's first choice is wrong.
    pub is_missed: bool,
}

impl Difficulty {
    pub fn of(problem: &Problem, intuition: &mut Intuition) -> Self {
        let (mut board, mut turn) = (problem.board, &problem.solution);
        let right: Bits = turn.right_points().collect();
        let choices = intuition.priors(&board, Side::First, problem.arena(&board) | right);
        let is_missed = choices.first().is_none_or(|(at, _)| !at.meets(right));
        let (mut chance, mut weight) = (1.0, 1.0);
        while !turn.right.is_empty() {
            let right: Bits = turn.right_points().collect();
            let arena = problem.arena(&board) & board.empty() | right;
            let blind = right.len() as f32 / arena.len() as f32;
            let guess = GUIDED * intuition.share(&board, Side::First, arena, right)
                + (1.0 - GUIDED) * blind;
            (chance, weight) = (chance * guess.powf(weight), weight * LATER);
            let Some(Right { play, then: Some((reply, rest)) }) = turn.right.first() else { break };
            (board, turn) = (board.after(Side::First, *play, *reply), rest);
        }
        Self { rating: ratings::of(problem.effort, chance), is_missed }
    }
}
