//! What a Go board shows beside its stones: the count, the aids and a record's markup.

use super::{BoardView, Claim, Figure};
use crate::engine::go::{self, Move};
use crate::engine::{Kind, PerSide, PointSet, Side};
use crate::format::sgf;
use crate::state::{Aid, Field, Settings};

const SHAPES: [(&str, Figure); 4] = [
    ("TR", Figure::Triangle),
    ("SQ", Figure::Square),
    ("CR", Figure::Circle),
    ("MA", Figure::Cross),
];

impl BoardView {
    pub(super) fn of_go(game: &go::Game, settings: &Settings) -> Self {
        let position = game.position();
        let stones = position.board();
        let mut board = Self::new(Kind::Go, stones.size(), |point| stones.at(point));
        if let (Some((_, Move::Place(point))), Some(before)) =
            (position.last_move(), position.previous_board())
        {
            board.paint(point.into(), &|cell| cell.last = cell.stone.is_some());
            for side in Side::BOTH {
                board.paint(before.stones(side) & stones.empty(), &|cell| {
                    cell.captured = Some(side)
                });
            }
        }
        board.paint(position.ko_points(), &|cell| cell.ko = true);
        match game.score() {
            Some(score) => board.show_count(&score.territory, score.neutral, game.dead()),
            None => board.show_aids(position, settings),
        }
        board.show_branches(game);
        board.show_markup(game);
        board
    }

    fn show_count(&mut self, territory: &PerSide<PointSet>, neutral: PointSet, dead: PointSet) {
        self.paint(dead, &|cell| cell.dead = cell.stone.is_some());
        self.paint(neutral, &|cell| cell.claim = Some(Claim::Neutral));
        for side in Side::BOTH {
            self.paint(territory[side], &|cell| cell.claim = Some(Claim::Territory(side)));
        }
    }

    fn show_aids(&mut self, position: &go::Position, settings: &Settings) {
        let [liberties, atari, numbers] =
            [Aid::Liberties, Aid::Atari, Aid::Numbers].map(|aid| settings.is_on(Field::Aid(aid)));
        let stones = position.board();
        if numbers {
            let mut unnumbered = stones.occupied();
            for ((side, play), number) in
                position.moves().rev().zip((1..=position.move_count()).rev())
            {
                if let Move::Place(point) = play
                    && unnumbered.contains(point)
                    && stones.at(point) == Some(side)
                {
                    unnumbered.remove(point);
                    self.paint(point.into(), &|cell| {
                        cell.figure = Some(Figure::MoveNumber(number))
                    });
                }
            }
        }
        for chain in stones.chains().take_while(|_| liberties || atari) {
            let count = stones.liberties(chain).len();
            self.paint(chain, &|cell| {
                cell.atari = atari && count == 1;
                cell.liberties = liberties.then_some(count);
            });
        }
    }

    fn show_branches(&mut self, game: &go::Game) {
        let children = game.record.children(game.record.cursor());
        for (&child, number) in children.iter().zip(1..).filter(|_| children.len() > 1) {
            if let Some((_, Move::Place(point))) =
                game.record.step(child).and_then(go::Step::as_move)
            {
                self.paint(point.into(), &|cell| cell.figure = Some(Figure::Branch(number)));
            }
        }
    }

    fn show_markup(&mut self, game: &go::Game) {
        let size = self.size;
        let values = |name| game.record.note(game.record.cursor(), name);
        let points = |name| {
            values(name).fold(PointSet::default(), |all, value| all | sgf::points(size, value))
        };
        for (name, shape) in SHAPES {
            self.paint(points(name), &|cell| cell.figure = Some(shape.clone()));
        }
        for (point, text) in values("LB").filter_map(|value| sgf::label(size, value)) {
            self.paint(point.into(), &|cell| cell.figure = Some(Figure::Label(text.to_owned())));
        }
        if game.score().is_none() {
            let (territory, stones) =
                (PerSide::new(points("TB"), points("TW")), game.position().board());
            let dead = |side: Side| territory[side] & stones.stones(side.other());
            let claimed = PerSide::from_fn(|side| territory[side] - stones.stones(side));
            self.show_count(&claimed, PointSet::default(), dead(Side::First) | dead(Side::Second));
        }
    }
}
