//! The rules engine against GNU Go, on seeded random games under both ko rules.
#![cfg(not(target_arch = "wasm32"))]

#[expect(dead_code, reason = "only GNU Go is started here")]
#[path = "../tools/go_lab/client.rs"]
mod client;
#[path = "../tools/go_lab/gnugo.rs"]
mod gnugo;

use std::io;

use client::Client;
use fastrand::Rng;
use laukums::engine::go::{Illegal, Move, Phase, Position, Rules, Setup};
use laukums::engine::{PointSet, Side, Size};

/// Mostly small boards, where positions repeat.
const SIDES: [usize; 10] = [2, 3, 3, 4, 4, 5, 5, 7, 9, 13];
const MOVES_PER_POINT: usize = 3;
const FEWEST_MOVES: usize = 60;
const PASS_SHARE: f32 = 0.03;

#[derive(Debug, Default)]
struct Seen {
    positions: usize,
    captures: usize,
    kos: usize,
    superkos: usize,
}

#[test]
fn a_few_random_games_agree_with_gnu_go() -> io::Result<()> {
    compare(16)
}

#[test]
#[ignore = "takes a minute"]
fn a_thousand_random_games_agree_with_gnu_go() -> io::Result<()> {
    compare(1000)
}

fn compare(games: u64) -> io::Result<()> {
    for (rules, flag) in
        [(Rules::Japanese, "--simple-ko"), (Rules::Chinese, "--positional-superko")]
    {
        let mut referee = gnugo::start(Size::new(9, 9).unwrap(), &[flag])?;
        let mut seen = Seen::default();
        for seed in 0..games {
            let side = SIDES[seed as usize % SIDES.len()];
            referee.ask(&format!("boardsize {side}"))?;
            referee.ask("clear_board")?;
            play(
                Setup::even(Size::new(side, side).unwrap(), rules),
                seed,
                &mut referee,
                &mut seen,
            )?;
        }
        println!("{rules:?}, {games} games: {seen:?}");
        assert!(seen.captures > 0 && seen.kos > 0);
        assert_eq!(seen.superkos > 0, rules == Rules::Chinese);
    }
    Ok(())
}

fn play(setup: Setup, seed: u64, referee: &mut Client, seen: &mut Seen) -> io::Result<()> {
    let (size, mut position, mut rng) = (setup.size(), Position::new(setup), Rng::with_seed(seed));
    let points = |referee: &mut Client, question: String| {
        let names = referee.ask(&question)?;
        io::Result::Ok(
            names.split_whitespace().map(|name| size.parse(name).unwrap()).collect::<PointSet>(),
        )
    };
    for turn in 0..FEWEST_MOVES.max(MOVES_PER_POINT * size.points().count()) {
        if position.phase() != Phase::Playing {
            break;
        }
        let (mover, context) =
            (gnugo::colour(position.to_move()), format!("{setup:?}, seed {seed}, move {turn}"));
        let with_verdict = |verdict| {
            size.points().filter(|&point| position.check(point) == verdict).collect::<Vec<_>>()
        };
        let legal = with_verdict(Ok(()));
        assert_eq!(
            PointSet::from_iter(legal.clone()),
            points(referee, format!("all_legal {mover}"))?,
            "{context}"
        );
        seen.positions += 1;
        seen.kos += with_verdict(Err(Illegal::Ko)).len();
        seen.superkos += with_verdict(Err(Illegal::Superko)).len();

        let play =
            rng.choice(legal).filter(|_| rng.f32() >= PASS_SHARE).map_or(Move::Pass, Move::Place);
        position.play(play).unwrap();
        referee.ask(&format!("play {mover} {}", gnugo::vertex(size, play)))?;
        for side in Side::BOTH {
            let colour = gnugo::colour(side);
            assert_eq!(
                position.board().stones(side),
                points(referee, format!("list_stones {colour}"))?,
                "{context}"
            );
            assert_eq!(
                position.captures(side).to_string(),
                referee.ask(&format!("captures {colour}"))?,
                "{context}"
            );
        }
    }
    seen.captures += position.captures(Side::First) + position.captures(Side::Second);
    Ok(())
}
