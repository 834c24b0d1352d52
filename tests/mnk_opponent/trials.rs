//! Trials of the tic-tac-toe opponent, which the tests run briefly and the benchmark in full.

use std::collections::HashSet;

use laukums::bot::Budget;
use laukums::bot::mnk::{Bot, Decision};
use laukums::engine::mnk::{Position, Proof, Setup, Status};
use laukums::engine::{Level, PerSide, Point, Side, Size};
use serde::Deserialize;

/// The outcome under best play, for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Value {
    #[serde(alias = "first-player-win")]
    Win,
    Draw,
    Loss,
    Open,
}

impl Value {
    pub fn proved(proof: Option<Proof>) -> Self {
        match proof {
            Some(Proof::Win { .. }) => Self::Win,
            Some(Proof::Draw) => Self::Draw,
            Some(Proof::Loss { .. }) => Self::Loss,
            None => Self::Open,
        }
    }

    /// How a finished round went for `side`.
    pub fn reached(position: &Position, side: Side) -> Self {
        match position.status() {
            Status::Won(winner) if winner == side => Self::Win,
            Status::Won(_) => Self::Loss,
            Status::Full | Status::Hopeless => Self::Draw,
            Status::Playing => Self::Open,
        }
    }
}

pub fn setup(columns: usize, rows: usize, win_length: usize) -> Setup {
    Setup::new(Size::new(columns, rows).unwrap(), win_length, true).unwrap()
}

/// A position from rows of `X`, `O` and anything else, with spaces between the rows.
pub fn position(diagram: &str, win_length: usize, to_move: Side) -> Position {
    let rows: Vec<_> = diagram.split_whitespace().map(str::as_bytes).collect();
    let setup = setup(rows[0].len(), rows.len(), win_length);
    let stones =
        |mark| setup.size().points().filter(|at| rows[at.row()][at.column()] == mark).collect();
    Position::with_stones(setup, PerSide::new(stones(b'X'), stones(b'O')), to_move).unwrap()
}

pub fn legal_moves(position: &Position) -> Vec<Point> {
    position.setup().size().points().filter(|&point| position.check(point).is_ok()).collect()
}

/// An exactly solved position.
#[derive(Deserialize)]
pub struct Tactic {
    pub id: String,
    pub value: Value,
    k: usize,
    board: Vec<String>,
    to_move: char,
    move_values: Vec<String>,
}

impl Tactic {
    pub fn all() -> Vec<Self> {
        cases(include_str!("../cases/mnk-tactics.json"), "positions")
    }

    pub fn position(&self) -> Position {
        position(
            &self.board.join(" "),
            self.k,
            if self.to_move == 'X' { Side::First } else { Side::Second },
        )
    }

    /// The value for the other side, once the mover has played at `point`.
    pub fn value_after(&self, point: Point) -> Value {
        match self.move_values[point.row()].as_bytes()[point.column()] {
            b'W' => Value::Loss,
            b'D' => Value::Draw,
            _ => Value::Win,
        }
    }

    pub fn keeps_value(&self, decision: &Decision) -> bool {
        let values = (self.value, self.value_after(decision.advice.point));
        matches!(values, (Value::Win, Value::Loss) | (Value::Draw, Value::Draw) | (Value::Loss, _))
    }
}

/// An empty board whose value is known.
#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Setting {
    pub columns: usize,
    pub rows: usize,
    pub k: usize,
    pub value: Value,
}

impl Setting {
    /// The settings of up to `cells` cells. The file lists an oblong board only one way round.
    pub fn up_to(cells: usize) -> Vec<Self> {
        let mut settings: Vec<Self> = cases(include_str!("../cases/mnk-values.json"), "settings");
        settings.retain(|it| it.value != Value::Open && it.columns * it.rows <= cells);
        let turned = |&it: &Self| Self { columns: it.rows, rows: it.columns, ..it };
        let oblong: Vec<_> =
            settings.iter().filter(|it| it.columns != it.rows).map(turned).collect();
        [settings, oblong].concat()
    }

    pub fn start(&self) -> Position {
        Position::new(setup(self.columns, self.rows, self.k), Side::First)
    }

    /// The value that hard against hard ends with.
    pub fn self_play(&self, nodes: u64, seed: u64) -> Value {
        let hard = |seed| Contestant::new(Some(Level::Hard), nodes, seed);
        Value::reached(&play(self.start(), &mut [hard(seed), hard(!seed)]), Side::First)
    }

    /// Plays hard against every line of play, on each side that has a value to give away.
    /// Returns how many positions it met, or the moves of a round in which it fell short.
    pub fn defend(&self, nodes: u64, seed: u64) -> Result<usize, Vec<Point>> {
        let sides = if self.value == Value::Win { &Side::BOTH[..1] } else { &Side::BOTH };
        let mut hard = Contestant::new(Some(Level::Hard), nodes, seed);
        let mut met = 0;
        for &side in sides {
            let mut seen = HashSet::new();
            let mut pending = vec![self.start()];
            while let Some(position) = pending.pop() {
                if position.status() != Status::Playing {
                    if ![Value::Win, self.value].contains(&Value::reached(&position, side)) {
                        return Err(position.moves().to_vec());
                    }
                } else if position.to_move() != side {
                    pending
                        .extend(legal_moves(&position).into_iter().map(|at| after(&position, at)));
                } else if seen.insert(Side::BOTH.map(|side| position.stones(side))) {
                    pending.push(after(&position, hard.choose(&position)));
                }
            }
            met += seen.len();
        }
        Ok(met)
    }
}

fn cases<T: serde::de::DeserializeOwned>(json: &str, field: &str) -> Vec<T> {
    let mut file: serde_json::Value = serde_json::from_str(json).unwrap();
    serde_json::from_value(file[field].take()).unwrap()
}

pub fn after(position: &Position, point: Point) -> Position {
    let mut next = position.clone();
    next.play(point).unwrap();
    next
}

/// A level with a node budget; with no level, a player of random moves.
pub struct Contestant {
    level: Option<Level>,
    nodes: u64,
    bot: Bot,
    random: fastrand::Rng,
}

impl Contestant {
    pub fn new(level: Option<Level>, nodes: u64, seed: u64) -> Self {
        Self { level, nodes, bot: Bot::new(seed), random: fastrand::Rng::with_seed(seed) }
    }

    pub fn choose(&mut self, position: &Position) -> Point {
        match self.level {
            Some(level) => {
                self.bot
                    .choose(position, level.into(), &Budget::work(self.nodes))
                    .unwrap()
                    .advice
                    .point
            }
            None => self.random.choice(legal_moves(position)).unwrap(),
        }
    }
}

/// Plays a round to its end. The first contestant is X.
pub fn play(mut position: Position, contestants: &mut [Contestant; 2]) -> Position {
    while position.status() == Status::Playing {
        let point = contestants[position.to_move() as usize].choose(&position);
        position.play(point).unwrap();
    }
    position
}

/// Each level and the one below it.
pub const LADDER: [(Level, Option<Level>); 3] =
    [(Level::Easy, None), (Level::Medium, Some(Level::Easy)), (Level::Hard, Some(Level::Medium))];

/// The share of the points that `level` takes from `below`, with starts alternating.
pub fn score(
    setup: Setup,
    (level, below): (Level, Option<Level>),
    rounds: usize,
    nodes: u64,
) -> f64 {
    let mut contestants =
        [Contestant::new(Some(level), nodes, 1), Contestant::new(below, nodes, 2)];
    let points = |starter| match Value::reached(
        &play(Position::new(setup, starter), &mut contestants),
        Side::First,
    ) {
        Value::Win => 1.0,
        Value::Draw => 0.5,
        _ => 0.0,
    };
    Side::BOTH.into_iter().cycle().take(rounds).map(points).sum::<f64>() / rounds as f64
}
