//! Scores of the alpha-beta search, for the mover: estimates, with proved results beyond them.

pub type Score = i32;
/// A number of moves by both players.
pub type Plies = u16;

/// An estimate this much higher means e times the odds of taking the point.
pub const PER_LOGIT: Score = 200;

/// A win on the spot. Each ply before it takes one off.
pub const WIN: Score = 30_000;
/// No estimate reaches this far from zero.
const PROVED: Score = WIN - 1000;

pub fn win_in(plies: Plies) -> Score {
    WIN - Score::from(plies)
}

pub fn is_win(score: Score) -> bool {
    score >= PROVED
}

pub fn is_loss(score: Score) -> bool {
    score <= -PROVED
}

/// The plies to the end of a proved win or loss.
pub fn plies(score: Score) -> Plies {
    (WIN - score.abs()) as Plies
}

pub fn estimate(standing: i32) -> Score {
    standing.clamp(1 - PROVED, PROVED - 1)
}

/// The same result, counted from a position `plies` later in the game.
pub fn seen_later(score: Score, plies: i32) -> Score {
    if is_win(score) || is_loss(score) { score + plies * score.signum() } else { score }
}
