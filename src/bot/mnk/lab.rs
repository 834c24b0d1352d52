//! The opponent's insides, for the programs that train and measure it. Not a stable interface.

pub use super::bitboard::{Bitboard, Cell};
pub use super::board::PatternBoard;
pub use super::geometry::Geometry;
pub use super::network::{Classes, Network, relation};
pub use super::node_counter::NodeCounter;
pub use super::pvs::Pvs;
pub use super::score::{PER_LOGIT, Plies, Score, is_loss, is_win, win_in};
pub use super::shape::{Shape, Threat, shapes};
pub use super::threats::{Outlook, forks, options, outlook, parries};
pub use super::vcf::glance;

pub mod weights {
    pub use super::super::weights::*;
}
