//! What the small network is told about a position: one bit for each input channel of each point.

use crate::bot::go::board::{Colour, FastBoard, LadderReader, Layout, Vertex, VertexMap};

/// Five channels each: a stone whose chain has one, two, three, four or more liberties.
const OWN_STONE: usize = 0;
const ENEMY_STONE: usize = 5;
/// The mover may play here.
const LEGAL: usize = 10;
const LAST_MOVE: usize = 11;
const MOVE_BEFORE_LAST: usize = 12;
/// The point that ko forbids.
const KO: usize = 13;
/// Three channels each: a stone played here would have at most one liberty, two, or three.
const OWN_MOVE_LIBERTIES: usize = 14;
const ENEMY_MOVE_LIBERTIES: usize = 17;
/// A stone that a ladder catches.
const IN_LADDER: usize = 20;
/// An atari that starts a working ladder, or a move that saves a chain in atari.
const WINS_CHASE: usize = 21;
const OWN_PASS_ALIVE: usize = 22;
const ENEMY_PASS_ALIVE: usize = 23;
/// Two channels: a stone in a chain of at least two, and of at least five.
const CHAIN_SIZE: usize = 24;
const CHAIN_SIZES: [usize; 2] = [2, 5];
/// Four channels: the first to the fourth line.
const LINE: usize = 26;
const LINES: u16 = 4;
/// Set on every point while a ko is being fought.
const KO_FIGHT: usize = 30;
/// Set on every point where territory is counted, not area.
const TERRITORY_SCORING: usize = 31;

/// The network's whole input, with the points in reading order.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Features {
    pub layout: Layout,
    pub planes: Vec<u32>,
    /// The first point of each stone's chain. An empty point names itself.
    pub chains: Vec<u16>,
}

impl Features {
    pub fn new(board: &FastBoard, territory_scoring: bool, ladders: &mut LadderReader) -> Self {
        let (layout, turn, pass_alive) = (board.layout(), board.turn, board.pass_alive());
        let mut planes = VertexMap::filled(
            flag(KO_FIGHT, turn.ko.is_some()) | flag(TERRITORY_SCORING, territory_scoring),
        );
        let mut firsts = VertexMap::filled(None);
        let mut chains = Vec::with_capacity(layout.area());
        for (point, vertex) in (0..).zip(board.vertices()) {
            let line = layout.line(vertex);
            planes[vertex] |= flag(LINE + usize::from(line.min(LINES)), line < LINES)
                | flag(LAST_MOVE, vertex == turn.last())
                | flag(MOVE_BEFORE_LAST, vertex == turn.recent[1])
                | flag(OWN_PASS_ALIVE, pass_alive[vertex] == turn.mover)
                | flag(ENEMY_PASS_ALIVE, pass_alive[vertex] == turn.mover.opponent());
            if board.colour(vertex) == Colour::Empty {
                planes[vertex] |= describe_empty(board, vertex);
                chains.push(point);
                continue;
            }
            if board.head(vertex) == vertex {
                describe_chain(board, vertex, ladders, &mut planes);
            }
            chains.push(*firsts[board.head(vertex)].get_or_insert(point));
        }
        Self { layout, planes: board.vertices().map(|vertex| planes[vertex]).collect(), chains }
    }
}

fn flag(channel: usize, set: bool) -> u32 {
    u32::from(set) << channel
}

fn describe_empty(board: &FastBoard, vertex: Vertex) -> u32 {
    let liberties = |first_channel, colour| {
        let count = board.liberties_after::<4>(vertex, colour).len();
        flag(first_channel + count.saturating_sub(1), count < 4)
    };
    flag(LEGAL, board.is_legal(vertex))
        | flag(KO, board.turn.ko == Some(vertex))
        | liberties(OWN_MOVE_LIBERTIES, board.turn.mover)
        | liberties(ENEMY_MOVE_LIBERTIES, board.turn.mover.opponent())
}

fn describe_chain(
    board: &FastBoard,
    head: Vertex,
    ladders: &mut LadderReader,
    planes: &mut VertexMap<u32>,
) {
    let own = board.colour(head) == board.turn.mover;
    let liberties = board.liberties::<5>(head);
    let mut caught = false;
    match *liberties {
        [exit] if own => {
            let run = ladders.escapes(board, exit).then_some(exit);
            caught = true;
            for rescue in [run, board.counter_capture(head)].into_iter().flatten() {
                planes[rescue] |= 1 << WINS_CHASE;
                caught = false;
            }
        }
        [one, other] => {
            for (atari, exit) in [(one, other), (other, one)] {
                if ladders.catches(board, head, atari, exit) {
                    planes[atari] |= flag(WINS_CHASE, !own);
                    caught = true;
                }
            }
        }
        _ => {}
    }
    let size = board.chain_size(head);
    let stone = if own { OWN_STONE } else { ENEMY_STONE };
    let description = 1 << (stone + liberties.len().saturating_sub(1))
        | flag(IN_LADDER, caught)
        | flag(CHAIN_SIZE, size >= CHAIN_SIZES[0])
        | flag(CHAIN_SIZE + 1, size >= CHAIN_SIZES[1]);
    for stone in board.chain(head) {
        planes[stone] |= description;
    }
}
