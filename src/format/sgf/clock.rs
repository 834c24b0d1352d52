//! A clock's settings and readings, as a record notes them.

use crate::engine::go::Game;
use crate::engine::{Face, NodeId, PerSide, Property, Seconds, Side, TimeControl};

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

fn property(name: &str, value: impl ToString) -> Property {
    Property { name: name.to_owned(), values: vec![value.to_string()] }
}
