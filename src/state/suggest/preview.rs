//! A suggested line, while it is being stepped through.

use crate::analysis::Suggestion;
use crate::engine::go::{Game, Move, Position, Step};
use crate::engine::{Cursor, Kind, NodeId, Side};
use crate::state::shared::BoardView;
use crate::state::shared::board::Figure;

pub struct Preview {
    /// Among the suggestions.
    pub index: usize,
    moves: Vec<(Side, Move)>,
    /// How many of them are on the board: one at least.
    shown: usize,
}

impl Preview {
    /// As much of the line as the rules allow.
    pub fn new(index: usize, position: &Position, suggestion: &Suggestion) -> Option<Self> {
        let (mut position, size) = (position.clone(), position.setup().size());
        let plays = suggestion
            .line
            .iter()
            .map(|it| it.and_then(|it| it.on(size)).map_or(Move::Pass, Move::Place));
        let play = |play| {
            let side = position.to_move();
            position.play(play).ok().map(|()| (side, play))
        };
        let moves: Vec<_> = plays.map_while(play).collect();
        (!moves.is_empty()).then_some(Self { index, shown: moves.len(), moves })
    }

    /// Those that are on the board.
    pub fn played(&self) -> &[(Side, Move)] {
        &self.moves[..self.shown]
    }

    pub fn back(&mut self) {
        self.shown = 1.max(self.shown - 1);
    }

    pub fn forward(&mut self) {
        self.shown = self.moves.len().min(self.shown + 1);
    }

    /// The position that it starts from, with its moves numbered.
    pub fn board(&self, start: &Position) -> BoardView {
        let (mut position, moves) = (start.clone(), self.played());
        moves.iter().for_each(|&(_, play)| _ = position.play(play));
        let mut board =
            BoardView::new(Kind::Go, start.setup().size(), |at| position.board().at(at));
        for ((_, play), number) in moves.iter().zip(1..) {
            board.paint(play.point().into_iter().collect(), |point| {
                point.figure = point.stone.map(|_| Figure::MoveNumber(number));
            });
        }
        board
    }

    /// The game with the line in it. `start` is the position at `cursor`, or else is reached from
    /// the root, by moves that are added too if the game lacks them.
    pub fn added_to(&self, game: &Game, cursor: &Cursor<Position>, start: &Position) -> Game {
        let mut game = game.clone();
        let mut cursor = if cursor.position() == start {
            cursor.clone()
        } else {
            game.record.cursor_at(NodeId::ROOT)
        };
        let way = start.steps().skip(cursor.position().steps().len()).cloned();
        for step in way.chain(self.played().iter().map(|&(side, play)| Step::Move(side, play))) {
            game.record.try_step(&mut cursor, step);
        }
        game
    }
}
