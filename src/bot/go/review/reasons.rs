//! Why a move lost points. The rules and the ladder reader suggest a reason, and the change of
//! ownership must bear it out: a wrong reason is worse than none.

use super::futures::Futures;
use crate::analysis::Reason;
use crate::bot::go::board::FastBoard;
use crate::bot::go::nn::Ladders;
use crate::engine::go::Position;
use crate::engine::{Point, PointSet, Side};

/// The place must account for this share of the loss, and the area that is marked for the next.
/// Stones must account for the last share of the place.
const LEAST_SHARE: f32 = 0.4;
const AREA_SHARE: f32 = 0.25;
const STONES_SHARE: f32 = 0.15;
/// So many stones are a group, whose fate is a reason by itself.
const GROUP: usize = 3;
/// The fall in the hold on a chain that puts it in danger, and the hold below which it is.
const WEAKENED: f32 = 0.7;
const UNSAFE: f32 = 0.3;
/// A part of the board that is held this firmly is settled.
const SETTLED: f32 = 0.7;
/// The fewest points, and the least worth, of an area to speak of.
const LEAST_AREA: usize = 2;
const LEAST_WORTH: f32 = 2.5;

/// A reason, with the points that it is about.
type Found = Option<(Reason, PointSet)>;

pub struct Case<'a> {
    pub futures: Futures<'a>,
    /// The position after the played move.
    pub after: &'a Position,
    pub played: Option<Point>,
    pub better: Option<Point>,
    /// The opponent's best answer to the played move.
    pub reply: Option<Point>,
    /// In points.
    pub loss: f32,
}

impl Case<'_> {
    /// The most concrete that holds.
    pub fn reason(&self) -> Found {
        let place = self.futures.place();
        let is_telling = self.futures.worth(place) >= LEAST_SHARE * self.loss;
        let at_place = || self.stones_at(place).or_else(|| self.area(self.futures.heart(place)));
        self.ladder().or_else(|| is_telling.then(at_place)?).or_else(|| self.key_place())
    }

    /// A place far from the move where both sides want to play. It is worth the loss, though that
    /// may be spread too thinly to show in the ownership.
    fn key_place(&self) -> Found {
        let near = |point: Point| PointSet::from(point).grown().grown();
        let (better, reply) = (self.better?, self.reply?);
        let place = (near(better) | near(reply)) & self.futures.before.board().empty();
        let is_far = self.played.is_none_or(|played| !PointSet::from(played).grown().meets(place));
        (is_far && near(better).contains(reply))
            .then_some((Reason::Elsewhere(self.loss.round() as u16), place))
    }

    fn mover(&self) -> Side {
        self.futures.before.to_move()
    }

    /// A run from atari that is caught, or a chase that the prey escapes.
    fn ladder(&self) -> Found {
        let (before, after) = (self.futures.before.board(), self.after.board());
        let (stone, own) = (PointSet::from(self.played?), after.stones(self.mover()));
        let (board, mut caught) = (FastBoard::from(self.after), Vec::new());
        Ladders::default().find(&board, |head, _| caught.push(head));
        let is_caught =
            |chain| board.layout().vertices_of(chain).iter().any(|it| caught.contains(it));

        let runner = stone.flood(own);
        let was_in_atari = (runner - stone).parts().any(|it| before.liberties(it).len() == 1);
        if was_in_atari
            && after.liberties(runner).len() == 2
            && is_caught(runner)
            && self.futures.is_lost(runner)
        {
            return Some((Reason::Laddered, runner));
        }
        let exit = PointSet::from(self.reply?);
        let enemies = after.stones(self.mover().other());
        let prey = stone.grown().flood(enemies).parts().find(|&it| after.liberties(it) == exit)?;
        let looks_caught = (after.liberties(exit.flood(enemies | exit)) - exit).len() == 2;
        (looks_caught && !is_caught(prey) && self.futures.is_lost(prey))
            .then_some((Reason::BrokenLadder, prey))
    }

    /// What becomes of the chains in the place.
    fn stones_at(&self, place: PointSet) -> Found {
        let (futures, mover) = (&self.futures, self.mover());
        let chains = |side, holds: &dyn Fn(PointSet) -> bool| -> PointSet {
            let all = futures.before.board().stones(side).parts();
            all.filter(|&it| it.meets(place) && holds(it)).flat_map(|it| it.iter()).collect()
        };
        let turns = |chain| futures.is_kept(chain) && futures.is_lost(chain);
        let (dying, killable) = (chains(mover, &turns), chains(mover.other(), &turns));
        let weakened =
            chains(mover, &|it| futures.swing(it) > WEAKENED && futures.bad(it) < UNSAFE);
        let exposed =
            chains(mover.other(), &|it| futures.swing(it) > WEAKENED && futures.good(it) > -UNSAFE);
        let tells = |stones: PointSet| {
            stones.len() >= GROUP || futures.worth(stones) >= STONES_SHARE * futures.worth(place)
        };

        let after = self.after.board();
        let in_atari =
            dying.flood(after.stones(mover)).parts().filter(|&it| after.liberties(it).len() == 1);
        let in_atari = dying & in_atari.flat_map(|it| it.iter()).collect();
        let cut = parted(self.reply, after.stones(mover)) & weakened;
        let missed_cut =
            parted(self.better, futures.before.board().stones(mover.other())) & exposed;
        let takes = missed_cut.parts().any(|it| futures.before.board().liberties(it).len() == 1);
        let is_own_loss = dying.len() >= killable.len();
        let reasons = [
            (Reason::Atari, in_atari, is_own_loss && 2 * in_atari.len() >= dying.len()),
            (Reason::Cut, cut, is_own_loss && 2 * cut.len() >= dying.len()),
            (Reason::Dies, dying, is_own_loss),
            (Reason::MissedCut, missed_cut, !takes && 2 * missed_cut.len() >= killable.len()),
            (Reason::MissedKill, killable, true),
            (Reason::Danger, weakened, weakened.len() >= GROUP.max(exposed.len())),
            (Reason::MissedAttack, exposed, exposed.len() >= GROUP),
        ];
        let mut fitting =
            reasons.into_iter().filter(|&(_, stones, fits)| fits && !stones.is_empty());
        fitting.find(|&(_, stones, _)| tells(stones)).map(|(reason, stones, _)| (reason, stones))
    }

    fn area(&self, area: PointSet) -> Found {
        let worth = self.futures.worth(area);
        if area.len() < LEAST_AREA || worth < LEAST_WORTH.max(AREA_SHARE * self.loss) {
            return None;
        }
        // A move there gains the loss at least, some of it in what follows elsewhere.
        let points = worth.max(self.loss).round() as u16;
        let Some(played) = self.played else { return Some((Reason::OpenBorder, area)) };
        let around = PointSet::from(played).grown() & PointSet::all(self.after.setup().size());
        let is_settled = around.iter().all(|point| self.futures.good(point.into()) > SETTLED)
            || around.iter().all(|point| self.futures.bad(point.into()) < -SETTLED);
        let is_there = |point: Point| PointSet::from(point).grown().grown().meets(area);
        let reason = match (is_there(played), is_settled) {
            (false, true) => Reason::Needless(points),
            (false, false) if self.better.is_some_and(is_there) => Reason::Elsewhere(points),
            _ if self.futures.bad(area) > 0.0 => Reason::Reduced,
            _ if self.futures.good(area) < 0.0 => Reason::MissedReduction,
            _ => Reason::Ceded,
        };
        Some((reason, area))
    }
}

/// The chains of `stones` that a stone at `point` would stand between, if it touches two or more.
fn parted(point: Option<Point>, stones: PointSet) -> PointSet {
    let touched = point.map(|at| PointSet::from(at).grown().flood(stones)).unwrap_or_default();
    if touched.parts().count() > 1 { touched } else { PointSet::default() }
}
