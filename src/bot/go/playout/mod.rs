//! Plays a game to its end with quick, plausible moves.

pub mod shapes;

use crate::bot::go::board::{Colour, FastBoard, LadderReader, SmallSet, Vertex, is_promising};
use crate::bot::go::rng::Rng;
use shapes::{Contact, Shape, Shapes};

/// How often each kind of move is made when it is there to make. Some doubt keeps a wrong habit
/// from deciding every playout.
const CAPTURE_PERCENT: usize = 90;
const RESCUE_PERCENT: usize = 88;
const CHASE_PERCENT: usize = 60;
const DEFEND_PERCENT: usize = 60;
const THROW_IN_PERCENT: usize = 10;
/// Shapes around the last stone that weigh this much together always get a reply.
const SURE_REPLY_WEIGHT: usize = 100;

/// Cuts off a game that goes round in a cycle of kos.
pub fn move_limit(board: &FastBoard) -> usize {
    const MOVES_PER_POINT: usize = 3;
    MOVES_PER_POINT * board.layout().area()
}

pub struct PlayoutPolicy {
    rng: Rng,
    ladders: LadderReader,
    shapes: Shapes,
}

impl PlayoutPolicy {
    pub fn new(seed: u64) -> Self {
        Self { rng: Rng::new(seed), ladders: LadderReader::new(), shapes: Shapes::new() }
    }

    pub fn reseed(&mut self, seed: u64) {
        self.rng = Rng::new(seed);
    }

    /// Plays until both sides pass or one has `target` captures, and appends the moves.
    pub fn finish(&mut self, board: &mut FastBoard, target: Option<u32>, moves: &mut Vec<Vertex>) {
        board.turn.passes = 0;
        for _ in 0..move_limit(board) {
            let vertex = match target {
                Some(target) if board.has_captured(target) => return,
                Some(_) => self.hunting_move(board),
                None => self
                    .reply(board)
                    .or_else(|| self.random_move(board, THROW_IN_PERCENT))
                    .or_else(|| self.sacrifice(board)),
            };
            let vertex = vertex.unwrap_or(Vertex::PASS);
            board.play(vertex);
            moves.push(vertex);
            if board.turn.passes == 2 {
                return;
            }
        }
    }

    /// Where captures decide the game, no atari anywhere is overlooked and nothing is sacrificed.
    fn hunting_move(&mut self, board: &mut FastBoard) -> Option<Vertex> {
        let mover = board.turn.mover;
        let capture =
            board.empties().find(|&vertex| board.is_capture(vertex) && board.is_legal(vertex));
        capture
            .or_else(|| {
                board
                    .empties()
                    .find(|&vertex| board.touches_atari(vertex, mover) && board.is_safe(vertex))
            })
            .or_else(|| self.reply(board))
            .or_else(|| self.random_move(board, 0))
    }

    fn reply(&mut self, board: &FastBoard) -> Option<Vertex> {
        let last = board.turn.last();
        if !board.colour(last).is_stone() {
            return None;
        }
        self.answer_atari(board, last)
            .or_else(|| self.fight_for_liberties(board, last))
            .or_else(|| Self::spoil_eye_space(board, last))
            .or_else(|| self.answer_shape(board, last))
    }

    /// Captures the last stone, or saves a chain that it put in atari.
    fn answer_atari(&mut self, board: &FastBoard, last: Vertex) -> Option<Vertex> {
        let mut moves = SmallSet::<4>::NONE;
        if let Some(capture) = board.atari_point(last).filter(|&vertex| board.is_legal(vertex))
            && self.rng.chance(CAPTURE_PERCENT)
        {
            moves.insert(capture);
        }
        for stone in board.neighbours(last) {
            if (board.colour(stone) == board.turn.mover) & board.in_atari(stone) {
                let rescue = board.counter_capture(stone).or_else(|| {
                    board.atari_point(stone).filter(|&exit| self.ladders.escapes(board, exit))
                });
                if let Some(rescue) = rescue.filter(|_| self.rng.chance(RESCUE_PERCENT)) {
                    moves.insert(rescue);
                }
            }
        }
        self.rng.pick(&moves)
    }

    /// Attacks the last stone if it has two liberties, or helps a chain that it left with two.
    fn fight_for_liberties(&mut self, board: &FastBoard, last: Vertex) -> Option<Vertex> {
        let mover = board.turn.mover;
        let mut moves = SmallSet::<6>::NONE;
        if self.rng.chance(CHASE_PERCENT) {
            add_ataris(board, last, &mut moves);
        }
        if self.rng.chance(DEFEND_PERCENT) {
            for stone in
                board.neighbours(last).into_iter().filter(|&stone| board.colour(stone) == mover)
            {
                let Some(liberties) = board.two_liberties(stone) else {
                    continue;
                };
                for attacker in board.attackers(stone) {
                    match board.atari_point(attacker) {
                        Some(capture) if board.is_legal(capture) => moves.insert(capture),
                        Some(_) => {}
                        None => add_ataris(board, attacker, &mut moves),
                    }
                }
                for liberty in liberties {
                    if board.liberties_after::<3>(liberty, mover).is_full()
                        && !board.pattern(liberty).is_eye_of(mover)
                    {
                        moves.insert(liberty);
                    }
                }
            }
        }
        self.rng.pick(&moves)
    }

    /// Takes the vital point of a small eye space that the last stone enclosed.
    fn spoil_eye_space(board: &FastBoard, last: Vertex) -> Option<Vertex> {
        let mover = board.turn.mover;
        board
            .neighbours(last)
            .into_iter()
            .filter(|&vertex| {
                let pattern = board.pattern(vertex);
                (board.colour(vertex) == Colour::Empty)
                    & !pattern.touches(mover)
                    & matches!(pattern.empty_neighbours(), 1 | 2)
            })
            .find_map(|vertex| board.nakade(vertex, mover.opponent()))
    }

    fn answer_shape(&mut self, board: &FastBoard, last: Vertex) -> Option<Vertex> {
        let replies = replies(board, last).map(|(vertex, shape)| {
            (vertex, self.shapes.weight(shape) * usize::from(board.colour(vertex) == Colour::Empty))
        });
        let vertex = self.rng.weighted(&replies, SURE_REPLY_WEIGHT)?;
        (board.is_safe(vertex) && !board.pattern(vertex).is_eye_of(board.turn.mover))
            .then_some(vertex)
    }

    /// A safe move that fills no eye, good shapes first; now and then a stone thrown in.
    fn random_move(&mut self, board: &mut FastBoard, throw_in_percent: usize) -> Option<Vertex> {
        let mover = board.turn.mover;
        let mut ugly = None;
        let chosen = board.draw(&mut self.rng, |board, vertex, rng| {
            if !board.is_candidate(vertex) {
                return None;
            }
            if board.is_self_atari(vertex) {
                return (!board.pattern(vertex).touches(mover) && rng.chance(throw_in_percent))
                    .then_some(vertex);
            }
            let vertex = eye_making_neighbour(board, vertex).unwrap_or(vertex);
            let shape = Shape(Contact::None, board.pattern(vertex).seen_by(mover));
            if rng.below(Shapes::CERTAIN) < self.shapes.weight(shape) || board.is_capture(vertex) {
                return Some(vertex);
            }
            ugly.get_or_insert(vertex);
            None
        });
        chosen.or(ugly)
    }

    /// The last resort: stones whose capture yields one eye at most. Larger ones keep a seki.
    fn sacrifice(&mut self, board: &mut FastBoard) -> Option<Vertex> {
        board.draw(&mut self.rng, |board, vertex, _| {
            let fills_own = board.pattern(vertex).is_enclosed_by(board.turn.mover);
            (!fills_own && board.is_legal(vertex) && board.makes_dead_shape(vertex))
                .then_some(vertex)
        })
    }
}

/// The vertices around the last stone, each with its shape.
pub fn replies(board: &FastBoard, last: Vertex) -> [(Vertex, Shape); 8] {
    let (neighbours, diagonals) = (board.neighbours(last), board.layout().diagonals(last));
    std::array::from_fn(|slot| {
        let direction = slot % 4;
        let (vertex, contact) = match slot / 4 {
            0 => (neighbours[direction], Contact::Beside),
            _ => (diagonals[direction], Contact::Diagonal),
        };
        (vertex, Shape::of_reply(contact, direction, board.pattern(vertex), board.turn.mover))
    })
}

/// Adds the safe ataris on a chain with two liberties that do not let it run free.
fn add_ataris(board: &FastBoard, prey: Vertex, moves: &mut SmallSet<6>) {
    if let Some([one, other]) = board.two_liberties(prey) {
        for (atari, exit) in [(one, other), (other, one)] {
            if is_promising(board, prey, atari, exit) && board.is_safe(atari) {
                moves.insert(atari);
            }
        }
    }
}

/// At a dead end of the mover's own eye space, the next point makes an eye instead of losing one.
fn eye_making_neighbour(board: &FastBoard, vertex: Vertex) -> Option<Vertex> {
    let pattern = board.pattern(vertex);
    if pattern.empty_neighbours() != 1 || pattern.touches(board.turn.mover.opponent()) {
        return None;
    }
    let exit =
        board.neighbours(vertex).into_iter().find(|&beside| board.colour(beside) == Colour::Empty);
    exit.filter(|&exit| board.is_safe(exit))
}
