//! What the search maximises, and the running totals that it is set from.

use crate::bot::go::board::Colour;
use crate::bot::go::scoring::Value;

/// The margin's share of the reward while the winner is being decided.
const MARGIN_SHARE: f32 = 0.4;
const LEAST_SPREAD: f32 = 2.0;
/// In playing for points alone, one point is about a sixteenth of the reward's range.
const POINTS_SPREAD: f32 = 8.0;

/// The mean of many values.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    count: u64,
    results: f64,
    leads: f64,
    squared_leads: f64,
}

impl Tally {
    pub fn add(&mut self, value: Value) {
        self.count += 1;
        self.results += f64::from(value.result);
        self.leads += f64::from(value.lead);
        self.squared_leads += f64::from(value.lead * value.lead + value.variance);
    }

    pub fn count(&self) -> u64 {
        self.count
    }

    pub fn mean(&self) -> Value {
        let mean = |sum: f64| (sum / self.count.max(1) as f64) as f32;
        let lead = mean(self.leads);
        let variance = (mean(self.squared_leads) - lead * lead).max(0.0);
        Value { lead, variance, result: mean(self.results) }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Objective {
    /// Mostly to win, and partly to do better than expected, which keeps the moves sensible when
    /// the winner is not in doubt.
    Win,
    /// Only to gain points.
    Points,
}

#[derive(Clone, Copy)]
pub struct Utility {
    centre: f32,
    spread: f32,
    margin_share: f32,
}

impl Utility {
    pub fn new(objective: Objective, expected: Value) -> Self {
        let (spread, margin_share) = match objective {
            Objective::Win => (expected.variance.sqrt().max(LEAST_SPREAD), MARGIN_SHARE),
            Objective::Points => (POINTS_SPREAD, 1.0),
        };
        Self { centre: expected.lead, spread, margin_share }
    }

    /// From 0 to 1.
    pub fn reward(self, value: Value, colour: Colour) -> f32 {
        let surprise = (value.lead - self.centre) / self.spread;
        let margin = surprise / (1.0 + surprise.abs());
        let black = (1.0 - self.margin_share) * value.result + self.margin_share * margin;
        (1.0 + colour.sign() as f32 * black) / 2.0
    }

    /// Whether rewards gathered under this utility can stand in for the other's.
    pub fn is_near(self, other: Self) -> bool {
        self.margin_share == other.margin_share
            && (self.centre - other.centre).abs() < other.spread / 2.0
            && self.spread < 2.0 * other.spread
    }
}
