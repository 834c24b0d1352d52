//! Five in a row at the board: its rules, Swap2, friends, the review and the editor.

use super::clocks::FISCHER;
use super::*;
use crate::engine::mnk::Rules;
use crate::engine::{Level, Seat};
use crate::format::link;
use crate::state::review::Showing;

pub const BLACK_WINS: &str = "H8 H9 I8 I9 J8 J9 K8 A1 L8";
/// Then H8 would make two open threes.
const TWO_TWOS: &str = "I8 A1 J8 A3 H9 A5 H10 O1";

pub fn five(rules: Rules, change: impl FnOnce(&mut FiveDraft)) -> Tab {
    let mut app = Memory::default().open("#/pieci");
    app.edit_five(|draft| draft.rules = rules).edit_five(change).begin();
    app
}

fn swap2(opponent: Opponent) -> Tab {
    five(Rules::Freestyle, |draft| {
        draft.has_swap2 = true;
        draft.players.choose_opponent(opponent);
    })
}

impl Tab {
    fn cards(&self) -> [(String, Option<Side>); 2] {
        let cards = self.play().cards;
        Side::BOTH.map(|side| (cards[side].who.name().say(english()), cards[side].who.colour))
    }

    /// Lets the real opponent take every step that is its own.
    fn let_it_move(&mut self) -> &mut Self {
        while !self.work.is_empty() {
            let time = std::cell::Cell::new(0.0);
            self.work_on(0, &mut Default::default(), &|| time.replace(time.get() + 50.0));
        }
        self
    }
}

#[test]
fn the_form_begins_a_game_for_two_on_fifteen_lines_and_keeps_its_choices() {
    let mut app = five(Rules::Exact, |_| {});
    assert_eq!((app.scene().board.size.columns(), app.headline()), (15, t!(black_to_move)));
    assert_eq!(app.run(BLACK_WINS).result().unwrap(), "x");
    let later = app.site.open("#/pieci");
    assert_eq!(
        (later.drawn(), later.app.workspace().settings.five.rules),
        (app.drawn(), Rules::Exact)
    );
    assert_eq!(
        app.entries()[0].preview.as_ref().unwrap().conditions.say(english()),
        "Five in a row 15×15"
    );
}

#[test]
fn in_the_next_round_the_players_change_colours_and_keep_their_wins() {
    let mut app = five(Rules::Freestyle, |draft| draft.players.names[Side::Second] = "Oto".into());
    app.run(BLACK_WINS).run("next-round");
    assert_eq!(
        app.cards(),
        [("Player 1".into(), Some(Side::Second)), ("Oto".into(), Some(Side::First))]
    );
    assert_eq!(
        app.run(BLACK_WINS).headline().say(english()),
        t!(won, who = Text::typed("Oto")).say(english())
    );
    assert_eq!((app.result().unwrap(), app.at("H8").stone), ("x".into(), Some(Side::First)));
    assert!(app.listed_state().starts_with("1 : 1") && app.listed_state().contains("Oto"));
    assert_eq!(app.send(Action::ShowRound(0)).cards()[1].1, Some(Side::Second));
}

#[test]
fn a_forbidden_point_is_marked_and_a_tap_on_it_names_the_rule_and_shows_the_rows() {
    let mut app = five(Rules::Renju, |_| {});
    assert!(app.run(TWO_TWOS).at("H8").forbidden && !app.at("G8").forbidden);
    let point = app.scene().board.size.parse("H8").unwrap();
    for tap in [Action::Pick(point), Action::Aim(point)] {
        assert_eq!(app.send(tap).refusal(), Some(t!(foul_double_three)));
        assert_eq!((app.scene().board.segments.len(), app.at("H8").stone), (2, None));
    }
    assert!(app.run("O15").scene().board.segments.is_empty() && !app.at("H8").forbidden);
    assert_eq!(five(Rules::Exact, |_| {}).run(TWO_TWOS).run("H8").refusal(), None);
}

#[test]
fn swap2_leads_both_players_through_its_steps_and_each_can_be_undone() {
    let mut app = swap2(Opponent::Person);
    let undecided = [("Player 1".to_owned(), None), ("Player 2".to_owned(), None)];
    assert_eq!(app.run("H8 H9").detail(), t!(swap2_place_black, left = 1_u8));
    assert_eq!(
        (app.headline().say(english()), app.cards()),
        ("To move: Player 1".into(), undecided.clone())
    );
    assert_eq!(app.run("I8").phase(), Phase::Choosing { may_add: true });
    assert_eq!(app.run("A1").refusal(), Some(t!(choose_first)));
    assert_eq!(app.run("two-more I9 A1").phase(), Phase::Choosing { may_add: false });
    assert_eq!(app.run("white").cards().map(|it| it.1), [Some(Side::Second), Some(Side::First)]);
    assert_eq!(app.run("J9").at("J9").stone, Some(Side::Second));
    assert_eq!(Memory::default().open(&app.share()).cards(), app.cards());
    assert_eq!(app.run("undo undo").cards(), undecided);
    assert_eq!(app.site.open("#/pieci").phase(), Phase::Choosing { may_add: false });
}

#[test]
fn the_computer_answers_a_swap2_opening_and_sets_one_out_in_the_next_round() {
    let mut app = swap2(Opponent::Computer);
    app.run("H8 A1 I8").let_it_move();
    assert_eq!((app.cards()[1].1, app.headline()), (Some(Side::First), t!(your_move)));
    assert_eq!(app.run("undo").scene().board.occupied().len(), 2);
    app.edit_five(|draft| draft.players.seat_computer(ComputerPlays::One(Side::First))).begin();
    assert_eq!(app.let_it_move().phase(), Phase::Choosing { may_add: true });
    assert_eq!(app.run("black").let_it_move().scene().board.occupied().len(), 4);
}

#[test]
fn a_friend_is_sent_the_three_stones_together_and_their_choice_comes_back() {
    let mut host = five(Rules::Renju, |draft| {
        (draft.has_swap2, draft.players.clock) = (true, Some(FISCHER));
        draft.players.choose_opponent(Opponent::Friend);
    });
    assert_ne!(host.run("H8 H9").friend().unwrap().sending, Some(Sending::Due));
    assert_eq!(host.run("I8").friend().unwrap().sending, Some(Sending::Due));
    assert_eq!(host.run("black").refusal(), Some(t!(friends_turn)));
    let mut guest = Memory::default().open(&host.message());
    assert_eq!(guest.remark(), Some(Text::join(" ", [t!(joined), t!(swap2_explained)])));
    assert_ne!(guest.run("white").friend().unwrap().sending, Some(Sending::Due));
    host.go_to(&guest.run("I9").message());
    assert_eq!((host.headline(), host.plies()), (t!(your_move), guest.plies()));
    host.go_to(&guest.run("undo").message()).run("agree");
    assert_eq!(guest.go_to(&host.message()).scene().board.occupied().len(), 3);
}

#[test]
fn a_resignation_ends_the_round_is_kept_everywhere_and_can_be_taken_back() {
    let mut app = five(Rules::Renju, |_| {});
    app.run("H8 H9 I8 resign");
    assert_eq!(app.headline().say(english()), "Black won: White resigned");
    assert_eq!(app.run("A1").refusal(), Some(t!(round_over)));
    assert_eq!(app.site.open("#/pieci").headline(), app.headline());
    assert_eq!(Memory::default().open(&app.share()).result().unwrap(), "x");
    assert!(app.listed_state().starts_with("1 : 0") && app.may().review.is_granted());
    assert_eq!((app.run("undo").result(), app.scene().board.occupied().len()), (None, 3));
    app.run("resign next-round H8 resign");
    assert!(app.download().unwrap().text.contains("RE[B+R]"));
    assert!(app.listed_state().starts_with("1 : 1"));
}

#[test]
fn it_is_the_person_who_resigns_to_the_computer_and_a_friend_hears_of_it_whoever_is_to_move() {
    let against = |it| five(Rules::Freestyle, |draft| draft.players.choose_opponent(it));
    let mut app = against(Opponent::Computer);
    assert_eq!(app.run("H8 resign").let_it_move().result().unwrap(), "o");
    assert_eq!(app.scene().board.occupied().len(), 1);

    let mut host = against(Opponent::Friend);
    let mut guest = Memory::default().open(&host.run("H8").message());
    guest.run("H9").go_to(&host.run("resign").message());
    assert_eq!((guest.result().unwrap(), guest.plies()), ("o".into(), host.plies()));
    assert!(!host.may().undo.is_granted());
}

#[test]
fn a_review_names_the_colour_that_erred_and_numbers_the_win_that_it_allowed() {
    let mut app = five(Rules::Freestyle, |draft| {
        (draft.size.columns, draft.size.rows, draft.has_swap2) = ("9".into(), "9".into(), true);
        draft.players.names[Side::First] = "Anna".into();
    });
    app.run("A1 A9 I1 black A3 E5 I9 E6 A7 E4 I7 E3 E2 E7").analyse().work();
    let review = app.review().unwrap();
    let mistake = review.mistakes.iter().position(|it| it.number == 10).unwrap();
    assert_eq!(
        review.players[review.mistakes[mistake].side].in_full().say(english()),
        "Anna (White)"
    );
    app.send(ReviewIntent::Select(mistake)).send(ReviewIntent::Show(Showing::Played));
    let numbered = app.scene().board.shown().filter(|it| it.1.figure.is_some()).count();
    assert!(numbered >= 4 && app.at("I7").figure == Some(Figure::MoveNumber(1)));
}

#[test]
fn a_game_is_edited_as_a_copy_which_can_be_played_on_or_made_a_problem() {
    let mut app = five(Rules::Renju, |_| {});
    app.run(BLACK_WINS).run("next-round H8 A1 I8 A2 J8 A3 back").send(Errand::EditCopy);
    assert!(matches!(app.screen(), Screen::Editor(_)));
    assert_eq!((app.entries().len(), app.scene().board.occupied().len()), (2, 5));
    app.comment("Open three").send(Stage::Edit).send(EditIntent::PlayOn { with_computer: true });
    assert_eq!(
        app.play().cards[Side::First].who.seat,
        Seat::Computer(Level::Easy.grade(Kind::Five))
    );
    assert_eq!((app.entries().len(), app.scene().board.occupied().len()), (3, 5));

    app.send(Stage::Form).send(FiveIntent::NewPosition).run("H8 I8 J8 K8");
    app.send(EditIntent::Choose(Tool::Move)).run("L8").send(EditIntent::MarkRight(true));
    assert!(matches!(app.screen(), Screen::Editor(_)));
    let mut pupil = Memory::default().open(&app.share());
    assert_eq!(pupil.run("L8").scene().headline.verdict(), Some(true));
    let mut reloaded = app.site.open_in(&app.own, &app.page().route.fragment());
    assert_eq!(reloaded.drawn(), app.drawn());
    assert_eq!(reloaded.send(EditIntent::Declare(false)).page().route, Route::Play(Kind::Five));
}

#[test]
fn links_that_have_been_released_keep_their_meaning() {
    let mut app = five(Rules::Renju, |draft| draft.has_swap2 = true);
    app.run("H8 H9 I8 two-more I9 A1 white J9");
    let game = app.app.workspace().shown().unwrap().session().game().cloned();
    assert_eq!(link::write(1, &game), "2AAAAAAABVq-IABy6MfY3_fu7-fwA8e2f367a");
}
