//! Who sits on a side of the board.

/// How hard the computer tries.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Level {
    /// For a child or a beginner.
    Easy,
    /// Between the two.
    Medium,
    /// As well as it can.
    Hard,
}

#[cfg(test)]
impl Level {
    pub(crate) const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];
}

/// A person or the computer.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Player {
    /// `None` stands for the side's default name in the reader's language.
    pub name: Option<String>,
    /// `None` for a person.
    pub computer: Option<Level>,
}
