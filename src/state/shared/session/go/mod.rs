//! Go at the board: moves, passes, resigning and the count.

mod board;
mod count;
mod permissions;
mod view;
mod worker;

use self::count::Suggestion;
use super::cursor::SessionCursor;
use super::hint::Hint;
use super::{Computer, CursorPlace, turns};
use crate::engine::go::{self, Illegal, Move, Origin, Position, Step};
use crate::engine::{Game, Grade, Location, NodeId, Point, Seat, Side, Vantage};
use crate::format::worker::Survey;
use crate::state::shared::status::Weight;
use crate::state::shared::{Action, Change, Cue, Outcome, Remark, Response};
use crate::text::{Text, t};

pub struct GoSession {
    pub(super) game: go::Game,
    pub(super) cursor: SessionCursor<Position, Asked>,
    pub(super) computer: Computer,
    pub(super) is_problem: bool,
    suggestion: Suggestion,
}

/// What the worker has been asked about the position at the cursor.
#[derive(Default)]
pub(super) struct Asked {
    hint: Hint,
    estimate: Estimate,
}

#[derive(Default)]
enum Estimate {
    #[default]
    Unknown,
    /// A first look, while the worker goes on.
    Rough(Survey),
    Known(Survey),
    Failed,
}

impl GoSession {
    pub fn new(game: go::Game, place: CursorPlace) -> Self {
        let (record, question) = (&game.record, game.question());
        let cursor = match place {
            CursorPlace::Opening => {
                let beginning = question.or(game.positions().map(|_| NodeId::ROOT));
                beginning.map_or_else(|| record.opening().clone(), |id| record.cursor_at(id))
            }
            CursorPlace::Head => record.head().clone(),
            CursorPlace::At(at) => {
                record.cursor_at(record.tree().id(at.node).unwrap_or(record.head().node()))
            }
        };
        let (computer, suggestion) = Default::default();
        Self {
            game,
            cursor: SessionCursor::new(cursor),
            computer,
            is_problem: question.is_some(),
            suggestion,
        }
    }

    pub fn hint(&self) -> (&Hint, Side) {
        (&self.cursor.asked.hint, self.cursor.position().to_move())
    }

    pub fn vantage(&self) -> Vantage {
        self.game.record.vantage(self.cursor.inner())
    }

    /// Whether what is done at the cursor is done in the game. After its result, nothing is.
    fn is_live(&self) -> bool {
        self.vantage() == Vantage::Head && !self.game.is_over()
    }

    /// A file's result is not ours to undo.
    fn can_move_head(&self) -> bool {
        self.vantage() == Vantage::Head && self.game.recorded_result().is_none()
    }

    fn is_counting(&self) -> bool {
        self.vantage() == Vantage::Head && self.game.is_counting()
    }

    /// The computer's grade, if it is to move in the game.
    fn computer_to_move(&self) -> Option<Grade> {
        self.game.players[self.game.turn()?].seat.grade()
    }

    fn check(&self, play: Move) -> Result<(), Illegal> {
        let position = self.cursor.position();
        play.point().map_or(Ok(()), |at| position.check_for(position.to_move(), at))
    }

    fn aim(&mut self, point: Point) -> Response {
        self.check(Move::Place(point))?;
        self.cursor.aim = Some(point);
        Ok(Outcome::default())
    }

    fn pick(&mut self, play: Move) -> Response {
        self.check(play)?;
        if self.is_live() {
            return self.play(play);
        }
        let step = Step::Move(self.cursor.position().to_move(), play);
        self.cursor.try_step(&mut self.game.record, step);
        Ok(Outcome { cue: move_cue(self.cursor.position()), ..Outcome::of(Change::Tried) })
    }

    /// Plays at the head for the side to move, be it a person or the computer.
    fn play(&mut self, play: Move) -> Response {
        let side = self.game.turn().ok_or(Illegal::NotPlaying)?;
        play.point().map_or(Ok(()), |at| self.game.record.position().check(at))?;
        Ok(self.take(Step::Move(side, play)))
    }

    fn take(&mut self, step: Step) -> Outcome {
        let is_move = step.as_move().is_some();
        self.move_head(|game| {
            game.record.play(step);
            true
        });
        let cue = match self.game.outcome().and_then(go::Outcome::winner) {
            Some(side) if self.game.players[side].seat == Seat::Local => Some(Cue::Win),
            _ => move_cue(self.game.record.position()).filter(|_| is_move),
        };
        Outcome { cue, ..Outcome::of(Change::Played) }
    }

    /// `change` says whether it moved the head.
    fn move_head(&mut self, change: impl FnOnce(&mut go::Game) -> bool) -> bool {
        let old_head = self.game.record.head().node();
        let has_moved = change(&mut self.game);
        if has_moved {
            self.game.head_moved();
            self.cursor.follow(&self.game.record, old_head);
            (self.computer, self.suggestion) = Default::default();
        }
        has_moved
    }

    /// Undoes or redoes a turn at the head.
    fn turn_back(&mut self, how: turns::Way<Position>, remark: Text) -> Outcome {
        let agreed = count::agreed_at(&self.game, self.cursor.node());
        if !self.move_head(|game| how(&mut game.record, &game.players)) {
            return Outcome::default();
        }
        // Undoing an agreement is for correcting it, so its marks stay.
        if let Some(dead) = agreed.filter(|_| self.game.is_counting()) {
            self.game.mark(dead);
        }
        if !turns::has_person(&self.game.players) {
            self.computer = Computer::Waiting;
        }
        Outcome::of(Change::Played).saying(Remark::covering(Weight::Routine, remark))
    }

    fn play_from_here(&mut self) -> Outcome {
        let node = self.cursor.node();
        self.move_head(|game| {
            game.record.promote(node);
            true
        });
        Outcome::of(Change::Played).saying(t!(playing_from_here))
    }

    fn delete_variation(&mut self) -> Outcome {
        let Some(start) = self.game.record.variation_start(self.cursor.inner()) else {
            return Outcome::default();
        };
        // The fork comes before all that is deleted, so it keeps its id.
        let fork = self.game.record.tree().parent(start).unwrap_or(NodeId::ROOT);
        self.game.retain(|id| id != start);
        self.cursor = SessionCursor::new(self.game.record.cursor_at(fork));
        Outcome::of(Change::Edited).saying(t!(variation_deleted))
    }

    /// Against the computer it is the person who resigns, whoever is to move.
    fn resign(&mut self) -> Outcome {
        let side = self.game.record.position().to_move();
        self.take(Step::Resign(if self.computer_to_move().is_some() { side.other() } else { side }))
    }

    pub fn shared(&self) -> Game {
        let mut game = self.game.clone();
        let is_under_way = !game.is_over() && game.origin != Origin::File && !game.is_annotated();
        game.retain(|_| !is_under_way);
        game.into()
    }

    pub fn excerpt(&self, end: Location) -> Game {
        let record = self.game.record.excerpt(end.node);
        go::Game::from_record(record, self.game.players.clone()).into()
    }

    pub fn location(&self) -> Location {
        Location::of(self.cursor.node())
    }

    pub fn act(&mut self, action: Action) -> Response {
        match action {
            Action::Pick(point) | Action::Aim(point) if self.is_counting() => {
                return self.toggle_dead(point);
            }
            Action::Aim(point) if self.cursor.aim != Some(point) => return self.aim(point),
            Action::Pick(point) | Action::Aim(point) => return self.pick(Move::Place(point)),
            Action::Pass => return self.pick(Move::Pass),
            Action::Undo if self.can_move_head() => {
                return Ok(self.turn_back(turns::undo, t!(undone)));
            }
            Action::Redo if self.can_move_head() => {
                return Ok(self.turn_back(turns::redo, t!(redone)));
            }
            Action::Undo => self.cursor.step_back(&self.game.record),
            Action::Redo => self.cursor.retrace(&self.game.record),
            Action::Look(how) => self.cursor.travel(&self.game.record, how),
            Action::PlayFromHere => return Ok(self.play_from_here()),
            Action::DeleteVariation => return Ok(self.delete_variation()),
            Action::AskHint => {
                self.cursor.asked.hint.ask();
                self.cursor.aim = None;
            }
            Action::WakeComputer => self.computer = Computer::Ready,
            Action::Resign => return Ok(self.resign()),
            Action::ConfirmCount => {
                return Ok(self.take(Step::Count(self.dead_stones().unwrap_or_default().into())));
            }
            Action::ResumePlay => return Ok(self.take(Step::Resume)),
            _ => {}
        }
        Ok(Outcome::default())
    }
}

/// The sound of the last move.
fn move_cue(position: &Position) -> Option<Cue> {
    position.last_move()?.1.point()?;
    Some(if board::just_captured(position).is_empty() { Cue::Move } else { Cue::Capture })
}
