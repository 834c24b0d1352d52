//! A board as it is drawn, for either game.

use crate::engine::go::Move;
use crate::engine::mnk::{self, Line, Mark};
use crate::engine::{Game, Kind, PerSide, Point, PointSet, Side, Size};
use crate::state::{App, Field, Form, Hint, Settings};

/// Whose a point is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    Territory(Side),
    Likely(Side),
    Neutral,
}

/// Something drawn over a point.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Figure {
    Triangle,
    Square,
    Circle,
    Cross,
    Label(String),
    MoveNumber(usize),
    /// One of several next moves in the record, counted from 1.
    Branch(usize),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Cell {
    pub stone: Option<Side>,
    /// The stone that the last move took from here.
    pub captured: Option<Side>,
    pub claim: Option<Claim>,
    pub figure: Option<Figure>,
    pub liberties: Option<usize>,
    pub last: bool,
    pub winning: bool,
    pub dead: bool,
    pub atari: bool,
    pub ko: bool,
    pub hint: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardView {
    pub kind: Kind,
    pub size: Size,
    /// In reading order.
    pub cells: Vec<Cell>,
    pub marks: PerSide<Option<Mark>>,
    pub strikes: Vec<(Side, Line)>,
    /// The side that a click would play for.
    pub turn: Option<Side>,
    pub aim: Option<Point>,
    /// A click marks stones in place of playing.
    pub counting: bool,
}

impl BoardView {
    pub(super) fn new(kind: Kind, size: Size, stone: impl Fn(Point) -> Option<Side>) -> Self {
        let cells =
            size.points().map(|point| Cell { stone: stone(point), ..Cell::default() }).collect();
        Self {
            kind,
            size,
            cells,
            marks: PerSide::default(),
            strikes: Vec::new(),
            turn: None,
            aim: None,
            counting: false,
        }
    }

    /// The game at its cursor, with the aids that `settings` ask for.
    pub(super) fn of(game: &Game, settings: &Settings) -> Self {
        match game {
            Game::Mnk(series) => {
                Self { marks: series.marks.clone(), ..Self::of_round(series.position()) }
            }
            Game::Go(game) => Self::of_go(game, settings),
        }
    }

    pub(super) fn of_round(position: &mnk::Position) -> Self {
        let size = position.setup().size();
        let mut board = Self::new(Kind::Mnk, size, |point| position.at(point));
        board.paint(position.moves().last().copied().into_iter().collect(), &|cell| {
            cell.last = true
        });
        for line in position.winning_lines() {
            board.paint(line.points(size).collect(), &|cell| cell.winning = true);
            board.strikes.push((position.to_move().other(), line));
        }
        board
    }

    /// The board that a form describes: with a sample winning line, or with the handicap stones.
    pub fn preview(form: Form) -> Option<Self> {
        let size = form.size().or_else(|| form.stand_in_size())?;
        let mut board = Self::new(form.kind, size, |_| None);
        if form.kind == Kind::Go {
            board.paint(form.handicap_stones().unwrap_or_default().add[Side::First], &|cell| {
                cell.stone = Some(Side::First)
            });
        } else if let Some(length) = form.size().and(form.number(Field::WinLength).ok()) {
            let (left, row) = ((size.columns() - length) / 2, size.rows() / 2);
            let crosses = (0..length).filter_map(|step| size.point(left + step, row));
            let beside = |step: usize| size.point(left + step, row + 1).filter(|_| step % 2 == 1);
            let noughts = (0..length - 1)
                .filter_map(|step| beside(step).or(size.point(left + step, row - 1)));
            board.paint(crosses.collect(), &|cell| cell.stone = Some(Side::First));
            board.paint(noughts.collect(), &|cell| cell.stone = Some(Side::Second));
            let line =
                Line { from: size.point(left, row)?, to: size.point(left + length - 1, row)? };
            board.strikes.push((Side::First, line));
            board.marks = PerSide::from_fn(|side| form.mark(side).unwrap_or_default());
        }
        Some(board)
    }

    pub fn cell(&self, point: Point) -> Option<&Cell> {
        self.cells.get(self.size.index(point)).filter(|_| self.size.contains(point))
    }

    /// The own mark of whoever holds `cell`.
    pub fn mark_on(&self, cell: &Cell) -> Option<&Mark> {
        self.marks[cell.stone?].as_ref()
    }

    pub(super) fn paint(&mut self, points: PointSet, change: &dyn Fn(&mut Cell)) {
        for point in (points & PointSet::all(self.size)).iter() {
            change(&mut self.cells[self.size.index(point)]);
        }
    }
}

impl App {
    /// The board of the game on the screen.
    pub fn board(&self) -> Option<BoardView> {
        let table = self.table()?;
        let mut board = BoardView::of(table.game(), &self.settings);
        board.turn = table.turn().filter(|_| table.computer_to_move().is_none());
        board.aim = table.moment.aim;
        board.counting = table.counting().is_some();
        if let Some(Hint::Mnk(mnk::Advice { point, .. }) | Hint::Go(Move::Place(point))) =
            table.moment.hint
        {
            board.paint(point.into(), &|cell| cell.hint = true);
        }
        if let Some(survey) = table.moment.survey.as_ref().filter(|_| self.shows_estimate(table)) {
            for side in Side::BOTH {
                board.paint(survey.owned[side], &|cell| {
                    cell.claim = Some(Claim::Likely(side)).filter(|_| cell.stone != Some(side))
                });
            }
        }
        Some(board)
    }
}
