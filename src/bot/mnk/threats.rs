//! What threats settle without a search, and which moves they leave.
//!
//! Everything here is exact. Distances are in plies, counting the winning move.

use super::bitboard::{Bitboard, Cell};
use super::board::PatternBoard;
use super::node_counter::NodeCounter;
use super::shape::Threat;
use crate::engine::Side;

/// Plies to the end when the mover completes a line.
const WIN_AT_ONCE: u8 = 1;
/// Plies to the end when the mover has two lines to block.
const LOSS_AT_ONCE: u8 = 2;
/// Plies to the end when the mover forks.
pub const WIN_BY_FORK: u8 = 3;
/// Plies to the end when the mover lets the other fork: the soonest loss in an open position.
pub const LOSS_BY_FORK: u8 = 4;
/// The soonest win in an open position.
pub const WIN_BY_VCF: u8 = 5;

/// Caps the fours tried in one VCF search, whose orders could otherwise multiply without end.
const VCF_NODES: u32 = 48;

/// The position at a glance, for the mover.
pub enum Outlook {
    Won {
        cells: Bitboard,
        plies: u8,
    },
    Lost {
        plies: u8,
    },
    /// Neither player has a live window.
    Drawn,
    /// The other player threatens to win here.
    Forced(Cell),
    Open,
}

#[inline]
pub fn outlook(board: &PatternBoard) -> Outlook {
    let wins = board.cells(board.mover(), Threat::Win);
    let dangers = board.cells(board.waiter(), Threat::Win);
    let forks = board.cells(board.mover(), Threat::Fork);
    if !wins.is_empty() {
        Outlook::Won { cells: wins, plies: WIN_AT_ONCE }
    } else if !dangers.is_empty() {
        dangers.single().map_or(Outlook::Lost { plies: LOSS_AT_ONCE }, Outlook::Forced)
    } else if !forks.is_empty() {
        Outlook::Won { cells: forks, plies: WIN_BY_FORK }
    } else if board.live().is_empty() {
        Outlook::Drawn
    } else {
        Outlook::Open
    }
}

/// A win by an unbroken run of fours that ends in a fork (gomoku's VCF).
pub struct Vcf {
    pub first: Cell,
    pub plies: u8,
    /// One more defending stone anywhere else leaves the VCF working.
    zone: Bitboard,
}

/// Looks for a VCF for the mover in an open position. It may miss one, but never invents one.
#[inline]
pub fn vcf(board: &PatternBoard, counter: &mut NodeCounter) -> Option<Vcf> {
    let starts = board.cells(board.mover(), Threat::LinkedFour);
    if starts.is_empty() {
        return None;
    }
    extend(board, starts, &mut { VCF_NODES }, counter)
}

fn extend(
    board: &PatternBoard,
    fours: Bitboard,
    effort: &mut u32,
    counter: &mut NodeCounter,
) -> Option<Vcf> {
    let (attacker, defender) = (board.mover(), board.waiter());
    for four in fours {
        *effort = effort.checked_sub(1)?;
        let Some(block) = board.wins_after(attacker, four).single() else { continue };
        let mut next = counter.after(board, four);
        counter.play(&mut next, block);

        let linked =
            next.cells(attacker, Threat::LinkedFour) & board.geometry.reach[usize::from(four)];
        let mut forks = next.cells(attacker, Threat::Fork);
        let mut sequels = linked;
        let counters = next.cells(defender, Threat::Win);
        if !counters.is_empty() {
            // The block made a four: the VCF lives only if blocking that makes one too.
            if counters.len() > 1 {
                continue;
            }
            forks = forks & counters;
            sequels = next.fours(attacker) & counters;
        }
        let rest = match forks.first() {
            Some(fork) => {
                Some(Vcf { first: fork, plies: WIN_BY_FORK, zone: spoilers(&next, attacker, fork) })
            }
            None => extend(&next, sequels, effort, counter),
        };
        if let Some(rest) = rest {
            // A stone that gives the defender a four at any step could break the run.
            let counter_fours = board.fours(defender) | next.fours(defender);
            let zone = rest.zone | Bitboard::only(four) | Bitboard::only(block) | counter_fours;
            return Some(Vcf { first: four, plies: rest.plies + 2, zone });
        }
    }
    None
}

/// The cells where one stone undoes the fork that `owner` has on `fork`.
fn spoilers(board: &PatternBoard, owner: Side, fork: Cell) -> Bitboard {
    let wins = board.wins_after(owner, fork);
    Bitboard::only(fork) | if wins.len() == 2 { wins } else { Bitboard::NONE }
}

/// The moves worth a search in an open position.
pub struct Options {
    pub cells: Bitboard,
    /// Every other move loses within this many plies, or is no better than a pass.
    pub others_lose_in: u8,
}

impl Options {
    pub fn against_forks(board: &PatternBoard) -> Self {
        Self { cells: parries(board), others_lose_in: LOSS_BY_FORK }
    }
}

/// The moves that do not let the other player fork next.
pub fn parries(board: &PatternBoard) -> Bitboard {
    let forks = board.cells(board.waiter(), Threat::Fork).into_iter();
    let spoil_all =
        forks.fold(board.live(), |cells, fork| cells & spoilers(board, board.waiter(), fork));
    spoil_all | board.fours(board.mover())
}

/// The moves that meet the other player's forks or, failing those, their VCF.
pub fn options(board: &PatternBoard, counter: &mut NodeCounter) -> Options {
    let mut options = Options::against_forks(board);
    let waiter = board.waiter();
    if board.cells(waiter, Threat::Fork).is_empty()
        && !board.cells(waiter, Threat::LinkedFour).is_empty()
    {
        let mut passed = board.clone();
        passed.pass();
        if let Some(vcf) = vcf(&passed, counter) {
            options = Options { cells: options.cells & vcf.zone, others_lose_in: vcf.plies + 1 };
        }
    }
    options
}
