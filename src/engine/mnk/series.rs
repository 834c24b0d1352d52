//! Rounds of tic-tac-toe between the same two players.

use std::mem;

use super::{Illegal, Mark, Position, Setup, Status};
use crate::engine::{PerSide, Player, Point, Record, Side};

/// The players, the finished rounds and the round at hand.
#[derive(Clone, Debug, PartialEq)]
pub struct Series {
    pub(crate) players: PerSide<Player>,
    /// `None` for the drawn cross or nought.
    pub(crate) marks: PerSide<Option<Mark>>,
    finished: Vec<Record<Position>>,
    pub(crate) round: Record<Position>,
}

/// Wins and draws so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub wins: PerSide<u32>,
    pub draws: u32,
}

impl Series {
    pub(crate) fn new(
        setup: Setup,
        starter: Side,
        players: PerSide<Player>,
        marks: PerSide<Option<Mark>>,
    ) -> Self {
        Self {
            players,
            marks,
            finished: Vec::new(),
            round: Record::new(Position::new(setup, starter)),
        }
    }

    pub(crate) fn position(&self) -> &Position {
        self.round.position()
    }

    /// Every round, the one at hand last.
    pub(crate) fn rounds(&self) -> impl Iterator<Item = &Record<Position>> {
        self.finished.iter().chain([&self.round])
    }

    /// Counted from 1.
    pub(crate) fn round_number(&self) -> usize {
        self.finished.len() + 1
    }

    /// Read off the rounds, so that undoing a win takes its point back.
    pub(crate) fn tally(&self) -> Tally {
        let mut tally = Tally::default();
        for round in self.rounds() {
            match round.position().status() {
                Status::Playing => {}
                Status::Won(side) => tally.wins[side] += 1,
                Status::Full | Status::Hopeless => tally.draws += 1,
            }
        }
        tally
    }

    pub(crate) fn play(&mut self, point: Point) -> Result<(), Illegal> {
        self.position().check(point)?;
        self.round.advance(point);
        Ok(())
    }

    /// Starts the next round, begun by whoever went second. False while this one goes on.
    pub(crate) fn next_round(&mut self) -> bool {
        let position = self.position();
        let over = position.status() != Status::Playing;
        if over {
            let next = Record::new(Position::new(position.setup(), position.starter().other()));
            self.finished.push(mem::replace(&mut self.round, next));
        }
        over
    }

    pub(in crate::engine) fn catch_up(&mut self, later: &Self) -> bool {
        let start =
            |round: &Record<Position>| (round.position().setup(), round.position().starter());
        let mut theirs = later.rounds();
        let continues = self.rounds().all(|mine| {
            theirs.next().is_some_and(|it| start(it) == start(mine) && mine.leads_to(it))
        });
        if continues {
            for (index, round) in later.rounds().skip(self.finished.len()).enumerate() {
                if index > 0 {
                    self.next_round();
                }
                self.round.merge(round);
            }
        }
        continues
    }
}
