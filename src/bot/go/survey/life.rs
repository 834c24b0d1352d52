//! Which stones are dead when play has stopped: by estimate, and by reading where that is possible.

use super::reader::Fight;
use crate::bot::go::board::{FastBoard, LARGEST_NAKADE, Layout};
use crate::bot::go::ownership::Ownership;
use crate::engine::go::{Board, Position};
use crate::engine::{PointSet, Side};

/// A chain that is held less than the first is lost beyond doubt; less than the second, by more
/// than a seki's noise; more than the third, safe.
const SURELY_LOST: f32 = -0.7;
const LOST: f32 = -0.1;
const SAFE: f32 = 0.5;
/// The largest empty region that a fight may hold, and the most empty points in all.
const SMALL_REGION: usize = 8;
const MOST_EMPTY: usize = 14;
/// An enemy chain is part of a fight unless it has more liberties to spare than this, and the
/// stones are too many to leave it a dead shape.
const RACE_MARGIN: usize = 3;
/// Reading alone does not condemn fewer stones: they may be lost with no loss to their owner.
const LEAST_CONDEMNED: usize = 5;

/// `killable` are the chains that die if their opponent begins.
pub fn dead_stones(position: &Position, ownership: &Ownership, killable: PointSet) -> PointSet {
    let board = FastBoard::from(position);
    let life = Life::new(position, &board, ownership);
    let mut dead = (life.held_below(LOST) - life.undecided()) | life.abandoned(killable);
    for side in Side::BOTH {
        for chain in position.board().stones(side).parts() {
            let Some(fight) = life.fight(chain, side) else { continue };
            if dead.meets(chain) {
                if fight.is_lost(&board, side.other().into()) == Some(false) {
                    dead -= chain;
                }
            } else if chain.len() >= LEAST_CONDEMNED
                && fight.is_lost(&board, side.into()) == Some(true)
            {
                dead |= chain;
            }
        }
    }
    dead -= in_mutual_atari(position.board()) - life.held_below(SURELY_LOST);
    dead | caught_in_eyes(position.board(), dead)
}

/// Chains in atari inside an eye of a living chain. In a seki the estimate leaves them standing,
/// though they can be taken at any time.
fn caught_in_eyes(board: &Board, dead: PointSet) -> PointSet {
    let [black, white] = Side::BOTH.map(|side| {
        let (own, enemy) = (board.stones(side), board.stones(side.other()));
        let is_caught = |&chain: &PointSet| {
            let eye = chain | board.liberties(chain);
            let walls = eye.grown().flood(enemy);
            eye.len() == chain.len() + 1
                && eye.flood(own | board.empty()) == eye
                && walls.parts().count() == 1
                && board.liberties(walls).len() > 1
                && !walls.meets(dead)
        };
        own.parts().filter(is_caught).flat_map(|chain| chain.iter()).collect::<PointSet>()
    });
    black | white
}

/// Chains of both colours whose last liberty is the same point. The players left that capture
/// unplayed, so it is theirs to judge, unless a chain is lost whoever takes it.
fn in_mutual_atari(board: &Board) -> PointSet {
    let in_atari = board.chains().filter(|&chain| board.liberties(chain).len() == 1);
    let in_atari: PointSet = in_atari.flat_map(|chain| chain.iter()).collect();
    let [black, white] = Side::BOTH.map(|side| board.liberties(in_atari & board.stones(side)));
    (black & white).grown().flood(in_atari)
}

struct Life<'a> {
    position: &'a Position,
    ownership: &'a Ownership,
    /// The chains that touch only small empty regions and are not pass-alive.
    confined: PointSet,
}

impl<'a> Life<'a> {
    fn new(position: &'a Position, fast: &FastBoard, ownership: &'a Ownership) -> Self {
        let (board, pass_alive) = (position.board(), fast.pass_alive());
        let open: PointSet = board
            .empty()
            .parts()
            .filter(|region| region.len() > SMALL_REGION)
            .flat_map(|region| region.iter())
            .collect();
        let is_pass_alive = |point| {
            let vertex = fast.layout().vertex_of(point);
            pass_alive[vertex] == fast.colour(vertex)
        };
        let is_confined =
            |chain: &PointSet| !chain.grown().meets(open) && !chain.iter().any(is_pass_alive);
        let confined = board.chains().filter(is_confined).flat_map(|chain| chain.iter()).collect();
        Self { position, ownership, confined }
    }

    /// The chains that their owners hold less than `limit`.
    fn held_below(&self, limit: f32) -> PointSet {
        self.ownership.held_below(self.position, limit)
    }

    /// Chains in doubt that touch an enemy chain which is also losing. Neither can be said to have
    /// killed the other, so both stay on the board.
    fn undecided(&self) -> PointSet {
        let (losing, lost) = (self.held_below(0.0), self.held_below(SURELY_LOST));
        let [black, white] = Side::BOTH.map(|side| {
            let own = self.position.board().stones(side);
            ((losing - own).grown() & (own - lost)).flood(own - lost)
        });
        black | white
    }

    /// Invaders that might live with another move, but whose owner has passed: they have no
    /// territory, no way out, and no weak enemy to attack.
    fn abandoned(&self, killable: PointSet) -> PointSet {
        let board = self.position.board();
        let [black, white] = Side::BOTH.map(|side| {
            let own = board.stones(side);
            let hope = board.enclosed_by(side) | (own - killable) | (killable - own).grown();
            (own & killable) - hope.flood(own | board.empty())
        });
        (black | white) - self.confined
    }

    /// The fight over a chain, if it is small and cut off from the rest of the board.
    fn fight(&self, chain: PointSet, side: Side) -> Option<Fight> {
        let board = self.position.board();
        let (own, enemy) = (board.stones(side), board.stones(side.other()));
        let unsafe_friends = own & self.held_below(SAFE);
        let group = chain.flood(chain | unsafe_friends | board.empty());
        if !((group & own) - self.confined).is_empty() {
            return None;
        }
        let breath = board.liberties(chain).len();
        let is_rival = |wall: &PointSet| {
            chain.len() <= LARGEST_NAKADE || board.liberties(*wall).len() <= breath + RACE_MARGIN
        };
        let walls = group.grown().flood(enemy & self.confined).parts();
        let rivals: PointSet = walls.filter(is_rival).flat_map(|wall| wall.iter()).collect();
        let short_of_breath = group
            .grown()
            .flood(enemy)
            .parts()
            .map(|wall| board.liberties(wall))
            .filter(|liberties| liberties.len() <= 2);
        let zone = short_of_breath
            .fold((group | rivals).flood(group | rivals | board.empty()), |zone, liberties| {
                zone | liberties
            });
        if (zone & board.empty()).len() > MOST_EMPTY {
            return None;
        }
        let layout = Layout::from(board.size());
        let first_stone =
            |chain: PointSet| chain.iter().next().map(|point| layout.vertex_of(point));
        let larger = chain.grown().flood(rivals).parts().filter(|rival| rival.len() > chain.len());
        Some(Fight {
            prey: first_stone(chain)?,
            stake: larger.max_by_key(PointSet::len).and_then(first_stone),
            zone: layout.vertices_of(zone),
        })
    }
}
