//! Making a problem of a study, and keeping it one through every edit.

use super::change::{Draft, Said};
use crate::engine::{Game, GameRef, Kind, NodeId, Side};
use crate::format::problem::marks::{self, Ruling};
use crate::state::shared::{Refusal, puzzle};
use crate::text::t;

impl Draft {
    /// Does `work`. What looks like a problem before or after it is declared to be one, so that no
    /// edit but the teacher's own word makes it a record again.
    pub fn keeping_question(&mut self, work: &dyn Fn(&mut Self) -> Said) -> Said {
        let Some(question) = self.game.question() else {
            let said = work(self)?;
            self.game.question().into_iter().for_each(|node| self.game.declare(Some(node)));
            return Ok(said);
        };
        let unchanged = self.game.clone();
        self.game.declare(Some(question));
        let declared = self.game.clone();
        let said = work(self)?;
        let is_declined = match &self.game {
            Game::Mnk(series) => series.is_study(),
            Game::Go(game) => game.is_declared(),
        };
        if self.game == declared {
            self.game = unchanged;
        } else if self.game.question().is_none() && !is_declined {
            // The node of the question has been deleted.
            self.game.declare(Some(self.node));
        }
        Ok(said)
    }

    /// A set-up position is asked about from its start, and a game of Go at the cursor.
    pub fn declare(&mut self, is_problem: bool) -> Said {
        let Game::Go(game) = &self.game else {
            self.game.declare(is_problem.then_some(NodeId::ROOT));
            return Ok(None);
        };
        let is_set_up = |&node: &NodeId| {
            self.game.stones_at(node).iter().any(|it| it.len() > game.setup().handicap())
        };
        let question = game.end_of_set_up().filter(is_set_up).unwrap_or(self.node);
        self.game.declare(is_problem.then_some(question));
        Ok(None)
    }

    pub fn ask_here(&mut self) -> Said {
        if self.game.kind() != Kind::Go {
            return Ok(None);
        }
        self.game.declare(Some(self.node));
        Ok(Some(t!(question_moved).into()))
    }

    /// A right answer makes it a problem, if it was none.
    pub fn mark(&mut self, is_right: bool) -> Said {
        if self.game.question().is_none() {
            self.declare(true)?;
        }
        let Some((solver, mover)) = roles(self.game.borrowed(), self.node) else {
            return Err(t!(question_first));
        };
        self.game.rewrite(self.node, |said| marks::set_right(said, is_right, solver, mover));
        if self::is_right(self.game.borrowed(), self.node) == is_right {
            Ok(None)
        } else {
            Err(t!(marked_by_comment))
        }
    }

    /// A token of a site's is not shown in the field, and so must not go with the old words.
    pub(super) fn write_comment(&mut self, text: String) {
        let roles = roles(self.game.borrowed(), self.node);
        self.game.rewrite(self.node, |said| {
            let was_marked = marks::has_token(said);
            said.comment = text;
            if let Some((solver, mover)) = roles.filter(|_| was_marked && !marks::has_token(said)) {
                let typed = said.comment.clone();
                marks::set_right(said, true, solver, mover);
                said.comment = typed;
            }
        });
    }

    /// Within a problem's lines the two sides take turns.
    pub(super) fn check_turn_is_free(&self) -> Result<(), Refusal> {
        let is_free = self.game.question().is_none() || self.is_at_bare_question();
        if is_free { Ok(()) } else { Err(t!(turn_is_fixed)) }
    }

    /// Whether the cursor is at a question that has no answers yet.
    pub(super) fn is_at_bare_question(&self) -> bool {
        self.game.question() == Some(self.node) && self.game.steps().children(self.node).is_empty()
    }

    /// Brings the question from the node `before` to the cursor, with its words and signs.
    pub(super) fn move_question(&mut self, before: NodeId) {
        let mut said = Default::default();
        self.game.rewrite(before, |old| said = std::mem::take(old));
        self.game.rewrite(self.node, |new| *new = said);
    }
}

/// Whether the node is marked as the end of a right line.
pub fn is_right(game: GameRef, node: NodeId) -> bool {
    let marked = roles(game, node).zip(game.said(node));
    marked.is_some_and(|((solver, mover), said)| {
        marks::of(said, solver, mover) == Some(Ruling::Right)
    })
}

/// The solver, and whoever made the last move, if `node` lies within a problem's lines.
fn roles(game: GameRef, node: NodeId) -> Option<(Side, Side)> {
    let (question, steps) = (game.question()?, game.steps());
    let path = steps.path(node);
    let line = &path[path.iter().position(|&id| id == question)? + 1..];
    let (mover, _) = line.iter().rev().find_map(|&id| steps.step(id)?.as_move())?;
    Some((puzzle::solver(game, question), mover))
}
