//! Undo, redo and review, the same for both games.

use crate::engine::go::{self, Step};
use crate::engine::{NodeId, PerSide, Player, Point, Record, Replay, Side, mnk};

/// A way to move through a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Travel {
    /// Back to before a person's last move.
    Undo,
    /// On to a person's next turn.
    Redo,
    First,
    Back,
    Forward,
    Last,
    /// To the position after so many moves.
    Seek(usize),
    /// Into this child of the cursor.
    Branch(NodeId),
}

/// Who took a step.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Author {
    Side(Side),
    /// The players together, or the writer of a record.
    Table,
    /// The step changes nothing.
    Nobody,
}

/// What travelling needs to know of a game.
pub trait Turns: Replay {
    /// Of the steps taken, the latest first.
    fn authors(&self) -> impl Iterator<Item = Author>;
    fn is_move(step: &Self::Step) -> bool;
    fn is_silent(step: &Self::Step) -> bool;
    /// The side to move, unless play has stopped.
    fn turn(&self) -> Option<Side>;
}

impl Turns for mnk::Position {
    fn authors(&self) -> impl Iterator<Item = Author> {
        self.moves().iter().rev().filter_map(|&point| self.at(point)).map(Author::Side)
    }

    fn is_move(_: &Point) -> bool {
        true
    }

    fn is_silent(_: &Point) -> bool {
        false
    }

    fn turn(&self) -> Option<Side> {
        (self.status() == mnk::Status::Playing).then(|| self.to_move())
    }
}

impl Turns for go::Position {
    fn authors(&self) -> impl Iterator<Item = Author> {
        self.steps().rev().map(|step| match *step {
            Step::Move(side, _) | Step::Resign(side) => Author::Side(side),
            Step::Edit(_) | Step::Count(_) | Step::Resume => Author::Table,
            Step::Note => Author::Nobody,
        })
    }

    fn is_move(step: &Step) -> bool {
        step.as_move().is_some()
    }

    fn is_silent(step: &Step) -> bool {
        *step == Step::Note
    }

    fn turn(&self) -> Option<Side> {
        (self.phase() == go::Phase::Playing).then(|| self.to_move())
    }
}

/// Whether undo and redo pass over the moves of `side`: those of a computer that plays a person.
fn is_skipped(players: &PerSide<Player>, side: Side) -> bool {
    players[side].computer.is_some() && players[side.other()].computer.is_none()
}

/// How many steps undo would take back.
pub fn undo_depth(position: &impl Turns, players: &PerSide<Player>) -> Option<usize> {
    let stops = |author| match author {
        Author::Side(side) => !is_skipped(players, side),
        Author::Table => true,
        Author::Nobody => false,
    };
    position.authors().position(stops).map(|latest| latest + 1)
}

/// The nodes of the line, each with the number of moves made up to it.
pub fn numbered<P: Turns>(record: &Record<P>) -> impl Iterator<Item = (NodeId, usize)> {
    record.line().scan(0, |moves, id| {
        *moves += usize::from(record.step(id).is_some_and(P::is_move));
        Some((id, *moves))
    })
}

/// Moves the cursor; false if it stayed.
pub fn travel<P: Turns>(record: &mut Record<P>, players: &PerSide<Player>, how: Travel) -> bool {
    let from = record.cursor();
    let target = match how {
        Travel::Undo => undo_depth(record.position(), players)
            .and_then(|depth| (0..depth).try_fold(from, |id, _| record.parent(id))),
        Travel::Redo => return redo(record, players),
        Travel::First => Some(NodeId::ROOT),
        Travel::Back => record.parent(from),
        Travel::Forward => record.next(from),
        Travel::Last => record.line().last(),
        Travel::Seek(moves) => {
            numbered(record).take_while(|&(_, made)| made <= moves).last().map(|(id, _)| id)
        }
        Travel::Branch(child) => record.children(from).contains(&child).then_some(child),
    };
    record.go_to(target.unwrap_or(from));
    record.cursor() != from
}

fn redo<P: Turns>(record: &mut Record<P>, players: &PerSide<Player>) -> bool {
    let moved = record.forward();
    while let Some(next) = record.next(record.cursor()) {
        let computers_turn = record.position().turn().is_some_and(|side| is_skipped(players, side));
        if !computers_turn && !record.step(next).is_some_and(P::is_silent) {
            break;
        }
        record.go_to(next);
    }
    moved
}
