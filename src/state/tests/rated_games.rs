//! What a game against the computer does to the rating, and to the highest grade beaten.

use super::training::device;
use super::*;
use crate::engine::Grade;
use crate::state::play::Sequel;

fn against(grade: u8, change: impl FnOnce(&mut GoDraft)) -> Tab {
    let mut app = device().open("#/go");
    app.edit_go(|draft| {
        draft.players.choose_grade(Side::Second, Grade::new(grade).unwrap());
        draft.rules = RuleChoice::Japanese;
        change(draft);
    });
    app.begin();
    app
}

impl Tab {
    fn win(&mut self) -> &mut Self {
        let moves = if self.job().is_some() { 2 } else { 1 };
        self.play_a_while(moves).reply(Answer::Resign)
    }

    /// The rating, and the highest grade beaten.
    fn record(&mut self) -> (Option<i32>, Option<Grade>) {
        (self.today().games.map(|it| it.value), self.app.workspace().settings.beaten)
    }
}

#[test]
fn a_win_is_worth_less_with_a_handicap_or_a_kinder_komi() {
    let (even, beaten) = against(4, |_| {}).win().record();
    let (stones, _) = against(4, |it| it.handicap = "3".into()).win().record();
    let (komi, not_beaten) = against(4, |it| it.komi = Some("-3,5".into())).win().record();
    assert!(Some(400) < stones && stones < komi && komi < even, "{stones:?} {komi:?} {even:?}");
    assert_eq!((beaten, not_beaten), (Grade::new(4), None));
}

#[test]
fn a_win_that_proves_nothing_counts_for_nothing() {
    for grade in [1, 10] {
        let mut small = against(grade, |it| it.size.make_square(5));
        let mut gifted = against(grade, |it| it.komi = Some("-100".into()));
        let (mut hinted, mut undone) = (against(grade, |_| {}), against(grade, |_| {}));
        hinted.run("hint");
        undone.play_a_while(2).run("undo");
        // A reload forgets neither.
        let [mut hinted, mut undone] = [hinted, undone].map(|app| app.site.open("#/go"));
        for app in [&mut small, &mut gifted, &mut hinted, &mut undone] {
            assert_eq!(app.win().record(), (None, None));
        }
    }
}

#[test]
fn a_loss_counts_once_whatever_is_undone_unless_the_game_was_hardly_begun() {
    assert_eq!(against(1, |_| {}).run("resign").record(), (None, None));
    let mut app = against(1, |_| {});
    let (lost, _) = app.run("hint").run("E5").play_a_while(11).run("resign").record();
    assert!(lost.unwrap() < 400);
    assert_eq!(app.go_to("#/go").run("undo resign").record(), (lost, None));
    assert_eq!(app.go_to("#/go").run("undo").win().record(), (lost, None));
}

#[test]
fn the_suggested_game_follows_the_rating_and_is_played_for_territory() {
    let grade = |app: &mut Tab| {
        app.today();
        app.send(LearnIntent::PlaySuggested).scene().players[Side::Second].seat.grade().unwrap()
    };
    assert_eq!(grade(&mut device().open("#/")), Grade::LOWEST);
    let mut app = against(4, |_| {});
    assert!(grade(app.win()) > Grade::new(2).unwrap());
    assert_eq!(app.setup().rules(), go::Rules::Japanese);
}

#[test]
fn a_loss_that_no_easier_game_can_follow_leads_to_the_lessons() {
    let mut app = against(1, |it| it.size.make_square(5));
    assert_eq!(app.run("resign").phase(), Phase::Over(Sequel::Lessons(None)));
}

#[test]
fn a_result_shows_even_if_the_part_that_rates_it_does_not_come() {
    let mut app = against(1, |_| {});
    app.missing.push(FeatureId::Learn);
    assert_eq!(app.win().result().unwrap(), "B+R");
    assert!(!app.app.is_loading());
}

#[test]
fn a_loss_on_time_counts_as_any_other() {
    let mut timed = against(1, |it| it.players.clock = Some(super::clocks::FISCHER));
    timed.run("E5").play_a_while(11).site.wait(1000);
    let (lost, _) = against(1, |_| {}).run("E5").play_a_while(11).run("resign").record();
    assert!(lost.is_some() && timed.send(Intent::Alarm).record().0 == lost);
}

#[test]
fn a_link_that_comes_back_with_a_comment_does_not_forget_the_help() {
    let mut app = against(4, |_| {});
    let link = app.run("hint").play_a_while(2).share();
    app.go_to(&Memory::default().open(&link).send(Stage::Edit).comment("Labi").share());
    assert_eq!(app.win().record(), (None, None));
}
