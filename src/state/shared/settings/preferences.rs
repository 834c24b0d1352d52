//! The player's choices that hold for every game.

use crate::text::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preferences {
    pub language: Language,
    pub thinking_time: ThinkingTime,
    pub sound: bool,
    /// The second player sits across the table, and their card faces them.
    pub is_face_to_face: bool,
    pub aids: Aids,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            language: Language::default(),
            thinking_time: ThinkingTime::Short,
            sound: true,
            is_face_to_face: false,
            aids: Aids::NONE,
        }
    }
}

/// The most that the computer takes for a move or a hint.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ThinkingTime {
    Short,
    Medium,
    Long,
}

impl ThinkingTime {
    pub const ALL: [Self; 3] = [Self::Short, Self::Medium, Self::Long];

    pub fn seconds(self) -> u32 {
        match self {
            Self::Short => 1,
            Self::Medium => 3,
            Self::Long => 10,
        }
    }
}

/// A help for learners of Go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aid {
    Liberties,
    Atari,
    Numbers,
    Estimate,
}

impl Aid {
    pub const ALL: [Self; 4] = [Self::Liberties, Self::Atari, Self::Numbers, Self::Estimate];
}

/// Those that are switched on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Aids([bool; Aid::ALL.len()]);

impl Aids {
    pub const NONE: Self = Self([false; Aid::ALL.len()]);

    pub fn shows(self, aid: Aid) -> bool {
        self.0[aid as usize]
    }

    #[must_use]
    pub fn with(mut self, aid: Aid, is_on: bool) -> Self {
        self.0[aid as usize] = is_on;
        self
    }
}
