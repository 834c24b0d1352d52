//! Undo and redo by whole turns, the same for every game.

use crate::engine::go::{self, Move, Step};
use crate::engine::{PerSide, Player, Record, Replay, Seat, Side, mnk};
use crate::state::shared::Permissions;
use crate::text::{Text, t};

/// Who took a step.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Author {
    Side(Side),
    /// The players together, or the writer of a record.
    Both,
    /// The step changes nothing.
    Nobody,
}

/// What moving through a record needs to know of a game.
pub trait Turns: Replay {
    /// Of the steps taken, the latest first.
    fn authors(&self) -> impl Iterator<Item = Author>;
    /// The moves made so far.
    fn move_count(&self) -> usize;
    /// `None` for a step that no player takes.
    fn step_name(&self, step: &Self::Step) -> Option<Text>;
    fn is_move(step: &Self::Step) -> bool;
    fn is_silent(step: &Self::Step) -> bool;
}

impl Turns for mnk::Position {
    fn authors(&self) -> impl Iterator<Item = Author> {
        self.steps().into_iter().rev().map(|(side, _)| Author::Side(side))
    }

    fn move_count(&self) -> usize {
        self.moves().len()
    }

    fn step_name(&self, step: &mnk::Step) -> Option<Text> {
        Some(match *step {
            mnk::Step::Place(point) => self.setup().size().name(point).into(),
            mnk::Step::Choose(choice) => choice.into(),
        })
    }

    fn is_move(step: &mnk::Step) -> bool {
        step.point().is_some()
    }

    fn is_silent(_: &mnk::Step) -> bool {
        false
    }
}

impl From<mnk::Choice> for Text {
    fn from(choice: mnk::Choice) -> Self {
        match choice {
            mnk::Choice::Black => t!(black),
            mnk::Choice::White => t!(white),
            mnk::Choice::TwoMore => t!(two_more),
        }
    }
}

impl Turns for go::Position {
    fn authors(&self) -> impl Iterator<Item = Author> {
        self.steps().rev().map(|step| match *step {
            Step::Move(side, _) | Step::Resign(side) => Author::Side(side),
            Step::Edit(_) | Step::Count(_) | Step::Resume => Author::Both,
            Step::Note => Author::Nobody,
        })
    }

    fn move_count(&self) -> usize {
        self.move_count()
    }

    fn step_name(&self, step: &Step) -> Option<Text> {
        match *step {
            Step::Move(_, Move::Place(point)) => Some(self.setup().size().name(point).into()),
            Step::Move(_, Move::Pass) => Some(t!(branch_pass)),
            Step::Resign(_) => Some(t!(branch_resignation)),
            _ => None,
        }
    }

    fn is_move(step: &Step) -> bool {
        step.as_move().is_some()
    }

    fn is_silent(step: &Step) -> bool {
        *step == Step::Note
    }
}

pub fn has_person(players: &PerSide<Player>) -> bool {
    players.iter().any(|player| player.seat == Seat::Local)
}

/// Whether `side` is a computer that plays a person. Undo and redo pass over its moves.
pub fn is_replying(players: &PerSide<Player>, side: Side) -> bool {
    players[side].seat != Seat::Local && has_person(players)
}

/// Grants the undo and the redo of the head, where there is a turn to take back or to bring back.
pub fn permit<P: Turns>(may: &mut Permissions, record: &Record<P>, players: &PerSide<Player>) {
    may.undo = undo_depth(record.position(), players).is_some().into();
    may.redo = (!record.head().ahead().is_empty()).into();
}

/// How many steps undo would take back.
fn undo_depth(position: &impl Turns, players: &PerSide<Player>) -> Option<usize> {
    let stops = |author| match author {
        Author::Side(side) => !is_replying(players, side),
        Author::Both => true,
        Author::Nobody => false,
    };
    position.authors().position(stops).map(|latest| latest + 1)
}

/// Takes the head back to before a person's last move. False if there is none.
pub fn undo<P: Turns>(record: &mut Record<P>, players: &PerSide<Player>) -> bool {
    undo_depth(record.position(), players).is_some_and(|steps| (0..steps).all(|_| record.undo()))
}

/// Takes the head on to a person's next turn. False if nothing was undone.
pub fn redo<P: Turns>(record: &mut Record<P>, players: &PerSide<Player>) -> bool {
    let has_moved = record.redo();
    while let Some(next) = record.head().ahead().first().and_then(|&id| record.tree().step(id)) {
        let is_computers = record.position().turn().is_some_and(|side| is_replying(players, side));
        if !is_computers && !P::is_silent(next) {
            break;
        }
        record.redo();
    }
    has_moved
}

/// [`undo`] or [`redo`].
pub type Way<P> = fn(&mut Record<P>, &PerSide<Player>) -> bool;
