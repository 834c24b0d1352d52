//! The opponent's insides, for its tools and benchmarks. Not a stable interface.

pub use super::board::{Colour, FastBoard, LadderReader, Layout, Vertex, VertexMap};
pub use super::nn::{
    Features, Inputs, KataGo, Ladders, Prediction, Predictor, SmallNetwork, Terms,
};
pub use super::playout::shapes::{Contact, Shape, tabulate};
pub use super::playout::{PlayoutPolicy, move_limit, replies};
pub use super::rng::Rng;
