//! A review written into a copy of its game, as comments and variations.

use super::GameReview;
use super::finding::Finding;
use crate::analysis::Branch;
use crate::engine::go::{Game, Move, Step};
use crate::engine::{Annotations, Markup, NodeId, PointSet, Shape};
use crate::state::shared::BoardView;
use crate::text::{Language, Text, t};

impl GameReview {
    /// `game` is the one that was reviewed.
    pub fn annotate(&self, mut game: Game, language: Language) -> Game {
        let (tree, played) = (game.record.tree(), game.record.head().path());
        let is_move = |fork: &&[NodeId]| tree.step(fork[1]).and_then(Step::as_move).is_some();
        let moves: Vec<_> = played.windows(2).filter(is_move).map(|it| (it[0], it[1])).collect();
        let note = |game: &mut Game, node, text: Text, marked: Option<PointSet>| {
            let markup = marked.map(|points| (Markup::Shape(Shape::Triangle), points));
            let (comment, markup) = (text.say(language), markup.into_iter().collect());
            game.record.annotate(node, Annotations { comment, markup, ..Annotations::default() });
        };
        let analysis = self.analysis();
        let mistakes = analysis
            .mistakes
            .iter()
            .filter_map(|mistake| Some((mistake, *moves.get(mistake.number.checked_sub(1)?)?)));
        let mut better_moves = Vec::new();
        for (mistake, (fork, node)) in mistakes.clone() {
            let before = self.line.game().played_line(0, mistake.number - 1);
            let found = Finding::new(mistake, analysis, &BoardView::of(before.borrowed()));
            let text = Text::join(" ", [found.explanation(&self.players), found.advice()]);
            note(&mut game, node, text, found.reason.map(|(_, marked)| marked));
            if let Some(start) = add_line(&mut game, fork, &mistake.better) {
                note(&mut game, start, t!(note_better_move, number = mistake.number), None);
                better_moves.push(start);
            }
        }
        // The answer to one mistake is often the better move of the next, and is named as that.
        for (mistake, (fork, _)) in mistakes {
            let start = add_line(&mut game, fork, &mistake.played);
            if let Some(start) = start.filter(|start| !better_moves.contains(start)) {
                note(&mut game, start, t!(note_likely_line, number = mistake.number), None);
            }
        }
        if analysis.is_complete() {
            note(&mut game, NodeId::ROOT, t!(review_signed, caveat = self.caveat()), None);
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
