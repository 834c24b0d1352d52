//! Seeded games and seeded damage, for the tests of every format.

use fastrand::Rng;

use crate::engine::go::{self, Edit, Halves, Move, Phase, Rules, Step};
use crate::engine::mnk::{self, Mark, Series};
use crate::engine::{Game, Level, PerSide, Player, Point, PointSet, Property, Side, Size};

const WORDS: [&str; 7] =
    ["Ābele", "a]b", "c:\\", "<b>\"bold\"</b>", "(;B[aa])", "碁 🐱", "x [3k]: y"];

pub fn seeded(count: u64) -> impl Iterator<Item = Rng> {
    (0..count).map(Rng::with_seed)
}

pub fn game(rng: &mut Rng) -> Game {
    match rng.u8(..3) {
        0 => series(rng).into(),
        1 => played(rng).into(),
        _ => record(rng).into(),
    }
}

/// Rounds of tic-tac-toe, with undos.
pub fn series(rng: &mut Rng) -> Series {
    let size = Size::new(rng.usize(2..=10), rng.usize(2..=10)).unwrap();
    let win_length = rng.usize(2..=size.columns().min(size.rows()));
    let setup = mnk::Setup::new(size, win_length, rng.bool()).unwrap();
    let marks = PerSide::new("🇱🇻", "Ž");
    let marks = PerSide::from_fn(|side| rng.bool().then(|| Mark::new(marks[side]).unwrap()));
    let mut series = Series::new(setup, side(rng), players(rng), marks);
    for _ in 0..rng.usize(..120) {
        match rng.u8(..10) {
            0 => _ = series.round.back(),
            1 => _ = series.next_round(),
            _ => _ = series.play(point(rng, size)),
        }
    }
    series
}

/// A game of Go as the page makes it: legal moves, undos, counting, resuming and resigning.
pub fn played(rng: &mut Rng) -> go::Game {
    let size = Size::new(rng.usize(2..=25), rng.usize(2..=25)).unwrap();
    played_on(rng, size)
}

pub fn played_on(rng: &mut Rng, size: Size) -> go::Game {
    let rules = [Rules::Simple, Rules::Japanese, Rules::Chinese, Rules::Capture(rng.u8(1..=99))];
    let handicap = Some(rng.usize(2..20)).filter(|&it| it <= go::max_handicap(size)).unwrap_or(0);
    let komi = Halves(if rng.bool() { rng.i32(-20..20) } else { 50 * rng.i32(-25..=25) });
    let setup = go::Setup::new(size, rng.choice(rules).unwrap(), komi, handicap).unwrap();
    let mut game = go::Game::new(setup, &Edit::handicap(size, handicap).unwrap(), players(rng));
    for _ in 0..rng.usize(..200) {
        match (game.phase(), rng.u8(..24)) {
            (Phase::Over(_), _) | (_, 0 | 1) => _ = game.record.back(),
            (Phase::Counting, 2..8) => game.record.advance(Step::Count(game.dead().into())),
            (Phase::Counting, 8..12) => game.record.advance(Step::Resume),
            (Phase::Counting, _) => _ = game.toggle(point(rng, size)),
            (_, 2) => game.record.advance(Step::Resign(side(rng))),
            (_, 3..7) => _ = game.play(Move::Pass),
            _ => _ = game.play(Move::Place(point(rng, size))),
        }
    }
    game
}

/// A game of Go as a file can make it: any steps anywhere in the tree, with notes.
pub fn record(rng: &mut Rng) -> go::Game {
    let size = Size::new(rng.usize(2..=25), rng.usize(2..=25)).unwrap();
    let setup = go::Setup::new(size, Rules::Japanese, Halves(0), 0).unwrap();
    let names = PerSide::from_fn(|_| Player { computer: None, ..player(rng) });
    let mut game = go::Game::new(setup, &edit(rng, size), names);
    let record = &mut game.record;
    let mut tip = record.cursor();
    for _ in 0..rng.usize(..100) {
        match rng.u8(..12) {
            0 => tip = record.id(rng.usize(..record.ids().len())).unwrap(),
            1 => tip = record.attach(tip, Step::Edit(edit(rng, size).into())),
            2 => tip = record.attach(tip, Step::Note),
            3 => tip = record.attach(tip, Step::Move(side(rng), Move::Pass)),
            _ => tip = record.attach(tip, Step::Move(side(rng), Move::Place(point(rng, size)))),
        }
        if record.notes(tip).is_empty() && rng.u8(..4) == 0 {
            let name = rng.choice(["C", "LB", "XYZ"]).unwrap().into();
            let values = vec![format!("aa:{}\n", word(rng)), word(rng)];
            record.notes_mut(tip).push(Property { name, values });
        }
    }
    record.go_to(tip);
    game.recorded_end = record.main_line().last();
    game
}

/// Changes, removes or repeats a few stretches of `bytes`.
pub fn damage(rng: &mut Rng, bytes: &[u8]) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    for _ in 0..rng.usize(1..=4) {
        let start = rng.usize(..=bytes.len());
        let end = bytes.len().min(start + rng.usize(..8));
        let patch = match rng.u8(..4) {
            0 => vec![rng.u8(..)],
            1 => vec![*rng.choice(b"()[];:\\\"{},BWa9").unwrap()],
            2 => bytes[start..end].repeat(3),
            _ => Vec::new(),
        };
        bytes.splice(start..end, patch);
    }
    bytes
}

pub fn point(rng: &mut Rng, size: Size) -> Point {
    size.point_at(rng.usize(..size.area())).unwrap()
}

fn edit(rng: &mut Rng, size: Size) -> Edit {
    let mut points = || (0..rng.usize(..6)).map(|_| point(rng, size)).collect::<PointSet>();
    Edit { add: PerSide::new(points(), points()), clear: points(), to_move: Some(side(rng)) }
}

fn players(rng: &mut Rng) -> PerSide<Player> {
    PerSide::from_fn(|_| player(rng))
}

fn player(rng: &mut Rng) -> Player {
    let computer = rng.choice(Level::ALL).filter(|_| rng.bool());
    Player { name: rng.bool().then(|| word(rng)), computer }
}

fn side(rng: &mut Rng) -> Side {
    rng.choice(Side::BOTH).unwrap()
}

fn word(rng: &mut Rng) -> String {
    rng.choice(WORDS).unwrap().into()
}
