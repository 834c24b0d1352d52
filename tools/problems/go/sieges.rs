//! Builds walled-in groups in a corner or on a side, with a few flaws in the ring around their eyes.

use laukums::bot::go::lab::Rng;
use laukums::engine::Size;

use super::bits::{Bits, SIDE};
use super::board::Board;
use super::fight::Fight;

const MAX_EMPTY: usize = 11;
const MIN_WALL_LIBERTIES: usize = 3;

/// One group, to be killed in White and saved in Black; nothing if it came out badly.
pub fn sample(seed: u64) -> Vec<(Board, Fight)> {
    let mut rng = Rng::new(seed);
    let size = Size::new(SIDE, SIDE).expect("a usual size");
    let all = size.points().collect();
    let space = eye_space(&mut rng);
    let (mut defenders, mut attackers) = enclose(space, all, &mut rng);

    let inside = space | defenders;
    for _ in 0..1 + rng.below(4) {
        let at = inside.pick(&mut rng).unwrap_or_default();
        (defenders, attackers) = (defenders - at, attackers - at);
        match rng.below(4) {
            0 => defenders |= at,
            1 => attackers |= at,
            _ => {}
        }
    }

    let flips = [rng.chance(50), rng.chance(50)];
    let [defenders, attackers] = [defenders, attackers].map(|set| flipped(set, flips));
    let target = defenders.parts().max_by_key(|chain| chain.len()).unwrap_or_default();
    let boards = [Board::new(size, attackers, defenders), Board::new(size, defenders, attackers)];
    let fights = boards.into_iter().map(|board| (board, Fight::siege(&board, target)));
    fights.filter(|(board, fight)| is_tidy(board, fight)).collect()
}

/// Columns of one to three points on the top edge, in the corner or away from it.
fn eye_space(rng: &mut Rng) -> Bits {
    let (start, width) = if rng.chance(60) { (0, 2 + rng.below(4)) } else { (3, 3 + rng.below(3)) };
    let mut height = 1 + rng.below(2);
    let mut space = Bits::NONE;
    for column in start..start + width {
        space |= (0..height).map(|row| Bits::at(column, row)).collect();
        if rng.chance(35) {
            height = if height == 2 && rng.chance(20) { 3 } else { 1 + height % 2 };
        }
    }
    space
}

/// The ring around `space`, without some of its corners, and the wall around that.
fn enclose(space: Bits, all: Bits, rng: &mut Rng) -> (Bits, Bits) {
    let mut some =
        |points: Bits, percent| -> Bits { points.iter().filter(|_| rng.chance(percent)).collect() };
    let ring = ((space.grown() | some(space.boxed(), 55)) & all) - space;
    let gaps = some(ring.grown() & all, 7);
    let inside = space | ring | gaps;
    let mut wall = (inside.grown() & all) - inside;
    // Close each cutting point of the wall that would leave a lone stone.
    for corner in ((inside.boxed() & all) - inside - wall).iter() {
        let ends = || wall.parts_at(corner.grown());
        if ends().count() > 1 && ends().any(|chain| chain.len() == 1) {
            wall |= corner;
        }
    }
    (ring, wall)
}

fn flipped(set: Bits, [across, down]: [bool; 2]) -> Bits {
    let flip = |index: usize, flipped: bool| if flipped { SIDE - 1 - index } else { index };
    set.iter()
        .map(Bits::coordinates)
        .map(|(x, y)| Bits::at(flip(x, across), flip(y, down)))
        .collect()
}

/// A small space, a main chain to mark, a strong wall, and no defender in atari.
fn is_tidy(board: &Board, fight: &Fight) -> bool {
    let arena = fight.arena(board);
    let (defenders, attackers) = (board.stones[fight.defender], board.stones[fight.attacker()]);
    let is_strong = |wall: Bits| (board.liberties(wall) - arena).len() >= MIN_WALL_LIBERTIES;
    let columns = (defenders | attackers).iter().map(|at| 1u16 << at.coordinates().0);
    (3..=MAX_EMPTY).contains(&(arena & board.empty()).len())
        && columns.fold(0, |all, column| all | column).count_ones() <= 9
        && fight.chain(board).len() >= 3
        && (attackers - arena).parts().all(is_strong)
        && board.chains_at(arena).all(|chain| !board.liberties(chain).is_empty())
        && board.in_atari(fight.defender).is_empty()
}
