//! Finds capturing races in careless games: two chains that touch, and are both shut in.

use laukums::bot::go::lab::Rng;
use laukums::engine::Side;

use super::bits::Bits;
use super::board::Board;
use super::games::{self, Conditions};
use super::intuition::Intuition;
use super::problem::Task;
use super::reader::{Goal, Reader};
use super::siege::Siege;

const MAX_EMPTY: usize = 11;
const MAX_STONES: usize = 40;
const SCREEN_NODES: usize = 10_000;

/// The races of one game that the first to move wins, with Black to win each.
pub fn sample(seed: u64, intuition: &mut Intuition) -> Vec<(Board, Task)> {
    let conditions = Conditions { side: 9, handicap: 0, notice: 25 };
    let mut found = Vec::new();
    for (board, _) in games::play(conditions, &mut Rng::new(seed), intuition) {
        let is_short =
            |chain: &Bits| chain.len() >= 3 && (2..=5).contains(&board.liberties(*chain).len());
        for black in board.stones[Side::First].parts().filter(is_short) {
            for white in board.stones[Side::Second].parts_at(black.grown()).filter(is_short) {
                let Some(board) = cut_out(&board.pass(), black, white) else { continue };
                let races = [(board, white, black), (board.swapped(), black, white)];
                let races =
                    races.map(|(board, target, rival)| (board, Siege::race(&board, target, rival)));
                if races.iter().all(|(board, race)| is_won(board, *race)) {
                    found.extend(races.map(|(board, race)| (board, Task::Siege(race))));
                }
            }
        }
    }
    found
}

/// The race with only the stones around it, if those are safe and it is small.
fn cut_out(board: &Board, black: Bits, white: Bits) -> Option<Board> {
    let arena = Siege::race(board, white, black).arena;
    if (arena & board.empty()).len() > MAX_EMPTY || board.liberties(black | white).len() < 5 {
        return None;
    }
    let [blacks, whites] =
        Side::BOTH.map(|side| arena.grown().flood(board.stones[side] & arena.boxed()));
    let board = Board::new(board.size, blacks, whites);
    let is_safe = |chain: Bits| chain.meets(arena) || (board.liberties(chain) - arena).len() >= 3;
    let is_tidy = board.chains_at(board.all).all(is_safe)
        && Siege::race(&board, white, black).arena == arena
        && (blacks | whites).len() <= MAX_STONES;
    is_tidy.then_some(board)
}

fn is_won(board: &Board, race: Siege) -> bool {
    let mut reader = Reader::new(Goal::Capture(race), Side::Second, SCREEN_NODES);
    reader.winner(board, Side::First) == Some(Side::First)
}
