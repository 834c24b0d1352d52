//! What one tab is looking at in a record, and what it has asked about that position.

use super::turns::Turns;
use crate::engine::{Cursor, Location, NodeId, Point, Record, Vantage};
use crate::state::shared::{Branch, History, Permissions, Travel};
use crate::text::{Text, t};

/// A book may keep its positions as the branches of one node. Beyond so many, the steps reach none.
pub const MAX_BRANCHES: usize = 1000;
/// A position with no name goes by so many characters of its comment.
const LABEL_LENGTH: usize = 40;

/// Where to put the cursor of a game that is being opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CursorPlace {
    /// Wherever the game itself opens.
    Opening,
    Head,
    At(Location),
}

/// `Q` is what the game's worker can be asked about a position.
pub struct SessionCursor<P, Q> {
    inner: Cursor<P>,
    /// The point previewed by a first tap. Like `asked`, it goes when the cursor moves.
    pub aim: Option<Point>,
    pub asked: Q,
}

impl<P: Turns, Q: Default> SessionCursor<P, Q> {
    pub fn new(cursor: Cursor<P>) -> Self {
        Self { inner: cursor, aim: None, asked: Q::default() }
    }

    pub fn inner(&self) -> &Cursor<P> {
        &self.inner
    }

    pub fn node(&self) -> NodeId {
        self.inner.node()
    }

    pub fn position(&self) -> &P {
        self.inner.position()
    }

    pub fn look(&mut self, record: &Record<P>, node: NodeId) {
        self.moving(|cursor| record.look(cursor, node));
    }

    pub fn travel(&mut self, record: &Record<P>, how: Travel) {
        let (tree, line) = (record.tree(), self.line(record));
        let target = match how {
            Travel::First => Some(NodeId::ROOT),
            Travel::Back => tree.parent(self.node()),
            Travel::Forward => self.next(record),
            Travel::Last => line.last().copied(),
            Travel::Seek(moves) => {
                let numbered = line.iter().scan(0, |made, &id| {
                    *made += usize::from(tree.step(id).is_some_and(P::is_move));
                    Some((id, *made))
                });
                numbered.take_while(|&(_, made)| made <= moves).last().map(|(id, _)| id)
            }
            Travel::To(node) => tree.id(node.index()),
            Travel::Head => Some(record.head().node()),
        };
        let Some(target) = target else { return };
        // Within a variation the cursor keeps to its line, whatever forks lie ahead.
        let depth = line.binary_search(&target).ok();
        match depth.filter(|&depth| record.head().path().get(depth) != Some(&target)) {
            Some(depth) => self.moving(|cursor| cursor.seek(tree, depth)),
            None => self.look(record, target),
        }
    }

    /// Undo away from the head: a step back that [`SessionCursor::retrace`] takes again, even into a trial.
    pub fn step_back(&mut self, record: &Record<P>) {
        self.moving(|cursor| cursor.seek(record.tree(), cursor.depth().saturating_sub(1)));
    }

    pub fn retrace(&mut self, record: &Record<P>) {
        self.moving(|cursor| cursor.seek(record.tree(), cursor.depth() + 1));
    }

    pub fn try_step(&mut self, record: &mut Record<P>, step: P::Step) {
        self.moving(|cursor| record.try_step(cursor, step));
    }

    /// Call when the head has moved from `old_head`. A cursor that was there goes along.
    pub fn follow(&mut self, record: &Record<P>, old_head: NodeId) {
        if self.node() == old_head {
            self.look(record, record.head().node());
        } else if record.vantage(&self.inner) != Vantage::Variation {
            self.look(record, self.node());
        }
    }

    pub fn history(&self, record: &Record<P>) -> History {
        let (tree, next) = (record.tree(), self.next(record));
        let ahead = self.line(record)[self.inner.depth() + 1..].iter();
        let moves_ahead = ahead.filter(|&&id| tree.step(id).is_some_and(P::is_move)).count();
        let fork = Some(tree.children(self.node())).filter(|children| children.len() > 1);
        let branches = fork.unwrap_or_default().iter().take(MAX_BRANCHES).filter_map(|&id| {
            let step = self.position().step_name(tree.step(id)?);
            let words = tree.annotations(id).map(|said| match step {
                None if said.name.is_empty() => &said.comment,
                _ => &said.name,
            });
            let name: String = words.iter().flat_map(|it| it.chars()).take(LABEL_LENGTH).collect();
            let name = Some(name.trim()).filter(|name| !name.is_empty()).map(Text::typed);
            let label = Text::join(" ", step.into_iter().chain(name));
            let label = if label.is_empty() { t!(no_move) } else { label };
            Some(Branch { id, label, is_next: next == Some(id) })
        });
        History {
            at_move: self.position().move_count(),
            moves: self.position().move_count() + moves_ahead,
            can_go_back: self.node() != NodeId::ROOT,
            can_go_forward: next.is_some(),
            is_at_end: self.line(record).last() == Some(&self.node()),
            branches: branches.collect(),
            rounds: None,
        }
    }

    /// What can be done by moving the cursor alone. At the head, undo and redo mean more.
    pub fn permissions(&self, record: &Record<P>) -> Permissions {
        Permissions {
            undo: (self.inner.depth() > 0).into(),
            redo: (!self.inner.ahead().is_empty()).into(),
            delete_variation: record.variation_start(&self.inner).is_some().into(),
            ..Permissions::default()
        }
    }

    /// The line that the history controls move along: on the played line, that one.
    fn line<'a>(&'a self, record: &'a Record<P>) -> &'a [NodeId] {
        match record.vantage(&self.inner) {
            Vantage::Head | Vantage::Earlier => record.head().path(),
            Vantage::Variation => self.inner.line(),
        }
    }

    /// Past the end of its line, a step forward enters what was undone or tried there.
    fn next(&self, record: &Record<P>) -> Option<NodeId> {
        let along = self.line(record).get(self.inner.depth() + 1);
        along.or(record.tree().children(self.node()).first()).copied()
    }

    fn moving(&mut self, change: impl FnOnce(&mut Cursor<P>)) {
        let from = self.node();
        change(&mut self.inner);
        if self.node() != from {
            (self.aim, self.asked) = (None, Q::default());
        }
    }
}
