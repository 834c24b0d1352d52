//! Proves that one side wins a fight, whatever the other plays, even if it loses every ko.
//!
//! The winner's moves may be guessed, but the loser's must all be tried. What makes that affordable
//! is the *relevance zone* of a proof: points such that the same moves win on any board that agrees
//! on them. A pass is refuted first, and with it every move outside the zone of that refutation.

use std::collections::HashMap;

use laukums::engine::{PerSide, Side};

use super::bits::Bits;
use super::board::Board;
use super::fight::{Fight, Kind};

/// A win for the side to move.
#[derive(Clone, Copy)]
pub struct Proof {
    pub play: Bits,
    pub zone: Bits,
}

#[derive(Clone, Copy)]
enum Entry {
    Proved(Proof),
    /// At this depth. A failure proves nothing: it only saves trying again.
    Failed(usize),
}

/// The stones, the ko, the side to move and, in a hunt, the moves left.
type Key = (PerSide<Bits>, Bits, Side, usize);

pub struct Prover {
    fight: Fight,
    table: HashMap<Key, Entry>,
    nodes_left: usize,
}

impl Prover {
    pub fn new(fight: Fight, nodes: usize) -> Self {
        Self { fight, table: HashMap::new(), nodes_left: nodes }
    }

    /// How many positions a proof for `side`, to move, takes within `depth`.
    pub fn effort(fight: Fight, board: &Board, side: Side, depth: usize) -> usize {
        let mut prover = Self::new(fight, usize::MAX);
        (0..=depth).find_map(|depth| prover.attempt(board, side, depth));
        usize::MAX - prover.nodes_left
    }

    pub fn is_exhausted(&self) -> bool {
        self.nodes_left == 0
    }

    /// Who wins with `mover` to play; `None` if neither has a proof, as in a ko or a seki.
    pub fn winner(&mut self, board: &Board, mover: Side) -> Option<Side> {
        let fight = self.fight;
        let mut proves = |side, depth| match side {
            _ if depth > fight.max_depth(side) => false,
            _ if side == mover => self.attempt(board, side, depth).is_some(),
            _ => self.withstand(board, side, depth).is_some(),
        };
        (0..=fight.max_depth(fight.defender)).find_map(|depth| {
            [fight.defender, fight.attacker()].into_iter().find(|&side| proves(side, depth))
        })
    }

    /// How `side`, to move, wins.
    pub fn proof(&mut self, board: &Board, side: Side) -> Option<Proof> {
        (0..=self.fight.max_depth(side)).find_map(|depth| self.attempt(board, side, depth))
    }

    /// Looks for a winning move of `side`.
    pub fn attempt(&mut self, board: &Board, side: Side, depth: usize) -> Option<Proof> {
        self.nodes_left = self.nodes_left.checked_sub(1)?;
        let key =
            (board.stones, board.ko, side, if self.fight.kind == Kind::Hunt { depth } else { 0 });
        match self.table.get(&key) {
            Some(&Entry::Proved(proof)) => return Some(proof),
            Some(&Entry::Failed(tried)) if tried >= depth => return None,
            _ => {}
        }
        if self.fight.is_hopeless(board, side, depth)
            || self.fight.won(board, side.other(), depth).is_some()
        {
            return None;
        }
        // Entered before the search, so that a cycle ends in failure.
        self.table.insert(key, Entry::Failed(depth));

        let mut moves = self.fight.candidates(board, side);
        moves.retain(|(at, _)| *at != board.ko);
        let at_once = moves
            .iter()
            .find_map(|(at, next)| self.fight.won(next, side, depth).map(|zone| (*at, next, zone)));
        let (play, next, zone) = at_once.or_else(|| {
            moves.iter().take(self.fight.width(side)).find_map(|(at, next)| {
                let cost = self.fight.cost(side, board, next);
                Some((*at, next, self.withstand(next, side, depth.checked_sub(cost)?)?))
            })
        })?;
        let zone = self.before(board, play, next, self.closed(next, zone | play));
        let proof = Proof { play, zone };
        self.table.insert(key, Entry::Proved(proof));
        Some(proof)
    }

    /// Shows that `side` wins after every move of the other, who may retake a ko at once.
    pub fn withstand(&mut self, board: &Board, side: Side, depth: usize) -> Option<Bits> {
        if let Some(zone) = self.fight.won(board, side, depth) {
            return Some(self.closed(board, zone));
        }
        let depth = depth.checked_sub(self.fight.cost_of_reply(side))?;
        let likely = self.fight.candidates(board, side.other());
        let mut untried = board.empty();
        let mut zone = Bits::NONE;
        // The likeliest move goes even before the pass: most failures show at once.
        if let Some(&(at, _)) = likely.first() {
            zone = self.answer(board, at, side, depth)?;
            untried = untried - at;
        }
        zone |= self.attempt(&board.pass(), side, depth)?.zone;
        loop {
            let open = untried & zone;
            let at = likely.iter().map(|&(at, _)| at).find(|at| at.meets(open));
            let Some(at) = at.or(open.iter().next()) else {
                return Some(zone);
            };
            zone |= self.answer(board, at, side, depth)?;
            untried = untried - at;
        }
    }

    /// Shows that `side` wins after the other plays `at`, or that this is suicide.
    fn answer(&mut self, board: &Board, at: Bits, side: Side, depth: usize) -> Option<Bits> {
        let Some(next) = board.place(side.other(), at) else {
            let mut filled = *board;
            filled.stones[side.other()] |= at;
            return Some(self.closed(&filled, filled.chain(at).grown()));
        };
        let zone = self.attempt(&next, side, depth)?.zone;
        Some(self.before(board, at, &next, zone))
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
                zone |= liberties.first();
            }
        }
        zone
    }
}
