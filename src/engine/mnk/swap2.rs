//! The Swap2 opening, which takes away the advantage of the first move.
//!
//! One player sets out three stones. The other takes either colour, or adds two more stones and
//! leaves that choice to the first. The stones alternate in colour throughout, so White moves next.

use arrayvec::ArrayVec;

use crate::engine::Side;

const FIRST_STONES: usize = 3;
const ALL_STONES: usize = 5;

/// What a player may answer to the stones that the other has set out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Deserialize, serde::Serialize)]
pub enum Choice {
    /// To play Black.
    Black,
    /// To play White, and so to move next.
    White,
    /// To add a white stone and a black one, and let the other choose.
    TwoMore,
}

/// What the opening asks of the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opening {
    /// To set out a stone, of whichever colour is next.
    Place {
        /// This one included.
        left: usize,
    },
    /// To choose.
    Choose {
        /// Whether [`Choice::TwoMore`] is open too.
        may_add: bool,
    },
}

impl Choice {
    pub(crate) const ALL: [Self; 3] = [Self::Black, Self::White, Self::TwoMore];
}

impl Opening {
    pub(crate) fn allows(self, choice: Choice) -> bool {
        matches!(self, Self::Choose { may_add } if may_add || choice != Choice::TwoMore)
    }
}

/// The choices that have been made.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Choices(ArrayVec<Choice, 2>);

impl Choices {
    /// Who is to do what with so many stones on the board. `None` once the colours are settled.
    pub fn due(&self, starter: Side, stones: usize) -> Option<(Side, Opening)> {
        let (placer, total) = match self.0[..] {
            [] => (starter, FIRST_STONES),
            [Choice::TwoMore] => (starter.other(), ALL_STONES),
            _ => return None,
        };
        Some(match total.saturating_sub(stones) {
            0 => (placer.other(), Opening::Choose { may_add: total == FIRST_STONES }),
            left => (placer, Opening::Place { left }),
        })
    }

    /// Whether the player who set out the first stones has ended up with White.
    pub fn have_swapped(&self) -> bool {
        matches!(self.0[..], [Choice::Black] | [Choice::TwoMore, Choice::White])
    }

    /// The choice that was made with so many stones on the board.
    pub fn made_at(&self, stones: usize) -> Option<Choice> {
        let index = [FIRST_STONES, ALL_STONES].iter().position(|&total| total == stones)?;
        self.0.get(index).copied()
    }

    pub fn push(&mut self, choice: Choice) {
        // There is room for every choice that `due` asks for.
        _ = self.0.try_push(choice);
    }

    pub fn pop(&mut self) {
        self.0.pop();
    }
}
