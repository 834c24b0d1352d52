//! What KataGo's networks are told about a position: their inputs of version 7.

use super::ladders::Ladders;
use crate::bot::go::board::{Colour, FastBoard, Layout, Vertex, VertexMap};
use crate::bot::go::nn::Terms;

pub const PLANES: usize = 22;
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

pub const GLOBALS: usize = 19;
const KOMI: usize = 5;
/// Two inputs.
const SUPERKO: usize = 6;
const TERRITORY: usize = 9;
const NO_POINTS_IN_SEKI: usize = 10;
const KOMI_PARITY: usize = 18;

/// The network reads the komi, and gives its lead, in units of this many points.
pub const POINTS: f32 = 20.0;

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Inputs {
    pub layout: Layout,
    /// A bit for each plane of each point, in reading order.
    pub planes: Vec<u32>,
    counts_territory: bool,
    /// The mover's, in half points.
    komi: i32,
}

impl Inputs {
    /// The history stops at a pass, so that the network never expects a game to end with its dead
    /// stones counted as living.
    pub fn new(board: &FastBoard, terms: Terms, ladders: &mut Ladders) -> Self {
        let (layout, mover) = (board.layout(), board.turn.mover);
        let side = |colour| usize::from(colour != mover);
        let mut planes = VertexMap::filled(1 << ON_BOARD);
        let area = if terms.counts_territory { VertexMap::default() } else { area(board) };
        for vertex in board.vertices() {
            if board.colour(vertex).is_stone() {
                let liberties = board.liberties::<4>(vertex).len();
                planes[vertex] |= 1 << (STONE + side(board.colour(vertex)))
                    | u32::from(liberties < 4) << (LIBERTIES + liberties - 1);
            }
            planes[vertex] |= u32::from(board.turn.ko == Some(vertex)) << KO
                | u32::from(area[vertex].is_stone()) << (AREA + side(area[vertex]));
        }
        let history = board.turn.recent.into_iter().take_while(|&vertex| vertex != Vertex::PASS);
        for (age, vertex) in history.enumerate() {
            planes[vertex] |= 1 << (HISTORY + age);
        }
        let before = board.taken_back();
        for (age, board) in [board, &before, &before.taken_back()].into_iter().enumerate() {
            ladders.find(board, |head, ataris| {
                board.chain(head).for_each(|stone| planes[stone] |= 1 << (LADDERED + age));
                if age == 0 && board.colour(head) != mover {
                    ataris.iter().for_each(|&atari| planes[atari] |= 1 << LADDER_ATARI);
                }
            });
        }
        let most = layout.area() as f32;
        Self {
            layout,
            planes: board.vertices().map(|vertex| planes[vertex]).collect(),
            counts_territory: terms.counts_territory,
            komi: -mover.sign() * (2.0 * terms.komi.clamp(-most, most)).round() as i32,
        }
    }

    /// The mover's, in points.
    pub fn komi(&self) -> f32 {
        self.komi as f32 / 2.0
    }

    /// For KataGo's Japanese rules, or its Chinese ones with positional superko.
    pub fn globals(&self) -> [f32; GLOBALS] {
        let mut globals = [0.0; GLOBALS];
        globals[KOMI] = self.komi() / POINTS;
        if self.counts_territory {
            (globals[TERRITORY], globals[NO_POINTS_IN_SEKI]) = (1.0, 1.0);
        } else {
            (globals[SUPERKO], globals[SUPERKO + 1]) = (1.0, 0.5);
            // Area scores move in steps of two. This tells where the komi lies between two draws.
            let halves_above_a_draw = (self.komi - 2 * self.layout.area() as i32).rem_euclid(4);
            globals[KOMI_PARITY] = [0.0, 0.5, 0.0, -0.5][halves_above_a_draw as usize];
        }
        globals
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
