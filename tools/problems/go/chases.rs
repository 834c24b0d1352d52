//! Finds chains short of liberties in the opponent's playouts, which make natural shapes.

use laukums::bot::go::lab::{FastBoard, Layout, PlayoutPolicy, Rng, Vertex};
use laukums::engine::{Side, Size};

use super::bits::Bits;
use super::board::Board;
use super::fight::Fight;

const OPENING_MOVES: usize = 4;
const MAX_STONES: usize = 20;

/// The fights of one playout, each with the stones around it only.
pub fn sample(seed: u64) -> Vec<(Board, Fight)> {
    let side = if seed.is_multiple_of(2) { 7 } else { 9 };
    let size = Size::new(side, side).expect("a usual size");
    let mut board = Board::new(size, Bits::NONE, Bits::NONE);
    let mut found = Vec::new();
    for (at, mover) in playout(side, seed).into_iter().zip(Side::BOTH.into_iter().cycle()) {
        let Some(next) = board.place(mover, at) else { break };
        board = next.pass();
        for chain in board.chains_at(at.grown()) {
            found.extend(fights(&around(&board, chain), chain));
        }
    }
    found
}

/// The chain `target` in Black, to be saved, and in White, to be captured; nothing if it is untidy.
fn fights(board: &Board, target: Bits) -> Vec<(Board, Fight)> {
    if !is_tidy(board, target) {
        return Vec::new();
    }
    let defender = Fight::chase(board, target).defender;
    let (own, other) = (board.stones[defender], board.stones[defender.other()]);
    let (saved, lost) = (Board::new(board.size, own, other), Board::new(board.size, other, own));
    vec![(saved, Fight::chase(&saved, target)), (lost, Fight::hunt(&lost, target))]
}

/// The moves that fill half of a board, from a few stones away from the edge.
fn playout(side: usize, seed: u64) -> Vec<Bits> {
    let layout = Layout { columns: side as u16, rows: side as u16 };
    let (mut board, mut rng, mut moves) = (FastBoard::new(layout), Rng::new(seed), Vec::new());
    while moves.len() < OPENING_MOVES {
        let [column, row] = [(); 2].map(|()| 2 + rng.below(side - 4) as u16);
        let vertex = layout.vertex(column, row);
        if !moves.contains(&vertex) && board.is_legal(vertex) {
            board.play(vertex);
            moves.push(vertex);
        }
    }
    PlayoutPolicy::new(seed).finish(&mut board, None, &mut moves);
    let placed = moves.into_iter().take_while(|&vertex| vertex != Vertex::PASS);
    let points = placed.map(|vertex| layout.coordinates(vertex));
    points.map(|(column, row)| Bits::at(column.into(), row.into())).take(side * side / 2).collect()
}

/// The board with only the chains that come near `target`.
fn around(board: &Board, target: Bits) -> Board {
    let near = target.boxed().grown() | board.liberties(target).grown().grown();
    let [black, white] = Side::BOTH.map(|side| near.flood(board.stones[side]));
    Board::new(board.size, black, white)
}

/// A small, even position with a weak target, and no stray stones, lumps or ataris beside the point.
pub fn is_tidy(board: &Board, target: Bits) -> bool {
    let [black, white] = Side::BOTH.map(|side| board.stones[side]);
    let stones = black | white;
    let bystanders = stones - target.grown().flood(black) - target.grown().flood(white);
    let in_atari = board.in_atari(Side::First) | board.in_atari(Side::Second);
    let is_stray = |stone: Bits| {
        !stone.boxed().meets(stones - stone)
            || stone.meets(board.edge() - target.boxed()) && board.chain(stone) == stone
    };
    let is_lump = |stone: Bits| (stone.boxed() & board.chain(stone)).len() > 5;
    board.liberties(target).len() <= 3
        && target.len() <= 5
        && (6..=MAX_STONES).contains(&stones.len())
        && black.len().abs_diff(white.len()) <= 3
        && !in_atari.meets(bystanders)
        && !stones.iter().any(|stone| is_stray(stone) || is_lump(stone))
}
