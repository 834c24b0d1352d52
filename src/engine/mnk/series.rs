//! Rounds of a line game between the same two players.

use super::{Illegal, Mark, Position, Setup, Status, Step};
use crate::engine::go::{Outcome, Victory};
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
    /// In the order of their rounds.
    stops: Vec<Stop>,
}

/// The end of a round that its board does not show: by resignation, on time, or as a record says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Stop {
    round: usize,
    /// The length of the played line. An editor who changes that changes the ending too.
    steps: usize,
    outcome: Outcome,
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
            stops: Vec::new(),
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
        are_unplayed.then_some(Self { players, marks, rounds, current, stops: Vec::new() })
    }

    /// Whether every round before the one at hand is over.
    pub(crate) fn is_in_order(&self) -> bool {
        (0..self.current).all(|round| self.status(round) != Status::Playing)
    }

    /// Of the round with this index. A draw that a record states counts as hopeless.
    pub(crate) fn status(&self, round: usize) -> Status {
        match self.stop_of(round) {
            Some(Outcome::Win(side, _)) => Status::Won(side),
            Some(Outcome::Draw) => Status::Hopeless,
            None => self.rounds[round].position().status(),
        }
    }

    /// How the round with this index ended, if not on the board.
    pub(crate) fn stop_of(&self, round: usize) -> Option<Outcome> {
        let at = self.stops.binary_search_by_key(&round, |stop| stop.round).ok()?;
        let (Stop { steps, outcome, .. }, head) = (self.stops[at], self.rounds[round].head());
        (steps == head.depth() && head.position().status() == Status::Playing).then_some(outcome)
    }

    /// Each round that ended so, with its index.
    pub(crate) fn stops(&self) -> impl Iterator<Item = (usize, Outcome)> {
        self.stops.iter().filter_map(|stop| Some((stop.round, self.stop_of(stop.round)?)))
    }

    /// Ends `round`. False unless that is under way, and later than any that was stopped.
    pub(crate) fn stop(&mut self, round: usize, outcome: Outcome) -> bool {
        let is_possible = round <= self.current
            && self.stops.last().is_none_or(|last| last.round < round)
            && self.status(round) == Status::Playing;
        if is_possible {
            self.stops.push(Stop { round, steps: self.rounds[round].head().depth(), outcome });
        }
        is_possible
    }

    /// The side to move loses `round`.
    pub(crate) fn time_out(&mut self, round: usize) -> bool {
        let winner = self.rounds.get(round).map(|it| it.position().to_move().other());
        winner.is_some_and(|winner| self.stop(round, Outcome::Win(winner, Victory::Time)))
    }

    pub(crate) fn resign(&mut self, side: Side) -> bool {
        self.stop(self.current, Outcome::Win(side.other(), Victory::Resignation))
    }

    /// What was played in `round`, as a series of its own whose sides are the colours.
    pub(crate) fn round_by_colour(&self, round: usize) -> Self {
        let (mut line, end) = (self.played_line(round, usize::MAX), self.rounds[round].position());
        for side in Side::BOTH {
            line.players[end.colour(side)] = self.players[side].clone();
        }
        match self.stop_of(round) {
            Some(Outcome::Win(side, how)) => _ = line.stop(0, Outcome::Win(end.colour(side), how)),
            Some(Outcome::Draw) => _ = line.stop(0, Outcome::Draw),
            None => {}
        }
        line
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
        self.position().turn().filter(|_| self.stop_of(self.current).is_none())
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

    /// Takes back the last that happened: a stop, a move, or the start of a round.
    pub(crate) fn retract(&mut self) -> bool {
        if self.stops.pop_if(|stop| stop.round == self.current).is_some()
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
            stops: Vec::new(),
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
            stops: Vec::new(),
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

    /// A stop counts as the last step of its round.
    fn relation_in(&self, other: &Self, round: usize) -> Relation {
        let by_moves = self.rounds[round].relation(&other.rounds[round]);
        match (by_moves, self.stop_of(round), other.stop_of(round)) {
            (Relation::Same, Some(_), None) => Relation::Behind,
            (Relation::Same, None, Some(_)) => Relation::Ahead,
            (Relation::Same, mine, theirs) if mine != theirs => Relation::Diverged,
            (Relation::Ahead, Some(_), _) | (Relation::Behind, _, Some(_)) => Relation::Diverged,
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
            self.stops.clone_from(&other.stops);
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

    /// Cells are played, and at `flag` the side to move loses on time, or X gives up.
    fn series(script: &str) -> Series {
        let size = Size::new(3, 3).unwrap();
        let setup = Setup::new(size, 3, false).unwrap();
        let mut series = Series::new(setup, Side::First, PerSide::default(), PerSide::default());
        for word in script.split(' ') {
            match word {
                "flag" => assert!(series.time_out(0)),
                "resign" => assert!(series.resign(Side::First)),
                cell => series.take(Step::Place(size.parse(cell).unwrap())).unwrap(),
            }
        }
        series
    }

    #[test]
    fn a_stop_is_a_part_of_the_played_line() {
        for (mine, theirs, relation) in [
            ("A1 flag", "A1 flag", Relation::Same),
            ("A1 flag", "A1", Relation::Behind),
            ("A1 B1 flag", "A1", Relation::Behind),
            ("A1", "A1 flag", Relation::Ahead),
            ("A1", "A1 B1 flag", Relation::Ahead),
            ("A1 flag", "A1 B1", Relation::Diverged),
            ("A1 B1", "A1 flag", Relation::Diverged),
            ("A1 resign", "A1 flag", Relation::Diverged),
        ] {
            assert_eq!(series(mine).relation(&series(theirs)), Some(relation), "{mine}; {theirs}");
        }
    }
}
