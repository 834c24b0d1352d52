//! Play against an opponent who copies every move across the centre.
//!
//! A search that expects good replies never finds how to punish copying, and loses by the centre
//! stone. So it expects the copy, and looks harder at attacking that stone.

use super::priors::Priors;
use crate::bot::go::board::{Colour, FastBoard, Layout, Vertex};
use crate::engine::go::{Move, Position};

/// Copies in a row that are no longer chance.
const COPIES: usize = 3;
/// One visit in so many allows for the opponent to stop copying.
const DOUBT_ONE_IN: u32 = 8;
/// The prior added to the liberties of the opponent's chain in the centre, all together.
const CENTRE_PRIOR: f32 = 0.5;

/// The side that copies.
#[derive(Clone, Copy, PartialEq)]
pub struct Mirror(Colour);

impl Mirror {
    pub fn detect(position: &Position) -> Option<Self> {
        let layout = Layout::from(position.setup().size());
        let recent: Vec<_> = position.moves().rev().take(2 * COPIES).collect();
        let is_copy = |pair: &[(_, Move)]| match *pair {
            [(_, Move::Place(copy)), (_, Move::Place(original))] => {
                layout.vertex_of(copy) == layout.opposite(layout.vertex_of(original))
            }
            _ => false,
        };
        let copies = recent.chunks(2).filter(|pair| is_copy(pair)).count();
        (copies == COPIES).then(|| Self(position.to_move().other().into()))
    }

    /// The reply to expect on a node's next visit, if any.
    pub fn expected(self, board: &FastBoard, visits: u32) -> Option<Vertex> {
        self.copy(board).filter(|_| !visits.is_multiple_of(DOUBT_ONE_IN))
    }

    /// Makes sure that a node's moves include the copy, or the attacks on the centre.
    pub fn adjust(self, board: &FastBoard, priors: &mut Priors) {
        let layout = board.layout();
        let centre = layout.vertex(layout.columns / 2, layout.rows / 2);
        if let Some(copy) = self.copy(board) {
            if priors.iter().all(|&(vertex, _)| vertex != copy) {
                priors.push((copy, 0.0));
            }
        } else if board.turn.mover != self.0 && board.colour(centre) == self.0 {
            let liberties = board.liberties::<8>(centre);
            for (_, prior) in priors.iter_mut().filter(|(vertex, _)| liberties.contains(vertex)) {
                *prior += CENTRE_PRIOR / liberties.len() as f32;
            }
        }
    }

    fn copy(self, board: &FastBoard) -> Option<Vertex> {
        if board.turn.mover != self.0 || board.turn.last() == Vertex::PASS {
            return None;
        }
        let copy = board.layout().opposite(board.turn.last());
        (board.colour(copy) == Colour::Empty && board.is_legal(copy)).then_some(copy)
    }
}
