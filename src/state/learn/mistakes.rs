//! The mistakes of reviewed games that come back as problems.

use std::hash::Hasher;

use fnv::FnvHasher;

use crate::analysis::{Cost, Mistake, Place};
use crate::engine::{Game, Seat, Side};
use crate::format::link;
use crate::format::progress::{Learner, OwnMistake};
use crate::state::shared::{BoardView, Stake};

/// A smaller loss is too near to what the estimates themselves are off by.
const CLEAR_TENTHS: i32 = 60;
/// A longer forced line is not to be seen from its first move.
const CLEAR_MOVES: u8 = 4;

/// Those of the `mistakes` in `line` that are the learner's own and have a clear answer, by id.
pub fn worth_keeping(
    learner: &Learner,
    line: &Game,
    mistakes: Vec<Mistake>,
    day: u32,
) -> Vec<(String, OwnMistake)> {
    let players = line.players();
    let is_named = |side: Side| players[side].name.as_ref().is_some_and(|it| learner.is_called(it));
    let is_own = |side: Side| players[side].seat == Seat::Local && !is_named(side.other());
    let keep = |mut mistake: Mistake| {
        let mut before = line.played_line(0, mistake.number.checked_sub(1)?);
        *before.players_mut() = Default::default();
        is_clear(&mistake, &BoardView::of(before.borrowed())).then_some(())?;
        (mistake.played.sequel, mistake.better.sequel) = Default::default();
        let (before, mut hasher) = (link::write(0, before.borrowed()), FnvHasher::default());
        hasher.write(before.as_bytes());
        Some((format!("own-{:x}", hasher.finish()), OwnMistake { day, before, mistake }))
    };
    let own = mistakes.into_iter().filter(|mistake| is_own(mistake.side)).filter_map(keep);
    own.filter(|(id, _)| !learner.mistakes.contains_key(id)).collect()
}

/// It is proved within a few moves, or a large loss with something to show for it on the board.
fn is_clear(mistake: &Mistake, board: &BoardView) -> bool {
    mistake.better.first.is_some()
        && match mistake.cost() {
            Cost::Points(tenths) => tenths >= CLEAR_TENTHS && stake(mistake, board).is_some(),
            Cost::MissedWin { moves, .. } => moves <= CLEAR_MOVES,
            Cost::Hastened { moves } => moves <= 2,
            Cost::Lost { moves, could_draw } => moves <= if could_draw { CLEAR_MOVES } else { 2 },
        }
}

pub fn stake(mistake: &Mistake, board: &BoardView) -> Option<Stake> {
    Stake::of(Place::set(&mistake.changed, board.size), board, mistake.side)
}
