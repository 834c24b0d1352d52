//! The search's own board: the shapes of every cell for both colours, kept up to date move by move.

use wide::{CmpEq, i32x8};

use super::bitboard::{Bitboard, Cell, PerCell, places};
use super::geometry::{Crossing, Geometry, Line};
use super::patterns::{Filling, Pattern};
use super::shape::{Cross, Shape, Threat};
use crate::engine::mnk::Position;
use crate::engine::{PerSide, Side};

/// Sets apart the keys of positions that differ only in who moves.
const TURN_KEY: u64 = 0x9e37_79b9_7f4a_7c15;
/// No board has more lines than this for each word of its cells.
const LINES_PER_WORD: usize = 32;

/// A position, whose sides are colours. Moves copy it, which costs less than taking them back.
#[derive(Clone)]
pub struct PatternBoard<'a, const W: usize> {
    pub geometry: &'a Geometry<W>,
    /// Black's, then White's.
    crosses: PerCell<[Cross; 2], W>,
    fillings: [[Filling; LINES_PER_WORD]; W],
    by_threat: PerSide<[Bitboard<W>; Threat::COUNT]>,
    stones: PerSide<Bitboard<W>>,
    key: u64,
    last_moves: PerSide<Option<Cell>>,
    mover: Side,
}

impl<'a, const W: usize> PatternBoard<'a, W> {
    pub fn of(position: &Position, geometry: &'a Geometry<W>) -> Self {
        let mut by_threat = [Bitboard::NONE; Threat::COUNT];
        by_threat[Threat::Useless as usize] = geometry.cells;
        let mut board = Self {
            geometry,
            crosses: PerCell::all([0; 2]),
            fillings: [[0; LINES_PER_WORD]; W],
            by_threat: PerSide::new(by_threat, by_threat),
            stones: PerSide::default(),
            key: 0,
            last_moves: PerSide::default(),
            mover: Side::First,
        };
        for (line, _) in &geometry.lines {
            board.reshape(line, &Pattern::default(), &board.pattern(line, 0));
        }
        for colour in Side::BOTH {
            let stones = position.stones_by_colour()[colour].iter();
            stones.for_each(|point| board.place(colour, geometry.cell(point)));
            let last = position.moves().iter().rfind(|&&it| position.colour_at(it) == Some(colour));
            board.last_moves[colour] = last.map(|&point| geometry.cell(point));
        }
        if position.next_colour() != board.mover {
            board.pass();
        }
        board
    }

    fn place(&mut self, colour: Side, cell: Cell) {
        self.stones[colour].toggle(cell);
        for Crossing { line, digits } in &self.geometry.crossings[cell] {
            let (old, new) = (self.pattern(line, 0), self.pattern(line, digits[colour]));
            self.fillings.as_flattened_mut()[usize::from(line.index)] += digits[colour];
            self.reshape(line, &old, &new);
        }
    }

    /// Turns a line from `old` to `new`, touching only the cells that differ.
    #[inline(always)]
    fn reshape(&mut self, line: &Line, old: &Pattern, new: &Pattern) {
        self.key = self.key.wrapping_add(key_change(line, old, new));
        let shift = usize::from(line.direction) * Shape::BITS;
        for place in places(old.changes(new)) {
            let (cell, change) = (line.cell(place), old.shapes[place] ^ new.shapes[place]);
            for colour in Side::BOTH {
                let change = Cross::from(change >> (colour as usize * Shape::BITS)) & Shape::MASK;
                let cross = &mut self.crosses[cell][colour as usize];
                let before = self.geometry.threats[colour][usize::from(*cross)];
                *cross ^= change << shift;
                let after = self.geometry.threats[colour][usize::from(*cross)];
                self.by_threat[colour][before as usize].toggle(cell);
                self.by_threat[colour][after as usize].toggle(cell);
            }
        }
    }

    pub fn play(&mut self, cell: Cell) {
        self.place(self.mover, cell);
        self.last_moves[self.mover] = Some(cell);
        self.pass();
    }

    pub fn pass(&mut self) {
        self.key = self.key_after_pass();
        self.mover = self.mover.other();
    }

    #[inline]
    pub fn after(&self, cell: Cell) -> Self {
        let mut next = self.clone();
        next.play(cell);
        next
    }

    /// The same position with one more stone of `colour`, whoever is to move.
    pub fn with(&self, colour: Side, cell: Cell) -> Self {
        let mut next = self.clone();
        next.place(colour, cell);
        next
    }

    /// Equal for positions with the same mover and live windows, since these play out alike.
    pub fn key(&self) -> u64 {
        self.key
    }

    fn key_after_pass(&self) -> u64 {
        match self.mover {
            Side::First => self.key.wrapping_add(TURN_KEY),
            Side::Second => self.key.wrapping_sub(TURN_KEY),
        }
    }

    /// The key of `self.after(cell)`, at a fraction of the cost.
    pub fn key_after(&self, cell: Cell) -> u64 {
        let changes = self.geometry.crossings[cell].iter().map(|Crossing { line, digits }| {
            key_change(line, &self.pattern(line, 0), &self.pattern(line, digits[self.mover]))
        });
        changes.fold(self.key_after_pass(), u64::wrapping_add)
    }

    #[inline(always)]
    fn pattern(&self, line: &Line, added: Filling) -> Pattern {
        let filling = self.fillings.as_flattened()[usize::from(line.index)];
        self.geometry.patterns.get(filling + added, line.length)
    }

    pub fn mover(&self) -> Side {
        self.mover
    }

    pub fn waiter(&self) -> Side {
        self.mover.other()
    }

    pub fn last_move(&self, colour: Side) -> Option<Cell> {
        self.last_moves[colour]
    }

    pub fn stones(&self, colour: Side) -> Bitboard<W> {
        self.stones[colour]
    }

    pub fn taken(&self) -> Bitboard<W> {
        self.stones[Side::First] | self.stones[Side::Second]
    }

    pub fn free(&self) -> Bitboard<W> {
        self.geometry.cells - self.taken()
    }

    pub fn cross(&self, colour: Side, cell: Cell) -> Cross {
        self.crosses[cell][colour as usize]
    }

    /// The cells whose crosses are not the same on both boards.
    pub fn changes(&self, other: &Self) -> Bitboard<W> {
        Bitboard(std::array::from_fn(|word| {
            let [own, others]: [[i32x8; 8]; 2] =
                [self, other].map(|board| bytemuck::cast(board.crosses.0[word]));
            let alike = |at: usize| own[at].cmp_eq(others[at]).move_mask() as u8;
            !u64::from_le_bytes(std::array::from_fn(alike))
        }))
    }

    /// The cells where a stone of `colour` would be exactly this threat.
    pub fn cells(&self, colour: Side, threat: Threat) -> Bitboard<W> {
        self.by_threat[colour][threat as usize]
    }

    /// The cells where `colour` would threaten to win.
    pub fn fours(&self, colour: Side) -> Bitboard<W> {
        self.cells(colour, Threat::Four)
            | self.cells(colour, Threat::LinkedFour)
            | self.cells(colour, Threat::Fork)
    }

    /// The free cells in the live windows of `colour`.
    pub fn wanted(&self, colour: Side) -> Bitboard<W> {
        self.geometry.cells - self.cells(colour, Threat::Useless)
    }

    /// The cells that matter to either player. A stone elsewhere is a pass, which never helps.
    pub fn live(&self) -> Bitboard<W> {
        self.wanted(Side::First) | self.wanted(Side::Second)
    }

    /// Those of them on which either player would build on a stone of theirs.
    pub fn near(&self) -> Bitboard<W> {
        let near = |colour| self.wanted(colour) - self.cells(colour, Threat::Remote);
        near(Side::First) | near(Side::Second)
    }

    /// The cells where `colour` could win along the lines through `cell`, given a stone there.
    pub fn wins_after(&self, colour: Side, cell: Cell) -> Bitboard<W> {
        let mut wins = Bitboard::NONE;
        for (direction, Crossing { line, digits }) in
            self.geometry.crossings[cell].iter().enumerate()
        {
            if Shape::of(self.cross(colour, cell), direction) >= Shape::Four {
                wins |= line.cells(self.pattern(line, digits[colour]).wins[colour]);
            }
        }
        wins
    }

    /// Visits the free cells of each live window of `colour`.
    pub fn each_window(&self, colour: Side, mut visit: impl FnMut(Bitboard<W>)) {
        for (line, windows) in self.geometry.lines.iter().filter(|it| !it.1.is_empty()) {
            for start in places(self.pattern(line, 0).starts[colour]) {
                visit(windows[start] - self.stones[colour]);
            }
        }
    }
}

fn key_change(line: &Line, old: &Pattern, new: &Pattern) -> u64 {
    line.salt.wrapping_mul(new.identity.wrapping_sub(old.identity))
}
