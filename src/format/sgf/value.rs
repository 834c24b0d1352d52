//! Points, moves and labels as SGF spells them.

use crate::engine::go::Move;
use crate::engine::{PerSide, Point, PointSet, Side, Size};

/// The name of each side's move, which is also its value in PL.
pub(super) const COLOURS: PerSide<&str> = PerSide::new("B", "W");
pub(super) const ADD_STONES: PerSide<&str> = PerSide::new("AB", "AW");
pub(super) const PLAYER_NAMES: PerSide<&str> = PerSide::new("PB", "PW");

/// The points of a value such as `cd`, or of the rectangle `aa:cd`. Empty if it is neither.
pub(super) fn points(size: Size, value: &str) -> PointSet {
    let (from, to) = value.split_once(':').unwrap_or((value, value));
    let mut points = PointSet::default();
    if let (Some(from), Some(to)) = (point(size, from), point(size, to)) {
        let span = |from: usize, to: usize| from.min(to)..from.max(to) + 1;
        for row in span(from.row(), to.row()) {
            for point in span(from.column(), to.column()).filter_map(|it| size.point(it, row)) {
                points.insert(point);
            }
        }
    }
    points
}

/// The point and the text of a value of LB, such as `cd:A`.
pub(super) fn label(size: Size, value: &str) -> Option<(Point, &str)> {
    let (place, text) = value.split_once(':')?;
    Some((point(size, place)?, text))
}

/// The two ends in a value of AR or LN, such as `cc:ff`.
pub(super) fn segment(size: Size, value: &str) -> Option<(Point, Point)> {
    let (from, to) = value.split_once(':')?;
    point(size, from).zip(point(size, to)).filter(|(from, to)| from != to)
}

/// The side that a value of PL names.
pub(super) fn colour(value: &str) -> Option<Side> {
    match value.trim().bytes().next()? {
        b'B' | b'b' | b'1' => Some(Side::First),
        b'W' | b'w' | b'2' => Some(Side::Second),
        _ => None,
    }
}

pub(super) fn play(size: Size, value: &str) -> Option<Move> {
    // Before FF[4] a pass was `tt`, which is a point on boards above 19×19.
    let is_pass = || ["", "tt", "pass"].iter().any(|it| it.eq_ignore_ascii_case(value.trim()));
    point(size, value).map(Move::Place).or_else(|| is_pass().then_some(Move::Pass))
}

pub(crate) fn spell(point: Point) -> String {
    [point.column(), point.row()].iter().map(|&line| char::from(b'a' + line as u8)).collect()
}

/// The values of a list that may be empty. A whole rectangle is one value.
pub(super) fn spell_all(points: &PointSet) -> Vec<String> {
    let Some((first, last)) = points.iter().next().zip(points.iter().last()) else {
        return vec![String::new()];
    };
    let columns = first.column()..=last.column();
    let area = columns.clone().count() * (last.row() - first.row() + 1);
    if area > 1 && area == points.len() && points.iter().all(|it| columns.contains(&it.column())) {
        return vec![format!("{}:{}", spell(first), spell(last))];
    }
    points.iter().map(spell).collect()
}

fn point(size: Size, value: &str) -> Option<Point> {
    // Mail programs wrap lines even inside a move.
    let mut letters = value.bytes().filter(|byte| !byte.is_ascii_whitespace());
    let mut line = || Some(usize::from(letters.next()?.checked_sub(b'a')?));
    size.point(line()?, line()?).filter(|_| letters.next().is_none())
}
