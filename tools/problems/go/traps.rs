//! Builds positions around a net or a snapback, which playouts seldom make.

use laukums::bot::go::lab::Rng;
use laukums::engine::{Side, Size};

use super::bits::Bits;
use super::board::Board;
use super::chases;
use super::fight::Fight;

const TRIES: usize = 12;

/// Fights over a white chain with two liberties, or over that chain a move earlier.
pub fn sample(seed: u64) -> Vec<(Board, Fight)> {
    let mut rng = Rng::new(seed);
    let traps = (0..TRIES).filter_map(|_| trap(&mut rng));
    let tidy = traps.filter(|(board, target)| chases::is_tidy(board, *target));
    tidy.map(|(board, target)| (board, Fight::hunt(&board, target))).collect()
}

fn trap(rng: &mut Rng) -> Option<(Board, Bits)> {
    let side = if rng.chance(40) { 7 } else { 9 };
    let mut board = Board::new(Size::new(side, side).ok()?, Bits::NONE, Bits::NONE);
    let is_net = rng.chance(60);
    let room = if is_net { board.all - board.edge() } else { board.all };
    let target = room.pick(rng)?;
    let (mut chain, mut newest) = (target, Bits::NONE);
    for _ in 0..rng.below(3) + usize::from(!is_net) {
        newest = ((chain.grown() & room) - chain).pick(rng)?;
        chain |= newest;
    }

    // A net's two exits are diagonal neighbours. A snapback's are side by side, and its bait
    // goes on the first, among white stones.
    let liberties = (chain.grown() & board.all) - chain;
    let first = liberties.pick(rng)?;
    let near = if is_net { first.boxed() - first.grown() } else { first.grown() - first };
    let second = (liberties & near).pick(rng)?;
    let mut free = first | second;
    let (mut black, mut white) = (liberties - free, chain);
    if is_net {
        let flanks = free.grown() & chain.boxed() & board.all;
        free |= first.grown() & second.grown();
        black |= flanks - chain - free;
    } else {
        black |= (second.grown() & board.all) - chain - free;
        white |= (first.grown() & board.all) - black - free;
    }
    board = Board::new(board.size, black, white);
    for _ in 0..2 + rng.below(9) {
        board = with_stone(&board, chain, free, rng).unwrap_or(board);
    }
    if rng.chance(50) {
        let run = if is_net { newest } else { Bits::NONE };
        let earlier = (board.stones[Side::First] & (chain - run).grown()).pick(rng)?;
        let [black, white] = Side::BOTH.map(|side| board.stones[side] - earlier - run);
        board = Board::new(board.size, black, white);
    }
    let breathes = board.chains_at(board.all).all(|chain| !board.liberties(chain).is_empty());
    breathes.then(|| (board.pass(), board.chain(target)))
}

/// One more stone for the side that has fewer: it helps a weak chain, or else leans on the enemy.
fn with_stone(board: &Board, target: Bits, free: Bits, rng: &mut Rng) -> Option<Board> {
    let [black, white] = Side::BOTH.map(|side| board.stones[side]);
    let side = if black.len() < white.len() { Side::First } else { Side::Second };
    let (own, other) = (board.stones[side] - target, board.stones[side.other()]);
    let weak: Bits = own.parts().filter(|&chain| board.liberties(chain).len() < 3).collect();
    let near = match rng.below(3) {
        _ if !weak.is_empty() => weak.grown(),
        0 => own.boxed() | free.boxed().grown(),
        _ if own.is_empty() => other.grown(),
        _ => own.boxed() & other.grown(),
    };
    let points = (near & board.empty()) - free - (board.edge() - target.boxed());
    let at = points.pick(rng)?;
    let next = board.place(side, at)?;
    let is_sound = next.liberties(next.chain(at)).len() > 1
        && next.stones[side.other()] == other
        && (at.boxed() & next.chain(at)).len() < 4;
    is_sound.then_some(next)
}
