//! Marking dead stones. Only the game itself is counted: in a variation, two passes are two moves.

use super::{Change, Effect, GoSession, Outcome};
use crate::engine::go::{Game, Phase, Rules, Score, Step};
use crate::engine::{NodeId, Point, PointSet};
use crate::state::{Refusal, Remark};

/// How far the computer has come with the dead stones at the head.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Suggestion {
    /// It is asked, unless there are marks already.
    #[default]
    Open,
    /// The marks are its own, untouched.
    Made,
    Failed,
}

/// Whether the count at the head is waiting for the computer's marks.
pub fn is_seeking(session: &GoSession) -> bool {
    let game = &session.game;
    game.is_counting()
        && game.marks_at(game.record.head().node()).is_none()
        && session.suggestion != Suggestion::Failed
}

/// The dead stones, once the count at the cursor can be confirmed.
pub fn settled(session: &GoSession) -> Option<PointSet> {
    let marks = session.game.marks_at(session.glance.node());
    (session.is_counting() && !is_seeking(session)).then(|| marks.unwrap_or_default())
}

/// The stones agreed to be dead, if that is the step to `node`.
pub fn agreed_at(game: &Game, node: NodeId) -> Option<PointSet> {
    match game.record.tree().step(node)? {
        Step::Count(dead) => Some(**dead),
        _ => None,
    }
}

/// The itemised count at the cursor and its dead stones, if there is one to show.
pub fn shown(session: &GoSession) -> Option<(Score, PointSet)> {
    let (game, node, position) = (&session.game, session.glance.node(), session.glance.position());
    let dead = match position.phase() {
        Phase::Counting => settled(session).or(game.marks_at(node)),
        Phase::Over(_) if position.setup().rules() == Rules::Simple && position.passes() == 2 => {
            Some(PointSet::default())
        }
        Phase::Over(_) => agreed_at(game, node),
        Phase::Playing => None,
    }?;
    Some((Score::new(position, dead), dead))
}

/// Marks the chain at `point` dead, or alive again.
pub fn toggle(session: &mut GoSession, point: Point) -> Outcome {
    let board = session.glance.position().board();
    board.at(point).ok_or(Refusal::NoStoneToMark)?;
    let (chain, name) = (board.chain(point), board.size().name(point));
    let marks = session.game.marks_at(session.glance.node()).unwrap_or_default();
    let dead = !marks.contains(point);
    session.game.mark(if dead { marks | chain } else { marks - chain });
    session.suggestion = Suggestion::Open;
    Ok(Effect::of(Change::Played).saying(Remark::Marked { point: name, stones: chain.len(), dead }))
}
