//! Reads ladders: chases in which every move of the hunter is an atari.

use super::{FastBoard, SmallSet, Vertex};

/// A board for the escape and one for each fork that is followed.
const BOARDS: usize = 4;
/// Ataris read for one question; a ladder across the largest board takes about 50.
const MAX_NODES: u32 = 120;

pub struct LadderReader(Vec<FastBoard>);

impl LadderReader {
    pub fn new() -> Self {
        Self(vec![FastBoard::default(); BOARDS])
    }

    /// Whether the hunter, moving first, catches a chain with two liberties by taking `atari`.
    pub fn catches(
        &mut self,
        board: &FastBoard,
        prey: Vertex,
        atari: Vertex,
        exit: Vertex,
    ) -> bool {
        is_promising(board, prey, atari, exit)
            && chase(board, prey, atari, &mut self.0, &mut { MAX_NODES })
    }

    /// An atari by which the mover captures at least so many stones before losing any.
    pub fn winning_chase(&mut self, board: &FastBoard, stones: usize) -> Option<Vertex> {
        let chains = |colour| {
            board.vertices().filter(move |&at| board.colour(at) == colour && board.head(at) == at)
        };
        if chains(board.turn.mover).any(|head| board.in_atari(head)) {
            return None;
        }
        let mut large =
            chains(board.turn.mover.opponent()).filter(|&head| board.chain_size(head) >= stones);
        large.find_map(|prey| {
            let [one, other] = *board.liberties::<3>(prey) else { return None };
            let mut ways = [(one, other), (other, one)].into_iter();
            Some(ways.find(|&(atari, exit)| self.catches(board, prey, atari, exit))?.0)
        })
    }

    /// Whether the mover's chain in atari gets away by playing on its last liberty.
    pub fn escapes(&mut self, board: &FastBoard, exit: Vertex) -> bool {
        match board.liberties_after::<3>(exit, board.turn.mover).len() {
            0 | 1 => false,
            2 => {
                let Some((after, spare)) = self.0.split_first_mut() else {
                    return true;
                };
                after.copy_from(board);
                after.play(exit);
                let ataris = ataris(after, exit);
                !ataris.iter().any(|&atari| chase(after, exit, atari, spare, &mut { MAX_NODES }))
            }
            _ => true,
        }
    }
}

/// Whether running to `exit` leaves the prey at most two liberties once `atari` is taken.
pub fn is_promising(board: &FastBoard, prey: Vertex, atari: Vertex, exit: Vertex) -> bool {
    let liberties = board.liberties_after::<4>(exit, board.colour(prey));
    liberties.iter().filter(|&&liberty| liberty != atari).count() <= 2
}

fn ataris(board: &FastBoard, prey: Vertex) -> SmallSet<2> {
    let mut found = SmallSet::NONE;
    if let [one, other] = *board.liberties::<3>(prey) {
        for (atari, exit) in [(one, other), (other, one)] {
            if is_promising(board, prey, atari, exit) {
                found.insert(atari);
            }
        }
    }
    found
}

fn chase(
    start: &FastBoard,
    prey: Vertex,
    mut atari: Vertex,
    boards: &mut [FastBoard],
    nodes_left: &mut u32,
) -> bool {
    let Some((board, spare)) = boards.split_first_mut() else {
        return false;
    };
    board.copy_from(start);
    board.turn.mover = start.colour(prey).opponent();
    while *nodes_left > 0 && board.is_legal(atari) {
        *nodes_left -= 1;
        board.play(atari);
        let Some(exit) = board.atari_point(prey).filter(|_| board.counter_capture(prey).is_none())
        else {
            return false;
        };
        if board.is_self_atari(exit) || !board.is_legal(exit) {
            return true;
        }
        board.play(exit);
        atari = match *ataris(board, prey) {
            [only] => only,
            [first, _] if chase(board, prey, first, spare, nodes_left) => return true,
            [_, second] => second,
            _ => return false,
        };
    }
    false
}
