//! The search's board against the rules, and its tactics.

use super::*;
use crate::bot::go::board::{Colour, LadderReader, Vertex};

fn vertex(board: &FastBoard, position: &Position, name: &str) -> Vertex {
    board.layout().vertex_of(position.setup().size().parse(name).unwrap())
}

#[test]
fn the_fast_board_agrees_with_the_rules_on_random_games() {
    let mut rng = Rng::with_seed(1);
    for (columns, rows) in [(2, 2), (3, 4), (5, 5), (9, 9), (2, 25), (25, 25)] {
        let mut position = empty(columns, rows, Rules::Japanese);
        let mut board = FastBoard::from(&position);
        let layout = board.layout();
        for _ in 0..(3 * columns * rows).clamp(200, 900) {
            let legal: Vec<_> = position
                .board()
                .empty()
                .iter()
                .filter(|&point| position.check(point).is_ok())
                .collect();
            assert_eq!(
                board.empties().filter(|&vertex| board.is_legal(vertex)).count(),
                legal.len()
            );
            let Some(point) = rng.choice(legal) else { break };
            let (vertex, occupied) = (layout.vertex_of(point), position.board().occupied().len());
            assert!(board.is_legal(vertex));
            let self_atari = board.is_self_atari(vertex);
            position.play(Move::Place(point)).unwrap();
            board.play(vertex);
            assert!(board.is_same_position(&FastBoard::from(&position)));
            let earlier = position.recent_moves().nth(1).map(|(_, board)| board);
            for (earlier, board) in
                earlier.into_iter().flat_map(|it| [(it, board.clone()), (it, (&position).into())])
            {
                let taken_back = board.taken_back().taken_back();
                let is_same = |at| {
                    taken_back.colour(layout.vertex_of(at))
                        == earlier.at(at).map_or(Colour::Empty, Colour::from)
                };
                assert!(earlier.size().points().all(is_same));
            }
            let liberties = position.board().liberties(position.board().chain(point)).len();
            assert_eq!(board.liberties::<4>(vertex).len(), liberties.min(4));
            assert_eq!(self_atari, liberties == 1 && position.board().occupied().len() > occupied);
        }
    }
}

#[test]
fn a_ladder_works_unless_a_stone_breaks_it() {
    for (breaker, escapes) in [(".", false), ("X", true)] {
        let text = format!(".O..... OXO.... O...... ....... ....... ....{breaker}.. .......");
        let position = position(&text, Rules::Chinese);
        let board = FastBoard::from(&position);
        assert_eq!(LadderReader::new().escapes(&board, vertex(&board, &position, "B5")), escapes);
    }
}

#[test]
fn a_ladder_wins_capture_go_unless_the_hunter_is_in_atari_or_needs_more_stones() {
    for (corner, stones, atari) in [("..", 1, Some("C6")), ("OX", 1, None), ("..", 2, None)] {
        let text = format!(".X...{corner} XO..... X...... ....... ....... ....... .......");
        let position = position(&text, Rules::Capture(1));
        let board = FastBoard::from(&position);
        let expected = atari.map(|name| vertex(&board, &position, name));
        assert_eq!(LadderReader::new().winning_chase(&board, stones), expected, "{text}");
    }
}

#[test]
fn only_a_killable_eye_space_has_a_vital_point() {
    for (text, vital) in
        [("...O. OOOO.", Some("B2")), ("....O OOOOO", None), ("...O. ..OO. OOO..", Some("B3"))]
    {
        let position = position(text, Rules::Chinese);
        let board = FastBoard::from(&position);
        let found = board.nakade(vertex(&board, &position, "A2"), Colour::White);
        assert_eq!(found, vital.map(|name| vertex(&board, &position, name)), "{text}");
    }
}

#[test]
fn only_chains_with_two_real_eyes_are_pass_alive() {
    for (text, points) in [
        (".X.X... XXXX... .......", 8),
        (".XO.X.. XXXXX.. .......", 10),
        ("...X... XXXX... .......", 0),
        (".X.X... XXXOO.. .......", 0),
    ] {
        let board = FastBoard::from(&position(text, Rules::Chinese));
        let owners = board.pass_alive();
        let safe = board.vertices().filter(|&vertex| owners[vertex] == Colour::Black);
        assert_eq!(safe.count(), points, "{text}");
    }
}
