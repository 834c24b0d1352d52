//! The review of one game, or of one round.

use super::focus::{Focus, Showing};
use super::work::Work;
use crate::analysis::{Analysis, Network};
use crate::engine::go::{self, Phase};
use crate::engine::{Game, Level, PerSide, Player, Ply, Seat, Side};
use crate::format::link;
use crate::format::save::Reviewed;
use crate::format::unread::Unread;
use crate::format::worker::{Answer, Task};
use crate::state::shared::{
    Action, Change, CursorPlace, Errand, OpenDocument, Outcome, Response, Session, Supply, Travel,
    Who, Workspace,
};
use crate::text::t;

pub struct GameReview {
    /// Which game it is of, and how that had been played.
    origin: ((String, usize), Vec<Ply>),
    round: usize,
    learner: Option<u32>,
    pub players: PerSide<Who>,
    /// How a game of Go ended, which a file may say without showing.
    outcome: Option<go::Outcome>,
    /// The played line alone, with the cursor that the graph moves.
    pub line: Session,
    /// Moves that are being tried from there, to hear what the computer says.
    pub what_if: Option<Session>,
    pub work: Work,
    pub is_stopped: bool,
    /// It is to begin again as soon as the strong network has come.
    pub awaits_strong: bool,
    pub focus: Option<Focus>,
}

impl GameReview {
    /// Of the round in view. It is complete at once if the document keeps one of the very same moves.
    pub fn new(open: &OpenDocument) -> Self {
        let (game, round) = (open.session().game(), open.session().location().round);
        let line = game.played_line(round, usize::MAX);
        let is_same = |it: &&Reviewed| link::read(&it.line).is_ok_and(|(_, read)| read == line);
        let known = open.current().reviews.iter().find(is_same).and_then(|it| it.analysis.read());
        let mut review = Self {
            origin: (open.game_id(), game.plies()),
            round,
            learner: open.current().learner,
            players: Who::both(open.session().round_by_colour().borrowed()),
            outcome: open.session().go().and_then(go::Game::outcome),
            work: known
                .filter(Analysis::is_complete)
                .map_or_else(|| Work::new(line.borrowed()), Work::Done),
            line: Session::new(line, CursorPlace::Head),
            what_if: None,
            is_stopped: false,
            awaits_strong: false,
            focus: None,
        };
        review.end_at_count();
        review
    }

    pub fn is_of(&self, open: &OpenDocument) -> bool {
        self.origin == (open.game_id(), open.session().game().plies())
    }

    pub fn analysis(&self) -> &Analysis {
        self.work.analysis()
    }

    /// The better network for this game.
    pub fn best_network(&self) -> Network {
        self.line.go().map_or(Network::Small, |game| Network::best_for(game.setup()))
    }

    /// Keeps up with the strong network's coming, or its failure to.
    pub fn follow_network(&mut self, workspace: &mut Workspace) {
        self.work.choose_network(self.best_network(), workspace);
        if self.awaits_strong && workspace.supply == Supply::Ready {
            (self.work, self.focus, self.is_stopped) =
                (Work::strong(self.line.game()), None, false);
        }
        self.awaits_strong &= matches!(workspace.supply, Supply::Looking | Supply::Downloading(_));
    }

    /// With `is_suggesting`, a move may be tried anywhere.
    pub fn act(&mut self, action: Action, is_suggesting: bool) -> Response {
        match (action, &mut self.focus) {
            (Action::Look(Travel::Back), _) if self.what_if.is_some() => self.take_back(),
            (Action::Look(how @ (Travel::Back | Travel::Forward)), Some(focus))
                if focus.branch().is_some() =>
            {
                focus.step(if how == Travel::Back { -1 } else { 1 });
            }
            (Action::Look(how), _) => self.look(how),
            (Action::Pick(_) | Action::Aim(_), Some(focus))
                if is_suggesting && focus.open_position().is_some() =>
            {
                let mut board = Session::new(focus.game(), CursorPlace::Head);
                let outcome = board.act(action)?;
                (self.what_if, self.focus) = (Some(board), None);
                return Ok(Outcome { change: Change::Nothing, ..outcome });
            }
            (_, Some(focus)) => return focus.try_move(action),
            (Action::Pick(_) | Action::Aim(_) | Action::Pass, None) if is_suggesting => {
                return self.try_out(action);
            }
            (_, None) => {}
        }
        Ok(Outcome::default())
    }

    /// The position that suggestions are about. There is none at a mistake's question.
    pub fn position(&self) -> Option<&go::Position> {
        match &self.focus {
            Some(focus) => focus.open_position(),
            None => self.what_if.as_ref().unwrap_or(&self.line).position(),
        }
    }

    pub fn select(&mut self, index: usize) {
        let Some(mistake) = self.analysis().mistakes.get(index).cloned() else { return };
        let moves = mistake.number.saturating_sub(1);
        self.look(Travel::Seek(moves));
        self.focus = Some(Focus::new(index, mistake, self.line.game().played_line(0, moves)));
    }

    /// Those of a person at this device come first.
    pub fn select_next(&mut self) {
        let mistakes = &self.analysis().mistakes;
        let mut order: Vec<_> = (0..mistakes.len()).collect();
        order.sort_by_key(|&index| self.players[mistakes[index].side].seat != Seat::Local);
        let place = self.focus.as_ref().and_then(|it| order.iter().position(|&at| at == it.index));
        let next = place.and_then(|place| order.get(place + 1)).or(order.first());
        next.copied().into_iter().for_each(|index| self.select(index));
    }

    pub fn tasks(&self) -> Vec<Task> {
        match &self.focus {
            Some(focus) if focus.is_judging() => vec![Task::Read(focus.mistake.better.first)],
            None if !self.is_stopped => self.work.tasks(),
            _ => Vec::new(),
        }
    }

    /// The game that [`GameReview::tasks`] are about.
    pub fn subject(&self) -> Game {
        self.focus.as_ref().map_or_else(|| self.line.game().cloned(), Focus::game)
    }

    /// An analysis that this completes is put among `kept`, in place of the round's old one.
    pub fn answer(&mut self, answer: Option<Answer>, kept: &mut Vec<Reviewed>) -> Response {
        match (answer, &mut self.focus) {
            (Some(Answer::Read(tried, better)), Some(focus)) => {
                return Ok(focus.judge(focus.mistake.rebased(tried, better)));
            }
            (_, Some(focus)) => focus.show(Showing::Retry),
            (answer, None) => {
                if answer.is_some_and(|it| self.work.learn(&it)) {
                    return Ok(self.keep(kept));
                }
                self.is_stopped = true;
            }
        }
        Err(t!(worker_failed))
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
            mistakes: self.analysis().mistakes.clone(),
        }
    }

    /// A new game from the position that is being tried again, against the computer.
    pub fn sequel(&self) -> Option<Game> {
        let focus = self.focus.as_ref()?;
        let (mut game, side) = (focus.sequel()?, focus.mistake.side);
        let grade = self.players.iter().find_map(|who| who.seat.grade());
        let seat = Seat::Computer(grade.unwrap_or(Level::Medium.grade(game.kind())));
        game.players_mut()[side].name = self.players[side].name.clone();
        game.players_mut()[side.other()] = Player { name: None, seat };
        Some(game)
    }

    pub fn look(&mut self, how: Travel) {
        (self.focus, self.what_if) = (None, None);
        // Looking is never refused.
        drop(self.line.act(Action::Look(how)));
    }

    fn keep(&mut self, kept: &mut Vec<Reviewed>) -> Outcome {
        if !self.analysis().is_complete() {
            return Outcome::default();
        }
        self.end_at_count();
        let (round, line) = (self.round, link::write(0, self.line.game()));
        kept.retain(|old| old.round != round);
        kept.push(Reviewed { round, line, analysis: Unread::new(self.analysis()) });
        Outcome::of(Change::Noted)
    }

    fn end_at_count(&mut self) {
        if let Work::Done(analysis) = &mut self.work {
            analysis.end_at(self.outcome);
        }
    }

    fn try_out(&mut self, action: Action) -> Response {
        let Some((game, cursor)) = self.line.go_cursor() else { return Ok(Outcome::default()) };
        let begin = || Session::new(game.sequel(cursor.node()).into(), CursorPlace::Head);
        let board = self.what_if.get_or_insert_with(begin);
        if board.position().is_some_and(|it| it.phase() != Phase::Playing) {
            return Ok(Outcome::default());
        }
        Ok(Outcome { change: Change::Nothing, ..board.act(action)? })
    }

    fn take_back(&mut self) {
        let played = self.line.history().at_move;
        if let Some(board) = self.what_if.as_mut().filter(|it| it.history().at_move > played + 1) {
            drop(board.act(Action::Undo));
        } else {
            self.what_if = None;
        }
    }
}
