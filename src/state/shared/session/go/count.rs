//! Marking dead stones. Only the game itself is counted: in a variation, two passes are two moves.

use super::GoSession;
use crate::engine::go::{Game, Phase, Rules, Score, Step};
use crate::engine::{NodeId, Point, PointSet};
use crate::state::shared::{Change, Outcome, Remark, Response};
use crate::text::t;

/// How far the computer has come with the dead stones at the head.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Suggestion {
    /// It is asked, unless there are marks already.
    #[default]
    Open,
    /// A player has begun to mark meanwhile. Its own marks will be added.
    Overtaken,
    /// The marks are its own, untouched.
    Made,
    Failed,
}

impl GoSession {
    /// Whether the count at the head is waiting for the computer's marks.
    pub(super) fn is_seeking_dead(&self) -> bool {
        self.game.is_counting()
            && match self.suggestion {
                Suggestion::Open => self.game.marks_at(self.game.record.head().node()).is_none(),
                Suggestion::Overtaken => true,
                Suggestion::Made | Suggestion::Failed => false,
            }
    }

    /// The stones marked dead, once the count at the cursor can be confirmed.
    pub(super) fn dead_stones(&self) -> Option<PointSet> {
        let marks = self.game.marks_at(self.cursor.node());
        (self.is_counting() && !self.is_seeking_dead()).then(|| marks.unwrap_or_default())
    }

    /// The itemised count at the cursor and its dead stones, if there is one to show.
    pub fn count(&self) -> Option<(Score, PointSet)> {
        let (node, position) = (self.cursor.node(), self.cursor.position());
        let is_simple = position.setup().rules() == Rules::Simple;
        let dead = match position.phase() {
            Phase::Counting if self.is_counting() => self.dead_stones(),
            Phase::Counting => self.game.marks_at(node),
            Phase::Over(_) if is_simple && position.passes() == 2 => Some(PointSet::default()),
            Phase::Over(_) => agreed_at(&self.game, node),
            Phase::Playing => None,
        }?;
        Some((Score::new(position, dead), dead))
    }

    /// Marks the chain at `point` dead, or alive again.
    pub(super) fn toggle_dead(&mut self, point: Point) -> Response {
        let board = self.cursor.position().board();
        board.at(point).ok_or_else(|| t!(no_stone_to_mark))?;
        let (chain, name) = (board.chain(point), board.size().name(point));
        let marks = self.game.marks_at(self.cursor.node()).unwrap_or_default();
        let (marks, text) = match marks.contains(point) {
            false => (marks | chain, t!(marked_dead, point = name, stones = chain.len())),
            true => (marks - chain, t!(marked_alive, point = name, stones = chain.len())),
        };
        self.suggestion =
            if self.is_seeking_dead() { Suggestion::Overtaken } else { Suggestion::Open };
        self.game.mark(marks);
        Ok(Outcome::of(Change::Played).saying(Remark::only_heard(text)))
    }
}

/// The stones agreed to be dead, if that is the step to `node`.
pub fn agreed_at(game: &Game, node: NodeId) -> Option<PointSet> {
    match game.record.tree().step(node)? {
        Step::Count(dead) => Some(**dead),
        _ => None,
    }
}
