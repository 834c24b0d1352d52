//! The solver's guesses about moves that it has not tried. They steer a proof and never enter it.

use super::bitboard::{Bitboard, Cell, PerCell};
use super::board::PatternBoard;
use super::draws::{COMPLETE, weight};
use super::move_order::MoveOrder;
use super::network::Network;
use super::score::PER_LOGIT;
use crate::engine::Side;

/// An estimate of how many positions remain to be settled before something is proved.
pub type ProofNumber = u32;

/// The numbers to prove that the mover succeeds, and that they fail.
/// The attacker succeeds by winning, the other player by not losing.
#[derive(Clone, Copy, Default)]
pub struct ProofNumbers {
    pub proof: ProofNumber,
    pub disproof: ProofNumber,
}

/// In ordering moves, the attacker's windows count this many times the other player's.
const ATTACKER_FACTOR: u32 = 2;
/// How much less likely each move is than the one before. A defence is mostly the obvious one.
const DOUBT_PER_ATTACK: ProofNumber = 2;
const DOUBT_PER_DEFENCE: ProofNumber = 10;

/// A win is as easy to prove as to disprove with this standing, weight of windows and live cells.
const EVEN_STANDING: f32 = 150.0;
const EVEN_WEIGHT: f32 = 3.0 * COMPLETE as f32;
const EVEN_CELLS: f32 = 20.0;
const EVEN_NUMBER: f32 = 4.0;
/// This many more live cells leave the attacker e times the chances.
const CELLS_PER_LOGIT: f32 = 10.0;
const LONGEST_ODDS: f32 = 54.0;

/// `moves`, those in the heaviest windows first, each with the numbers to expect after it.
pub fn guess<const W: usize>(
    board: &PatternBoard<W>,
    network: &Network,
    moves: Bitboard<W>,
    attacker: Side,
) -> impl Iterator<Item = (Cell, ProofNumbers)> {
    let mut merits = PerCell::<_, W>::all(0);
    let mut weights = [0; 2];
    for (side, factor) in [(attacker, ATTACKER_FACTOR), (attacker.other(), 1)] {
        board.each_window(side, |window| {
            let weight = weight(window);
            weights[side as usize] += weight;
            for cell in window & moves {
                merits[cell] += factor * weight;
            }
        });
    }
    let odds = odds(board, network, attacker, weights[attacker as usize]);
    let [win, no_win] =
        [EVEN_NUMBER / odds, EVEN_NUMBER * odds].map(|number| number as ProofNumber + 1);
    let (proof, disproof, doubt) = if board.mover() == attacker {
        (no_win, win, DOUBT_PER_ATTACK)
    } else {
        (win, no_win, DOUBT_PER_DEFENCE)
    };
    let order = MoveOrder::new(moves, |cell| merits[cell] as i32);
    order.zip(0..).map(move |((cell, _), rank)| {
        (cell, ProofNumbers { proof, disproof: disproof * (1 + rank * doubt) })
    })
}

/// How good things look for the attacker, whose windows have this `weight`.
fn odds<const W: usize>(
    board: &PatternBoard<W>,
    network: &Network,
    attacker: Side,
    weight: u32,
) -> f32 {
    let value = network.judge(&network.sums(board)).value();
    let standing = if board.mover() == attacker { value } else { -value };
    let logit = (standing as f32 - EVEN_STANDING) / PER_LOGIT as f32
        + (board.live().len() as f32 - EVEN_CELLS) / CELLS_PER_LOGIT;
    let heft = weight as f32 / EVEN_WEIGHT;
    // The cap on the logit only keeps infinity from meeting a heft of zero.
    (logit.min(LONGEST_ODDS).exp() * heft * heft).clamp(1.0 / LONGEST_ODDS, LONGEST_ODDS)
}
