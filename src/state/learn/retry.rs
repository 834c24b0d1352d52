//! A mistake from a reviewed game, on the board. The worker judges a move as the review would.

use super::mistakes::stake;
use super::turning::Turning;
use crate::analysis::{Cost, Merit, Mistake, Reading};
use crate::engine::{Game, Point};
use crate::format::link;
use crate::format::progress::OwnMistake;
use crate::format::worker::{Answer, Task};
use crate::state::shared::puzzle::Solving;
use crate::state::shared::status::Detail;
use crate::state::shared::{
    Action, Aids, BoardView, Change, CursorPlace, Job, Outcome, Response, Session, SolveAction,
    Stake, whole_points, worth,
};
use crate::text::{Text, t};

pub struct Retry {
    mistake: Mistake,
    /// The game as it was played, and its last position as it is shown.
    before: Game,
    start: Game,
    turning: Turning,
    pub board: Session,
    /// The move on the board, as it would have been in the game, and what it is worth.
    tried: Option<(Point, Option<Merit>)>,
    shows_answer: bool,
}

impl Retry {
    pub fn new(kept: &OwnMistake, turning: Turning) -> Option<Self> {
        let (_, before) = link::read(&kept.before).ok()?;
        let start = turning.game(before.position_at(before.head())?)?;
        let (mistake, board) =
            (kept.mistake.clone(), Session::new(start.clone(), CursorPlace::Head));
        let retry =
            Self { mistake, before, start, turning, board, tried: None, shows_answer: false };
        retry.answer().map(|_| retry)
    }

    pub fn question(&self) -> Text {
        match self.mistake.cost() {
            Cost::Points(tenths) => t!(own_loss, points = whole_points(tenths)),
            Cost::MissedWin { .. } => t!(own_missed_win),
            Cost::Lost { .. } | Cost::Hastened { .. } => t!(own_lost),
        }
    }

    pub fn reason(&self) -> Text {
        match (self.mistake.cost(), stake(&self.mistake, &BoardView::of(self.before.borrowed()))) {
            (Cost::MissedWin { moves, .. }, _) => t!(reason_win, moves = moves),
            (Cost::Lost { .. } | Cost::Hastened { .. }, _) => t!(reason_threat),
            (_, Some(Stake::Own(_))) => t!(reason_own_stones),
            (_, Some(Stake::Enemy(_))) => t!(reason_enemy_stones),
            _ => t!(reason_territory),
        }
    }

    pub fn answer(&self) -> Option<Point> {
        let size = self.before.size();
        Some(self.turning.point(size, self.mistake.better.first?.on(size)?))
    }

    pub fn act(&mut self, action: Action) -> Response {
        let shown = match action {
            Action::Solve(action @ (SolveAction::Retry | SolveAction::ShowAnswer)) => {
                self.take_back();
                self.shows_answer = action == SolveAction::ShowAnswer;
                return Ok(Outcome::default());
            }
            Action::Pick(point) | Action::Aim(point) => point,
            _ => return Ok(Outcome::default()),
        };
        match self.solving() {
            Solving::Wrong => return Err(t!(retry_first)),
            Solving::Checking | Solving::Right => return Ok(Outcome::default()),
            _ if self.tried.is_some() => self.take_back(),
            _ => {}
        }
        let (outcome, size) = (self.board.act(action)?, self.before.size());
        let point = size.points().find(|&point| self.turning.point(size, point) == shown);
        let Some(point) = point.filter(|_| outcome.change != Change::Nothing) else {
            return Ok(outcome);
        };
        (self.tried, self.shows_answer) = (Some((point, None)), false);
        match self.mistake.reading_after(Some(point.into())) {
            Some(reading) => self.judge(Some(reading)),
            None => Ok(Outcome { change: Change::Nothing, ..outcome }),
        }
    }

    /// The game with the move that is waiting to be judged.
    pub fn subject(&self) -> Option<Game> {
        let (point, None) = self.tried? else { return None };
        let mut game = Session::new(self.before.clone(), CursorPlace::Head);
        drop(game.act(Action::Pick(point)));
        Some(game.game().cloned())
    }

    /// The job of judging that move, for the exercise with this id.
    pub fn job(&self, id: &str) -> Option<Job> {
        let (_, None) = self.tried? else { return None };
        Some(Job::apart(id.to_owned(), self.before.kind(), Task::Read(self.mistake.better.first)))
    }

    /// `None` if the worker has failed.
    pub fn answer_with(&mut self, answer: Option<Answer>) -> Response {
        self.judge(match answer {
            Some(Answer::Read(tried, better)) => Some(self.mistake.rebased(tried, better)),
            _ => None,
        })
    }

    fn judge(&mut self, reading: Option<Reading>) -> Response {
        let Some(((point, _), reading)) = self.tried.zip(reading) else {
            self.take_back();
            return Err(t!(worker_failed));
        };
        let attempt = self.mistake.judge(reading);
        self.tried = Some((point, Some(attempt)));
        if attempt == Merit::Unproved {
            self.board = Session::new(self.start.clone(), CursorPlace::Head);
        }
        Ok(Outcome::default().sounding(attempt.into()))
    }

    /// A move of which nothing can be proved is neither right nor a miss.
    pub fn solving(&self) -> Solving {
        match self.tried {
            None | Some((_, Some(Merit::Unproved))) => Solving::Turn(self.mistake.side),
            Some((_, None)) => Solving::Checking,
            Some((_, Some(Merit::Good))) => Solving::Right,
            Some(_) => Solving::Wrong,
        }
    }

    pub fn board(&self) -> BoardView {
        let mut board = self.board.board(Aids::NONE, matches!(self.solving(), Solving::Turn(_)));
        board.paint(self.answer().into_iter().collect(), |point| point.hint = self.shows_answer);
        board.picks_stones = false;
        board
    }

    pub fn detail(&self, board: &BoardView) -> Detail {
        if let Some(aiming) = Detail::aiming(board) {
            return aiming;
        }
        match (self.answer().filter(|_| self.shows_answer), self.tried) {
            (Some(point), _) => Detail::pointing(t!(answer_at, point = board.size.name(point))),
            (_, Some((point, _))) if self.mistake.played.first == Some(point.into()) => {
                Detail::advice(t!(as_in_the_game))
            }
            (_, Some((_, Some(attempt)))) => Detail::advice(worth(attempt, self.mistake.cost())),
            _ => Detail::default(),
        }
    }

    fn take_back(&mut self) {
        (self.board, self.tried) = (Session::new(self.start.clone(), CursorPlace::Head), None);
    }
}
