//! Going over a game: its analysis as that comes in, and one mistake at a time.

mod focus;
mod notes;
mod view;

use self::focus::Focus;
use crate::analysis::Analysis;
use crate::engine::{Game, Grade, Level, PerSide, Player, Seat};
use crate::format::link;
use crate::format::save::Reviewed;
use crate::format::worker::{Answer, Task};
use crate::state::navigation::Look;
use crate::state::session::{self, Change, Effect, Outcome, Session};
use crate::state::view::{Showing, Who};
use crate::state::{Action, Refusal, ReviewAction, Travel};

pub struct Review {
    round: usize,
    players: PerSide<Who>,
    /// The played line alone, with the cursor that the graph moves.
    line: Box<dyn Session>,
    analysis: Analysis,
    /// The answers that the worker has given.
    slices: u32,
    is_stopped: bool,
    focus: Option<Focus>,
}

impl Review {
    /// It is complete at once if one of `kept` is of the very same moves.
    pub fn new(game: &Game, round: usize, kept: &[Reviewed]) -> Self {
        let line = game.played_line(round, usize::MAX);
        let is_same = |it: &&Reviewed| link::read(&it.line).is_ok_and(|(_, read)| read == line);
        let known = kept.iter().find(is_same).map(|it| it.analysis.clone());
        Self {
            round,
            players: session::summary(game).players,
            line: session::open(line, Look::Head),
            analysis: known.unwrap_or_default(),
            slices: 0,
            is_stopped: false,
            focus: None,
        }
    }

    pub fn act(&mut self, action: Action) -> Outcome {
        match (action, &mut self.focus) {
            (Action::Look(how), _) => self.look(how),
            (Action::Review(ReviewAction::Stop), _) => self.is_stopped = true,
            (Action::Review(ReviewAction::Resume), _) => self.is_stopped = false,
            (Action::Review(ReviewAction::Select(index)), _) => self.select(index),
            (Action::Review(ReviewAction::Next), focus) => {
                let next = focus.as_ref().map_or(0, |focus| focus.index + 1);
                self.select(if next < self.analysis.mistakes.len() { next } else { 0 });
            }
            (Action::Review(ReviewAction::Show(showing)), Some(focus)) => focus.show(showing),
            (_, Some(focus)) => return focus.try_move(action),
            (_, None) => {}
        }
        Ok(Effect::default())
    }

    pub fn task(&self) -> Option<Task> {
        match &self.focus {
            Some(focus) => focus.is_judging().then_some(Task::Read),
            None if self.is_stopped || self.analysis.is_complete() => None,
            None => Some(Task::Review(self.slices)),
        }
    }

    /// The game that [`Review::task`] is about.
    pub fn subject(&self) -> Game {
        self.focus.as_ref().map_or_else(|| self.line.game(), Focus::game)
    }

    /// An analysis that this completes is put among `kept`, in place of the round's old one.
    pub fn answer(&mut self, answer: Option<Answer>, kept: &mut Vec<Reviewed>) -> Outcome {
        match (answer, &mut self.focus) {
            (Some(Answer::Read(reading)), Some(focus)) => Ok(focus.judge(reading)),
            (Some(Answer::Review(analysis)), None) => {
                (self.analysis, self.slices) = (analysis, self.slices + 1);
                if !self.analysis.is_complete() {
                    return Ok(Effect::default());
                }
                let (round, line) = (self.round, link::write(0, &self.line.game()));
                kept.retain(|old| old.round != round);
                kept.push(Reviewed { round, line, analysis: self.analysis.clone() });
                Ok(Effect::of(Change::Aside))
            }
            (_, focus) => {
                match focus {
                    Some(focus) => focus.show(Showing::Retry),
                    None => self.is_stopped = true,
                }
                Err(Refusal::WorkerFailed)
            }
        }
    }

    /// A new game from the position that is being tried again, against the computer.
    pub fn sequel(&self) -> Option<Game> {
        let focus = self.focus.as_ref()?;
        let (mut game, side) = (focus.sequel()?, focus.mistake.side);
        let grade = self.players.iter().find_map(|who| who.seat.grade());
        let seat = Seat::Computer(grade.unwrap_or(Grade::from(Level::Medium)));
        game.players_mut()[side].name = self.players[side].name.clone();
        game.players_mut()[side.other()] = Player { name: None, seat };
        Some(game)
    }

    fn look(&mut self, how: Travel) {
        self.focus = None;
        // Looking is never refused.
        drop(self.line.act(Action::Look(how)));
    }

    fn select(&mut self, index: usize) {
        let Some(mistake) = self.analysis.mistakes.get(index).cloned() else { return };
        let moves = mistake.number.saturating_sub(1);
        self.look(Travel::Seek(moves));
        self.focus = Some(Focus::new(index, mistake, self.line.game().played_line(0, moves)));
    }
}
