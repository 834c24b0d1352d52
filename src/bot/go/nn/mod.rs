//! The network that judges positions, behind a cache.

mod conv;
mod features;
mod network;
mod symmetry;
mod weights;

#[cfg(test)]
mod tests;

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::Arc;

pub use features::Features;
pub use network::{Network, Prediction};
use symmetry::{SYMMETRIES, Symmetry};
pub use weights::Weights;

use super::board::{FastBoard, LadderReader};

/// A prediction takes 3 kB on 19×19 and 5 kB on the largest board.
const CACHE_SLOTS: u64 = 1 << 13;

/// Its answers depend on nothing but the position, whatever it was asked before.
pub struct Predictor {
    network: Network,
    ladders: LadderReader,
    cache: Vec<Option<(u64, Arc<Prediction>)>>,
}

impl Predictor {
    pub fn new(weights: Weights) -> Self {
        let cache = vec![None; CACHE_SLOTS as usize];
        Self { network: Network::new(weights), ladders: LadderReader::new(), cache }
    }

    /// One evaluation. Each position is seen in a symmetry of its own, so that the network's
    /// errors vary over a search.
    pub fn predict(&mut self, board: &FastBoard, territory_scoring: bool) -> Arc<Prediction> {
        let features = Features::new(board, territory_scoring, &mut self.ladders);
        let key = BuildHasherDefault::<DefaultHasher>::default().hash_one(&features);
        let slot = (key % CACHE_SLOTS) as usize;
        if let Some((known, prediction)) = &self.cache[slot]
            && *known == key
        {
            return Arc::clone(prediction);
        }
        let checksum =
            features.planes.iter().map(|planes| planes.count_ones() as usize).sum::<usize>();
        let prediction = Arc::new(self.predict_in(&features, checksum % SYMMETRIES));
        self.cache[slot] = Some((key, Arc::clone(&prediction)));
        prediction
    }

    /// The mean over all the board's symmetries: better, and eight times as slow.
    pub fn predict_symmetric(&mut self, board: &FastBoard, territory_scoring: bool) -> Prediction {
        let features = Features::new(board, territory_scoring, &mut self.ladders);
        let all: [_; SYMMETRIES] = std::array::from_fn(|number| self.predict_in(&features, number));
        let mean = |value: &dyn Fn(&Prediction) -> f32| {
            all.iter().map(value).sum::<f32>() / SYMMETRIES as f32
        };
        let points = 0..board.layout().area();
        Prediction {
            policy: points.clone().map(|point| mean(&|each| each.policy[point])).collect(),
            pass: mean(&|each| each.pass),
            ownership: points.map(|point| mean(&|each| each.ownership[point])).collect(),
            lead: mean(&|each| each.lead),
            spread: mean(&|each| each.spread),
        }
    }

    fn predict_in(&mut self, features: &Features, symmetry: usize) -> Prediction {
        let symmetry = Symmetry::new(features.layout, symmetry);
        symmetry.undo(self.network.predict(&symmetry.apply(features)))
    }
}
