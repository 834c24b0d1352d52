//! The editor of one game. Every change is made to a copy, which replaces the game only if it stands.

use super::change::{Draft, Said};
use super::{Field, Tool};
use crate::engine::go::Move;
use crate::engine::{Game, GameRef, Location, NodeId, PerSide, Point, Side};
use crate::format::save::{self, Details};
use crate::state::shared::{Action, Change, CursorPlace, Match, Outcome, Response, Session};
use crate::text::t;

const UNDO_STEPS: usize = 200;

pub struct Editor {
    /// The document's key, and its game as this editor left it.
    subject: (String, Game),
    pub tool: Tool,
    /// The point previewed by a first tap.
    pub aim: Option<Point>,
    pub undo: Vec<Snapshot>,
    pub redo: Vec<Snapshot>,
    /// What is typed into one field at one node is undone as a whole.
    typing: Option<(Field, NodeId)>,
}

/// A game as its save, which is far smaller than the game, and the cursor in it.
pub struct Snapshot(String, CursorPlace);

impl Editor {
    pub fn new(key: &str, game: GameRef) -> Self {
        let is_set_up =
            game.question().is_some() && game.stones_at(NodeId::ROOT) != PerSide::default();
        let tool =
            if game.nodes() > 1 || is_set_up { Tool::Move } else { Tool::Stone(Side::First) };
        let subject = (key.to_owned(), game.cloned());
        Self { subject, tool, aim: None, undo: Vec::new(), redo: Vec::new(), typing: None }
    }

    /// Whether its undo still leads back from `game`.
    pub fn is_of(&self, key: &str, game: GameRef) -> bool {
        self.subject.0 == key && self.subject.1.borrowed() == game
    }

    pub fn is_typing(&self, field: Field, node: NodeId) -> bool {
        self.typing == Some((field, node))
    }

    pub fn act(&mut self, current: &mut Match, action: Action) -> Response {
        let (aim, tool) = (self.aim.take(), self.tool);
        match action {
            Action::Aim(point) if aim != Some(point) => self.aim = Some(point),
            Action::Pick(point) | Action::Aim(point) => {
                return self.change(current, None, &|draft| draft.apply(tool, point));
            }
            Action::Pass => return self.change(current, None, &|draft| draft.play(Move::Pass)),
            Action::DeleteVariation => return self.change(current, None, &Draft::cut_variation),
            Action::Undo | Action::Redo => return Ok(self.restore(current, action == Action::Undo)),
            Action::Look(_) => return current.session.act(action),
            _ => {}
        }
        Ok(Outcome::default())
    }

    /// `field` is the one that is being typed into, if any.
    pub fn change(
        &mut self,
        current: &mut Match,
        field: Option<Field>,
        work: &dyn Fn(&mut Draft) -> Said,
    ) -> Response {
        let Some(node) = current.session.node() else { return Ok(Outcome::default()) };
        let mut draft = Draft { game: current.session.game().cloned(), node };
        let remark = draft.keeping_question(work)?;
        let is_changed = draft.game.borrowed() != current.session.game();
        let typing = field.map(|field| (field, draft.node));
        if is_changed {
            if typing.is_none() || typing != self.typing {
                self.undo.push(Snapshot::of(&current.session));
                self.undo.drain(..self.undo.len().saturating_sub(UNDO_STEPS));
            }
            self.redo.clear();
            self.typing = typing;
        }
        self.put(current, draft.game, CursorPlace::At(Location::of(draft.node)));
        Ok(Outcome {
            remark,
            ..Outcome::of(if is_changed { Change::Edited } else { Change::Nothing })
        })
    }

    fn restore(&mut self, current: &mut Match, is_undo: bool) -> Outcome {
        let (from, to, remark) = match is_undo {
            true => (&mut self.undo, &mut self.redo, t!(edit_undone)),
            false => (&mut self.redo, &mut self.undo, t!(edit_redone)),
        };
        let Some((game, place)) = from.pop().and_then(Snapshot::read) else {
            return Outcome::default();
        };
        to.push(Snapshot::of(&current.session));
        self.typing = None;
        self.put(current, game, place);
        Outcome::of(Change::Edited).saying(remark)
    }

    fn put(&mut self, current: &mut Match, game: Game, place: CursorPlace) {
        self.subject.1.clone_from(&game);
        current.replace(game, place);
        current.clock.iter_mut().for_each(|clock| clock.skip_moves(&current.session));
    }
}

impl Snapshot {
    fn of(session: &Session) -> Self {
        Self(save::write_parts(Details::default(), session.game()), session.place())
    }

    fn read(self) -> Option<(Game, CursorPlace)> {
        Some((save::read(&self.0).ok()?.game, self.1))
    }
}
