//! A Glicko-2 rating with its past, and how hard the next problem should be.

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, expected_score, glicko2};

/// A problem this far below a rating is solved three times in four.
const EASIER_BY: f64 = 190.0;
/// Until the first miss, each problem lies this far above it instead.
const BOLDER_BY: f64 = 180.0;
/// How far off the rating of a problem, or of a grade, is taken to be.
const OPPONENT_DEVIATION: f64 = 80.0;
/// A rating that may be off by more is shown as a first guess.
const SETTLED_DEVIATION: f64 = 130.0;
/// Beyond any real rating, and short of where the formulas overflow.
const MOST: i32 = 5000;
const FLOOR: f64 = 100.0;
const TREND_DAYS: u32 = 7;

#[derive(Clone, Debug)]
pub struct Rating {
    current: Glicko2Rating,
    /// What it was at the start, and at the end of each day on which it changed.
    days: Vec<(u32, i32)>,
    /// There have been results, and all of them were wins.
    is_unbeaten: bool,
}

impl Rating {
    /// Next to nothing is known of a newcomer.
    pub fn new(rating: i32) -> Self {
        let current = Glicko2Rating { rating: rating.into(), deviation: 500.0, volatility: 0.08 };
        Self { current, days: vec![(0, rating)], is_unbeaten: false }
    }

    /// Returns by how much the result was better than expected, from -1 to 1.
    pub fn add(&mut self, day: u32, opponent: i32, outcome: Outcomes) -> f64 {
        let opponent = Glicko2Rating {
            rating: opponent.clamp(-MOST, MOST).into(),
            deviation: OPPONENT_DEVIATION,
            ..self.current
        };
        let (expected, _) = expected_score(&self.current, &opponent);
        (self.current, _) = glicko2(&self.current, &opponent, &outcome, &Glicko2Config::new());
        self.current.rating = self.current.rating.max(FLOOR);
        self.is_unbeaten = outcome == Outcomes::WIN && (self.is_unbeaten || !self.has_results());
        if self.has_results() && self.days.last().is_some_and(|&(last, _)| last == day) {
            self.days.pop();
        }
        self.days.push((day, self.value()));
        outcome.to_chess_points() - expected
    }

    pub fn value(&self) -> i32 {
        self.current.rating.round() as i32
    }

    pub fn has_results(&self) -> bool {
        self.days.len() > 1
    }

    pub fn is_settled(&self) -> bool {
        self.current.deviation <= SETTLED_DEVIATION
    }

    /// The rating of the problem to serve next.
    pub fn aim(&self) -> i32 {
        // An even chance tells the most, and is no hardship for someone who has begun well.
        let is_climbing = !self.is_settled() && self.value() > self.days[0].1;
        let offset = match (self.is_unbeaten, is_climbing) {
            (true, _) => BOLDER_BY,
            (false, true) => 0.0,
            (false, false) => -EASIER_BY,
        };
        (self.current.rating + offset) as i32
    }

    /// The change since `day` began.
    pub fn change_since(&self, day: u32) -> i32 {
        let before = self.days.iter().rev().find(|&&(earlier, _)| earlier < day);
        before.map_or(0, |&(_, value)| self.value() - value)
    }

    /// The change in the last week, or since the first day if that was later.
    pub fn trend(&self, today: u32) -> Option<i32> {
        let first = self.days.get(1)?.0;
        let week = (today + 1).saturating_sub(TREND_DAYS);
        (first < today).then(|| self.change_since(week.max(first + 1)))
    }

    /// Its value after each of the last `count` days with a result.
    pub fn line(&self, count: usize) -> Vec<i32> {
        let first = self.days.len().saturating_sub(count).max(1);
        self.days[first..].iter().map(|&(_, value)| value).collect()
    }
}
