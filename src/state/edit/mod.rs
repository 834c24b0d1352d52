//! Editing a game of Go, a study of five in a row, or a problem of any game.

mod change;
mod editor;
mod problem;
mod tools;
mod view;

pub use tools::{Field, Tool};
pub use view::EditorView;

use self::change::Draft;
use self::editor::Editor;
use super::shared::{
    Action, Errand, Feature, FeatureIntent, OpenDocument, Outcome, Response, Scene, Stage, Travel,
    Workspace,
};
use crate::engine::{Game, Kind, PerSide, Seat, Side, go, mnk};
use crate::text::t;

const KEPT_EDITORS: usize = 16;

#[derive(Default)]
pub struct Edit {
    /// The one in use comes last. Those that were left stay, so that their edits can still be undone.
    editors: Vec<Editor>,
    /// The game that the editor was showing after the last update.
    shown: Option<(String, usize)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EditIntent {
    Choose(Tool),
    Write(Field, String),
    GiveTurn(Side),
    /// Makes it a problem, or with `false` a record.
    Declare(bool),
    /// Makes the position at the cursor the one to be solved.
    AskHere,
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
    /// The editor shows a problem's answers.
    fn complete(&mut self, workspace: &mut Workspace) {
        let shown = workspace.shown_at(Stage::Edit).map(OpenDocument::game_id);
        if shown.is_some() && shown != self.shown {
            workspace.shown_mut().into_iter().for_each(OpenDocument::note_shown);
        }
        self.shown = shown;
    }

    fn follow(&mut self, workspace: &mut Workspace) {
        let Some(open) = workspace.shown_at(Stage::Edit) else { return };
        let game = open.session().game();
        let editor = match self.editors.iter().rposition(|editor| editor.is_of(&open.key, game)) {
            Some(index) => self.editors.remove(index),
            None => Editor::new(&open.key, game),
        };
        self.editors.push(editor);
        self.editors.drain(..self.editors.len().saturating_sub(KEPT_EDITORS));
    }

    fn run(&mut self, workspace: &mut Workspace, errand: Errand) -> Response {
        match (errand, self.editors.last_mut()) {
            (Errand::AddLine(moves), Some(editor)) => workspace
                .change(|open| editor.change(open.current_mut(), None, &|it| it.add_line(&moves))),
            (Errand::EditCopy, _) => Ok(edit_copy(workspace).unwrap_or_default()),
            _ => Ok(Outcome::default()),
        }
    }

    fn act(&mut self, workspace: &mut Workspace, action: Action) -> Response {
        let Some(editor) = self.editors.last_mut() else { return Ok(Outcome::default()) };
        workspace.change(|open| editor.act(open.current_mut(), action))
    }

    fn position<'a>(&self, workspace: &'a Workspace) -> Option<&'a go::Position> {
        workspace.shown()?.session().position()
    }

    fn scene(&self, workspace: &Workspace) -> Option<Scene> {
        self.editors
            .last()?
            .scene(workspace.shown()?.session(), workspace.settings.preferences.aids)
    }
}

impl FeatureIntent for EditIntent {
    type Feature = Edit;

    fn update(self, edit: &mut Edit, workspace: &mut Workspace) -> Response {
        let editor = edit.editors.last_mut().filter(|_| workspace.shown_at(Stage::Edit).is_some());
        let Some(editor) = editor else { return Ok(Outcome::default()) };
        editor.aim = None;
        let mut change = |field, work: &dyn Fn(&mut Draft) -> change::Said| {
            workspace.change(|open| editor.change(open.current_mut(), field, work))
        };
        match self {
            Self::Write(field, text) => change(Some(field), &|it| it.write(field, text.clone())),
            Self::GiveTurn(side) => change(None, &|draft| draft.give_turn(side)),
            Self::MarkRight(is_right) => change(None, &|draft| draft.mark(is_right)),
            Self::Declare(is_problem) => change(None, &|draft| draft.declare(is_problem)),
            Self::AskHere => change(None, &Draft::ask_here),
            Self::Promote => change(None, &Draft::promote),
            Self::Cut => change(None, &Draft::cut),
            Self::Choose(tool) => {
                editor.tool = tool;
                Ok(Outcome::default())
            }
            Self::AddPosition => {
                add_position(workspace);
                Ok(Outcome::default())
            }
            Self::PlayOn { with_computer } => {
                if let Some(game) = sequel(workspace, with_computer) {
                    workspace.start(game, None);
                }
                Ok(Outcome::default())
            }
        }
    }

    fn is_typing(&self) -> bool {
        matches!(self, Self::Write(..))
    }
}

/// A clock or a friend belongs to a whole document, and would take the new position for its game.
/// So after a game that has either, the position is a document of its own.
fn add_position(workspace: &mut Workspace) -> Option<()> {
    let open = workspace.shown_mut()?;
    let mut blank: Game = match open.session().game() {
        Game::Go(game) if game.is_blank() => return None,
        Game::Go(game) => go::Game::study(game.setup()).into(),
        Game::Mnk(it) => {
            mnk::Series::study(it.position().setup(), PerSide::default(), Side::First)?.into()
        }
    };
    if open.session().is_problem() {
        blank.ask("");
    } else if blank.kind() == Kind::Five {
        blank.declare(None);
    }
    if open.current().clock.is_none() && open.current().friend.is_none() {
        open.add_member(&blank);
    } else {
        workspace.start(blank, None);
        workspace.show(Kind::Go, Stage::Edit);
    }
    Some(())
}

/// Rounds, a clock and a friend have no place in a study, so the game itself stays as it is.
fn edit_copy(workspace: &mut Workspace) -> Option<Outcome> {
    let current = workspace.shown()?.current();
    let is_allowed = current.permissions().teach.is_granted();
    let session =
        Some(&current.session).filter(|it| is_allowed && it.game().kind() == Kind::Five)?;
    let (mut copy, moves) = (session.round_by_colour(), session.history().at_move);
    Side::BOTH.into_iter().for_each(|side| copy.players_mut()[side].seat = Seat::Local);
    copy.declare(None);
    workspace.start(copy, None);
    workspace.show(Kind::Five, Stage::Edit);
    drop(workspace.shown_mut()?.current_mut().session.act(Action::Look(Travel::Seek(moves))));
    Some(Outcome::default().saying(t!(editing_copy)))
}

fn sequel(workspace: &Workspace, with_computer: bool) -> Option<Game> {
    let (session, settings) = (workspace.shown()?.session(), &workspace.settings);
    let (mut sequel, grade): (Game, _) = match session.go_cursor() {
        Some((game, cursor)) => (game.sequel(cursor.node()).into(), settings.go.players.grade),
        None => {
            let line = session.excerpt(session.location()).played_line(0, usize::MAX);
            (line, settings.five.players.grade)
        }
    };
    if with_computer {
        let waiting = sequel.turn()?.other();
        sequel.players_mut()[waiting].seat = Seat::Computer(grade);
    }
    Some(sequel)
}
