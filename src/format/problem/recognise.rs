//! Telling a problem from a game, in a file that does not say which it is.

use super::marks::{self, Ruling};
use crate::engine::go::{self, Step};
use crate::engine::{Annotations, Flag, Game, NodeId, Side, Tree};
use crate::format::sgf::MAX_GAMES;

/// After a game's moves, or with no mark anywhere, a longer line is a game going on.
const LONGEST_ANSWER: usize = 30;
/// A marked one from a set-up position may be longer: a ladder crosses the whole board.
const LONGEST_LINE: usize = 80;

/// Editors write these where there are no names.
const COLOURS: &str = "black white b w melnie baltie schwarz weiß weiss noir blanc negro negras \
    blanco blancas nero bianco zwart wit czarny biały чёрные черные белые 黑 黒 白 黑方 白方 黑棋 白棋 \
    흑 백";

/// A comment with one of these asks for a move.
const ASKING: [&str; 9] = ["?", "to play", "to move", "sāk", "jāiet", "am zug", "？", "先", "선"];

/// Declares a problem to be one. A record that may be one is made to open before its moves.
pub fn recognise(game: &mut Game) {
    let Game::Go(record) = game else { return };
    if record.is_declared() {
        return;
    }
    let (tree, is_game) = (record.record.tree(), is_between_players(record));
    let has_fork = tree.ids().any(|id| tree.children(id).len() > 1);
    let is_asked = has_words(tree, NodeId::ROOT);
    let question = match record.end_of_set_up().filter(|&node| is_set_up(record, node)) {
        Some(node) if depth(tree, node) > LONGEST_LINE => None,
        Some(node) if is_marked(record, !is_game || has_fork) => Some(past_lead_in(tree, node)),
        Some(node) if depth(tree, node) > LONGEST_ANSWER => None,
        // A game that was played here from a position has a date, and may have trials.
        Some(node) if !is_game && (is_asked || has_fork && record.info.date.is_none()) => {
            Some(past_lead_in(tree, node))
        }
        Some(node) if is_asked || has_fork => return record.record.open_at(node),
        _ => within_game(tree, is_game),
    };
    if question.is_some() && question != game.question() {
        game.declare(question);
    }
}

/// The problems of a book that is kept as the branches of one root. `None` for any other record.
pub fn split_book(book: &go::Game) -> Option<Vec<Game>> {
    let tree = book.record.tree();
    let branches = book.positions().filter(|all| all.len() <= MAX_GAMES)?;
    let is_move = |id| tree.step(id).and_then(Step::as_move).is_some();
    if !branches.iter().any(|&branch| tree.main_line(branch).any(is_move)) {
        return None;
    }
    let mut cursor = book.record.cursor_at(NodeId::ROOT);
    let problem = |&branch: &NodeId| {
        book.record.look(&mut cursor, branch);
        let mut part = go::Game::study_of(cursor.position());
        part.record.graft(NodeId::ROOT, tree, branch);
        let said = tree.annotations(branch).map(|said| &said.name);
        part.info.title = said.filter(|name| !name.is_empty()).cloned();
        let mut part = Game::from(part);
        recognise(&mut part);
        part
    };
    Some(branches.iter().map(problem).collect())
}

fn is_between_players(game: &go::Game) -> bool {
    let is_colour = |name: &str| COLOURS.split(' ').any(|it| it == name.trim().to_lowercase());
    let mut names = game.players.iter().filter_map(|player| player.name.as_deref());
    game.recorded_result().is_some() || names.any(|name| !is_colour(name))
}

/// Whether the stones at `node` are more than a handicap.
fn is_set_up(game: &go::Game, node: NodeId) -> bool {
    let cursor = game.record.cursor_at(node);
    let (stones, turn) = (cursor.position().board().all_stones(), cursor.position().to_move());
    let is_handicap = game.setup().handicap() > 0 || turn == Side::Second;
    !stones[Side::Second].is_empty()
        || !stones[Side::First].is_empty() && !is_handicap && is_marked(game, false)
}

/// Good and bad moves are found in a game's commentary too, and count only if `takes_any`.
fn is_marked(game: &go::Game, takes_any: bool) -> bool {
    let is_judgement = |flag: Flag| matches!(flag, Flag::Good | Flag::Bad | Flag::GoodFor(_));
    said(game).any(|said| {
        marks::of_a_problem(said).is_some()
            || takes_any && said.flags.iter().any(|it| is_judgement(it.0))
    })
}

/// The nodes from `start` up to the first fork or the first marked move.
fn trunk(tree: &Tree<Step>, start: NodeId) -> Vec<NodeId> {
    let next = |&id: &NodeId| match *tree.children(id) {
        [only] if mark(tree, only).is_none() => Some(only),
        _ => None,
    };
    std::iter::successors(Some(start), next).collect()
}

/// A set-up position may be followed by moves that only lead to the question.
fn past_lead_in(tree: &Tree<Step>, start: NodeId) -> NodeId {
    let trunk = trunk(tree, start);
    let asks = |&id: &NodeId| {
        let comment = tree.annotations(id).map(|said| said.comment.to_lowercase());
        comment.is_some_and(|comment| ASKING.iter().any(|word| comment.contains(word)))
    };
    if !tree.path(start).iter().any(asks)
        && let Some(question) =
            trunk.iter().copied().find(|id| asks(id) && !tree.children(*id).is_empty())
    {
        return question;
    }
    // One move, and then a choice in which only the other side is ever right, and not always.
    let mover = |id| Some(tree.step(id)?.as_move()?.0);
    let [_, first] = trunk[..] else { return start };
    let right: Vec<_> = tree.ids().filter(|&id| mark(tree, id) == Some(Ruling::Right)).collect();
    let is_failing =
        |&branch: &NodeId| tree.main_line(branch).all(|id| right.binary_search(&id).is_err());
    let is_others = !right.is_empty() && right.iter().all(|&id| mover(id) != mover(first));
    if is_others && tree.children(first).iter().any(is_failing) { first } else { start }
}

/// The position after a game's moves, if it is asked about and only short, marked lines follow it.
fn within_game(tree: &Tree<Step>, is_game: bool) -> Option<NodeId> {
    let trunk = trunk(tree, NodeId::ROOT);
    let last = *trunk.last()?;
    // The answer may begin with forced moves, before its first fork.
    let near = trunk[1..].iter().rev().take(LONGEST_ANSWER / 3).step_by(2);
    let asked = near.copied().find(|&id| has_words(tree, id));
    let has = |wanted| tree.ids().skip(1).any(|id| mark(tree, id) == Some(wanted));
    let ends_marked =
        |&first: &NodeId| tree.main_line(first).last().is_some_and(|id| mark(tree, id).is_some());
    let is_problem = match *tree.children(last) {
        [] => false,
        [only] => asked.is_some() && ends_marked(&only) && has(Ruling::Right),
        _ if !is_game => has(Ruling::Right) || asked.is_some() && has(Ruling::Wrong),
        // The main line of a commented game just goes on.
        [main, ..] => {
            has(Ruling::Right)
                && (ends_marked(&main)
                    || asked.is_some() && tree.main_line(main).count() <= LONGEST_ANSWER / 3)
        }
    };
    let question = asked.unwrap_or(last);
    (is_problem && depth(tree, question) <= LONGEST_ANSWER).then_some(question)
}

fn mark(tree: &Tree<Step>, id: NodeId) -> Option<Ruling> {
    tree.annotations(id).and_then(marks::of_a_problem)
}

fn has_words(tree: &Tree<Step>, id: NodeId) -> bool {
    tree.annotations(id).is_some_and(Annotations::has_words)
}

/// What the nodes after the root say.
fn said(game: &go::Game) -> impl Iterator<Item = &Annotations> {
    game.record.tree().ids().skip(1).filter_map(|id| game.record.tree().annotations(id))
}

/// The length of the longest line from `node`, which lies before any fork.
fn depth(tree: &Tree<Step>, node: NodeId) -> usize {
    let mut depths = Vec::new();
    for id in tree.ids() {
        depths.push(tree.parent(id).map_or(0, |parent| depths[parent.index()] + 1));
    }
    depths.iter().max().map_or(0, |deepest: &usize| deepest - depths[node.index()])
}
