//! Ladders as KataGo's networks were shown them. Unlike the playouts' reader, this one reads on
//! after the prey has captured a stone.

use arrayvec::ArrayVec;

use crate::bot::go::board::{FastBoard, SmallSet, Vertex};

/// The moves read for one chain. It has escaped if that is not enough.
const MAX_NODES: u32 = 400;
const MOST_ESCAPES: usize = 6;

#[derive(Default)]
pub struct Ladders {
    spare: Vec<Box<FastBoard>>,
    nodes_left: u32,
}

impl Ladders {
    /// Names each chain that cannot escape its atari, and each with two liberties that a ladder
    /// catches, the latter with the ataris that work.
    pub fn find(&mut self, board: &FastBoard, mut caught: impl FnMut(Vertex, &[Vertex])) {
        for head in
            board.vertices().filter(|&at| board.colour(at).is_stone() && board.head(at) == at)
        {
            self.nodes_left = MAX_NODES;
            match *board.liberties::<3>(head) {
                [_] if !self.escapes(board, head) => caught(head, &[]),
                [one, other] => {
                    let works = |&atari: &Vertex| self.catches(board, head, atari);
                    let ataris: ArrayVec<_, 2> = [one, other].into_iter().filter(works).collect();
                    if !ataris.is_empty() {
                        caught(head, &ataris);
                    }
                }
                _ => {}
            }
        }
    }

    fn catches(&mut self, board: &FastBoard, prey: Vertex, atari: Vertex) -> bool {
        self.after(board, prey, atari, false, |ladders, board| {
            // A ko is taken to save the prey.
            board.turn.ko.is_none() && !ladders.escapes(board, prey)
        })
    }

    /// Whether a chain in atari gets away, by a capture or by running.
    fn escapes(&mut self, board: &FastBoard, prey: Vertex) -> bool {
        let mut moves = SmallSet::<MOST_ESCAPES>::NONE;
        let beside = board.chain(prey).flat_map(|stone| board.neighbours(stone));
        let hunters = beside.filter(|&at| board.colour(at) == board.colour(prey).opponent());
        for vertex in [prey].into_iter().chain(hunters).filter_map(|stone| board.atari_point(stone))
        {
            moves.insert(vertex);
        }
        let is_free = |ladders: &mut Self, board: &FastBoard| match *board.liberties::<3>(prey) {
            [_] => false,
            [one, other] => {
                ![one, other].into_iter().any(|atari| ladders.catches(board, prey, atari))
            }
            _ => true,
        };
        moves.iter().any(|&vertex| self.after(board, prey, vertex, true, is_free))
    }

    /// Whether a move of the prey's side, or of the hunter's, is legal and `succeeds`.
    fn after(
        &mut self,
        board: &FastBoard,
        prey: Vertex,
        vertex: Vertex,
        by_prey: bool,
        succeeds: impl Fn(&mut Self, &FastBoard) -> bool,
    ) -> bool {
        let Some(nodes_left) = self.nodes_left.checked_sub(1) else { return by_prey };
        self.nodes_left = nodes_left;
        let mut next = self.spare.pop().unwrap_or_else(new_board);
        next.copy_from(board);
        next.turn.mover = if by_prey { board.colour(prey) } else { board.colour(prey).opponent() };
        if by_prey || next.turn.mover != board.turn.mover {
            next.turn.ko = None;
        }
        let success = next.is_legal(vertex) && {
            next.play(vertex);
            succeeds(self, &next)
        };
        self.spare.push(next);
        success
    }
}

/// Apart, so that a whole board takes no room in each frame of the recursion.
#[inline(never)]
fn new_board() -> Box<FastBoard> {
    Box::default()
}
