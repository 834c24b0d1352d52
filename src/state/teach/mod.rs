//! A teacher's problems and collections: solving one, and turning from one to another.

use super::shared::puzzle::{Puzzle, PuzzleControls};
use super::shared::{
    Action, Change, Document, Errand, Feature, OpenDocument, Outcome, Response, Scene, SolveAction,
    Source, Stage, Workspace,
};
use crate::engine::{Game, Kind, go};
use crate::format::save::Member;
use crate::text::{Text, t};

#[derive(Default)]
pub struct Teach(Option<Problem>);

/// The problem that is being solved.
struct Problem {
    /// Which game it is, and that game as it was.
    origin: ((String, usize), go::Game),
    puzzle: Puzzle,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ProblemView {
    pub title: Text,
    pub prompt: Text,
    pub controls: PuzzleControls,
    pub source: Source,
}

impl Feature for Teach {
    fn follow(&mut self, workspace: &mut Workspace) {
        let Some(open) = workspace.document_at(Kind::Go, Stage::Solve) else {
            return self.0 = None;
        };
        self.0 = self.0.take().filter(|it| it.is_of(open)).or_else(|| Problem::of(open));
        if self.0.is_none() {
            workspace.navigation.restore(Kind::Go, Stage::Game);
        }
    }

    fn run(&mut self, workspace: &mut Workspace, errand: Errand) -> Response {
        match errand {
            Errand::TurnTo(index) => return turn_to(workspace, index),
            Errand::TurnBack => {
                if let Some(open) = workspace.shown_mut() {
                    let (index, place) = open.place();
                    open.look_at(index, place)?;
                }
            }
            Errand::ShareCollection => return share(workspace),
            _ => {}
        }
        Ok(Outcome::default())
    }

    fn act(&mut self, workspace: &mut Workspace, action: Action) -> Response {
        let Some(Problem { puzzle, .. }) = &mut self.0 else { return Ok(Outcome::default()) };
        if action == Action::Solve(SolveAction::Next) {
            let next = workspace.shown().and_then(|it| it.document.collection()?.next_unsolved());
            return next.map_or(Ok(Outcome::default()), |index| turn_to(workspace, index));
        }
        let outcome = puzzle.act(action)?;
        workspace.change(|open| {
            let is_news = match &mut open.document {
                Document::Collection(all) => puzzle.is_solved() && all.mark_solved(),
                Document::Match(_) => false,
            };
            Ok(Outcome { change: if is_news { Change::Noted } else { Change::Nothing }, ..outcome })
        })
    }

    fn scene(&self, _: &Workspace) -> Option<Scene> {
        let puzzle = &self.0.as_ref()?.puzzle;
        let board = puzzle.board();
        let detail = puzzle.detail(&board);
        Some(puzzle.solving().scene(board, puzzle.players(), detail))
    }
}

impl Teach {
    pub fn view(&self, workspace: &Workspace) -> Option<ProblemView> {
        let (puzzle, open) = (&self.0.as_ref()?.puzzle, workspace.shown_at(Stage::Solve)?);
        let collection = open.document.collection();
        let tally = collection.map(|all| Member::tally(&all.members));
        let tally = tally.map(|(solved, total)| t!(solved_of, solved = solved, total = total));
        let has_next = collection.is_some_and(|all| all.next_unsolved().is_some());
        Some(ProblemView {
            title: Text::join(" · ", [t!(problem), tally.unwrap_or_default()]),
            prompt: puzzle.question().into(),
            controls: PuzzleControls {
                solving: puzzle.solving(),
                moves: puzzle.move_count(),
                can_pass: puzzle.can_pass(),
                has_hint: false,
                has_next,
                can_skip: has_next,
            },
            source: Source::of(open, workspace),
        })
    }
}

impl Problem {
    fn of(open: &OpenDocument) -> Option<Self> {
        let game = open.session().go()?;
        Some(Self { origin: (open.game_id(), game.clone()), puzzle: Puzzle::of_record(game)? })
    }

    fn is_of(&self, open: &OpenDocument) -> bool {
        self.origin.0 == open.game_id() && Some(&self.origin.1) == open.session().go()
    }
}

/// A problem opens to be solved, unless the one before it was being shown or edited.
fn turn_to(workspace: &mut Workspace, index: usize) -> Response {
    let is_revealed =
        workspace.shown_at(Stage::Game).is_some_and(|it| it.first_stage() == Stage::Solve);
    let stays = is_revealed || workspace.shown_at(Stage::Edit).is_some();
    let outcome = workspace.change(|open| open.turn_to(index))?;
    if let Some(open) = workspace.shown() {
        let stage = if stays { workspace.navigation.stage(Kind::Go) } else { open.first_stage() };
        workspace.show(Kind::Go, stage);
    }
    Ok(outcome)
}

fn share(workspace: &mut Workspace) -> Response {
    let all = workspace.shown().and_then(|open| open.document.collection());
    let games: Vec<_> = all.iter().flat_map(|all| all.games()).flatten().map(Game::from).collect();
    let mut games = games.into_iter();
    let Some(first) = games.next() else { return Ok(Outcome::default()) };
    workspace.share_games(first, games.collect())
}
