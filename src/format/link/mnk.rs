//! Rounds of a line game in a link.
//!
//! Tic-tac-toe has the win length, a flag for early draws, and each side's mark as text. Five in a
//! row has the rules as choice(3), a flag for Swap2, and optionally the set-up stones of each
//! colour. Both go on with the side that starts, each round's record with a flag if another
//! follows, and the round at hand as choice(rounds).
//!
//! A step is choice(points). Swap2 adds three choices: taking Black, taking White, and two more
//! stones. An illegal move makes the link damaged, as does an earlier round that is unfinished.

use super::bits::{Reader, Writer};
use super::{Header, tree};
use crate::engine::mnk::{Choice, Mark, Position, Rules, Series, Setup, Step};
use crate::engine::{Kind, PerSide, PointSet, Record, Side, Size, Tree};

pub(super) fn write(out: &mut Writer, series: &Series) {
    let start = series.start();
    let (setup, size) = (start.setup(), start.setup().size());
    if setup.kind() == Kind::Five {
        out.one_of(&Rules::ALL, &setup.rules());
        out.flag(setup.has_swap2());
        let set_up = series.set_up_start();
        out.flag(set_up.is_some());
        set_up.iter().for_each(|start| write_stones(out, start));
    } else {
        out.number(setup.win_length());
        out.flag(setup.early_draw());
        for side in Side::BOTH {
            out.text(series.marks[side].as_ref().map(Mark::as_str));
        }
    }
    // Later rounds take turns to start.
    out.side(start.starter());
    for (number, round) in (1..).zip(series.rounds()) {
        tree::write(out, round, |out, step| {
            let index = match *step {
                Step::Place(point) => size.index(point),
                Step::Choose(choice) => size.area() + choice as usize,
            };
            out.choice(index, steps(setup));
        });
        out.flag(number < series.rounds().len());
    }
    out.choice(series.current(), series.rounds().len());
}

/// How many there are to choose from: the points, and after them the choices of Swap2.
fn steps(setup: Setup) -> usize {
    setup.size().area() + if setup.has_swap2() { Choice::ALL.len() } else { 0 }
}

pub(super) fn write_stones(out: &mut Writer, start: &Position) {
    start.stones_by_colour().iter().for_each(|&stones| out.points(start.setup().size(), stones));
}

pub(super) fn read_stones(input: &mut Reader, size: Size) -> Option<PerSide<PointSet>> {
    Some(PerSide::new(input.points(size)?, input.points(size)?))
}

pub(super) fn read(input: &mut Reader, header: Header) -> Option<Series> {
    let (start, marks) = match header.kind {
        Kind::Five => (read_start_of_five(input, header.size)?, PerSide::default()),
        _ => read_start(input, header.size)?,
    };
    let rounds = read_rounds(input, start, tree::read)?;
    let current = input.choice(rounds.len())?;
    Series::from_rounds(rounds, current, header.players, marks)
}

/// Its set-up stones come before its moves, since they decide which of those are forbidden.
fn read_start_of_five(input: &mut Reader, size: Size) -> Option<Position> {
    let setup = Setup::five(size, input.one_of(&Rules::ALL)?).ok()?.with_swap2(input.flag()?);
    match input.optional(|input| read_stones(input, size))? {
        Some(stones) => Position::with_stones(setup, stones, input.side()?).ok(),
        None => Some(Position::new(setup, input.side()?)),
    }
}

/// The empty board of the first round of tic-tac-toe, and the players' own marks.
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
    mut read_record: impl FnMut(&mut Reader, Position, Tree<Step>) -> Option<Record<Position>>,
) -> Option<Vec<Record<Position>>> {
    let (setup, size) = (start.setup(), start.setup().size());
    let mut rounds = Vec::new();
    loop {
        // One for each node: checking a move then costs the same however the branches jump about.
        let mut positions = vec![start.clone()];
        let tree = tree::read_branches(input, |input, parent| {
            let index = input.choice(steps(setup))?;
            let step = match index.checked_sub(size.area()) {
                Some(choice) => Step::Choose(*Choice::ALL.get(choice)?),
                None => Step::Place(size.point_at(index)?),
            };
            let mut position = positions.get(parent.index())?.clone();
            position.take(step).ok()?;
            positions.push(position);
            Some(step)
        })?;
        let next = Position::new(setup, start.starter().other());
        rounds.push(read_record(input, start, tree)?);
        if !input.flag()? {
            return Some(rounds);
        }
        start = next;
    }
}
