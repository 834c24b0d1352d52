//! What the screen of the editor shows.

use super::{Edit, Editor, Field, Tool, change};
use crate::engine::{NodeId, PointSet, Side};
use crate::state::shared::status::{Detail, Headline, Layout};
use crate::state::shared::tree::TreeView;
use crate::state::shared::{Aids, History, Scene, Session, Source, Stage, Workspace, puzzle};
use crate::text::t;

#[derive(Clone, Debug, PartialEq)]
pub struct EditorView {
    pub tool: Tool,
    pub to_move: Side,
    /// In the order of [`Field::ALL`].
    texts: [String; Field::ALL.len()],
    /// The line through this node is marked as a right answer.
    pub is_right: bool,
    pub is_problem: bool,
    pub is_at_start: bool,
    pub is_in_variation: bool,
    pub can_undo: bool,
    pub can_redo: bool,
    pub history: History,
    pub tree: Option<TreeView>,
    pub source: Source,
}

impl EditorView {
    pub fn text(&self, field: Field) -> &str {
        let mut fields = Field::ALL.iter().zip(&self.texts);
        fields.find(|(it, _)| **it == field).map_or("", |(_, text)| text)
    }
}

impl Edit {
    pub fn view(&self, workspace: &Workspace) -> Option<EditorView> {
        let (editor, open) = (self.0.last()?, workspace.shown_at(Stage::Edit)?);
        let (game, cursor) = open.session().go_cursor()?;
        let node = cursor.node();
        Some(EditorView {
            tool: editor.tool,
            to_move: cursor.position().to_move(),
            texts: Field::ALL.map(|field| change::read(game, node, field)),
            is_right: game.record.tree().annotations(node).is_some_and(puzzle::is_marked_right),
            is_problem: game.is_problem(),
            is_at_start: node == NodeId::ROOT,
            is_in_variation: game.record.variation_start(cursor).is_some(),
            can_undo: !editor.undo.is_empty(),
            can_redo: !editor.redo.is_empty(),
            history: open.session().history(),
            tree: TreeView::of(open.session(), true),
            source: Source::of(open, workspace),
        })
    }
}

impl Editor {
    pub fn scene(&self, session: &Session, aids: Aids) -> Option<Scene> {
        let to_move = session.go_cursor()?.1.position().to_move();
        let mut board = session.board(aids, self.tool == Tool::Move);
        if let Tool::Stone(side) = self.tool {
            board.ghost = Some(side);
        }
        (board.aim, board.picks_stones) = (self.aim, self.tool != Tool::Move);
        board.show_part(PointSet::default());
        Some(Scene {
            layout: Layout::Editor,
            players: session.players(),
            headline: Headline::plain(t!(editing, turn = Headline::colour_to_move(to_move))),
            detail: Detail::aiming(&board).unwrap_or_else(|| Detail::advice(self.tool.usage())),
            is_away: false,
            board,
        })
    }
}
