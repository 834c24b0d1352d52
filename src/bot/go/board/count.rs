//! Totals of stones, captures and area.

use super::{Colour, FastBoard, Vertex};

impl FastBoard {
    /// The stones that this side has captured.
    pub fn captures(&self, colour: Colour) -> u32 {
        self.turn.captures[usize::from(colour == Colour::White)]
    }

    /// Whether either side has captured this many stones.
    pub fn has_captured(&self, stones: u32) -> bool {
        self.turn.captures.iter().any(|&taken| taken >= stones)
    }

    /// Black's lead in stones on the board.
    pub fn stone_lead(&self) -> i32 {
        self.vertices().map(|vertex| self.colour[vertex].sign()).sum()
    }

    /// Black's lead in stones captured.
    pub fn capture_lead(&self) -> i32 {
        self.turn.captures[0] as i32 - self.turn.captures[1] as i32
    }

    /// Black's lead in stones placed: a lead in territory is the lead in area less this.
    pub fn played_lead(&self) -> i32 {
        self.stone_lead() - self.capture_lead()
    }

    /// The share of the points that hold a stone.
    pub fn fullness(&self) -> f32 {
        1.0 - f32::from(self.empty_count) / self.layout.area() as f32
    }

    /// Whose point this is at the end of a playout: 1 for Black, -1 for White, 0 in a seki.
    pub fn owner(&self, vertex: Vertex) -> i32 {
        let pattern = self.pattern(vertex);
        let enclosed =
            i32::from(pattern.touches(Colour::Black)) - i32::from(pattern.touches(Colour::White));
        let colour = self.colour(vertex);
        colour.sign() + enclosed * i32::from(colour == Colour::Empty)
    }

    pub fn area_lead(&self) -> i32 {
        self.vertices().map(|vertex| self.owner(vertex)).sum()
    }
}
