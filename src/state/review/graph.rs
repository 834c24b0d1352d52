//! A review's graph: a bar for each position, up for the first player and down for the second.

use std::fmt::Write;
use std::mem::discriminant;

use crate::analysis::{Analysis, Reading};
use crate::engine::Side;

/// The graph reaches this far up and down. Along it, a move is 1 wide.
pub const HALF_HEIGHT: i32 = 100;
const PROVED_HEIGHT: i32 = 80;
const LOSS_HEIGHT: i32 = 50;
const DRAW_HEIGHT: i32 = 8;
/// The lead at the graph's edge is a multiple of this many points.
const SCALE_STEP: u32 = 10;
/// In tenths of a point.
const LARGE_LOSS: i32 = 100;
/// About so many positions stand for a graph of points in words.
const LANDMARKS: usize = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Graph {
    readings: Vec<Reading>,
    losses: Vec<Option<u16>>,
    /// The positions in which a mistake was made.
    mistakes: Vec<usize>,
}

/// What the bars of one colour stand for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Band {
    Ahead(Side),
    Drawn,
    Unknown,
}

impl Graph {
    pub fn new(Analysis { readings, losses, mistakes, .. }: &Analysis) -> Self {
        let mistakes = mistakes.iter().map(|it| it.number.saturating_sub(1)).collect();
        Self { readings: readings.clone(), losses: losses.clone(), mistakes }
    }

    /// That of the move which makes so many, in tenths of a point.
    pub fn loss(&self, moves: usize) -> Option<u16> {
        *self.losses.get(moves.checked_sub(1)?)?
    }

    /// A bar from the foot of the graph for each move's loss, as an SVG path. They have a scale
    /// of their own, so that they stay low.
    pub fn losses(&self) -> String {
        let largest =
            self.losses.iter().flatten().fold(LARGE_LOSS, |most, &it| most.max(it.into()));
        let bar = |(moves, loss): (usize, &Option<u16>)| {
            let height = i32::from((*loss)?) * LOSS_HEIGHT / largest;
            (height > 0).then(|| format!("M{moves}.1 {HALF_HEIGHT}h.8v-{height}h-.8z"))
        };
        self.losses.iter().enumerate().filter_map(bar).collect()
    }

    pub fn reading(&self, moves: usize) -> Reading {
        self.readings.get(moves).copied().unwrap_or(Reading::Unknown)
    }

    /// The lead in points at the edge, if the graph is one of points.
    pub fn scale(&self) -> Option<u32> {
        let leads = self.readings.iter().filter_map(|reading| reading.lead_of(Side::First));
        let most = leads.map(i32::unsigned_abs).max()?.div_ceil(10);
        Some(most.max(1).next_multiple_of(SCALE_STEP))
    }

    /// The bars of one band, as an SVG path.
    pub fn bars(&self, band: Band) -> String {
        let (scale, mut path) = (self.scale().unwrap_or(1) as i32, String::new());
        for (moves, &reading) in self.readings.iter().enumerate() {
            let (kind, top, bottom) = match reading {
                Reading::Unknown => (Band::Unknown, -HALF_HEIGHT, HALF_HEIGHT),
                Reading::Draw => (Band::Drawn, -DRAW_HEIGHT, DRAW_HEIGHT),
                Reading::Wins(Side::First, _) => (Band::Ahead(Side::First), -PROVED_HEIGHT, 0),
                Reading::Wins(Side::Second, _) => (Band::Ahead(Side::Second), 0, PROVED_HEIGHT),
                Reading::Lead(tenths) => match i32::from(tenths) * HALF_HEIGHT / (10 * scale) {
                    height @ 1.. => (Band::Ahead(Side::First), -height, 0),
                    height => (Band::Ahead(Side::Second), 0, -height),
                },
            };
            if kind == band {
                // Writing to a string cannot fail.
                _ = write!(path, "M{moves} {top}m-.5 0h1V{bottom}h-1z");
            }
        }
        path
    }

    /// A line through the graph between each mistake's two positions, as an SVG path.
    pub fn marks(&self) -> String {
        self.mistakes.iter().map(|at| format!("M{at}.5 -{HALF_HEIGHT}V{HALF_HEIGHT}")).collect()
    }

    /// The positions that tell the graph in words: evenly spaced leads, and each turn of a proof.
    pub fn landmarks(&self) -> impl Iterator<Item = (usize, Reading)> {
        let last = self.readings.len().saturating_sub(1);
        let stride = last.div_ceil(LANDMARKS).max(1);
        let kind = |reading: Reading| (discriminant(&reading), reading.winner());
        self.readings.iter().copied().enumerate().filter(move |&(moves, reading)| match reading {
            Reading::Lead(_) => moves % stride == 0 || moves == last,
            _ => moves == 0 || kind(self.readings[moves - 1]) != kind(reading),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn graph(readings: &[Reading]) -> Graph {
        Graph::new(&Analysis { readings: readings.to_vec(), ..Analysis::default() })
    }

    #[test]
    fn the_scale_grows_in_tens_to_hold_the_largest_lead() {
        let leads = graph(&[Reading::Lead(50), Reading::Lead(-101), Reading::Unknown]);
        assert_eq!(leads.scale(), Some(20));
        assert_eq!(leads.bars(Band::Ahead(Side::First)), "M0 -25m-.5 0h1V0h-1z");
        assert_eq!(leads.bars(Band::Ahead(Side::Second)), "M1 0m-.5 0h1V50h-1z");
        assert_eq!(graph(&[Reading::Lead(0)]).scale(), Some(10));
    }

    #[test]
    fn proofs_are_told_where_the_outcome_changes() {
        let wins = |moves| Reading::Wins(Side::First, moves);
        let proofs = graph(&[Reading::Unknown, Reading::Unknown, wins(2), wins(1), Reading::Draw]);
        assert_eq!(proofs.landmarks().map(|(moves, _)| moves).collect::<Vec<_>>(), [0, 2, 4]);
    }
}
