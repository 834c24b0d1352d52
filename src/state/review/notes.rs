//! A review written into a copy of its game, as comments and variations.

use super::GameReview;
use super::finding::{Finding, line_title};
use crate::analysis::Branch;
use crate::engine::go::{Game, Move, Step};
use crate::engine::{Annotations, NodeId};
use crate::state::shared::BoardView;
use crate::text::{Language, Text, t};

impl GameReview {
    /// `game` is the one that was reviewed.
    pub fn annotate(&self, mut game: Game, language: Language) -> Game {
        let (tree, played) = (game.record.tree(), game.record.head().path());
        let is_move = |fork: &&[NodeId]| tree.step(fork[1]).and_then(Step::as_move).is_some();
        let moves: Vec<_> = played.windows(2).filter(is_move).map(|it| (it[0], it[1])).collect();
        let comment = |game: &mut Game, node, text: Text| {
            game.record.annotate(
                node,
                Annotations { comment: text.say(language), ..Annotations::default() },
            );
        };
        for mistake in &self.analysis.mistakes {
            let Some(&(fork, node)) = moves.get(mistake.number.wrapping_sub(1)) else { continue };
            let before = self.line.game().played_line(0, mistake.number - 1);
            let finding = Finding::new(mistake, &BoardView::of(before.borrowed()));
            comment(&mut game, node, finding.explanation(&self.players));
            for (branch, is_better) in [(&mistake.better, true), (&mistake.played, false)] {
                if let Some(start) = add_line(&mut game, fork, branch) {
                    comment(&mut game, start, t!(sentence, clause = line_title(is_better)));
                }
            }
        }
        if self.analysis.is_complete() {
            comment(&mut game, NodeId::ROOT, t!(review_signed, caveat = self.caveat()));
        }
        game
    }
}

/// Returns the node at which the line leaves the played one, if it does.
fn add_line(game: &mut Game, fork: NodeId, branch: &Branch) -> Option<NodeId> {
    let (mut cursor, size) = (game.record.cursor_at(fork), game.setup().size());
    for play in branch.moves() {
        let point = play.and_then(|place| place.on(size));
        // A line that went on from the last move would pass for a part of the game.
        let is_at_end = cursor.node() == game.record.head().node();
        if is_at_end || point.is_some_and(|point| cursor.position().check(point).is_err()) {
            break;
        }
        let step = Step::Move(cursor.position().to_move(), point.map_or(Move::Pass, Move::Place));
        game.record.try_step(&mut cursor, step);
    }
    let played = game.record.head().path();
    cursor.path().iter().copied().find(|node| played.binary_search(node).is_err())
}
