//! The solution of a problem in either game: what is right and wrong at each of the player's turns.

use std::cmp::Reverse;

use laukums::engine::Point;
use laukums::engine::go::Move;

#[derive(Clone, Debug)]
pub struct Turn {
    /// Every move that reaches the goal, the quickest first. With none, the line has ended in a reply.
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
    /// It would do with enough ko threats.
    pub is_ko: bool,
}

impl Wrong {
    pub fn new(play: Move, reply: Option<Point>) -> Self {
        Self { play, reply, is_ko: false }
    }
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

    /// Whether a wrong move, at any turn, would do with enough ko threats.
    pub fn has_ko(&self) -> bool {
        let mut later = self.right.iter().filter_map(|right| right.then.as_ref());
        self.wrong.iter().any(|wrong| wrong.is_ko) || later.any(|(_, turn)| turn.has_ko())
    }

    /// The reply to any move that has no line of its own: that to a pass, or else the commonest.
    pub fn usual_reply(&self) -> Option<Point> {
        let pass = self.wrong.iter().find(|wrong| wrong.play == Move::Pass);
        let replies = || self.wrong.iter().filter_map(|wrong| wrong.reply);
        let count = |reply| replies().filter(|&other| other == reply).count();
        pass.and_then(|it| it.reply).or_else(|| replies().min_by_key(|&it| Reverse(count(it))))
    }

    /// Each right line with the moves of both sides, the main line first.
    pub fn right_lines(&self) -> Vec<Vec<Move>> {
        let mut lines = if self.right.is_empty() { vec![Vec::new()] } else { Vec::new() };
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
        let line = |&Wrong { play, reply, .. }: &Wrong| match reply {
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
