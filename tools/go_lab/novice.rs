//! Two scripts that stand for people: a novice, and a player who copies.

use fastrand::Rng;
use laukums::bot::go::lab::FastBoard;
use laukums::engine::Point;
use laukums::engine::go::{Move, Position};

/// Captures, escapes from atari, spares its own eyes, and otherwise plays at random.
pub fn play(position: &Position, rng: &mut Rng) -> Move {
    let board = FastBoard::from(position);
    let (mover, vertex) = (board.turn.mover, |point| board.layout().vertex_of(point));
    let kinds: [&dyn Fn(Point) -> bool; 3] = [
        &|point| board.is_capture(vertex(point)),
        &|point| board.touches_atari(vertex(point), mover) && board.is_safe(vertex(point)),
        &|point| !board.pattern(vertex(point)).is_eye_of(mover),
    ];
    let legal = || position.setup().size().points().filter(|&point| position.check(point).is_ok());
    let pick = |is_kind: &dyn Fn(Point) -> bool| {
        rng.choice(legal().filter(|&point| is_kind(point)).collect::<Vec<_>>())
    };
    kinds.into_iter().find_map(pick).map_or(Move::Pass, Move::Place)
}

/// Takes the centre, then copies each move across it, a pass included. Where the copy is illegal,
/// it plays as the novice does.
pub fn mirror(position: &Position, rng: &mut Rng) -> Move {
    let size = position.setup().size();
    let copy = match position.moves().next_back() {
        None => size.point(size.columns() / 2, size.rows() / 2),
        Some((_, Move::Place(point))) => {
            size.point(size.columns() - 1 - point.column(), size.rows() - 1 - point.row())
        }
        Some((_, Move::Pass)) => return Move::Pass,
    };
    let legal = copy.filter(|&point| position.check(point).is_ok());
    legal.map_or_else(|| play(position, rng), Move::Place)
}
