//! The easy level's choice: it sees ataris, and otherwise plays whatever looks like a move.

use super::board::Board;
use super::cell::Cell;
use super::dice::Dice;
use super::priors::Priors;

/// Moves are drawn by the square root of their prior, in thousandths: poor ones get a good chance.
const RESOLUTION: f32 = 1000.0;

/// A move out of `priors`, unless no atari calls for one and none of them is `open`.
pub fn choose(board: &Board, priors: &Priors, open: &[Cell], dice: &mut Dice) -> Option<Cell> {
    let allowed = |cell: &Cell| priors.iter().any(|(allowed, _)| allowed == cell);
    let urgent = board.cells().filter_map(|stone| {
        let cell = answer_to_atari(board, stone).filter(allowed)?;
        (open.contains(&cell) || is_fresh(board, stone)).then_some((board.chain_size(stone), cell))
    });
    urgent.max_by_key(|&(stones, _)| stones).map(|(_, cell)| cell).or_else(|| {
        let guesses = priors.iter().filter(|(cell, _)| open.contains(cell));
        let weights: Vec<_> = guesses
            .map(|&(cell, prior)| (cell, 1 + (prior.sqrt() * RESOLUTION) as usize))
            .collect();
        dice.weighted(&weights, 0)
    })
}

/// The move that captures or saves this stone, if it is in atari. No ladder is read.
fn answer_to_atari(board: &Board, stone: Cell) -> Option<Cell> {
    let last_liberty = board.atari_point(stone).filter(|_| board.colour(stone).is_stone())?;
    let counter = (board.colour(stone) == board.turn.mover).then(|| board.counter_capture(stone));
    counter.flatten().or(board.is_safe(last_liberty).then_some(last_liberty))
}

/// Whether the last move touched this stone of the mover's.
fn is_fresh(board: &Board, stone: Cell) -> bool {
    board.colour(stone) == board.turn.mover
        && board.turn.last != Cell::PASS
        && board.neighbours(stone).contains(&board.turn.last)
}
