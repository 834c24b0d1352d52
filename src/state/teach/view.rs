//! What the screen of a problem shows.

use super::{Open, Teach};
use crate::engine::Kind;
use crate::format::homework::Ending;
use crate::state::shared::puzzle::{PuzzleControls, Solving};
use crate::state::shared::status::Detail;
use crate::state::shared::tree::TreeView;
use crate::state::shared::{History, OpenDocument, Scene, Source, Stage, Workspace};
use crate::text::{Text, t};

#[derive(Clone, Debug, PartialEq)]
pub struct ProblemView {
    pub kind: Kind,
    pub title: Text,
    pub prompt: Text,
    pub controls: PuzzleControls,
    /// While all the lines are shown.
    pub answers: Option<Answers>,
    /// What the teacher has yet to mark.
    pub doubt: Option<Text>,
    /// `None` in the teacher's rehearsal.
    pub sending: Option<Sending>,
    pub source: Source,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Answers {
    pub history: History,
    pub tree: Option<TreeView>,
    pub comment: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sending {
    pub name: String,
    /// No problem is left to solve.
    pub is_due: bool,
    /// The link, while it is shown as a QR code.
    pub code: Option<String>,
}

impl Teach {
    pub fn view(&self, workspace: &Workspace) -> Option<ProblemView> {
        let (Open { puzzle, browsing, .. }, open) =
            (self.open.as_ref()?, workspace.shown_at(Stage::Solve)?);
        let endings: Vec<_> = self.problems(open).into_iter().map(|(_, it)| it).collect();
        let has_next = self.next(open).is_some();
        let solved = endings.iter().filter(|&&ending| ending == Ending::Solved).count();
        let title = match endings.len() {
            1 => t!(problem),
            total => Text::join(
                " · ",
                [
                    t!(problem_number, number = open.game_id().1 + 1),
                    t!(solved_of, solved = solved, total = total),
                ],
            ),
        };
        let title = Text::join(
            " · ",
            self.rehearses(open).then(|| t!(rehearsal)).into_iter().chain([title]),
        );
        let (words, solution) = (puzzle.problem.words(), &puzzle.problem.solution);
        let sending = Sending {
            name: workspace.settings.pupil.clone(),
            is_due: !endings.contains(&Ending::Open),
            code: self.code.clone(),
        };
        Some(ProblemView {
            kind: puzzle.problem.start.kind(),
            title,
            prompt: if words.is_empty() { t!(find_the_move) } else { words.into() },
            controls: PuzzleControls {
                solving: puzzle.solving(),
                moves: puzzle.move_count(),
                can_pass: puzzle.can_pass(),
                has_hint: false,
                has_next,
                can_skip: has_next,
            },
            answers: browsing.as_ref().map(|it| Answers {
                history: it.session.history(),
                tree: TreeView::of(&it.session),
                comment: it.comment(),
            }),
            doubt: match (solution.has_answer(), solution.is_guessed) {
                (false, _) => Some(t!(no_answer_yet)),
                (true, is_guessed) => is_guessed.then(|| t!(answer_guessed)),
            },
            sending: (!self.rehearses(open)).then_some(sending),
            source: Source::of(open, workspace),
        })
    }

    pub(super) fn scene_of(
        &self,
        Open { puzzle, browsing, .. }: &Open,
        open: &OpenDocument,
    ) -> Scene {
        if let Some(browsing) = browsing {
            return browsing.scene(&puzzle.problem);
        }
        let board = puzzle.board();
        let mut detail = puzzle.detail(&board);
        if puzzle.solving() == Solving::Right
            && self.endings(open)[open.game_id().1] == Ending::Shown
        {
            detail = Detail::advice(Text::join(" ", [detail.text, t!(shown_does_not_count)]));
        }
        puzzle.solving().scene(board, puzzle.players(), detail)
    }
}
