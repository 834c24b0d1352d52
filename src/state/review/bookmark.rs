//! Where a tab is in a review, so that a reload, or a game begun from it, does not lose the place.

use serde::{Deserialize, Serialize};

use super::GameReview;
use super::focus::Showing;
use crate::analysis::{Place, Play};
use crate::engine::{Kind, Location};
use crate::state::shared::{
    Action, CursorPlace, OpenDocument, Outcome, Session, Stage, Travel, Workspace,
};
use crate::text::t;

/// The tab's values: its place in the latest review, and that which a game was begun from.
pub const LATEST: &str = "review";
pub const ORIGIN: &str = "review-origin";

#[derive(Serialize, Deserialize)]
pub struct Bookmark {
    /// The document's key, the game's index in it, and the document's cursor.
    game: (String, usize),
    cursor: (usize, usize),
    moves: usize,
    what_if: Vec<Play>,
    /// The index of the mistake on the board, and any move that is being tried in its place.
    focus: Option<(usize, Showing, Vec<Play>)>,
}

impl Bookmark {
    pub fn new(review: &GameReview, open: &OpenDocument) -> Self {
        let Location { round, node } = open.session().location();
        let moves = review.line.history().at_move;
        let tried = review.what_if.iter().filter_map(Session::position).flat_map(|it| it.moves());
        let what_if = tried.skip(moves).map(|(_, play)| play.point().map(Place::from)).collect();
        let focus = review.focus.as_ref().map(|focus| {
            let tried = focus.moves().iter().filter(|_| focus.showing == Showing::Retry);
            (focus.index, focus.showing, tried.map(|it| it.map(Place::from)).collect())
        });
        Self { game: open.game_id(), cursor: (round, node), moves, what_if, focus }
    }

    pub fn recall(workspace: &Workspace, kind: Kind, name: &str) -> Option<Self> {
        serde_json::from_str(workspace.recall(kind, name)).ok()
    }

    pub fn keep(&self, workspace: &mut Workspace, kind: Kind, name: &str) {
        workspace.remember(kind, name, serde_json::to_string(self).unwrap_or_default());
    }

    /// Turns a review that has just been opened to this place, if it is of the same game.
    pub fn turn_to(self, review: &mut GameReview, open: &OpenDocument) {
        if self.game != open.game_id() || self.cursor.0 != open.session().location().round {
            return;
        }
        review.look(Travel::Seek(self.moves));
        let action =
            |play: Play| Action::play(play.and_then(|it| it.on(open.session().game().size())));
        self.what_if.into_iter().for_each(|play| drop(review.act(action(play), true)));
        let Some((index, showing, tried)) = self.focus else { return };
        review.select(index);
        if let Some(focus) = &mut review.focus {
            focus.show(showing);
            tried.into_iter().for_each(|play| drop(focus.try_move(action(play))));
        }
    }

    /// Opens its game at its review.
    pub fn reopen(self, workspace: &mut Workspace) {
        workspace.read(vec![self.game.0.clone()], move |workspace, saves| {
            let (round, node) = self.cursor;
            let cursor = CursorPlace::At(Location { round, node });
            let mut open = saves.open(&self.game.0, cursor)?.ok_or(t!(review_is_gone))?;
            open.want(self.game.1, cursor);
            let kind = open.kind();
            workspace.open(open);
            workspace.show(kind, Stage::Review);
            self.keep(workspace, kind, LATEST);
            Ok(Outcome::default())
        });
    }
}
