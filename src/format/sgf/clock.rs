//! A clock's settings and readings, as a record notes them.

use crate::engine::go::Game;
use crate::engine::{
    Annotations, Clock, Face, NodeId, PerSide, Property, Seconds, Side, TimeControl,
};

const PERIODS_LEFT: PerSide<&str> = PerSide::new("OB", "OW");

/// The overtime is worded as KGS and OGS word it.
pub(crate) fn note_time_control(game: &mut Game, control: TimeControl) {
    let overtime = match control {
        TimeControl::Fischer { increment, .. } => format!("{increment} fischer"),
        TimeControl::ByoYomi { periods, period, .. } => format!("{periods}x{period} byo-yomi"),
    };
    game.record.rewrite(NodeId::ROOT, |said| {
        said.unknown.extend([property("TM", control.main_seconds()), property("OT", overtime)]);
    });
}

/// What `side` had left after the last move played.
pub(crate) fn note_time_left(game: &mut Game, side: Side, face: Face) {
    game.record.rewrite(game.record.head().node(), |said| {
        said.time_left[side] =
            face.seconds().try_into().ok().map(|digits| Seconds { digits, decimals: 0 });
        said.unknown.retain(|known| known.name != PERIODS_LEFT[side]);
        said.unknown.extend(face.periods.map(|periods| property(PERIODS_LEFT[side], periods)));
    });
}

/// What `side` had left after the last of the nodes on `path` that says so.
pub(crate) fn recorded_time(game: &Game, path: &[NodeId], side: Side) -> Option<Face> {
    let mut said = path.iter().rev().filter_map(|&id| game.record.tree().annotations(id));
    let (said, left) = said.find_map(|said| Some((said, said.time_left[side]?)))?;
    let millis = u64::from(left.digits) * 1000 / 10_u64.checked_pow(left.decimals.into())?;
    let periods = value(said, PERIODS_LEFT[side]).and_then(|it| it.parse().ok());
    Some(Face { millis, periods: periods.filter(|&periods| periods > 0) })
}

/// The clock as it stood at the end of the played line, if the record has its settings and a reading.
pub(crate) fn recorded_clock(game: &Game) -> Option<Clock> {
    let root = game.record.tree().annotations(NodeId::ROOT)?;
    let main = value(root, "TM")?.split('.').next()?.parse().ok()?;
    let overtime = value(root, "OT").unwrap_or_default().to_lowercase();
    let control = match overtime.split_once(' ') {
        None if overtime.is_empty() => TimeControl::Fischer { main, increment: 0 },
        Some((increment, "fischer")) => {
            TimeControl::Fischer { main, increment: increment.parse().ok()? }
        }
        Some((periods, "byo-yomi")) => {
            let (periods, period) = periods.split_once('x')?;
            TimeControl::ByoYomi {
                main,
                periods: periods.parse().ok()?,
                period: period.parse().ok()?,
            }
        }
        _ => return None,
    };
    let faces = PerSide::from_fn(|side| recorded_time(game, game.record.head().path(), side));
    let clock = Clock::showing(control, faces);
    let has_time = Side::BOTH.into_iter().all(|side| clock.left(side, 0) > 0);
    (has_time && faces.iter().any(Option::is_some)).then_some(clock)
}

fn value<'a>(said: &'a Annotations, name: &str) -> Option<&'a str> {
    Some(said.unknown.iter().find(|property| property.name == name)?.values.first()?.trim())
}

fn property(name: &str, value: impl ToString) -> Property {
    Property { name: name.to_owned(), values: vec![value.to_string()] }
}
