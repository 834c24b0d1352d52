//! What the forms accept and refuse.

use super::*;
use crate::engine::go::Halves;
use crate::state::FieldError;
use crate::state::view::{About, Screen};

#[test]
fn a_bad_value_stays_in_its_field_with_its_error_and_starts_nothing() {
    let (columns, long) = (Field::Columns(Kind::Mnk), "ā".repeat(41));
    let cases = [
        (columns, "", FieldError::NotInRange(2..=10)),
        (columns, "3.9", FieldError::NotInRange(2..=10)),
        (columns, "11", FieldError::NotInRange(2..=10)),
        (Field::WinLength, "4", FieldError::NotInRange(2..=3)),
        (Field::Name(Kind::Mnk, Side::Second), &long, FieldError::NameTooLong),
        (Field::Mark(Side::First), "O", FieldError::SameMark),
    ];
    for (field, value, error) in cases {
        let mut app = Memory::default().open("#/");
        app.set(&[(field, value)]).begin();
        assert_eq!((app.screen(), app.settings().get(field)), (Screen::Form(Kind::Mnk), value));
        assert_eq!(app.form(Kind::Mnk).error(field), Some(error));
        app.dispatch(Intent::ResetForm(Kind::Mnk));
        assert_eq!(app.begin().screen(), Screen::Game(Kind::Mnk));
    }
}

#[test]
fn players_may_swap_the_letters_but_not_share_a_mark() {
    let mut app = Memory::default().open("#/");
    let marks =
        |first, second| [(Field::Mark(Side::First), first), (Field::Mark(Side::Second), second)];
    assert!(app.set(&marks("O", "X")).starters().is_some());
    assert!(app.set(&marks("🐱", "🐱")).starters().is_none());
}

#[test]
fn komi_follows_the_rules_and_the_handicap_until_it_is_typed() {
    let komi = |values: &[(Field, &str)]| match Memory::default()
        .open("#/go")
        .set(values)
        .begin()
        .panel()
        .map(|panel| panel.about)
    {
        Some(About::Go(setup)) => Some(setup.komi()),
        _ => None,
    };
    assert_eq!(komi(&[(Field::Rules, "chinese")]), Some(Halves(15)));
    assert_eq!(komi(&[(Field::Rules, "japanese"), (Field::Handicap, "3")]), Some(Halves(1)));
    assert_eq!(komi(&[(Field::Komi, "-2,5"), (Field::Handicap, "3")]), Some(Halves(-5)));
    assert_eq!(komi(&[(Field::Komi, "6,3")]), None);
    assert_eq!(komi(&[(Field::Komi, "6,3"), (Field::Rules, "japanese")]), Some(Halves(13)));
}

#[test]
fn a_handicap_is_refused_where_the_board_has_no_points_for_it() {
    let mut app = Memory::default().open("#/go");
    app.set(&[(Field::Columns(Kind::Go), "7"), (Field::Handicap, "5")]);
    assert_eq!(app.form(Kind::Go).error(Field::Handicap), Some(FieldError::Handicap { max: 4 }));
    assert_eq!(
        app.set(&[(Field::Handicap, "4")]).begin().board().unwrap().turn,
        Some(Side::Second)
    );
}
