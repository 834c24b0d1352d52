//! The form of five in a row.

use super::{PlayersDraft, SizeDraft};
use crate::engine::mnk::{Line, Rules, Series, Setup};
use crate::engine::{Kind, Level, PerSide, Side};
use crate::state::shared::BoardView;
use crate::text::{Text, t};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FiveDraft {
    pub size: SizeDraft,
    pub players: PlayersDraft,
    pub rules: Rules,
    pub has_swap2: bool,
}

impl Default for FiveDraft {
    fn default() -> Self {
        Self {
            size: SizeDraft::new(Self::USUAL_SIDE, Setup::FIVE_SIDES),
            players: PlayersDraft::new(Level::Easy.grade(Kind::Five)),
            rules: Rules::default(),
            has_swap2: false,
        }
    }
}

impl FiveDraft {
    pub const USUAL_SIDE: usize = 15;
    pub const PRESETS: [usize; 3] = [Self::USUAL_SIDE, 19, 20];

    /// `None` while the size is wrong.
    pub fn setup(&self) -> Option<Setup> {
        Some(Setup::five(self.size.size()?, self.rules).ok()?.with_swap2(self.has_swap2))
    }

    /// `None` while any field is wrong.
    pub fn series(&self) -> Option<Series> {
        Some(Series::new(self.setup()?, Side::First, self.players.both()?, PerSide::default()))
    }

    pub fn explanation(&self) -> Text {
        match self.rules {
            Rules::Freestyle => t!(freestyle_explained),
            Rules::Exact => t!(exact_explained),
            Rules::Renju => t!(renju_explained),
        }
    }

    /// The board, with a five across its middle.
    pub fn preview(&self) -> Option<BoardView> {
        let size = self.size.previewed(Self::USUAL_SIDE)?;
        let centre = size.point(size.columns() / 2, size.rows() / 2)?;
        let near = |offset| size.offset(centre, offset);
        let five = Line { from: near((-2, -2))?, to: near((2, 2))? };
        let answers = [(1, 0), (0, -1), (-1, 1), (1, -1)].into_iter().filter_map(near);
        let mut board = BoardView::new(Kind::Five, size, |_| None);
        board.paint(five.points(size).collect(), |point| point.stone = Some(Side::First));
        board.paint(answers.collect(), |point| point.stone = Some(Side::Second));
        board.strikes.push((Side::First, five));
        Some(board)
    }
}

impl From<Rules> for Text {
    fn from(rules: Rules) -> Self {
        match rules {
            Rules::Freestyle => t!(freestyle),
            Rules::Exact => t!(exact),
            Rules::Renju => t!(renju),
        }
    }
}
