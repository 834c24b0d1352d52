//! A problem's answers: which lines there are, and which of them are right.

use std::hash::Hasher;

use fnv::FnvHasher;

use crate::engine::go::Edit;
use crate::engine::{NodeId, Point, PointSet, Size, Symmetry, Tree};
use crate::format::problem::marks;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guess {
    /// `None` is a pass.
    At(Option<Point>),
    /// Any move that has no line of its own.
    Other,
}

/// The solver's moves and the replies take turns from the root.
pub struct Solution {
    pub tree: Tree<Guess>,
    /// By node.
    standings: Vec<Correctness>,
    pub set_ups: Vec<SetUp>,
    /// No mark says which of several moves is right, and the first was taken.
    pub is_guessed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Correctness {
    Wrong,
    OnTheWay,
    Solved,
}

/// Stones that are put on or taken off within a line.
pub struct SetUp {
    pub node: NodeId,
    /// It comes before that node's move.
    pub is_before: bool,
    pub edit: Edit,
}

impl Solution {
    /// Lines such as `C3 D4 * pass`. `None` if one names no point.
    pub fn of_lines(size: Size, right: &[String], wrong: &[String]) -> Option<Self> {
        let mut tree = Tree::default();
        let mut add = |line: &String| {
            line.split_whitespace().try_fold(NodeId::ROOT, |node, word| {
                let guess = match word {
                    "*" => Guess::Other,
                    "pass" => Guess::At(None),
                    name => Guess::At(Some(size.parse(name)?)),
                };
                Some(tree.follow(node, guess))
            })
        };
        let ends: Vec<_> = right.iter().map(&mut add).collect::<Option<_>>()?;
        wrong.iter().try_for_each(|line| add(line).map(drop))?;
        Some(Self::new(tree, &ends))
    }

    /// The right lines lead to `ends`. An end with another below it is only on the way.
    pub(super) fn new(tree: Tree<Guess>, ends: &[NodeId]) -> Self {
        let mut standings = vec![Correctness::Wrong; tree.ids().len()];
        ends.iter().for_each(|end| standings[end.index()] = Correctness::Solved);
        for id in tree.ids().collect::<Vec<_>>().into_iter().rev() {
            if let Some(parent) =
                tree.parent(id).filter(|_| standings[id.index()] != Correctness::Wrong)
            {
                standings[parent.index()] = Correctness::OnTheWay;
            }
        }
        Self { tree, standings, set_ups: Vec::new(), is_guessed: false }
    }

    /// Lets each pass of the solver's stand for any move that has no line of its own.
    pub fn generalise_passes(&mut self) {
        let generalise =
            |&guess: &Guess| if guess == Guess::At(None) { Guess::Other } else { guess };
        self.tree = self.tree.map(|_, guess| generalise(guess));
    }

    /// `size` is that of the board before it is turned.
    pub fn turn(&mut self, symmetry: Symmetry, size: Size) {
        self.tree = self.tree.map(|_, &guess| match guess {
            Guess::At(play) => Guess::At(play.map(|point| symmetry.point(size, point))),
            Guess::Other => guess,
        });
        for id in self.tree.ids() {
            self.tree.rewrite(id, |said| symmetry.annotations(size, said));
        }
    }

    pub fn standing(&self, node: NodeId) -> Correctness {
        self.standings[node.index()]
    }

    pub fn has_answer(&self) -> bool {
        self.standing(NodeId::ROOT) == Correctness::OnTheWay
    }

    /// Whether moves follow the end of a right line, which no solver will be asked for.
    pub fn has_unplayed_moves(&self) -> bool {
        self.tree
            .ids()
            .any(|id| self.standing(id) == Correctness::Solved && self.moves(id).next().is_some())
    }

    /// Where a move leads.
    pub fn follow(&self, node: NodeId, play: Option<Point>) -> Option<NodeId> {
        let child = |guess| {
            self.tree.children(node).iter().copied().find(|&it| self.tree.step(it) == Some(&guess))
        };
        child(Guess::At(play)).or_else(|| child(Guess::Other))
    }

    /// The move that comes next: one that keeps to a right line, if there is one.
    pub fn next(&self, node: NodeId) -> Option<(NodeId, Option<Point>)> {
        self.moves(node).min_by_key(|&(child, _)| {
            let reluctance = marks::reluctance(self.tree.annotations(child));
            (self.standing(child) == Correctness::Wrong, reluctance)
        })
    }

    /// The moves that have a line from `node`.
    pub fn moves(&self, node: NodeId) -> impl Iterator<Item = (NodeId, Option<Point>)> {
        self.tree.children(node).iter().filter_map(|&child| match self.tree.step(child)? {
            Guess::At(play) => Some((child, *play)),
            Guess::Other => None,
        })
    }

    /// The right line that begins with the move at `first`.
    pub fn line_from(&self, first: (NodeId, Option<Point>)) -> Vec<Option<Point>> {
        let next = |&(node, _): &(NodeId, _)| {
            self.next(node).filter(|_| self.standing(node) == Correctness::OnTheWay)
        };
        std::iter::successors(Some(first), next).map(|(_, play)| play).collect()
    }

    /// Where any line has a move, a stone or a mark.
    pub fn points(&self) -> PointSet {
        let mut points = PointSet::default();
        for id in self.tree.ids() {
            if let Some(&Guess::At(Some(point))) = self.tree.step(id) {
                points.insert(point);
            }
            self.tree.annotations(id).into_iter().for_each(|said| points |= said.points());
        }
        let added = self.set_ups.iter().flat_map(|it| it.edit.add.iter());
        added.fold(points, |all, &more| all | more)
    }

    pub fn has_pass(&self) -> bool {
        let is_solvers = |id| self.tree.path(id).len().is_multiple_of(2);
        self.tree.ids().any(|id| self.tree.step(id) == Some(&Guess::At(None)) && is_solvers(id))
    }

    /// Goes on from `seed` with the right lines, whatever their order and their words.
    pub(super) fn hash(&self, seed: u64) -> u64 {
        let (mut hashes, mut sum) = (vec![seed], 0_u64);
        for (id, parent) in self.tree.ids().filter_map(|id| Some((id, self.tree.parent(id)?))) {
            let mut hasher = FnvHasher::with_key(hashes[parent.index()]);
            match self.tree.step(id) {
                Some(Guess::At(Some(at))) => hasher.write(&[at.column() as u8, at.row() as u8]),
                _ => hasher.write(&[u8::MAX]),
            }
            hashes.push(hasher.finish());
            if self.standing(id) == Correctness::Solved {
                sum = sum.wrapping_add(hasher.finish());
            }
        }
        sum
    }
}
