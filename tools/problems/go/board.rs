//! A Go board that is cheap to copy, for search.

use laukums::engine::go::Move;
use laukums::engine::{PerSide, Point, Side, Size};

use super::bits::Bits;
use crate::diagram::Diagram;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pub size: Size,
    pub all: Bits,
    pub stones: PerSide<Bits>,
    /// Where the next move would retake a ko at once.
    pub ko: Bits,
}

impl Board {
    pub fn new(size: Size, black: Bits, white: Bits) -> Self {
        let all = size.points().collect();
        Self { size, all, stones: PerSide::new(black, white), ko: Bits::NONE }
    }

    pub fn diagram(&self) -> Diagram {
        let [black, white] = Side::BOTH.map(|side| self.stones[side].points(self.size));
        Diagram { size: self.size, stones: PerSide::new(black, white) }
    }

    pub fn empty(&self) -> Bits {
        self.all - self.stones[Side::First] - self.stones[Side::Second]
    }

    /// The points of the first line.
    pub fn edge(&self) -> Bits {
        self.all.iter().filter(|at| (at.grown() & self.all).len() < 5).collect()
    }

    /// The chains of either colour that hold one of `points`.
    pub fn chains_at(&self, points: Bits) -> impl Iterator<Item = Bits> + use<> {
        let [black, white] = Side::BOTH.map(|side| self.stones[side].parts_at(points));
        black.chain(white)
    }

    /// The chain that holds `stone`; nothing on an empty point.
    pub fn chain(&self, stone: Bits) -> Bits {
        self.chains_at(stone).next().unwrap_or_default()
    }

    pub fn liberties(&self, chain: Bits) -> Bits {
        chain.grown() & self.empty()
    }

    /// The stones of `side` whose chains have one liberty.
    pub fn in_atari(&self, side: Side) -> Bits {
        self.stones[side].parts().filter(|&chain| self.liberties(chain).len() == 1).collect()
    }

    /// The empty regions that only `side` touches.
    pub fn territory(&self, side: Side) -> Bits {
        self.empty().parts().filter(|part| !part.grown().meets(self.stones[side.other()])).collect()
    }

    pub fn area(&self, side: Side) -> Bits {
        self.stones[side] | self.territory(side)
    }

    /// Whose these `stones` are.
    pub fn owner(&self, stones: Bits) -> Side {
        if stones.meets(self.stones[Side::First]) { Side::First } else { Side::Second }
    }

    /// The same stones in the other colours.
    pub fn swapped(&self) -> Self {
        Self::new(self.size, self.stones[Side::Second], self.stones[Side::First])
    }

    pub fn pass(&self) -> Self {
        Self { ko: Bits::NONE, ..*self }
    }

    /// The board after a stone on the empty point `at`, unless that is suicide. Ko is not checked.
    pub fn place(&self, side: Side, at: Bits) -> Option<Self> {
        let mut next = self.pass();
        next.stones[side] |= at;
        let enemies = self.stones[side.other()];
        let captured: Bits =
            enemies.parts_at(at.grown()).filter(|&it| next.liberties(it).is_empty()).collect();
        next.stones[side.other()] = enemies - captured;
        if captured.len() == 1 && ((at.grown() & self.all) - at - enemies).is_empty() {
            next.ko = captured;
        }
        let breathes = at.grown().meets(next.empty())
            || !next.liberties(at.flood(next.stones[side])).is_empty();
        breathes.then_some(next)
    }

    /// The board after a move, if it is legal.
    pub fn play(&self, side: Side, play: Move) -> Option<Self> {
        match play {
            Move::Pass => Some(self.pass()),
            Move::Place(point) => self.moves(side, point.into()).next().map(|(_, next)| next),
        }
    }

    /// The board after a move of `side` and its reply, both taken from a solution.
    pub fn after(&self, side: Side, play: Move, reply: Point) -> Self {
        let next = self.play(side, play).and_then(|it| it.play(side.other(), Move::Place(reply)));
        next.expect("a right line is legal")
    }

    /// The legal moves among `points`, each with the board after it.
    pub fn moves(&self, side: Side, points: Bits) -> impl Iterator<Item = (Bits, Self)> + use<> {
        let board = *self;
        let open = (points & self.empty()) - self.ko;
        open.iter().filter_map(move |at| Some((at, board.place(side, at)?)))
    }

    /// Benson's test: the chains of `side` that cannot be captured even if it always passes,
    /// together with their eyes.
    pub fn pass_alive(&self, side: Side) -> Bits {
        let mut alive = self.stones[side];
        let rest = self.all - alive;
        let mut eyes = rest - (self.empty() - alive.grown()).flood(rest);
        loop {
            let vital = |chain: Bits| {
                let liberties = self.liberties(chain);
                let touched = eyes.parts_at(liberties);
                touched.filter(|&eye| ((eye & self.empty()) - liberties).is_empty()).count()
            };
            let weak: Bits = alive.parts().filter(|&chain| vital(chain) < 2).collect();
            if weak.is_empty() {
                return alive | eyes;
            }
            alive = alive - weak;
            eyes = eyes - weak.grown().flood(eyes);
        }
    }
}

impl From<Diagram> for Board {
    fn from(diagram: Diagram) -> Self {
        let [black, white] = Side::BOTH.map(|side| diagram.stones[side].iter().collect());
        Self::new(diagram.size, black, white)
    }
}
