//! Editing a game of Go. Every change is made to a copy, which replaces the game only if it stands.

mod change;

use self::change::Draft;
use crate::engine::go::{Game, Move};
use crate::engine::{Location, NodeId, Point, PointSet, Side};
use crate::format::save::{self, Details, Saved};
use crate::state::feedback::Response;
use crate::state::navigation::Look;
use crate::state::session::{self, Change, Effect, Outcome, Session};
use crate::state::view::{Detail, EditorView, Field, GameView, Headline, Tool};
use crate::state::{Action, Editing, GoAction, Preferences, Remark};

const UNDO_STEPS: usize = 200;

pub struct Editor {
    tool: Tool,
    /// The point previewed by a first tap.
    aim: Option<Point>,
    undo: Vec<Snapshot>,
    redo: Vec<Snapshot>,
    /// What is typed into one field at one node is undone as a whole.
    typing: Option<(Field, NodeId)>,
}

/// A game as its save, which is far smaller than the game, and the cursor in it.
struct Snapshot(String, Look);

impl Editor {
    pub fn new(game: &Game) -> Self {
        let has_steps = game.record.tree().ids().len() > 1;
        let tool = if has_steps { Tool::Move } else { Tool::Stone(Side::First) };
        Self { tool, aim: None, undo: Vec::new(), redo: Vec::new(), typing: None }
    }

    pub fn act(&mut self, session: &mut Box<dyn Session>, action: Action) -> Outcome {
        let (aim, tool) = (self.aim.take(), self.tool);
        match action {
            Action::Aim(point) if aim != Some(point) => self.aim = Some(point),
            Action::Pick(point) | Action::Aim(point) => {
                return self.change(session, None, |draft| draft.apply(tool, point));
            }
            Action::Go(GoAction::Pass) => {
                return self.change(session, None, |draft| draft.play(Move::Pass));
            }
            Action::DeleteVariation => return self.change(session, None, Draft::cut_variation),
            Action::Undo => return Ok(self.restore(session, true)),
            Action::Redo => return Ok(self.restore(session, false)),
            Action::Look(_) => return session.act(action),
            _ => {}
        }
        Ok(Effect::default())
    }

    pub fn edit(&mut self, session: &mut Box<dyn Session>, editing: Editing) -> Outcome {
        self.aim = None;
        match editing {
            Editing::Choose(tool) => {
                self.tool = tool;
                Ok(Effect::default())
            }
            Editing::Write(field, text) => {
                self.change(session, Some(field), |draft| draft.write(field, text))
            }
            Editing::GiveTurn(side) => self.change(session, None, |draft| draft.give_turn(side)),
            Editing::MarkRight(is_right) => {
                self.change(session, None, |draft| draft.mark(is_right))
            }
            Editing::Promote => self.change(session, None, Draft::promote),
            Editing::Cut => self.change(session, None, Draft::cut),
        }
    }

    /// The board and the status line.
    pub fn game_view(&self, session: &dyn Session, preferences: Preferences) -> Option<GameView> {
        let (mut view, (_, cursor)) = (session.view(preferences), session.go_cursor()?);
        let to_move = cursor.position().to_move();
        view.board.ghost = match self.tool {
            Tool::Move => Some(to_move),
            Tool::Stone(side) => Some(side),
            _ => None,
        };
        (view.board.aim, view.board.picks_stones) = (self.aim, self.tool != Tool::Move);
        view.board.show_part(PointSet::default());
        view.status.headline = Headline::Editing(to_move);
        view.status.detail = match self.aim {
            Some(point) => Detail::Aiming(view.board.size.name(point)),
            None => Detail::Tool(self.tool),
        };
        Some(view)
    }

    pub fn view(&self, session: &dyn Session) -> Option<EditorView> {
        let (game, cursor) = session.go_cursor()?;
        let (tree, node) = (game.record.tree(), cursor.node());
        Some(EditorView {
            tool: self.tool,
            to_move: cursor.position().to_move(),
            texts: Field::ALL.map(|field| change::read(game, node, field)),
            is_right: tree.annotations(node).is_some_and(super::solve::is_marked_right),
            is_problem: game.is_problem(),
            is_at_start: node == NodeId::ROOT,
            is_in_variation: game.record.variation_start(cursor).is_some(),
            can_undo: !self.undo.is_empty(),
            can_redo: !self.redo.is_empty(),
        })
    }

    fn change(
        &mut self,
        session: &mut Box<dyn Session>,
        field: Option<Field>,
        change: impl FnOnce(&mut Draft) -> Response,
    ) -> Outcome {
        let Some((game, cursor)) = session.go_cursor() else { return Ok(Effect::default()) };
        let mut draft = Draft { game: game.clone(), node: cursor.node() };
        let remark = change(&mut draft)?;
        let (is_changed, typing) = (draft.game != *game, field.map(|field| (field, draft.node)));
        if is_changed {
            if typing.is_none() || typing != self.typing {
                self.undo.push(Snapshot::of(session.as_ref()));
                self.undo.drain(..self.undo.len().saturating_sub(UNDO_STEPS));
            }
            self.redo.clear();
            self.typing = typing;
        }
        let look = Look::At(Location { round: 0, node: draft.node.index() });
        *session = session::open(draft.game.into(), look);
        Ok(Effect {
            remark,
            ..Effect::of(if is_changed { Change::Played } else { Change::Nothing })
        })
    }

    fn restore(&mut self, session: &mut Box<dyn Session>, is_undo: bool) -> Effect {
        let (from, to) = if is_undo {
            (&mut self.undo, &mut self.redo)
        } else {
            (&mut self.redo, &mut self.undo)
        };
        let Some((Ok(saved), look)) = from.pop().map(|it| (save::read(&it.0), it.1)) else {
            return Effect::default();
        };
        to.push(Snapshot::of(session.as_ref()));
        (*session, self.typing) = (session::open(saved.game, look), None);
        Effect::of(Change::Played).saying(if is_undo {
            Remark::EditUndone
        } else {
            Remark::EditRedone
        })
    }
}

impl Snapshot {
    fn of(session: &dyn Session) -> Self {
        Self(
            save::write(&Saved { details: Details::default(), game: session.game() }),
            session.look(),
        )
    }
}
