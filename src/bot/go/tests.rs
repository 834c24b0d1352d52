//! The opponent's behaviour, on boards drawn as text, with seeds and playout budgets.

use fastrand::Rng;

use super::cell::Colour;
use super::ladder::Ladders;
use super::*;
use crate::engine::diagram::diagram;
use crate::engine::go::{Edit, Halves, Outcome, Score, Setup};
use crate::engine::{Side, Size};

const RULES: [Rules; 4] = [Rules::Simple, Rules::Japanese, Rules::Chinese, Rules::Capture(1)];

/// Black to move, with half a point of komi.
fn position(text: &str, rules: Rules) -> Position {
    let board = diagram(text);
    Position::with_stones(
        Setup::new(board.size, rules, Halves(1), 0).unwrap(),
        &Edit::new(board.stones, None),
    )
}

fn empty(columns: usize, rows: usize, rules: Rules) -> Position {
    Position::new(Setup::even(Size::new(columns, rows).unwrap(), rules))
}

fn answer(position: &Position, level: Level) -> String {
    match Bot::new(1).choose(position, level, &Budget::work(600)).choice {
        Choice::Play(Move::Place(point)) => position.setup().size().name(point),
        Choice::Play(Move::Pass) => "pass".into(),
        Choice::Resign => "resign".into(),
    }
}

fn cell(board: &Board, position: &Position, name: &str) -> Cell {
    board.layout().cell_of(position.setup().size().parse(name).unwrap())
}

/// Plays until play stops, which it must before the board could have been filled four times.
fn play_out(position: &mut Position, mut choose: impl FnMut(&Position) -> Choice) {
    for _ in 0..4 * position.setup().size().area() + 20 {
        match choose(position) {
            Choice::Play(play) => position.play(play).unwrap(),
            Choice::Resign => return,
        }
        if position.phase() != Phase::Playing {
            return;
        }
    }
    panic!("the game goes on: {position:?}");
}

#[test]
fn the_fast_board_agrees_with_the_rules_on_random_games() {
    let mut rng = Rng::with_seed(1);
    for (columns, rows) in [(2, 2), (3, 4), (5, 5), (9, 9), (2, 25), (25, 25)] {
        let mut position = empty(columns, rows, Rules::Japanese);
        let mut board = Board::from(&position);
        let layout = board.layout();
        for _ in 0..(3 * columns * rows).clamp(200, 900) {
            let legal: Vec<_> = position
                .board()
                .empty()
                .iter()
                .filter(|&point| position.check(point).is_ok())
                .collect();
            assert_eq!(board.empties().filter(|&cell| board.is_legal(cell)).count(), legal.len());
            let Some(point) = rng.choice(legal) else { break };
            let (cell, occupied) = (layout.cell_of(point), position.board().occupied().len());
            assert!(board.is_legal(cell));
            let self_atari = board.is_self_atari(cell);
            position.play(Move::Place(point)).unwrap();
            board.play(cell);
            assert!(board.is_same_position(&Board::from(&position)));
            let liberties = position.board().liberties(position.board().chain(point)).len();
            assert_eq!(board.liberties::<4>(cell).len(), liberties.min(4));
            assert_eq!(self_atari, liberties == 1 && position.board().occupied().len() > occupied);
        }
    }
}

#[test]
fn a_ladder_works_unless_a_stone_breaks_it() {
    for (breaker, escapes) in [(".", false), ("X", true)] {
        let text = format!(".O..... OXO.... O...... ....... ....... ....{breaker}.. .......");
        let position = position(&text, Rules::Chinese);
        let board = Board::from(&position);
        assert_eq!(Ladders::new().escapes(&board, cell(&board, &position, "B5")), escapes);
    }
}

#[test]
fn only_a_killable_eye_space_has_a_vital_point() {
    for (text, vital) in
        [("...O. OOOO.", Some("B2")), ("....O OOOOO", None), ("...O. ..OO. OOO..", Some("B3"))]
    {
        let position = position(text, Rules::Chinese);
        let board = Board::from(&position);
        let found = board.nakade(cell(&board, &position, "A2"), Colour::White);
        assert_eq!(found, vital.map(|name| cell(&board, &position, name)), "{text}");
    }
}

#[test]
fn every_level_finishes_legal_games_under_every_rule_set() {
    let mut bot = Bot::new(1);
    for rules in RULES {
        for level in Level::ALL {
            for (columns, rows) in [(2, 2), (3, 2), (2, 9), (5, 5)] {
                play_out(&mut empty(columns, rows, rules), |position| {
                    bot.choose(position, level, &Budget::work(120)).choice
                });
            }
        }
    }
}

#[test]
fn any_position_gets_a_legal_answer_on_the_smallest_budget() {
    let (mut bot, mut rng) = (Bot::new(1), Rng::with_seed(1));
    for (columns, rows) in [(25, 25), (2, 25), (25, 2), (2, 2), (4, 3), (7, 7)] {
        for symbols in ["X", "XO", "XO.", "X....O"] {
            let mut row = || {
                (0..columns)
                    .map(|_| rng.choice(symbols.chars().collect::<Vec<_>>()).unwrap())
                    .collect::<String>()
            };
            let text = (0..rows).map(|_| row()).collect::<Vec<_>>().join(" ");
            let mut position = position(&text, rng.choice(RULES).unwrap());
            let dead = bot.survey(&position, &Budget::work(1)).dead;
            assert!(
                position
                    .board()
                    .chains()
                    .all(|chain| !chain.meets(dead) || chain - dead == PointSet::default())
            );
            assert_eq!(position.play(bot.hint(&position, &Budget::work(1))), Ok(()), "{text}");
        }
    }
}

#[test]
fn every_level_saves_stones_from_atari() {
    let text =
        "......... ...X..X.. .OOOOO... OXXXXX... .OOOOO... ......X.. ..X.X.... ......... .........";
    for rules in RULES {
        for level in Level::ALL {
            assert_eq!(answer(&position(text, rules), level), "G6", "{rules:?} {level:?}");
        }
    }
}

#[test]
fn in_capture_go_a_capture_comes_before_a_rescue() {
    let position = position("OX... ..... ..O.. .OXO. .....", Rules::Capture(1));
    for level in Level::ALL {
        assert_eq!(answer(&position, level), "A4");
    }
}

const SETTLED: &str = "...XO.. .O.XO.. ...XO.. XXXXOOO ...XO.. ...XO.. ...XO..";

#[test]
fn every_level_passes_a_settled_game_whether_ahead_or_behind() {
    for rules in [Rules::Japanese, Rules::Chinese] {
        for level in Level::ALL {
            let mut position = position(SETTLED, rules);
            for side in Side::BOTH {
                assert_eq!(answer(&position, level), "pass", "{rules:?} {level:?} {side:?}");
                position.play(Move::Pass).unwrap();
            }
        }
    }
}

#[test]
fn a_border_is_closed_before_passing() {
    let mut position =
        position("..XO... ..XO... ..XO... ..X.... ..XO... ..XO... ..XO...", Rules::Japanese);
    position.play(Move::Pass).unwrap();
    for level in [Level::Medium, Level::Hard] {
        assert!(["D4", "E4"].contains(&answer(&position, level).as_str()), "{level:?}");
    }
}

#[test]
fn under_the_simple_count_it_captures_and_fills_all_but_two_eyes() {
    for level in Level::ALL {
        let (mut position, mut bot) = (position(SETTLED, Rules::Simple), Bot::new(1));
        play_out(&mut position, |position| match position.to_move() {
            Side::First => bot.choose(position, level, &Budget::work(200)).choice,
            Side::Second => Choice::Play(Move::Pass),
        });
        // 26 stones in 28 points, and one capture.
        assert_eq!(
            Score::new(&position, PointSet::default()).total(Side::First),
            Halves::whole(27),
            "{level:?}"
        );
    }
}

#[test]
fn only_hard_resigns_and_a_hint_never_does() {
    let lost = position(".X.O... XX.O.O. .X.OO.. XX.O.O. XX.OO.. ...O.O. OOOO...", Rules::Chinese);
    assert_eq!(answer(&lost, Level::Hard), "resign");
    assert_ne!(answer(&lost, Level::Medium), "resign");
    assert!(matches!(Bot::new(1).hint(&lost, &Budget::work(300)), Move::Place(_)));
}

#[test]
fn with_a_large_handicap_both_sides_play_off_the_edge() {
    let size = Size::new(9, 9).unwrap();
    let setup = Setup::new(size, Rules::Japanese, Halves(1), 5).unwrap();
    let (mut position, mut bot) =
        (Position::with_stones(setup, &Edit::handicap(size, 5).unwrap()), Bot::new(1));
    for _ in 0..6 {
        let Choice::Play(Move::Place(point)) =
            bot.choose(&position, Level::Hard, &Budget::work(300)).choice
        else {
            panic!("gave up at once");
        };
        assert!((1..8).contains(&point.column()) && (1..8).contains(&point.row()));
        position.play(Move::Place(point)).unwrap();
    }
}

#[test]
fn medium_beats_easy_with_either_colour() {
    for medium in Side::BOTH {
        let (mut position, mut bot) = (empty(9, 9, Rules::Chinese), Bot::new(1));
        play_out(&mut position, |position| {
            let level = if position.to_move() == medium { Level::Medium } else { Level::Easy };
            bot.choose(position, level, &Budget::work(150)).choice
        });
        let dead = bot.survey(&position, &Budget::work(200)).dead;
        assert!(
            matches!(Score::new(&position, dead).outcome(), Outcome::Win(winner, _) if winner == medium)
        );
    }
}

#[test]
fn the_survey_finds_dead_stones_and_spares_a_seki() {
    for text in [
        "...XO.. .o.XO.. ...XO.x XXXXOOO ...XO.. ...XO.. ...XO..",
        ".X.oX.. ooooX.. XXXXX.. ....... XXXXXXX OOOOOOO .O.O.O.",
        ".OOOO.X XXXXXXX OOOOOOO ....... OOOOOOO ....... .......",
    ] {
        let mut position = position(text, Rules::Japanese);
        (0..2).for_each(|_| position.play(Move::Pass).unwrap());
        assert_eq!(
            Bot::new(1).survey(&position, &Budget::work(600)).dead,
            diagram(text).marked,
            "{text}"
        );
    }
}

#[test]
fn the_expected_lead_follows_the_rules() {
    // Area 28 to 21; territory and the dead stone 19 to 12; stones and the capture 27 to 19.
    for (rules, lead) in [(Rules::Chinese, 7), (Rules::Japanese, 7), (Rules::Simple, 8)] {
        let survey = Bot::new(1).survey(&position(SETTLED, rules), &Budget::work(600));
        assert!(
            (survey.lead_halves - (2 * lead - 1)).abs() <= 3,
            "{rules:?} {}",
            survey.lead_halves
        );
        assert_eq!(Side::BOTH.map(|side| survey.owned[side].len()), [28, 21]);
    }
}

#[test]
fn a_search_of_the_expected_reply_starts_from_the_old_tree() {
    let (mut position, mut bot) = (empty(7, 7, Rules::Chinese), Bot::new(1));
    position.play(bot.hint(&position, &Budget::work(1500))).unwrap();
    let playouts = bot.choose(&position, Level::Hard, &Budget::work(40)).playouts;
    assert!(u64::from(bot.search.best().visits) > playouts);
}
