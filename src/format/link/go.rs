//! A game of Go in a link.
//!
//! A flag for Capture Go is followed by its goal, or else by choice(3): simple, Japanese or
//! Chinese. Then come a flag for a negative komi, the komi in halves, the handicap, the starting
//! edit and the record. An edit is Black's, White's and the cleared points, and the turn as
//! choice(3).
//!
//! A step is choice(points + 7): a point, or pass, out of turn, edit, note, resign, count or
//! resume. An edit, the resigning side or the dead points follow their symbol. Colours alternate in
//! the order written, and "out of turn" swaps them. Moves may be illegal, as in SGF.

use super::bits::{Reader, Writer};
use super::{Header, tree};
use crate::engine::go::{Edit, Game, Halves, Move, Position, Rules, Setup, Step};
use crate::engine::{PerSide, Side, Size, Tree};

/// The rules that have no number of their own.
const SCORED_RULES: [Rules; 3] = [Rules::Simple, Rules::Japanese, Rules::Chinese];
const TURNS: [Option<Side>; 3] = [None, Some(Side::First), Some(Side::Second)];

/// A step is one choice among the points of the board and then these.
#[derive(Clone, Copy)]
enum Symbol {
    Pass,
    /// No step: the next move is by the side that made the one before.
    OutOfTurn,
    Edit,
    Note,
    Resign,
    Count,
    Resume,
}

impl Symbol {
    const ALL: [Self; 7] = [
        Self::Pass,
        Self::OutOfTurn,
        Self::Edit,
        Self::Note,
        Self::Resign,
        Self::Count,
        Self::Resume,
    ];
}

pub(super) fn write(out: &mut Writer, game: &Game) {
    let (setup, start) = (game.setup(), game.record.position().start());
    let size = setup.size();
    write_setup(out, setup);
    write_edit(out, size, &start);
    let mut steps = Steps { size, turn: start.to_move.unwrap_or_default() };
    tree::write(out, &game.record, |out, step| steps.write(out, step));
}

pub(super) fn read(input: &mut Reader, header: Header) -> Option<Game> {
    let (start, branches) = read_branches(input, header.size)?;
    Some(Game::from_record(tree::read(input, start, branches)?, header.players))
}

/// The starting position, and every step from it.
pub(super) fn read_branches(input: &mut Reader, size: Size) -> Option<(Position, Tree<Step>)> {
    let (setup, start) = (read_setup(input, size)?, read_edit(input, size)?);
    let mut steps = Steps { size, turn: start.to_move.unwrap_or_default() };
    let branches = tree::read_branches(input, |input, _| steps.read(input))?;
    Some((Position::with_stones(setup, &start), branches))
}

fn write_setup(out: &mut Writer, setup: Setup) {
    out.flag(matches!(setup.rules(), Rules::Capture(_)));
    match setup.rules() {
        Rules::Capture(goal) => out.number(goal.into()),
        scored => out.one_of(&SCORED_RULES, &scored),
    }
    out.flag(setup.komi() < Halves(0));
    out.number(setup.komi().0.unsigned_abs() as usize);
    out.number(setup.handicap());
}

fn read_setup(input: &mut Reader, size: Size) -> Option<Setup> {
    let rules = if input.flag()? {
        Rules::Capture(input.number()?.try_into().ok()?)
    } else {
        input.one_of(&SCORED_RULES)?
    };
    let sign = if input.flag()? { -1 } else { 1 };
    let komi = Halves(sign * i32::try_from(input.number()?).ok()?);
    Setup::new(size, rules, komi, input.number()?).ok()
}

fn write_edit(out: &mut Writer, size: Size, edit: &Edit) {
    for points in [edit.add[Side::First], edit.add[Side::Second], edit.clear] {
        out.points(size, points);
    }
    out.one_of(&TURNS, &edit.to_move);
}

fn read_edit(input: &mut Reader, size: Size) -> Option<Edit> {
    Some(Edit {
        add: PerSide::new(input.points(size)?, input.points(size)?),
        clear: input.points(size)?,
        to_move: input.one_of(&TURNS)?,
    })
}

/// Moves mostly alternate, so their colour is not written.
struct Steps {
    size: Size,
    turn: Side,
}

impl Steps {
    fn choices(&self) -> usize {
        self.size.area() + Symbol::ALL.len()
    }

    fn write(&mut self, out: &mut Writer, step: &Step) {
        let (size, choices) = (self.size, self.choices());
        let mut symbol = |symbol: Symbol| out.choice(size.area() + symbol as usize, choices);
        match *step {
            Step::Move(side, play) => {
                if side != self.turn {
                    symbol(Symbol::OutOfTurn);
                }
                self.turn = side.other();
                match play {
                    Move::Place(point) => out.choice(size.index(point), choices),
                    Move::Pass => symbol(Symbol::Pass),
                }
            }
            Step::Edit(ref edit) => {
                symbol(Symbol::Edit);
                write_edit(out, size, edit);
            }
            Step::Note => symbol(Symbol::Note),
            Step::Resign(side) => {
                symbol(Symbol::Resign);
                out.side(side);
            }
            Step::Count(ref dead) => {
                symbol(Symbol::Count);
                out.points(size, **dead);
            }
            Step::Resume => symbol(Symbol::Resume),
        }
    }

    fn read(&mut self, input: &mut Reader) -> Option<Step> {
        loop {
            let index = input.choice(self.choices())?;
            if let Some(point) = self.size.point_at(index) {
                return Some(self.take_turn(Move::Place(point)));
            }
            return Some(match Symbol::ALL.get(index - self.size.area())? {
                Symbol::Pass => self.take_turn(Move::Pass),
                Symbol::OutOfTurn => {
                    self.turn = self.turn.other();
                    continue;
                }
                Symbol::Edit => Step::Edit(read_edit(input, self.size)?.into()),
                Symbol::Note => Step::Note,
                Symbol::Resign => Step::Resign(input.side()?),
                Symbol::Count => Step::Count(input.points(self.size)?.into()),
                Symbol::Resume => Step::Resume,
            });
        }
    }

    fn take_turn(&mut self, play: Move) -> Step {
        let side = self.turn;
        self.turn = side.other();
        Step::Move(side, play)
    }
}
