//! What the end of a playout is worth under each rule set.

use super::board::Board;
use super::cell::{Cell, Colour, Grid};
use crate::engine::go::{Rules, Setup};

/// A group keeps two eyes, which the simple count does not pay for.
const EYES_TO_LIVE: i32 = 2;
/// The part of a reward that depends on the margin and not on who wins.
pub const MARGIN_SHARE: f32 = 0.4;

/// How a game ended for Black.
#[derive(Clone, Copy)]
pub struct Verdict {
    pub lead: f32,
    /// 1 for a win, -1 for a loss, 0 for a draw.
    pub result: f32,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Goal {
    pub rules: Rules,
    /// Komi, with any compensation for the handicap.
    white_bonus: f32,
}

impl Default for Goal {
    fn default() -> Self {
        Self { rules: Rules::Chinese, white_bonus: 0.0 }
    }
}

impl Goal {
    pub fn new(setup: Setup) -> Self {
        let rules = setup.rules();
        let compensation = if rules == Rules::Chinese { setup.handicap() } else { 0 };
        Self { rules, white_bonus: setup.komi().0 as f32 / 2.0 + compensation as f32 }
    }

    /// The same goal with more komi.
    pub fn shifted(self, points: f32) -> Self {
        Self { white_bonus: self.white_bonus + points, ..self }
    }

    /// The captures that win the game at once.
    pub fn capture_target(self) -> Option<u32> {
        match self.rules {
            Rules::Capture(target) => Some(target.into()),
            _ => None,
        }
    }

    /// Whether a move is legal and fills no eye, except that the simple count pays for a spare one.
    pub fn allows(self, board: &Board, cell: Cell) -> bool {
        board.is_candidate(cell) || self.rules == Rules::Simple && board.is_safe(cell)
    }

    pub fn is_over(self, board: &Board) -> bool {
        board.turn.passes >= 2
            || self.capture_target().is_some_and(|target| board.has_captured(target))
    }

    /// Whether the result still depends on which stones are dead, which a playout finds out.
    pub fn needs_playout(self, board: &Board) -> bool {
        self.rules.has_counting() || !self.is_over(board)
    }

    /// Judges a playout from `start` to `end`. A playout fills territory and throws stones away,
    /// so each count is derived from the final area and what had happened by the start.
    pub fn judge(self, start: &Board, end: &Board) -> Verdict {
        let points = match self.rules {
            Rules::Chinese => end.area_lead() as f32,
            Rules::Japanese => {
                // Territory is area less a point for each stone played. While play goes on, the
                // mover has an even chance of playing one stone more than the opponent.
                let played = stone_lead(start) - capture_lead(start);
                let tempo = if start.turn.passes == 0 { start.turn.mover.sign() } else { 0 };
                (end.area_lead() - played) as f32 - tempo as f32 / 2.0
            }
            Rules::Simple if self.is_over(start) => {
                (stone_lead(start) + capture_lead(start)) as f32
            }
            Rules::Simple => {
                let doomed =
                    start.cells().filter(|&cell| start.colour(cell).sign() * end.owner(cell) < 0);
                let captures_to_come: i32 = doomed.map(|cell| end.owner(cell)).sum();
                (fillable_lead(end) + capture_lead(start) + captures_to_come) as f32
            }
            Rules::Capture(_) => capture_lead(end) as f32,
        };
        let lead = points - self.white_bonus;
        let drawn =
            lead == 0.0 || self.capture_target().is_some_and(|target| !end.has_captured(target));
        Verdict { lead, result: if drawn { 0.0 } else { lead.signum() } }
    }
}

fn stone_lead(board: &Board) -> i32 {
    board.cells().map(|cell| board.colour(cell).sign()).sum()
}

fn capture_lead(board: &Board) -> i32 {
    let [black, white] = board.turn.captures;
    black as i32 - white as i32
}

/// Black's lead in stones once every group has filled all but the eyes it needs.
fn fillable_lead(end: &Board) -> i32 {
    let mut seen = Grid::<bool>::default();
    let mut pending: Vec<Cell> = Vec::new();
    let mut lead = end.area_lead();
    for first in end.cells() {
        let (owner, mut eyes) = (end.owner(first), 0);
        pending.push(first);
        while let Some(cell) = pending.pop() {
            if !seen[cell] && end.owner(cell) == owner && end.colour(cell) != Colour::Rim {
                seen[cell] = true;
                eyes += i32::from(end.colour(cell) == Colour::Empty);
                pending.extend(end.neighbours(cell));
            }
        }
        lead -= owner * eyes.min(EYES_TO_LIVE);
    }
    lead
}

/// The verdicts of many playouts.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub games: u64,
    results: f64,
    leads: f64,
    squared_leads: f64,
}

impl Tally {
    pub fn add(&mut self, verdict: Verdict) {
        self.games += 1;
        self.results += f64::from(verdict.result);
        self.leads += f64::from(verdict.lead);
        self.squared_leads += f64::from(verdict.lead * verdict.lead);
    }

    fn mean(&self, sum: f64) -> f32 {
        (sum / self.games.max(1) as f64) as f32
    }

    pub fn lead(&self) -> f32 {
        self.mean(self.leads)
    }

    pub fn win_rate(&self, colour: Colour) -> f32 {
        (1.0 + colour.sign() as f32 * self.mean(self.results)) / 2.0
    }

    /// An aim around these leads.
    pub fn aim(&self) -> Aim {
        const LEAST_SPREAD: f32 = 2.0;
        let variance = self.mean(self.squared_leads) - self.lead() * self.lead();
        Aim { centre: self.lead(), spread: variance.max(0.0).sqrt().max(LEAST_SPREAD) }
    }
}

/// What the search maximises: mostly winning, and partly doing better than expected. The second
/// part keeps its moves sensible when the winner is not in doubt.
#[derive(Clone, Copy, Default)]
pub struct Aim {
    centre: f32,
    spread: f32,
}

impl Aim {
    /// From 0 to 1, for Black.
    pub fn reward(self, verdict: Verdict) -> f32 {
        let surprise = (verdict.lead - self.centre) / self.spread;
        let margin = surprise / (1.0 + surprise.abs());
        (1.0 + (1.0 - MARGIN_SHARE) * verdict.result + MARGIN_SHARE * margin) / 2.0
    }

    /// Whether rewards gathered under this aim can stand in for the other's.
    pub fn is_near(self, other: Self) -> bool {
        (self.centre - other.centre).abs() < other.spread && self.spread < 2.0 * other.spread
    }
}
