//! A line game at the board: rounds, and looking back through them.

mod view;

use super::cursor::SessionCursor;
use super::hint::Hint;
use super::{Computer, CursorPlace, turns};
use crate::engine::mnk::{Illegal, Position, Series, Status, Step};
use crate::engine::{
    Game, GameRef, Grade, Kind, Location, NodeId, Point, Record, Replay, Seat, Side, Vantage, go,
};
use crate::format::worker::{Answer, Reply, Task};
use crate::state::shared::errors::illegal_on_wood;
use crate::state::shared::status::Weight;
use crate::state::shared::{
    Action, Aids, Change, Cue, Outcome, Permission, Permissions, Remark, Response, Travel,
};
use crate::text::{Text, t};

pub struct MnkSession {
    pub(super) series: Series,
    /// The index of the round that is being looked at.
    round: usize,
    cursor: SessionCursor<Position, Asked>,
    pub(super) computer: Computer,
    pub(super) is_problem: bool,
}

/// What the player wants to know about the position.
#[derive(Default)]
struct Asked {
    hint: Hint,
    /// Why this point is forbidden.
    foul: Option<Point>,
}

impl MnkSession {
    pub fn new(series: Series, place: CursorPlace) -> Self {
        let (current, rounds) = (series.current(), series.rounds());
        let is_problem = GameRef::Mnk(&series).question().is_some();
        let (round, cursor) = match place {
            CursorPlace::Opening if is_problem => (0, rounds[0].cursor_at(NodeId::ROOT)),
            CursorPlace::Opening => (current, rounds[current].opening().clone()),
            CursorPlace::At(Location { round, node }) if round <= current => {
                let record = &rounds[round];
                (round, record.cursor_at(record.tree().id(node).unwrap_or(record.head().node())))
            }
            CursorPlace::Head | CursorPlace::At(_) => (current, rounds[current].head().clone()),
        };
        Self {
            series,
            round,
            cursor: SessionCursor::new(cursor),
            computer: Computer::Ready,
            is_problem,
        }
    }

    /// The round that is being looked at.
    fn record(&self) -> &Record<Position> {
        &self.series.rounds()[self.round]
    }

    pub fn position(&self) -> &Position {
        self.cursor.position()
    }

    pub fn hint(&self) -> (&Hint, Side) {
        (&self.cursor.asked.hint, self.position().next_colour())
    }

    pub fn vantage(&self) -> Vantage {
        match self.record().vantage(self.cursor.inner()) {
            Vantage::Head if self.round != self.series.current() => Vantage::Earlier,
            vantage => vantage,
        }
    }

    fn is_at_head(&self) -> bool {
        self.vantage() == Vantage::Head
    }

    /// How the round ended, if the cursor is where it did and the board does not show it.
    fn stop(&self) -> Option<go::Outcome> {
        self.series
            .stop_of(self.round)
            .filter(|_| self.cursor.node() == self.record().head().node())
    }

    /// Against the computer it is the person who resigns, whoever is to move.
    fn resign(&mut self) -> Outcome {
        let mover = self.series.position().to_move();
        self.series.resign(if self.computer_to_move().is_some() { mover.other() } else { mover });
        self.cursor = SessionCursor::new(self.record().head().clone());
        Outcome::of(Change::Played)
    }

    /// The side to move at the cursor.
    fn turn(&self) -> Option<Side> {
        self.cursor.position().turn().filter(|_| self.stop().is_none())
    }

    /// The computer's grade, if it is to move in the game.
    fn computer_to_move(&self) -> Option<Grade> {
        self.series.players[self.series.turn()?].seat.grade()
    }

    /// A point that is refused as forbidden is then explained on the board.
    fn check(&mut self, step: Step) -> Result<(), Text> {
        let Err(illegal) = self.position().check_step(step) else { return Ok(()) };
        if let Illegal::Forbidden(_) = illegal {
            (self.cursor.asked.foul, self.cursor.aim) = (step.point(), None);
        }
        let has_stones = self.position().setup().kind().has_stones();
        Err(if has_stones { illegal_on_wood(illegal) } else { illegal.into() })
    }

    fn pick(&mut self, step: Step) -> Response {
        self.check(step)?;
        if self.is_at_head() && self.stop().is_none() {
            return self.play(step);
        }
        self.cursor.try_step(self.series.round_mut(self.round), step);
        Ok(Outcome::of(Change::Tried).sounding(Cue::Move))
    }

    /// Plays at the head for the side to move, be it a person or the computer.
    fn play(&mut self, step: Step) -> Response {
        self.move_head(|series| series.take(step))?;
        let winner = self.series.position().status().winner();
        let is_won = winner.is_some_and(|side| self.series.players[side].seat == Seat::Local);
        Ok(Outcome::of(Change::Played).sounding(if is_won { Cue::Win } else { Cue::Move }))
    }

    fn move_head<T>(&mut self, change: impl FnOnce(&mut Series) -> T) -> T {
        let (round, before) = (self.series.current(), self.series.head());
        let old_head = self.series.rounds()[round].head().node();
        let outcome = change(&mut self.series);
        if self.round == round {
            self.cursor.follow(&self.series.rounds()[round], old_head);
        }
        if self.series.head() != before {
            self.computer = Computer::Ready;
        }
        outcome
    }

    /// Undoes or redoes a turn at the head.
    fn turn_back(&mut self, how: turns::Way<Position>, remark: Text) -> Outcome {
        let (round, players) = (self.round, self.series.players.clone());
        if !self.move_head(|series| how(series.round_mut(round), &players)) {
            return Outcome::default();
        }
        if !turns::has_person(&players) {
            self.computer = Computer::Waiting;
        }
        Outcome::of(Change::Played).saying(Remark::covering(Weight::Routine, remark))
    }

    fn show_round(&mut self, round: usize) {
        self.round = round.min(self.series.current());
        self.cursor = SessionCursor::new(self.record().head().clone());
    }

    fn delete_variation(&mut self) -> Outcome {
        let record = self.series.round_mut(self.round);
        let Some(start) = record.variation_start(self.cursor.inner()) else {
            return Outcome::default();
        };
        // The fork comes before all that is deleted, so it keeps its id.
        let fork = record.tree().parent(start).unwrap_or(NodeId::ROOT);
        record.retain(|id| id != start);
        self.cursor = SessionCursor::new(record.cursor_at(fork));
        Outcome::of(Change::Edited).saying(t!(variation_deleted))
    }

    /// Any series but a study is always under way.
    pub fn shared(&self) -> Game {
        if self.series.is_study() { self.series.clone() } else { self.series.played_only() }.into()
    }

    pub fn excerpt(&self, Location { round, node }: Location) -> Game {
        self.series.excerpt(round, node).into()
    }

    pub fn location(&self) -> Location {
        Location { round: self.round, node: self.cursor.node().index() }
    }

    /// Away from the head, a person tries moves for either side.
    pub fn permissions(&self) -> Permissions {
        let mut may = self.cursor.permissions(self.record());
        let is_study = self.series.is_study();
        let is_live = self.is_at_head() && !is_study;
        if let Some(outcome) = self.stop() {
            let is_resigned = matches!(outcome, go::Outcome::Win(_, go::Victory::Resignation));
            (may.undo, may.redo) = ((is_live && is_resigned).into(), Permission::Unavailable);
        } else if self.is_at_head() {
            turns::permit(&mut may, self.record(), &self.series.players);
        }
        let is_open = self.turn().is_some() && turns::has_person(&self.series.players);
        may.resign = (is_live && is_open && self.position().setup().kind() == Kind::Five).into();
        // The last position of a record is there to be tried out, whatever its result.
        let turn = if is_study { self.position().turn() } else { self.turn() };
        may.play = match (self.computer_to_move().filter(|_| self.is_at_head()), turn) {
            (Some(_), _) => Permission::Refused(t!(computers_turn)),
            (None, None) => Permission::Refused(Illegal::Over.into()),
            (None, Some(_)) => Permission::Granted,
        };
        may.hint = may.play.provided(turn.is_some() && !self.position().awaits_choice());
        let is_under_way = self.series.turn().is_some();
        let is_current = self.round == self.series.current();
        may.play_from_here = (!self.is_at_head() && is_current && is_under_way).into();
        may.next_round = (!is_under_way && !is_study).into();
        // A record may well end before its five does.
        let is_record = is_study && self.record().head().depth() > 0;
        let has_ended = self.series.status(self.round) != Status::Playing || is_record;
        may.review = (has_ended && !self.is_problem).into();
        (may.edit, may.solve) = (is_study.into(), self.is_problem.into());
        (may.teach, may.hides_answers) = (Permission::Granted, self.is_problem);
        may
    }

    pub fn act(&mut self, action: Action) -> Response {
        self.cursor.asked.foul = None;
        let record = &self.series.rounds()[self.round];
        match action {
            Action::Aim(point) if self.cursor.aim != Some(point) => {
                self.check(Step::Place(point))?;
                self.cursor.aim = Some(point);
            }
            Action::Pick(point) | Action::Aim(point) => return self.pick(Step::Place(point)),
            Action::Choose(choice) => return self.pick(Step::Choose(choice)),
            Action::Resign => return Ok(self.resign()),
            Action::Undo if self.stop().is_some() => {
                self.series.retract();
                return Ok(Outcome::of(Change::Played));
            }
            Action::Undo if self.is_at_head() => return Ok(self.turn_back(turns::undo, t!(undone))),
            Action::Redo if self.is_at_head() => return Ok(self.turn_back(turns::redo, t!(redone))),
            Action::Undo => self.cursor.step_back(record),
            Action::Redo => self.cursor.retrace(record),
            Action::Look(Travel::Head) => self.show_round(self.series.current()),
            Action::Look(how) => self.cursor.travel(record, how),
            Action::ShowRound(round) => self.show_round(round),
            Action::PlayFromHere => {
                let (round, node) = (self.round, self.cursor.node());
                self.move_head(|series| series.round_mut(round).promote(node));
                return Ok(Outcome::of(Change::Played).saying(t!(playing_from_here)));
            }
            Action::DeleteVariation => return Ok(self.delete_variation()),
            Action::AskHint => {
                self.cursor.asked.hint.ask();
                self.cursor.aim = None;
            }
            Action::WakeComputer => self.computer = Computer::Ready,
            Action::NextRound => {
                self.move_head(Series::next_round);
                self.show_round(self.series.current());
                return Ok(Outcome::of(Change::Played));
            }
            _ => {}
        }
        Ok(Outcome::default())
    }

    pub fn question(&self, _: Aids) -> Option<(Task, Location)> {
        if let (Some(grade), Computer::Ready) = (self.computer_to_move(), self.computer) {
            return Some((Task::Move(grade.number()), self.series.head()));
        }
        (self.cursor.asked.hint == Hint::Wanted).then(|| (Task::Hint, self.location()))
    }

    pub fn answer(&mut self, task: Task, reply: Option<Reply>) -> Response {
        let size = self.series.position().setup().size();
        let step = match reply.map(|reply| reply.answer) {
            answer if task == Task::Hint => return self.cursor.asked.hint.take(answer),
            Some(Answer::Move(play)) => play.and_then(|place| place.on(size)).map(Step::Place),
            Some(Answer::Choose(choice)) => Some(Step::Choose(choice)),
            _ => None,
        };
        step.and_then(|step| self.play(step).ok()).ok_or_else(|| {
            self.computer = Computer::Waiting;
            t!(worker_failed)
        })
    }
}
