//! A game of Go: its players, its record, and the marks made while counting.

use super::{Edit, Illegal, Move, Outcome, Phase, Position, Rules, Score, Setup, Step};
use crate::engine::{NodeId, PerSide, Player, Point, PointSet, Record, Replay};

/// A game played here or opened from a file.
#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    pub(crate) players: PerSide<Player>,
    pub(crate) record: Record<Position>,
    /// The stones marked dead so far, and the node at which they were being counted.
    pub(crate) marks: Option<(NodeId, PointSet)>,
    /// In a game opened from a file: where its main line ended, which is where its result holds.
    pub(crate) recorded_end: Option<NodeId>,
}

impl Game {
    pub(crate) fn new(setup: Setup, start: &Edit, players: PerSide<Player>) -> Self {
        Self {
            players,
            record: Record::new(Position::with_stones(setup, start)),
            marks: None,
            recorded_end: None,
        }
    }

    /// The position at the cursor.
    pub fn position(&self) -> &Position {
        self.record.position()
    }

    /// The position at the cursor, with play resumed where it may go on beyond a file's result.
    pub(crate) fn live_position(&self) -> Position {
        let mut position = self.position().clone();
        if position.phase() != self.phase() {
            position.execute(&Step::Resume);
        }
        position
    }

    /// The result as the file words it, unless it says that there is none.
    pub(crate) fn recorded_result(&self) -> Option<&str> {
        self.record
            .note(NodeId::ROOT, "RE")
            .next()
            .map(str::trim)
            .filter(|text| !matches!(*text, "" | "?"))
    }

    /// Whether the cursor stands where a file's result holds.
    pub(crate) fn at_recorded_result(&self) -> bool {
        self.recorded_end == Some(self.record.cursor()) && self.recorded_result().is_some()
    }

    /// The position's phase, except that a record with a result is not counted again.
    pub(crate) fn phase(&self) -> Phase {
        match self.position().phase() {
            Phase::Counting if self.at_recorded_result() => Phase::Playing,
            phase => phase,
        }
    }

    /// Whether the side to move may make `play`. Beyond a file's result, play resumes by itself.
    pub(crate) fn check(&self, play: Move) -> Result<(), Illegal> {
        match play {
            _ if self.phase() != Phase::Playing => Err(Illegal::NotPlaying),
            Move::Place(point) => self.position().check_for(self.position().to_move(), point),
            Move::Pass => Ok(()),
        }
    }

    pub(crate) fn play(&mut self, play: Move) -> Result<(), Illegal> {
        self.check(play)?;
        self.record.advance(Step::Move(self.position().to_move(), play));
        Ok(())
    }

    /// The stones marked dead, while counting or as agreed.
    pub(crate) fn dead(&self) -> PointSet {
        match (self.record.step(self.record.cursor()), self.marks) {
            (Some(Step::Count(dead)), _) => **dead,
            (_, Some((node, dead))) if node == self.record.cursor() => dead,
            _ => self.dead_when_last_counted().unwrap_or_default(),
        }
    }

    /// Whether anybody has marked this count yet, be it with no dead stone.
    pub(crate) fn is_marked(&self) -> bool {
        self.marks.is_some_and(|(node, _)| node == self.record.cursor())
            || self.dead_when_last_counted().is_some()
    }

    pub(crate) fn mark(&mut self, dead: PointSet) {
        self.marks = Some((self.record.cursor(), dead & self.position().board().occupied()));
    }

    /// Marks the chain at `point` dead, or alive again, and returns it.
    pub(crate) fn toggle(&mut self, point: Point) -> PointSet {
        let (chain, dead) = (self.position().board().chain(point), self.dead());
        self.mark(if dead.contains(point) { dead - chain } else { dead | chain });
        chain
    }

    /// The itemised count, while counting and once a game has ended by it.
    pub(crate) fn score(&self) -> Option<Score> {
        let position = self.position();
        let counted = match self.phase() {
            Phase::Playing => false,
            Phase::Counting => true,
            Phase::Over(_) => {
                position.passes() == 2 && !matches!(position.setup().rules(), Rules::Capture(_))
            }
        };
        counted.then(|| Score::new(position, self.dead()))
    }

    /// The outcome at the cursor: by the rules, or else as the file says.
    pub(crate) fn outcome(&self) -> Option<Outcome> {
        match self.phase() {
            _ if self.at_recorded_result() => self.recorded_result().and_then(Outcome::parse),
            Phase::Over(outcome) => Some(outcome),
            Phase::Playing | Phase::Counting => None,
        }
    }

    /// The same conditions again. In an even game the players swap colours.
    pub(crate) fn rematch(&self) -> Self {
        let setup = self.position().setup();
        let players = if setup.handicap() == 0 {
            self.players.clone().swapped()
        } else {
            self.players.clone()
        };
        Self::new(setup, &self.position().start(), players)
    }

    pub(in crate::engine) fn catch_up(&mut self, later: &Self) -> bool {
        let start = |game: &Self| (game.position().setup(), game.position().start());
        let continues = start(self) == start(later) && self.record.leads_to(&later.record);
        if continues {
            let places = self.record.merge(&later.record);
            self.marks =
                later.marks.map(|(node, dead)| (places[node.index()], dead)).or(self.marks);
        }
        continues
    }

    fn dead_when_last_counted(&self) -> Option<PointSet> {
        match self.record.step(self.record.next(self.record.cursor())?)? {
            Step::Count(dead) => Some(**dead),
            _ => None,
        }
    }
}
