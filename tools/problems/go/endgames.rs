//! Finds the last moves that matter in games on small boards.

use laukums::bot::go::lab::Rng;
use laukums::engine::Side;

use super::board::Board;
use super::games::{self, Conditions};
use super::intuition::Intuition;
use super::problem::Task;

const EMPTY: std::ops::RangeInclusive<usize> = 9..=13;
const LEAST_AREA: usize = 9;

/// The quiet positions of one game in which both sides live, the earliest first, with Black to play.
pub fn sample(seed: u64, intuition: &mut Intuition) -> Vec<(Board, Task)> {
    let side = if seed.is_multiple_of(3) { 5 } else { 6 };
    let game =
        games::play(Conditions { side, handicap: 0, notice: 80 }, &mut Rng::new(seed), intuition);
    let as_black = |(board, mover): (Board, Side)| match mover {
        Side::First => board.pass(),
        Side::Second => board.swapped(),
    };
    let is_quiet = |board: &Board| {
        let area = intuition.area(board, Side::First);
        let doomed = (board.stones[Side::First] - area) | (board.stones[Side::Second] & area);
        EMPTY.contains(&board.empty().len())
            && (LEAST_AREA..=board.all.len() - LEAST_AREA).contains(&area.len())
            && doomed.len() <= 2
            && Side::BOTH.iter().all(|&side| board.in_atari(side).is_empty())
    };
    game.into_iter().map(as_black).filter(is_quiet).map(|board| (board, Task::Endgame)).collect()
}
