//! Another of a board's eight orientations, so that a problem which comes back must be read again.

use super::serving::shuffle;
use crate::engine::{Game, Point, Size, Symmetry};
use crate::state::shared::puzzle::Problem;

pub struct Turning(Vec<Symmetry>);

impl Turning {
    /// None the first time. After that, it differs from the first and from the one before.
    pub fn of(id: &str, times_seen: u32) -> Self {
        let number =
            if times_seen == 0 { 0 } else { 1 + (shuffle(id, 0) % 7 + u64::from(times_seen)) % 7 };
        let rotations = (0..number % 4).map(|_| Symmetry::Rotation);
        Self(rotations.chain((number >= 4).then_some(Symmetry::Mirror)).collect())
    }

    /// `size` is that of the board before it is turned.
    pub fn point(&self, size: Size, point: Point) -> Point {
        let step = |(size, point), it: &Symmetry| (it.size(size), it.point(size, point));
        self.0.iter().fold((size, point), step).1
    }

    pub fn game(&self, game: Game) -> Option<Game> {
        self.0.iter().try_fold(game, |game, symmetry| symmetry.apply(&game))
    }

    pub fn problem(&self, mut problem: Problem) -> Option<Problem> {
        for &symmetry in &self.0 {
            problem.solution.turn(symmetry, problem.start.size());
            problem.start = symmetry.apply(&problem.start)?;
        }
        Some(problem)
    }
}
