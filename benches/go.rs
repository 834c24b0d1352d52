//! The speed of the Go opponent's search, and of its board beside the crate `go_game_board`:
//! `cargo bench --bench go`.

use std::process::ExitCode;

use cpu_time::ProcessTime;
use go_game_board::fast_random::FastRandom;
use go_game_board::{Board, Gammas, Sampler, Vertex};
use laukums::bot::Budget;
use laukums::bot::go::Bot;
use laukums::bot::go::lab::{self, FastBoard, Layout, Rng};
use laukums::engine::go::{Position, Rules, Setup};
use laukums::engine::{Grade, Size};

/// The contenders take turns, so that a change in the machine's speed touches all alike.
const ROUNDS: u32 = 5;
const ROUND_SECONDS: f64 = 0.15;
const SEARCH_VISITS: u64 = 2000;

/// Plays one game from the empty board and returns its length.
type Playout<'a> = Box<dyn FnMut() -> usize + 'a>;

fn main() -> ExitCode {
    let gammas = Gammas::new();
    let mut fast_enough = true;
    for side in [9_u16, 19] {
        let contenders: [(&str, Playout); 3] = [
            ("laukums", uniform(side)),
            ("go_game_board, its sampler", with_its_sampler(side.into(), &gammas)),
            ("go_game_board, a plain scan", with_a_scan(side.into(), &gammas)),
        ];
        println!("{side}×{side}, uniform playouts a second of CPU time");
        let [ours, sampler, scan] = race(contenders);
        let ratio = ours / sampler.max(scan);
        println!("  ours over the faster of theirs: {ratio:.2}");
        println!("  the whole search: {:.0} visits a second", search_speed(side.into()));
        fast_enough &= ratio >= 1.0;
    }
    if fast_enough { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn race<const N: usize>(mut contenders: [(&str, Playout); N]) -> [f64; N] {
    const BATCH: usize = 50;
    let mut totals = [(0, 0, 0.0); N];
    for _ in 0..ROUNDS {
        for ((_, playout), (games, moves, seconds)) in contenders.iter_mut().zip(&mut totals) {
            let start = ProcessTime::now();
            while start.elapsed().as_secs_f64() < ROUND_SECONDS {
                *moves += (0..BATCH).map(|_| playout()).sum::<usize>();
                *games += BATCH;
            }
            *seconds += start.elapsed().as_secs_f64();
        }
    }
    std::array::from_fn(|place| {
        let (games, moves, seconds) = totals[place];
        let speed = games as f64 / seconds;
        println!("  {:28} {speed:8.0}, of {} moves each", contenders[place].0, moves / games);
        speed
    })
}

/// Draws among the legal moves that fill no eye, until both sides pass.
fn uniform(side: u16) -> Playout<'static> {
    let empty = FastBoard::new(Layout { columns: side, rows: side });
    let (mut board, mut rng) = (empty.clone(), Rng::new(1));
    Box::new(move || {
        board.copy_from(&empty);
        let (mut moves, limit) = (0, lab::move_limit(&board));
        while board.turn.passes < 2 && moves < limit {
            let vertex = board.draw(&mut rng, |board, vertex, _| {
                let is_eye = board.pattern(vertex).is_eye_of(board.turn.mover);
                (!is_eye && board.is_legal(vertex)).then_some(vertex)
            });
            board.play(vertex.unwrap_or(lab::Vertex::PASS));
            moves += 1;
        }
        std::hint::black_box(board.area_lead());
        moves
    })
}

/// As the crate's own benchmark plays.
fn with_its_sampler(side: usize, gammas: &Gammas) -> Playout<'_> {
    let empty = Board::with_size(side, side);
    let (mut board, mut sampler, mut random) =
        (empty.clone(), Sampler::new(&empty, gammas), FastRandom::new(1));
    Box::new(move || {
        board.load(&empty);
        sampler.new_playout(&board, gammas);
        while !is_finished(&board, side) {
            let vertex = sampler.sample_move(&board, &mut random);
            board.play_legal(board.act_player(), vertex);
            sampler.move_played(&board, gammas);
        }
        std::hint::black_box(board.playout_score());
        board.move_count()
    })
}

/// Its board without the sampler's weights: the first playable point from a random place in its
/// list of empty ones. That is slightly cheaper than a uniform draw.
fn with_a_scan(side: usize, gammas: &Gammas) -> Playout<'_> {
    let empty = Board::with_size(side, side);
    let (mut board, mut rng) = (empty.clone(), fastrand::Rng::with_seed(1));
    Box::new(move || {
        board.load(&empty);
        while !is_finished(&board, side) {
            let (player, count) = (board.act_player(), board.empty_vertex_count());
            let first = rng.usize(..count);
            let vertex = (first..count)
                .chain(0..first)
                .map(|place| board.empty_vertex(place))
                .find(|&vertex| {
                    vertex != board.ko_vertex()
                        && gammas.get(board.hash3x3_at(vertex), player) > 0.0
                });
            board.play_legal(player, vertex.unwrap_or_else(Vertex::pass));
        }
        std::hint::black_box(board.playout_score());
        board.move_count()
    })
}

fn is_finished(board: &Board, side: usize) -> bool {
    const MOVES_PER_POINT: usize = 3;
    board.both_player_pass() || board.move_count() >= MOVES_PER_POINT * side * side
}

/// The highest grade's first move, with its network and its tree.
fn search_speed(side: usize) -> f64 {
    let size = Size::new(side, side).expect("a standard size");
    let (position, mut bot) = (Position::new(Setup::even(size, Rules::Chinese)), Bot::new(1));
    let start = ProcessTime::now();
    let visits = bot.choose(&position, Grade::HIGHEST, &Budget::work(SEARCH_VISITS)).visits;
    visits as f64 / start.elapsed().as_secs_f64()
}
