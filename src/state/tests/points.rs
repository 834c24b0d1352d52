//! Reviews in points: their workers, their two networks, and what they say.

use super::*;
use crate::analysis::{Network, Reading};
use crate::service::GoService;
use crate::state::review::{Progress, Showing};

/// Black leaves four stones in atari, White does not take them, and Black leaves them again.
pub const ATARI: &str = "(;SZ[7]RU[Chinese]KM[7.5]RE[W+20.5]\
    AB[ca][cb][cc][bd][dd][ed][fd][ce][ee][bf][cf][dg]AW[da][db][fb][dc][ec][fc][gd][de][fe][ef][ff][eg]\
    ;B[aa];W[ga];B[ab];W[cd];B[be])";

fn record(memory: &Memory) -> Tab {
    let mut app = memory.open("#/go");
    app.paste(ATARI);
    app
}

/// A review after its sketch, on a site that has the strong network.
fn sketched() -> Tab {
    let memory = Memory::default();
    memory.contents().has_network = true;
    let mut app = record(&memory);
    app.analyse().work();
    app
}

impl Tab {
    /// The leave of each request for the strong network since the last look.
    pub fn fetches(&mut self) -> Vec<Leave> {
        let leave = |it| if let Command::FetchNetwork(leave) = it { Some(leave) } else { None };
        self.unanswered.drain(..).filter_map(leave).collect()
    }
}

#[test]
fn several_workers_give_the_review_that_one_gives_in_whatever_order_they_finish() {
    let memory = Memory::default();
    memory.contents().spare_cores = 2;
    let (mut app, mut most) = (record(&memory), 0);
    app.analyse();
    while let Some(last) = app.work.len().checked_sub(1) {
        most = most.max(last + 1);
        app.work_on(last, &mut GoService::default(), &|| 0.0);
    }
    assert!(most > 1);
    assert_eq!(app.review(), record(&Memory::default()).analyse().work().review());
}

#[test]
fn a_mistake_has_its_reason_its_stones_and_its_lesson_and_a_repeat_is_not_named() {
    let mut app = record(&Memory::default());
    let mistakes = app.analyse().work().review().unwrap().mistakes;
    let named: Vec<_> = mistakes.iter().map(|it| (it.number, it.reason)).collect();
    assert_eq!(named[..2], [(1, "atari"), (2, "kill")]);
    assert!(named.iter().all(|it| it.0 != 3), "{named:?}");
    let said = app.send(ReviewIntent::Select(0)).detail().say(english());
    assert!(said.ends_with("points: the marked stones are left in atari."), "{said}");
    assert!(matches!(app.at("E4").figure, Some(Figure::Shape(_))) && app.at("B4").figure.is_none());
    assert_eq!(app.review().unwrap().focused.unwrap().lesson, Some(Route::learn("go-atari")));
    assert_eq!(app.send(ReviewIntent::Show(Showing::Better)).headline(), t!(after_better_move));
}

#[test]
fn every_move_has_its_loss_and_the_graph_ends_at_the_count() {
    let mut app = record(&Memory::default());
    let review = app.analyse().work().review().unwrap();
    assert_eq!(review.graph.reading(5), Reading::Lead(-205));
    assert!((1..=5).all(|moves| review.graph.loss(moves).is_some()));
    let said = app.run("first forward").detail().say(english());
    let loss = tenths(review.graph.loss(1).unwrap()).say(english());
    assert!(said.ends_with(&format!("The move lost {loss}.")), "{said}");
    let [opening, middle, _] = review.summary.unwrap().phases;
    let blacks: u16 = [1, 3, 5].iter().map(|&moves| review.graph.loss(moves).unwrap()).sum();
    assert_eq!((opening[Side::First], middle[Side::First]), (Some(blacks / 3), None));
}

#[test]
fn the_file_marks_what_its_comments_speak_of_and_names_each_line_once() {
    let mut app = record(&Memory::default());
    app.prefer(|it| it.language = english());
    let text = app.analyse().work().download().unwrap().text.replace('\n', "");
    let nodes: Vec<_> = text.split(';').collect();
    let explained: Vec<_> = nodes.iter().filter(|node| node.contains("marked")).collect();
    assert!(explained.len() >= 2 && explained.iter().all(|node| node.contains("TR[")), "{text}");
    assert!(text.contains("A better move 2."), "{text}");
    assert!(nodes.iter().all(|it| !(it.contains("A better move") && it.contains("likely line"))));
}

#[test]
fn a_review_sketches_at_once_and_then_waits_for_the_strong_network() {
    let mut app = sketched();
    assert_eq!(app.fetches(), [Leave::UnlessSavingData]);
    assert!(matches!(app.review().unwrap().graph.reading(0), Reading::Lead(_)));
    assert_eq!(app.send(Intent::Network(Supply::Downloading(40))).job(), None);
    assert_eq!(app.send(Intent::Network(Supply::Ready)).request().network, Network::Strong);
    let review = app.work().review().unwrap();
    assert_eq!((review.caveat, review.can_strengthen), (t!(caveat_strong), false));
}

#[test]
fn without_the_strong_network_the_small_one_judges_until_the_player_asks_again() {
    for supply in [Supply::Offered, Supply::Failed] {
        let mut app = sketched();
        app.fetches();
        let review = app.send(Intent::Network(supply)).work().review().unwrap();
        assert!(matches!(review.progress, Progress::Complete { .. }) && app.fetches().is_empty());
        assert_eq!((review.caveat, review.can_strengthen), (t!(caveat_small), true));

        assert_eq!(app.send(ReviewIntent::Strengthen).fetches(), [Leave::Granted]);
        assert_eq!(app.review().unwrap().mistakes, review.mistakes);
        app.send(Intent::Network(Supply::Ready)).work().send(Stage::Game);
        assert_eq!(app.analyse().review().unwrap().caveat, t!(caveat_strong));
    }
    assert!(!record(&Memory::default()).analyse().work().review().unwrap().can_strengthen);
}

#[test]
fn a_slow_phone_downloads_nothing_unasked() {
    let memory = Memory::default();
    memory.contents().has_network = true;
    let (mut app, now) = (record(&memory), std::cell::Cell::new(0.0));
    let slow_clock = || now.replace(now.get() + 30.0);
    app.analyse().work_on(0, &mut GoService::default(), &slow_clock).work();
    let review = app.review().unwrap();
    assert_eq!(
        (app.fetches(), review.caveat, review.can_strengthen),
        (vec![], t!(caveat_small), true)
    );
}

#[test]
fn the_persons_own_mistakes_are_shown_before_the_computers() {
    let mut app = Memory::default().open("#/go");
    app.edit_go(|draft| {
        (draft.size.columns, draft.size.rows) = ("5".into(), "5".into());
        draft.players.choose_grade(Side::First, crate::engine::Grade::LOWEST);
    });
    app.begin();
    for (computers, own) in [("A1", "E5"), ("A5", "E1")] {
        app.reply(Answer::Move(Some(app.place_of(computers)))).run(own);
    }
    app.reply(Answer::Resign).analyse().work().send(ReviewIntent::Next);
    let review = app.review().unwrap();
    assert_eq!(review.mistakes[0].side, Side::First);
    assert_eq!(review.mistakes[review.focused.unwrap().index].side, Side::Second);
}

#[test]
fn a_top_grade_plays_on_with_the_small_network_while_the_strong_one_comes() {
    let against = |number| {
        let memory = Memory::default();
        memory.contents().has_network = true;
        let mut app = memory.open("#/go");
        app.edit_go(|it| {
            it.players.choose_grade(Side::First, crate::engine::Grade::new(number).unwrap())
        });
        app.begin();
        app
    };
    assert_eq!(against(10).fetches(), []);
    let mut app = against(11);
    assert_eq!(app.fetches(), [Leave::UnlessSavingData]);
    assert_eq!(app.send(Intent::Network(Supply::Downloading(1))).request().network, Network::Small);
    assert_eq!(app.send(Intent::Network(Supply::Ready)).request().network, Network::Strong);
}
