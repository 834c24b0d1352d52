//! The search's own board: simple ko, no suicide, no history, and every step in constant time
//! but for merging and capturing.

use super::cell::{Cell, Colour, Grid, Layout};
use super::dice::Dice;
use super::liberties::Liberties;
use super::ring::{FIRST_DIAGONAL, Ring};

/// Empty cells and the rim belong to this chain, whose liberties mean nothing. It spares a branch.
const NO_CHAIN: Cell = Cell::PASS;

/// What a position holds beside its stones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Turn {
    pub mover: Colour,
    /// The point that the mover may not retake at once.
    pub ko: Option<Cell>,
    pub last: Cell,
    pub before_last: Cell,
    /// Passes since the last stone.
    pub passes: u32,
    /// Stones captured by Black and by White.
    pub captures: [u32; 2],
}

#[derive(Clone, Default)]
pub struct Board {
    pub turn: Turn,
    layout: Layout,
    colour: Grid<Colour>,
    ring: Grid<Ring>,
    /// The stone under which a chain's size and liberties are kept.
    head: Grid<Cell>,
    /// Links a chain's stones in a circle.
    next: Grid<Cell>,
    size: Grid<u16>,
    liberties: Grid<Liberties>,
    empties: Grid<Cell>,
    empty_count: u16,
    /// Where in `empties` an empty cell is listed.
    listed_at: Grid<Cell>,
}

impl Board {
    /// An empty board with Black to move.
    pub fn new(layout: Layout) -> Self {
        let mut board = Self { layout, ..Self::default() };
        board.turn.mover = Colour::Black;
        for cell in layout.cells() {
            board.ring[cell] = Ring(u16::MAX);
        }
        for cell in layout.cells() {
            board.vacate(cell);
        }
        board
    }

    /// A board with these stones, less any chain that has no liberty.
    pub fn with_stones(layout: Layout, stones: impl Iterator<Item = (Cell, Colour)>) -> Self {
        let mut board = Self::new(layout);
        for (cell, colour) in stones {
            board.add_stone(cell, colour);
        }
        let smothered = |&cell: &Cell| board.head[cell] == cell && board.liberties[cell].is_none();
        for head in layout.cells().filter(smothered).collect::<Vec<_>>() {
            board.remove_chain(head);
        }
        board
    }

    /// Much quicker than `clone` for all but the largest boards.
    pub fn copy_from(&mut self, other: &Self) {
        let layout = other.layout;
        (self.turn, self.layout, self.empty_count) = (other.turn, layout, other.empty_count);
        self.colour.copy_from(&other.colour, layout);
        self.ring.copy_from(&other.ring, layout);
        self.head.copy_from(&other.head, layout);
        self.next.copy_from(&other.next, layout);
        self.size.copy_from(&other.size, layout);
        self.liberties.copy_from(&other.liberties, layout);
        self.empties.copy_from(&other.empties, layout);
        self.listed_at.copy_from(&other.listed_at, layout);
    }

    pub fn is_same_position(&self, other: &Self) -> bool {
        (self.layout, self.turn) == (other.layout, other.turn)
            && self.cells().all(|cell| self.colour[cell] == other.colour[cell])
    }

    pub fn layout(&self) -> Layout {
        self.layout
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        self.layout.cells()
    }

    pub fn neighbours(&self, cell: Cell) -> [Cell; 4] {
        self.layout.neighbours(cell)
    }

    pub fn colour(&self, cell: Cell) -> Colour {
        self.colour[cell]
    }

    pub fn ring(&self, cell: Cell) -> Ring {
        self.ring[cell]
    }

    /// The stone that stands for this stone's chain.
    pub fn head(&self, stone: Cell) -> Cell {
        self.head[stone]
    }

    pub fn chain_size(&self, stone: Cell) -> usize {
        usize::from(self.size[self.head[stone]])
    }

    pub fn chain(&self, first: Cell) -> impl Iterator<Item = Cell> {
        std::iter::successors(Some(first), move |&stone| {
            Some(self.next[stone]).filter(|&next| next != first)
        })
    }

    pub fn pseudo_liberties(&self, stone: Cell) -> Liberties {
        self.liberties[self.head[stone]]
    }

    pub fn in_atari(&self, stone: Cell) -> bool {
        self.pseudo_liberties(stone).is_single()
    }

    pub fn empties(&self) -> impl ExactSizeIterator<Item = Cell> {
        (0..self.empty_count).map(|at| self.empties[Cell(at)])
    }

    /// Whether either side has captured this many stones.
    pub fn has_captured(&self, stones: u32) -> bool {
        self.turn.captures.iter().any(|&taken| taken >= stones)
    }

    /// The share of the points that hold a stone.
    pub fn fullness(&self) -> f32 {
        1.0 - f32::from(self.empty_count) / self.layout.area() as f32
    }

    /// Whether the mover may play on this empty point.
    pub fn is_legal(&self, cell: Cell) -> bool {
        self.ring[cell].touches(Colour::Empty)
            || self.turn.ko != Some(cell)
                && self.neighbours(cell).into_iter().any(|beside| {
                    let colour = self.colour[beside];
                    colour != Colour::Rim && (colour == self.turn.mover) != self.in_atari(beside)
                })
    }

    /// Offers the empty points in random order until `accept` makes a move of one.
    pub fn draw(
        &mut self,
        dice: &mut Dice,
        mut accept: impl FnMut(&Self, Cell, &mut Dice) -> Option<Cell>,
    ) -> Option<Cell> {
        for last in (0..self.empty_count).rev() {
            let at = Cell(dice.below(usize::from(last) + 1) as u16);
            let cell = self.empties[at];
            if let Some(chosen) = accept(self, cell, dice) {
                return Some(chosen);
            }
            self.list(self.empties[Cell(last)], at);
            self.list(cell, Cell(last));
        }
        None
    }

    /// Plays a legal move or a pass.
    pub fn play(&mut self, cell: Cell) {
        let mover = self.turn.mover;
        self.turn.before_last = std::mem::replace(&mut self.turn.last, cell);
        self.turn.mover = mover.opponent();
        self.turn.ko = None;
        if cell == Cell::PASS {
            self.turn.passes += 1;
            return;
        }
        self.turn.passes = 0;
        let in_enemy_eye = self.ring[cell].is_enclosed_by(mover.opponent());
        self.add_stone(cell, mover);
        let mut captured = 0;
        for beside in self.neighbours(cell) {
            if self.pseudo_liberties(beside).is_none() & (self.colour[beside] == mover.opponent()) {
                captured += self.remove_chain(self.head[beside]);
                self.turn.ko = (in_enemy_eye && captured == 1).then_some(beside);
            }
        }
        self.turn.captures[usize::from(mover == Colour::White)] += captured;
    }

    fn add_stone(&mut self, cell: Cell, colour: Colour) {
        self.empty_count -= 1;
        self.list(self.empties[Cell(self.empty_count)], self.listed_at[cell]);
        self.paint(cell, colour, colour);
        let mut own = Liberties::default();
        for beside in self.neighbours(cell) {
            self.liberties[self.head[beside]] -= Liberties::at(cell);
            own += Liberties::at(beside).only_if(self.colour[beside] == Colour::Empty);
        }
        (self.head[cell], self.next[cell], self.size[cell]) = (cell, cell, 1);
        self.liberties[cell] = own;
        for beside in self.neighbours(cell) {
            if (self.colour[beside] == colour) & (self.head[beside] != self.head[cell]) {
                self.merge(self.head[beside], self.head[cell]);
            }
        }
    }

    fn merge(&mut self, one: Cell, other: Cell) {
        let (kept, joined) =
            if self.size[one] >= self.size[other] { (one, other) } else { (other, one) };
        self.size[kept] += self.size[joined];
        let gained = self.liberties[joined];
        self.liberties[kept] += gained;
        let mut stone = joined;
        for _ in 0..self.size[joined] {
            self.head[stone] = kept;
            stone = self.next[stone];
        }
        (self.next[kept], self.next[joined]) = (self.next[joined], self.next[kept]);
    }

    fn remove_chain(&mut self, head: Cell) -> u32 {
        let size = self.size[head];
        let mut stone = head;
        for _ in 0..size {
            self.vacate(stone);
            for beside in self.neighbours(stone) {
                self.liberties[self.head[beside]] += Liberties::at(stone);
            }
            stone = self.next[stone];
        }
        size.into()
    }

    fn vacate(&mut self, cell: Cell) {
        self.paint(cell, Colour::Empty, self.colour[cell]);
        self.head[cell] = NO_CHAIN;
        self.list(cell, Cell(self.empty_count));
        self.empty_count += 1;
    }

    /// `toggled` is the colour that comes to the cell or leaves it.
    fn paint(&mut self, cell: Cell, colour: Colour, toggled: Colour) {
        self.colour[cell] = colour;
        let (neighbours, diagonals) = (self.layout.neighbours(cell), self.layout.diagonals(cell));
        for direction in 0..4 {
            let opposite = (direction + 2) % 4;
            self.ring[neighbours[direction]].toggle(opposite, toggled);
            self.ring[diagonals[direction]].toggle(FIRST_DIAGONAL + opposite, toggled);
        }
    }

    fn list(&mut self, empty: Cell, at: Cell) {
        self.empties[at] = empty;
        self.listed_at[empty] = at;
    }
}
