//! The same study, turned or mirrored on its board, or with the colours swapped.

use super::go::{self, Edit, Move, Step};
use super::{
    Annotations, Flag, Game, Markup, NodeId, PerSide, Point, PointSet, Record, Replay, Side, Size,
    Tree, mnk,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Symmetry {
    /// A quarter of a turn, clockwise.
    Rotation,
    /// Left and right change places.
    Mirror,
    ColourSwap,
}

impl Symmetry {
    pub fn size(self, size: Size) -> Size {
        match self {
            Self::Rotation => size.turned(),
            Self::Mirror | Self::ColourSwap => size,
        }
    }

    /// `size` is that of the board before the change.
    pub fn point(self, size: Size, point: Point) -> Point {
        let (column, row) = match self {
            Self::Rotation => (size.rows() - 1 - point.row(), point.column()),
            Self::Mirror => (size.columns() - 1 - point.column(), point.row()),
            Self::ColourSwap => return point,
        };
        self.size(size).point(column, row).unwrap_or(point)
    }

    fn side(self, side: Side) -> Side {
        if self == Self::ColourSwap { side.other() } else { side }
    }

    fn points(self, size: Size, points: PointSet) -> PointSet {
        (points & PointSet::all(size)).iter().map(|point| self.point(size, point)).collect()
    }

    fn stones(self, size: Size, stones: PerSide<PointSet>) -> PerSide<PointSet> {
        PerSide::from_fn(|side| self.points(size, stones[self.side(side)]))
    }

    fn edit(self, size: Size, edit: &Edit) -> Edit {
        Edit {
            add: self.stones(size, edit.add),
            clear: self.points(size, edit.clear),
            to_move: edit.to_move.map(|side| self.side(side)),
        }
    }

    fn step(self, size: Size, step: &Step) -> Step {
        match step {
            &Step::Move(side, play) => {
                let point = play.point().map(|point| self.point(size, point));
                Step::Move(self.side(side), point.map_or(Move::Pass, Move::Place))
            }
            Step::Edit(edit) => Step::Edit(self.edit(size, edit).into()),
            &Step::Resign(side) => Step::Resign(self.side(side)),
            Step::Count(dead) => Step::Count(self.points(size, **dead).into()),
            Step::Note | Step::Resume => step.clone(),
        }
    }

    pub fn annotations(self, size: Size, said: &mut Annotations) {
        for (kind, points) in &mut said.markup {
            *points = self.points(size, *points);
            if let Markup::Territory(side) = kind {
                *side = self.side(*side);
            }
        }
        let ends = said.segments.iter_mut().flat_map(|it| [&mut it.from, &mut it.to]);
        for point in said.labels.iter_mut().map(|(point, _)| point).chain(ends) {
            *point = self.point(size, *point);
        }
        for points in said.dimmed.iter_mut().chain(&mut said.view) {
            *points = self.points(size, *points);
        }
        for (flag, _) in &mut said.flags {
            if let Flag::GoodFor(side) = flag {
                *side = self.side(*side);
            }
        }
        said.flags.sort_unstable();
    }

    /// The words of its comments stay as they are. The colours of renju cannot be swapped.
    pub fn apply(self, game: &Game) -> Option<Game> {
        let size = game.size();
        let mut image: Game = match game {
            Game::Mnk(series) => {
                let round = &series.rounds()[0];
                let (old, turn) = (round.position().setup(), game.to_move_at(NodeId::ROOT));
                if old.has_swap2() || self == Self::ColourSwap && old.rules() == mnk::Rules::Renju {
                    return None;
                }
                let setup =
                    if self == Self::Rotation { old.turned() } else { old }.with_early_draw(false);
                let stones = self.stones(size, game.stones_at(NodeId::ROOT));
                let start = mnk::Position::with_stones(setup, stones, self.side(turn)).ok()?;
                let image = |_, step: &mnk::Step| {
                    step.point().map_or(*step, |point| mnk::Step::Place(self.point(size, point)))
                };
                let record = study(start, round.tree().map(image));
                mnk::Series::from_rounds(vec![record], 0, PerSide::default(), PerSide::default())?
                    .into()
            }
            Game::Go(game) => {
                let old = game.setup();
                let setup = go::Setup::new(self.size(size), old.rules(), old.komi(), 0).ok()?;
                let start = self.edit(size, &game.record.position().start());
                let tree = game.record.tree().map(|_, step| self.step(size, step));
                let record = study(go::Position::with_stones(setup, &start), tree);
                let mut image = go::Game { record, marks: None, ..*game.clone() };
                image.info.first_turn = image.info.first_turn.map(|side| self.side(side));
                image.into()
            }
        };
        for node in image.ids() {
            image.rewrite(node, |said| self.annotations(size, said));
        }
        Some(image)
    }
}

fn study<P: Replay>(start: P, tree: Tree<P::Step>) -> Record<P> {
    let end = tree.main_line(NodeId::ROOT).last().unwrap_or(NodeId::ROOT);
    Record::from_tree(start, tree, end, end)
}
