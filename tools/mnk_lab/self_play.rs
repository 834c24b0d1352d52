//! Games of the search against itself, to learn from.

use std::path::PathBuf;
use std::rc::Rc;

use fastrand::Rng;
use laukums::bot::Budget;
use laukums::bot::mnk::lab::{
    self, Bitboard, Cell, Geometry, Network, NodeCounter, Outlook, PatternBoard, Pvs, Score,
};

use crate::Result;
use crate::board::{Board, WORDS};
use crate::entrant::read_weights;
use crate::record::{Record, Turn};

/// Each board, and how many games in a row are played on it.
const BOARDS: [(&str, usize); 9] = [
    ("15", 70),
    ("renju15", 80),
    ("10", 50),
    ("20", 10),
    ("exact15", 5),
    ("8", 5),
    ("10-6", 2),
    ("4x10-4", 15),
    ("7x5-4", 10),
];
const SEARCH_BYTES: usize = 2 << 20;
const OPENING_MOVES: std::ops::RangeInclusive<usize> = 1..=8;
/// An opening that scores more than this for either side is mostly drawn again.
const LOPSIDED: Score = 250;
const LOPSIDED_KEPT: f32 = 0.1;
/// The share of moves that are not the best, since a search mostly meets positions after such.
const SLIPS: f32 = 0.12;
/// A slip is one of so many likeliest moves.
const SLIP_RANKS: usize = 10;
/// A game is broken off with fewer live cells than this, or after so many moves.
const FEWEST_LIVE_CELLS: u32 = 16;
const MOST_MOVES: usize = 90;

#[derive(clap::Args)]
pub struct Options {
    /// How many rounds of all the boards to play, each of about 250 games
    #[arg(long, default_value_t = 10)]
    rounds: u64,
    /// The seed of the first round
    #[arg(long, default_value_t = 0)]
    first: u64,
    /// For each move
    #[arg(long, default_value_t = 5000)]
    nodes: u64,
    /// In place of the built-in ones
    #[arg(long)]
    weights: Option<PathBuf>,
}

pub fn run(options: &Options) -> Result<()> {
    let weights = read_weights(options.weights.as_deref())?;
    for seed in options.first..options.first + options.rounds {
        let rng = &mut Rng::with_seed(seed);
        for (name, games) in BOARDS {
            let board: Board = name.parse()?;
            let network = Rc::new(Network::new(&weights, board.0.rules()));
            match board.0.size().columns().max(board.0.size().rows()) {
                ..=16 => play::<4>(board, network, games, options.nodes, rng),
                _ => play::<WORDS>(board, network, games, options.nodes, rng),
            }
        }
    }
    Ok(())
}

fn play<const W: usize>(
    board: Board,
    network: Rc<Network>,
    games: usize,
    nodes: u64,
    rng: &mut Rng,
) {
    let (geometry, search) = (Geometry::<W>::new(board.0), Pvs::new(network, SEARCH_BYTES));
    let empty = PatternBoard::of(&board.start(), &geometry);
    let mut player = Player { search, nodes, rng };
    let finished = std::iter::repeat_with(|| player.game(empty.clone())).flatten();
    finished.take(games).for_each(|turns| println!("{}", Record { board, turns }));
}

struct Player<'a, const W: usize> {
    search: Pvs<W>,
    nodes: u64,
    rng: &'a mut Rng,
}

impl<const W: usize> Player<'_, W> {
    /// `None` if its opening was not worth playing.
    fn game(&mut self, mut board: PatternBoard<W>) -> Option<Vec<Turn>> {
        let (geometry, mut turns) = (board.geometry, Vec::new());
        let opening = self.rng.usize(OPENING_MOVES);
        while board.live().len() >= FEWEST_LIVE_CELLS && turns.len() < MOST_MOVES {
            let (cell, verdict) = match lab::outlook(&board) {
                Outlook::Forced(cell) => (cell, None),
                Outlook::Open if turns.len() < opening => (self.scatter(&board)?, None),
                Outlook::Open => match self.study(&board) {
                    Some((cell, verdict)) => (cell, Some(verdict)),
                    None => break,
                },
                _ => break,
            };
            let is_lopsided = verdict.is_some_and(|(_, score)| score.abs() > LOPSIDED);
            if turns.len() == opening && is_lopsided && self.rng.f32() > LOPSIDED_KEPT {
                return None;
            }
            let verdict = verdict.map(|(best, score)| (geometry.point(best), score));
            turns.push(Turn { played: geometry.point(cell), verdict });
            board.play(cell);
        }
        (turns.len() > opening).then_some(turns)
    }

    /// A move of an opening: one of the likelier, or any at all.
    fn scatter(&mut self, board: &PatternBoard<W>) -> Option<Cell> {
        let moves = self.search.order(board, board.free());
        let among = if self.rng.bool() { moves.len() } else { moves.len().div_ceil(8) };
        self.rng.choice(&moves[..among]).copied()
    }

    /// The move to play, and the best with its score. `None` if threats alone decide the game.
    fn study(&mut self, board: &PatternBoard<W>) -> Option<(Cell, (Cell, Score))> {
        let counter = &mut NodeCounter::new(Budget::work(self.nodes));
        if lab::glance(board, counter).is_some() {
            return None;
        }
        let cells: Bitboard<W> = lab::options(board, counter).cells;
        let likeliest = self.search.order(board, cells.or_else(|| board.free()));
        let mut moves = likeliest.clone();
        self.search.restart(self.rng);
        let score = self.search.deepen(board, &mut moves, counter);
        let best = *if lab::is_loss(score) { &likeliest } else { &moves }.first()?;
        let slip = likeliest.get(self.rng.usize(..SLIP_RANKS)).filter(|_| self.rng.f32() < SLIPS);
        Some((*slip.unwrap_or(&best), (best, score)))
    }
}
