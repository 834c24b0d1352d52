//! A round of a line game at one moment.
//!
//! A [`Side`] names a player here, unless it is called a colour. The two differ only in five in a
//! row, where Black always moves first, and so the players change colours.

use super::swap2::Choices;
use super::{Choice, Foul, Line, Opening, Setup, lines, renju};
use crate::engine::{Kind, PerSide, Point, PointSet, Replay, Side};

/// What a player does in their turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// Puts a mark or a stone on the board.
    Place(Point),
    /// Answers the stones of a Swap2 opening.
    Choose(Choice),
}

impl Step {
    pub(crate) fn point(self) -> Option<Point> {
        match self {
            Self::Place(point) => Some(point),
            Self::Choose(_) => None,
        }
    }
}

/// Whether a round goes on, or how it ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// There is a move to make.
    Playing,
    /// This side completed a line.
    Won(Side),
    /// A draw: the board is full, but for any points that are forbidden to the side to move.
    Full,
    /// A draw: neither side can complete a line in the moves it has left.
    Hopeless,
}

impl Status {
    pub(crate) fn winner(self) -> Option<Side> {
        match self {
            Self::Won(side) => Some(side),
            _ => None,
        }
    }
}

/// Why a move is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Illegal {
    /// The board has no such cell.
    #[error("the cell is off the board")]
    OffBoard,
    /// The cell holds a mark.
    #[error("the cell is taken")]
    Occupied,
    /// The round has ended.
    #[error("the round is over")]
    Over,
    /// Renju forbids it to Black.
    #[error("the point is forbidden to Black")]
    Forbidden(Foul),
    /// A Swap2 opening asks for another kind of step.
    #[error("the opening asks for something else")]
    OutOfOrder,
}

/// The marks on the board, whose turn it is, and the steps that can be taken back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    setup: Setup,
    /// By colour.
    stones: PerSide<PointSet>,
    next_colour: Side,
    /// Who had Black before any choice.
    first_black: Side,
    moves: Vec<Point>,
    choices: Choices,
    status: Status,
}

impl Position {
    /// An empty board with `starter` to move.
    pub fn new(setup: Setup, starter: Side) -> Self {
        let first_black = if setup.kind() == Kind::Five { starter } else { Side::First };
        Self {
            setup,
            stones: PerSide::default(),
            next_colour: starter.relative_to(first_black),
            first_black,
            moves: Vec::new(),
            choices: Choices::default(),
            status: Status::Playing,
        }
    }

    /// A board with any marks on it, in any numbers. It is past any opening, and the first side
    /// has Black.
    pub fn with_stones(
        setup: Setup,
        stones: PerSide<PointSet>,
        to_move: Side,
    ) -> Result<Self, Illegal> {
        let (crosses, noughts) = (stones[Side::First], stones[Side::Second]);
        if crosses.meets(noughts) {
            return Err(Illegal::Occupied);
        }
        if !((crosses | noughts) - PointSet::all(setup.size())).is_empty() {
            return Err(Illegal::OffBoard);
        }
        let empty = Self::new(setup.with_swap2(false), Side::First);
        let mut position = Self { stones, next_colour: to_move, ..empty };
        let winner = Side::BOTH
            .into_iter()
            .find(|&side| stones[side].iter().any(|at| position.wins_at(side, at)));
        position.status = winner.map_or_else(|| position.status_without_winner(), Status::Won);
        Ok(position)
    }

    /// A start of a round, with no opening rule, and with the colours for its sides.
    pub(super) fn by_colour(&self) -> Self {
        Self { setup: self.setup.with_swap2(false), first_black: Side::First, ..self.clone() }
    }

    /// The conditions of the round.
    pub fn setup(&self) -> Setup {
        self.setup
    }

    /// The colour that `side` plays. Given a colour, it is likewise the side that plays it.
    pub fn colour(&self, side: Side) -> Side {
        let colour = side.relative_to(self.first_black);
        if self.choices.have_swapped() { colour.other() } else { colour }
    }

    /// The colour of the next stone.
    pub fn next_colour(&self) -> Side {
        self.next_colour
    }

    /// Whose turn it is, or would be.
    pub fn to_move(&self) -> Side {
        self.due().map_or(self.colour(self.next_colour), |(side, _)| side)
    }

    /// What a Swap2 opening asks of that side, until it is over.
    pub fn opening(&self) -> Option<Opening> {
        self.due().map(|(_, opening)| opening)
    }

    /// Whether a colour is to be chosen before any further stone.
    pub fn awaits_choice(&self) -> bool {
        matches!(self.opening(), Some(Opening::Choose { .. }))
    }

    /// The cells that hold the mark of `side`.
    pub fn stones(&self, side: Side) -> PointSet {
        self.stones[self.colour(side)]
    }

    /// The crosses or the black stones, and the others.
    pub fn stones_by_colour(&self) -> PerSide<PointSet> {
        self.stones
    }

    /// The colour of the mark at `point`.
    pub fn colour_at(&self, point: Point) -> Option<Side> {
        Side::BOTH.into_iter().find(|&colour| self.stones[colour].contains(point))
    }

    /// The marks that have been placed, oldest first.
    pub fn moves(&self) -> &[Point] {
        &self.moves
    }

    /// Every step, oldest first, with the side that took it.
    pub(crate) fn steps(&self) -> Vec<(Side, Step)> {
        let (mut position, mut steps) = (self.clone(), Vec::new());
        while let Some(step) = position.last_step() {
            position.retract();
            steps.push((position.to_move(), step));
        }
        steps.reverse();
        steps
    }

    pub(crate) fn last_step(&self) -> Option<Step> {
        let choice = self.choices.made_at(self.moves.len());
        choice.map(Step::Choose).or(self.moves.last().copied().map(Step::Place))
    }

    /// Whether the round goes on, or how it ended.
    pub fn status(&self) -> Status {
        self.status
    }

    /// Who moved first, or is about to.
    pub(crate) fn starter(&self) -> Side {
        let is_even = self.moves.len().is_multiple_of(2);
        let colour = if is_even { self.next_colour } else { self.next_colour.other() };
        colour.relative_to(self.first_black)
    }

    /// Every line that the last move completed.
    pub fn winning_lines(&self) -> Vec<Line> {
        let colour = self.next_colour.other();
        let lines = |&last| lines::through(self.setup, colour, &self.stones[colour], last);
        self.moves.last().into_iter().flat_map(lines).collect()
    }

    /// Why the next stone may not go on this free point, with the rows that show it.
    pub fn foul(&self, point: Point) -> Option<(Foul, Vec<Line>)> {
        let is_restricted = self.setup.rules().restricts(self.next_colour);
        is_restricted.then(|| renju::foul(self.setup.size(), self.stones, point))?
    }

    /// The free points on which the next stone may not go.
    pub fn forbidden(&self) -> PointSet {
        let is_forbidden = |&point: &Point| matches!(self.check(point), Err(Illegal::Forbidden(_)));
        self.free().iter().filter(is_forbidden).collect()
    }

    /// Whether the side to move may play at `point`.
    pub fn check(&self, point: Point) -> Result<(), Illegal> {
        if self.status != Status::Playing {
            Err(Illegal::Over)
        } else if self.awaits_choice() {
            Err(Illegal::OutOfOrder)
        } else if !self.setup.size().contains(point) {
            Err(Illegal::OffBoard)
        } else if self.colour_at(point).is_some() {
            Err(Illegal::Occupied)
        } else {
            self.foul(point).map_or(Ok(()), |(foul, _)| Err(Illegal::Forbidden(foul)))
        }
    }

    /// Whether the side to move may take `step`.
    pub fn check_step(&self, step: Step) -> Result<(), Illegal> {
        match step {
            Step::Place(point) => self.check(point),
            Step::Choose(choice) if self.opening().is_some_and(|it| it.allows(choice)) => Ok(()),
            Step::Choose(_) => Err(Illegal::OutOfOrder),
        }
    }

    /// Plays at `point` if that is legal.
    pub fn play(&mut self, point: Point) -> Result<(), Illegal> {
        self.take(Step::Place(point))
    }

    /// Takes `step` if that is legal.
    pub fn take(&mut self, step: Step) -> Result<(), Illegal> {
        self.check_step(step)?;
        self.execute(&step);
        Ok(())
    }

    /// Takes back the last step, if there is one.
    pub fn retract(&mut self) {
        if let Some(Step::Choose(_)) = self.last_step() {
            self.choices.pop();
        } else if let Some(point) = self.moves.pop() {
            self.next_colour = self.next_colour.other();
            self.stones[self.next_colour].remove(point);
            self.status = Status::Playing;
        }
    }

    fn due(&self) -> Option<(Side, Opening)> {
        self.choices.due(self.first_black, self.moves.len()).filter(|_| self.setup.has_swap2())
    }

    fn free(&self) -> PointSet {
        PointSet::all(self.setup.size()) - self.stones[Side::First] - self.stones[Side::Second]
    }

    fn wins_at(&self, colour: Side, point: Point) -> bool {
        lines::through(self.setup, colour, &self.stones[colour], point).next().is_some()
    }

    fn status_without_winner(&self) -> Status {
        let free = self.free();
        let has_hope = |colour: Side| {
            let moves = (free.len() + usize::from(colour == self.next_colour)) / 2;
            let [own, other] = [colour, colour.other()].map(|it| &self.stones[it]);
            lines::can_complete(self.setup, own, other, moves)
        };
        if free.iter().all(|point| self.foul(point).is_some()) {
            Status::Full
        } else if self.setup.early_draw() && !Side::BOTH.into_iter().any(has_hope) {
            Status::Hopeless
        } else {
            Status::Playing
        }
    }
}

/// Every step has passed [`Position::check_step`] before, also that of a foreign record.
impl Replay for Position {
    type Step = Step;

    fn execute(&mut self, step: &Step) {
        let (colour, point) = match *step {
            Step::Place(point) => (self.next_colour, point),
            Step::Choose(choice) => return self.choices.push(choice),
        };
        self.stones[colour].insert(point);
        self.moves.push(point);
        self.next_colour = colour.other();
        self.status = if self.wins_at(colour, point) {
            Status::Won(self.colour(colour))
        } else {
            self.status_without_winner()
        };
    }

    fn retract(&mut self) {
        Position::retract(self);
    }

    fn turn(&self) -> Option<Side> {
        (self.status() == Status::Playing).then(|| self.to_move())
    }
}
