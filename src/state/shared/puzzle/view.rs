//! What the page shows of a problem: its board, how far the solver has come, and the buttons.

use super::Puzzle;
use super::solution::without_token;
use crate::engine::{Annotations, NodeId, PerSide, Point, Side};
use crate::state::shared::status::{Detail, Headline, Layout, Tone};
use crate::state::shared::{Aids, BoardView, Scene, Who, side_name};
use crate::text::{Text, t};

/// How far the solver has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solving {
    Turn(Side),
    /// This side's reply is about to be shown.
    Replying(Side),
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
            Self::Turn(_) | Self::Replying(_) | Self::Picking { .. } | Self::Playing => None,
        }
    }

    pub fn headline(self, players: &PerSide<Who>) -> Headline {
        Headline::plain(match self {
            Self::Turn(side) => t!(solvers_turn, who = players[side].briefly()),
            Self::Replying(side) => t!(replying, who = side_name(players[side].kind, side)),
            Self::Picking { wanted: 1, .. } => t!(show_on_board),
            Self::Picking { found, wanted } => t!(found_of, found = found, wanted = wanted),
            Self::Playing => t!(time_to_play),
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
        let said = |node| self.solution.tree.annotations(node);
        let stones = BoardView::of(self.start.borrowed()).occupied();
        if let Some(root) = said(NodeId::ROOT) {
            // The stones that the question is about stay marked while they stand.
            let mut marks = Annotations { markup: root.markup.clone(), ..Annotations::default() };
            let standing = stones & board.occupied();
            marks.markup.iter_mut().for_each(|(_, points)| *points = *points & standing);
            board.annotate(&marks);
            match root.view {
                Some(part) if !part.is_empty() => board.show_part(part | self.solution.points()),
                _ => board.show_around(stones | self.solution.points()),
            }
        }
        self.node().and_then(said).into_iter().for_each(|said| board.annotate(said));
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
        let said = self.node().and_then(|node| self.solution.tree.annotations(node));
        let comment = said.filter(|_| !self.moves.is_empty()).map(|it| without_token(&it.comment));
        if let Some(comment) = comment.filter(|it| !it.is_empty()) {
            return Detail::advice(Text::typed(&comment));
        }
        match self.board.last_move().filter(|last| last.point.is_some()) {
            Some(last) if self.solving() == Solving::Wrong && last.side != self.solver => {
                Detail::advice(t!(refuted, reply = last.briefly(&self.players())))
            }
            Some(last) => last.detail(&self.players()),
            None => Detail::default(),
        }
    }

    /// The next move, while it is being shown. `Some(None)` is a pass.
    fn shown_answer(&self) -> Option<Option<Point>> {
        self.solution.next(self.node()?).filter(|_| self.shows_answer).map(|(_, play)| play)
    }
}
