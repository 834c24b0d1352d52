//! Whose opinion an estimate in Go is.

use serde::{Deserialize, Serialize};

use crate::engine::go::{Rules, Setup};

/// KataGo's network was trained on no longer side.
const LONGEST_SIDE: usize = 19;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Network {
    /// Our own, which is built in.
    #[default]
    Small,
    /// KataGo's, which has to be fetched.
    Strong,
}

impl Network {
    /// The better one for such a game.
    pub fn best_for(setup: Setup) -> Self {
        let fits = setup.size().columns().max(setup.size().rows()) <= LONGEST_SIDE;
        if fits && !matches!(setup.rules(), Rules::Capture(_)) { Self::Strong } else { Self::Small }
    }
}
