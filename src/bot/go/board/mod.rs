//! The search's own board: simple ko, no suicide, little history, and every step in constant time
//! but for merging and capturing.

mod benson;
mod bridge;
mod count;
mod ladder;
mod liberties;
mod pattern;
mod small_set;
mod tactics;
mod vertex;

pub use ladder::{LadderReader, is_promising};
use liberties::Liberties;
pub use pattern::{FIRST_DIAGONAL, Pattern3x3};
pub use small_set::SmallSet;
pub use tactics::LARGEST_NAKADE;
pub use vertex::{Colour, Layout, Vertex, VertexMap};

use super::rng::Rng;

/// Empty vertices and the rim belong to this chain, whose liberties mean nothing. It spares a branch.
const NO_CHAIN: Vertex = Vertex::PASS;

/// What a position holds beside its stones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Turn {
    pub mover: Colour,
    /// The point that the mover may not retake at once.
    pub ko: Option<Vertex>,
    /// The last move and those before it. One that is not known counts as a pass.
    pub recent: [Vertex; 5],
    /// Passes since the last stone.
    pub passes: u32,
    /// Stones captured by Black and by White.
    pub captures: [u32; 2],
}

impl Turn {
    pub fn last(&self) -> Vertex {
        self.recent[0]
    }
}

#[derive(Clone, Default)]
pub struct FastBoard {
    pub turn: Turn,
    /// For each of the last two moves, a bit for each direction in which it captured.
    captured: [u8; 2],
    layout: Layout,
    colour: VertexMap<Colour>,
    pattern: VertexMap<Pattern3x3>,
    /// The stone under which a chain's size and liberties are kept.
    head: VertexMap<Vertex>,
    /// Links a chain's stones in a circle.
    next: VertexMap<Vertex>,
    size: VertexMap<u16>,
    liberties: VertexMap<Liberties>,
    empties: VertexMap<Vertex>,
    empty_count: u16,
    /// Where in `empties` an empty vertex is listed.
    listed_at: VertexMap<Vertex>,
}

impl FastBoard {
    /// An empty board with Black to move.
    pub fn new(layout: Layout) -> Self {
        let mut board = Self { layout, ..Self::default() };
        board.turn.mover = Colour::Black;
        for vertex in layout.vertices() {
            board.pattern[vertex] = Pattern3x3(u16::MAX);
        }
        for vertex in layout.vertices() {
            board.vacate(vertex);
        }
        board
    }

    /// A board with these stones, less any chain that has no liberty.
    pub fn with_stones(layout: Layout, stones: impl Iterator<Item = (Vertex, Colour)>) -> Self {
        let mut board = Self::new(layout);
        for (vertex, colour) in stones {
            board.add_stone(vertex, colour);
        }
        let smothered =
            |&vertex: &Vertex| board.head[vertex] == vertex && board.liberties[vertex].is_none();
        for head in layout.vertices().filter(smothered).collect::<Vec<_>>() {
            board.remove_chain(head);
        }
        board
    }

    /// Much quicker than `clone` for all but the largest boards.
    pub fn copy_from(&mut self, other: &Self) {
        let layout = other.layout;
        (self.turn, self.layout, self.empty_count) = (other.turn, layout, other.empty_count);
        self.captured = other.captured;
        self.colour.copy_from(&other.colour, layout);
        self.pattern.copy_from(&other.pattern, layout);
        self.head.copy_from(&other.head, layout);
        self.next.copy_from(&other.next, layout);
        self.size.copy_from(&other.size, layout);
        self.liberties.copy_from(&other.liberties, layout);
        self.empties.copy_from(&other.empties, layout);
        self.listed_at.copy_from(&other.listed_at, layout);
    }

    pub fn is_same_position(&self, other: &Self) -> bool {
        (self.layout, self.turn) == (other.layout, other.turn)
            && self.vertices().all(|vertex| self.colour[vertex] == other.colour[vertex])
    }

    pub fn layout(&self) -> Layout {
        self.layout
    }

    pub fn vertices(&self) -> impl Iterator<Item = Vertex> + Clone + use<> {
        self.layout.vertices()
    }

    pub fn neighbours(&self, vertex: Vertex) -> [Vertex; 4] {
        self.layout.neighbours(vertex)
    }

    pub fn colour(&self, vertex: Vertex) -> Colour {
        self.colour[vertex]
    }

    pub fn pattern(&self, vertex: Vertex) -> Pattern3x3 {
        self.pattern[vertex]
    }

    /// The stone that stands for this stone's chain.
    pub fn head(&self, stone: Vertex) -> Vertex {
        self.head[stone]
    }

    pub fn chain_size(&self, stone: Vertex) -> usize {
        usize::from(self.size[self.head[stone]])
    }

    pub fn chain(&self, first: Vertex) -> impl Iterator<Item = Vertex> {
        std::iter::successors(Some(first), move |&stone| {
            Some(self.next[stone]).filter(|&next| next != first)
        })
    }

    pub fn pseudo_liberties(&self, stone: Vertex) -> Liberties {
        self.liberties[self.head[stone]]
    }

    pub fn in_atari(&self, stone: Vertex) -> bool {
        self.pseudo_liberties(stone).is_single()
    }

    pub fn empties(&self) -> impl ExactSizeIterator<Item = Vertex> {
        (0..self.empty_count).map(|at| self.empties[Vertex(at)])
    }

    /// Whether the mover may play on this empty point.
    pub fn is_legal(&self, vertex: Vertex) -> bool {
        self.pattern[vertex].touches(Colour::Empty)
            || self.turn.ko != Some(vertex)
                && self.neighbours(vertex).into_iter().any(|beside| {
                    let colour = self.colour[beside];
                    colour != Colour::Rim && (colour == self.turn.mover) != self.in_atari(beside)
                })
    }

    /// Offers the empty points in random order until `accept` makes a move of one.
    pub fn draw(
        &mut self,
        rng: &mut Rng,
        mut accept: impl FnMut(&Self, Vertex, &mut Rng) -> Option<Vertex>,
    ) -> Option<Vertex> {
        for last in (0..self.empty_count).rev() {
            let at = Vertex(rng.below(usize::from(last) + 1) as u16);
            let vertex = self.empties[at];
            if let Some(chosen) = accept(self, vertex, rng) {
                return Some(chosen);
            }
            self.list(self.empties[Vertex(last)], at);
            self.list(vertex, Vertex(last));
        }
        None
    }

    /// Plays a legal move or a pass.
    pub fn play(&mut self, vertex: Vertex) {
        let mover = self.turn.mover;
        self.turn.recent.copy_within(..4, 1);
        (self.turn.recent[0], self.captured) = (vertex, [0, self.captured[0]]);
        self.turn.mover = mover.opponent();
        self.turn.ko = None;
        if vertex == Vertex::PASS {
            self.turn.passes += 1;
            return;
        }
        self.turn.passes = 0;
        let in_enemy_eye = self.pattern[vertex].is_enclosed_by(mover.opponent());
        self.add_stone(vertex, mover);
        let mut captured = 0;
        for (direction, beside) in self.neighbours(vertex).into_iter().enumerate() {
            if self.pseudo_liberties(beside).is_none() & (self.colour[beside] == mover.opponent()) {
                captured += self.remove_chain(self.head[beside]);
                self.captured[0] |= 1 << direction;
                self.turn.ko = (in_enemy_eye && captured == 1).then_some(beside);
            }
        }
        self.turn.captures[usize::from(mover == Colour::White)] += captured;
    }

    /// The board before the last move, with no ko. Good for two moves, and never for a pass.
    pub fn taken_back(&self) -> Self {
        let (last, mut colours) = (self.turn.last(), self.colour.clone());
        if !colours[last].is_stone() {
            return self.clone();
        }
        let (mover, mut seen) =
            (std::mem::replace(&mut colours[last], Colour::Empty), VertexMap::filled(false));
        for (direction, beside) in self.neighbours(last).into_iter().enumerate() {
            if self.captured[0] >> direction & 1 == 1 && !seen[beside] {
                let stones = self.flood(beside, |held| held == Colour::Empty, &mut seen);
                stones.into_iter().for_each(|stone| colours[stone] = mover.opponent());
            }
        }
        let stones = self.vertices().map(|at| (at, colours[at])).filter(|(_, it)| it.is_stone());
        let mut before = Self::with_stones(self.layout, stones);
        (before.turn.mover, before.turn.recent[0]) = (mover, self.turn.recent[1]);
        before.captured[0] = self.captured[1];
        before
    }

    fn add_stone(&mut self, vertex: Vertex, colour: Colour) {
        self.empty_count -= 1;
        self.list(self.empties[Vertex(self.empty_count)], self.listed_at[vertex]);
        self.paint(vertex, colour, colour);
        let mut own = Liberties::default();
        for beside in self.neighbours(vertex) {
            self.liberties[self.head[beside]] -= Liberties::at(vertex);
            own += Liberties::at(beside).only_if(self.colour[beside] == Colour::Empty);
        }
        (self.head[vertex], self.next[vertex], self.size[vertex]) = (vertex, vertex, 1);
        self.liberties[vertex] = own;
        for beside in self.neighbours(vertex) {
            if (self.colour[beside] == colour) & (self.head[beside] != self.head[vertex]) {
                self.merge(self.head[beside], self.head[vertex]);
            }
        }
    }

    fn merge(&mut self, one: Vertex, other: Vertex) {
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

    fn remove_chain(&mut self, head: Vertex) -> u32 {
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

    fn vacate(&mut self, vertex: Vertex) {
        self.paint(vertex, Colour::Empty, self.colour[vertex]);
        self.head[vertex] = NO_CHAIN;
        self.list(vertex, Vertex(self.empty_count));
        self.empty_count += 1;
    }

    /// `toggled` is the colour that comes to the vertex or leaves it.
    fn paint(&mut self, vertex: Vertex, colour: Colour, toggled: Colour) {
        self.colour[vertex] = colour;
        let (neighbours, diagonals) =
            (self.layout.neighbours(vertex), self.layout.diagonals(vertex));
        for direction in 0..4 {
            let opposite = (direction + 2) % 4;
            self.pattern[neighbours[direction]].toggle(opposite, toggled);
            self.pattern[diagonals[direction]].toggle(FIRST_DIAGONAL + opposite, toggled);
        }
    }

    fn list(&mut self, empty: Vertex, at: Vertex) {
        self.empties[at] = empty;
        self.listed_at[empty] = at;
    }
}
