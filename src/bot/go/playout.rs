//! Plays a game to its end with quick, plausible moves.

use super::board::Board;
use super::cell::{Cell, Colour, Few};
use super::dice::Dice;
use super::ladder::{Ladders, is_promising};
use super::shapes::{Contact, Shape, Shapes};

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
pub fn move_limit(board: &Board) -> usize {
    const MOVES_PER_POINT: usize = 3;
    MOVES_PER_POINT * board.layout().area()
}

pub struct Player {
    pub dice: Dice,
    pub ladders: Ladders,
    shapes: Shapes,
}

impl Player {
    pub fn new(seed: u64) -> Self {
        Self { dice: Dice::new(seed), ladders: Ladders::new(), shapes: Shapes::new() }
    }

    /// Plays until both sides pass or one has `target` captures, and appends the moves.
    pub fn finish(&mut self, board: &mut Board, target: Option<u32>, moves: &mut Vec<Cell>) {
        board.turn.passes = 0;
        for _ in 0..move_limit(board) {
            let cell = match target {
                Some(target) if board.has_captured(target) => return,
                Some(_) => self.hunting_move(board),
                None => self
                    .reply(board)
                    .or_else(|| self.random_move(board, THROW_IN_PERCENT))
                    .or_else(|| self.sacrifice(board)),
            };
            let cell = cell.unwrap_or(Cell::PASS);
            board.play(cell);
            moves.push(cell);
            if board.turn.passes == 2 {
                return;
            }
        }
    }

    /// Where captures decide the game, no atari anywhere is overlooked and nothing is sacrificed.
    fn hunting_move(&mut self, board: &mut Board) -> Option<Cell> {
        let mover = board.turn.mover;
        let capture = board.empties().find(|&cell| board.is_capture(cell) && board.is_legal(cell));
        capture
            .or_else(|| {
                board
                    .empties()
                    .find(|&cell| board.touches_atari(cell, mover) && board.is_safe(cell))
            })
            .or_else(|| self.reply(board))
            .or_else(|| self.random_move(board, 0))
    }

    fn reply(&mut self, board: &Board) -> Option<Cell> {
        let last = board.turn.last;
        if !board.colour(last).is_stone() {
            return None;
        }
        self.answer_atari(board, last)
            .or_else(|| self.fight_for_liberties(board, last))
            .or_else(|| Self::spoil_eye_space(board, last))
            .or_else(|| self.answer_shape(board, last))
    }

    /// Captures the last stone, or saves a chain that it put in atari.
    fn answer_atari(&mut self, board: &Board, last: Cell) -> Option<Cell> {
        let mut moves = Few::<4>::NONE;
        if let Some(capture) = board.atari_point(last).filter(|&cell| board.is_legal(cell))
            && self.dice.chance(CAPTURE_PERCENT)
        {
            moves.insert(capture);
        }
        for stone in board.neighbours(last) {
            if (board.colour(stone) == board.turn.mover) & board.in_atari(stone) {
                let rescue = board.counter_capture(stone).or_else(|| {
                    board.atari_point(stone).filter(|&exit| self.ladders.escapes(board, exit))
                });
                if let Some(rescue) = rescue.filter(|_| self.dice.chance(RESCUE_PERCENT)) {
                    moves.insert(rescue);
                }
            }
        }
        self.dice.pick(&moves)
    }

    /// Attacks the last stone if it has two liberties, or helps a chain that it left with two.
    fn fight_for_liberties(&mut self, board: &Board, last: Cell) -> Option<Cell> {
        let mover = board.turn.mover;
        let mut moves = Few::<6>::NONE;
        if self.dice.chance(CHASE_PERCENT) {
            add_ataris(board, last, &mut moves);
        }
        if self.dice.chance(DEFEND_PERCENT) {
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
                        && !board.ring(liberty).is_eye_of(mover)
                    {
                        moves.insert(liberty);
                    }
                }
            }
        }
        self.dice.pick(&moves)
    }

    /// Takes the vital point of a small eye space that the last stone enclosed.
    fn spoil_eye_space(board: &Board, last: Cell) -> Option<Cell> {
        let mover = board.turn.mover;
        board
            .neighbours(last)
            .into_iter()
            .filter(|&cell| {
                let ring = board.ring(cell);
                (board.colour(cell) == Colour::Empty)
                    & !ring.touches(mover)
                    & matches!(ring.empty_neighbours(), 1 | 2)
            })
            .find_map(|cell| board.nakade(cell, mover.opponent()))
    }

    fn answer_shape(&mut self, board: &Board, last: Cell) -> Option<Cell> {
        let replies = replies(board, last).map(|(cell, shape)| {
            (cell, self.shapes.weight(shape) * usize::from(board.colour(cell) == Colour::Empty))
        });
        let cell = self.dice.weighted(&replies, SURE_REPLY_WEIGHT)?;
        (board.is_safe(cell) && !board.ring(cell).is_eye_of(board.turn.mover)).then_some(cell)
    }

    /// A safe move that fills no eye, good shapes first; now and then a stone thrown in.
    fn random_move(&mut self, board: &mut Board, throw_in_percent: usize) -> Option<Cell> {
        let mover = board.turn.mover;
        let mut ugly = None;
        let chosen = board.draw(&mut self.dice, |board, cell, dice| {
            if !board.is_candidate(cell) {
                return None;
            }
            if board.is_self_atari(cell) {
                return (!board.ring(cell).touches(mover) && dice.chance(throw_in_percent))
                    .then_some(cell);
            }
            let cell = eye_making_neighbour(board, cell).unwrap_or(cell);
            let shape = Shape(Contact::None, board.ring(cell).seen_by(mover));
            if dice.below(Shapes::CERTAIN) < self.shapes.weight(shape) || board.is_capture(cell) {
                return Some(cell);
            }
            ugly.get_or_insert(cell);
            None
        });
        chosen.or(ugly)
    }

    /// The last resort: stones whose capture yields one eye at most. Larger ones keep a seki.
    fn sacrifice(&mut self, board: &mut Board) -> Option<Cell> {
        board.draw(&mut self.dice, |board, cell, _| {
            let fills_own = board.ring(cell).is_enclosed_by(board.turn.mover);
            (!fills_own && board.is_legal(cell) && board.makes_dead_shape(cell)).then_some(cell)
        })
    }
}

/// The cells around the last stone, each with its shape.
pub fn replies(board: &Board, last: Cell) -> [(Cell, Shape); 8] {
    let (neighbours, diagonals) = (board.neighbours(last), board.layout().diagonals(last));
    std::array::from_fn(|slot| {
        let direction = slot % 4;
        let (cell, contact) = match slot / 4 {
            0 => (neighbours[direction], Contact::Beside),
            _ => (diagonals[direction], Contact::Diagonal),
        };
        (cell, Shape::of_reply(contact, direction, board.ring(cell), board.turn.mover))
    })
}

/// Adds the safe ataris on a chain with two liberties that do not let it run free.
fn add_ataris(board: &Board, prey: Cell, moves: &mut Few<6>) {
    if let Some([one, other]) = board.two_liberties(prey) {
        for (atari, exit) in [(one, other), (other, one)] {
            if is_promising(board, prey, atari, exit) && board.is_safe(atari) {
                moves.insert(atari);
            }
        }
    }
}

/// At a dead end of the mover's own eye space, the next point makes an eye instead of losing one.
fn eye_making_neighbour(board: &Board, cell: Cell) -> Option<Cell> {
    let ring = board.ring(cell);
    if ring.empty_neighbours() != 1 || ring.touches(board.turn.mover.opponent()) {
        return None;
    }
    let exit =
        board.neighbours(cell).into_iter().find(|&beside| board.colour(beside) == Colour::Empty);
    exit.filter(|&exit| board.is_safe(exit))
}
