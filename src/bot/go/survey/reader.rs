//! Exact reading in a small enclosed fight, where neither side has ko threats. It tells a seki from
//! a dead group, which estimates often cannot, and sees that bent four in the corner dies.

use std::collections::HashMap;

use crate::bot::go::board::{Colour, FastBoard, Vertex};

/// The limits of successive searches, in moves. A chain that outlasts the last one lives.
const DEPTHS: [usize; 3] = [6, 14, 26];
/// The positions read for one question.
const MAX_NODES: usize = 30_000;

/// A chain, and the points on which its fate is decided.
pub struct Fight {
    pub prey: Vertex,
    /// A larger chain of the hunter's, which must not be the price: taking a few stones is no gain
    /// if they leave a dead shape.
    pub stake: Option<Vertex>,
    pub zone: Vec<Vertex>,
}

struct OutOfNodes;

/// The stone being hunted, the zone's contents, the mover and the ko.
type Key = (Vertex, u64, Colour, Option<Vertex>);

/// What is known of a position: that the prey is captured, or that it lasts so many moves.
#[derive(Clone, Copy)]
enum Known {
    Captured,
    Lasts(usize),
}

impl Fight {
    /// Whether the prey is captured when `first` begins, if that can be read out.
    pub fn is_lost(&self, board: &FastBoard, first: Colour) -> Option<bool> {
        // A file may set up a chain with no liberty, which the search's board leaves out.
        if !board.colour(self.prey).is_stone() {
            return None;
        }
        let mut start = Box::new(board.clone());
        (start.turn.mover, start.turn.ko) = (first, None);
        let hunt = Hunt { prey: self.prey, colour: board.colour(self.prey), stake: self.stake };
        let mut reader =
            Reader { zone: &self.zone, known: HashMap::new(), spare: Vec::new(), nodes: 0 };
        reader.deepen(&start, hunt).ok()
    }
}

#[derive(Clone, Copy)]
struct Hunt {
    prey: Vertex,
    colour: Colour,
    stake: Option<Vertex>,
}

struct Reader<'a> {
    zone: &'a [Vertex],
    known: HashMap<Key, Known>,
    spare: Vec<Box<FastBoard>>,
    nodes: usize,
}

impl Reader<'_> {
    fn deepen(&mut self, board: &FastBoard, hunt: Hunt) -> Result<bool, OutOfNodes> {
        for depth in DEPTHS {
            if self.captures(board, hunt, depth)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn captures(
        &mut self,
        board: &FastBoard,
        hunt: Hunt,
        depth: usize,
    ) -> Result<bool, OutOfNodes> {
        if board.colour(hunt.prey) != hunt.colour {
            let Some(prey) = hunt.stake else { return Ok(true) };
            return Ok(
                !self.deepen(board, Hunt { prey, colour: hunt.colour.opponent(), stake: None })?
            );
        }
        let is_stake_lost = hunt.stake.is_some_and(|stake| board.colour(stake) == Colour::Empty);
        if is_stake_lost || 2 * board.liberties::<8>(hunt.prey).len() > depth + 1 {
            return Ok(false);
        }
        let key = self.key(board, hunt);
        match self.known.get(&key) {
            Some(Known::Captured) => return Ok(true),
            Some(&Known::Lasts(moves)) if moves >= depth => return Ok(false),
            _ => {}
        }
        let hunter_moves = board.turn.mover != hunt.colour;
        let mut captured = !hunter_moves;
        let mut next = self.spare.pop().unwrap_or_default();
        for vertex in self.moves(board, hunt) {
            self.nodes += 1;
            if self.nodes > MAX_NODES {
                return Err(OutOfNodes);
            }
            next.copy_from(board);
            next.play(vertex);
            if self.captures(&next, hunt, depth - 1)? == hunter_moves {
                captured = hunter_moves;
                break;
            }
        }
        self.spare.push(next);
        self.known.insert(key, if captured { Known::Captured } else { Known::Lasts(depth) });
        Ok(captured)
    }

    /// The likeliest first. The hunter passes only to lift a ko.
    fn moves(&self, board: &FastBoard, hunt: Hunt) -> Vec<Vertex> {
        let is_playable = |&at: &Vertex| board.colour(at) == Colour::Empty && board.is_legal(at);
        let mut moves: Vec<_> = self.zone.iter().copied().filter(is_playable).collect();
        let liberties = board.liberties::<8>(hunt.prey);
        moves.sort_by_cached_key(|&vertex| {
            let room = board.pattern(vertex).empty_neighbours();
            (
                !board.is_capture(vertex),
                board.is_self_atari(vertex),
                !liberties.contains(&vertex),
                4 - room,
            )
        });
        if board.turn.mover == hunt.colour || board.turn.ko.is_some() {
            let captures = moves.iter().take_while(|&&vertex| board.is_capture(vertex)).count();
            moves.insert(captures, Vertex::PASS);
        }
        moves
    }

    fn key(&self, board: &FastBoard, hunt: Hunt) -> Key {
        const MIXER: u64 = 0x9e37_79b9_7f4a_7c15;
        let contents = self.zone.iter().fold(0_u64, |hash, &vertex| {
            (hash.rotate_left(23) ^ board.colour(vertex) as u64).wrapping_mul(MIXER)
        });
        (hunt.prey, contents, board.turn.mover, board.turn.ko)
    }
}
