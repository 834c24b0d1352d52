//! Seeded games and seeded damage, for the tests of every format.

use fastrand::Rng;

use super::ancestry::{Ancestry, Count};
use super::sgf;
use crate::engine::go::{self, Edit, Halves, Move, Origin, Phase, Rules, Step};
use crate::engine::mnk::{self, Mark, Series};
use crate::engine::{
    Game, Grade, NodeId, PerSide, Player, Point, PointSet, Property, Record, Seat, Side, Size, Tree,
};

const WORDS: [&str; 7] =
    ["Ābele", "a]b", "c:\\", "<b>\"bold\"</b>", "(;B[aa])", "碁 🐱", "x [3k]: y"];

pub fn seeded(count: u64) -> impl Iterator<Item = Rng> {
    (0..count).map(Rng::with_seed)
}

pub fn game(rng: &mut Rng) -> Game {
    match rng.u8(..4) {
        0 => series(rng).into(),
        3 => five(rng).into(),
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
        let current = series.current();
        match rng.u8(..10) {
            0 => _ = series.round_mut(current).undo(),
            1 => _ = series.next_round(),
            _ => _ = series.take(mnk::Step::Place(point(rng, size))),
        }
    }
    series
}

/// Rounds of five in a row, under any rules, and sometimes from a set-up position.
pub fn five(rng: &mut Rng) -> Series {
    let size = Size::new(rng.usize(5..=20), rng.usize(5..=20)).unwrap();
    let setup = mnk::Setup::five(size, rng.choice(mnk::Rules::ALL).unwrap()).unwrap();
    let Edit { add, .. } = edit(rng, size);
    let study = Series::study(setup, add, side(rng)).filter(|_| rng.u8(..4) == 0);
    let setup = setup.with_swap2(rng.bool());
    let mut series =
        study.unwrap_or_else(|| Series::new(setup, side(rng), players(rng), PerSide::default()));
    let crowd = Size::new(size.columns().min(7), size.rows().min(7)).unwrap();
    for _ in 0..rng.usize(..150) {
        let current = series.current();
        match rng.u8(..10) {
            0 => _ = series.round_mut(current).undo(),
            1 => _ = series.next_round(),
            2 | 3 => _ = series.take(mnk::Step::Choose(rng.choice(mnk::Choice::ALL).unwrap())),
            4 => _ = series.take(mnk::Step::Place(point(rng, size))),
            _ => _ = series.take(mnk::Step::Place(point(rng, crowd))),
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
        let head = game.record.head().node();
        match (game.record.position().phase(), rng.u8(..26)) {
            (_, 24) => {
                let from = game.record.tree().id(rng.usize(..game.record.tree().ids().len()));
                let mut cursor = game.record.cursor_at(from.unwrap());
                let side = cursor.position().to_move();
                game.record.try_step(&mut cursor, Step::Move(side, Move::Pass));
            }
            (_, 25) => _ = game.record.redo(),
            (Phase::Over(_), _) | (_, 0 | 1) => _ = game.record.undo(),
            (Phase::Counting, 2..8) => {
                game.record.play(Step::Count(game.marks_at(head).unwrap_or_default().into()));
            }
            (Phase::Counting, 8..12) => game.record.play(Step::Resume),
            (Phase::Counting, _) => {
                game.mark(game.record.position().board().chain(point(rng, size)))
            }
            (_, 2) => game.record.play(Step::Resign(side(rng))),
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
    let (mut tree, mut tip) = (Tree::default(), NodeId::ROOT);
    for _ in 0..rng.usize(..100) {
        tip = match rng.u8(..12) {
            0 => tree.id(rng.usize(..tree.ids().len())).unwrap(),
            1 => tree.attach(tip, Step::Edit(edit(rng, size).into())),
            2 => tree.attach(tip, Step::Note),
            3 => tree.attach(tip, Step::Move(side(rng), Move::Pass)),
            _ => tree.attach(tip, Step::Move(side(rng), Move::Place(point(rng, size)))),
        };
    }
    let (start, end) = (edit(rng, size), tree.main_line(NodeId::ROOT).last().unwrap());
    let record = Record::from_tree(go::Position::with_stones(setup, &start), tree, end, end);
    let names = PerSide::from_fn(|_| Player { seat: Seat::Local, ..player(rng) });
    let mut game =
        Game::from(go::Game { origin: Origin::File, ..go::Game::from_record(record, names) });
    for id in game.ids() {
        if rng.u8(..4) == 0 {
            let name = rng.choice(["C", "LB", "TR", "BL", "EV", "XYZ", "BM", "QU"]).unwrap().into();
            let label = format!("aa:{}\n", word(rng));
            let first = rng.choice([label, "ab".into(), "90.50".into()]);
            let values = vec![first.unwrap(), word(rng)];
            sgf::set_notes(&mut game, id, vec![Property { name, values }]);
        }
    }
    let Game::Go(game) = game else { unreachable!("it was made as Go") };
    *game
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
    let seat = Grade::new(rng.u8(..20)).map_or(Seat::Local, Seat::Computer);
    Player { name: rng.bool().then(|| word(rng)), seat }
}

fn side(rng: &mut Rng) -> Side {
    rng.choice(Side::BOTH).unwrap()
}

fn word(rng: &mut Rng) -> String {
    rng.choice(WORDS).unwrap().into()
}

pub fn ancestry(rng: &mut Rng) -> Ancestry {
    let count = |rng: &mut Rng| Count { plays: rng.u32(..400), edits: rng.u32(..3) };
    (0..rng.usize(..4)).map(|_| (rng.u32(..), count(rng))).collect()
}
