//! Editing a game of Go.

mod change;
mod editor;
mod tools;
mod view;

pub use tools::{Field, Tool};
pub use view::EditorView;

use self::change::Draft;
use self::editor::Editor;
use super::shared::{Action, Feature, FeatureIntent, Outcome, Response, Scene, Stage, Workspace};
use crate::engine::{Kind, Seat, Side, go};

const KEPT_EDITORS: usize = 16;

/// The editor in use comes last. Those that were left stay, so that their edits can still be undone.
#[derive(Default)]
pub struct Edit(Vec<Editor>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EditIntent {
    Choose(Tool),
    Write(Field, String),
    GiveTurn(Side),
    /// Marks the line through the cursor as a right answer, or takes the mark off.
    MarkRight(bool),
    /// Makes that line the main one.
    Promote,
    /// Deletes the cursor's node, with all after it.
    Cut,
    /// Adds an empty board to the document, which makes it a collection.
    AddPosition,
    /// Begins a game from the cursor. The computer takes the side that is not to move.
    PlayOn {
        with_computer: bool,
    },
}

impl Feature for Edit {
    fn follow(&mut self, workspace: &mut Workspace) {
        let Some(open) = workspace.document_at(Kind::Go, Stage::Edit) else { return };
        let Some(game) = open.session().go() else { return };
        let editor = match self.0.iter().rposition(|editor| editor.is_of(&open.key, game)) {
            Some(index) => self.0.remove(index),
            None => Editor::new(&open.key, game),
        };
        self.0.push(editor);
        self.0.drain(..self.0.len().saturating_sub(KEPT_EDITORS));
    }

    fn act(&mut self, workspace: &mut Workspace, action: Action) -> Response {
        let Some(editor) = self.0.last_mut() else { return Ok(Outcome::default()) };
        workspace.change(|open| editor.act(open.current_mut(), action))
    }

    fn scene(&self, workspace: &Workspace) -> Option<Scene> {
        self.0.last()?.scene(workspace.shown()?.session(), workspace.settings.preferences.aids)
    }
}

impl FeatureIntent for EditIntent {
    type Feature = Edit;

    fn update(self, edit: &mut Edit, workspace: &mut Workspace) -> Response {
        let editor = edit.0.last_mut().filter(|_| workspace.shown_at(Stage::Edit).is_some());
        let Some(editor) = editor else { return Ok(Outcome::default()) };
        editor.aim = None;
        let mut change = |field, work: &dyn Fn(&mut Draft) -> change::Said| {
            workspace.change(|open| editor.change(open.current_mut(), field, work))
        };
        match self {
            Self::Write(field, text) => change(Some(field), &|it| it.write(field, text.clone())),
            Self::GiveTurn(side) => change(None, &|draft| draft.give_turn(side)),
            Self::MarkRight(is_right) => change(None, &|draft| draft.mark(is_right)),
            Self::Promote => change(None, &Draft::promote),
            Self::Cut => change(None, &Draft::cut),
            Self::Choose(tool) => {
                editor.tool = tool;
                Ok(Outcome::default())
            }
            Self::AddPosition => add_position(workspace),
            Self::PlayOn { with_computer } => {
                if let Some(game) = sequel(workspace, with_computer) {
                    workspace.start(game.into(), None);
                }
                Ok(Outcome::default())
            }
        }
    }
}

/// A clock or a friend belongs to a whole document, and would take the new position for its game.
/// So after a game that has either, the position is a document of its own.
fn add_position(workspace: &mut Workspace) -> Response {
    let current = workspace.shown().map(|open| open.current());
    let stands_alone = current.filter(|it| it.clock.is_some() || it.friend.is_some());
    let Some(game) = stands_alone.and_then(|it| it.session.go()) else {
        return workspace.change(|open| open.add_position());
    };
    workspace.start(go::Game::study(game.setup()).into(), None);
    workspace.show(Kind::Go, Stage::Edit);
    Ok(Outcome::default())
}

fn sequel(workspace: &Workspace, with_computer: bool) -> Option<go::Game> {
    let (game, cursor) = workspace.shown()?.session().go_cursor()?;
    let mut sequel = game.sequel(cursor.node());
    if with_computer {
        let waiting = sequel.turn()?.other();
        sequel.players[waiting].seat = Seat::Computer(workspace.settings.go.players.grade);
    }
    Some(sequel)
}
