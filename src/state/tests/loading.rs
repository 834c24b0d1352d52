//! Features arrive when they are needed, and may fail to.

use super::*;

/// All that the first download lacks.
const FEATURES: [FeatureId; 9] = {
    use FeatureId::*;
    [Resume, Review, Edit, Teach, Learn, Library, Exchange, Online, Rules]
};

fn addresses(commands: &[Command]) -> Vec<(String, bool)> {
    let address = |command: &Command| match command {
        Command::Navigate { fragment, replaces, .. } => Some((fragment.clone(), *replaces)),
        _ => None,
    };
    commands.iter().filter_map(address).collect()
}

#[test]
fn playing_both_games_and_sharing_them_needs_no_download() {
    let mut app = Memory::default().blank_tab(&Memory::default());
    app.missing = FEATURES.into();
    app.go_to("#/").begin().run("A1 A2 B1 B2 C1 next-round hint").share();
    app.go_to("#/go").begin().run("E5 pass pass").send(PlayIntent::Rematch).export();
    assert!(matches!(app.screen(), Screen::Game(..)) && !app.app.is_loading());
}

#[test]
fn a_screen_waits_for_its_feature_and_takes_no_move_meanwhile() {
    let mut app = small_go(&Memory::default(), RuleChoice::Simple);
    let point = app.scene().board.size.parse("A1").unwrap();
    let commands = app.app.update(Stage::Edit.into());
    assert!(commands.contains(&Command::Load(FeatureId::Edit)));
    assert_eq!(app.app.update(Action::Pick(point).into()), []);
    assert_eq!((app.screen(), app.app.is_loading()), (Screen::Loading, true));
}

#[test]
fn a_feature_that_failed_can_be_tried_again_or_left_for_the_game() {
    let mut app = small_go(&Memory::default(), RuleChoice::Simple);
    app.missing = vec![FeatureId::Edit];
    assert_eq!(app.run("A1").send(Stage::Edit).send(Intent::RetryLoading).screen(), Screen::Failed);
    assert_eq!(app.send(Intent::AbandonLoading).drawn(), "..... ..... X....");
    app.send(Stage::Edit).missing.clear();
    assert!(matches!(app.send(Intent::RetryLoading).screen(), Screen::Editor(_)));
}

#[test]
fn suggestions_that_failed_to_come_are_asked_for_again_at_the_next_tap() {
    let mut app = small_go(&Memory::default(), RuleChoice::Simple);
    app.missing = vec![FeatureId::Suggest];
    app.send(Stage::Edit).missing.clear();
    assert!(!app.send(Intent::Alarm).app.has(FeatureId::Suggest));
    assert!(app.run("A1").app.has(FeatureId::Suggest));
}

#[test]
fn a_link_stays_in_the_address_until_it_has_been_opened() {
    let link = small_go(&Memory::default(), RuleChoice::Simple).run("A1").share();
    let mut app = Memory::default().blank_tab(&Memory::default());
    app.missing = vec![FeatureId::Exchange];
    assert_eq!((app.go_to(&link).screen(), addresses(&app.unanswered)), (Screen::Failed, vec![]));
    app.missing.clear();
    assert_eq!(app.send(Intent::RetryLoading).drawn(), "..... ..... X....");
    assert_eq!(addresses(&app.unanswered), [("#/go".to_owned(), true)]);
}

#[test]
fn back_returns_from_a_game_to_its_form_and_not_to_the_choice_of_starter() {
    let mut app = Memory::default().open("#/");
    app.send(SetupIntent::SubmitMnk).begin().run("B2");
    let replaced: Vec<_> = addresses(&app.unanswered).into_iter().map(|(_, it)| it).collect();
    assert_eq!(replaced, [true, false, true]);
}

#[test]
fn a_stored_game_waits_for_the_feature_that_reads_it_and_is_not_forgotten_meanwhile() {
    let (memory, own) = (Memory::default(), Memory::default());
    memory.open_in(&own, "#/").begin().run("B2");
    let mut app = memory.blank_tab(&own);
    app.missing = vec![FeatureId::Resume];
    assert_eq!(app.go_to("#/").screen(), Screen::Failed);
    assert_eq!(memory.open_in(&own, "#/").drawn(), "... .X. ...");
    app.missing.clear();
    assert_eq!(app.send(Intent::RetryLoading).drawn(), "... .X. ...");
}
