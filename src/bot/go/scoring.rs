//! What a position is worth under each rule set, by a playout's end or by the network's opinion.

use super::board::{Colour, FastBoard, Vertex, VertexMap};
use super::nn::{Prediction, Terms};
use crate::engine::go::{Rules, Setup};

pub const EYES_TO_LIVE: i32 = 2;
/// A logistic distribution's variance over the square of its scale: π²/3.
const LOGISTIC_VARIANCE: f32 = 3.29;

/// How a game is expected to end, for Black.
#[derive(Clone, Copy)]
pub struct Value {
    pub lead: f32,
    /// Of the lead; 0 for a game played to its end.
    pub variance: f32,
    /// From 1, a sure win, to -1.
    pub result: f32,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Scoring {
    rules: Rules,
    /// Komi, with any compensation for the handicap.
    white_bonus: f32,
}

impl Scoring {
    /// Area without komi.
    pub const AREA: Self = Self { rules: Rules::Chinese, white_bonus: 0.0 };

    pub fn new(setup: Setup) -> Self {
        let white_bonus = setup.komi().0 as f32 / 2.0 + setup.compensation_points() as f32;
        Self { rules: setup.rules(), white_bonus }
    }

    /// What a network is told on this board.
    pub fn terms(self, board: &FastBoard) -> Terms {
        Terms {
            counts_territory: self.rules == Rules::Japanese,
            komi: self.white_bonus - self.banked(board),
        }
    }

    /// What Black has so far beyond the area on the board.
    fn banked(self, board: &FastBoard) -> f32 {
        match self.rules {
            Rules::Japanese => -board.played_lead() as f32,
            Rules::Simple => board.capture_lead() as f32,
            Rules::Chinese | Rules::Capture(_) => 0.0,
        }
    }

    /// The captures that win the game at once.
    pub fn capture_target(self) -> Option<u32> {
        match self.rules {
            Rules::Capture(target) => Some(target.into()),
            _ => None,
        }
    }

    /// Whether a move is legal and fills no eye, except that the simple count pays for a spare one.
    pub fn allows(self, board: &FastBoard, vertex: Vertex) -> bool {
        board.is_candidate(vertex) || self.rules == Rules::Simple && board.is_safe(vertex)
    }

    pub fn is_over(self, board: &FastBoard) -> bool {
        board.turn.passes >= 2
            || self.capture_target().is_some_and(|target| board.has_captured(target))
    }

    /// The value of a game that is over and needs no agreement on its dead stones.
    pub fn exact(self, board: &FastBoard) -> Option<Value> {
        if self.rules.has_counting() || !self.is_over(board) {
            return None;
        }
        let stones = if self.rules == Rules::Simple { board.stone_lead() } else { 0 };
        Some(self.decided(board, (stones + board.capture_lead()) as f32))
    }

    /// The network's lead is in area; each other count follows from that and the board.
    pub fn predicted(self, board: &FastBoard, prediction: &Prediction) -> Value {
        let sign = board.turn.mover.sign() as f32;
        let mut lead = sign * prediction.lead + self.banked(board) - self.white_bonus;
        if self.rules == Rules::Simple {
            let owners = board.vertices().zip(&prediction.ownership);
            let captures_to_come = owners.map(|(vertex, owner)| {
                let stone = board.colour(vertex).sign() as f32;
                (sign * owner * stone.abs() - stone) / 2.0
            });
            lead += captures_to_come.sum::<f32>();
        }
        Value {
            lead,
            variance: LOGISTIC_VARIANCE * prediction.spread * prediction.spread,
            result: 2.0 / (1.0 + (-(lead + sign * prediction.edge) / prediction.spread).exp())
                - 1.0,
        }
    }

    /// Judges a playout from `start` to `end`. A playout fills territory and throws stones away,
    /// so each count is derived from the final area and what had happened by the start.
    pub fn played_out(self, start: &FastBoard, end: &FastBoard) -> Value {
        let points = match self.rules {
            Rules::Chinese => end.area_lead(),
            Rules::Japanese => end.area_lead() - start.played_lead(),
            Rules::Simple => {
                let doomed =
                    start.vertices().filter(|&at| start.colour(at).sign() * end.owner(at) < 0);
                let captures_to_come: i32 = doomed.map(|vertex| end.owner(vertex)).sum();
                fillable_lead(end) + start.capture_lead() + captures_to_come
            }
            Rules::Capture(_) => end.capture_lead(),
        };
        self.decided(end, points as f32)
    }

    fn decided(self, end: &FastBoard, points: f32) -> Value {
        let lead = points - self.white_bonus;
        let drawn =
            lead == 0.0 || self.capture_target().is_some_and(|target| !end.has_captured(target));
        Value { lead, variance: 0.0, result: if drawn { 0.0 } else { lead.signum() } }
    }
}

/// Black's lead in stones once every group has filled all but the eyes it needs.
fn fillable_lead(end: &FastBoard) -> i32 {
    let mut seen = VertexMap::<bool>::default();
    let mut pending: Vec<Vertex> = Vec::new();
    let mut lead = end.area_lead();
    for first in end.vertices() {
        let (owner, mut eyes) = (end.owner(first), 0);
        pending.push(first);
        while let Some(vertex) = pending.pop() {
            if !seen[vertex] && end.owner(vertex) == owner && end.colour(vertex) != Colour::Rim {
                seen[vertex] = true;
                eyes += i32::from(end.colour(vertex) == Colour::Empty);
                pending.extend(end.neighbours(vertex));
            }
        }
        lead -= owner * eyes.min(EYES_TO_LIVE);
    }
    lead
}
