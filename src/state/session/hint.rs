//! A hint, from being asked for to being shown.

use super::{Effect, Outcome};
use crate::analysis::Place;
use crate::engine::Side;
use crate::format::worker::{Advice, Answer};
use crate::state::Refusal;
use crate::state::view::{BoardView, Detail, Stake};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Hint {
    #[default]
    Unasked,
    Wanted,
    Given(Advice),
}

impl Hint {
    pub fn ask(&mut self) {
        if *self == Self::Unasked {
            *self = Self::Wanted;
        }
    }

    pub fn take(&mut self, answer: Option<Answer>) -> Outcome {
        let Some(Answer::Hint(advice)) = answer else {
            *self = Self::Unasked;
            return Err(Refusal::WorkerFailed);
        };
        *self = Self::Given(advice);
        Ok(Effect::default())
    }

    /// `mover` is to move on `board`.
    pub fn paint(&self, board: &mut BoardView, mover: Side) {
        let Self::Given(Advice { play, at_stake, .. }) = self else { return };
        let [point, at_stake] = [play.as_slice(), at_stake].map(|it| Place::set(it, board.size));
        board.paint(point, |point| point.hint = true);
        if Stake::of(at_stake, board, mover).is_some() {
            board.paint(at_stake - point, |point| point.at_stake = true);
        }
    }

    pub fn detail(&self, board: &BoardView, mover: Side) -> Option<Detail> {
        match self {
            Self::Unasked => None,
            Self::Wanted => Some(Detail::SeekingHint),
            Self::Given(Advice { play, reason, at_stake, reading }) => Some(Detail::Hint {
                point: play.and_then(|place| place.on(board.size)).map(|at| board.size.name(at)),
                reason: reason.map(|sent| sent.0),
                stake: Stake::of(Place::set(at_stake, board.size), board, mover),
                reading: *reading,
            }),
        }
    }
}
