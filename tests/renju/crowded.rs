//! Random positions that are full of threes, fours and overlines in the making.

use laukums::engine::mnk::{Position, Setup, Status};
use laukums::engine::{PerSide, PointSet, Side};

/// The stones lie in a square of this many lines, anywhere on the board.
const PATCHES: std::ops::RangeInclusive<usize> = 7..=15;

/// Black is to move, and nobody has won.
pub fn position(setup: Setup, rng: &mut fastrand::Rng) -> Position {
    loop {
        let (size, patch) = (setup.size(), rng.usize(PATCHES));
        let [left, top] = [size.columns(), size.rows()].map(|side| rng.usize(..=side - patch));
        let (black, white) = (rng.u8(20..45), rng.u8(..25));
        let mut stones = PerSide::<PointSet>::default();
        for index in 0..patch * patch {
            let point = size.point(left + index % patch, top + index / patch).unwrap();
            match rng.u8(..100) {
                chance if chance < black => stones[Side::First].insert(point),
                chance if chance < black + white => stones[Side::Second].insert(point),
                _ => {}
            }
        }
        let position = Position::with_stones(setup, stones, Side::First).unwrap();
        if position.status() == Status::Playing {
            return position;
        }
    }
}
