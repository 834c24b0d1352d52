//! A game of Go in a link.

use super::bits::{Reader, Writer};
use super::tree;
use crate::engine::go::{Edit, Game, Halves, Move, Rules, Setup, Step};
use crate::engine::{NodeId, PerSide, Player, Property, Side, Size};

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
    let (setup, start) = (game.position().setup(), game.position().start());
    let size = setup.size();
    write_setup(out, setup);
    write_edit(out, size, &start);
    let mut steps = Steps { size, turn: start.to_move.unwrap_or_default() };
    tree::write(out, &game.record, |out, step| steps.write(out, step));
    out.flag(game.marks.is_some());
    if let Some((node, dead)) = game.marks {
        tree::write_node(out, &game.record, node);
        out.points(size, dead);
    }
    out.flag(game.recorded_end.is_some());
    if let Some(node) = game.recorded_end {
        tree::write_node(out, &game.record, node);
    }
    out.text(game.record.note(NodeId::ROOT, "RE").next());
}

pub(super) fn read(input: &mut Reader, size: Size, players: PerSide<Player>) -> Option<Game> {
    let (setup, start) = (read_setup(input, size)?, read_edit(input, size)?);
    let mut game = Game::new(setup, &start, players);
    let record = &mut game.record;
    let mut steps = Steps { size, turn: start.to_move.unwrap_or_default() };
    tree::read(input, record, |input, _| steps.read(input))?;
    game.marks =
        input.optional(|input| Some((tree::read_node(input, record)?, input.points(size)?)))?;
    game.recorded_end = input.optional(|input| tree::read_node(input, record))?;
    if let Some(result) = input.text()? {
        record.notes_mut(NodeId::ROOT).push(Property { name: "RE".into(), values: vec![result] });
    }
    Some(game)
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
