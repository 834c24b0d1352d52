//! The planes that the teacher's networks were trained on: KataGo's inputs of version 7.

use laukums::bot::go::lab::{Colour, FastBoard, LadderReader, Vertex, VertexMap};

use crate::game::Game;

const ON_BOARD: usize = 0;
/// Two planes: the mover's and the opponent's.
const STONE: usize = 1;
/// Three planes: one, two and three liberties.
const LIBERTIES: usize = 3;
const KO: usize = 6;
/// Five planes: the last move and those before it.
const HISTORY: usize = 9;
/// Three planes: the stones in ladders now, one move ago and two.
const LADDERED: usize = 14;
const LADDER_ATARI: usize = 17;
/// Two planes: the mover's area and the opponent's, as the board stands.
const AREA: usize = 18;

/// A bit for each plane of each point. The history stops at a pass, so that the teacher never
/// expects a game to end with its dead stones counted as living.
pub fn planes(game: &Game, turn: usize, ladders: &mut LadderReader) -> Vec<u32> {
    let board = game.board(turn);
    let side = |colour| usize::from(colour != board.turn.mover);
    let mut planes = VertexMap::filled(1 << ON_BOARD);
    let area = area(&board);
    for vertex in board.vertices() {
        if board.colour(vertex).is_stone() {
            let liberties = board.liberties::<4>(vertex).len();
            planes[vertex] |= 1 << (STONE + side(board.colour(vertex)))
                | u32::from(liberties < 4) << (LIBERTIES + liberties - 1);
        }
        planes[vertex] |= u32::from(board.turn.ko == Some(vertex)) << KO
            | u32::from(!game.japanese && area[vertex].is_stone()) << (AREA + side(area[vertex]));
    }
    let recent = game.moves[..turn].iter().rev().map(|&point| game.vertex(point));
    let history: Vec<_> = recent.take(5).take_while(|&vertex| vertex != Vertex::PASS).collect();
    for (age, &vertex) in history.iter().enumerate() {
        planes[vertex] |= 1 << (HISTORY + age);
    }
    for age in 0..3 {
        mark_ladders(game.board(turn - age.min(history.len())), age, ladders, &mut planes);
    }
    board.vertices().map(|vertex| planes[vertex]).collect()
}

fn mark_ladders(
    mut board: FastBoard,
    age: usize,
    ladders: &mut LadderReader,
    planes: &mut VertexMap<u32>,
) {
    let mover = board.turn.mover;
    for head in board.vertices() {
        if !board.colour(head).is_stone() || board.head(head) != head {
            continue;
        }
        board.turn.mover = board.colour(head);
        let mut caught = false;
        match *board.liberties::<3>(head) {
            [exit] => {
                caught = board.counter_capture(head).is_none() && !ladders.escapes(&board, exit);
            }
            [one, other] => {
                for (atari, exit) in [(one, other), (other, one)] {
                    if ladders.catches(&board, head, atari, exit) {
                        let is_ours = age == 0 && board.colour(head) != mover;
                        planes[atari] |= u32::from(is_ours) << LADDER_ATARI;
                        caught = true;
                    }
                }
            }
            _ => {}
        }
        board.chain(head).for_each(|stone| planes[stone] |= u32::from(caught) << (LADDERED + age));
    }
}

/// What is pass-alive; and elsewhere each stone, and each empty region that touches one colour.
fn area(board: &FastBoard) -> VertexMap<Colour> {
    let mut owners = board.pass_alive();
    let mut seen = VertexMap::filled(false);
    for first in board.vertices() {
        if seen[first] || owners[first].is_stone() {
            continue;
        }
        owners[first] = board.colour(first);
        if board.colour(first) == Colour::Empty {
            let region = board.flood(first, |held| held == Colour::Empty, &mut seen);
            let touches = |colour| region.iter().any(|&at| board.pattern(at).touches(colour));
            let owner = match (touches(Colour::Black), touches(Colour::White)) {
                (true, false) => Colour::Black,
                (false, true) => Colour::White,
                _ => Colour::Empty,
            };
            region.iter().for_each(|&vertex| owners[vertex] = owner);
        }
    }
    owners
}
