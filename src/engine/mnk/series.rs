//! Rounds of a line game between the same two players.

use super::{Illegal, Mark, Position, Setup, Status, Step};
use crate::engine::{Lead, Location, NodeId, PerSide, Player, Record, Relation, Replay, Side};

/// The players, the finished rounds and the round at hand.
#[derive(Clone, Debug, PartialEq)]
pub struct Series {
    pub(crate) players: PerSide<Player>,
    /// `None` for the drawn cross or nought.
    pub(crate) marks: PerSide<Option<Mark>>,
    /// Never empty. Any after the current one were set aside by a merge, and wait with their moves
    /// undone until play gets there again.
    rounds: Vec<Record<Position>>,
    current: usize,
    /// The indexes of the rounds that the side to move lost on time, in order.
    timeouts: Vec<usize>,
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
            rounds: vec![Record::new(Position::new(setup, starter))],
            current: 0,
            timeouts: Vec::new(),
        }
    }

    /// `None` unless every round after `current` is unplayed. See also [`Series::is_in_order`].
    pub(crate) fn from_rounds(
        rounds: Vec<Record<Position>>,
        current: usize,
        players: PerSide<Player>,
        marks: PerSide<Option<Mark>>,
    ) -> Option<Self> {
        let [_, waiting @ ..] = rounds.get(current..)? else { return None };
        let are_unplayed = waiting.iter().all(|round| round.head().depth() == 0);
        are_unplayed.then_some(Self { players, marks, rounds, current, timeouts: Vec::new() })
    }

    /// Whether every round before the one at hand is over.
    pub(crate) fn is_in_order(&self) -> bool {
        (0..self.current).all(|round| self.status(round) != Status::Playing)
    }

    /// Of the round with this index.
    pub(crate) fn status(&self, round: usize) -> Status {
        let position = self.rounds[round].position();
        if self.is_timed_out(round) {
            Status::Won(position.to_move().other())
        } else {
            position.status()
        }
    }

    pub(crate) fn timeouts(&self) -> &[usize] {
        &self.timeouts
    }

    pub(crate) fn is_timed_out(&self, round: usize) -> bool {
        self.timeouts.binary_search(&round).is_ok()
    }

    /// The side to move loses `round`. False unless that is under way, and later than any so lost.
    pub(crate) fn time_out(&mut self, round: usize) -> bool {
        let is_possible = round <= self.current
            && self.timeouts.last() < Some(&round)
            && self.status(round) == Status::Playing;
        if is_possible {
            self.timeouts.push(round);
        }
        is_possible
    }

    /// The position at the head of the round at hand.
    pub(crate) fn position(&self) -> &Position {
        self.rounds[self.current].position()
    }

    /// Every round, those set aside too.
    pub(crate) fn rounds(&self) -> &[Record<Position>] {
        &self.rounds
    }

    /// Only the head of the round at hand may be moved through this.
    pub(crate) fn round_mut(&mut self, index: usize) -> &mut Record<Position> {
        &mut self.rounds[index]
    }

    /// The index of the round at hand.
    pub(crate) fn current(&self) -> usize {
        self.current
    }

    /// Where the played line ends.
    pub(crate) fn head(&self) -> Location {
        Location { round: self.current, node: self.rounds()[self.current].head().node().index() }
    }

    /// The side to move, unless the round at hand is over.
    pub(crate) fn turn(&self) -> Option<Side> {
        self.position().turn().filter(|_| !self.is_timed_out(self.current))
    }

    /// Read off the rounds, so that undoing a win takes its point back.
    pub(crate) fn tally(&self) -> Tally {
        let mut tally = Tally::default();
        for round in 0..=self.current {
            match self.status(round) {
                Status::Playing => {}
                Status::Won(side) => tally.wins[side] += 1,
                Status::Full | Status::Hopeless => tally.draws += 1,
            }
        }
        tally
    }

    pub(crate) fn take(&mut self, step: Step) -> Result<(), Illegal> {
        self.turn().ok_or(Illegal::Over)?;
        self.position().check_step(step)?;
        self.rounds[self.current].play(step);
        Ok(())
    }

    /// Starts the next round, begun by whoever went second. False while this one goes on.
    pub(crate) fn next_round(&mut self) -> bool {
        let is_over = self.turn().is_none();
        if is_over {
            self.current += 1;
            self.extend_to(self.current);
        }
        is_over
    }

    /// Takes back the last that happened: a loss on time, a move, or the start of a round.
    pub(in crate::engine) fn retract(&mut self) -> bool {
        if self.timeouts.pop_if(|round| *round == self.current).is_some()
            || self.rounds[self.current].undo()
        {
            return true;
        }
        let Some(previous) = self.current.checked_sub(1) else { return false };
        self.current = previous;
        true
    }

    /// Without any variation or undone move.
    pub(crate) fn played_only(&self) -> Self {
        let mut series = self.clone();
        series.rounds.truncate(self.current + 1);
        series.rounds.iter_mut().for_each(|round| drop(round.retain(|_| false)));
        series
    }

    /// A series of one round: the line to the node with this index in `round`, as played.
    pub(crate) fn excerpt(&self, round: usize, node: usize) -> Self {
        let rounds = vec![self.rounds[round.min(self.current)].excerpt(node)];
        Self {
            players: self.players.clone(),
            marks: self.marks.clone(),
            rounds,
            current: 0,
            timeouts: Vec::new(),
        }
    }

    /// See [`Game::played_line`](crate::engine::Game::played_line).
    pub(in crate::engine) fn played_line(&self, round: usize, moves: usize) -> Self {
        let record = &self.rounds[round.min(self.current)];
        let mut line = Record::new(record.cursor_at(NodeId::ROOT).position().by_colour());
        let placed = record.played().filter(|step| step.point().is_some());
        placed.take(moves).for_each(|&step| line.play(step));
        let rounds = vec![line];
        Self {
            players: PerSide::default(),
            marks: self.marks.clone(),
            rounds,
            current: 0,
            timeouts: Vec::new(),
        }
    }

    /// `None` if `other` is not a copy of this series.
    pub(in crate::engine) fn relation(&self, other: &Self) -> Option<Relation> {
        let shared = 0..=self.current.min(other.current);
        let mut relations = shared.map(|round| self.relation_in(other, round));
        let by_rounds = match other.current.cmp(&self.current) {
            std::cmp::Ordering::Less => Relation::Behind,
            std::cmp::Ordering::Equal => Relation::Same,
            std::cmp::Ordering::Greater => Relation::Ahead,
        };
        let relation = relations.find(|&relation| relation != Relation::Same).unwrap_or(by_rounds);
        (self.start() == other.start()).then_some(relation)
    }

    /// A loss on time counts as the last step of its round.
    fn relation_in(&self, other: &Self, round: usize) -> Relation {
        let by_moves = self.rounds[round].relation(&other.rounds[round]);
        match (by_moves, self.is_timed_out(round), other.is_timed_out(round)) {
            (Relation::Same, true, false) => Relation::Behind,
            (Relation::Same, false, true) => Relation::Ahead,
            (Relation::Ahead, true, _) | (Relation::Behind, _, true) => Relation::Diverged,
            _ => by_moves,
        }
    }

    /// Returns where the opening of `other` now lies.
    pub(in crate::engine) fn merge(&mut self, other: &Self, lead: Lead) -> Location {
        self.extend_to(other.rounds.len() - 1);
        let mut opening = Location::default();
        for (round, (mine, theirs)) in self.rounds.iter_mut().zip(&other.rounds).enumerate() {
            let places = mine.merge(theirs, lead);
            if round == other.current {
                opening = Location { round, node: places[theirs.opening().node().index()].index() };
            }
        }
        if lead == Lead::Theirs {
            self.current = other.current;
            self.timeouts.clone_from(&other.timeouts);
            self.rounds[self.current + 1..]
                .iter_mut()
                .for_each(|round| round.promote(NodeId::ROOT));
        }
        opening
    }

    fn extend_to(&mut self, index: usize) {
        while self.rounds.len() <= index {
            let last = self.rounds[self.rounds.len() - 1].position();
            self.rounds.push(Record::new(Position::new(last.setup(), last.starter().other())));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Size;

    /// Cells are played, and at `flag` the side to move loses on time.
    fn series(script: &str) -> Series {
        let size = Size::new(3, 3).unwrap();
        let setup = Setup::new(size, 3, false).unwrap();
        let mut series = Series::new(setup, Side::First, PerSide::default(), PerSide::default());
        for word in script.split(' ') {
            match word {
                "flag" => assert!(series.time_out(0)),
                cell => series.take(Step::Place(size.parse(cell).unwrap())).unwrap(),
            }
        }
        series
    }

    #[test]
    fn a_loss_on_time_is_a_part_of_the_played_line() {
        for (mine, theirs, relation) in [
            ("A1 flag", "A1 flag", Relation::Same),
            ("A1 flag", "A1", Relation::Behind),
            ("A1 B1 flag", "A1", Relation::Behind),
            ("A1", "A1 flag", Relation::Ahead),
            ("A1", "A1 B1 flag", Relation::Ahead),
            ("A1 flag", "A1 B1", Relation::Diverged),
            ("A1 B1", "A1 flag", Relation::Diverged),
        ] {
            assert_eq!(series(mine).relation(&series(theirs)), Some(relation), "{mine}; {theirs}");
        }
    }
}
