//! The engine's side of a Gomocup match: its board and its moves.

use std::time::Instant;

use super::Options;
use super::clock::Clock;
use super::command::{Coordinates, Error, Info};
use crate::bot::Budget;
use crate::bot::mnk::Bot;
use crate::engine::mnk::{Choice, Illegal, Opening, Position, Rules, Setup, SetupError, Step};
use crate::engine::{Grade, Level, PerSide, Point, PointSet, Side, Size};
use crate::protocol::fresh_seed;

/// The protocol knows only "own" and "opponent's" stones, so the engine is always the same side.
pub(super) const OWN: Side = Side::First;

pub(super) struct Player {
    bot: Bot,
    level: Level,
    grade: Option<Grade>,
    clock: Clock,
    size: Option<Size>,
    win_length: Option<usize>,
    /// A manager reads no reply to `INFO`, so other rules are refused only when a move is due.
    rules: Option<Rules>,
    stones: PerSide<PointSet>,
    /// Whose stones those are that came first.
    black: Side,
}

impl Player {
    pub fn new(options: &Options) -> Self {
        Self {
            bot: Bot::new(options.seed.unwrap_or_else(fresh_seed)),
            level: options.level,
            grade: options.grade,
            clock: Clock::new(options.move_ms),
            size: None,
            win_length: None,
            rules: Some(Rules::Freestyle),
            stones: PerSide::default(),
            black: OWN,
        }
    }

    pub fn start(&mut self, columns: usize, rows: usize) -> Result<(), Error> {
        let size = Size::new(columns, rows).or(Err(SetupError::Size(*Setup::FIVE_SIDES.end())))?;
        Setup::freestyle(size, usual_length(size))?;
        self.size = Some(size);
        self.restart()
    }

    pub fn restart(&mut self) -> Result<(), Error> {
        self.size.ok_or(Error::NoBoard)?;
        self.stones = PerSide::default();
        self.clock.restart();
        Ok(())
    }

    pub fn note(&mut self, info: Info) -> Result<(), Error> {
        match info {
            Info::TurnMillis(millis) => self.clock.turn = Some(millis),
            Info::MatchMillis(millis) => self.clock.limit_match(millis),
            Info::MillisLeft(millis) => self.clock.left = Some(millis),
            Info::Bytes(bytes) => {
                self.bot.limit_memory(if bytes == 0 { usize::MAX } else { bytes })
            }
            Info::WinLength(length) => {
                let side = self.size.map_or(*Setup::SIDES.end(), shorter_side);
                if !Setup::win_lengths(side).contains(&length) {
                    return Err(SetupError::WinLength.into());
                }
                self.win_length = Some(length);
            }
            Info::Rules(rules) => self.rules = rules,
            Info::Ignored => {}
        }
        Ok(())
    }

    pub fn begin(&mut self) -> Result<Point, Error> {
        if self.stones != PerSide::default() {
            return Err(Error::Begun);
        }
        self.answer(self.stones)
    }

    pub fn turn(&mut self, at: Coordinates) -> Result<Point, Error> {
        let point = self.point(at)?;
        self.position(self.stones, OWN.other())?.check(point)?;
        // The stone stays even if it ends the round and gets no answer: TAKEBACK may name it.
        self.stones[OWN.other()].insert(point);
        self.answer(self.stones)
    }

    pub fn take_back(&mut self, at: Coordinates) -> Result<(), Error> {
        let point = self.point(at)?;
        let owner = Side::BOTH.into_iter().find(|&side| self.stones[side].contains(point));
        self.stones[owner.ok_or(Error::NoStone)?].remove(point);
        Ok(())
    }

    pub fn point(&self, [column, row]: Coordinates) -> Result<Point, Error> {
        Ok(self.size.ok_or(Error::NoBoard)?.point(column, row).ok_or(Illegal::OffBoard)?)
    }

    /// Makes this the engine's board. `first` is the owner of the stone that was named first.
    pub fn set_up(&mut self, stones: PerSide<PointSet>, first: Side) -> Result<(), Error> {
        self.size.ok_or(Error::NoBoard)?;
        (self.stones, self.black) = (stones, black(stones, first));
        Ok(())
    }

    /// Moves on a board with these stones, which then becomes the engine's board.
    pub fn answer(&mut self, stones: PerSide<PointSet>) -> Result<Point, Error> {
        let position = self.position(stones, OWN)?;
        let grade = self.grade(position.setup());
        let millis = self.clock.thinking_millis();
        let decision = self.think(millis, |bot, budget| bot.choose(&position, grade, budget));
        let point = decision.ok_or(Illegal::Over)?.advice.point;
        self.set_up(stones, OWN)?;
        self.stones[OWN].insert(point);
        Ok(point)
    }

    /// The points that Black may not play on, whoever is to move.
    pub fn forbidden(&self) -> Result<PointSet, Error> {
        let stones = by_colour(self.stones, self.black);
        Ok(Position::with_stones(self.setup()?, stones, Side::First)?.forbidden())
    }

    /// Goes on with the Swap2 opening that has these stones. Returns those that the engine adds:
    /// none, if it takes Black.
    pub fn open(&mut self, stones: &[Point]) -> Result<Vec<Point>, Error> {
        const COUNTS: &str = "0, 3 or 5 stones";
        let setup = self.five(self.setup()?)?.with_swap2(true);
        let (mut position, grade) = (Position::new(setup, Side::First), self.grade(setup));
        for &point in stones {
            if position.awaits_choice() {
                position.take(Step::Choose(Choice::TwoMore)).or(Err(Error::Expected(COUNTS)))?;
            }
            position.play(point)?;
        }
        let side = position.to_move();
        let steps = match position.opening() {
            Some(Opening::Place { left }) if stones.is_empty() => left,
            Some(Opening::Choose { .. }) => 2,
            _ => return Err(Error::Expected(COUNTS)),
        };
        let share = self.clock.thinking_millis() / steps as u32;
        while position.to_move() == side {
            let step = self.think(share, |bot, budget| {
                match bot.choose_colour(&position, grade, budget) {
                    Some(choice) => Some(Step::Choose(choice)),
                    None => Some(Step::Place(bot.choose(&position, grade, budget)?.advice.point)),
                }
            });
            position.take(step.ok_or(Illegal::Over)?)?;
        }
        let stones_now = PerSide::new(position.stones(side), position.stones(side.other()));
        self.set_up(stones_now, OWN.other())?;
        Ok(position.moves()[stones.len()..].to_vec())
    }

    fn grade(&self, setup: Setup) -> Grade {
        self.grade.unwrap_or(self.level.grade(setup.kind()))
    }

    fn think<T>(&mut self, millis: u32, work: impl FnOnce(&mut Bot, &Budget) -> T) -> T {
        let started = Instant::now();
        let clock = || started.elapsed().as_secs_f64() * 1000.0;
        let result = work(&mut self.bot, &Budget::time(millis, &clock));
        self.clock.spend(clock().ceil() as u64);
        result
    }

    fn position(&self, stones: PerSide<PointSet>, to_move: Side) -> Result<Position, Error> {
        let black = black(stones, to_move);
        let (setup, stones) = (self.setup()?, by_colour(stones, black));
        Ok(Position::with_stones(setup, stones, to_move.relative_to(black))?)
    }

    /// The manager, not the engine, decides when a game is drawn: there is no early draw.
    fn setup(&self) -> Result<Setup, Error> {
        let size = self.size.ok_or(Error::NoBoard)?;
        let freestyle = Setup::freestyle(size, self.win_length.unwrap_or(usual_length(size)))?;
        let is_gomoku =
            freestyle.win_length() == Setup::FIVE && Setup::new(size, Setup::FIVE, false).is_err();
        if self.rules == Some(Rules::Freestyle) && !is_gomoku {
            Ok(freestyle)
        } else {
            self.five(freestyle)
        }
    }

    fn five(&self, setup: Setup) -> Result<Setup, Error> {
        let rules = self.rules.ok_or(Error::Rule)?;
        if setup.win_length() != Setup::FIVE {
            return Err(Error::NotFive);
        }
        Ok(Setup::five(setup.size(), rules)?)
    }
}

/// Black is whoever has more stones or, with as many, `first`.
fn black(stones: PerSide<PointSet>, first: Side) -> Side {
    if stones[first.other()].len() > stones[first].len() { first.other() } else { first }
}

fn by_colour(stones: PerSide<PointSet>, black: Side) -> PerSide<PointSet> {
    PerSide::new(stones[black], stones[black.other()])
}

fn shorter_side(size: Size) -> usize {
    size.columns().min(size.rows())
}

fn usual_length(size: Size) -> usize {
    Setup::FIVE.min(shorter_side(size))
}
