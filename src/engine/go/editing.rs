//! Changing a record by hand: its set-up stones, its lines, and which of them is the main one.

use super::{Board, Edit, Game, Illegal, Move, Origin, Phase, Position, Setup, Step};
use crate::engine::{NodeId, PerSide, Point, PointSet, Record, Replay, Side};

/// Why a record was left as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unfit {
    /// The chain at this point would have no liberty.
    Smothered(Point),
    /// A later move at this point would become illegal.
    Obstructs(Point),
    /// The moves were really played.
    Played,
}

impl Game {
    /// A study that begins with the stones and the turn of `position`.
    pub(crate) fn study_of(position: &Position) -> Self {
        let start = Edit::new(position.board().all_stones(), Some(position.to_move()));
        Self::study_from(position.setup(), &start)
    }

    /// An empty board to set a position up on.
    pub(crate) fn study(setup: Setup) -> Self {
        Self::study_from(setup, &Edit::default())
    }

    pub(crate) fn study_from(setup: Setup, start: &Edit) -> Self {
        let game = Self::new(setup.without_handicap(), start, PerSide::default());
        Self { origin: Origin::File, ..game }
    }

    /// Puts a stone on `point`, or none. Returns the node that now holds the position.
    pub(crate) fn put(
        &mut self,
        node: NodeId,
        point: Point,
        stone: Option<Side>,
    ) -> Result<NodeId, Unfit> {
        let mut add = PerSide::<PointSet>::default();
        if let Some(side) = stone {
            add[side].insert(point);
        }
        self.set_up(node, &Edit { add, clear: point.into(), to_move: None })
    }

    /// Gives `side` the move. Returns the node that now holds the position.
    pub(crate) fn give_turn(&mut self, node: NodeId, side: Side) -> Result<NodeId, Unfit> {
        let node = self.set_up(node, &Edit::new(PerSide::default(), Some(side)))?;
        if node == NodeId::ROOT {
            self.info.first_turn = Some(side);
        }
        Ok(node)
    }

    /// Adds a move for the side to move, or follows it if it is there. Returns its node.
    pub(crate) fn add_move(&mut self, node: NodeId, play: Move) -> Result<NodeId, Illegal> {
        let mut cursor = self.record.cursor_at(node);
        let side = cursor.position().to_move();
        if let Move::Place(point) = play {
            cursor.position().check_for(side, point)?;
        }
        self.record.try_step(&mut cursor, Step::Move(side, play));
        self.follow_main_line();
        Ok(cursor.node())
    }

    /// Deletes `node` and all below it. Returns its parent.
    pub(crate) fn cut(&mut self, node: NodeId) -> Result<NodeId, Unfit> {
        if !self.can_cut(node) {
            return Err(Unfit::Played);
        }
        let was_played = self.is_played(node);
        let Some((parent, places)) = self.record.cut(node) else { return Ok(node) };
        self.marks = self.marks.and_then(|(node, dead)| Some((places[node.index()]?, dead)));
        if was_played || !self.has_taken_place() {
            self.record.follow_main_line();
        }
        Ok(parent)
    }

    /// What was played here stays. But once a line may have been promoted, it can give way to
    /// another at its fork.
    pub(crate) fn can_cut(&self, node: NodeId) -> bool {
        let tree = self.record.tree();
        let has_siblings = tree.parent(node).is_some_and(|fork| tree.children(fork).len() > 1);
        !self.is_played(node) || has_siblings && self.recorded_result().is_some()
    }

    /// Makes the line through `node` the main line. A result stays what it was.
    pub(crate) fn promote(&mut self, node: NodeId) {
        if self.recorded_result().is_none() {
            self.info.result = self.outcome().map(|outcome| outcome.to_string());
        }
        if self.origin == Origin::Played && self.recorded_result().is_none() {
            self.origin = Origin::Continued;
        }
        self.record.promote_line(node);
        self.marks = None;
    }

    /// A new game that goes on from `node`, even after a resignation or a count. Capture Go
    /// that has reached its goal begins from the stones, with nothing captured.
    pub(crate) fn sequel(&self, node: NodeId) -> Self {
        let cursor = self.record.cursor_at(node);
        let mut record = self.record.replayed(0);
        let is_play = |step: &&Step| !matches!(step, Step::Resign(_) | Step::Count(_) | Step::Note);
        cursor.position().steps().filter(is_play).for_each(|step| record.play(step.clone()));
        if record.position().phase() != Phase::Playing {
            record.play(Step::Resume);
        }
        let end = record.position();
        if end.phase() != Phase::Playing {
            record = Record::new(Position::with_stones(
                end.setup(),
                &Edit::of(end.board(), end.to_move()),
            ));
        }
        Self::from_record(record, PerSide::default())
    }

    /// The same record under other conditions, on the same board.
    pub(crate) fn change_setup(&mut self, setup: Setup) {
        self.record.restart(Position::with_stones(setup, &self.record.position().start()));
    }

    /// Changes the node itself if it is one of set-up, and otherwise adds such a node after it.
    fn set_up(&mut self, node: NodeId, change: &Edit) -> Result<NodeId, Unfit> {
        let mut cursor = self.record.cursor_at(node);
        let (old, turn) = (*cursor.position().board(), cursor.position().to_move());
        let (mut board, to_move) = (old, change.to_move.unwrap_or(turn));
        board.edit(change);
        if let Some(point) = (smothered(&board) - smothered(&old)).iter().next() {
            return Err(Unfit::Smothered(point));
        }
        if (board, to_move) == (old, turn) {
            return Ok(node);
        }
        let step = self.record.tree().step(node);
        if self.is_played(node) || !matches!(step, None | Some(Step::Edit(_))) {
            let step = Step::Edit(Edit::between(&old, &board, to_move).into());
            self.record.try_step(&mut cursor, step);
            self.follow_main_line();
            return Ok(cursor.node());
        }
        let mut record = self.record.clone();
        match record.tree().parent(node) {
            None => record.restart(Position::with_stones(self.setup(), &Edit::of(&board, to_move))),
            Some(parent) => {
                let edit =
                    Edit::between(record.cursor_at(parent).position().board(), &board, to_move);
                record.replace_step(node, Step::Edit(edit.into()));
            }
        }
        let known = illegal_moves(&self.record, node);
        if let Some((_, point)) =
            illegal_moves(&record, node).into_iter().find(|it| !known.contains(it))
        {
            return Err(Unfit::Obstructs(point));
        }
        (self.record, self.marks) = (record, None);
        Ok(node)
    }

    /// Whether the main line is a game that took place, and not a study that is being written.
    pub(crate) fn has_taken_place(&self) -> bool {
        self.recorded_result().is_some()
            || self.origin != Origin::File && self.is_over()
            || self.origin == Origin::Played && self.record.position().move_count() > 0
    }

    fn is_played(&self, node: NodeId) -> bool {
        self.has_taken_place() && self.record.head().path().contains(&node)
    }

    fn follow_main_line(&mut self) {
        if !self.has_taken_place() {
            self.record.follow_main_line();
        }
    }
}

fn smothered(board: &Board) -> PointSet {
    let chains = board.chains().filter(|&chain| board.liberties(chain).is_empty());
    chains.flat_map(|chain| chain.iter()).collect()
}

/// The moves below `top` that break a rule.
fn illegal_moves(record: &Record<Position>, top: NodeId) -> Vec<(NodeId, Point)> {
    let (tree, mut position) = (record.tree(), record.cursor_at(top).position().clone());
    let mut found = Vec::new();
    // `None` takes a step back.
    let mut pending: Vec<_> = tree.children(top).iter().copied().map(Some).collect();
    while let Some(next) = pending.pop() {
        let Some((id, step)) = next.and_then(|id| Some((id, tree.step(id)?))) else {
            position.retract();
            continue;
        };
        if let Step::Move(side, Move::Place(point)) = *step
            && position.check_for(side, point).is_err()
        {
            found.push((id, point));
        }
        position.execute(step);
        pending.push(None);
        pending.extend(tree.children(id).iter().copied().map(Some));
    }
    found
}
