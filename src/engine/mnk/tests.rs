//! The rules of the line games, on boards drawn as text.

use super::*;
use crate::engine::diagram::diagram;
use crate::engine::{Side, Size};

fn position(text: &str, win_length: usize, to_move: Side) -> Position {
    let board = diagram(text);
    let setup = Setup::new(board.size, win_length, true).unwrap();
    Position::with_stones(setup, board.stones, to_move).unwrap()
}

/// What comes of a stone of `colour` on the point drawn as `*`, with free points all around.
fn try_star(rules: Rules, colour: Side, rows: &str) -> Result<Status, Illegal> {
    let rows: Vec<_> = rows.split_whitespace().map(|row| format!("...{row:.<12}")).collect();
    let text = format!("{0} {0} {0} {1} {0} {0} {0} {0}", ".".repeat(15), rows.join(" "));
    let board = diagram(&text.replace('*', "."));
    let star = board.size.point_at(text.replace(' ', "").find('*').unwrap()).unwrap();
    let setup = Setup::five(board.size, rules).unwrap();
    let mut position = Position::with_stones(setup, board.stones, colour).unwrap();
    position.play(star).map(|()| position.status())
}

fn renju(rows: &str) -> Result<Status, Illegal> {
    try_star(Rules::Renju, Side::First, rows)
}

#[test]
fn one_move_can_complete_several_lines_longer_than_the_win_length() {
    let mut position = position("XX.XX OOXOO .OXO.", 3, Side::First);
    let size = position.setup().size();
    position.play(size.parse("C3").unwrap()).unwrap();
    let ends: Vec<_> =
        position.winning_lines().iter().map(|l| size.name(l.from) + &size.name(l.to)).collect();
    assert_eq!(ends, ["A3E3", "C3C1"]);
    assert_eq!(position.play(size.parse("A1").unwrap()), Err(Illegal::Over));
}

#[test]
fn an_open_line_is_hopeless_for_a_side_with_too_few_moves_left() {
    // O needs both free cells of the bottom row, and gets only one.
    assert_eq!(position("XOO OXX ..O", 3, Side::First).status(), Status::Hopeless);
    assert_eq!(position("XO. OXX ..O", 3, Side::First).status(), Status::Playing);
}

#[test]
fn six_in_a_row_wins_is_nothing_or_is_forbidden_by_the_rules_and_the_colour() {
    let six =
        |rules| [try_star(rules, Side::First, "XXX*XX"), try_star(rules, Side::Second, "OOO*OO")];
    let [black_wins, white_wins] = Side::BOTH.map(|side| Ok(Status::Won(side)));
    assert_eq!(six(Rules::Freestyle), [black_wins, white_wins]);
    assert_eq!(six(Rules::Exact), [Ok(Status::Playing); 2]);
    assert_eq!(six(Rules::Renju), [Err(Illegal::Forbidden(Foul::Overline)), white_wins]);
}

#[test]
fn two_fours_are_forbidden_also_on_one_line_but_a_straight_four_is_one() {
    for rows in ["X.X*X.X", "XX.*X.XX", "XXX.*.XXX", "OXXX* ....X ....X ....X ....O"] {
        assert_eq!(renju(rows), Err(Illegal::Forbidden(Foul::DoubleFour)), "{rows}");
    }
    // The second would be a four on the right too, if that did not make six.
    for rows in ["XX*X", "X.X*X.XX"] {
        assert_eq!(renju(rows), Ok(Status::Playing), "{rows}");
    }
}

#[test]
fn two_open_threes_are_forbidden_and_a_four_with_a_three_is_not() {
    for rows in ["XX* ..X ..X", "X.X* ...X .... ...X", "XX*.. .X.X. X...X"] {
        assert_eq!(renju(rows), Err(Illegal::Forbidden(Foul::DoubleThree)), "{rows}");
    }
    assert_eq!(renju("XXX* ...X ...X"), Ok(Status::Playing));
    assert_eq!(try_star(Rules::Renju, Side::Second, "OO* ..O ..O"), Ok(Status::Playing));
}

#[test]
fn a_three_that_cannot_become_a_straight_four_is_false() {
    for rows in ["OXX* ...X ...X", "O.XX*.O ....X ....X", "X..XX*..X .....X .....X"] {
        assert_eq!(renju(rows), Ok(Status::Playing), "{rows}");
    }
}

#[test]
fn a_three_is_false_if_the_point_that_makes_it_a_four_is_forbidden() {
    // The gap in the top three would make a second four, down its column.
    assert_eq!(renju("X.X* .X.X .X.X .X.. .O.."), Ok(Status::Playing));
    assert_eq!(renju("X.X* ...X ...X"), Err(Illegal::Forbidden(Foul::DoubleThree)));
}

#[test]
fn five_wins_whatever_else_it_makes() {
    for rows in [
        "XXXX*.. ...XXX. ..X.X.X",
        "XXXX*... ....XX.. ....X.X. ....X..X",
        "....X ....X XXXX* ....X ....X ....X",
    ] {
        assert_eq!(renju(rows), Ok(Status::Won(Side::First)), "{rows}");
    }
}

/// Takes points, and choices by their names.
fn swap2(starter: Side, steps: &str) -> Position {
    let setup = Setup::five(Size::new(15, 15).unwrap(), Rules::Renju).unwrap().with_swap2(true);
    let mut position = Position::new(setup, starter);
    for word in steps.split_whitespace() {
        let choice = Choice::ALL.into_iter().find(|it| format!("{it:?}") == word);
        let step = choice.map(Step::Choose).or(setup.size().parse(word).map(Step::Place));
        position.take(step.unwrap()).unwrap();
    }
    position
}

#[test]
fn swap2_gives_each_step_to_the_right_player_and_white_moves_after_the_choice() {
    for starter in Side::BOTH {
        for (steps, authors, starter_has_black) in [
            ("H8 I9 J8 White A1 A2", "111221", true),
            ("H8 I9 J8 Black A1 A2", "111212", false),
            ("H8 I9 J8 TwoMore A1 A2 White A3", "11122211", false),
            ("H8 I9 J8 TwoMore A1 A2 Black A3", "11122212", true),
        ] {
            let position = swap2(starter, steps);
            let number = |(side, _)| if side == starter { '1' } else { '2' };
            assert_eq!(position.steps().into_iter().map(number).collect::<String>(), authors);
            assert_eq!(position.colour(starter) == Side::First, starter_has_black, "{steps}");
            assert_eq!(position.colour_at(position.moves()[3]), Some(Side::Second));
            assert_eq!((position.starter(), position.opening()), (starter, None));
        }
    }
}

#[test]
fn swap2_refuses_a_stone_for_a_choice_and_a_second_two_more() {
    let mut position = swap2(Side::First, "H8 I9 J8 TwoMore A1 A2");
    let free = position.setup().size().parse("O15").unwrap();
    assert_eq!(position.play(free), Err(Illegal::OutOfOrder));
    assert_eq!(position.take(Step::Choose(Choice::TwoMore)), Err(Illegal::OutOfOrder));
    position.retract();
    assert_eq!(position.take(Step::Choose(Choice::Black)), Err(Illegal::OutOfOrder));
    (0..2).for_each(|_| position.retract());
    assert_eq!(position, swap2(Side::First, "H8 I9 J8"));
}

#[test]
fn after_a_swap_the_win_is_that_of_the_player_who_took_the_colour() {
    let position = swap2(Side::First, "H8 A1 I8 Black A3 J8 A5 K8 A7 L8");
    assert_eq!(position.status(), Status::Won(Side::Second));
}
