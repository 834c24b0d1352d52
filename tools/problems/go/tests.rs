//! The provers against known shapes, and against searches that take no short cuts.

use laukums::engine::Side;

use super::bits::Bits;
use super::board::Board;
use super::contest::{Contest, Prize};
use super::fight::{Fight, Kind};
use super::intuition::Intuition;
use super::problem::Task;
use super::record::{self, Record};
use super::siege::Siege;
use super::solution::Flaw;
use crate::course::Game;
use crate::diagram::Diagram;
use crate::prove;
use crate::tests::{STRIDE, sets};

/// What Black gets by moving first against, or for, the chain at `target`, and by which moves.
fn best(rows: &str, target: &str) -> Result<(Prize, String), Flaw> {
    let diagram = Diagram::parse(&Vec::from_iter(rows.split_whitespace())).unwrap();
    let (board, target) = (Board::from(diagram), diagram.point(target).unwrap().into());
    let mut contest =
        Contest::of_siege(&board, Siege::new(&board, target), Side::First, 1_000_000)?;
    let (turn, _) = contest.solve(&board, usize::MAX, &mut Intuition::new())?;
    let names: Vec<_> = turn.right_points().map(|point| board.size.name(point)).collect();
    Ok((contest.prize, names.join(" ")))
}

#[test]
fn the_textbook_eye_spaces_have_their_textbook_results() {
    let top = "......... ......... ......... ......... .........";
    let shape = |bottom: &str, target| best(&format!("{top} {bottom}"), target);
    let outright = |name: &str| Ok((Prize::Outright, name.to_owned()));
    let bulky_five = "XXXXX.... OOOOX.... ..OOX.... ...OX....";
    assert_eq!(shape(bulky_five, "A3"), outright("B1"));
    let straight_four = "......... XXXXXXXX. XOOOOOOX. XO....OX.";
    assert_eq!(shape(straight_four, "B2"), Err(Flaw::Lost));
    let square_four = "XXXX..... OOOX..... ..OX..... ..OX.....";
    assert_eq!(shape(square_four, "A3"), Err(Flaw::Settled));
    // With no outside liberty, six in the corner dies.
    let six_in_the_corner = "XXXXX.... OOOOX.... ...OX.... ...OX....";
    assert_eq!(shape(six_in_the_corner, "A3"), outright("B2"));
}

#[test]
fn one_outside_liberty_turns_six_in_the_corner_into_a_ko_and_two_save_it() {
    let top = "......... ......... ......... .........";
    let one = format!("{top} ......... XXXXXX... OOOOXX... ...OXX... ...O.X...");
    assert_eq!(best(&one, "A3"), Ok((Prize::Ko, "B1".to_owned())));
    let two = format!("{top} ......... XXXXXX... OOOOXX... ...O.X... ...O.X...");
    assert_eq!(best(&two, "A3"), Err(Flaw::Lost));
}

#[test]
fn a_group_that_can_only_share_its_liberties_lives_in_seki() {
    let top = "......... ......... ......... ......... ......... .........";
    let rows = format!("{top} OOOOOOOOO OXXXXXXXO OX.OOO..O");
    assert_eq!(best(&rows, "B2"), Ok((Prize::Seki, "H1".to_owned())));
}

/// Whether every move of White's, anywhere, leaves Black a capture within `moves`.
fn is_doomed(fight: &Fight, board: &Board, moves: usize) -> bool {
    let captures = |board: Board| {
        let mut tries = board.moves(Side::First, board.all);
        tries.any(|(_, next)| is_doomed(fight, &next, moves - 1))
    };
    match fight.liberties(board).len() {
        0 => true,
        liberties if liberties > moves => false,
        _ => {
            board.moves(Side::Second, board.all).all(|(_, it)| captures(it))
                && captures(board.pass())
        }
    }
}

#[test]
fn a_search_of_every_move_without_zones_finds_the_same_short_captures() {
    let (mut compared, mut intuition) = (0, Intuition::new());
    for (set, text) in
        sets(Game::Go).filter(|(set, _)| !["kill", "live", "endgame"].contains(&&*set.id))
    {
        let is_short = |game: &&str| (1..=3).any(|n| game.contains(&format!("GN[{}-{n}-", set.id)));
        for game in record::games(&text).filter(is_short).step_by(STRIDE) {
            let Record { id, problem, .. } = prove::go_problem(&set, game, &mut intuition).unwrap();
            if let Task::Fight(fight @ Fight { kind: Kind::Hunt, .. }) = problem.task {
                let (board, left) = (problem.board, problem.level() - 1);
                let tries = board.moves(Side::First, board.all);
                let winning = tries.filter(|(_, next)| is_doomed(&fight, next, left));
                let winning: Bits = winning.map(|(at, _)| at).collect();
                assert_eq!(winning, problem.solution.right_points().collect(), "{id}");
                compared += 1;
            }
        }
    }
    assert!(compared >= 10, "only {compared} problems were compared");
}
