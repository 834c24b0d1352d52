//! When the worker is asked, and which of its answers count.

use super::*;
use crate::analysis::Reading;
use crate::engine::go::Halves;
use crate::engine::{Game, Grade, Level, Seat};
use crate::format::link;
use crate::format::worker::Advice;
use crate::format::worker::Task;

/// Black is a person and has played C2.
pub fn against_computer(memory: &Memory) -> Tab {
    memory
        .open("#/go")
        .edit_go(|draft| draft.players.choose_grade(Side::Second, Level::Easy.into()));
    let mut app = small_go(memory, RuleChoice::Japanese);
    app.run("C2");
    app
}

fn stone<'a>(app: &'a mut Tab, name: &str) -> &'a mut Tab {
    app.reply(Answer::Move(Some(app.place_of(name))))
}

#[test]
fn undo_returns_to_the_persons_turn_and_redo_to_the_next() {
    let mut app = against_computer(&Memory::default());
    assert_eq!(app.request().task, Task::Move(3));
    assert_eq!(app.run("A1").refusal(), Some(t!(computers_turn)));
    assert_eq!(stone(&mut app, "B2").headline(), t!(your_move));
    assert_eq!((app.run("undo").drawn().as_str(), app.job()), ("..... ..... .....", None));
    assert_eq!((app.run("redo").drawn().as_str(), app.job()), ("..... .OX.. .....", None));
}

#[test]
fn a_reload_asks_again() {
    let memory = Memory::default();
    against_computer(&memory);
    assert_eq!(memory.open("#/go").request().task, Task::Move(3));
}

#[test]
fn the_reply_is_reported_together_with_the_move_that_it_answers() {
    let mut app = against_computer(&Memory::default());
    let detail = stone(&mut app, "B2").scene().detail;
    assert_eq!(
        [detail.preface, detail.text].map(|it| it.say(english())),
        ["You (Black): C2.", "Last move: White, B2."]
    );
}

#[test]
fn an_answer_to_an_older_position_is_dropped() {
    let mut app = against_computer(&Memory::default());
    let (stale, answer) = (app.job().unwrap(), Answer::Move(Some(app.place_of("B2"))));
    app.run("undo A1").send(Intent::Answer(stale, Some(Reply { answer, work: 0, more: false })));
    assert_eq!(app.drawn(), "..... ..... X....");
}

#[test]
fn an_answer_about_another_game_of_a_collection_is_dropped() {
    let mut app = Memory::default().open("#/go");
    app.switch_on(Aid::Estimate);
    let stale = app.paste("(;SZ[5];B[aa])(;SZ[5];B[cc])").job().unwrap();
    let reply = Reply { answer: Answer::Survey(Survey::default()), work: 0, more: false };
    app.send(Errand::TurnTo(1)).send(Intent::Answer(stale, Some(reply)));
    assert_eq!(app.play().summary, t!(estimating));
}

#[test]
fn the_computer_thinks_on_and_answers_the_game_while_the_player_looks_elsewhere() {
    let mut app = against_computer(&Memory::default());
    let job = app.job();
    assert_eq!(app.run("back A1 A2").job(), job);
    let Ok((_, Game::Go(asked))) = link::read(&app.request().game) else { panic!() };
    assert_eq!(asked.position().moves().count(), 1);
    assert_eq!((stone(&mut app, "B2").drawn().as_str(), app.job()), ("..... O.... X....", None));
    assert_eq!(app.run("return").drawn(), "..... .OX.. .....");
}

#[test]
fn after_a_move_is_undone_and_replayed_the_computer_plays_on_even_over_a_reload() {
    let memory = Memory::default();
    stone(&mut against_computer(&memory), "B2").run("undo C2");
    let app = memory.open("#/go");
    assert_eq!(app.headline(), t!(thinking, who = app.scene().players[Side::Second].in_full()));
}

#[test]
fn leaving_cancels_the_job_and_returning_renews_it() {
    let mut app = against_computer(&Memory::default());
    assert_eq!(app.send(Stage::Form).job(), None);
    assert!(app.send(Stage::Game).job().is_some());
}

#[test]
fn a_failure_or_an_illegal_answer_is_reported_keeps_the_game_and_can_be_retried() {
    let fail: fn(&mut Tab) = |app| _ = app.send(Intent::Answer(app.job().unwrap(), None));
    for answer in [fail, |app| _ = stone(app, "C2")] {
        let mut app = against_computer(&Memory::default());
        answer(&mut app);
        assert_eq!((app.refusal(), app.job()), (Some(t!(worker_failed)), None));
        assert_eq!(
            (app.drawn().as_str(), app.phase()),
            ("..... ..X.. .....", Phase::ComputerWaits)
        );
        assert!(app.run("wake").job().is_some());
    }
}

#[test]
fn the_computer_plays_only_in_the_tab_where_the_last_move_was_made() {
    let memory = Memory::default();
    let mut first = against_computer(&memory);
    let mut second = memory.open("#/go");
    stone(&mut first, "B2").run("A1");
    assert_eq!(second.check_storage().job(), None);
    second.run("back E3");
    assert!(first.check_storage().job().is_some());
}

#[test]
fn a_computer_that_plays_itself_waits_after_an_undo_and_after_one_too_many() {
    let mut app = Memory::default().open("#/");
    app.edit_mnk(|draft| {
        draft.players.choose_opponent(Opponent::Computer);
        draft.players.seat_computer(ComputerPlays::Both);
    });
    assert!(app.begin().scene().players.iter().all(|who| who.seat != Seat::Local));
    app.reply(Answer::Move(Some(app.place_of("B2"))));
    assert_eq!((app.run("undo").drawn().as_str(), app.job()), ("... ... ...", None));
    assert_eq!(app.run("undo").job(), None);
}

#[test]
fn restoring_a_variation_does_not_wake_the_computer() {
    let mut app = against_computer(&Memory::default());
    app.send(Intent::Answer(app.job().unwrap(), None));
    app.run("back A1 delete").send(Action::RestoreVariation);
    assert_eq!((app.drawn().as_str(), app.job()), ("..... ..... X....", None));
}

#[test]
fn the_person_resigns_even_while_the_computer_thinks() {
    assert_eq!(against_computer(&Memory::default()).run("resign").result().unwrap(), "W+R");
}

#[test]
fn a_hint_is_for_the_position_on_the_board_and_is_not_played() {
    let mut app = small_go(&Memory::default(), RuleChoice::Simple);
    let Ok((_, Game::Go(asked))) = link::read(&app.run("A1 B1 back hint").request().game) else {
        panic!()
    };
    assert_eq!(asked.position().moves().count(), 1);
    let play = Some(app.place_of("A3"));
    let advice = Advice { play, reason: None, at_stake: Vec::new(), reading: Reading::Unknown };
    assert_eq!(app.reply(Answer::Hint(advice)).drawn(), "..... ..... X....");
    assert!(app.at("A3").hint);
    assert!(!app.run("forward").at("A3").hint);
}

#[test]
fn a_hint_says_what_its_stone_does_to_those_that_it_touches() {
    for (moves, point, why) in [
        ("A2 A1", "B1", Some(t!(because_takes, stones = 1_u8))),
        ("A1 A2", "B1", Some(t!(because_saves, stones = 1_u8))),
        ("E3 A1", "A2", Some(t!(because_atari))),
        ("B2 E3 D2 A1", "C2", Some(t!(because_connects))),
        ("A3 B2 E3 D2", "C2", Some(t!(because_cuts))),
        ("A1 E3", "C2", None),
    ] {
        let mut app = small_go(&Memory::default(), RuleChoice::Simple);
        let play = Some(app.run(moves).run("hint").place_of(point));
        let advice = Advice { play, reason: None, at_stake: Vec::new(), reading: Reading::Unknown };
        let hint = why
            .map_or(t!(hint_at, point = point), |why| t!(hint_because, point = point, why = why));
        assert_eq!(app.reply(Answer::Hint(advice)).detail().say(english()), hint.say(english()));
    }
}

#[test]
fn a_rough_estimate_is_shown_while_the_job_goes_on() {
    let mut app = small_go(&Memory::default(), RuleChoice::Chinese);
    let job = app.switch_on(Aid::Estimate).job().unwrap();
    for (lead, more) in [(4, true), (7, false)] {
        let answer = Answer::Survey(Survey { lead, ..Survey::default() });
        app.send(Intent::Answer(job.clone(), Some(Reply { answer, work: 0, more })));
        assert_eq!(
            (app.play().summary, app.job().is_some()),
            (t!(estimate_lead, who = t!(black_in_sentence), margin = Halves(lead)), more)
        );
    }
}

#[test]
fn a_loss_suggests_stones_and_wins_take_them_away_and_then_climb_a_grade() {
    let memory = Memory::default();
    let mut app = memory.open("#/go");
    app.edit_go(|draft| {
        draft.players.choose_opponent(Opponent::Computer);
        draft.players.seat_computer(ComputerPlays::One(Side::First));
    });
    let second = Grade::new(2).unwrap();
    let lose: fn(&mut Tab) -> &mut Tab = |app| app.run("resign");
    let win: fn(&mut Tab) -> &mut Tab = |app| app.run("E5").reply(Answer::Resign);
    app.begin();
    for (play, next, beaten) in [
        (lose, t!(same_grade_with, stones = 2_u8), None),
        (lose, t!(same_grade_with, stones = 3_u8), None),
        (win, t!(same_grade_with, stones = 2_u8), None),
        (win, t!(same_grade_even), None),
        (win, t!(grade_in_sentence, number = 2_u8), Some(Grade::LOWEST)),
    ] {
        let Phase::Over(sequel) = play(&mut app).phase() else { panic!() };
        assert_eq!(Text::from(sequel), next);
        assert_eq!(memory.open("#/go").app.workspace().settings.beaten, beaten);
        app.send(PlayIntent::Rematch);
    }
    assert_eq!(app.scene().players[Side::Second].seat, Seat::Computer(second));
    assert_eq!(app.go_draft().players.seats[Side::First], Seat::Computer(second));
}

#[test]
fn a_win_from_a_set_up_position_beats_no_grade() {
    let mut app = Memory::default().open("#/go");
    app.paste("(;SZ[9]RU[Chinese]AB[cc][gg][cg][gc]PL[B])").send(Stage::Edit);
    app.send(EditIntent::PlayOn { with_computer: true });
    assert_eq!(app.run("E5").reply(Answer::Resign).result().unwrap(), "B+R");
    assert_eq!(app.app.workspace().settings.beaten, None);
}
