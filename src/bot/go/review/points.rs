//! The answers to the questions of a review in points.

use super::appraisal::{Appraisal, appraise, likely_line, point_at};
use super::futures::Futures;
use super::reasons::Case;
use crate::analysis::{Branch, Mistake, Network, Place, Played, Reading, Scanned, Sketch};
use crate::bot::go::Bot;
use crate::bot::go::board::{Colour, FastBoard, LadderReader, Layout};
use crate::bot::go::nn::{Features, SmallNetwork};
use crate::bot::review::{Line, Playable, Turn};
use crate::engine::go::{Edit, Position, Step};
use crate::engine::{PerSide, Point, Replay};

/// The moves of a likely line, after the one that it follows.
const SEQUEL: usize = 5;
/// The largest areas of a small board and of a medium one.
const SMALL_BOARD: usize = 100;
const MEDIUM_BOARD: usize = 200;
/// A game of more moves is scanned less closely, so that it takes no longer.
const LONG_GAME: u64 = 300;

/// The visits of a search: of every position; before a suspect; and after it or a better move.
pub struct Effort {
    scan: u64,
    choice: u64,
    pub close: u64,
}

impl Effort {
    /// A visit costs in proportion to the board's area, and nine times as much with the strong network.
    pub fn of(bot: &Bot, position: &Position) -> Self {
        let (scan, choice, close) = match (bot.predictor.network(), position.setup().size().area())
        {
            (Network::Small, ..=SMALL_BOARD) => (32, 96, 96),
            (Network::Small, ..=400) => (20, 128, 128),
            (Network::Small, _) => (10, 80, 80),
            (Network::Strong, ..=SMALL_BOARD) => (24, 96, 48),
            (Network::Strong, ..=MEDIUM_BOARD) => (10, 48, 32),
            (Network::Strong, _) => (8, 48, 32),
        };
        Self { scan, choice, close }
    }
}

pub fn sketch(bot: &mut Bot, line: &mut Line<Position>, is_slow: bool) -> Sketch {
    let positions = 0..=line.turns().len();
    let readings = positions.map(|at| Reading::lead(appraise_at(bot, line, at, 1).lead)).collect();
    let played = |(index, turn): (usize, &Turn)| Played {
        side: turn.side,
        play: turn.point.map(Place::from),
        is_contested: line.is_contested(index),
    };
    Sketch { readings, moves: line.turns().iter().enumerate().map(played).collect(), is_slow }
}

pub fn scan(bot: &mut Bot, line: &mut Line<Position>, index: usize) -> Scanned {
    let (moves, played) = (line.turns().len() as u64, line.turns().get(index).copied());
    let visits = Effort::of(bot, line.before(index)).scan * LONG_GAME / moves.max(LONG_GAME);
    let found = appraise_at(bot, line, index, visits);
    let position = line.before(index);
    let is_played = |vertex| played.is_some_and(|turn| turn.point == point_at(position, vertex));
    let sign = played.map_or(0, |turn| Colour::from(turn.side).sign()) as f32;
    let rivals =
        found.tried.iter().filter(|&&(vertex, _)| !is_played(vertex)).map(|&(_, lead)| lead);
    let prior = found.priors.iter().find(|&&(vertex, _)| is_played(vertex));
    Scanned {
        reading: Reading::lead(found.lead),
        best: found.line.first().and_then(|&best| point_at(position, best)).map(Place::from),
        rival: rivals
            .max_by(|one, other| (sign * one).total_cmp(&(sign * other)))
            .map_or(Reading::Unknown, Reading::lead),
        likelihood: prior.map_or(0, |&(_, prior)| (100.0 * prior) as u8),
    }
}

/// Compares the positions after two moves, so that whose turn it is weighs the same in both.
pub fn examine(bot: &mut Bot, line: &mut Line<Position>, index: usize) -> Option<Mistake> {
    let &Turn { side, point, .. } = line.turns().get(index)?;
    let played = line.after(index)?;
    let before = line.before(index);
    let effort = Effort::of(bot, before);
    let best = point_at(before, *appraise(bot, before, effort.choice).line.first()?);
    let mut better = before.clone();
    if best == point || !better.try_move(best) {
        return None;
    }
    let [bad, good] = [&played, &better].map(|it| appraise(bot, it, effort.close));
    let case = Case {
        futures: Futures { before, good: &good.ownership, bad: &bad.ownership },
        after: &played,
        played: point,
        better: best,
        reply: bad.line.first().and_then(|&reply| point_at(before, reply)),
        loss: (good.lead - bad.lead).abs(),
    };
    // A position that is over has no future to compare.
    let found = case.reason().filter(|_| !good.line.is_empty() && !bad.line.is_empty());
    let (reason, marked) = found.unzip();
    Some(Mistake {
        number: index + 1,
        side,
        played: branch(bot, point, &played, &bad),
        better: branch(bot, best, &better, &good),
        changed: Place::list(marked.unwrap_or_default()),
        reason,
    })
}

/// Whether the strong network would take minutes over a review here. `clock` reads in milliseconds.
pub fn is_slow(clock: &dyn Fn() -> f64) -> bool {
    /// A laptop takes 1.5 ms.
    const SLOW_MILLIS: f64 = 10.0;
    /// A browser runs new code slowly until it has optimised it. WebKit takes 0.4 s on a laptop.
    const PATIENCE_MILLIS: f64 = 2000.0;
    let board = FastBoard::new(Layout { columns: 19, rows: 19 });
    let features = Features::new(&board, false, &mut LadderReader::new());
    let mut network = SmallNetwork::new();
    let deadline = clock() + PATIENCE_MILLIS;
    while clock() < deadline {
        let start = clock();
        network.predict(&features, 0);
        if clock() - start <= SLOW_MILLIS {
            return false;
        }
    }
    true
}

fn appraise_at(bot: &mut Bot, line: &mut Line<Position>, index: usize, visits: u64) -> Appraisal {
    let mover = line.turns().get(index).map(|turn| turn.side);
    let position = line.before(index);
    match mover.filter(|&side| side != position.to_move()) {
        None => appraise(bot, position, visits),
        // A file's moves need not alternate.
        Some(side) => {
            let mut position = position.clone();
            position.execute(&Step::Edit(Edit::new(PerSide::default(), Some(side)).into()));
            appraise(bot, &position, visits)
        }
    }
}

fn branch(bot: &mut Bot, first: Option<Point>, after: &Position, found: &Appraisal) -> Branch {
    Branch {
        first: first.map(Place::from),
        sequel: likely_line(bot, after, &found.line, SEQUEL),
        reading: Reading::lead(found.lead),
    }
}
