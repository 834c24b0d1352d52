use super::*;

fn language(tag: &str) -> Language {
    Language::all().find(|it| it.tag() == tag).unwrap()
}

fn points(halves: i64, tag: &str) -> String {
    t!(count_points, points = Text::halves(halves)).say(language(tag))
}

#[test]
fn latvian_nouns_agree_with_their_number() {
    for (halves, said) in [
        (0, "0 punktu"),
        (2, "1 punkts"),
        (4, "2 punkti"),
        (13, "6,5 punkti"),
        (20, "10 punktu"),
        (22, "11 punktu"),
        (42, "21 punkts"),
        (222, "111 punktu"),
        (722, "361 punkts"),
        (-1, "-0,5 punkti"),
        (-2, "-1 punkts"),
    ] {
        assert_eq!(points(halves, "lv"), said);
    }
}

#[test]
fn english_has_the_singular_for_one_alone() {
    let said = [1, 2, 42, 402].map(|halves| points(halves, "en"));
    assert_eq!(said, ["0.5 points", "1 point", "21 points", "201 points"]);
}

#[test]
fn a_number_with_a_case_of_its_own_comes_before_its_plural_form() {
    let said = [0_u8, 10].map(|moves| t!(looking_back, moves = moves).say(language("lv")));
    assert_eq!(said, ["Atskats: sākums", "Atskats: 10. gājiens"]);
}

#[test]
fn arguments_go_by_their_names_in_any_order() {
    assert_eq!(t!(page_number, pages = 5_u8, number = 2_u8).say(language("en")), "Page 2 of 5");
}

#[test]
fn words_with_their_own_translations_fall_back_on_the_last() {
    let text = Text::translated(vec![("lv", "Acis".into()), ("de", "Augen".into())]);
    assert_eq!(["lv", "en"].map(|tag| text.say(language(tag))), ["Acis", "Augen"]);
}
