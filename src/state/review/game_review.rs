//! The review of one game, or of one round.

use super::focus::{Focus, Showing};
use crate::analysis::Analysis;
use crate::engine::{Game, Grade, Level, PerSide, Player, Ply, Seat, Side};
use crate::format::link;
use crate::format::save::Reviewed;
use crate::format::unread::Unread;
use crate::format::worker::{Answer, Task};
use crate::state::shared::{
    Action, Change, CursorPlace, Errand, OpenDocument, Outcome, Response, Session, Travel, Who,
};
use crate::text::t;

pub struct GameReview {
    /// Which game it is of, and how that had been played.
    origin: ((String, usize), Vec<Ply>),
    round: usize,
    learner: Option<usize>,
    pub players: PerSide<Who>,
    /// The played line alone, with the cursor that the graph moves.
    pub line: Session,
    pub analysis: Analysis,
    /// The answers that the worker has given.
    slices: u32,
    pub is_stopped: bool,
    pub focus: Option<Focus>,
}

impl GameReview {
    /// Of the round in view. It is complete at once if the document keeps one of the very same moves.
    pub fn new(open: &OpenDocument) -> Self {
        let (game, round) = (open.session().game(), open.session().location().round);
        let line = game.played_line(round, usize::MAX);
        let is_same = |it: &&Reviewed| link::read(&it.line).is_ok_and(|(_, read)| read == line);
        let known = open.current().reviews.iter().find(is_same).and_then(|it| it.analysis.read());
        Self {
            origin: (open.game_id(), game.plies()),
            round,
            learner: open.current().learner,
            players: Who::both(game),
            line: Session::new(line, CursorPlace::Head),
            analysis: known.unwrap_or_default(),
            slices: 0,
            is_stopped: false,
            focus: None,
        }
    }

    pub fn is_of(&self, open: &OpenDocument) -> bool {
        self.origin == (open.game_id(), open.session().game().plies())
    }

    pub fn act(&mut self, action: Action) -> Response {
        match (action, &mut self.focus) {
            (Action::Look(how), _) => self.look(how),
            (_, Some(focus)) => return focus.try_move(action),
            (_, None) => {}
        }
        Ok(Outcome::default())
    }

    pub fn select(&mut self, index: usize) {
        let Some(mistake) = self.analysis.mistakes.get(index).cloned() else { return };
        let moves = mistake.number.saturating_sub(1);
        self.look(Travel::Seek(moves));
        self.focus = Some(Focus::new(index, mistake, self.line.game().played_line(0, moves)));
    }

    pub fn select_next(&mut self) {
        let next = self.focus.as_ref().map_or(0, |focus| focus.index + 1);
        self.select(if next < self.analysis.mistakes.len() { next } else { 0 });
    }

    pub fn task(&self) -> Option<Task> {
        match &self.focus {
            Some(focus) => focus.is_judging().then_some(Task::Read),
            None if self.is_stopped || self.analysis.is_complete() => None,
            None => Some(Task::Review(self.slices)),
        }
    }

    /// The game that [`GameReview::task`] is about.
    pub fn subject(&self) -> Game {
        self.focus.as_ref().map_or_else(|| self.line.game().cloned(), Focus::game)
    }

    /// An analysis that this completes is put among `kept`, in place of the round's old one.
    pub fn answer(&mut self, answer: Option<Answer>, kept: &mut Vec<Reviewed>) -> Response {
        let analysis = if let Some(Answer::Review(it)) = &answer { it.read() } else { None };
        match (answer, analysis, &mut self.focus) {
            (Some(Answer::Read(reading)), _, Some(focus)) => Ok(focus.judge(reading)),
            (_, Some(analysis), None) => {
                (self.analysis, self.slices) = (analysis, self.slices + 1);
                if !self.analysis.is_complete() {
                    return Ok(Outcome::default());
                }
                let (round, line) = (self.round, link::write(0, self.line.game()));
                kept.retain(|old| old.round != round);
                kept.push(Reviewed { round, line, analysis: Unread::new(&self.analysis) });
                Ok(Outcome::of(Change::Noted))
            }
            (.., focus) => {
                match focus {
                    Some(focus) => focus.show(Showing::Retry),
                    None => self.is_stopped = true,
                }
                Err(t!(worker_failed))
            }
        }
    }

    pub fn keeping(&self) -> Errand {
        let mut line = self.line.game().cloned();
        for side in Side::BOTH {
            let Who { name, seat, .. } = self.players[side].clone();
            line.players_mut()[side] = Player { name, seat };
        }
        Errand::KeepMistakes {
            learner: self.learner,
            line,
            mistakes: self.analysis.mistakes.clone(),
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
}
