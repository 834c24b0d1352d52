//! Rounds of tic-tac-toe in a link.

use super::bits::{Reader, Writer};
use super::{Header, tree};
use crate::engine::mnk::{Mark, Position, Series, Setup};
use crate::engine::{PerSide, Point, Record, Side, Size, Tree};

pub(super) fn write(out: &mut Writer, series: &Series) {
    let first = series.rounds()[0].position();
    let (setup, size) = (first.setup(), first.setup().size());
    out.number(setup.win_length());
    out.flag(setup.early_draw());
    for side in Side::BOTH {
        out.text(series.marks[side].as_ref().map(Mark::as_str));
    }
    // Later rounds take turns to start.
    out.side(first.starter());
    for (number, round) in (1..).zip(series.rounds()) {
        tree::write(out, round, |out, &point| out.choice(size.index(point), size.area()));
        out.flag(number < series.rounds().len());
    }
    out.choice(series.current(), series.rounds().len());
}

pub(super) fn read(input: &mut Reader, header: Header) -> Option<Series> {
    let (start, marks) = read_start(input, header.size)?;
    let rounds = read_rounds(input, start, tree::read)?;
    let current = input.choice(rounds.len())?;
    Series::from_rounds(rounds, current, header.players, marks)
}

/// The empty board of the first round, and the players' own marks.
pub(super) fn read_start(
    input: &mut Reader,
    size: Size,
) -> Option<(Position, PerSide<Option<Mark>>)> {
    let setup = Setup::new(size, input.number()?, input.flag()?).ok()?;
    let mut mark = || input.text()?.map(|text| Mark::new(&text)).transpose().ok();
    let marks = PerSide::new(mark()?, mark()?);
    Some((Position::new(setup, input.side()?), marks))
}

/// `read_record` reads what follows each round's branches.
pub(super) fn read_rounds(
    input: &mut Reader,
    mut start: Position,
    mut read_record: impl FnMut(&mut Reader, Position, Tree<Point>) -> Option<Record<Position>>,
) -> Option<Vec<Record<Position>>> {
    let (setup, size) = (start.setup(), start.setup().size());
    let mut rounds = Vec::new();
    loop {
        // One for each node: checking a move then costs the same however the branches jump about.
        let mut positions = vec![start.clone()];
        let tree = tree::read_branches(input, |input, parent| {
            let point = size.point_at(input.choice(size.area())?)?;
            let mut position = positions.get(parent.index())?.clone();
            position.play(point).ok()?;
            positions.push(position);
            Some(point)
        })?;
        let next = Position::new(setup, start.starter().other());
        rounds.push(read_record(input, start, tree)?);
        if !input.flag()? {
            return Some(rounds);
        }
        start = next;
    }
}
