//! Cheap and varied games of our own network, for the teacher to label.

use std::error::Error;

use fastrand::Rng;
use laukums::bot::go::lab::{
    Colour, FastBoard, Layout, PlayoutPolicy, Prediction, Predictor, Vertex,
};
use laukums::engine::go::{Edit, Position, Rules, Setup};
use laukums::engine::{Side, Size};

use crate::game::Game;

/// The policy's temperature and the share of random moves, from careful play to a beginner's.
const STYLES: [(f32, f32); 10] = [
    (0.3, 0.0),
    (0.4, 0.0),
    (0.5, 0.0),
    (0.5, 0.01),
    (0.6, 0.0),
    (0.7, 0.01),
    (0.8, 0.02),
    (1.0, 0.02),
    (1.3, 0.04),
    (1.8, 0.3),
];
const HANDICAP_SHARE: f32 = 0.12;
const JAPANESE_SHARE: f32 = 0.25;
/// The share of games that also branch into a finish with a seki, and the playouts tried for it.
const SEKI_SHARE: f32 = 0.5;
const SEKI_TRIES: usize = 60;
const SEKI_LABELS: usize = 4;

#[derive(clap::Args)]
pub struct Options {
    /// Such as 9x9
    #[arg(value_parser = parse_size)]
    size: Size,
    /// Stop once the positions to label hold this many points
    #[arg(long)]
    points: usize,
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

fn parse_size(text: &str) -> Result<Size, Box<dyn Error + Send + Sync>> {
    let (columns, rows) = text.split_once('x').ok_or("expected COLUMNSxROWS")?;
    Ok(Size::new(columns.parse()?, rows.parse()?)?)
}

/// Prints each game as JSON, with the mover's estimated lead at each of its turns.
pub fn run(options: &Options) -> Result<(), Box<dyn Error>> {
    let mut players = Players {
        predictor: Predictor::default(),
        playouts: PlayoutPolicy::new(options.seed),
        rng: Rng::with_seed(options.seed),
    };
    let mut points = 0;
    while points < options.points {
        let game = players.play(options.size);
        let seki = (players.rng.f32() < SEKI_SHARE).then(|| players.finish_in_seki(&game));
        for game in [game].into_iter().chain(seki.flatten()) {
            points += game.turns.len() * game.layout().area();
            let leads: Vec<_> = game.turns.iter().map(|&turn| players.lead(&game, turn)).collect();
            println!("{}", serde_json::to_string(&(game, leads))?);
        }
    }
    Ok(())
}

struct Players {
    predictor: Predictor,
    playouts: PlayoutPolicy,
    rng: Rng,
}

impl Players {
    fn play(&mut self, size: Size) -> Game {
        let mut game = self.set_up(size);
        let (mut board, area) = (game.board(0), game.layout().area() as f32);
        let [black, other] = [(); 2].map(|()| STYLES[self.rng.usize(..STYLES.len())]);
        let white = if self.rng.f32() < 0.7 { black } else { other };
        // Neighbouring positions teach much the same, the more so on a large board.
        let label_share = 4.0 / area.sqrt();
        while board.turn.passes < 2 && (game.moves.len() as f32) < 1.1 * area {
            let prediction = self.predictor.predict(&board, game.terms());
            let is_rout = prediction.lead.abs() > 20.0 + area / 4.0;
            let is_trite = game.moves.len() < 3;
            if self.rng.f32() < label_share * if is_rout || is_trite { 0.3 } else { 1.0 } {
                game.turns.push(game.moves.len());
            }
            let style = if board.turn.mover == Colour::Black { black } else { white };
            let vertex = self.pick(&board, &prediction, style);
            game.push(vertex);
            board.play(vertex);
        }
        game.turns.push(game.moves.len());
        game
    }

    fn set_up(&mut self, size: Size) -> Game {
        let Layout { columns: cols, rows } = size.into();
        let japanese = self.rng.f32() < JAPANESE_SHARE;
        let mut game = Game { cols, rows, japanese, ..Game::default() };
        if self.rng.f32() < HANDICAP_SHARE
            && let Ok(start) =
                Edit::handicap(size, self.rng.usize(2..=(size.rows() / 2).clamp(2, 9)))
        {
            let stones = Position::with_stones(Setup::even(size, Rules::Chinese), &start)
                .board()
                .stones(Side::First)
                .iter();
            game.black = stones.map(|at| at.row() as u16 * cols + at.column() as u16).collect();
            game.white_first = true;
        }
        game
    }

    /// Draws by the Gumbel-max trick. The first moves are drawn more freely, as openings vary.
    fn pick(&mut self, board: &FastBoard, prediction: &Prediction, style: (f32, f32)) -> Vertex {
        let (temperature, random_share) = style;
        let is_opening = board.fullness() < 0.05;
        let temperature = if is_opening { f32::max(temperature, 1.3) } else { temperature };
        let weight = if self.rng.f32() < random_share { 0.0 } else { 1.0 / temperature };
        let stones = board.vertices().zip(prediction.policy.iter().copied());
        let legal =
            stones.filter(|&(at, _)| board.colour(at) == Colour::Empty && board.is_legal(at));
        legal
            .chain([(Vertex::PASS, prediction.pass)])
            .map(|(vertex, logit)| (vertex, weight * logit - (-self.rng.f32().ln()).ln()))
            .max_by(|one, other| one.1.total_cmp(&other.1))
            .map_or(Vertex::PASS, |(vertex, _)| vertex)
    }

    /// Plays a game out from its middle until it ends with a liberty that neither side may take.
    fn finish_in_seki(&mut self, game: &Game) -> Option<Game> {
        let (fork, moves) = (0..SEKI_TRIES).find_map(|_| {
            let fork = self.rng.usize(game.moves.len() / 2..=game.moves.len());
            let (mut board, mut moves) = (game.board(fork), Vec::new());
            self.playouts.finish(&mut board, None, &mut moves);
            let has_seki = board.empties().any(|vertex| board.owner(vertex) == 0);
            (has_seki && board.turn.passes == 2).then_some((fork, moves))
        })?;
        let mut branch = Game { moves: game.moves[..fork].to_vec(), ..game.clone() };
        moves.into_iter().for_each(|vertex| branch.push(vertex));
        let late = (2 * fork + branch.moves.len()) / 3..=branch.moves.len();
        branch.turns = (0..SEKI_LABELS).map(|_| self.rng.usize(late.clone())).collect();
        Some(branch)
    }

    /// Without komi, and in territory where the rules count that.
    fn lead(&mut self, game: &Game, turn: usize) -> f32 {
        let board = game.board(turn);
        let adjustment = i32::from(game.japanese) * board.turn.mover.sign() * board.played_lead();
        self.predictor.predict(&board, game.terms()).lead - adjustment as f32
    }
}
