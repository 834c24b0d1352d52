//! A game of Go: its players, its record, and the marks made while counting.

use super::{Edit, GameInfo, Move, Outcome, Phase, Position, Rules, Setup, Step};
use crate::engine::{
    Lead, Markup, NodeId, PerSide, Player, PointSet, Record, Relation, Replay, Side, Size,
};

/// A game played here or opened from a file.
#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    pub(crate) players: PerSide<Player>,
    pub(crate) info: GameInfo,
    pub(crate) origin: Origin,
    pub(crate) record: Record<Position>,
    /// The stones marked dead so far, and the node at which they were being counted.
    pub(crate) marks: Option<(NodeId, PointSet)>,
}

/// Where a game's played line comes from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Origin {
    #[default]
    Played,
    /// It is a file's main line.
    File,
    /// It began as a file's, and has been changed by play.
    Continued,
}

impl Game {
    pub(crate) fn new(setup: Setup, start: &Edit, players: PerSide<Player>) -> Self {
        Self::from_record(Record::new(Position::with_stones(setup, start)), players)
    }

    /// With the usual komi for so many handicap stones, which may be none.
    pub(crate) fn usual(
        size: Size,
        rules: Rules,
        stones: usize,
        players: PerSide<Player>,
    ) -> Option<Self> {
        let setup = Setup::new(size, rules, rules.default_komi(stones > 0), stones).ok()?;
        Some(Self::new(setup, &Edit::handicap(size, stones).ok()?, players))
    }

    pub(crate) fn from_record(record: Record<Position>, players: PerSide<Player>) -> Self {
        Self { players, info: GameInfo::default(), origin: Origin::Played, record, marks: None }
    }

    /// The position that the game opens on: the end of what was played, unless the save or link
    /// that it came from names another.
    pub fn position(&self) -> &Position {
        self.record.opening().position()
    }

    pub(crate) fn setup(&self) -> Setup {
        self.record.position().setup()
    }

    /// The result as the file words it, unless it says that there is none. It fixes the head.
    pub(crate) fn recorded_result(&self) -> Option<&str> {
        self.info.result.as_deref().map(str::trim).filter(|text| !matches!(*text, "" | "?"))
    }

    /// The side to move at the head, unless play has stopped.
    pub(crate) fn turn(&self) -> Option<Side> {
        self.is_in(Phase::Playing).then(|| self.record.position().to_move())
    }

    pub(crate) fn is_counting(&self) -> bool {
        self.is_in(Phase::Counting)
    }

    pub(crate) fn has_computer(&self) -> bool {
        self.players.iter().any(|player| player.seat.grade().is_some())
    }

    pub(crate) fn is_over(&self) -> bool {
        !self.is_in(Phase::Playing) && !self.is_counting()
    }

    /// As the file says, or else by the rules.
    pub(crate) fn outcome(&self) -> Option<Outcome> {
        match (self.recorded_result(), self.record.position().phase()) {
            (Some(text), _) => Outcome::parse(text),
            (None, Phase::Over(outcome)) => Some(outcome),
            (None, _) => None,
        }
    }

    /// Call when the played line has changed. A count that is reached again starts unmarked.
    pub(crate) fn head_moved(&mut self) {
        if self.origin == Origin::File {
            self.origin = Origin::Continued;
        }
        self.marks = None;
    }

    /// The stones marked dead at `node`, if anybody has marked that count, be it with no stone.
    pub(crate) fn marks_at(&self, node: NodeId) -> Option<PointSet> {
        let marked = self.marks.filter(|&(marked, _)| marked == node).map(|(_, dead)| dead);
        marked.or_else(|| self.recorded_marks().filter(|_| node == self.record.head().node()))
    }

    /// The chains on the other side's territory, if the record marks any since its last stone.
    fn recorded_marks(&self) -> Option<PointSet> {
        let (tree, board) = (self.record.tree(), self.record.position().board());
        let is_still =
            |&&id: &&NodeId| matches!(tree.step(id), Some(Step::Note | Step::Move(_, Move::Pass)));
        let still = self.record.head().path().iter().rev().take_while(is_still);
        let territory = still
            .filter_map(|&id| tree.annotations(id))
            .map(|said| PerSide::from_fn(|side| said.marked(Markup::Territory(side))))
            .find(|territory| *territory != PerSide::default())?;
        let [black, white] = Side::BOTH
            .map(|side| (territory[side.other()] & board.stones(side)).flood(board.stones(side)));
        Some(black | white)
    }

    /// Whether any node has a comment, a name or a mark.
    pub(crate) fn is_annotated(&self) -> bool {
        let tree = self.record.tree();
        let mut said = tree.ids().filter_map(|id| tree.annotations(id));
        said.any(|it| {
            it.has_words() || !it.markup.is_empty() || !it.labels.is_empty() || !it.flags.is_empty()
        })
    }

    /// Whether it has no stone, no move and no note.
    pub(crate) fn is_blank(&self) -> bool {
        let tree = self.record.tree();
        tree.ids().len() == 1
            && (&self.info, &self.players) == (&GameInfo::default(), &PerSide::default())
            && tree.annotations(NodeId::ROOT).is_none()
            && self.record.position().board().occupied().is_empty()
    }

    /// Marks these stones, and no others, dead at the head.
    pub(crate) fn mark(&mut self, dead: PointSet) {
        let head = self.record.head();
        self.marks = Some((head.node(), dead & head.position().board().occupied()));
    }

    /// Deletes the variations that `keep` refuses. Returns where each node now lies.
    pub(crate) fn retain(&mut self, keep: impl Fn(NodeId) -> bool) -> Vec<Option<NodeId>> {
        let places = self.record.retain(keep);
        self.marks = self.marks.and_then(|(node, dead)| Some((places[node.index()]?, dead)));
        places
    }

    /// The same conditions again. In an even game the players swap colours.
    pub(crate) fn rematch(&self) -> Self {
        let setup = self.setup();
        let (setup, start, players) = match self.handicap_stones() {
            Some(start) => (setup, start, self.players.clone()),
            None => {
                let start = self.position_before(|step| step.as_move().is_some());
                let start = Edit::of(start.board(), start.to_move());
                (setup.without_handicap(), start, self.players.clone().swapped())
            }
        };
        Self::new(setup, &start, players)
    }

    pub(crate) fn rematch_swaps(&self) -> bool {
        self.handicap_stones().is_none()
    }

    /// The handicap as it stood when White first answered: a file may place it in any node, or as
    /// moves. `None` if there is none, or the stones are missing.
    fn handicap_stones(&self) -> Option<Edit> {
        let is_answer = |step: &Step| matches!(step, Step::Move(Side::Second, Move::Place(_)));
        let stones = Some(self.setup().handicap()).filter(|&stones| stones > 0)?;
        let placed = |position: &Position| position.board().stones(Side::First).len() >= stones;
        let mut position = self.position_before(|step| step.as_move().is_some());
        let set_up = position.steps().len();
        for step in self.record.played().skip(set_up) {
            if placed(&position) || is_answer(step) {
                break;
            }
            position.execute(step);
        }
        placed(&position).then(|| Edit::of(position.board(), Side::Second))
    }

    /// The position before the first played step that `stops`.
    fn position_before(&self, stops: impl Fn(&Step) -> bool) -> Position {
        let mut position = Position::with_stones(self.setup(), &self.record.position().start());
        self.record
            .played()
            .take_while(|step| !stops(step))
            .for_each(|step| position.execute(step));
        position
    }

    /// See [`Game::played_line`](crate::engine::Game::played_line).
    pub(in crate::engine) fn played_line(&self, moves: usize) -> Self {
        let played = self.record.played().enumerate();
        let next = played.filter(|(_, step)| step.as_move().is_some()).nth(moves);
        let steps = next.map_or(usize::MAX, |(steps, _)| steps);
        Self::from_record(self.record.replayed(steps), PerSide::default())
    }

    /// `None` if `other` is not a copy of this game.
    pub(in crate::engine) fn relation(&self, other: &Self) -> Option<Relation> {
        let start = |game: &Self| (game.setup(), game.record.position().start());
        (start(self) == start(other)).then(|| self.record.relation(&other.record))
    }

    /// Returns where each node of `other` now lies.
    pub(in crate::engine) fn merge(&mut self, other: &Self, lead: Lead) -> Vec<NodeId> {
        let lead = if self.recorded_result().is_some() { Lead::Mine } else { lead };
        let head = self.record.head().node();
        let places = self.record.merge(&other.record, lead);
        self.info.fill_from(&other.info);
        if self.record.head().node() != head {
            self.head_moved();
        }
        if lead == Lead::Theirs {
            self.info.result = other.info.result.clone().or(self.info.result.take());
            let theirs = other.marks.map(|(node, dead)| (places[node.index()], dead));
            self.marks = theirs.or(self.marks);
        }
        places
    }

    fn is_in(&self, phase: Phase) -> bool {
        self.recorded_result().is_none() && self.record.position().phase() == phase
    }
}

#[cfg(test)]
impl Game {
    /// Makes a move at the head for the side to move, if it is legal.
    pub(crate) fn play(&mut self, play: Move) -> Result<(), super::Illegal> {
        let side = self.turn().ok_or(super::Illegal::NotPlaying)?;
        play.point().map_or(Ok(()), |point| self.record.position().check(point))?;
        self.record.play(Step::Move(side, play));
        Ok(())
    }
}
