//! From a record's marks to its right lines. This is the one place that decides what is right.
//!
//! A line is right up to a move that is marked right, unless the solver has made a move marked
//! wrong on the way. Where only wrong lines are marked, those that are left are right.

use super::solution::{Guess, SetUp, Solution};
use crate::engine::go::Step;
use crate::engine::{GameRef, NodeId, Side, Tree};
use crate::format::problem::marks::{self, Ruling};

/// A record's lines from its question on, with everything but the moves folded into them.
#[derive(Default)]
struct Lines {
    tree: Tree<Guess>,
    /// By node.
    facts: Vec<Facts>,
    set_ups: Vec<SetUp>,
    /// Wrong lines are marked by a property, whose writer has marked all of them.
    marks_all_wrong: bool,
}

#[derive(Clone, Copy, Default)]
struct Facts {
    is_solvers: bool,
    mark: Option<Ruling>,
}

/// A node of the record that is yet to be read.
#[derive(Clone)]
struct Visit {
    source: NodeId,
    /// The node of the last move before it.
    place: NodeId,
    to_move: Side,
    /// The solver has made a wrong move.
    has_failed: bool,
    /// Its variation is called right as a whole, so that the mark belongs at the end.
    is_called_right: bool,
    /// Nodes at the head of a variation, which speak of its first move.
    heading: Vec<NodeId>,
}

impl Solution {
    /// The lines from `question` in which `solver` moves first.
    pub fn of_record(game: GameRef, question: NodeId, solver: Side) -> Self {
        let lines = Lines::read(&game.steps(), question, solver);
        let (ends, is_guessed) = lines.ends();
        let mut solution = Self::new(lines.tree, &ends);
        (solution.set_ups, solution.is_guessed) = (lines.set_ups, is_guessed);
        solution
    }
}

impl Lines {
    fn read(record: &Tree<Step>, question: NodeId, solver: Side) -> Self {
        let mut lines = Self { facts: vec![Facts::default()], ..Self::default() };
        let (source, place, heading) = (question, NodeId::ROOT, Vec::new());
        let start = Visit {
            source,
            place,
            to_move: solver,
            has_failed: false,
            is_called_right: false,
            heading,
        };
        let mut pending = Vec::new();
        queue(&mut pending, record, &start);
        while let Some(mut visit) = pending.pop() {
            match record.step(visit.source) {
                Some(&Step::Move(side, play)) if side == visit.to_move => {
                    visit.place = lines.tree.follow(visit.place, Guess::At(play.point()));
                    let facts = Facts { is_solvers: side == solver, mark: None };
                    lines.facts.resize(lines.tree.ids().len(), facts);
                    visit.to_move = side.other();
                    for source in std::mem::take(&mut visit.heading) {
                        lines.fold(record, source, &mut visit, solver);
                    }
                    lines.fold(record, visit.source, &mut visit, solver);
                }
                Some(Step::Note | Step::Edit(_)) if is_heading(record, &visit) => {
                    visit.heading.push(visit.source);
                }
                Some(Step::Note | Step::Edit(_)) => {
                    lines.fold(record, visit.source, &mut visit, solver);
                }
                _ => continue,
            }
            if visit.is_called_right
                && !visit.has_failed
                && record.children(visit.source).is_empty()
            {
                lines.facts[visit.place.index()].mark = Some(Ruling::Right);
            }
            queue(&mut pending, record, &visit);
        }
        lines
    }

    /// Gives the last move what the node `source` says and sets up.
    fn fold(&mut self, record: &Tree<Step>, source: NodeId, visit: &mut Visit, solver: Side) {
        let (node, mover) = (visit.place, visit.to_move.other());
        if let Some(Step::Edit(edit)) = record.step(source) {
            let (is_before, edit) = (source != visit.source, (**edit).clone());
            self.set_ups.push(SetUp { node, is_before, edit });
        }
        let Some(said) = record.annotations(source).filter(|_| node != NodeId::ROOT) else {
            return;
        };
        self.tree.annotate(node, said.clone());
        let (mut mark, flag) =
            (marks::of(said, solver, mover), marks::of_flags(said, solver, mover));
        self.marks_all_wrong |= flag == Some(Ruling::Wrong);
        if mark == Some(Ruling::Wrong) && flag.is_none() && mover != solver {
            // Where the solver has the last word, the mistake was the opponent's own.
            let last = record.main_line(source).filter_map(|id| record.step(id)?.as_move()).last();
            mark.take_if(|_| last.is_some_and(|(side, _)| side == solver));
        }
        visit.is_called_right |=
            mark == Some(Ruling::Right) && (source != visit.source || marks::is_named_right(said));
        visit.has_failed |= mark == Some(Ruling::Wrong) && mover == solver;
        let facts = &mut self.facts[node.index()];
        facts.mark =
            facts.mark.max(mark.filter(|&mark| mark == Ruling::Wrong || !visit.has_failed));
    }

    /// Where the right lines end, and whether one had to be guessed.
    fn ends(&self) -> (Vec<NodeId>, bool) {
        let Self { tree, facts, .. } = self;
        let [mut right_below, mut wrong_below, mut refuted] =
            [(); 3].map(|()| vec![false; facts.len()]);
        for id in tree.ids().collect::<Vec<_>>().into_iter().rev() {
            let (children, Facts { is_solvers, mark }) = (tree.children(id), facts[id.index()]);
            let has = |below: &[bool], mark| {
                children.iter().any(|it| below[it.index()] || facts[it.index()].mark == Some(mark))
            };
            right_below[id.index()] = has(&right_below, Ruling::Right);
            wrong_below[id.index()] = has(&wrong_below, Ruling::Wrong);
            let mut fails = children.iter().map(|child| refuted[child.index()]);
            refuted[id.index()] = mark == Some(Ruling::Wrong)
                || if is_solvers {
                    fails.any(|it| it)
                } else {
                    fails.len() > 0 && fails.all(|it| it)
                };
        }

        let is_last_right =
            |id: &NodeId| facts[id.index()].mark == Some(Ruling::Right) && !right_below[id.index()];
        // A line goes on past its mark only to get by a wrong move that is marked too.
        let goes_on = |id: &NodeId| wrong_below[id.index()] && !refuted[id.index()];
        let (mut pending, mut ends): (Vec<_>, Vec<_>) =
            tree.ids().filter(is_last_right).partition(goes_on);
        if !right_below[0] && !refuted[0] && facts.len() > 1 {
            pending.push(NodeId::ROOT);
        }
        let mut is_guessed = false;
        while let Some(node) = pending.pop() {
            let mut left: Vec<_> =
                tree.children(node).iter().copied().filter(|it| !refuted[it.index()]).collect();
            if !facts[node.index()].is_solvers && !self.marks_all_wrong {
                is_guessed |= left.len() > 1;
                left.truncate(1);
            }
            ends.extend(left.is_empty().then_some(node));
            pending.extend(left);
        }
        (ends, is_guessed)
    }
}

/// In the record's order, when they are taken from the end.
fn queue(pending: &mut Vec<Visit>, record: &Tree<Step>, visit: &Visit) {
    let children = record.children(visit.source).iter().enumerate().rev();
    pending.extend(children.map(|(at, &source)| Visit {
        source,
        is_called_right: visit.is_called_right && at == 0,
        ..visit.clone()
    }));
}

/// Any other node without a move speaks of the move before it.
fn is_heading(record: &Tree<Step>, visit: &Visit) -> bool {
    /// More nodes than this before a move are a lecture.
    const LONGEST: usize = 8;
    let is_at_fork = record.parent(visit.source).is_some_and(|it| record.children(it).len() > 1);
    let mut ahead = record.main_line(visit.source).take(LONGEST - visit.heading.len());
    (is_at_fork || !visit.heading.is_empty())
        && ahead.any(|id| record.step(id).and_then(Step::as_move).is_some())
}
