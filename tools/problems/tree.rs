//! The solution of a problem in either game: what is right and wrong at each of the player's turns.

use laukums::engine::Point;
use laukums::engine::go::Move;

#[derive(Clone, Debug)]
pub struct Turn {
    /// Every move that reaches the goal, the quickest first.
    pub right: Vec<Right>,
    pub wrong: Vec<Wrong>,
}

#[derive(Clone, Debug)]
pub struct Right {
    pub play: Move,
    /// The opponent's reply and the next turn, unless the goal is reached.
    pub then: Option<(Point, Turn)>,
}

#[derive(Clone, Copy, Debug)]
pub struct Wrong {
    pub play: Move,
    /// What punishes it, if anything does.
    pub reply: Option<Point>,
}

impl Turn {
    pub fn new(mut right: Vec<Right>) -> Self {
        right.sort_by_key(Right::length);
        Self { right, wrong: Vec::new() }
    }

    /// The player's moves in the main line, which is the shortest.
    pub fn length(&self) -> usize {
        self.right.first().map_or(0, Right::length)
    }

    pub fn right_points(&self) -> impl Iterator<Item = Point> {
        self.right.iter().filter_map(|right| match right.play {
            Move::Place(point) => Some(point),
            Move::Pass => None,
        })
    }

    /// Each right line with the moves of both sides, the main line first.
    pub fn right_lines(&self) -> Vec<Vec<Move>> {
        let mut lines = Vec::new();
        for Right { play, then } in &self.right {
            match then {
                None => lines.push(vec![*play]),
                Some((reply, turn)) => {
                    let start = [*play, Move::Place(*reply)];
                    lines.extend(turn.right_lines().iter().map(|rest| [&start[..], rest].concat()));
                }
            }
        }
        lines
    }

    /// Each wrong line with the moves of both sides.
    pub fn wrong_lines(&self) -> Vec<Vec<Move>> {
        let line = |&Wrong { play, reply }: &Wrong| match reply {
            Some(reply) => vec![play, Move::Place(reply)],
            None => vec![play],
        };
        let mut lines: Vec<_> = self.wrong.iter().map(line).collect();
        for Right { play, then } in &self.right {
            if let Some((reply, turn)) = then {
                let start = [*play, Move::Place(*reply)];
                lines.extend(turn.wrong_lines().iter().map(|rest| [&start[..], rest].concat()));
            }
        }
        lines
    }
}

impl Right {
    fn length(&self) -> usize {
        1 + self.then.as_ref().map_or(0, |(_, turn)| turn.length())
    }
}
