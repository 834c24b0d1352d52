//! Choosing moves and ending games.

use super::*;

#[test]
fn every_grade_finishes_legal_games_under_every_rule_set() {
    let mut bot = Bot::new(1);
    for rules in RULES {
        for grade in grades() {
            for (columns, rows) in [(2, 2), (3, 2), (2, 9), (5, 5)] {
                play_out(&mut empty(columns, rows, rules), |position| {
                    bot.choose(position, grade, &Budget::work(40)).choice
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
    for rules in RULES {
        for level in Level::ALL {
            assert_eq!(answer(&position(IN_ATARI, rules), level), "G6", "{rules:?} {level:?}");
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

#[test]
fn a_border_is_closed_before_passing() {
    let mut position =
        position("..XO... ..XO... ..XO... ..X.... ..XO... ..XO... ..XO...", Rules::Japanese);
    position.play(Move::Pass).unwrap();
    for level in [Level::Medium, Level::Hard] {
        assert!(["D4", "E4"].contains(&answer(&position, level).as_str()), "{level:?}");
    }
}

/// Black fills columns E and D and then only passes. The network often takes such a wall for dead,
/// while the count leaves it alive.
#[test]
fn no_border_is_left_open_against_a_player_who_only_builds_a_wall() {
    for (seed, grade) in (0..12).zip([1, 2, 3, 6].into_iter().cycle()) {
        let (mut position, mut bot) = (empty(9, 9, Rules::Japanese), Bot::new(seed));
        let size = position.setup().size();
        let mut wall = [4, 3]
            .into_iter()
            .flat_map(|column| size.points().filter(move |it| it.column() == column));
        play_out(&mut position, |position| match position.to_move() {
            Side::First => {
                let point = wall.find(|&point| position.check(point).is_ok());
                Choice::Play(point.map_or(Move::Pass, Move::Place))
            }
            Side::Second => {
                bot.choose(position, Grade::new(grade).unwrap(), &Budget::work(50)).choice
            }
        });
        let dead = bot.survey(&position, &Budget::work(1)).dead;
        assert!(!Score::new(&position, dead).open_border, "seed {seed}");
    }
}

#[test]
fn under_the_simple_count_it_captures_and_fills_all_but_two_eyes() {
    for level in Level::ALL {
        let (mut position, mut bot) = (position(SETTLED, Rules::Simple), Bot::new(1));
        play_out(&mut position, |position| match position.to_move() {
            Side::First => bot.choose(position, level.into(), &Budget::work(200)).choice,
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
    assert!(matches!(Bot::new(1).hint(&lost, &Budget::work(100)), Move::Place(_)));
}

#[test]
fn with_a_large_handicap_both_sides_play_off_the_edge() {
    let size = Size::new(9, 9).unwrap();
    let setup = Setup::new(size, Rules::Japanese, Halves(1), 5).unwrap();
    let (mut position, mut bot) =
        (Position::with_stones(setup, &Edit::handicap(size, 5).unwrap()), Bot::new(1));
    for _ in 0..6 {
        let Choice::Play(Move::Place(point)) =
            bot.choose(&position, Grade::HIGHEST, &Budget::work(100)).choice
        else {
            panic!("gave up at once");
        };
        assert!((1..8).contains(&point.column()) && (1..8).contains(&point.row()));
        position.play(Move::Place(point)).unwrap();
    }
}

#[test]
fn with_no_time_to_search_the_moves_are_still_sensible() {
    for side in [9, 19] {
        let (mut position, mut bot) = (empty(side, side, Rules::Chinese), Bot::new(1));
        for _ in 0..8 {
            let play = bot.hint(&position, &Budget::work(1));
            let is_inside = |line| (1..side - 1).contains(&line);
            assert!(
                matches!(play, Move::Place(at) if is_inside(at.column()) && is_inside(at.row()))
            );
            position.play(play).unwrap();
        }
    }
}

#[test]
fn a_search_of_a_known_position_goes_on_from_the_old_tree() {
    let (position, mut bot) =
        (position("OX... .X... .XO.. ..O.. .....", Rules::Chinese), Bot::new(1));
    let fresh = bot.choose(&position, Grade::HIGHEST, &Budget::work(40)).visits;
    bot.hint(&position, &Budget::work(600));
    assert!(bot.choose(&position, Grade::HIGHEST, &Budget::work(40)).visits < fresh);
}

#[test]
fn copying_from_the_centre_loses_even_without_komi() {
    let (mut position, mut bot) = (empty(9, 9, Rules::Simple), Bot::new(1));
    let size = position.setup().size();
    play_all(&mut position, "E5");
    play_out(&mut position, |position| {
        let copy = match position.last_move() {
            Some((Side::Second, Move::Place(point))) => {
                size.point(8 - point.column(), 8 - point.row())
            }
            _ => None,
        };
        match copy.filter(|&point| position.check(point).is_ok()) {
            Some(point) => Choice::Play(Move::Place(point)),
            None if position.to_move() == Side::First => {
                bot.choose(position, Level::Easy.into(), &Budget::work(30)).choice
            }
            None => Choice::Play(bot.hint(position, &Budget::work(150))),
        }
    });
    assert!(matches!(position.phase(), Phase::Over(Outcome::Win(Side::Second, _))));
}
