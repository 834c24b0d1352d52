//! What a Go board shows beside its stones: the count, the aids and a record's markup.

use super::GoSession;
use crate::analysis::Place;
use crate::engine::go::{Move, Phase, Position, Rules, Step};
use crate::engine::{Annotations, Cursor, Kind, Markup, PerSide, PointSet, Side, Tree};
use crate::state::shared::board::{Claim, Figure, Trace};
use crate::state::shared::{Aid, Aids, BoardView};

impl GoSession {
    pub fn board(&self, aids: Aids, can_play: bool) -> BoardView {
        let (tree, node) = (self.game.record.tree(), self.cursor.node());
        let (position, count) = (self.cursor.position(), self.count());
        let mut board =
            BoardView::new(Kind::Go, position.setup().size(), |at| position.board().at(at));
        show_last_move(&mut board, position);
        board.paint(position.ko_points(), |point| point.ko = true);
        match &count {
            Some((score, dead)) => show_count(&mut board, &score.territory, score.neutral, *dead),
            None if self.is_counting() => {
                let tapped = self.game.marks_at(node).unwrap_or_default();
                board.paint(tapped, |point| point.dead = true);
            }
            None => show_aids(&mut board, position, aids),
        }
        if count.is_none() && aids.shows(Aid::Numbers) {
            show_numbers(&mut board, tree, self.cursor.inner());
        }
        show_inherited(&mut board, tree, self.cursor.inner());
        let children = Some(tree.children(node)).filter(|children| children.len() > 1);
        for (&child, number) in children.unwrap_or_default().iter().zip(1..) {
            if let Some(&Step::Move(_, Move::Place(at))) = tree.step(child) {
                board.paint(at.into(), |point| point.figure = Some(Figure::Branch(number)));
            }
        }
        if let Some(annotations) = tree.annotations(node) {
            board.annotate(annotations);
            if count.is_none() {
                show_recorded_count(&mut board, annotations, position);
            }
        }
        if let Some(survey) = self.survey().filter(|_| self.shows_estimate(aids)) {
            for (side, owned) in [(Side::First, &survey.black), (Side::Second, &survey.white)] {
                let likely = Place::set(owned, board.size) - position.board().stones(side);
                board.paint(likely, |point| point.claim = Some(Claim::Likely(side)));
            }
        }
        board.ghost = can_play.then(|| position.to_move());
        board.aim = self.cursor.aim;
        board.picks_stones = self.is_counting();
        board
    }
}

/// The points that the last move emptied.
pub fn just_captured(position: &Position) -> PointSet {
    let before = position.previous_board().map(|before| before.occupied());
    before.unwrap_or_default() & position.board().empty()
}

fn show_last_move(board: &mut BoardView, position: &Position) {
    let (Some((_, Move::Place(at))), Some(before)) =
        (position.last_move(), position.previous_board())
    else {
        return;
    };
    board.paint(at.into(), |point| point.last = point.stone.is_some());
    // The capture that ends a game stays in sight, so that a child can see why it ended.
    let is_final = position.phase() != Phase::Playing;
    for side in Side::BOTH {
        let trace = if is_final { Trace::Decisive(side) } else { Trace::Fading(side) };
        board.paint(before.stones(side) & just_captured(position), |point| {
            point.captured = Some(trace)
        });
    }
}

fn show_count(
    board: &mut BoardView,
    territory: &PerSide<PointSet>,
    neutral: PointSet,
    dead: PointSet,
) {
    board.paint(dead, |point| point.dead = point.stone.is_some());
    board.paint(neutral, |point| point.claim = Some(Claim::Neutral));
    for side in Side::BOTH {
        board.paint(territory[side], |point| point.claim = Some(Claim::Territory(side)));
    }
}

fn show_aids(board: &mut BoardView, position: &Position, aids: Aids) {
    let liberties = aids.shows(Aid::Liberties);
    let atari = aids.shows(Aid::Atari) || matches!(position.setup().rules(), Rules::Capture(_));
    if !liberties && !atari {
        return;
    }
    for chain in position.board().chains() {
        let count = position.board().liberties(chain).len();
        board.paint(chain, |point| {
            point.atari = atari && count == 1;
            point.liberties = liberties.then_some(count);
            point.among_numbers = aids.shows(Aid::Numbers);
        });
    }
}

/// A record may say from which number its moves count on.
fn show_numbers(board: &mut BoardView, tree: &Tree<Step>, cursor: &Cursor<Position>) {
    let (stones, mut next) = (cursor.position().board(), 1_usize);
    for &id in cursor.path() {
        let stated = tree.annotations(id).and_then(|said| said.number);
        next = stated.map_or(next, |number| number as usize);
        match tree.step(id) {
            Some(&Step::Move(side, play)) => {
                let stone = play.point().filter(|&at| stones.at(at) == Some(side));
                let number = Figure::MoveNumber(next);
                board.paint(stone.into_iter().collect(), |point| {
                    point.figure = Some(number.clone())
                });
                next = next.saturating_add(1);
            }
            Some(Step::Edit(edit)) => {
                let set_up = edit.add[Side::First] | edit.add[Side::Second];
                board.paint(set_up, |point| point.figure = None);
            }
            _ => {}
        }
    }
}

/// The dimmed points and the part in view, which hold until a later node says otherwise.
fn show_inherited(board: &mut BoardView, tree: &Tree<Step>, cursor: &Cursor<Position>) {
    let said = || cursor.path().iter().rev().filter_map(|&id| tree.annotations(id));
    board.paint(said().find_map(|it| it.dimmed).unwrap_or_default(), |point| point.dimmed = true);
    board.show_part(said().find_map(|it| it.view).unwrap_or_default());
    // A move must never be out of sight.
    let last = cursor.position().last_move().and_then(|(_, play)| play.point());
    if last.is_some_and(|point| !board.window.contains(point)) {
        board.show_part(PointSet::default());
    }
}

/// The territory that a file marks, with the stones on it as dead.
fn show_recorded_count(board: &mut BoardView, annotations: &Annotations, position: &Position) {
    let marked = |side| annotations.marked(Markup::Territory(side));
    let dead = |side: Side| marked(side) & position.board().stones(side.other());
    let claimed = PerSide::from_fn(|side| marked(side) - position.board().stones(side));
    show_count(board, &claimed, PointSet::default(), dead(Side::First) | dead(Side::Second));
}
