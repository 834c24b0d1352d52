//! Plain, comparable descriptions of what to draw. No words and no rules are left to the page.

mod board;
mod game;
mod games;
mod screen;
mod sketch;
mod status;

pub use board::{BoardView, Claim, Figure, PointView, Trace, Window};
pub use game::{
    Branch, Buttons, Card, Conditions, Controls, Facts, GameView, Gist, History, Light, Opening,
    Rounds, Sequel, Standing,
};
pub use games::{Entry, Listing, Summary};
pub use screen::{Download, Screen};
pub use status::{Detail, Headline, Marks, MoveReport, Status, Verdict, Who};
