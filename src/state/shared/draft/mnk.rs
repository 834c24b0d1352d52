//! The tic-tac-toe form.

use std::ops::RangeInclusive;

use super::{FieldError, PlayersDraft, SizeDraft, number};
use crate::engine::mnk::{Line, Mark, Series, Setup};
use crate::engine::{Kind, Level, PerSide, Side};
use crate::state::shared::BoardView;

/// A game one tap away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MnkPreset {
    pub side: usize,
    pub win_length: usize,
}

impl MnkPreset {
    const CLASSIC: Self = Self { side: 3, win_length: 3 };
    pub const ALL: [Self; 3] =
        [Self::CLASSIC, Self { side: 7, win_length: 4 }, Self { side: 10, win_length: 5 }];
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MnkDraft {
    pub size: SizeDraft,
    pub players: PlayersDraft,
    pub win_length: String,
    pub marks: PerSide<String>,
    pub early_draw: bool,
}

impl Default for MnkDraft {
    fn default() -> Self {
        let MnkPreset { side, win_length } = MnkPreset::CLASSIC;
        Self {
            size: SizeDraft::new(side, Setup::SIDES),
            players: PlayersDraft::new(Level::Easy.into()),
            win_length: win_length.to_string(),
            marks: PerSide::default(),
            early_draw: true,
        }
    }
}

impl MnkDraft {
    pub fn has(&self, preset: MnkPreset) -> bool {
        self.size.is_square(preset.side) && self.win_length() == Ok(preset.win_length)
    }

    pub fn apply(&mut self, preset: MnkPreset) {
        self.size.make_square(preset.side);
        self.win_length = preset.win_length.to_string();
    }

    pub fn win_lengths(&self) -> RangeInclusive<usize> {
        let longest = *Setup::SIDES.end();
        Setup::win_lengths(
            self.size.columns().unwrap_or(longest).min(self.size.rows().unwrap_or(longest)),
        )
    }

    pub fn win_length(&self) -> Result<usize, FieldError> {
        let max = *self.win_lengths().end();
        match number(&self.win_length, max + 1..=usize::MAX) {
            Ok(_) => Err(FieldError::WinLength { max }),
            Err(_) => number(&self.win_length, self.win_lengths()),
        }
    }

    /// `None` for the side's own drawn mark.
    pub fn mark(&self, side: Side) -> Result<Option<Mark>, FieldError> {
        let read = |side| match self.marks[side].trim() {
            "" => Ok(None),
            text => Mark::typed(text).map(|mark| Some(mark).filter(|it| it.spells() != Some(side))),
        };
        let mark = read(side).map_err(FieldError::Mark)?;
        let clashes = match (&mark, read(side.other())) {
            (Some(mine), Ok(Some(theirs))) => side == Side::Second && mine.looks_like(&theirs),
            (Some(mine), Ok(None)) => mine.spells().is_some(),
            _ => false,
        };
        if clashes { Err(FieldError::SameMark) } else { Ok(mark) }
    }

    /// `None` while any field is wrong.
    pub fn series(&self, starter: Side) -> Option<Series> {
        let setup = Setup::new(self.size.size()?, self.win_length().ok()?, self.early_draw).ok()?;
        let marks = PerSide::new(self.mark(Side::First).ok()?, self.mark(Side::Second).ok()?);
        Some(Series::new(setup, starter, self.players.both()?, marks))
    }

    pub fn is_valid(&self) -> bool {
        self.series(Side::First).is_some()
    }

    /// The board, with a sample winning line.
    pub fn preview(&self) -> Option<BoardView> {
        let size = self.size.previewed(MnkPreset::CLASSIC.side)?;
        let mut board = BoardView::new(Kind::Mnk, size, |_| None);
        let Some(length) = self.size.size().and(self.win_length().ok()) else { return Some(board) };

        let (left, row) = ((size.columns() - length) / 2, size.rows() / 2);
        let crosses = (0..length).filter_map(|step| size.point(left + step, row));
        let below = |step: usize| size.point(left + step, row + 1).filter(|_| step % 2 == 1);
        let noughts =
            (0..length - 1).filter_map(|step| below(step).or(size.point(left + step, row - 1)));
        board.paint(crosses.collect(), |point| point.stone = Some(Side::First));
        board.paint(noughts.collect(), |point| point.stone = Some(Side::Second));
        let line = Line { from: size.point(left, row)?, to: size.point(left + length - 1, row)? };
        board.strikes.push((Side::First, line));
        board.marks = PerSide::from_fn(|side| self.mark(side).unwrap_or_default());
        Some(board)
    }
}
