//! Proves that one side wins a fight, whatever the other plays, even if it loses every ko.
//!
//! The winner's moves may be guessed, but the loser's must all be tried. What makes that affordable
//! is the *relevance zone* of a proof: points such that the same moves win on any board that agrees
//! on them. A pass is refuted first, and with it every move outside the zone of that refutation.

use std::collections::HashMap;

use laukums::engine::{PerSide, Side};

use super::bits::Bits;
use super::board::Board;
use super::fight::Fight;

/// A win for the side to move.
#[derive(Clone, Copy)]
pub struct Proof {
    pub play: Bits,
    pub zone: Bits,
}

#[derive(Clone, Copy)]
enum Entry {
    Proved(Proof),
    /// With this many quiet moves. A failure proves nothing: it only saves trying again.
    Failed(usize),
}

pub struct Prover {
    fight: Fight,
    table: HashMap<(PerSide<Bits>, Bits, Side), Entry>,
    nodes_left: usize,
}

impl Prover {
    pub fn new(fight: Fight, nodes: usize) -> Self {
        Self { fight, table: HashMap::new(), nodes_left: nodes }
    }

    pub fn is_exhausted(&self) -> bool {
        self.nodes_left == 0
    }

    /// Who wins with `mover` to play; `None` if neither has a proof, as in a ko or a seki.
    pub fn winner(&mut self, board: &Board, mover: Side) -> Option<Side> {
        let fight = self.fight;
        let mut proves = |side, quiet_moves| match side {
            _ if quiet_moves > fight.max_quiet_moves(side) => false,
            _ if side == mover => self.attempt(board, side, quiet_moves).is_some(),
            _ => self.withstand(board, side, quiet_moves).is_some(),
        };
        (0..=fight.max_quiet_moves(fight.defender)).find_map(|quiet_moves| {
            [fight.defender, fight.attacker()].into_iter().find(|&side| proves(side, quiet_moves))
        })
    }

    /// How `side`, to move, wins.
    pub fn proof(&mut self, board: &Board, side: Side) -> Option<Proof> {
        (0..=self.fight.max_quiet_moves(side)).find_map(|quiet| self.attempt(board, side, quiet))
    }

    /// Looks for a winning move of `side`.
    fn attempt(&mut self, board: &Board, side: Side, quiet_moves: usize) -> Option<Proof> {
        self.nodes_left = self.nodes_left.checked_sub(1)?;
        let key = (board.stones, board.ko, side);
        match self.table.get(&key) {
            Some(&Entry::Proved(proof)) => return Some(proof),
            Some(&Entry::Failed(tried)) if tried >= quiet_moves => return None,
            _ => {}
        }
        if self.fight.is_hopeless(board, side, quiet_moves)
            || self.fight.won(board, side.other()).is_some()
        {
            return None;
        }
        // Entered before the search, so that a cycle ends in failure.
        self.table.insert(key, Entry::Failed(quiet_moves));

        let mut moves = self.fight.candidates(board, side);
        moves.retain(|(at, _)| *at != board.ko);
        let at_once = moves
            .iter()
            .find_map(|(at, next)| self.fight.won(next, side).map(|zone| (*at, next, zone)));
        let (play, next, zone) = at_once.or_else(|| {
            moves.iter().find_map(|(at, next)| {
                let cost = usize::from(self.fight.is_quiet(side, board, next));
                Some((*at, next, self.withstand(next, side, quiet_moves.checked_sub(cost)?)?))
            })
        })?;
        let zone = self.before(board, play, next, self.closed(next, zone | play));
        let proof = Proof { play, zone };
        self.table.insert(key, Entry::Proved(proof));
        Some(proof)
    }

    /// Shows that `side` wins after every move of the other, who may retake a ko at once.
    fn withstand(&mut self, board: &Board, side: Side, quiet_moves: usize) -> Option<Bits> {
        if let Some(zone) = self.fight.won(board, side) {
            return Some(self.closed(board, zone));
        }
        let likely = self.fight.candidates(board, side.other());
        let mut untried = board.empty() & self.fight.arena(board);
        let mut zone = Bits::NONE;
        // The likeliest move goes even before the pass: most failures show at once.
        if let Some(&(at, _)) = likely.first() {
            zone = self.answer(board, at, side, quiet_moves)?;
            untried = untried - at;
        }
        zone |= self.attempt(&board.pass(), side, quiet_moves)?.zone;
        loop {
            let open = untried & zone;
            let at = likely.iter().map(|&(at, _)| at).find(|at| at.meets(open));
            let Some(at) = at.or(open.iter().next()) else {
                return Some(zone);
            };
            zone |= self.answer(board, at, side, quiet_moves)?;
            untried = untried - at;
        }
    }

    /// Shows that `side` wins after the other plays `at`, or that this is suicide.
    fn answer(&mut self, board: &Board, at: Bits, side: Side, quiet_moves: usize) -> Option<Bits> {
        let Some(next) = board.place(side.other(), at) else {
            let mut filled = *board;
            filled.stones[side.other()] |= at;
            return Some(self.closed(&filled, filled.chain(at).grown()));
        };
        let proof = self.attempt(&next, side, quiet_moves)?;
        Some(self.before(board, at, &next, proof.zone))
    }

    /// Carries the zone of `next` back over the move `at`, with all that a capture depended on.
    fn before(&self, board: &Board, at: Bits, next: &Board, mut zone: Bits) -> Bits {
        let captured = next.empty() - board.empty();
        if !captured.is_empty() {
            zone |= (captured | at).grown();
        }
        self.closed(board, zone)
    }

    /// Adds the whole of each chain in the zone and one liberty, so that no move outside captures it.
    fn closed(&self, board: &Board, zone: Bits) -> Bits {
        let mut zone = zone & board.all;
        for chain in board.chains_at(zone) {
            let liberties = board.liberties(chain);
            zone |= chain;
            if !liberties.meets(zone) {
                let unplayable = liberties - self.fight.arena(board);
                zone |= if unplayable.is_empty() { liberties.first() } else { unplayable.first() };
            }
        }
        zone
    }
}
