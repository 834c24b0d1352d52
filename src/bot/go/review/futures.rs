//! Who gets each point after a better move and after a worse one, and what changes hands.

use crate::bot::go::ownership::Ownership;
use crate::engine::PointSet;
use crate::engine::go::Position;

/// The mover must hold a chain at least this firmly in one future, and lose it so in the other.
const CHAIN_HOLD: f32 = 0.35;
/// How far the hold on a point must fall, of the 2 between sure and surely lost: for it to change
/// hands, and for it to be part of the place that a move is about.
const TAKEN_SWING: f32 = 0.6;
const TOUCHED_SWING: f32 = 0.2;
/// Of a place, only the points with this share of its largest swing are shown, and only so many.
const HEART: f32 = 0.3;
const MOST_SHOWN: usize = 16;

/// Every hold is that of the side to move `before`, from 1 to -1.
#[derive(Clone, Copy)]
pub struct Futures<'a> {
    pub before: &'a Position,
    pub good: &'a Ownership,
    pub bad: &'a Ownership,
}

impl Futures<'_> {
    pub fn good(&self, points: PointSet) -> f32 {
        self.good.hold(self.before, points, self.before.to_move())
    }

    pub fn bad(&self, points: PointSet) -> f32 {
        self.bad.hold(self.before, points, self.before.to_move())
    }

    pub fn swing(&self, points: PointSet) -> f32 {
        self.good(points) - self.bad(points)
    }

    /// The points of the count that the worse move loses here.
    pub fn worth(&self, points: PointSet) -> f32 {
        self.swing(points) * points.len() as f32
    }

    pub fn is_kept(&self, chain: PointSet) -> bool {
        self.good(chain) > CHAIN_HOLD
    }

    pub fn is_lost(&self, chain: PointSet) -> bool {
        self.bad(chain) < -CHAIN_HOLD
    }

    /// The chains and empty points that the mover gets in one future and loses in the other.
    pub fn changed_hands(&self) -> PointSet {
        let board = self.before.board();
        let chains = board.chains().filter(|&chain| self.is_kept(chain) && self.is_lost(chain));
        let empties = board.empty().iter().map(PointSet::from).filter(|&point| {
            self.swing(point) > TAKEN_SWING && self.good(point) > 0.0 && self.bad(point) < 0.0
        });
        chains.chain(empties).flat_map(|points| points.iter()).collect()
    }

    /// The connected part of the board where most is lost.
    pub fn place(&self) -> PointSet {
        let touched = self.swinging(PointSet::all(self.before.setup().size()), TOUCHED_SWING);
        touched
            .parts()
            .max_by(|&one, &other| self.worth(one).total_cmp(&self.worth(other)))
            .unwrap_or_default()
    }

    /// The points of a place that matter most.
    pub fn heart(&self, place: PointSet) -> PointSet {
        let mut swings: Vec<_> = place.iter().map(|point| self.swing(point.into())).collect();
        swings.sort_by(|one, other| other.total_cmp(one));
        let [largest, too_many] =
            [0, MOST_SHOWN].map(|rank| swings.get(rank).copied().unwrap_or(0.0));
        self.swinging(place, too_many.max(HEART * largest))
    }

    fn swinging(&self, points: PointSet, least: f32) -> PointSet {
        points.iter().filter(|&point| self.swing(point.into()) > least).collect()
    }
}
