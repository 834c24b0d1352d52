//! The two networks that judge positions, behind one cache.

mod conv;
mod katago;
mod prediction;
mod small;
mod symmetry;
mod winograd;

#[cfg(test)]
mod tests;

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::Arc;

#[cfg(not(target_arch = "wasm32"))]
pub use katago::Quantised;
pub use katago::{BadNetwork, Inputs, KataGo, Ladders, Weights};
pub use prediction::{Prediction, Terms};
pub use small::{Features, SmallNetwork};
use symmetry::SYMMETRIES;

use super::board::{FastBoard, LadderReader};
use crate::analysis::Network;

/// A prediction takes 3 kB on 19×19 and 5 kB on the largest board.
const CACHE_SLOTS: u64 = 1 << 13;

/// A position, as one of the networks is told it.
#[derive(Hash)]
enum Question {
    Small(Features),
    Strong(Inputs),
}

/// Its answers depend on nothing but the network and the position, whatever it was asked before.
pub struct Predictor {
    small: (SmallNetwork, LadderReader),
    strong: Option<(KataGo, Ladders)>,
    network: Network,
    cache: Vec<Option<(u64, Arc<Prediction>)>>,
}

impl Default for Predictor {
    fn default() -> Self {
        let (small, cache) =
            ((SmallNetwork::new(), LadderReader::new()), vec![None; CACHE_SLOTS as usize]);
        Self { small, strong: None, network: Network::Small, cache }
    }
}

impl Predictor {
    /// Puts the strong network at hand.
    pub fn load(&mut self, weights: Arc<Weights>) {
        self.strong = Some((KataGo::new(weights), Ladders::default()));
    }

    /// The small one answers in place of a strong one that is not at hand.
    pub fn select(&mut self, network: Network) {
        self.network = if self.strong.is_some() { network } else { Network::Small };
    }

    /// The one that answers.
    pub fn network(&self) -> Network {
        self.network
    }

    /// One evaluation. Each position is seen in a symmetry of its own, so that the network's
    /// errors vary over a search.
    pub fn predict(&mut self, board: &FastBoard, terms: Terms) -> Arc<Prediction> {
        let question = self.question(board, terms);
        let key = BuildHasherDefault::<DefaultHasher>::default().hash_one(&question);
        let slot = (key % CACHE_SLOTS) as usize;
        if let Some((known, prediction)) = &self.cache[slot]
            && *known == key
        {
            return Arc::clone(prediction);
        }
        let (Question::Small(Features { planes, .. }) | Question::Strong(Inputs { planes, .. })) =
            &question;
        let checksum = planes.iter().map(|planes| planes.count_ones() as usize).sum::<usize>();
        let prediction = Arc::new(self.answer(&question, checksum % SYMMETRIES));
        self.cache[slot] = Some((key, Arc::clone(&prediction)));
        prediction
    }

    /// The mean over all the board's symmetries: better, and eight times as slow.
    pub fn predict_symmetric(&mut self, board: &FastBoard, terms: Terms) -> Prediction {
        let question = self.question(board, terms);
        Prediction::mean(&std::array::from_fn::<_, SYMMETRIES, _>(|it| self.answer(&question, it)))
    }

    fn question(&mut self, board: &FastBoard, terms: Terms) -> Question {
        match (self.network, &mut self.strong) {
            (Network::Strong, Some((_, ladders))) => {
                Question::Strong(Inputs::new(board, terms, ladders))
            }
            _ => Question::Small(Features::new(board, terms.counts_territory, &mut self.small.1)),
        }
    }

    fn answer(&mut self, question: &Question, symmetry: usize) -> Prediction {
        match (question, &mut self.strong) {
            (Question::Small(features), _) => self.small.0.predict(features, symmetry),
            (Question::Strong(inputs), Some((katago, _))) => katago.predict(inputs, symmetry),
            (Question::Strong(_), None) => unreachable!("only a network at hand is asked"),
        }
    }
}
