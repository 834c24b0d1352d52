//! A board for the wall. Two keys lead through a record, or through a set: each question, then
//! its answer move by move. What is tried here is not kept.

use super::shared::puzzle::{Correctness, Move, Problem};
use super::shared::status::{Detail, Headline, Layout};
use super::shared::{
    Action, Aids, BoardView, CursorPlace, Feature, OpenDocument, Outcome, Refusal, Response, Scene,
    Session, Stage, Travel, Workspace,
};
use crate::engine::NodeId;
use crate::text::{Text, t};

#[derive(Default)]
pub struct Projector(Option<((String, usize), Slide)>);

enum Slide {
    Record(Session),
    Problem(Box<Problem>, Vec<Move>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct ProjectorView {
    /// Which of a collection it is.
    pub title: Text,
    pub comment: String,
    pub exit: Stage,
}

/// A clicker sends the page keys or the arrows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ProjectorKey {
    Step(Travel),
    Leave,
}

impl ProjectorKey {
    pub fn of(key: &str) -> Option<Self> {
        Some(match key {
            "PageDown" | "ArrowRight" | "ArrowDown" | " " => Self::Step(Travel::Forward),
            "PageUp" | "ArrowLeft" | "ArrowUp" => Self::Step(Travel::Back),
            "Home" => Self::Step(Travel::First),
            "End" => Self::Step(Travel::Last),
            "Escape" => Self::Leave,
            _ => return None,
        })
    }
}

impl Feature for Projector {
    fn follow(&mut self, workspace: &mut Workspace) {
        let Some(open) = workspace.shown_at(Stage::Projector) else { return self.0 = None };
        let kept = self.0.take().filter(|(id, _)| *id == open.game_id());
        self.0 = kept.or_else(|| Some((open.game_id(), Slide::of(open))));
    }

    fn act(&mut self, workspace: &mut Workspace, action: Action) -> Response {
        let Some(((_, slide), open)) = self.0.as_mut().zip(workspace.shown_mut()) else {
            return Ok(Outcome::default());
        };
        let has_moved = slide.act(action)?;
        if matches!(slide, Slide::Problem(_, moves) if !moves.is_empty()) {
            open.note_shown();
        }
        let (index, count) =
            (open.game_id().1, open.document.collection().map_or(0, |it| it.members.len()));
        let onwards: Vec<_> = match action {
            Action::Look(Travel::Forward) if !has_moved => (index + 1..count).collect(),
            Action::Look(Travel::Back) if !has_moved => (0..index).rev().collect(),
            _ => Vec::new(),
        };
        if onwards.into_iter().any(|index| open.look_at(index, CursorPlace::Opening).is_ok()) {
            let mut slide = Slide::of(open);
            slide.act(Action::Look(Travel::First))?;
            self.0 = Some((open.game_id(), slide));
        }
        Ok(Outcome::default())
    }

    fn scene(&self, _: &Workspace) -> Option<Scene> {
        let (session, board, headline) = match &self.0.as_ref()?.1 {
            Slide::Record(session) => {
                (session, session.board(Aids::NONE, true), session.history().counter())
            }
            Slide::Problem(problem, moves) => return Some(problem_scene(problem, moves)),
        };
        Some(scene(session, board, headline))
    }
}

impl Projector {
    pub fn view(&self, workspace: &Workspace) -> Option<ProjectorView> {
        let (((_, index), slide), open) = (self.0.as_ref()?, workspace.shown_at(Stage::Projector)?);
        let count = open.document.collection().map(|all| all.members.len());
        let place = count.map(|count| t!(number_of, number = index + 1, count = count));
        let title = open.identity.title.as_deref().map(Text::typed);
        Some(ProjectorView {
            title: Text::join(" · ", title.into_iter().chain(place)),
            comment: match slide {
                Slide::Record(session) => session.comment(),
                Slide::Problem(problem, moves) => {
                    node(moves).map(|node| problem.comment(node)).unwrap_or_default()
                }
            },
            exit: if open.is_set() && open.is_edited_here() {
                Stage::Set
            } else {
                open.first_stage()
            },
        })
    }
}

impl Slide {
    fn of(open: &OpenDocument) -> Self {
        let session = open.session();
        match Problem::of(session.game()) {
            Some(problem) => Self::Problem(problem.into(), Vec::new()),
            None => Self::Record(Session::new(
                session.game().cloned(),
                CursorPlace::At(session.location()),
            )),
        }
    }

    /// False if that changed nothing.
    fn act(&mut self, action: Action) -> Result<bool, Refusal> {
        let action = if let Action::Aim(point) = action { Action::Pick(point) } else { action };
        let (problem, moves) = match self {
            Self::Problem(problem, moves) => (problem, moves),
            Self::Record(session) => {
                let before = session.location();
                if matches!(action, Action::Pick(_) | Action::Look(_)) {
                    session.act(action)?;
                }
                return Ok(session.location() != before);
            }
        };
        let (before, solution) = (moves.len(), &problem.solution);
        match action {
            Action::Pick(point) => {
                problem.after(moves).0.act(action)?;
                moves.push((
                    Some(point),
                    node(moves).and_then(|it| solution.follow(it, Some(point))),
                ));
            }
            Action::Look(Travel::Forward) => {
                let unsolved =
                    node(moves).filter(|&it| solution.standing(it) != Correctness::Solved);
                let next = unsolved.and_then(|node| solution.next(node));
                moves.extend(next.map(|(node, play)| (play, Some(node))));
                moves.truncate(problem.after(moves).1);
            }
            Action::Look(Travel::Back) => _ = moves.pop(),
            Action::Look(Travel::First) => moves.clear(),
            _ => {}
        }
        Ok(moves.len() != before)
    }
}

fn node(moves: &[Move]) -> Option<NodeId> {
    moves.last().map_or(Some(NodeId::ROOT), |&(_, node)| node)
}

fn problem_scene(problem: &Problem, moves: &[Move]) -> Scene {
    let (session, _) = problem.after(moves);
    let mut board = session.board(Aids::NONE, true);
    problem.annotate(&mut board, moves);
    let (turn, players) = (board.ghost.unwrap_or(problem.solver), session.players());
    let headline = match node(moves).map(|node| problem.solution.standing(node)) {
        Some(Correctness::Solved) => t!(right),
        Some(Correctness::Wrong) if !moves.is_empty() => t!(wrong),
        None => t!(outside_solution),
        _ => Headline::side_to_move(board.kind, &players, turn),
    };
    scene(&session, board, headline)
}

fn scene(session: &Session, board: BoardView, headline: Text) -> Scene {
    let players = session.players();
    let detail = session.last_move().map_or_else(Detail::default, |last| last.detail(&players));
    Scene {
        layout: Layout::Projector,
        board,
        players,
        headline: Headline::plain(headline),
        detail,
        is_away: true,
    }
}
