//! Links of version 1, which had a cursor and no head.
//!
//! Undoing and looking back were the same there, so the head is inferred. A line that reaches a
//! result was played to it. Otherwise the cursor is the head, and the rest can be redone, unless
//! the computer is to move there, which only looking back led to. The game opens at the cursor.
//!
//! A seat is choice(4): a person, easy, medium or hard. After the branches, each node with children
//! has the one that redo led to, and then comes the cursor. Go ends with optional counting marks,
//! the optional end of a file's main line, and the result as text. There are no sections.

use std::iter;

use super::bits::Reader;
use super::{Header, go, mnk, tree};
use crate::engine::go::{Origin, Phase, Step};
use crate::engine::mnk::{Series, Status};
use crate::engine::{self, Game, Kind, Level, NodeId, Record, Replay, Seat, Tree};

pub(super) const VERSION: char = '1';

const LEVELS: [Option<Level>; 4] =
    [None, Some(Level::Easy), Some(Level::Medium), Some(Level::Hard)];

/// What followed a tree's branches.
struct Trail {
    /// By node: the child that redo led to.
    next: Vec<Option<NodeId>>,
    cursor: NodeId,
}

impl Trail {
    fn read<S: Clone + PartialEq>(input: &mut Reader, tree: &Tree<S>) -> Option<Self> {
        let next = tree.ids().map(|id| match tree.children(id) {
            [] => Some(None),
            children => input.one_of(children).map(Some),
        });
        let next = next.collect::<Option<_>>()?;
        Some(Self { next, cursor: tree::read_node(input, tree)? })
    }

    /// Where redo ended.
    fn end(&self) -> NodeId {
        iter::successors(Some(self.cursor), |id| self.next[id.index()])
            .last()
            .unwrap_or(self.cursor)
    }

    /// The record with its head at the cursor, and each fork in the order that a saved file had.
    fn record<P: Replay>(&self, start: P, mut tree: Tree<P::Step>) -> Record<P> {
        self.next.iter().flatten().for_each(|&id| tree.promote(id));
        Record::from_tree(start, tree, self.cursor, self.end())
    }
}

pub(super) fn read_seat(input: &mut Reader) -> Option<Seat> {
    Some(input.one_of(&LEVELS)?.map_or(Seat::Local, |level| Seat::Computer(level.into())))
}

pub(super) fn read_game(input: &mut Reader, header: Header) -> Option<Game> {
    Some(match header.kind {
        Kind::Mnk | Kind::Five => read_series(input, header)?.into(),
        Kind::Go => read_go(input, header)?.into(),
    })
}

fn read_series(input: &mut Reader, Header { size, players, .. }: Header) -> Option<Series> {
    let (start, marks) = mnk::read_start(input, size)?;
    let rounds = mnk::read_rounds(input, start, |input, start, tree| {
        let trail = Trail::read(input, &tree)?;
        let mut record = trail.record(start, tree);
        let is_over = record.cursor_at(trail.end()).position().status() != Status::Playing;
        if is_over || players[record.position().to_move()].seat != Seat::Local {
            record.promote(trail.end());
        }
        record.open_at(trail.cursor);
        Some(record)
    })?;
    let current = rounds.len() - 1;
    Series::from_rounds(rounds, current, players, marks)
}

fn read_go(input: &mut Reader, Header { size, players, .. }: Header) -> Option<engine::go::Game> {
    let (start, tree) = go::read_branches(input, size)?;
    let trail = Trail::read(input, &tree)?;
    let marks =
        input.optional(|input| Some((tree::read_node(input, &tree)?, input.points(size)?)))?;
    let recorded_end = input.optional(|input| tree::read_node(input, &tree))?;
    // A count whose agreement was undone showed the stones that had been agreed on.
    let agreed = match trail.next[trail.cursor.index()].and_then(|next| tree.step(next)) {
        Some(Step::Count(dead)) => Some((trail.cursor, **dead)),
        _ => None,
    };

    let record = match recorded_end {
        Some(end) => Record::from_tree(start, tree, end, end),
        None => trail.record(start, tree),
    };
    let mut game = engine::go::Game::from_record(record, players);
    game.info.result = input.text()?;
    game.marks = marks.filter(|&(node, _)| node == trail.cursor).or(agreed).or(marks);
    game.origin = if recorded_end.is_some() { Origin::File } else { Origin::Played };

    // In a file's game, only moves that went on from its end were play.
    let line = game.record.tree().path(trail.end());
    let has_gone_on = |end| game.recorded_result().is_none() && line.contains(&end);
    if recorded_end.is_none_or(has_gone_on) {
        game.record.promote(trail.end());
        let shown = game.record.cursor_at(trail.cursor);
        let is_persons_turn = shown.position().phase() != Phase::Playing
            || game.players[shown.position().to_move()].seat == Seat::Local;
        if !game.is_over() && is_persons_turn && recorded_end.is_none_or(|end| end < trail.cursor) {
            game.record.promote(trail.cursor);
        }
        if recorded_end.is_some_and(|end| end != game.record.head().node()) {
            game.origin = Origin::Continued;
        }
    }
    game.record.open_at(trail.cursor);
    Some(game)
}
