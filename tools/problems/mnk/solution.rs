//! Builds the tree of a tic-tac-toe problem. `own` are the player's marks.

use std::cmp::Reverse;

use laukums::engine::go::Move;

use super::search::{Cells, Search, each};
use crate::tree::{Right, Turn, Wrong};

/// Every way to win within `moves`, against the replies that hold out longest.
pub fn win(search: &mut Search, own: Cells, other: Cells, moves: usize) -> Turn {
    let (mut right, mut wrong) = (Vec::new(), Vec::new());
    let (finishing, missed) = (search.threats(own, other), winning(search, own, other, moves));
    for at in each(search.empty(own | other)) {
        let play = Move::Place(search.point(at));
        if at & finishing != 0 {
            right.push(Right { play, then: None });
        } else if at & missed != 0 {
            let reply = toughest(search, own | at, other, moves - 1);
            let rest = win(search, own | at, other | reply, moves - 1);
            right.push(Right { play, then: Some((search.point(reply), rest)) });
        } else {
            let reply = defence(search, own | at, other, moves, missed);
            wrong.push(Wrong::new(play, reply.map(|cell| search.point(cell))));
        }
    }
    Turn { wrong, ..Turn::new(right) }
}

/// Every move after which the opponent has no win within `moves`.
pub fn hold(search: &mut Search, own: Cells, other: Cells, moves: usize) -> Turn {
    let (mut right, mut wrong) = (Vec::new(), Vec::new());
    let (finishing, order) = (search.threats(own, other), search.ranked(other, own, moves));
    for at in each(search.empty(own | other)) {
        let play = Move::Place(search.point(at));
        match search.distance(other, own | at, moves).filter(|_| at & finishing == 0) {
            None => right.push(Right { play, then: None }),
            Some(distance) => {
                let replies = winning(search, other, own | at, distance);
                let reply = order.iter().find(|&cell| cell & replies != 0);
                wrong.push(Wrong::new(play, reply.map(|&cell| search.point(cell))));
            }
        }
    }
    Turn { wrong, ..Turn::new(right) }
}

/// The moves that win within `moves`.
pub fn winning(search: &mut Search, own: Cells, other: Cells, moves: usize) -> Cells {
    let finishing = search.threats(own, other);
    let cells = each(search.empty(own | other));
    cells
        .filter(|&at| at & finishing != 0 || search.wins_after_reply(own | at, other, moves - 1))
        .sum()
}

/// Of the replies that lose slowest, the most natural block.
fn toughest(search: &mut Search, own: Cells, other: Cells, moves: usize) -> Cells {
    let replies = search.ranked(own, other, moves).into_iter();
    let reply = replies.min_by_key(|&at| Reverse(search.distance(own, other | at, moves)));
    reply.expect("the player still needs an empty cell")
}

/// The opponent's win, or else a reply that leaves no win in what remains of `moves`.
fn defence(
    search: &mut Search,
    own: Cells,
    other: Cells,
    moves: usize,
    missed: Cells,
) -> Option<Cells> {
    let empty = search.empty(own | other);
    let urgent = [search.threats(other, own), search.threats(own, other), missed & empty];
    let mut replies = urgent.into_iter().flat_map(each).chain(search.ranked(own, other, moves));
    replies.find(|&at| at & urgent[0] != 0 || !search.wins(own, other | at, moves - 1))
}
