//! Plain, comparable descriptions of what to draw. No words and no rules are left to the page.

mod board;
mod editor;
mod friend;
mod game;
mod games;
mod graph;
mod puzzle;
mod review;
mod screen;
mod sketch;
mod status;
mod tree;

pub use board::{BoardView, Claim, Figure, PointView, Trace, Window};
pub use editor::{EditorView, Field, Tool};
pub use friend::{Awaited, Contact, FriendView, Proposal, Sending, Tag};
pub use game::{
    Branch, Buttons, Card, Conditions, Controls, Facts, GameView, Gist, History, Light, Opening,
    Rounds, Sequel, Standing,
};
pub use games::{Entry, Listing, Summary};
pub use graph::{Band, Graph, HALF_HEIGHT};
pub use puzzle::{Contents, Lesson, PuzzleView, Setting, Shelf, Solving, Theme};
pub use review::{
    Finding, Focused, Note, Progress, ReviewDetail, ReviewHeadline, ReviewView, Showing, Stake,
    Trial,
};
pub use screen::{Download, Screen};
pub use status::{Detail, Headline, Marks, MoveReport, Status, Verdict, Who};
pub use tree::{TREE_COLUMNS, TreeNode, TreeView};
