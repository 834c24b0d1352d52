//! A player with no look-ahead: it wins, blocks a four, or else extends its longest line.

use laukums::engine::mnk::Position;
use laukums::engine::{Point, Side};

const DIRECTIONS: [(isize, isize); 4] = [(1, 0), (0, 1), (1, 1), (-1, 1)];

pub fn choose(position: &Position, rng: &mut fastrand::Rng) -> Option<Point> {
    let (own, length) = (position.next_colour(), position.setup().win_length());
    let legal = position.setup().size().points().filter(|&point| position.check(point).is_ok());
    let mut points: Vec<_> = legal.collect();
    rng.shuffle(&mut points);
    points.into_iter().max_by_key(|&point| {
        let [mine, theirs] = [own, own.other()].map(|colour| longest_run(position, colour, point));
        (mine >= length, theirs >= length, mine)
    })
}

/// That a stone of `colour` on `point` would be part of.
fn longest_run(position: &Position, colour: Side, point: Point) -> usize {
    let beyond = |right: isize, down: isize| {
        let at = |steps: isize| {
            let column = point.column().checked_add_signed(right * steps)?;
            position.setup().size().point(column, point.row().checked_add_signed(down * steps)?)
        };
        (1..).map_while(at).take_while(|&it| position.colour_at(it) == Some(colour)).count()
    };
    let runs = DIRECTIONS.map(|(right, down)| beyond(-right, -down) + 1 + beyond(right, down));
    runs.into_iter().max().unwrap_or_default()
}
