//! The editor's tools and fields.

use crate::engine::Side::{self, First, Second};
use crate::engine::{Kind, Shape};
use crate::state::shared::side_name;
use crate::text::{Text, t};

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
    /// A problem's, wherever the cursor is.
    Question,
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

    pub fn name(self, kind: Kind) -> Text {
        match self {
            Self::Stone(side) if kind == Kind::Mnk => side_name(kind, side),
            Self::Stone(First) => t!(tool_black),
            Self::Stone(Second) => t!(tool_white),
            Self::Move => t!(tool_moves),
            Self::Erase => t!(tool_eraser),
            Self::Shape(Shape::Triangle) => t!(tool_triangle),
            Self::Shape(Shape::Square) => t!(tool_square),
            Self::Shape(Shape::Circle) => t!(tool_circle),
            Self::Shape(Shape::Cross) => t!(tool_cross),
            Self::Letter => t!(tool_letters),
            Self::Number => t!(tool_numbers),
        }
    }

    /// Its name, and how to use it.
    pub fn usage(self, kind: Kind) -> Text {
        match self {
            Self::Move => t!(tool_plays, tool = self.name(kind)),
            Self::Erase => t!(tool_erases, tool = self.name(kind)),
            _ => t!(tool_toggles, tool = self.name(kind)),
        }
    }
}

impl Field {
    pub const ALL: [Self; 10] = [
        Self::Comment,
        Self::Question,
        Self::NodeName,
        Self::Title,
        Self::Player(First),
        Self::Rank(First),
        Self::Player(Second),
        Self::Rank(Second),
        Self::Date,
        Self::Event,
    ];

    /// Whether it stands among the facts about a game of this kind.
    pub fn describes(self, kind: Kind) -> bool {
        match self {
            Self::Comment | Self::Question => false,
            Self::Title | Self::Player(_) => true,
            Self::NodeName | Self::Rank(_) | Self::Date | Self::Event => kind == Kind::Go,
        }
    }

    pub fn name(self) -> Text {
        match self {
            Self::Comment => t!(field_comment),
            Self::Question => t!(field_question),
            Self::NodeName => t!(field_node_name),
            Self::Title => t!(field_title),
            Self::Player(First) => t!(field_black_name),
            Self::Player(Second) => t!(field_white_name),
            Self::Rank(First) => t!(field_black_rank),
            Self::Rank(Second) => t!(field_white_rank),
            Self::Date => t!(field_date),
            Self::Event => t!(field_event),
        }
    }
}
