//! A step in which points are tapped, and no stone is placed.

use super::exercise::still;
use crate::engine::{Annotations, Game, PointSet};
use crate::state::shared::board::Figure;
use crate::state::shared::puzzle::Solving;
use crate::state::shared::status::Detail;
use crate::state::shared::{Action, BoardView, Cue, Outcome, SolveAction};
use crate::text::t;

pub struct Picking {
    pub position: Game,
    marks: Annotations,
    targets: PointSet,
    needs_all: bool,
    found: PointSet,
    /// The last tap, if it was wrong.
    miss: PointSet,
    shows_answer: bool,
}

impl Picking {
    pub fn new(position: Game, marks: Annotations, targets: PointSet, needs_all: bool) -> Self {
        let (found, miss) = Default::default();
        Self { position, marks, targets, needs_all, found, miss, shows_answer: false }
    }

    pub fn act(&mut self, action: Action) -> Outcome {
        let is_solved = self.solving() == Solving::Right;
        match action {
            Action::Pick(point) | Action::Aim(point) if !is_solved => {
                self.found |= self.targets & point.into();
                self.miss = PointSet::from(point) - self.targets;
                let cue = if self.solving() == Solving::Right { Cue::Win } else { Cue::Move };
                return Outcome::default().sounding(cue);
            }
            Action::Solve(action @ (SolveAction::Retry | SolveAction::ShowAnswer)) => {
                (self.miss, self.shows_answer) =
                    (PointSet::default(), action == SolveAction::ShowAnswer);
                if is_solved {
                    self.found = PointSet::default();
                }
            }
            _ => {}
        }
        Outcome::default()
    }

    pub fn solving(&self) -> Solving {
        let (found, wanted) =
            (self.found.len(), if self.needs_all { self.targets.len() } else { 1 });
        match self.miss.is_empty() {
            false => Solving::Wrong,
            true if found >= wanted => Solving::Right,
            true => Solving::Picking { found, wanted },
        }
    }

    pub fn board(&self) -> BoardView {
        let mut board = still(&self.position);
        board.annotate(&self.marks);
        board.picks_stones = true;
        board.show_around(board.occupied() | self.targets);
        // These marks would give the answer away.
        board.paint(PointSet::all(board.size), |it| (it.ko, it.forbidden) = (false, false));
        board.paint(self.found, |point| point.figure = Some(Figure::Found));
        if let Game::Mnk(series) = &self.position {
            let fouls = self.found & series.position().forbidden();
            board.paint(fouls, |point| (point.figure, point.forbidden) = (None, true));
            fouls.iter().for_each(|point| board.show_foul(series.position(), point));
        }
        board.paint(self.miss, |point| point.mistake = true);
        board.paint(self.shown_answer().unwrap_or_default(), |point| point.hint = true);
        board
    }

    pub fn detail(&self) -> Detail {
        let Some(points) = self.shown_answer() else { return Detail::default() };
        let names: Vec<_> = points.iter().map(|point| self.position.size().name(point)).collect();
        Detail::pointing(t!(answer_at, point = names.join(", ")))
    }

    pub fn unfound(&self) -> PointSet {
        self.targets - self.found
    }

    /// The points that are still to be found, while they are being shown.
    fn shown_answer(&self) -> Option<PointSet> {
        (self.shows_answer && self.solving() != Solving::Right).then(|| self.unfound())
    }
}
