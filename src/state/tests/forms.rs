//! What the forms accept and refuse.

use super::*;
use crate::engine::go::Halves;
use crate::engine::{Grade, PerSide, Seat};
use crate::state::shared::draft::{FieldError, PlayersDraft};

#[test]
fn a_bad_value_has_its_error_and_starts_nothing() {
    type Case = (fn(&mut MnkDraft), fn(&MnkDraft) -> Option<FieldError>, FieldError);
    let cases: [Case; 6] = [
        (
            |it| it.size.columns = String::new(),
            |it| it.size.columns().err(),
            FieldError::NotInRange(2..=10),
        ),
        (
            |it| it.size.rows = "3.9".into(),
            |it| it.size.rows().err(),
            FieldError::NotInRange(2..=10),
        ),
        (
            |it| it.win_length = "1".into(),
            |it| it.win_length().err(),
            FieldError::NotInRange(2..=3),
        ),
        (
            |it| it.win_length = "4".into(),
            |it| it.win_length().err(),
            FieldError::WinLength { max: 3 },
        ),
        (
            |it| it.players.names[Side::First] = "ā".repeat(41),
            |it| it.players.player(Side::First).err(),
            FieldError::NameTooLong,
        ),
        (
            |it| it.marks[Side::First] = "O".into(),
            |it| it.mark(Side::First).err(),
            FieldError::SameMark,
        ),
    ];
    for (spoil, error, expected) in cases {
        let mut app = Memory::default().open("#/");
        assert_eq!(app.edit_mnk(spoil).begin().screen(), Screen::Form(Kind::Mnk));
        assert_eq!(error(app.mnk_draft()), Some(expected));
    }
}

#[test]
fn players_may_swap_the_letters_but_not_share_a_mark() {
    let starts = |first: &str, second: &str| {
        let draft =
            MnkDraft { marks: PerSide::new(first.into(), second.into()), ..MnkDraft::default() };
        draft.series(Side::First).is_some()
    };
    assert!(starts("O", "X") && !starts("🐱", "🐱"));
}

#[test]
fn a_typed_name_is_not_the_computers_and_follows_its_owner_to_the_other_side() {
    let mut players = GoDraft::default().players;
    players.names = PerSide::new("Anna".into(), "Juris".into());
    let names = |players: &PlayersDraft| Side::BOTH.map(|side| players.player(side).unwrap().name);
    players.choose_opponent(Opponent::Computer);
    assert_eq!(names(&players), [Some("Anna".into()), None]);

    players.choose_grade(Side::Second, Grade::HIGHEST);
    players.seat_computer(ComputerPlays::One(Side::First));
    assert_eq!(names(&players), [None, Some("Anna".into())]);
    assert_eq!(players.seats, PerSide::new(Seat::Computer(Grade::HIGHEST), Seat::Local));
}

#[test]
fn komi_follows_the_rules_and_the_handicap_until_it_is_typed() {
    for (rules, handicap, typed, komi) in [
        (RuleChoice::Chinese, "0", None, Some(15)),
        (RuleChoice::Japanese, "3", None, Some(1)),
        (RuleChoice::Japanese, "3", Some("-2,5"), Some(-5)),
        (RuleChoice::Japanese, "0", Some(" "), Some(13)),
        (RuleChoice::Chinese, "0", Some("6,3"), None),
        (RuleChoice::Capture, "0", Some("6,3"), Some(0)),
    ] {
        let draft = GoDraft {
            rules,
            handicap: handicap.into(),
            komi: typed.map(String::from),
            ..GoDraft::default()
        };
        assert_eq!(draft.game().map(|game| game.setup().komi()), komi.map(Halves), "{draft:?}");
    }
}

#[test]
fn a_handicap_is_refused_where_the_board_has_no_points_for_it() {
    let mut app = Memory::default().open("#/go");
    app.edit_go(|it| (it.size.columns, it.handicap) = ("7".into(), "5".into()));
    assert_eq!(app.go_draft().handicap(), Err(FieldError::Handicap { max: 4 }));
    assert_eq!(
        app.edit_go(|it| it.handicap = "4".into()).begin().scene().board.ghost,
        Some(Side::Second)
    );
}
