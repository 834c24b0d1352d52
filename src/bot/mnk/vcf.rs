//! Victory by continuous fours: an unbroken run of fours that ends in a fork.
//!
//! Both searches are for the mover in an undecided position, and neither ever invents a win.

use fnv::FnvHashSet;

use super::bitboard::{Bitboard, Cell};
use super::board::PatternBoard;
use super::node_counter::NodeCounter;
use super::score::Plies;
use super::shape::Threat;
use super::threats::{self, WIN_BY_FORK};

/// Caps the fours tried in a glance, whose orders could otherwise multiply without end.
const GLANCE_FOURS: u32 = 48;
/// No run is followed further, which bounds the stack.
const LONGEST_RUN: Plies = 32;

pub struct Vcf<const W: usize> {
    pub first: Cell,
    pub plies: Plies,
    /// One more defending stone anywhere else leaves the VCF working.
    pub zone: Bitboard<W>,
}

/// Tries only a few fours, each of which prepares another and follows from the one before.
#[inline]
pub fn glance<const W: usize>(
    board: &PatternBoard<W>,
    counter: &mut NodeCounter,
) -> Option<Vcf<W>> {
    let starts = board.cells(board.mover(), Threat::LinkedFour);
    if starts.is_empty() {
        return None;
    }
    extend(board, starts, &mut Glance { left: GLANCE_FOURS }, 0, counter)
}

/// Tries every four in every order, until the counter stops. It may begin with a forced block.
pub fn search<const W: usize>(
    board: &PatternBoard<W>,
    counter: &mut NodeCounter,
) -> Option<Vcf<W>> {
    let dangers = board.cells(board.waiter(), Threat::Win);
    let starts = board.fours(board.mover()) & dangers.or_else(|| board.geometry.cells);
    [Reach::Following, Reach::Preparing, Reach::Any].into_iter().find_map(|reach| {
        let mut scope = Thorough { reach, seen: FnvHashSet::default() };
        extend(board, starts, &mut scope, 0, counter)
    })
}

/// Which fours a search goes on with.
trait Scope<const W: usize> {
    /// Whether to play one more.
    fn admits(&mut self, counter: &mut NodeCounter) -> bool;

    /// Those to try on `board`, after `four` and its block.
    fn sequels(&mut self, board: &PatternBoard<W>, four: Cell) -> Bitboard<W>;
}

struct Glance {
    left: u32,
}

impl<const W: usize> Scope<W> for Glance {
    fn admits(&mut self, _: &mut NodeCounter) -> bool {
        self.left = self.left.saturating_sub(1);
        self.left > 0
    }

    fn sequels(&mut self, board: &PatternBoard<W>, four: Cell) -> Bitboard<W> {
        board.cells(board.mover(), Threat::LinkedFour) & board.geometry.reach[four]
    }
}

/// Fours that have nothing to do with each other multiply the positions, so they are let in last.
#[derive(Clone, Copy)]
enum Reach {
    Following,
    Preparing,
    Any,
}

struct Thorough {
    reach: Reach,
    seen: FnvHashSet<u64>,
}

impl<const W: usize> Scope<W> for Thorough {
    fn admits(&mut self, counter: &mut NodeCounter) -> bool {
        !counter.stopped()
    }

    fn sequels(&mut self, board: &PatternBoard<W>, four: Cell) -> Bitboard<W> {
        let fours = board.fours(board.mover());
        let following = fours & board.geometry.reach[four];
        match self.reach {
            _ if !self.seen.insert(board.key()) => Bitboard::NONE,
            Reach::Following => following,
            Reach::Preparing => following | board.cells(board.mover(), Threat::LinkedFour),
            Reach::Any => fours,
        }
    }
}

/// `played` fours have led to `board`.
fn extend<const W: usize>(
    board: &PatternBoard<W>,
    fours: Bitboard<W>,
    scope: &mut impl Scope<W>,
    played: Plies,
    counter: &mut NodeCounter,
) -> Option<Vcf<W>> {
    let (attacker, defender) = (board.mover(), board.waiter());
    for four in fours {
        if played == LONGEST_RUN || !scope.admits(counter) {
            return None;
        }
        let block = board.wins_after(attacker, four).single();
        let Some(block) = block.filter(|_| !board.is_forbidden(attacker, four)) else { continue };
        let mut next = counter.after(board, four);
        counter.play(&mut next, block);

        // If the block made a four, the VCF lives only if blocking that makes one too.
        let counters = next.cells(defender, Threat::Win);
        if counters.len() > 1 {
            continue;
        }
        let forks = threats::forks(&next, attacker) & counters.or_else(|| next.geometry.cells);
        let rest = match forks.first() {
            Some(first) => {
                let zone = threats::spoilers(&next, attacker, first);
                Some(Vcf { first, plies: WIN_BY_FORK, zone })
            }
            None if counters.is_empty() => {
                extend(&next, scope.sequels(&next, four), scope, played + 1, counter)
            }
            None => extend(&next, next.fours(attacker) & counters, scope, played + 1, counter),
        };
        if let Some(Vcf { plies, mut zone, .. }) = rest {
            // A stone that gives the defender a four at any step could break the run.
            for board in [board, &next] {
                zone |= board.fours(defender) | board.cells(defender, Threat::Suspect);
            }
            zone |= match board.is_in_doubt(attacker, four) {
                true => next.geometry.cells,
                false => next.taken() - board.taken(),
            };
            return Some(Vcf { first: four, plies: plies + 2, zone });
        }
    }
    None
}
