//! Finds life and death in games: a group that lived small is set back to the moves before it did,
//! inside the wall that it ended up with, and those moves are tried in other orders.

use std::cmp::Reverse;

use laukums::bot::go::lab::Rng;
use laukums::engine::Side;

use super::bits::{Bits, SIDE};
use super::board::Board;
use super::games::{self, Conditions};
use super::intuition::Intuition;
use super::problem::Task;
use super::reader::{Goal, Reader};
use super::siege::Siege;

const AREA: std::ops::RangeInclusive<usize> = 9..=30;
const MAX_EMPTY: usize = 17;
/// How many other orders are tried for a group.
const ORDERS: usize = 40;
const MIN_WALL_LIBERTIES: usize = 3;
/// For a first look at a position.
const SCREEN_NODES: usize = 40_000;

/// The stages of one game's groups at which the next move decides, the most open first. Each is
/// given twice: to be killed in White, and saved in Black.
pub fn sample(seed: u64, intuition: &mut Intuition) -> Vec<(Board, Task)> {
    let mut rng = Rng::new(seed);
    let conditions = Conditions { side: SIDE, handicap: 2 + rng.below(6), notice: 75 };
    let game = games::play(conditions, &mut rng, intuition);
    let Some((end, _)) = game.last() else { return Vec::new() };
    let white = intuition.area(end, Side::Second);
    let mut found = Vec::new();
    for region in (end.all - (end.stones[Side::First] - white)).parts_at(white) {
        if AREA.contains(&region.len()) && (region & end.edge()).len() >= 3 {
            let mut stages = stages(&game, region);
            for _ in 0..ORDERS {
                stages.extend(reordered(&stages, region, &mut rng));
                stages.extend(probed(&stages, region, &mut rng, intuition));
            }
            stages.sort_by_key(|board| Reverse(board.empty().len()));
            found.extend(stages.iter().filter_map(unsettled));
        }
    }
    let is_attack_first = rng.chance(50);
    let both = |(board, target): (Board, Bits)| {
        let boards =
            if is_attack_first { [board, board.swapped()] } else { [board.swapped(), board] };
        boards.map(|board| (board, Task::Siege(Siege::new(&board, target))))
    };
    found.into_iter().flat_map(both).collect()
}

/// What `region` held after each move of the game, as far back as it is small enough to read.
fn stages(game: &[(Board, Side)], region: Bits) -> Vec<Board> {
    let Some((end, _)) = game.last() else { return Vec::new() };
    let wall = wall(end, region);
    let inside = |(board, _): &(Board, Side)| {
        let [black, white] = Side::BOTH.map(|side| board.stones[side] & region);
        Board::new(end.size, wall | black, white)
    };
    let is_small = |board: &Board| (board.empty() & region).len() <= MAX_EMPTY;
    let mut stages: Vec<_> = game.iter().rev().map(inside).take_while(is_small).collect();
    stages.dedup();
    stages
}

/// One of the `stages` as if a move of White's had not been made yet, or Black had got there first.
fn reordered(stages: &[Board], region: Bits, rng: &mut Rng) -> Option<Board> {
    let mut board = rng.pick(stages)?;
    let at = (board.stones[Side::Second] & region).pick(rng)?;
    board.stones[Side::Second] = board.stones[Side::Second] - at;
    let board = if rng.chance(25) { board.place(Side::First, at)?.pass() } else { board };
    (!stages.contains(&board)).then_some(board)
}

/// One of the `stages` after Black has tried something inside, which White may have answered.
fn probed(
    stages: &[Board],
    region: Bits,
    rng: &mut Rng,
    intuition: &mut Intuition,
) -> Option<Board> {
    let mut board = rng.pick(stages)?;
    for side in Side::BOTH.into_iter().take(1 + rng.below(2)) {
        let likeliest = intuition.priors(&board, side, region);
        board = board.place(side, rng.pick(likeliest.get(..3)?)?.0)?.pass();
    }
    (!stages.contains(&board)).then_some(board)
}

/// The board and White's largest chain, if whoever moves first decides what becomes of that.
fn unsettled(board: &Board) -> Option<(Board, Bits)> {
    let target = board.stones[Side::Second].parts().max_by_key(|chain| chain.len())?;
    let siege = Siege::new(board, target);
    let wins_first = |side| {
        Reader::new(Goal::Capture(siege), side, SCREEN_NODES).winner(board, side) == Some(side)
    };
    (target.len() >= 3
        && 5 * target.len() >= 3 * board.stones[Side::Second].len()
        && is_tidy(board, &siege)
        && Side::BOTH.into_iter().all(wins_first))
    .then_some((*board, target))
}

/// Black's stones around `region`, and one more at each cutting point that would leave a lone stone.
fn wall(end: &Board, region: Bits) -> Bits {
    let around = (region.boxed() & end.all) - region;
    let mut wall = around & end.stones[Side::First];
    for corner in (around - wall).iter() {
        let ends = || wall.parts_at(corner.grown());
        if ends().count() > 1 && ends().any(|chain| chain.len() == 1) {
            wall |= corner;
        }
    }
    wall
}

/// A strong wall that fits a phone, and no defender in atari.
fn is_tidy(board: &Board, siege: &Siege) -> bool {
    let is_strong = |wall: Bits| (board.liberties(wall) - siege.arena).len() >= MIN_WALL_LIBERTIES;
    let stones = board.all - board.empty();
    let span = |along: fn(Bits) -> usize| {
        stones.iter().fold(0_u16, |lines, at| lines | 1 << along(at)).count_ones()
    };
    span(|at| at.coordinates().0).max(span(|at| at.coordinates().1)) <= 9
        && (siege.arena & board.empty()).len() <= MAX_EMPTY
        && (board.stones[Side::First] - siege.arena).parts().all(is_strong)
        && board.chains_at(siege.arena).all(|chain| !board.liberties(chain).is_empty())
        && board.in_atari(Side::Second).is_empty()
}
