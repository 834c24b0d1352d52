//! The ladder of opponents.

use super::*;

#[test]
fn medium_beats_easy_with_either_colour() {
    for medium in Side::BOTH {
        let (mut position, mut bot) = (empty(9, 9, Rules::Chinese), Bot::new(1));
        play_out(&mut position, |position| {
            let level = if position.to_move() == medium { Level::Medium } else { Level::Easy };
            bot.choose(position, level.into(), &Budget::work(150)).choice
        });
        let dead = bot.survey(&position, &Budget::work(200)).dead;
        assert!(
            matches!(Score::new(&position, dead).outcome(), Outcome::Win(winner, _) if winner == medium)
        );
    }
}

#[test]
fn a_hint_changes_no_move_of_a_lower_grade() {
    for grade in grades().filter(|&grade| grade < Grade::HIGHEST) {
        let (mut position, budget) = (empty(7, 7, Rules::Chinese), Budget::work(60));
        let (mut hinted, mut plain) = (Bot::new(1), Bot::new(1));
        for _ in 0..4 {
            hinted.hint(&position, &budget);
            let decision = plain.choose(&position, grade, &budget);
            assert_eq!(hinted.choose(&position, grade, &budget), decision, "{grade:?}");
            let Choice::Play(play) = decision.choice else { panic!("{grade:?} resigned") };
            position.play(play).unwrap();
        }
    }
}

#[test]
fn the_lowest_grade_often_overlooks_an_atari() {
    let mut position = position(&IN_ATARI.replacen("OOOOO", "OOOO.", 1), Rules::Chinese);
    play_all(&mut position, "pass F7");
    let rescue = Choice::Play(Move::Place(position.setup().size().parse("G6").unwrap()));
    let mut bot = Bot::new(1);
    let choices = (0..60).map(|_| bot.choose(&position, Grade::LOWEST, &Budget::work(100)).choice);
    assert!((1..40).contains(&choices.filter(|&choice| choice == rescue).count()));
}

#[test]
fn the_low_grades_open_at_once_and_off_the_edge() {
    let (position, mut bot) = (empty(9, 9, Rules::Chinese), Bot::new(1));
    for grade in grades().take(5).flat_map(|grade| [grade; 20]) {
        let Decision { choice, visits } = bot.choose(&position, grade, &Budget::work(1000));
        let is_inside = |line| (1..8).contains(&line);
        assert!(
            matches!(choice, Choice::Play(Move::Place(at)) if is_inside(at.column()) && is_inside(at.row()))
        );
        assert_eq!(visits, 0);
    }
}

#[test]
fn every_grade_passes_a_settled_game_whether_ahead_or_behind() {
    for rules in [Rules::Japanese, Rules::Chinese] {
        for grade in grades() {
            let (mut position, mut bot) = (position(SETTLED, rules), Bot::new(1));
            for side in Side::BOTH {
                let choice = bot.choose(&position, grade, &Budget::work(200)).choice;
                assert_eq!(choice, Choice::Play(Move::Pass), "{rules:?} {grade:?} {side:?}");
                position.play(Move::Pass).unwrap();
            }
        }
    }
}
