//! Games of the network against itself, in which problems are looked for.

use laukums::bot::go::lab::Rng;
use laukums::engine::{Side, Size};

use super::bits::Bits;
use super::board::Board;
use super::intuition::Intuition;

#[derive(Clone, Copy)]
pub struct Conditions {
    pub side: usize,
    /// Black's extra stones, which press White into small groups.
    pub handicap: usize,
    /// The percentage of the moves that a player notices. Careless games have more fights.
    pub notice: usize,
}

/// Each position of one game, with the side to move in it.
pub fn play(
    conditions: Conditions,
    rng: &mut Rng,
    intuition: &mut Intuition,
) -> Vec<(Board, Side)> {
    let Conditions { side, handicap, notice } = conditions;
    let size = Size::new(side, side).expect("a usual size");
    let mut board = Board::new(size, Bits::NONE, Bits::NONE);
    let margin = if side > 7 { board.edge().grown() } else { board.edge() };
    let first = Side::BOTH.into_iter().chain(std::iter::repeat_n(Side::First, handicap));
    for side in first {
        let at = (board.empty() - margin).pick(rng).unwrap_or_default();
        board.stones[side] |= at;
    }
    let (mut positions, mut passes) = (Vec::new(), 0);
    for mover in Side::BOTH.into_iter().cycle().take(2 * side * side) {
        positions.push((board, mover));
        let next = choose(&board, mover, notice, rng, intuition);
        (board, passes) = next.map_or((board.pass(), passes + 1), |next| (next, 0));
        if passes == 2 {
            break;
        }
    }
    positions
}

fn choose(
    board: &Board,
    mover: Side,
    notice: usize,
    rng: &mut Rng,
    intuition: &mut Intuition,
) -> Option<Board> {
    if intuition.would_pass(board, mover) {
        return None;
    }
    let priors = intuition.priors(board, mover, board.all);
    let weight = |prior: f32| (prior * 1000.0) as usize;
    let noticed = priors.iter().filter(|_| rng.chance(notice));
    let noticed: Vec<_> = noticed.map(|&(at, prior)| (at, weight(prior))).collect();
    board.place(mover, rng.weighted(&noticed, 0).or(Some(priors.first()?.0))?)
}
