//! Rounds of tic-tac-toe in a link.

use super::bits::{Reader, Writer};
use super::tree;
use crate::engine::mnk::{Mark, Series, Setup};
use crate::engine::{PerSide, Player, Side, Size};

pub(super) fn write(out: &mut Writer, series: &Series) {
    let setup = series.position().setup();
    let size = setup.size();
    out.number(setup.win_length());
    out.flag(setup.early_draw());
    for side in Side::BOTH {
        out.text(series.marks[side].as_ref().map(Mark::as_str));
    }
    for (index, round) in series.rounds().enumerate() {
        // Later rounds take turns to start.
        if index == 0 {
            out.side(round.position().starter());
        }
        tree::write(out, round, |out, &point| out.choice(size.index(point), size.area()));
        out.flag(index + 1 < series.round_number());
    }
}

pub(super) fn read(input: &mut Reader, size: Size, players: PerSide<Player>) -> Option<Series> {
    let setup = Setup::new(size, input.number()?, input.flag()?).ok()?;
    let mut mark = || input.text()?.map(|text| Mark::new(&text)).transpose().ok();
    let marks = PerSide::new(mark()?, mark()?);
    let mut series = Series::new(setup, input.side()?, players, marks);
    loop {
        // One for each node: checking a move then costs the same however the branches jump about.
        let mut positions = vec![series.position().clone()];
        tree::read(input, &mut series.round, |input, parent| {
            let point = size.point_at(input.choice(size.area())?)?;
            let mut position = positions.get(parent.index())?.clone();
            position.play(point).ok()?;
            positions.push(position);
            Some(point)
        })?;
        if !input.flag()? {
            return Some(series);
        }
        series.next_round().then_some(())?;
    }
}
