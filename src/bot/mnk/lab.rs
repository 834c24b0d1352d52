//! The opponent's insides, for the program that fits its weights. Not a stable interface.

pub use super::bitboard::Cell;
pub use super::board::PatternBoard;
pub use super::casual::MEDIUM;
pub use super::eval::{EvalTable, PAIRS, WORTH_PER_POINT, Weights, pair, pairs};
pub use super::geometry::Geometry;
pub use super::move_order::MoveOrder;
pub use super::node_counter::NodeCounter;
pub use super::pvs::Pvs;
pub use super::score::{PER_LOGIT, is_loss};
pub use super::shape::{Cross, Shape};
pub use super::threats::{Outlook, options, outlook, vcf};
pub use super::weights::WEIGHTS;
