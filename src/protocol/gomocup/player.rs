//! The engine's side of a Gomocup match: its board, its clock and its moves.

use std::time::Instant;

use super::Options;
use super::command::{Coordinates, Error, Info};
use crate::bot::Budget;
use crate::bot::mnk::Bot;
use crate::engine::mnk::{Illegal, Position, Setup, SetupError};
use crate::engine::{Level, PerSide, Point, PointSet, Side, Size};
use crate::protocol::fresh_seed;

/// The protocol knows only "own" and "opponent's" stones, so the engine is always the same side.
pub(super) const OWN: Side = Side::First;

const GOMOKU_LENGTH: usize = 5;
const DEFAULT_MILLIS: u64 = 1000;
/// A move takes at most this part of the time left in the match.
const MOVES_TO_PLAN_FOR: u64 = 12;
/// Kept back from every move for the pipes and a busy machine, but never more than a quarter.
const SAFETY_MILLIS: u64 = 60;

pub(super) struct Player {
    bot: Bot,
    level: Level,
    size: Option<Size>,
    win_length: Option<usize>,
    /// A manager reads no reply to `INFO`, so another rule is refused only when a move is due.
    is_freestyle: bool,
    stones: PerSide<PointSet>,
    flag_millis: Option<u64>,
    turn_millis: Option<u64>,
    millis_left: Option<u64>,
}

impl Player {
    pub fn new(options: &Options) -> Self {
        Self {
            bot: Bot::new(options.seed.unwrap_or_else(fresh_seed)),
            level: options.level,
            size: None,
            win_length: None,
            is_freestyle: true,
            stones: PerSide::default(),
            flag_millis: options.move_ms,
            turn_millis: None,
            millis_left: None,
        }
    }

    pub fn start(&mut self, columns: usize, rows: usize) -> Result<(), Error> {
        let size = Size::new(columns, rows).map_err(|_| SetupError::Size)?;
        setup(size, None)?;
        self.size = Some(size);
        self.restart()
    }

    pub fn restart(&mut self) -> Result<(), Error> {
        self.size.ok_or(Error::NoBoard)?;
        self.stones = PerSide::default();
        self.millis_left = None;
        Ok(())
    }

    pub fn note(&mut self, info: Info) -> Result<(), Error> {
        match info {
            Info::TurnMillis(millis) => self.turn_millis = Some(millis),
            Info::MillisLeft(millis) => self.millis_left = Some(millis),
            Info::WinLength(length) => {
                let side = self.size.map_or(*Setup::SIDES.end(), shorter_side);
                if !Setup::win_lengths(side).contains(&length) {
                    return Err(SetupError::WinLength.into());
                }
                self.win_length = Some(length);
            }
            Info::Freestyle(is_freestyle) => self.is_freestyle = is_freestyle,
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

    /// Moves on a board with these stones, which then becomes the engine's board.
    pub fn answer(&mut self, stones: PerSide<PointSet>) -> Result<Point, Error> {
        let started = Instant::now();
        let clock = || started.elapsed().as_secs_f64() * 1000.0;
        let budget = Budget::time(self.thinking_millis(), &clock);
        let position = self.position(stones, OWN)?;
        let point =
            self.bot.choose(&position, self.level, &budget).ok_or(Illegal::Over)?.advice.point;
        self.stones = stones;
        self.stones[OWN].insert(point);
        Ok(point)
    }

    fn position(&self, stones: PerSide<PointSet>, to_move: Side) -> Result<Position, Error> {
        let setup = setup(self.size.ok_or(Error::NoBoard)?, self.win_length)?;
        if !self.is_freestyle {
            return Err(Error::Rule);
        }
        Ok(Position::with_stones(setup, stones, to_move)?)
    }

    fn thinking_millis(&self) -> u32 {
        let asked =
            self.flag_millis.into_iter().chain(self.turn_millis).min().unwrap_or(DEFAULT_MILLIS);
        let limit = self.millis_left.map_or(asked, |left| asked.min(left / MOVES_TO_PLAN_FOR));
        u32::try_from(limit - SAFETY_MILLIS.min(limit / 4)).unwrap_or(u32::MAX)
    }
}

fn shorter_side(size: Size) -> usize {
    size.columns().min(size.rows())
}

/// The manager, not the engine, decides when a game is drawn: there is no early draw.
fn setup(size: Size, win_length: Option<usize>) -> Result<Setup, SetupError> {
    Setup::new(size, win_length.unwrap_or(GOMOKU_LENGTH.min(shorter_side(size))), false)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_takes_a_little_less_than_the_tightest_limit() {
        let millis = |move_ms, infos: Vec<Info>| {
            let mut player = Player::new(&Options { level: Level::Hard, move_ms, seed: None });
            infos.into_iter().for_each(|info| player.note(info).unwrap());
            player.thinking_millis()
        };
        assert_eq!(millis(None, vec![]), 940);
        assert_eq!(millis(None, vec![Info::TurnMillis(5000)]), 4940);
        assert_eq!(millis(Some(100), vec![Info::TurnMillis(5000)]), 75);
        assert_eq!(millis(Some(5000), vec![Info::TurnMillis(0)]), 0);
        assert_eq!(millis(None, vec![Info::MillisLeft(1200)]), 75);
        assert_eq!(millis(Some(u64::MAX), vec![]), u32::MAX);
    }
}
