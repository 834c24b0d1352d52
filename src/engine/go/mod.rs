//! Go under four rule sets. Black is [`Side::First`](super::Side::First).

mod board;
mod editing;
mod game;
mod halves;
mod handicap;
mod info;
mod outcome;
mod position;
mod question;
mod score;
mod setup;
mod step;
mod territory;

pub use board::Board;
pub(crate) use editing::Unfit;
pub use game::Game;
pub(crate) use game::Origin;
pub use halves::{Halves, HalvesError};
pub use handicap::HandicapError;
pub(crate) use handicap::max_handicap;
pub(crate) use handicap::star_points;
pub(crate) use info::GameInfo;
pub use outcome::{Outcome, Victory};
pub use position::{Illegal, Phase, Position};
#[cfg(feature = "ui")]
pub(crate) use score::Item;
pub use score::Score;
pub(crate) use setup::Compensation;
pub use setup::{Rules, Setup, SetupError};
pub(crate) use step::Step;
pub use step::{Edit, Move};

#[cfg(test)]
mod tests;
