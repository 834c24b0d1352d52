//! Looking through all of a problem's lines. What is tried here is not kept.

use crate::engine::{Game, NodeId};
use crate::format::problem::marks;
use crate::state::shared::puzzle::{Correctness, Problem};
use crate::state::shared::status::{Headline, Layout};
use crate::state::shared::{Action, Aids, CursorPlace, Outcome, Response, Scene, Session};
use crate::text::t;

pub struct Browsing {
    pub session: Session,
    question: NodeId,
}

impl Browsing {
    pub fn new(game: &Game) -> Self {
        let question = game.question().unwrap_or(NodeId::ROOT);
        Self { session: Session::new(game.clone(), CursorPlace::Opening), question }
    }

    pub fn act(&mut self, action: Action) -> Response {
        match action {
            Action::Pick(_) | Action::Aim(_) | Action::Look(_) => self.session.act(action),
            _ => Ok(Outcome::default()),
        }
    }

    pub fn comment(&self) -> String {
        let is_asked = self.session.node() == Some(self.question);
        if is_asked { String::new() } else { marks::readable(&self.session.comment()) }
    }

    pub fn scene(&self, problem: &Problem) -> Scene {
        let mut board = self.session.board(Aids::NONE, true);
        let line = self.session.moves_since(self.question);
        if line.iter().flatten().flatten().all(|&point| problem.window().contains(point)) {
            board.window = problem.window();
        }
        let last = line.and_then(|line| problem.trace(&line).pop());
        let headline = match last.map(|(_, node)| node.map(|node| problem.solution.standing(node)))
        {
            None => t!(all_lines),
            Some(None) => t!(outside_solution),
            Some(Some(Correctness::Wrong)) => t!(wrong_variation),
            Some(Some(Correctness::OnTheWay | Correctness::Solved)) => t!(right_variation),
        };
        Scene {
            layout: Layout::Puzzle,
            players: self.session.players(),
            headline: Headline::plain(headline),
            detail: self.session.detail(&board),
            is_away: true,
            board,
        }
    }
}
