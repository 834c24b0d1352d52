//! Go at the board: moves, passes, resigning and the count.

mod board;
mod count;
mod view;
mod worker;

pub use view::summary;

use self::count::Suggestion;
use super::glance::Glance;
use super::hint::Hint;
use super::turns;
use super::{Change, Computer, Effect, Outcome, Question, Session};
use crate::engine::go::{self, Illegal, Move, Origin, Position, Step};
use crate::engine::{
    Cursor, Game, Grade, Kind, Location, NodeId, PerSide, Player, Point, Replay, Seat, Size,
    Vantage,
};
use crate::format::worker::{Reply, Survey, Task};
use crate::state::navigation::Look;
use crate::state::view::GameView;
use crate::state::{Action, Cue, GoAction, Preferences, Refusal, Remark};

pub struct GoSession {
    game: go::Game,
    glance: Glance<Position, Asked>,
    computer: Computer,
    suggestion: Suggestion,
}

/// What the worker has been asked about the position at the cursor.
#[derive(Default)]
struct Asked {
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
    pub fn new(game: go::Game, look: Look) -> Self {
        let record = &game.record;
        let cursor = match look {
            Look::Opening => {
                game.beginning().map_or_else(|| record.opening().clone(), |id| record.cursor_at(id))
            }
            Look::Head => record.head().clone(),
            Look::At(at) => {
                record.cursor_at(record.tree().id(at.node).unwrap_or(record.head().node()))
            }
        };
        let (computer, suggestion) = Default::default();
        Self { game, glance: Glance::new(cursor), computer, suggestion }
    }

    fn vantage(&self) -> Vantage {
        self.game.record.vantage(self.glance.cursor())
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

    fn can_resign(&self) -> bool {
        self.is_live() && self.game.turn().is_some() && turns::has_person(&self.game.players)
    }

    /// Whether a person may move at the cursor. In a trial they move for either side.
    fn check_turn(&self) -> Result<(), Refusal> {
        match self.computer_to_move() {
            _ if self.is_counting() => Err(Refusal::Go(Illegal::NotPlaying)),
            Some(_) if self.is_live() => Err(Refusal::ComputersTurn),
            _ => Ok(()),
        }
    }

    fn check(&self, play: Move) -> Result<(), Refusal> {
        self.check_turn()?;
        let position = self.glance.position();
        play.point()
            .map_or(Ok(()), |at| position.check_for(position.to_move(), at))
            .map_err(Refusal::Go)
    }

    fn aim(&mut self, point: Point) -> Outcome {
        self.check(Move::Place(point))?;
        self.glance.aim = Some(point);
        Ok(Effect::default())
    }

    fn pick(&mut self, play: Move) -> Outcome {
        self.check(play)?;
        if self.is_live() {
            return self.play(play);
        }
        let step = Step::Move(self.glance.position().to_move(), play);
        self.glance.try_step(&mut self.game.record, step);
        Ok(Effect { cue: move_cue(self.glance.position()), ..Effect::of(Change::Aside) })
    }

    /// Plays at the head for the side to move, be it a person or the computer.
    fn play(&mut self, play: Move) -> Outcome {
        let side = self.game.turn().ok_or(Refusal::Go(Illegal::NotPlaying))?;
        play.point()
            .map_or(Ok(()), |at| self.game.record.position().check(at))
            .map_err(Refusal::Go)?;
        Ok(self.take(Step::Move(side, play)))
    }

    fn take(&mut self, step: Step) -> Effect {
        let is_move = step.as_move().is_some();
        self.move_head(|game| {
            game.record.play(step);
            true
        });
        let cue = match self.game.outcome().and_then(go::Outcome::winner) {
            Some(side) if self.game.players[side].seat == Seat::Local => Some(Cue::Win),
            _ => move_cue(self.game.record.position()).filter(|_| is_move),
        };
        Effect { cue, ..Effect::of(Change::Played) }
    }

    /// `change` says whether it moved the head.
    fn move_head(&mut self, change: impl FnOnce(&mut go::Game) -> bool) -> bool {
        let old_head = self.game.record.head().node();
        let has_moved = change(&mut self.game);
        if has_moved {
            self.game.head_moved();
            self.glance.follow(&self.game.record, old_head);
            (self.computer, self.suggestion) = Default::default();
        }
        has_moved
    }

    /// Undoes or redoes a turn at the head.
    fn turn_back(&mut self, how: turns::Way<Position>, remark: Remark) -> Effect {
        let agreed = count::agreed_at(&self.game, self.glance.node());
        if !self.move_head(|game| how(&mut game.record, &game.players)) {
            return Effect::default();
        }
        // Undoing an agreement is for correcting it, so its marks stay.
        if let Some(dead) = agreed.filter(|_| self.game.is_counting()) {
            self.game.mark(dead);
        }
        if !turns::has_person(&self.game.players) {
            self.computer = Computer::Waiting;
        }
        Effect::of(Change::Played).saying(remark)
    }

    fn play_from_here(&mut self) -> Effect {
        let node = self.glance.node();
        self.move_head(|game| {
            game.record.promote(node);
            true
        });
        Effect::of(Change::Played).saying(Remark::PlayingFromHere)
    }

    /// Moves that were tried after a result cannot become part of the game.
    fn can_play_from_here(&self) -> bool {
        let is_result = |step: &Step| matches!(step, Step::Resign(_) | Step::Count(_));
        self.vantage() != Vantage::Head
            && !self.game.is_over()
            && !self.glance.position().steps().rev().skip(1).any(is_result)
    }

    fn delete_variation(&mut self) -> Effect {
        let Some(start) = self.game.record.variation_start(self.glance.cursor()) else {
            return Effect::default();
        };
        // The fork comes before all that is deleted, so it keeps its id.
        let fork = self.game.record.tree().parent(start).unwrap_or(NodeId::ROOT);
        self.game.retain(|id| id != start);
        self.glance = Glance::new(self.game.record.cursor_at(fork));
        Effect::of(Change::Aside).saying(Remark::VariationDeleted)
    }

    fn act_in_go(&mut self, action: GoAction) -> Outcome {
        let step = match action {
            GoAction::Pass => return self.pick(Move::Pass),
            // Against the computer it is the person who resigns, whoever is to move.
            GoAction::Resign => self.game.turn().filter(|_| self.can_resign()).map(|side| {
                Step::Resign(if self.computer_to_move().is_some() { side.other() } else { side })
            }),
            GoAction::ConfirmCount => count::settled(self).map(|dead| Step::Count(dead.into())),
            GoAction::ResumePlay => self.is_counting().then_some(Step::Resume),
        };
        Ok(step.map(|step| self.take(step)).unwrap_or_default())
    }
}

/// The sound of the last move.
fn move_cue(position: &Position) -> Option<Cue> {
    position.last_move()?.1.point()?;
    Some(if board::just_captured(position).is_empty() { Cue::Move } else { Cue::Capture })
}

impl Session for GoSession {
    fn kind(&self) -> Kind {
        Kind::Go
    }

    fn size(&self) -> Size {
        self.game.setup().size()
    }

    fn players(&self) -> &PerSide<Player> {
        &self.game.players
    }

    fn game(&self) -> Game {
        self.game.clone().into()
    }

    fn shared(&self) -> Game {
        let mut game = self.game.clone();
        let is_under_way = !game.is_over() && game.origin != Origin::File && !game.is_annotated();
        game.retain(|_| !is_under_way);
        game.into()
    }

    fn excerpt(&self, end: Location) -> Game {
        let record = self.game.record.excerpt(end.node);
        go::Game::from_record(record, self.game.players.clone()).into()
    }

    fn go_cursor(&self) -> Option<(&go::Game, &Cursor<Position>)> {
        Some((&self.game, self.glance.cursor()))
    }

    fn reviewable(&self) -> Option<usize> {
        let is_record = self.game.is_over() || self.game.origin == Origin::File;
        (is_record && self.game.record.position().move_count() > 0).then_some(0)
    }

    fn act(&mut self, action: Action) -> Outcome {
        match action {
            Action::Pick(point) | Action::Aim(point) if self.is_counting() => {
                return count::toggle(self, point);
            }
            Action::Aim(point) if self.glance.aim != Some(point) => return self.aim(point),
            Action::Pick(point) | Action::Aim(point) => return self.pick(Move::Place(point)),
            Action::Undo if self.can_move_head() => {
                return Ok(self.turn_back(turns::undo, Remark::Undone));
            }
            Action::Redo if self.can_move_head() => {
                return Ok(self.turn_back(turns::redo, Remark::Redone));
            }
            Action::Undo => self.glance.step_back(&self.game.record),
            Action::Redo => self.glance.retrace(&self.game.record),
            Action::Look(how) => self.glance.travel(&self.game.record, how),
            Action::PlayFromHere if self.can_play_from_here() => return Ok(self.play_from_here()),
            Action::DeleteVariation => return Ok(self.delete_variation()),
            Action::AskHint if self.glance.position().turn().is_some() => {
                self.check_turn()?;
                self.glance.asked.hint.ask();
                self.glance.aim = None;
            }
            Action::WakeComputer => self.computer = Computer::Ready,
            Action::Go(action) => return self.act_in_go(action),
            Action::PlayFromHere
            | Action::AskHint
            | Action::Mnk(_)
            | Action::Review(_)
            | Action::Solve(_) => {}
        }
        Ok(Effect::default())
    }

    fn question(&self, preferences: Preferences) -> Option<Question> {
        worker::question(self, preferences)
    }

    fn answer(&mut self, task: Task, reply: Option<Reply>) -> Outcome {
        worker::answer(self, task, reply)
    }

    fn look(&self) -> Look {
        match self.vantage() {
            Vantage::Head => Look::Head,
            _ => Look::At(Location { round: 0, node: self.glance.node().index() }),
        }
    }

    fn computer(&self) -> Computer {
        self.computer
    }

    fn set_computer(&mut self, computer: Computer) {
        self.computer = computer;
    }

    fn view(&self, preferences: Preferences) -> GameView {
        view::game(self, preferences)
    }
}
