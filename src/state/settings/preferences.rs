//! The player's choices that hold for every game.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preferences {
    pub language: Language,
    pub thinking_time: ThinkingTime,
    pub sound: bool,
    /// The second player sits across the table, and their card faces them.
    pub is_face_to_face: bool,
    aids: [bool; Aid::ALL.len()],
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            language: Language::Latvian,
            thinking_time: ThinkingTime::Short,
            sound: true,
            is_face_to_face: false,
            aids: Default::default(),
        }
    }
}

impl Preferences {
    pub fn shows(self, aid: Aid) -> bool {
        self.aids[aid as usize]
    }

    #[must_use]
    pub fn without_aids(self) -> Self {
        Self { aids: Default::default(), ..self }
    }

    #[must_use]
    pub fn with_aid(mut self, aid: Aid, is_on: bool) -> Self {
        self.aids[aid as usize] = is_on;
        self
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    Latvian,
    English,
}

impl Language {
    pub const ALL: [Self; 2] = [Self::Latvian, Self::English];

    pub fn tag(self) -> &'static str {
        match self {
            Self::Latvian => "lv",
            Self::English => "en",
        }
    }

    pub fn other(self) -> Self {
        match self {
            Self::Latvian => Self::English,
            Self::English => Self::Latvian,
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
