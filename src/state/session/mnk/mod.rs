//! Tic-tac-toe at the board: rounds, and looking back through them.

mod view;

pub use view::summary;

use super::glance::Glance;
use super::hint::Hint;
use super::turns;
use super::{Change, Computer, Effect, Outcome, Question, Session};
use crate::engine::mnk::{Illegal, Position, Series, Status};
use crate::engine::{
    Game, Grade, Kind, Location, NodeId, PerSide, Player, Point, Record, Replay, Seat, Side, Size,
    Vantage,
};
use crate::format::worker::{Answer, Reply, Task};
use crate::state::navigation::Look;
use crate::state::view::GameView;
use crate::state::{Action, Cue, MnkAction, Preferences, Refusal, Remark, Travel};

pub struct MnkSession {
    series: Series,
    /// The index of the round that is being looked at.
    round: usize,
    glance: Glance<Position, Hint>,
    computer: Computer,
}

impl MnkSession {
    pub fn new(series: Series, look: Look) -> Self {
        let (current, rounds) = (series.current(), series.rounds());
        let (round, cursor) = match look {
            Look::Opening => (current, rounds[current].opening().clone()),
            Look::At(Location { round, node }) if round <= current => {
                let record = &rounds[round];
                (round, record.cursor_at(record.tree().id(node).unwrap_or(record.head().node())))
            }
            Look::Head | Look::At(_) => (current, rounds[current].head().clone()),
        };
        Self { series, round, glance: Glance::new(cursor), computer: Computer::Ready }
    }

    /// The round that is being looked at.
    fn record(&self) -> &Record<Position> {
        &self.series.rounds()[self.round]
    }

    fn vantage(&self) -> Vantage {
        match self.record().vantage(self.glance.cursor()) {
            Vantage::Head if self.round != self.series.current() => Vantage::Earlier,
            vantage => vantage,
        }
    }

    fn is_at_head(&self) -> bool {
        self.vantage() == Vantage::Head
    }

    /// Whether the cursor is where the time ran out, which no undo takes back.
    fn is_lost_on_time(&self) -> bool {
        self.series.is_timed_out(self.round) && self.glance.node() == self.record().head().node()
    }

    /// The side to move at the cursor.
    fn turn(&self) -> Option<Side> {
        self.glance.position().turn().filter(|_| !self.is_lost_on_time())
    }

    /// The computer's grade, if it is to move in the game.
    fn computer_to_move(&self) -> Option<Grade> {
        self.series.players[self.series.turn()?].seat.grade()
    }

    /// Whether a person may move at the cursor. Away from the head they try moves for either side.
    fn check_turn(&self) -> Result<(), Refusal> {
        match self.computer_to_move() {
            Some(_) if self.is_at_head() => Err(Refusal::ComputersTurn),
            _ => Ok(()),
        }
    }

    fn check(&self, point: Point) -> Result<(), Refusal> {
        self.check_turn()?;
        self.turn().ok_or(Refusal::Mnk(Illegal::Over))?;
        self.glance.position().check(point).map_err(Refusal::Mnk)
    }

    fn can_play_from_here(&self) -> bool {
        !self.is_at_head() && self.round == self.series.current() && self.series.turn().is_some()
    }

    fn pick(&mut self, point: Point) -> Outcome {
        self.check(point)?;
        if self.is_at_head() {
            return self.play(point);
        }
        self.glance.try_step(self.series.round_mut(self.round), point);
        Ok(Effect::of(Change::Aside).sounding(Cue::Move))
    }

    /// Plays at the head for the side to move, be it a person or the computer.
    fn play(&mut self, point: Point) -> Outcome {
        self.move_head(|series| series.play(point)).map_err(Refusal::Mnk)?;
        let winner = self.series.position().status().winner();
        let is_won = winner.is_some_and(|side| self.series.players[side].seat == Seat::Local);
        Ok(Effect::of(Change::Played).sounding(if is_won { Cue::Win } else { Cue::Move }))
    }

    fn move_head<T>(&mut self, change: impl FnOnce(&mut Series) -> T) -> T {
        let (round, before) = (self.series.current(), self.series.head());
        let old_head = self.series.rounds()[round].head().node();
        let outcome = change(&mut self.series);
        if self.round == round {
            self.glance.follow(&self.series.rounds()[round], old_head);
        }
        if self.series.head() != before {
            self.computer = Computer::Ready;
        }
        outcome
    }

    /// Undoes or redoes a turn at the head.
    fn turn_back(&mut self, how: turns::Way<Position>, remark: Remark) -> Effect {
        let (round, players) = (self.round, self.series.players.clone());
        if !self.move_head(|series| how(series.round_mut(round), &players)) {
            return Effect::default();
        }
        if !turns::has_person(&players) {
            self.computer = Computer::Waiting;
        }
        Effect::of(Change::Played).saying(remark)
    }

    fn show_round(&mut self, round: usize) {
        self.round = round.min(self.series.current());
        self.glance = Glance::new(self.record().head().clone());
    }

    fn delete_variation(&mut self) -> Effect {
        let record = self.series.round_mut(self.round);
        let Some(start) = record.variation_start(self.glance.cursor()) else {
            return Effect::default();
        };
        // The fork comes before all that is deleted, so it keeps its id.
        let fork = record.tree().parent(start).unwrap_or(NodeId::ROOT);
        record.retain(|id| id != start);
        self.glance = Glance::new(record.cursor_at(fork));
        Effect::of(Change::Aside).saying(Remark::VariationDeleted)
    }
}

impl Session for MnkSession {
    fn kind(&self) -> Kind {
        Kind::Mnk
    }

    fn size(&self) -> Size {
        self.series.position().setup().size()
    }

    fn players(&self) -> &PerSide<Player> {
        &self.series.players
    }

    fn game(&self) -> Game {
        self.series.clone().into()
    }

    /// A series is always under way.
    fn shared(&self) -> Game {
        self.series.played_only().into()
    }

    fn excerpt(&self, Location { round, node }: Location) -> Game {
        self.series.excerpt(round, node).into()
    }

    fn reviewable(&self) -> Option<usize> {
        (self.series.status(self.round) != Status::Playing).then_some(self.round)
    }

    fn act(&mut self, action: Action) -> Outcome {
        let record = &self.series.rounds()[self.round];
        match action {
            Action::Aim(point) if self.glance.aim != Some(point) => {
                self.check(point)?;
                self.glance.aim = Some(point);
            }
            Action::Pick(point) | Action::Aim(point) => return self.pick(point),
            Action::Undo | Action::Redo if self.is_lost_on_time() => {}
            Action::Undo if self.is_at_head() => {
                return Ok(self.turn_back(turns::undo, Remark::Undone));
            }
            Action::Redo if self.is_at_head() => {
                return Ok(self.turn_back(turns::redo, Remark::Redone));
            }
            Action::Undo => self.glance.step_back(record),
            Action::Redo => self.glance.retrace(record),
            Action::Look(Travel::Head) => self.show_round(self.series.current()),
            Action::Look(how) => self.glance.travel(record, how),
            Action::PlayFromHere if self.can_play_from_here() => {
                let (round, node) = (self.round, self.glance.node());
                self.move_head(|series| series.round_mut(round).promote(node));
                return Ok(Effect::of(Change::Played).saying(Remark::PlayingFromHere));
            }
            Action::DeleteVariation => return Ok(self.delete_variation()),
            Action::AskHint if self.turn().is_some() => {
                self.check_turn()?;
                self.glance.asked.ask();
                self.glance.aim = None;
            }
            Action::WakeComputer => self.computer = Computer::Ready,
            Action::Mnk(MnkAction::NextRound) if self.series.turn().is_none() => {
                self.move_head(Series::next_round);
                self.show_round(self.series.current());
                return Ok(Effect::of(Change::Played));
            }
            Action::Mnk(MnkAction::ShowRound(round)) => self.show_round(round),
            Action::PlayFromHere
            | Action::AskHint
            | Action::Mnk(_)
            | Action::Go(_)
            | Action::Review(_)
            | Action::Solve(_) => {}
        }
        Ok(Effect::default())
    }

    fn question(&self, _: Preferences) -> Option<Question> {
        if let (Some(grade), Computer::Ready) = (self.computer_to_move(), self.computer) {
            return Some(Question { task: Task::Move(grade.number()), about: self.series.head() });
        }
        let about = Location { round: self.round, node: self.glance.node().index() };
        (self.glance.asked == Hint::Wanted).then_some(Question { task: Task::Hint, about })
    }

    fn answer(&mut self, task: Task, reply: Option<Reply>) -> Outcome {
        let point = match reply.map(|reply| reply.answer) {
            answer if task == Task::Hint => return self.glance.asked.take(answer),
            Some(Answer::Move(play)) => play.and_then(|place| place.on(self.size())),
            _ => None,
        };
        point.and_then(|point| self.play(point).ok()).ok_or_else(|| {
            self.computer = Computer::Waiting;
            Refusal::WorkerFailed
        })
    }

    fn look(&self) -> Look {
        match self.vantage() {
            Vantage::Head => Look::Head,
            _ => Look::At(Location { round: self.round, node: self.glance.node().index() }),
        }
    }

    fn computer(&self) -> Computer {
        self.computer
    }

    fn set_computer(&mut self, computer: Computer) {
        self.computer = computer;
    }

    fn view(&self, _: Preferences) -> GameView {
        view::game(self)
    }
}
