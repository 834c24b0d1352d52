//! Who sits on a side of the board.

use super::Kind;

/// How hard the computer tries.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Level {
    /// For a child or a beginner.
    Easy,
    /// Between the two.
    Medium,
    /// In a line game, as well as it can. Go has grades above it.
    Hard,
}

impl Level {
    pub(crate) const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// Its grade in this game. Five in a row needs most of its grades above the medium level.
    pub(crate) fn grade(self, kind: Kind) -> Grade {
        match (kind, self) {
            (Kind::Five, Self::Easy) => Grade(2),
            (Kind::Five, Self::Medium) => Grade(4),
            (Kind::Five, Self::Hard) => Grade(12),
            _ => self.into(),
        }
    }
}

/// An opponent's strength: from 1 to 14 in Go, to 12 in five in a row and to 10 in tic-tac-toe.
/// The three levels are among them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Grade(u8);

impl Grade {
    /// The opponent for a first game.
    pub(crate) const LOWEST: Self = Self(1);
    /// The engine at its full strength.
    pub const HIGHEST: Self = Self(14);
    /// From this one on, they play with the strong network where it is at hand.
    pub(crate) const FIRST_STRONG: Self = Self(11);

    /// The grade with this number, if there is one.
    pub fn new(number: u8) -> Option<Self> {
        (Self::LOWEST.0..=Self::HIGHEST.0).contains(&number).then_some(Self(number))
    }

    /// From 1 up.
    pub(crate) fn number(self) -> u8 {
        self.0
    }

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (Self::LOWEST.0..=Self::HIGHEST.0).map(Self)
    }

    /// Those that a game has.
    pub(crate) fn of(kind: Kind) -> impl Iterator<Item = Self> {
        Self::all().filter(move |&grade| kind == Kind::Go || grade <= Level::Hard.grade(kind))
    }

    /// The strongest level that is not above this grade, or else the easiest.
    pub(crate) fn level(self) -> Level {
        Level::ALL.into_iter().rfind(|&level| Self::from(level) <= self).unwrap_or(Level::Easy)
    }
}

impl From<Level> for Grade {
    fn from(level: Level) -> Self {
        match level {
            Level::Easy => Self(3),
            Level::Medium => Self(6),
            Level::Hard => Self(10),
        }
    }
}

/// Who makes a side's moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Seat {
    /// A person at this device.
    #[default]
    Local,
    Computer(Grade),
    /// A person at another device.
    Remote,
}

impl Seat {
    pub fn grade(self) -> Option<Grade> {
        match self {
            Self::Local | Self::Remote => None,
            Self::Computer(grade) => Some(grade),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Player {
    /// `None` stands for the side's default name in the reader's language.
    pub name: Option<String>,
    pub seat: Seat,
}
