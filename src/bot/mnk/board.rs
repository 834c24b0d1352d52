//! The search's own board: the shapes of every cell for both players, kept up to date move by move.

use super::bitboard::{Bitboard, Cell, MAX_CELLS, places};
use super::eval::{EvalTable, WORTH_PER_POINT};
use super::geometry::{Geometry, Line, MAX_LINES};
use super::patterns::{BLOCKED, Filling, OWN, Pattern};
use super::shape::{Cross, Shape, Threat};
use crate::engine::Side;
use crate::engine::mnk::Position;

/// Sets apart the keys of positions that differ only in who moves.
const TURN_KEY: u64 = 0x9e37_79b9_7f4a_7c15;

/// The board as one player sees it.
#[derive(Clone)]
struct View {
    fillings: [Filling; MAX_LINES],
    crosses: [Cross; MAX_CELLS],
    by_threat: [Bitboard; Threat::COUNT],
    /// The sum over all crosses, with this player to move and with the other.
    worth: [i32; 2],
    stones: Bitboard,
}

impl View {
    /// Turns the shapes along a line from `old` to `new`, touching only the cells that differ.
    #[inline]
    fn reshape(&mut self, line: &Line, old: u64, new: u64, evals: &EvalTable) {
        let mut changes = old ^ new;
        while changes != 0 {
            let place = changes.trailing_zeros() as usize / Shape::BITS;
            let change = (changes >> (place * Shape::BITS)) as Cross & Shape::MASK;
            changes ^= u64::from(change) << (place * Shape::BITS);

            let cell = line.cell(place as u8);
            let cross = &mut self.crosses[usize::from(cell)];
            let before = evals.of(*cross);
            *cross ^= change << (usize::from(line.direction) * Shape::BITS);
            let after = evals.of(*cross);
            for turn in 0..2 {
                self.worth[turn] += i32::from(after.worth[turn]) - i32::from(before.worth[turn]);
            }
            if before.threat != after.threat {
                self.by_threat[before.threat as usize].toggle(cell);
                self.by_threat[after.threat as usize].toggle(cell);
            }
        }
    }
}

/// A position. Moves copy it, which costs less than taking them back.
#[derive(Clone)]
pub struct PatternBoard<'a> {
    pub geometry: &'a Geometry,
    evals: &'a EvalTable,
    views: [View; 2],
    mover: Side,
    key: u64,
}

impl<'a> PatternBoard<'a> {
    pub fn of(position: &Position, geometry: &'a Geometry, evals: &'a EvalTable) -> Self {
        let mover = position.to_move();
        let mut view = View {
            fillings: [0; MAX_LINES],
            crosses: [0; MAX_CELLS],
            by_threat: [Bitboard::NONE; Threat::COUNT],
            worth: [0; 2],
            stones: Bitboard::NONE,
        };
        view.by_threat[Threat::Useless as usize] = geometry.cells();
        let mut key = if mover == Side::First { 0 } else { TURN_KEY };
        for (index, line) in geometry.lines.iter().enumerate() {
            view.fillings[index] = geometry.blank(line);
            let pattern = &geometry.patterns[usize::from(view.fillings[index])];
            view.reshape(line, 0, pattern.shapes, evals);
            for salt in line.salts {
                key = key.wrapping_add(salt.wrapping_mul(pattern.identity()));
            }
        }
        let mut board = Self { geometry, evals, views: [view.clone(), view], mover, key };
        for owner in Side::BOTH {
            for point in position.stones(owner).iter() {
                board.place(owner, position.setup().size().index(point) as Cell);
            }
        }
        board
    }

    fn place(&mut self, owner: Side, cell: Cell) {
        let geometry = self.geometry;
        self.views[owner as usize].stones.toggle(cell);
        for (player, mark) in [(owner, OWN), (owner.other(), BLOCKED)] {
            let view = &mut self.views[player as usize];
            for crossing in geometry.crossings[usize::from(cell)] {
                let line = &geometry.lines[usize::from(crossing.line)];
                let filling = &mut view.fillings[usize::from(crossing.line)];
                let old = &geometry.patterns[usize::from(*filling)];
                *filling += mark * crossing.digit;
                let new = &geometry.patterns[usize::from(*filling)];
                self.key = self.key.wrapping_add(key_change(line.salts[player as usize], old, new));
                view.reshape(line, old.shapes, new.shapes, self.evals);
            }
        }
    }

    pub fn play(&mut self, cell: Cell) {
        self.place(self.mover, cell);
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
        let mut key = self.key_after_pass();
        for crossing in self.geometry.crossings[usize::from(cell)] {
            let salts = self.geometry.lines[usize::from(crossing.line)].salts;
            for (player, mark) in [(self.mover, OWN), (self.waiter(), BLOCKED)] {
                let [old, new] = [0, mark * crossing.digit]
                    .map(|added| self.pattern(player, crossing.line, added));
                key = key.wrapping_add(key_change(salts[player as usize], old, new));
            }
        }
        key
    }

    fn pattern(&self, player: Side, line: u8, added: Filling) -> &Pattern {
        let filling = self.views[player as usize].fillings[usize::from(line)];
        &self.geometry.patterns[usize::from(filling + added)]
    }

    pub fn mover(&self) -> Side {
        self.mover
    }

    pub fn waiter(&self) -> Side {
        self.mover.other()
    }

    pub fn free(&self) -> Bitboard {
        self.geometry.cells() - self.views[0].stones - self.views[1].stones
    }

    /// The symmetries that leave every stone in place.
    fn symmetries(&self) -> impl Iterator<Item = impl Fn(Cell) -> Cell> {
        self.geometry.symmetries().filter(|image| {
            let kept =
                |stones: Bitboard| stones.into_iter().all(|stone| stones.contains(image(stone)));
            self.views.iter().all(|view| kept(view.stones))
        })
    }

    /// The cells that a symmetry of the position makes as good as `cell`, itself included.
    pub fn twins(&self, cell: Cell) -> Bitboard {
        self.symmetries().map(|image| image(cell)).chain([cell]).collect()
    }

    /// `cells` with one left of each set of twins.
    pub fn distinct(&self, cells: Bitboard) -> Bitboard {
        self.symmetries().fold(cells, |distinct, image| {
            distinct
                .into_iter()
                .filter(|&cell| image(cell) >= cell || !cells.contains(image(cell)))
                .collect()
        })
    }

    pub fn cross(&self, player: Side, cell: Cell) -> Cross {
        self.views[player as usize].crosses[usize::from(cell)]
    }

    /// The cells where a stone of `player` would be exactly this threat.
    pub fn cells(&self, player: Side, threat: Threat) -> Bitboard {
        self.views[player as usize].by_threat[threat as usize]
    }

    /// The cells where `player` would threaten to win.
    pub fn fours(&self, player: Side) -> Bitboard {
        self.cells(player, Threat::Four)
            | self.cells(player, Threat::LinkedFour)
            | self.cells(player, Threat::Fork)
    }

    /// The free cells in the live windows of `player`.
    pub fn wanted(&self, player: Side) -> Bitboard {
        self.cells(player, Threat::Quiet) | self.fours(player) | self.cells(player, Threat::Win)
    }

    /// The cells that matter to either player. A stone elsewhere is a pass, which never helps.
    pub fn live(&self) -> Bitboard {
        self.wanted(Side::First) | self.wanted(Side::Second)
    }

    /// The cells where `player` could win along the lines through `cell`, given a stone there.
    pub fn wins_after(&self, player: Side, cell: Cell) -> Bitboard {
        let mut wins = Bitboard::NONE;
        for crossing in self.geometry.crossings[usize::from(cell)] {
            let pattern = self.pattern(player, crossing.line, OWN * crossing.digit);
            wins |= self.geometry.lines[usize::from(crossing.line)].cells(pattern.wins);
        }
        wins
    }

    /// Visits the free cells of each live window of `player`.
    pub fn each_window(&self, player: Side, mut visit: impl FnMut(Bitboard)) {
        let view = &self.views[player as usize];
        for (line, &filling) in self.geometry.lines.iter().zip(&view.fillings) {
            for start in places(self.geometry.patterns[usize::from(filling)].starts) {
                visit(line.windows[usize::from(start)] - view.stones);
            }
        }
    }

    /// How well the mover stands, by the shapes alone.
    pub fn evaluate(&self) -> i32 {
        (self.views[self.mover as usize].worth[0] - self.views[self.waiter() as usize].worth[1])
            / WORTH_PER_POINT
    }

    /// How much the mover's own shapes, and the other's, call for a stone on `cell`.
    pub fn urgencies(&self, cell: Cell) -> [i32; 2] {
        let of =
            |player, turn: usize| i32::from(self.evals.of(self.cross(player, cell)).urgency[turn]);
        [of(self.mover, 0), of(self.waiter(), 1)]
    }

    pub fn urgency(&self, cell: Cell) -> i32 {
        self.urgencies(cell).iter().sum()
    }
}

fn key_change(salt: u64, old: &Pattern, new: &Pattern) -> u64 {
    salt.wrapping_mul(new.identity().wrapping_sub(old.identity()))
}
