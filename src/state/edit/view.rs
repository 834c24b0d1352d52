//! What the screen of the editor shows.

use super::{Edit, Editor, Field, Tool, change, problem};
use crate::engine::go::Origin;
use crate::engine::{Kind, NodeId, PointSet, Side};
use crate::state::shared::puzzle::Problem;
use crate::state::shared::status::{Detail, Headline, Layout};
use crate::state::shared::tree::TreeView;
use crate::state::shared::{Aids, History, Scene, Session, Source, Stage, Workspace};
use crate::text::{Text, t};

#[derive(Clone, Debug, PartialEq)]
pub struct EditorView {
    pub kind: Kind,
    pub tool: Tool,
    pub to_move: Side,
    /// In the order of [`Field::ALL`].
    texts: [String; Field::ALL.len()],
    /// A game that was played here stays a game.
    pub may_be_problem: bool,
    pub is_problem: bool,
    pub is_at_question: bool,
    /// This node is marked as the end of a right line.
    pub is_right: bool,
    /// What a problem still lacks.
    pub advice: Text,
    pub is_at_start: bool,
    pub can_promote: bool,
    pub can_cut_variation: bool,
    pub can_undo: bool,
    pub can_redo: bool,
    /// Where "done" leads.
    pub exit: Stage,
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
        let (editor, open) = (self.editors.last()?, workspace.shown_at(Stage::Edit)?);
        let (session, current) = (open.session(), open.current());
        let (game, node) = (session.game(), session.node()?);
        let is_own_game = session.go().is_some_and(|game| game.origin == Origin::Played);
        let solution = Problem::of(game).map(|problem| problem.solution);
        Some(EditorView {
            kind: game.kind(),
            tool: editor.tool,
            to_move: game.to_move_at(node),
            texts: Field::ALL.map(|it| change::read(game, node, it, editor.is_typing(it, node))),
            may_be_problem: !is_own_game && current.clock.is_none() && current.friend.is_none(),
            is_problem: session.is_problem(),
            is_at_question: game.question() == Some(node),
            is_right: problem::is_right(game, node),
            advice: match solution {
                Some(solution) if !solution.has_answer() => t!(how_to_set_a_problem),
                Some(solution) if solution.is_guessed => t!(mark_the_answer),
                Some(solution) if solution.has_unplayed_moves() => t!(ends_at_the_tick),
                _ => Text::default(),
            },
            is_at_start: node == NodeId::ROOT,
            can_promote: !game.steps().main_line(NodeId::ROOT).any(|id| id == node)
                || session.permissions().delete_variation.is_granted(),
            can_cut_variation: change::variation_start(game, node).is_some(),
            can_undo: !editor.undo.is_empty(),
            can_redo: !editor.redo.is_empty(),
            exit: if open.is_set() { Stage::Set } else { Stage::Game },
            history: session.history(),
            tree: TreeView::of(session),
            source: Source::of(open, workspace),
        })
    }
}

impl Editor {
    pub fn scene(&self, session: &Session, aids: Aids) -> Option<Scene> {
        let (to_move, players) = (session.game().to_move_at(session.node()?), session.players());
        let mut board = session.board(aids, self.tool == Tool::Move);
        if let Tool::Stone(side) = self.tool {
            board.ghost = Some(side);
        }
        (board.aim, board.picks_stones) = (self.aim, self.tool != Tool::Move);
        board.show_part(PointSet::default());
        let turn = Headline::side_to_move(board.kind, &players, to_move);
        Some(Scene {
            layout: Layout::Editor,
            players,
            headline: Headline::plain(t!(editing, turn = turn)),
            detail: Detail::aiming(&board)
                .unwrap_or_else(|| Detail::advice(self.tool.usage(board.kind))),
            is_away: false,
            board,
        })
    }
}
