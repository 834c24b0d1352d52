//! The rules of Go, on boards drawn as text.

use super::*;
use crate::engine::diagram::diagram;
use crate::engine::{PointSet, Side, Size};

fn position(text: &str, rules: Rules, to_move: Side) -> Position {
    let board = diagram(text);
    Position::with_stones(Setup::even(board.size, rules), &Edit::new(board.stones, Some(to_move)))
}

fn play(position: &mut Position, moves: &str) -> Result<(), Illegal> {
    let size = position.setup().size();
    moves
        .split(' ')
        .try_for_each(|name| position.play(size.parse(name).map_or(Move::Pass, Move::Place)))
}

fn names(size: Size, points: PointSet) -> String {
    points.iter().map(|point| size.name(point)).collect::<Vec<_>>().join(" ")
}

/// Black's and White's Japanese territory; stones in lower case are dead.
fn territory(text: &str) -> (usize, usize) {
    let score = Score::new(&position(text, Rules::Japanese, Side::First), diagram(text).marked);
    (score.territory[Side::First].len(), score.territory[Side::Second].len())
}

#[test]
fn suicide_is_refused_unless_the_move_captures() {
    assert_eq!(
        play(&mut position(".O. O.. ...", Rules::Simple, Side::First), "A3"),
        Err(Illegal::Suicide)
    );
    let mut capturing = position(".OX OX. X..", Rules::Simple, Side::First);
    assert_eq!(play(&mut capturing, "A3"), Ok(()));
    assert_eq!(capturing.captures(Side::First), 2);
}

#[test]
fn a_ko_may_be_retaken_only_after_another_move_and_undo_restores_the_ban() {
    let mut position = position(".XO.. XO.O. .XO.. .....", Rules::Japanese, Side::First);
    assert_eq!(play(&mut position, "C3 B3"), Err(Illegal::Ko));
    assert_eq!(play(&mut position, "E1 A1 B3"), Ok(()));
    (0..3).for_each(|_| position.retract());
    assert_eq!(names(position.setup().size(), position.ko_points()), "B3");
    assert_eq!((position.captures(Side::First), position.captures(Side::Second)), (1, 0));
}

#[test]
fn snapback_is_legal() {
    let mut position = position("..X.. OOX.. XX... .....", Rules::Simple, Side::First);
    assert_eq!(play(&mut position, "A4 B4 A4"), Ok(()));
    assert_eq!(position.captures(Side::First), 3);
}

#[test]
fn sending_two_and_returning_one_is_refused_only_under_superko() {
    let board = "O.X.X OOOX. ..... .....";
    assert_eq!(play(&mut position(board, Rules::Japanese, Side::First), "B4 D4 C4"), Ok(()));
    assert_eq!(
        play(&mut position(board, Rules::Chinese, Side::First), "B4 D4 C4"),
        Err(Illegal::Superko)
    );
}

#[test]
fn two_passes_end_the_game_or_open_the_count() {
    let after_passes = |rules| {
        let mut position = position("X.. ... ...", rules, Side::First);
        play(&mut position, "pass pass").unwrap();
        assert_eq!(play(&mut position, "B2"), Err(Illegal::NotPlaying));
        position.phase()
    };
    assert_eq!(
        after_passes(Rules::Simple),
        Phase::Over(Outcome::Win(Side::First, Victory::Points(Halves(2))))
    );
    assert_eq!(after_passes(Rules::Capture(1)), Phase::Over(Outcome::Draw));
    assert_eq!(after_passes(Rules::Japanese), Phase::Counting);
}

#[test]
fn capture_go_ends_when_the_goal_is_reached() {
    let mut position = position("OX.XO ..... .....", Rules::Capture(2), Side::First);
    play(&mut position, "A2 C1").unwrap();
    assert_eq!(position.phase(), Phase::Playing);
    play(&mut position, "E2").unwrap();
    assert_eq!(position.phase(), Phase::Over(Outcome::Win(Side::First, Victory::Captures)));
}

#[test]
fn handicap_stones_stand_where_gtp_puts_them() {
    let stones = |columns, rows, count| {
        let size = Size::new(columns, rows).unwrap();
        Edit::handicap(size, count)
            .map(|edit| names(size, edit.add[Side::First]))
            .map_err(|error| error.max)
    };
    assert_eq!(stones(19, 19, 3).unwrap(), "D16 Q16 D4");
    assert_eq!(stones(19, 19, 7).unwrap(), "D16 Q16 D10 K10 Q10 D4 Q4");
    assert_eq!(stones(13, 9, 5).unwrap(), "D7 K7 G5 D3 K3");
    assert_eq!(
        [stones(7, 7, 5), stones(10, 10, 5), stones(5, 5, 2), stones(9, 9, 1)],
        [Err(4), Err(4), Err(0), Err(9)]
    );
}

#[test]
fn a_row_of_false_eyes_must_all_be_filled() {
    assert_eq!(territory("..X.XX.XO. ..XXOOXXO. ..XOOOOOO. ..XO......"), (8, 9));
}

#[test]
fn two_one_point_eyes_are_territory_even_with_neutral_points_outside() {
    assert_eq!(territory(".X.X.O.O. XXXX.OOOO"), (2, 2));
}

#[test]
fn an_eye_in_seki_is_no_territory_even_with_a_dead_stone_in_it() {
    assert_eq!(territory(".o.X.O.x. XXXXOOOOO"), (0, 0));
    assert_eq!(territory("...X.O... XXXXOOOOO"), (3, 3));
}

#[test]
fn a_one_eyed_group_that_can_connect_is_not_in_seki() {
    assert_eq!(territory(".X.X.X.X XX.XXXXX OOOOOOOO").0, 3);
}

#[test]
fn results_are_read_as_records_write_them() {
    let read = |text| Outcome::parse(text).map(|outcome| outcome.to_string());
    for (text, normal) in
        [("B+Resign", "B+R"), ("w+3.50", "W+3.5"), ("Draw", "0"), ("W+4.25", "W+"), ("B+T", "B+T")]
    {
        assert_eq!(read(text).as_deref(), Some(normal));
    }
    assert_eq!(read("Void"), None);
}
