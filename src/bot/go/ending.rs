//! Tells moves that still matter from those that drag a finished game out.
//!
//! A stone placed inside someone's territory changes the value very little, so near the end the
//! search is given small penalties for such moves, which a move that is needed outweighs.

use super::board::{FastBoard, Layout, Vertex, VertexMap};
use super::ownership::Ownership;
use crate::engine::go::{Move, Position, Rules};
use crate::engine::{PerSide, PointSet, Side};

/// How firmly a side must hold a region that only it borders, and a point that is still open.
const ENCLOSED_HOLD: f32 = 0.5;
const SURE_HOLD: f32 = 0.7;
/// A board this empty is not finished, however hopeless it is for a side without living stones.
const LEAST_FULLNESS: f32 = 0.3;

/// Penalties, as shares of a win.
const PASS_WITH_MOVES_LEFT: f32 = 0.08;
const IN_OWN_TERRITORY: f32 = 0.05;
/// Larger, because a hopeless invasion is easily overrated.
const FUTILE: f32 = 0.12;
/// As much as any margin is worth, and less than the game.
const ABRUPT_PASS: f32 = 0.2;

pub struct Ending {
    /// Safe moves that may still gain something.
    pub open: PointSet,
    /// The mover's territory.
    pub home: PointSet,
}

impl Ending {
    /// `allowed` are the moves under consideration.
    pub fn new(
        position: &Position,
        board: &FastBoard,
        allowed: PointSet,
        ownership: &Ownership,
    ) -> Self {
        let (mover, rules) = (position.to_move(), position.setup().rules());
        // The network's idea of who owns what does not hold in Capture Go.
        let blank = Ownership::default();
        let hunting = matches!(rules, Rules::Capture(_));
        let ownership = if hunting { &blank } else { ownership };
        let dead = ownership.dead(position);
        let living = PerSide::from_fn(|side| position.board().stones(side) - dead);
        if Side::BOTH.iter().any(|&side| living[side].is_empty())
            && board.fullness() < LEAST_FULLNESS
        {
            return Self { open: allowed, home: PointSet::default() };
        }
        let sure = ownership.owned(position, SURE_HOLD);
        let territory = PerSide::from_fn(|side| {
            let contested = living[side.other()].grown();
            let regions = (position.board().empty() | dead).parts().filter(|&region| {
                !region.meets(contested)
                    && (hunting || ownership.hold(position, region, side) > ENCLOSED_HOLD)
            });
            regions.fold(sure[side] - contested, |territory, region| territory | region)
        });
        let mut open = allowed - territory[mover.other()] - sure[mover.other()];
        // Where every stone is a point, one's own territory is worth filling.
        if rules != Rules::Simple {
            open -= territory[mover];
        }
        // Players who went on after two passes disagree, and here capturing costs nothing.
        if rules == Rules::Chinese && has_resumed(position) {
            open |= (dead & position.board().stones(mover.other())).grown() & allowed;
        }
        let is_safe = |&point: &_| board.is_safe(board.layout().vertex_of(point));
        Self { open: open.iter().filter(is_safe).collect(), home: territory[mover] }
    }

    /// Whether the game is down to its last few moves.
    pub fn is_near(&self, board: &FastBoard) -> bool {
        let Layout { columns, rows } = board.layout();
        (self.open - self.home).len() <= usize::from(columns.max(rows))
    }

    /// For a game that is near its end. In a ko fight, any stone may be a threat.
    pub fn penalties(&self, position: &Position, board: &FastBoard) -> VertexMap<f32> {
        let at_home = match position.setup().rules() {
            Rules::Capture(_) => FUTILE,
            _ => IN_OWN_TERRITORY,
        };
        let mut penalties = VertexMap::default();
        if board.turn.ko.is_none() {
            for point in (position.board().empty() - self.open).iter() {
                penalties[board.layout().vertex_of(point)] =
                    if self.home.contains(point) { at_home } else { FUTILE };
            }
        }
        if !self.open.is_empty() || board.turn.ko.is_some() {
            penalties[Vertex::PASS] = pass_penalty(position);
        }
        penalties
    }
}

/// For passing while moves are open. Under the simple count a second pass may gain the territory
/// that the opponent forgot to fill: that is taken only where it decides the game.
fn pass_penalty(position: &Position) -> f32 {
    let is_abrupt = position.setup().rules() == Rules::Simple && position.passes() == 1;
    PASS_WITH_MOVES_LEFT + if is_abrupt { ABRUPT_PASS } else { 0.0 }
}

fn has_resumed(position: &Position) -> bool {
    let mut pairs = position.moves().zip(position.moves().skip(1));
    pairs.any(|((_, one), (_, next))| one == Move::Pass && next == Move::Pass)
}
