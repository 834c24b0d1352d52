//! A fight on the open board: one side wants to capture a chain, and the other to make it safe.

use std::cmp::Reverse;

use laukums::engine::Side;

use super::bits::Bits;
use super::board::Board;

/// A chased chain has escaped once it has this many liberties,
pub const SAFE_LIBERTIES: usize = 4;
/// and this many empty points within two steps, so that it is not merely shut in.
const SAFE_ROOM: usize = 8;

#[derive(Clone, Copy, Debug)]
pub struct Fight {
    /// One stone of the chain.
    pub target: Bits,
    pub defender: Side,
    pub kind: Kind,
}

/// Each kind gives its own meaning to the `depth` of a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// On the whole board, for as long as it takes. Enough liberties make the chain safe. The depth
    /// is how many moves that neither give nor answer an atari a proof may still use.
    Chase,
    /// A chase that the defender also wins by outlasting the attacker's moves, which are the depth.
    Hunt,
}

impl Fight {
    pub fn chase(board: &Board, stones: Bits) -> Self {
        Self { target: stones.first(), defender: board.owner(stones), kind: Kind::Chase }
    }

    pub fn hunt(board: &Board, stones: Bits) -> Self {
        Self { kind: Kind::Hunt, ..Self::chase(board, stones) }
    }

    pub fn attacker(&self) -> Side {
        self.defender.other()
    }

    /// The target's chain; nothing once it is captured.
    pub fn chain(&self, board: &Board) -> Bits {
        self.target.flood(board.stones[self.defender])
    }

    pub fn liberties(&self, board: &Board) -> Bits {
        board.liberties(self.chain(board))
    }

    /// If `side` has reached its goal, the points that show it.
    pub fn won(&self, board: &Board, side: Side, depth: usize) -> Option<Bits> {
        let chain = self.chain(board);
        if side != self.defender {
            return chain.is_empty().then_some(self.target);
        }
        let liberties = board.liberties(chain);
        match self.kind {
            Kind::Hunt if liberties.len() > depth => {
                Some(chain | liberties.iter().take(depth + 1).collect())
            }
            _ if liberties.len() < SAFE_LIBERTIES => None,
            _ => {
                let room = liberties.iter().chain((board.liberties(liberties) - liberties).iter());
                let room: Bits = room.take(SAFE_ROOM).collect();
                (room.len() == SAFE_ROOM).then_some(chain | room)
            }
        }
    }

    /// How deep to look for a proof for `side`, where the problem itself does not say.
    pub fn max_depth(&self, side: Side) -> usize {
        match self.kind {
            Kind::Chase if side == self.defender => 4,
            Kind::Chase => 2,
            Kind::Hunt => 0,
        }
    }

    /// How many of its candidates `side` tries when it looks for a proof.
    pub fn width(&self, side: Side) -> usize {
        if side == self.defender { 4 } else { 6 }
    }

    /// How much depth a move of `side` takes from its own proof.
    pub fn cost(&self, side: Side, before: &Board, after: &Board) -> usize {
        let board = if side == self.defender { before } else { after };
        usize::from(match self.kind {
            Kind::Chase => self.liberties(board).len() > 1,
            Kind::Hunt => side != self.defender,
        })
    }

    /// How much depth a move of the other side takes from a proof for `side`.
    pub fn cost_of_reply(&self, side: Side) -> usize {
        usize::from(self.kind == Kind::Hunt && side == self.defender)
    }

    /// Whether `side`, to move, may as well stop looking for a proof.
    pub fn is_hopeless(&self, board: &Board, side: Side, depth: usize) -> bool {
        self.kind == Kind::Chase && side != self.defender && self.liberties(board).len() > depth + 2
    }

    /// The moves that look useful to `side`, best first. A ko ban does not remove any.
    pub fn candidates(&self, board: &Board, side: Side) -> Vec<(Bits, Board)> {
        let mut moves: Vec<_> = board.pass().moves(side, self.near(board, side)).collect();
        moves.sort_by_cached_key(|(at, next)| Reverse(self.promise(side, *at, board, next)));
        moves
    }

    /// The target's liberties, those of the weak chains around it, and the points next to both.
    pub fn near(&self, board: &Board, side: Side) -> Bits {
        let chain = self.chain(board);
        let liberties = board.liberties(chain);
        let chasers = board.stones[self.attacker()].parts_at(chain.grown());
        let weak: Bits = chasers.filter(|&it| board.liberties(it).len() <= 2).collect();
        let points = liberties | board.liberties(weak);
        if side == self.defender && liberties.len() == 1 {
            return points;
        }
        let helpers = board.stones[self.defender].parts_at((weak | liberties).grown());
        let helpers = helpers.map(|it| board.liberties(it)).filter(|it| it.len() <= 2);
        points | liberties.grown() | helpers.collect()
    }

    fn promise(&self, side: Side, at: Bits, before: &Board, after: &Board) -> isize {
        let liberties = self.liberties(after);
        if liberties.is_empty() {
            return if side == self.defender { isize::MIN } else { isize::MAX };
        }
        let captures = (before.stones[side.other()] - after.stones[side.other()]).len() as isize;
        let self_atari = isize::from(after.liberties(after.chain(at)).len() == 1);
        let local = 3 * captures.min(2) - 3 * self_atari;
        let space = (at.grown() & after.empty()).len() as isize;
        // A liberty is worth more the more new ones it leads to.
        let worth = |at: Bits| 6 + 2 * (at.grown() & (after.empty() - liberties)).len() as isize;
        let freedom = liberties.iter().map(worth).sum::<isize>();
        if side == self.defender { local + space + freedom } else { local - freedom }
    }
}
