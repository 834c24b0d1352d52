//! Who encloses which points, and which of those Japanese rules count.
//!
//! Players here need not fill the neutral points, so the count looks ahead to what filling them
//! would show: which false eyes must be connected, and which groups live only in seki.

use super::Board;
use crate::engine::{PerSide, Point, PointSet, Side};

/// Neutral regions of this many points are seldom just the gap between two finished walls.
const OPEN_REGION: usize = 8;
/// The largest eye that one stone inside can keep from becoming two: the "rabbity six".
const LARGEST_KILLABLE_EYE: usize = 6;

/// The empty regions of a board from which the dead stones have been taken.
pub(super) struct Regions<'a> {
    board: &'a Board,
    /// Regions that touch only this side's stones.
    pub enclosed: PerSide<PointSet>,
    /// Regions that touch both.
    shared: PointSet,
}

impl<'a> Regions<'a> {
    pub fn new(board: &'a Board) -> Self {
        let reach = PerSide::from_fn(|side| board.stones(side).grown().flood(board.empty()));
        let enclosed = PerSide::from_fn(|side| reach[side] - reach[side.other()]);
        Self { board, enclosed, shared: reach[Side::First] & reach[Side::Second] }
    }

    pub fn has_open_border(&self) -> bool {
        let far_from_stones = self.shared - self.board.occupied().grown();
        !far_from_stones.is_empty() || self.shared.parts().any(|region| region.len() >= OPEN_REGION)
    }

    /// The enclosed points, less false eyes that must be filled and the eyes of groups in seki.
    pub fn territory(&self, dead: PointSet) -> PerSide<PointSet> {
        let eyes = PerSide::from_fn(|side| self.without_false_eyes(side));
        let weak = PerSide::from_fn(|side| self.short_of_eyes(side, eyes[side], dead));
        PerSide::from_fn(|side| {
            // A group short of eyes lives in seki when it faces another such group.
            let rivals = weak[side.other()] & self.board.stones(side.other());
            let front = (rivals | rivals.grown().flood(self.shared)).grown();
            eyes[side] - front.flood(weak[side])
        })
    }

    /// Shared points that `side` could still make its own: no enemy stone is next to them.
    fn room(&self, side: Side) -> PointSet {
        self.shared - self.board.stones(side.other()).grown()
    }

    /// The stones of `side`, with the shared points where one move would join two of its chains.
    fn linked_stones(&self, side: Side) -> PointSet {
        let stones = self.board.stones(side);
        let (mut once, mut links) = (PointSet::default(), PointSet::default());
        for chain in stones.parts() {
            let outside = chain.grown() & self.shared;
            links |= once & outside;
            once |= outside;
        }
        stones | links
    }

    fn without_false_eyes(&self, side: Side) -> PointSet {
        let (mut walls, mut eyes) = (self.linked_stones(side), self.enclosed[side]);
        while let Some(point) =
            walls.parts().find_map(|wall| self.forced_connection(side, wall, walls, eyes))
        {
            walls.insert(point);
            eyes.remove(point);
        }
        eyes
    }

    /// Where `wall` must connect once its outside liberties are filled, if anywhere: at its one
    /// inside liberty, where that is an eye-like point that touches another wall.
    fn forced_connection(
        &self,
        side: Side,
        wall: PointSet,
        walls: PointSet,
        eyes: PointSet,
    ) -> Option<Point> {
        let inside = wall.grown() & (eyes | self.room(side));
        let point =
            inside.iter().next().filter(|&point| inside.len() == 1 && eyes.contains(point))?;
        let around = inside.grown() - inside;
        ((around & eyes).len() <= 1 && around.meets(walls - wall)).then_some(point)
    }

    /// The groups of `side` that cannot make two eyes, each with the points that it encloses.
    fn short_of_eyes(&self, side: Side, eyes: PointSet, dead: PointSet) -> PointSet {
        let room = self.room(side);
        let groups = (self.linked_stones(side) | self.enclosed[side] | room).parts();
        let eye_count = |group: PointSet| {
            (group & (eyes | room)).parts().map(|space| eyes_in(space, dead)).sum::<usize>()
        };
        groups
            .filter(|&group| eye_count(group) < 2)
            .fold(PointSet::default(), |all, group| all | group)
    }
}

/// How many eyes the owner of `space` can make in it, moving first: one or two.
fn eyes_in(space: PointSet, dead: PointSet) -> usize {
    let size = space.len();
    if size > LARGEST_KILLABLE_EYE {
        return 2;
    }
    let neighbours = |point: Point| (PointSet::from(point).grown() & space).len() - 1;
    let is_square = size == 4 && space.iter().all(|point| neighbours(point) == 2);
    // A vital point touches the whole space, but for the far corner of a 2×2 block.
    let has_block = space.iter().map(neighbours).sum::<usize>() == 2 * size;
    let is_vital = |point: Point| neighbours(point) + 1 + usize::from(has_block) == size;
    if size <= 2 || is_square || (space & dead).iter().any(is_vital) { 1 } else { 2 }
}
