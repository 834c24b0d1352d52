//! A group inside a wall that is taken to be safe. Moves outside the wall count as passes.

use laukums::engine::Side;

use super::bits::Bits;
use super::board::Board;

#[derive(Clone, Copy, Debug)]
pub struct Siege {
    /// One stone of the chain that is at stake.
    pub target: Bits,
    pub defender: Side,
    /// In a capturing race, one stone of the attacker's chain that is at stake too.
    pub rival: Bits,
    pub arena: Bits,
}

impl Siege {
    /// The wall is the attacker's chains along the largest region that they leave free.
    pub fn new(board: &Board, stones: Bits) -> Self {
        let defender = board.owner(stones);
        let attackers = board.stones[defender.other()];
        let regions = (board.all - attackers).parts().filter(|region| !region.meets(stones));
        let outside = regions.max_by_key(|region| region.len()).unwrap_or_default();
        let arena = board.all - outside - outside.grown().flood(attackers);
        Self { target: stones.first(), defender, rival: Bits::NONE, arena }
    }

    /// The arena is the space that the two chains breathe in, and all that breathes only there.
    pub fn race(board: &Board, target: Bits, rival: Bits) -> Self {
        let chains = board.chain(target) | board.chain(rival);
        let space = board.liberties(chains).flood(board.empty());
        let inside = |&chain: &Bits| (board.liberties(chain) - space).is_empty();
        let arena = space | board.chains_at(space.grown()).filter(inside).collect();
        Self { target: target.first(), defender: board.owner(target), rival: rival.first(), arena }
    }

    /// The side that has won, if that can be seen without reading.
    pub fn winner(&self, board: &Board, mover: Side) -> Option<Side> {
        let (defender, attacker) = (self.defender, self.defender.other());
        let chain = self.target.flood(board.stones[defender]);
        let liberties = board.liberties(chain);
        if chain.is_empty() || mover == attacker && liberties.len() == 1 && board.ko.is_empty() {
            return Some(attacker).filter(|_| (liberties - self.arena).is_empty());
        }
        let has_broken_out = !(liberties - self.arena).is_empty();
        let has_eyes = || liberties.len() > 1 && board.pass_alive(defender).meets(chain);
        if has_broken_out || self.rival.meets(board.empty()) || mover == attacker && has_eyes() {
            return Some(defender);
        }
        (self.rival.is_empty() && !self.has_room(board, chain)).then_some(attacker)
    }

    /// Whether more than one eye could be left when the wall has filled all that it touches.
    fn has_room(&self, board: &Board, chain: Bits) -> bool {
        let wall = (board.all - self.arena).flood(board.stones[self.defender.other()]);
        let room = self.arena - wall.grown() - chain;
        room.len() > 2 || !(room - room.first().grown()).is_empty()
    }
}
