//! The conditions of a game of Go.

use std::ops::RangeInclusive;

use super::Halves;
use crate::engine::Size;

/// How a game is won, and which repetitions are forbidden.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rules {
    /// Stones on the board plus captures; simple ko.
    Simple,
    /// Territory plus prisoners; simple ko.
    Japanese,
    /// Living stones plus enclosed points; positional superko.
    Chinese,
    /// The first to capture this many stones wins; simple ko.
    Capture(u8),
}

impl Rules {
    /// The usual komi, without handicap or with it.
    pub(crate) fn default_komi(self, handicap: bool) -> Halves {
        Halves(match self {
            Self::Capture(_) => 0,
            _ if handicap => 1,
            Self::Simple => 0,
            Self::Japanese => 13,
            Self::Chinese => 15,
        })
    }

    /// Whether two passes lead to agreeing on the dead stones.
    pub(crate) fn has_counting(self) -> bool {
        matches!(self, Self::Japanese | Self::Chinese)
    }

    pub(crate) fn has_superko(self) -> bool {
        self == Self::Chinese
    }
}

/// The board, the rules, the komi and the number of handicap stones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    size: Size,
    rules: Rules,
    komi: Halves,
    handicap: u16,
    compensation: Compensation,
}

/// What White gets for a handicap where area is counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Compensation {
    /// A point for each stone, as under Chinese and Ing rules.
    Full,
    /// As under the rules of the AGA.
    OneLess,
    /// As under New Zealand's.
    Nothing,
}

/// Why there is no such game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    /// The komi is more than the largest board holds.
    #[error("komi is from -625 to 625")]
    Komi,
    /// The handicap is 1, or more than the board holds.
    #[error("a handicap is 0, or from 2 up to the board's points")]
    Handicap,
    /// The captures needed to win are out of range.
    #[error("Capture Go is played to 1 to 99 stones")]
    CaptureGoal,
}

impl Setup {
    pub(crate) const MAX_KOMI: Halves = Halves(2 * (Size::MAX * Size::MAX) as i32);
    pub(crate) const CAPTURE_GOALS: RangeInclusive<usize> = 1..=99;

    /// Checks the numbers. Capture Go has no komi, so any is dropped.
    ///
    /// `handicap` places no stones, for a record may have them anywhere: see
    /// [`Edit::handicap`](super::Edit::handicap).
    pub fn new(
        size: Size,
        rules: Rules,
        komi: Halves,
        handicap: usize,
    ) -> Result<Self, SetupError> {
        let komi = match rules {
            Rules::Capture(goal) if Self::CAPTURE_GOALS.contains(&goal.into()) => Halves(0),
            Rules::Capture(_) => return Err(SetupError::CaptureGoal),
            _ => komi,
        };
        if !(-Self::MAX_KOMI.0..=Self::MAX_KOMI.0).contains(&komi.0) {
            return Err(SetupError::Komi);
        }
        if handicap == 1 || handicap > size.area() {
            return Err(SetupError::Handicap);
        }
        Ok(Self { size, rules, komi, handicap: handicap as u16, compensation: Compensation::Full })
    }

    /// No handicap and the usual komi. A capture goal out of range becomes 1.
    pub fn even(size: Size, rules: Rules) -> Self {
        let first_capture = Self {
            size,
            rules: Rules::Capture(1),
            komi: Halves(0),
            handicap: 0,
            compensation: Compensation::Full,
        };
        Self::new(size, rules, rules.default_komi(false), 0).unwrap_or(first_capture)
    }

    pub(crate) fn without_handicap(self) -> Self {
        Self { handicap: 0, compensation: Compensation::Full, ..self }
    }

    /// Changes nothing where no compensation is due.
    pub(crate) fn compensated(self, compensation: Compensation) -> Self {
        let is_due = self.rules == Rules::Chinese && self.handicap > 0;
        if is_due { Self { compensation, ..self } } else { self }
    }

    pub(crate) fn compensation(self) -> Compensation {
        self.compensation
    }

    /// The points that White gets for the handicap.
    pub(crate) fn compensation_points(self) -> usize {
        match (self.rules, self.compensation) {
            (Rules::Chinese, Compensation::Full) => self.handicap(),
            (Rules::Chinese, Compensation::OneLess) => self.handicap().saturating_sub(1),
            _ => 0,
        }
    }

    /// The board.
    pub fn size(self) -> Size {
        self.size
    }

    /// The rule set.
    pub fn rules(self) -> Rules {
        self.rules
    }

    /// What White adds to the score.
    pub fn komi(self) -> Halves {
        self.komi
    }

    /// The number of handicap stones: 0, or 2 and more.
    pub fn handicap(self) -> usize {
        self.handicap.into()
    }
}
