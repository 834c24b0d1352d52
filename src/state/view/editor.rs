//! The editor's tools and fields.

use crate::engine::Shape;
use crate::engine::Side::{self, First, Second};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EditorView {
    pub tool: Tool,
    pub to_move: Side,
    /// In the order of [`Field::ALL`].
    pub texts: [String; Field::ALL.len()],
    /// The line through this node is marked as a right answer.
    pub is_right: bool,
    pub is_problem: bool,
    pub is_at_start: bool,
    pub is_in_variation: bool,
    pub can_undo: bool,
    pub can_redo: bool,
}

/// What a tap on the board does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    /// Plays for the side to move.
    Move,
    Stone(Side),
    /// Takes off a mark, or else a stone.
    Erase,
    Shape(Shape),
    Letter,
    Number,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Comment,
    NodeName,
    Title,
    Player(Side),
    Rank(Side),
    Date,
    Event,
}

impl Tool {
    pub const ALL: [Self; 10] = [
        Self::Stone(First),
        Self::Stone(Second),
        Self::Move,
        Self::Erase,
        Self::Letter,
        Self::Shape(Shape::Triangle),
        Self::Shape(Shape::Square),
        Self::Shape(Shape::Circle),
        Self::Shape(Shape::Cross),
        Self::Number,
    ];
}

impl Field {
    pub const ALL: [Self; 9] = [
        Self::Comment,
        Self::NodeName,
        Self::Title,
        Self::Player(First),
        Self::Rank(First),
        Self::Player(Second),
        Self::Rank(Second),
        Self::Date,
        Self::Event,
    ];
}

impl EditorView {
    pub fn text(&self, field: Field) -> &str {
        Field::ALL
            .iter()
            .zip(&self.texts)
            .find(|(it, _)| **it == field)
            .map_or("", |(_, text)| text)
    }
}
