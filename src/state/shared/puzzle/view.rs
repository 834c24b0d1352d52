//! What the page shows of a problem: its board, how far the solver has come, and the buttons.

use super::Puzzle;
use crate::engine::{PerSide, Point, Side};
use crate::state::shared::status::{Detail, Headline, Layout, Tone};
use crate::state::shared::{Aids, BoardView, Scene, Who, side_name};
use crate::text::{Text, t};

/// How far the solver has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solving {
    Turn(Side),
    /// This side's reply is about to be shown.
    Replying(Side),
    /// The worker is judging the move.
    Checking,
    Picking {
        found: usize,
        wanted: usize,
    },
    /// The step is a whole game.
    Playing,
    Right,
    Wrong,
    /// The solution says nothing of the move.
    Outside,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PuzzleControls {
    pub solving: Solving,
    /// Made so far, by both sides.
    pub moves: usize,
    pub can_pass: bool,
    /// There is help short of the answer.
    pub has_hint: bool,
    /// Something follows, for when this is solved.
    pub has_next: bool,
    /// That may be had at once.
    pub can_skip: bool,
}

impl Solving {
    /// Whether the answer is right, once that is known.
    pub fn verdict(self) -> Option<bool> {
        match self {
            Self::Right => Some(true),
            Self::Wrong | Self::Outside => Some(false),
            Self::Turn(_)
            | Self::Replying(_)
            | Self::Checking
            | Self::Picking { .. }
            | Self::Playing => None,
        }
    }

    pub fn headline(self, players: &PerSide<Who>) -> Headline {
        Headline::plain(match self {
            Self::Turn(side) => t!(solvers_turn, who = players[side].briefly()),
            Self::Replying(side) => t!(replying, who = side_name(players[side].kind, side)),
            Self::Picking { wanted: 1, .. } => t!(show_on_board),
            Self::Picking { found, wanted } => t!(found_of, found = found, wanted = wanted),
            Self::Playing => t!(time_to_play),
            Self::Checking => return Headline::in_tone(Tone::Busy, t!(checking)),
            Self::Right => return Headline::in_tone(Tone::Right, t!(right)),
            Self::Wrong => return Headline::in_tone(Tone::Wrong, t!(wrong)),
            Self::Outside => return Headline::in_tone(Tone::Wrong, t!(outside_solution)),
        })
    }

    pub fn scene(self, board: BoardView, players: PerSide<Who>, detail: Detail) -> Scene {
        let headline = self.headline(&players);
        Scene { layout: Layout::Puzzle, board, players, headline, detail, is_away: false }
    }
}

impl Puzzle {
    pub fn move_count(&self) -> usize {
        self.moves.len()
    }

    pub fn players(&self) -> PerSide<Who> {
        self.board.players()
    }

    pub fn board(&self) -> BoardView {
        let mut board = self.board.board(Aids::NONE, matches!(self.solving(), Solving::Turn(_)));
        self.problem.annotate(&mut board, &self.moves);
        board.paint(self.shown_answer().flatten().into_iter().collect(), |it| it.hint = true);
        board.picks_stones = false;
        board
    }

    /// `board` is that of [`Puzzle::board`].
    pub fn detail(&self, board: &BoardView) -> Detail {
        if let Some(aiming) = Detail::aiming(board) {
            return aiming;
        }
        if let Some(answer) = self.shown_answer() {
            return Detail::pointing(match answer {
                Some(point) => t!(answer_at, point = board.size.name(point)),
                None => t!(answer_pass),
            });
        }
        // What is said of the solver's move stays beside what is said of the reply.
        let turn = &self.moves[self.moves.len().saturating_sub(1) / 2 * 2..];
        let comments = turn.iter().filter_map(|&(_, node)| Some(self.problem.comment(node?)));
        let comments =
            Text::join(" ", comments.filter(|it| !it.is_empty()).map(|it| Text::typed(&it)));
        if !comments.is_empty() {
            return Detail::advice(comments);
        }
        match self.board.last_move().filter(|last| last.point.is_some()) {
            Some(last) if self.solving() == Solving::Wrong && last.side != self.problem.solver => {
                Detail::advice(t!(refuted, reply = last.briefly(&self.players())))
            }
            Some(last) => last.detail(&self.players()),
            None => Detail::default(),
        }
    }

    /// The next move, while it is being shown. `Some(None)` is a pass.
    fn shown_answer(&self) -> Option<Option<Point>> {
        self.answer().filter(|_| self.shows_answer)
    }
}
