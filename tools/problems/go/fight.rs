//! What a problem is about: one side wants to capture a chain, and the other to make it safe.

use std::cmp::Reverse;

use laukums::engine::Side;

use super::bits::Bits;
use super::board::Board;

/// A chased chain has escaped once it has this many liberties,
const SAFE_LIBERTIES: usize = 4;
/// and this many empty points within two steps, so that it is not merely shut in with room to spare.
const SAFE_ROOM: usize = 8;

#[derive(Clone, Copy, Debug)]
pub struct Fight {
    /// One stone of the chain.
    pub target: Bits,
    pub defender: Side,
    pub kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// On the whole board. Enough liberties make the chain safe.
    Chase,
    /// Within a wall that is taken to be safe. Only two eyes make the chain safe.
    Siege { arena: Bits },
}

impl Fight {
    pub fn chase(board: &Board, stones: Bits) -> Self {
        let defender =
            if stones.meets(board.stones[Side::First]) { Side::First } else { Side::Second };
        Self { target: stones.first(), defender, kind: Kind::Chase }
    }

    /// The wall is the attacker's chains along the largest region that they leave free.
    pub fn siege(board: &Board, stones: Bits) -> Self {
        let chase = Self::chase(board, stones);
        let attackers = board.stones[chase.attacker()];
        let regions = (board.all - attackers).parts().filter(|region| !region.meets(stones));
        let outside = regions.max_by_key(|region| region.len()).unwrap_or_default();
        let arena = board.all - outside - outside.grown().flood(attackers);
        Self { kind: Kind::Siege { arena }, ..chase }
    }

    pub fn attacker(&self) -> Side {
        self.defender.other()
    }

    /// Where moves are searched.
    pub fn arena(&self, board: &Board) -> Bits {
        match self.kind {
            Kind::Chase => board.all,
            Kind::Siege { arena } => arena,
        }
    }

    /// The target's chain; nothing once it is captured.
    pub fn chain(&self, board: &Board) -> Bits {
        self.target.flood(board.stones[self.defender])
    }

    pub fn liberties(&self, board: &Board) -> Bits {
        board.liberties(self.chain(board))
    }

    /// If `side` has reached its goal, the points that show it.
    pub fn won(&self, board: &Board, side: Side) -> Option<Bits> {
        let chain = self.chain(board);
        if side != self.defender {
            return chain.is_empty().then_some(self.target);
        }
        let liberties = board.liberties(chain);
        match self.kind {
            Kind::Chase if liberties.len() < SAFE_LIBERTIES => None,
            Kind::Chase => {
                let room = liberties.iter().chain((board.liberties(liberties) - liberties).iter());
                let room: Bits = room.take(SAFE_ROOM).collect();
                (room.len() == SAFE_ROOM).then_some(chain | room)
            }
            Kind::Siege { .. } if liberties.len() < 2 => None,
            Kind::Siege { .. } => Some(board.pass_alive(side)).filter(|alive| alive.meets(chain)),
        }
    }

    /// The most quiet moves that a proof for `side` may use along one line.
    pub fn max_quiet_moves(&self, side: Side) -> usize {
        match self.kind {
            Kind::Chase if side == self.defender => 3,
            Kind::Chase => 2,
            Kind::Siege { .. } => 0,
        }
    }

    /// A move in a chase is quiet unless it gives or answers an atari on the target.
    pub fn is_quiet(&self, side: Side, before: &Board, after: &Board) -> bool {
        let board = if side == self.defender { before } else { after };
        self.kind == Kind::Chase && self.liberties(board).len() > 1
    }

    /// Whether `side`, to move, may as well stop looking for a proof.
    pub fn is_hopeless(&self, board: &Board, side: Side, quiet_moves: usize) -> bool {
        match self.kind {
            Kind::Chase if side == self.defender => false,
            Kind::Chase => self.liberties(board).len() > quiet_moves + 2,
            Kind::Siege { arena } if side == self.defender => {
                let wall = (board.all - arena).flood(board.stones[self.attacker()]);
                let room = arena - wall.grown() - self.chain(board);
                (room - room.first().grown()).is_empty() && room.len() < 3
            }
            Kind::Siege { .. } => false,
        }
    }

    /// The moves that look useful to `side`, best first. A ko ban does not remove any.
    pub fn candidates(&self, board: &Board, side: Side) -> Vec<(Bits, Board)> {
        let points = match self.kind {
            Kind::Chase => self.near(board, side),
            Kind::Siege { arena } => arena,
        };
        let mut moves: Vec<_> = board.pass().moves(side, points).collect();
        moves.sort_by_cached_key(|(at, next)| Reverse(self.promise(side, *at, board, next)));
        moves
    }

    /// The target's liberties, those of the weak chains around it, and the points next to both.
    fn near(&self, board: &Board, side: Side) -> Bits {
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
        let liberties = self.liberties(after).len() as isize;
        if liberties == 0 {
            return isize::MAX;
        }
        let captures = (before.stones[side.other()] - after.stones[side.other()]).len() as isize;
        let space = (at.grown() & after.empty() & self.arena(after)).len() as isize;
        let self_atari = isize::from(after.liberties(after.chain(at)).len() == 1);
        let local = 3 * captures.min(2) + 2 * space - 3 * self_atari;
        match self.kind {
            Kind::Chase if side == self.defender => local + 8 * liberties,
            Kind::Chase => local - 8 * liberties,
            Kind::Siege { .. } if side == self.defender => local - 20 * isize::from(liberties == 1),
            Kind::Siege { .. } => local,
        }
    }
}
