//! The review of a game that is counted: a sketch of the lead, a scan, and then a close look at
//! each move that seems to have lost points.

use super::appraisal::{Appraisal, appraise, changed_hands, likely_line};
use crate::analysis::{Analysis, Branch, Cost, Mistake, Place, Reading};
use crate::bot::go::Bot;
use crate::bot::go::board::{Layout, Vertex};
use crate::bot::review::{Line, Playable, Turn};
use crate::engine::go::{Edit, Position, Step};
use crate::engine::{PerSide, Point, Replay, Side};

/// In tenths of a point: the loss in the scan that makes a move a suspect.
const SUSPECT_LOSS: i32 = 20;
/// The largest areas of a small board and of a medium one.
const SMALL_BOARD: usize = 100;
const MEDIUM_BOARD: usize = 400;
/// For each player.
const SUSPECTS: usize = 7;
/// A suspect is searched before the move, after it, and after a better one.
const SEARCHES_EACH: u64 = 3;

/// The visits of a search.
#[derive(Clone, Copy)]
pub struct Effort {
    scan: u64,
    pub close: u64,
}

impl Effort {
    /// A visit costs in proportion to the board's area.
    pub fn of(end: &Position) -> Self {
        match end.setup().size().area() {
            area if area <= SMALL_BOARD => Self { scan: 32, close: 96 },
            area if area <= MEDIUM_BOARD => Self { scan: 20, close: 128 },
            _ => Self { scan: 10, close: 80 },
        }
    }
}

enum Stage {
    /// At the position with this index.
    Sketch(usize),
    Scan(usize),
    /// The indexes of the moves that still want a close look.
    Examine(Vec<usize>),
}

pub struct PointsReview {
    line: Line<Position>,
    effort: Effort,
    stage: Stage,
    analysis: Analysis,
    mistakes: Vec<Mistake>,
}

impl PointsReview {
    pub fn new(end: Position) -> Self {
        let (effort, line) = (Effort::of(&end), Line::new(end));
        let analysis = Analysis::new(line.turns().len());
        Self { line, effort, stage: Stage::Sketch(0), analysis, mistakes: Vec::new() }
    }

    pub fn analysis(&self) -> &Analysis {
        &self.analysis
    }

    pub fn step(&mut self, bot: &mut Bot) {
        let last = self.line.turns().len();
        match self.stage {
            Stage::Sketch(index) => {
                self.read(bot, index, 1);
                self.stage = if index < last { Stage::Sketch(index + 1) } else { Stage::Scan(0) };
            }
            Stage::Scan(index) => {
                self.read(bot, index, self.effort.scan);
                self.stage = if index < last {
                    Stage::Scan(index + 1)
                } else {
                    Stage::Examine(self.suspects())
                };
            }
            Stage::Examine(ref mut suspects) => match suspects.pop() {
                Some(index) => {
                    let mistake = self.examine(bot, index);
                    self.mistakes.extend(mistake);
                }
                None => return self.conclude(),
            },
        }
        self.note_progress();
    }

    fn read(&mut self, bot: &mut Bot, index: usize, visits: u64) {
        let mover = self.line.turns().get(index).map(|turn| turn.side);
        let position = self.line.before(index);
        let lead = match mover.filter(|&side| side != position.to_move()) {
            None => appraise(bot, position, visits).lead,
            // A file's moves need not alternate.
            Some(side) => {
                let mut position = position.clone();
                position.execute(&Step::Edit(Edit::new(PerSide::default(), Some(side)).into()));
                appraise(bot, &position, visits).lead
            }
        };
        self.analysis.readings[index] = Reading::lead(lead);
    }

    /// The loss of the move with this index, as the graph shows it.
    fn drop_at(&self, index: usize) -> i32 {
        let side = self.line.turns()[index].side;
        let lead = |at: usize| self.analysis.readings[at].lead_of(side).unwrap_or_default();
        lead(index) - lead(index + 1)
    }

    fn suspects(&self) -> Vec<usize> {
        let mut suspects: Vec<_> = (0..self.line.turns().len())
            .filter(|&index| self.drop_at(index) >= SUSPECT_LOSS && self.line.is_contested(index))
            .collect();
        suspects.sort_by_key(|&index| -self.drop_at(index));
        let worst_of = |side| {
            let own = suspects.iter().filter(move |&&at| self.line.turns()[at].side == side);
            own.copied().take(SUSPECTS)
        };
        Side::BOTH.into_iter().flat_map(worst_of).collect()
    }

    /// Compares the positions after two moves, so that whose turn it is weighs the same in both.
    fn examine(&mut self, bot: &mut Bot, index: usize) -> Option<Mistake> {
        let Turn { side, point, .. } = self.line.turns()[index];
        let played = self.line.after(index)?;
        let before = self.line.before(index);
        let best = point_at(before, *appraise(bot, before, self.effort.close).line.first()?);
        let mut better = before.clone();
        if best == point || !better.try_move(best) {
            return None;
        }
        let [bad, good] = [&played, &better].map(|it| appraise(bot, it, self.effort.close));
        let mistake = Mistake {
            number: index + 1,
            side,
            played: branch(bot, point, &played, &bad),
            better: branch(bot, best, &better, &good),
            changed: Place::list(changed_hands(before, &good, &bad)),
        };
        (loss(&mistake) >= least_loss(&played)).then_some(mistake)
    }

    /// A chance that was missed for several turns running is named once.
    fn conclude(&mut self) {
        self.mistakes.sort_by_key(|mistake| -loss(mistake));
        let mut distinct: Vec<Mistake> = Vec::new();
        for mistake in self.mistakes.drain(..) {
            let lesson = |it: &Mistake| (it.side, it.better.first);
            if distinct.iter().all(|worse| lesson(worse) != lesson(&mistake)) {
                distinct.push(mistake);
            }
        }
        self.analysis.complete(distinct);
    }

    fn note_progress(&mut self) {
        let positions = self.analysis.readings.len();
        let (scan, look) =
            (self.effort.scan as usize, (SEARCHES_EACH * self.effort.close) as usize);
        let all = positions * (1 + scan) + 2 * SUSPECTS * look;
        let done = match &self.stage {
            Stage::Sketch(index) => *index,
            Stage::Scan(index) => positions + index * scan,
            Stage::Examine(suspects) => all - suspects.len() * look,
        };
        self.analysis.advance(done, all);
    }
}

/// In tenths of a point, what a close look must confirm. On a small board the search is steady, and
/// understates: what it puts at three points, a stronger engine puts at about five.
fn least_loss(position: &Position) -> i32 {
    if position.setup().size().area() <= SMALL_BOARD { 30 } else { 45 }
}

fn loss(mistake: &Mistake) -> i32 {
    match mistake.cost() {
        Cost::Points(tenths) => tenths,
        Cost::MissedWin { .. } | Cost::Lost { .. } => 0,
    }
}

fn point_at(position: &Position, vertex: Vertex) -> Option<Point> {
    let size = position.setup().size();
    Layout::from(size).move_at(vertex, size).point()
}

fn branch(bot: &mut Bot, first: Option<Point>, after: &Position, found: &Appraisal) -> Branch {
    let sequel = likely_line(bot, after, found).into_iter();
    Branch {
        first: first.map(Place::from),
        sequel: sequel.map(|vertex| point_at(after, vertex).map(Place::from)).collect(),
        reading: Reading::lead(found.lead),
    }
}
