//! Dead stones and the estimate of the count.

use super::*;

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
            Bot::new(1).survey(&position, &Budget::work(100)).dead,
            diagram(text).marked,
            "{text}"
        );
    }
}

#[test]
fn a_chain_that_was_set_up_without_a_liberty_is_dead() {
    let text = "oooX. XXXXX .X.X.";
    let mut position = position(text, Rules::Chinese);
    play_all(&mut position, "pass pass");
    assert_eq!(Bot::new(1).survey(&position, &Budget::work(1)).dead, diagram(text).marked);
}

#[test]
fn the_expected_lead_follows_the_rules() {
    // Area 28 to 21; territory and the dead stone 19 to 12; stones and the capture 27 to 19.
    for (rules, lead) in [(Rules::Chinese, 7), (Rules::Japanese, 7), (Rules::Simple, 8)] {
        let survey = Bot::new(1).survey(&position(SETTLED, rules), &Budget::work(100));
        assert!(
            (survey.lead_halves - (2 * lead - 1)).abs() <= 3,
            "{rules:?} {}",
            survey.lead_halves
        );
        assert_eq!(Side::BOTH.map(|side| survey.owned[side].len()), [28, 21]);
    }
}

#[test]
fn a_finished_position_has_the_same_dead_stones_for_any_seed_budget_and_past() {
    let mut position = empty(9, 9, Rules::Chinese);
    (1..=9).for_each(|row| play_all(&mut position, &format!("D{row} E{row}")));
    let mut used = Bot::new(2);
    used.hint(&position, &Budget::work(50));
    play_all(&mut position, "H3 A1 A2 B7 B1 B6 pass pass");
    let survey = Bot::new(1).survey(&position, &Budget::work(1));
    let dead: Vec<_> =
        survey.dead.iter().map(|point| position.setup().size().name(point)).collect();
    assert_eq!(dead, ["B7", "B6", "H3"]);
    assert_eq!(used.survey(&position, &Budget::work(10_000)), survey);
}

#[test]
fn an_invader_that_is_left_alone_is_dead_but_the_stones_of_an_opening_are_not() {
    let dead = |position: &Position| Bot::new(1).survey(position, &Budget::work(1)).dead;
    for invader in ["G3", "G5", "H5", "H7"] {
        let mut position = empty(9, 9, Rules::Japanese);
        (1..=9).for_each(|row| play_all(&mut position, &format!("D{row} E{row}")));
        play_all(&mut position, &format!("{invader} pass pass"));
        assert_eq!(dead(&position), position.setup().size().parse(invader).unwrap().into());
    }
    for opening in ["E5 C3", "E5 E4", "C3 G7 C7 G3"] {
        let mut position = empty(9, 9, Rules::Japanese);
        play_all(&mut position, &format!("{opening} pass pass"));
        assert!(dead(&position).is_empty(), "{opening}");
    }
}

#[test]
fn reading_tells_a_seki_from_a_dead_shape_in_every_orientation() {
    for text in [
        // No eyes, and two shared liberties.
        ".OOO.XO.. XXXXXXO.. OOOOOOO.. ......... OOOOOOOOO XXXXXXXXX ......... .........",
        // An eye each, and one shared liberty.
        ".X.O.OX.. XXXOOOX.. OOOXXXX.. ..OOX.... ...OX.... ...OX.... ...OX....",
        // The three stones inside can be offered as a pyramid four.
        "xx.xxO... xOOOxO... xx.xxO... OxxxOO... OOOOO.... OOOOOOOOO XXXXXXXXX ......... .........",
        // Bent four in the corner.
        "OOO.xO... .xxxxO... xxOOOO... OOO...... OOOOOOOOO XXXXXXXXX ......... .........",
    ] {
        let rows: Vec<_> = text.split(' ').collect();
        let upside_down = rows.iter().rev().copied().collect::<Vec<_>>().join(" ");
        let mirrored = |text: &str| text.chars().rev().collect::<String>();
        for text in [mirrored(text), mirrored(&upside_down), upside_down, text.to_owned()] {
            let mut position = position(&text, Rules::Japanese);
            play_all(&mut position, "pass pass");
            assert_eq!(
                Bot::new(1).survey(&position, &Budget::work(1)).dead,
                diagram(&text).marked,
                "{text}"
            );
        }
    }
}
