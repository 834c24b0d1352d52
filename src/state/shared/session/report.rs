//! A move in words.

use crate::engine::{PerSide, Side};
use crate::state::shared::status::{Detail, Style, Weight};
use crate::state::shared::{Who, side_name};
use crate::text::{Text, t};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveReport {
    pub side: Side,
    /// `None` for a pass.
    pub point: Option<String>,
    pub captured: usize,
}

impl MoveReport {
    /// A move's point, or the word for a pass, which in Latvian fits only a list or a label.
    pub fn name(point: Option<&str>) -> Text {
        point.map_or_else(|| t!(a_pass), Text::from)
    }

    /// As the last move of a game.
    pub fn detail(&self, players: &PerSide<Who>) -> Detail {
        let text = t!(last_move, who = players[self.side].briefly(), report = self.text());
        Detail::new(Weight::Routine, Style::Plain, text)
    }

    /// As short as it can be, to leave room for advice.
    pub fn briefly(&self, players: &PerSide<Who>) -> Text {
        let Who { kind, colour, .. } = players[self.side];
        t!(brief_move, who = side_name(kind, colour.unwrap_or(self.side)), report = self.text())
    }

    /// As the player's own, which the computer has just answered.
    pub fn as_yours(&self, players: &PerSide<Who>) -> Text {
        t!(your_last_move, who = players[self.side].briefly(), report = self.text())
    }

    fn text(&self) -> Text {
        let point = Self::name(self.point.as_deref());
        match self.captured {
            0 => t!(move_report, point = point),
            stones => t!(capture_report, point = point, stones = stones),
        }
    }
}
