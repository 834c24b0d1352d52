//! The solver's guesses about moves that it has not tried. They steer a proof and never enter it.

use super::board::Board;
use super::cells::{Cell, Cells, MAX_CELLS};
use super::draws::{COMPLETE, weight};
use super::ranking::Ranking;
use super::score::PER_LOGIT;
use crate::engine::Side;

/// An estimate of how many positions remain to be settled before something is proved.
pub(super) type Effort = u32;

/// The efforts to prove that the mover succeeds, and that they fail.
/// The attacker succeeds by winning, the other player by not losing.
#[derive(Clone, Copy, Default)]
pub(super) struct Efforts {
    pub success: Effort,
    pub failure: Effort,
}

/// In ordering moves, the attacker's windows count this many times the other player's.
const ATTACKER_FACTOR: u32 = 2;
/// How much less likely each move is than the one before. A defence is mostly the obvious one.
const DOUBT_PER_ATTACK: Effort = 2;
const DOUBT_PER_DEFENCE: Effort = 10;

/// A win is as easy to prove as to disprove with this standing, weight of windows and live cells.
const EVEN_STANDING: f32 = 150.0;
const EVEN_WEIGHT: f32 = 3.0 * COMPLETE as f32;
const EVEN_CELLS: f32 = 20.0;
const EVEN_EFFORT: f32 = 4.0;
/// This many more live cells leave the attacker e times the chances.
const CELLS_PER_LOGIT: f32 = 10.0;
const LONGEST_ODDS: f32 = 54.0;

/// `moves`, those in the heaviest windows first, each with the efforts to expect after it.
pub(super) fn guess(
    board: &Board,
    moves: Cells,
    attacker: Side,
) -> impl Iterator<Item = (Cell, Efforts)> {
    let mut merits = [0; MAX_CELLS];
    let mut weights = [0; 2];
    for (side, factor) in [(attacker, ATTACKER_FACTOR), (attacker.other(), 1)] {
        board.each_window(side, |window| {
            let weight = weight(window);
            weights[side as usize] += weight;
            for cell in window & moves {
                merits[usize::from(cell)] += factor * weight;
            }
        });
    }
    let odds = odds(board, attacker, weights[attacker as usize]);
    let [win, no_win] = [EVEN_EFFORT / odds, EVEN_EFFORT * odds].map(|effort| effort as Effort + 1);
    let (success, failure, doubt) = if board.mover() == attacker {
        (no_win, win, DOUBT_PER_ATTACK)
    } else {
        (win, no_win, DOUBT_PER_DEFENCE)
    };
    let ranking = Ranking::new(moves, |cell| merits[usize::from(cell)] as i32);
    ranking.zip(0..).map(move |((cell, _), rank)| {
        (cell, Efforts { success, failure: failure * (1 + rank * doubt) })
    })
}

/// How good things look for the attacker, whose windows have this `weight`.
fn odds(board: &Board, attacker: Side, weight: u32) -> f32 {
    let standing = if board.mover() == attacker { board.standing() } else { -board.standing() };
    let logit = (standing as f32 - EVEN_STANDING) / PER_LOGIT as f32
        + (board.live().len() as f32 - EVEN_CELLS) / CELLS_PER_LOGIT;
    let heft = weight as f32 / EVEN_WEIGHT;
    (logit.min(LONGEST_ODDS).exp() * heft * heft).clamp(1.0 / LONGEST_ODDS, LONGEST_ODDS)
}
