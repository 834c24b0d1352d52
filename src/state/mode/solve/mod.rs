//! Solving a problem of either game: the solver moves, and its solution answers.

mod solution;

pub use self::solution::{Solution, is_marked_right, mark_right};
use self::solution::{Standing, without_token};
use crate::engine::go::{self, Edit};
use crate::engine::{Annotations, Game, NodeId, PerSide, Point, PointSet, Side};
use crate::state::navigation::Look;
use crate::state::session::{self, Change, Effect, Outcome, Session};
use crate::state::view::{Detail, GameView, Headline, PuzzleView, Setting, Solving};
use crate::state::{Action, Cue, GoAction, Preferences, Refusal, SolveAction};

pub struct Puzzle {
    start: Game,
    solver: Side,
    solution: Solution,
    board: Box<dyn Session>,
    /// Each move made, with its node unless the solution lacks it.
    moves: Vec<(Option<Point>, Option<NodeId>)>,
    /// The reply is shown a moment after the move, so that both can be seen.
    awaits_reply: bool,
    shows_answer: bool,
    has_shown_answer: bool,
}

impl Puzzle {
    pub fn new(start: Game, solver: Side, solution: Solution) -> Self {
        let board = session::open(start.clone(), Look::Head);
        Self {
            start,
            solver,
            solution,
            board,
            moves: Vec::new(),
            awaits_reply: false,
            shows_answer: false,
            has_shown_answer: false,
        }
    }

    /// `None` unless the record is a problem.
    pub fn of_record(game: &go::Game) -> Option<Self> {
        let (tree, question) = (game.record.tree(), game.question().filter(|_| game.is_problem())?);
        let position = game.record.cursor_at(question).position().clone();
        let mover = |id| tree.main_line(id).find_map(|id| Some(tree.step(id)?.as_move()?.0));
        let movers: Vec<_> = tree.children(question).iter().filter_map(|&id| mover(id)).collect();
        let solver = if movers.contains(&position.to_move()) {
            position.to_move()
        } else {
            *movers.first()?
        };
        let stones =
            Edit::new(PerSide::from_fn(|side| position.board().stones(side)), Some(solver));
        let start = go::Game::new(game.setup(), &stones, PerSide::default());
        Some(Self::new(start.into(), solver, Solution::of_record(game, solver)))
    }

    pub fn act(&mut self, action: Action) -> Outcome {
        let play = match action {
            Action::Pick(point) | Action::Aim(point) => Some(point),
            Action::Go(GoAction::Pass) => None,
            Action::Solve(SolveAction::Reply) => return Ok(self.reply()),
            Action::Undo | Action::Solve(SolveAction::Retry) => return Ok(self.retry()),
            Action::Solve(SolveAction::ShowAnswer) => {
                self.reply();
                if self.solving().verdict().is_some() {
                    self.retry();
                }
                (self.shows_answer, self.has_shown_answer) = (true, true);
                return Ok(Effect::default());
            }
            _ => return Ok(Effect::default()),
        };
        let had_failed = matches!(self.solving(), Solving::Wrong | Solving::Outside);
        self.reply();
        let next = self.node().and_then(|node| self.solution.follow(node, play));
        // A wrong line may be followed to its end, but not left.
        let is_open = match self.solving() {
            Solving::Turn(_) => true,
            Solving::Wrong => next.is_some() && self.moves.len().is_multiple_of(2),
            _ => false,
        };
        if !is_open {
            return if had_failed { Err(Refusal::RetryFirst) } else { Ok(Effect::default()) };
        }
        let effect = self.board.act(action)?;
        if effect.change == Change::Nothing {
            return Ok(effect);
        }
        self.moves.push((play, next));
        self.shows_answer = false;
        self.awaits_reply = next.is_some_and(|node| {
            self.solution.standing(node) != Standing::Solved && self.solution.next(node).is_some()
        });
        Ok(self.sound(effect.cue))
    }

    pub fn solving(&self) -> Solving {
        match self.node().map(|node| self.solution.standing(node)) {
            _ if self.awaits_reply => Solving::Replying(self.solver.other()),
            None => Solving::Outside,
            Some(Standing::Wrong) => Solving::Wrong,
            Some(Standing::OnTheWay) if self.moves.len().is_multiple_of(2) => {
                Solving::Turn(self.solver)
            }
            // The reply may be one that the rules refuse.
            Some(Standing::OnTheWay | Standing::Solved) => Solving::Right,
        }
    }

    /// Whether the answer was found without being shown.
    pub fn is_solved(&self) -> bool {
        self.solving() == Solving::Right && !self.has_shown_answer
    }

    /// What the record says before any move.
    pub fn question(&self) -> &str {
        self.solution.tree.annotations(NodeId::ROOT).map_or("", |said| said.comment.trim())
    }

    pub fn view(&self, prompt: String, setting: Setting) -> PuzzleView {
        PuzzleView {
            prompt,
            solving: self.solving(),
            moves: self.moves.len(),
            can_pass: self.solution.has_pass(),
            setting,
        }
    }

    /// The board and the status line.
    pub fn game_view(&self, preferences: Preferences) -> GameView {
        let mut view = self.board.view(preferences.without_aids());
        let said = |node| self.solution.tree.annotations(node);
        if let Some(root) = said(NodeId::ROOT) {
            // The stones that the question is about stay marked while they stand.
            let mut marks = Annotations { markup: root.markup.clone(), ..Annotations::default() };
            let standing = self.start_stones() & view.board.occupied();
            marks.markup.iter_mut().for_each(|(_, points)| *points = *points & standing);
            view.board.annotate(&marks);
            match root.view {
                Some(part) if !part.is_empty() => {
                    view.board.show_part(part | self.solution.points())
                }
                _ => view.board.show_around(self.start_stones() | self.solution.points()),
            }
        }
        let here = self.node().and_then(said);
        here.into_iter().for_each(|said| view.board.annotate(said));
        let answer =
            self.node().and_then(|node| self.solution.next(node)).filter(|_| self.shows_answer);
        view.board
            .paint(answer.and_then(|(_, play)| play).into_iter().collect(), |it| it.hint = true);
        view.board.picks_stones = false;
        view.board.ghost = matches!(self.solving(), Solving::Turn(_)).then_some(self.solver);

        let comment = here.filter(|_| !self.moves.is_empty()).map(|it| without_token(&it.comment));
        view.status.headline = Headline::Solving(self.solving());
        view.status.detail = match (answer, comment.filter(|it| !it.is_empty()), view.status.detail)
        {
            (.., detail @ Detail::Aiming(_)) => detail,
            (Some((_, play)), ..) => Detail::Answer(play.map(|at| view.board.size.name(at))),
            (_, Some(comment), _) => Detail::Comment(comment),
            (.., Detail::Moved { last, .. } | Detail::Unfilled { last, .. }) => {
                match self.solving() == Solving::Wrong && last.side != self.solver {
                    true => Detail::Refuted(last),
                    false => Detail::Moved { last, answered: None },
                }
            }
            _ => Detail::Nothing,
        };
        view
    }

    fn start_stones(&self) -> PointSet {
        session::summary(&self.start).board.occupied()
    }

    fn node(&self) -> Option<NodeId> {
        self.moves.last().map_or(Some(NodeId::ROOT), |&(_, node)| node)
    }

    fn reply(&mut self) -> Effect {
        let is_due = std::mem::take(&mut self.awaits_reply);
        let reply = self.node().filter(|_| is_due).and_then(|node| self.solution.next(node));
        let Some((node, play)) = reply else { return Effect::default() };
        let effect = self.board.act(Action::play(play));
        if effect.is_ok() {
            self.moves.push((play, Some(node)));
        }
        self.sound(effect.ok().and_then(|effect| effect.cue))
    }

    /// Takes back the wrong move, or else all of them.
    fn retry(&mut self) -> Effect {
        let is_wrong = |&(_, node): &(_, Option<NodeId>)| {
            node.is_none_or(|node| self.solution.standing(node) == Standing::Wrong)
        };
        self.moves.truncate(self.moves.iter().position(is_wrong).unwrap_or(0));
        self.board = session::open(self.start.clone(), Look::Head);
        self.moves.iter().for_each(|&(play, _)| drop(self.board.act(Action::play(play))));
        (self.awaits_reply, self.shows_answer) = (false, false);
        Effect::default()
    }

    fn sound(&self, of_move: Option<Cue>) -> Effect {
        let cue = if self.solving() == Solving::Right { Some(Cue::Win) } else { of_move };
        Effect { cue, ..Effect::default() }
    }
}
