//! The conditions of a line game.

use std::ops::RangeInclusive;

use crate::engine::{Kind, Side, Size};

/// A board, a win length that fits it, and the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    kind: Kind,
    size: Size,
    win_length: u8,
    rules: Rules,
    has_swap2: bool,
    early_draw: bool,
}

/// What becomes of a line that is longer than the win length.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Rules {
    /// It wins.
    #[default]
    Freestyle,
    /// It counts for nothing.
    Exact,
    /// It wins for White. Black may not make one, nor two fours or two open threes at once.
    Renju,
}

/// Why there is no such game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    /// A side is longer than 10 in tic-tac-toe, or than 20 in any game.
    #[error("the board has 2 to {0} columns and rows")]
    Size(usize),
    /// The win length is under 2, or over the shorter side or 10.
    #[error("the win length is from 2 up to the shorter side, and at most 10")]
    WinLength,
}

impl Rules {
    pub(crate) const ALL: [Self; 3] = [Self::Freestyle, Self::Exact, Self::Renju];

    /// Whether only a line of exactly the win length wins for the stones of this colour.
    pub(crate) fn is_exact_for(self, colour: Side) -> bool {
        self == Self::Exact || self.restricts(colour)
    }

    /// Whether that colour has forbidden moves.
    pub(crate) fn restricts(self, colour: Side) -> bool {
        self == Self::Renju && colour == Side::First
    }
}

impl Setup {
    /// Of tic-tac-toe.
    pub(crate) const SIDES: RangeInclusive<usize> = 2..=10;
    pub(crate) const FIVE: usize = 5;
    pub(crate) const FIVE_SIDES: RangeInclusive<usize> = Self::FIVE..=20;

    /// A game of tic-tac-toe.
    pub fn new(size: Size, win_length: usize, early_draw: bool) -> Result<Self, SetupError> {
        Ok(Self::checked(size, *Self::SIDES.end(), win_length)?.with_early_draw(early_draw))
    }

    /// A game of five in a row, with no opening rule and no early draw.
    pub fn five(size: Size, rules: Rules) -> Result<Self, SetupError> {
        let setup = Self::freestyle(size, Self::FIVE)?;
        Ok(Self { kind: Kind::Five, size: setup.size.lettered_with_i(), rules, ..setup })
    }

    /// Any win length on a board as large as that of five in a row. The page offers no such game.
    pub fn freestyle(size: Size, win_length: usize) -> Result<Self, SetupError> {
        Self::checked(size, *Self::FIVE_SIDES.end(), win_length)
    }

    fn checked(size: Size, longest: usize, win_length: usize) -> Result<Self, SetupError> {
        if size.columns().max(size.rows()) > longest {
            return Err(SetupError::Size(longest));
        }
        if !Self::win_lengths(size.columns().min(size.rows())).contains(&win_length) {
            return Err(SetupError::WinLength);
        }
        Ok(Self {
            kind: Kind::Mnk,
            size,
            win_length: win_length as u8,
            rules: Rules::Freestyle,
            has_swap2: false,
            early_draw: false,
        })
    }

    pub(crate) fn win_lengths(shorter_side: usize) -> RangeInclusive<usize> {
        2..=shorter_side.min(*Self::SIDES.end())
    }

    /// The same game, which ends as soon as nobody can complete a line, or only on a full board.
    #[must_use]
    pub fn with_early_draw(self, early_draw: bool) -> Self {
        Self { early_draw, ..self }
    }

    /// The same game with or without the Swap2 opening, which only five in a row can have.
    #[must_use]
    pub fn with_swap2(self, has_swap2: bool) -> Self {
        Self { has_swap2: has_swap2 && self.kind == Kind::Five, ..self }
    }

    /// The same game on its board turned by a quarter.
    #[must_use]
    pub(crate) fn turned(self) -> Self {
        Self { size: self.size.turned(), ..self }
    }

    pub(crate) fn kind(self) -> Kind {
        self.kind
    }

    /// The board.
    pub fn size(self) -> Size {
        self.size
    }

    /// How many in a row win.
    pub fn win_length(self) -> usize {
        self.win_length.into()
    }

    /// Tic-tac-toe is always freestyle.
    pub fn rules(self) -> Rules {
        self.rules
    }

    pub(crate) fn has_swap2(self) -> bool {
        self.has_swap2
    }

    pub(crate) fn early_draw(self) -> bool {
        self.early_draw
    }
}
