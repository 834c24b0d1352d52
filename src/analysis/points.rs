//! The review of a game that is counted: which questions to ask, and what to make of the answers.

use std::collections::BTreeMap;

use super::suspects::{self, Judged, Suspect};
use super::{Analysis, Finding, Mistake, Network, Played, Question, Scanned, Sketch};
use crate::engine::{Side, Size};

/// A scan takes so many positions at least, and a game has at most so many scans.
const LEAST_SCAN: usize = 6;
const MOST_SCANS: usize = 100;
/// The scans' share of the work, in per cent. The close looks have the rest.
const SCANS_SHARE: usize = 60;
/// A find may lose so many tenths of a point, which is within the estimates' noise.
const FIND_LOSS: i32 = 10;

pub struct PointsReview {
    size: Size,
    sketch: Option<Sketch>,
    /// Whose answers are awaited, once that has been decided.
    network: Option<Network>,
    /// By the index of the position.
    scanned: BTreeMap<usize, Scanned>,
    suspects: Vec<Suspect>,
    examined: BTreeMap<usize, Option<Mistake>>,
    analysis: Analysis,
}

impl PointsReview {
    pub fn new(size: Size) -> Self {
        let (sketch, network, scanned, suspects, examined, analysis) = Default::default();
        Self { size, sketch, network, scanned, suspects, examined, analysis }
    }

    pub fn analysis(&self) -> &Analysis {
        &self.analysis
    }

    pub fn sketch(&self) -> Option<&Sketch> {
        self.sketch.as_ref()
    }

    pub fn network(&self) -> Option<Network> {
        self.network
    }

    /// Begins the work that follows the sketch, or begins it again with another network.
    pub fn judge_by(&mut self, network: Network) {
        if self.network != Some(network) {
            let sketch = self.sketch.take();
            *self = Self { network: Some(network), ..Self::new(self.size) };
            sketch.into_iter().for_each(|sketch| self.learn(Finding::Sketch(sketch)));
        }
    }

    /// All that can be worked on now.
    pub fn questions(&self) -> Vec<Question> {
        let Some(sketch) = &self.sketch else { return vec![Question::Sketch] };
        if self.network.is_none() {
            return Vec::new();
        }
        let positions = sketch.readings.len();
        let length = LEAST_SCAN.max(positions.div_ceil(MOST_SCANS));
        let unscanned = (0..positions).step_by(length).filter(|at| !self.scanned.contains_key(at));
        let scans = unscanned.map(|first| Question::Scan(first, positions.min(first + length)));
        let suspects = self.suspects.iter().map(|suspect| suspect.index);
        let unexamined = suspects.filter(|index| !self.examined.contains_key(index));
        scans.chain(unexamined.map(Question::Examine)).collect()
    }

    pub fn learn(&mut self, finding: Finding) {
        match finding {
            Finding::Sketch(sketch) => {
                self.analysis.readings.clone_from(&sketch.readings);
                self.sketch = Some(sketch);
            }
            Finding::Scan(first, found) => {
                let readings = self.analysis.readings.iter_mut().enumerate().skip(first);
                for ((index, reading), scanned) in readings.zip(found) {
                    *reading = scanned.reading;
                    self.scanned.insert(index, scanned);
                }
                self.suspects = suspects::choose(&self.judged(), self.size);
            }
            Finding::Examined(index, mistake) => _ = self.examined.insert(index, mistake),
        }
        match self.network {
            Some(network) if self.questions().is_empty() => self.conclude(network),
            _ => self.note_progress(),
        }
    }

    /// Every move, once all the positions have been scanned.
    fn judged(&self) -> Vec<Judged> {
        let Some(sketch) =
            self.sketch.as_ref().filter(|it| it.readings.len() == self.scanned.len())
        else {
            return Vec::new();
        };
        let pairs = self.scanned.values().zip(self.scanned.values().skip(1));
        let judge = |(&played, (&before, after)): (&Played, (_, &Scanned))| Judged {
            played,
            before,
            after: after.reading,
        };
        sketch.moves.iter().zip(pairs).map(judge).collect()
    }

    fn conclude(&mut self, network: Network) {
        let judged = self.judged();
        let loss = |(index, it): (usize, &Judged)| {
            let tenths = match self.examined.get(&index) {
                Some(examined) => examined.as_ref().map_or(0, Mistake::loss),
                None if it.before.best == it.played.play => 0,
                None => it.drop(),
            };
            it.played.is_contested.then_some(tenths.clamp(0, u16::MAX.into()) as u16)
        };
        self.analysis.losses = judged.iter().enumerate().map(loss).collect();
        self.analysis.finds =
            Side::BOTH.into_iter().filter_map(|it| best_find(&judged, it)).collect();
        self.analysis.network = network;
        self.analysis.complete(suspects::convict(&self.suspects, &self.examined));
    }

    fn note_progress(&mut self) {
        let scans = SCANS_SHARE * self.scanned.len() / self.analysis.readings.len().max(1);
        let looks = (100 - SCANS_SHARE) * self.examined.len() / self.suspects.len().max(1);
        self.analysis.advance(scans + looks, 100);
    }
}

/// The number of the move that lost nothing and beat the next best by most, the less obvious the
/// better.
fn best_find(judged: &[Judged], side: Side) -> Option<usize> {
    let merit = |it: &Judged| {
        let gain = it.after.lead_of(side)? - it.before.rival.lead_of(side)?;
        let is_sound = it.played.side == side && it.played.play.is_some() && it.drop() <= FIND_LOSS;
        (is_sound && it.played.is_contested && gain > 0)
            .then_some(gain * (101 - i32::from(it.before.likelihood)))
    };
    let merits = judged.iter().zip(1..).filter_map(|(it, number)| Some((merit(it)?, number)));
    merits.max().map(|(_, number)| number)
}
