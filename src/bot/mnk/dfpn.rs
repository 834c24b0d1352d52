//! Depth-first proof-number search for one question: can this player force a win?

use std::rc::Rc;

use super::bitboard::{Bitboard, Cell, PerCell};
use super::board::PatternBoard;
use super::draws::{self, LiveWindows};
use super::network::Network;
use super::node_counter::NodeCounter;
use super::proof_numbers::{self, ProofNumber, ProofNumbers};
use super::score::Plies;
use super::threats::{self, Outlook};
use super::tt::TranspositionTable;
use super::vcf;
use crate::engine::Side;

const INFINITY: ProofNumber = ProofNumber::MAX / 4;

/// A move is a favourite once its failure looks this many times harder to prove than its success.
const FAVOURITE_ODDS: ProofNumber = 2;

/// Sets apart the answers for the two attackers.
const ATTACKER_KEYS: [u64; 2] = [0, 0x5851_f42d_4c95_7f2d];

/// What was proved about the attacker's chances.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The attacker wins within this many plies.
    Wins(Plies),
    CannotWin,
    Unknown,
}

impl ProofNumbers {
    const UNLIMITED: Self = Self { proof: INFINITY, disproof: INFINITY };

    fn are_below(self, limits: Self) -> bool {
        self.proof < limits.proof && self.disproof < limits.disproof
    }
}

/// The state of the proof in one position.
#[derive(Clone, Copy, Default)]
struct Node<const W: usize> {
    numbers: ProofNumbers,
    /// The moves to search; once the mover has succeeded, those known to do it.
    moves: Bitboard<W>,
    /// The length of the attacker's win; until one is proved, that after any move left out.
    plies: Plies,
}

impl<const W: usize> Node<W> {
    fn succeeded(moves: Bitboard<W>, plies: Plies) -> Self {
        Self { numbers: ProofNumbers { proof: 0, disproof: INFINITY }, moves, plies }
    }

    fn failed(plies: Plies) -> Self {
        Self {
            numbers: ProofNumbers { proof: INFINITY, disproof: 0 },
            moves: Bitboard::NONE,
            plies,
        }
    }

    fn unexplored(moves: Bitboard<W>, plies: Plies) -> Self {
        if moves.is_empty() {
            return Self::failed(plies);
        }
        Self { numbers: ProofNumbers { proof: 1, disproof: moves.len() }, moves, plies }
    }

    fn verdict(&self, attacker_moves: bool) -> Verdict {
        match (self.numbers.proof, self.numbers.disproof, attacker_moves) {
            (0, _, true) | (_, 0, false) => Verdict::Wins(self.plies),
            (0, _, false) | (_, 0, true) => Verdict::CannotWin,
            _ => Verdict::Unknown,
        }
    }
}

/// A move, with the state of the position that it leads to.
#[derive(Clone, Copy, Default)]
struct Branch {
    cell: Cell,
    numbers: ProofNumbers,
    plies: Plies,
}

/// For freestyle alone.
pub struct Dfpn<const W: usize> {
    table: TranspositionTable<Node<W>>,
    network: Rc<Network>,
    windows: LiveWindows<W>,
}

impl<const W: usize> Dfpn<W> {
    pub fn new(network: Rc<Network>, bytes: usize) -> Self {
        Self { table: TranspositionTable::new(bytes), network, windows: LiveWindows::default() }
    }

    /// Works on the question until it is settled or the counter stops. Asking again resumes the work.
    ///
    /// If the verdict favours the mover, the set holds moves that bring it about.
    pub fn solve(
        &mut self,
        board: &PatternBoard<W>,
        attacker: Side,
        counter: &mut NodeCounter,
    ) -> (Verdict, Bitboard<W>) {
        let node = self.visit(board, attacker, ProofNumbers::UNLIMITED, counter);
        (node.verdict(board.mover() == attacker), node.moves)
    }

    /// What earlier work has proved about the position after `cell`.
    pub fn recall(&self, board: &PatternBoard<W>, cell: Cell, attacker: Side) -> Verdict {
        self.known(board.key_after(cell), attacker)
            .map_or(Verdict::Unknown, |node| node.verdict(board.waiter() == attacker))
    }

    /// The move that an unfinished proof of the mover's win clearly leans towards.
    pub fn favourite(&self, board: &PatternBoard<W>) -> Option<Cell> {
        let reply = |cell| Some((cell, self.known(board.key_after(cell), board.mover())?.numbers));
        let (cell, reply) =
            board.live().into_iter().filter_map(reply).max_by_key(|(_, reply)| reply.proof)?;
        (reply.proof / FAVOURITE_ODDS >= reply.disproof).then_some(cell)
    }

    fn known(&self, key: u64, attacker: Side) -> Option<Node<W>> {
        self.table.get(key ^ ATTACKER_KEYS[attacker as usize]).copied()
    }

    /// Deepens the proof below `board` until one of its numbers reaches its limit.
    fn visit(
        &mut self,
        board: &PatternBoard<W>,
        attacker: Side,
        limits: ProofNumbers,
        counter: &mut NodeCounter,
    ) -> Node<W> {
        let started = counter.nodes();
        let mut node = match (threats::outlook(board), self.known(board.key(), attacker)) {
            (Outlook::Won { cells, plies }, _) => Node::succeeded(cells, plies),
            (Outlook::Lost { plies }, _) => Node::failed(plies),
            (Outlook::Drawn, _) if board.mover() == attacker => Node::failed(0),
            (Outlook::Drawn, _) => Node::succeeded(board.free(), 0),
            (_, Some(node)) if !node.numbers.are_below(ProofNumbers::UNLIMITED) => return node,
            // Other lines may have changed the branches since, so the old numbers count for nothing.
            (_, Some(node)) => Node { numbers: ProofNumbers { proof: 1, disproof: 1 }, ..node },
            (Outlook::Forced(cell), None) => Node::unexplored(Bitboard::only(cell), 0),
            (Outlook::Open, None) => self.assess(board, attacker, counter),
        };
        if node.numbers.are_below(limits) {
            node = self.expand(board, attacker, node, limits, counter);
        }
        self.table.put(
            board.key() ^ ATTACKER_KEYS[attacker as usize],
            node,
            counter.nodes() - started,
        );
        node
    }

    /// A first look at an open position.
    fn assess(
        &mut self,
        board: &PatternBoard<W>,
        attacker: Side,
        counter: &mut NodeCounter,
    ) -> Node<W> {
        if let Some(vcf) = vcf::glance(board, counter) {
            return Node::succeeded(Bitboard::only(vcf.first), vcf.plies);
        }
        let options = threats::options(board, counter);
        if options.cells.is_empty()
            || board.mover() == attacker && self.windows.mover_cannot_win(board)
        {
            return Node::failed(options.others_lose_in);
        }
        Node::unexplored(
            board.distinct(draws::undominated(board, options.cells)),
            options.others_lose_in,
        )
    }

    fn expand(
        &mut self,
        board: &PatternBoard<W>,
        attacker: Side,
        node: Node<W>,
        limits: ProofNumbers,
        counter: &mut NodeCounter,
    ) -> Node<W> {
        let mut branches = PerCell::<_, W>::all(Branch::default());
        let branches = &mut branches.as_mut_slice()[..node.moves.len() as usize];
        for (branch, (cell, guess)) in branches.iter_mut().zip(proof_numbers::guess(
            board,
            &self.network,
            node.moves,
            attacker,
        )) {
            let known = self.known(board.key_after(cell), attacker);
            let (numbers, plies) = known.map_or((guess, 0), |node| (node.numbers, node.plies));
            *branch = Branch { cell, numbers, plies };
        }
        loop {
            let (numbers, easiest, runner_up) = combine(branches);
            let Branch { cell, numbers: below, plies } = branches[easiest];
            if numbers.proof == 0 {
                return Node::succeeded(Bitboard::only(cell), plies + 1);
            }
            if numbers.disproof == 0 {
                return Node::failed(
                    branches.iter().fold(node.plies, |plies, it| plies.max(it.plies + 1)),
                );
            }
            if !numbers.are_below(limits) || counter.stopped() {
                return Node { numbers, ..node };
            }
            // Staying until well past the runner-up spares a switch of branches at every step.
            let limits = ProofNumbers {
                proof: limits.disproof - numbers.disproof + below.proof,
                disproof: limits.proof.min(runner_up + runner_up / 2 + 1),
            };
            let next = counter.after(board, cell);
            let Node { numbers, plies, .. } = self.visit(&next, attacker, limits, counter);
            branches[easiest] = Branch { cell, numbers, plies };
        }
    }
}

/// The mover's numbers, the branch that is easiest to succeed by, and the proof number of the next easiest.
fn combine(branches: &[Branch]) -> (ProofNumbers, usize, ProofNumber) {
    let mut numbers = ProofNumbers { proof: INFINITY, disproof: 0 };
    let (mut easiest, mut runner_up) = (0, INFINITY);
    for (index, branch) in branches.iter().enumerate() {
        runner_up = runner_up.min(branch.numbers.disproof.max(numbers.proof));
        if branch.numbers.disproof < numbers.proof {
            (easiest, numbers.proof) = (index, branch.numbers.disproof);
        }
        numbers.disproof = (numbers.disproof + branch.numbers.proof).min(INFINITY - 1);
    }
    (numbers, easiest, runner_up)
}
