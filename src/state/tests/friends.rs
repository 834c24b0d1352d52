//! Games with a friend, by links.

use fastrand::Rng;

use super::clocks::FISCHER;
use super::*;
use crate::engine::{Game, Ply};
use crate::format::friend::{Message, Offer};
use crate::format::link;

/// Black's device, on five columns and three rows under Japanese rules.
pub fn host(memory: &Memory) -> Tab {
    let mut app = memory.open("#/go");
    app.edit_go(|draft| {
        (draft.size.columns, draft.size.rows, draft.rules) =
            ("5".into(), "3".into(), RuleChoice::Japanese);
        draft.players.choose_opponent(Opponent::Friend);
    });
    app.begin();
    app
}

/// Both devices after these moves, each of which has been sent.
pub fn after(moves: &str) -> [Tab; 2] {
    let mut black = host(&Memory::default());
    let white = Memory::default().open(&black.message());
    let mut both = [black, white];
    for (word, mover) in moves.split_whitespace().zip([0, 1].into_iter().cycle()) {
        let link = both[mover].run(word).message();
        both[1 - mover].go_to(&link);
    }
    both
}

impl Tab {
    /// Presses "send", and returns the link's fragment.
    pub fn message(&mut self) -> String {
        self.link_from(OnlineIntent::Send)
    }

    /// The friend has begun the next round, and this tab still shows the result of the last.
    pub fn is_invited_to_go_on(&self) -> bool {
        self.app.workspace().shown().unwrap().kept().unwrap().waiting.is_some()
    }

    pub fn plies(&self) -> Vec<Ply> {
        self.app.workspace().shown().unwrap().session().game().plies()
    }
}

/// The message of `from`, as a changed program might write it.
fn forged(from: &mut Tab, change: impl FnOnce(&mut Game, &mut Message)) -> String {
    let mut link = link::read_shared(&Route::payload(&from.message()).unwrap()).unwrap();
    let message = link.message.as_mut().unwrap();
    message.serial += 1;
    change(&mut link.game, message);
    Route::link(&link::write_shared(&link))
}

#[test]
fn an_invitation_seats_the_friend_and_each_moves_only_for_their_own_side() {
    let mut black = host(&Memory::default());
    assert_eq!(black.friend().unwrap().sending, Some(Sending::Invitation));
    assert_eq!(black.run("A1").friend().unwrap().sending, Some(Sending::Due));
    for action in ["B1", "pass"] {
        assert_eq!(black.run(action).refusal(), Some(t!(friends_turn)));
    }
    let mut white = Memory::default().open(&black.message());
    assert_eq!(
        white.remark().unwrap().say(english()),
        "A friend invites you to play. You play White."
    );
    assert_eq!(white.headline(), t!(your_move));
    black.go_to(&white.run("B1").message());
    assert_eq!((black.drawn().as_str(), black.entries().len()), ("..... ..... XO...", 1));
}

#[test]
fn the_list_says_what_each_game_waits_for() {
    let [mut black, white] = after("A1 B1");
    let awaited = |app: &Tab| app.listed_state();
    assert_eq!(
        (awaited(&black), awaited(&white)),
        ("Your move".into(), "Your friend’s move".into())
    );
    assert_eq!(awaited(black.run("C1")), "Your move is not sent yet");
}

#[test]
fn resigning_while_waiting_gives_up_ones_own_side() {
    let [mut black, mut white] = after("A1");
    assert_eq!(white.go_to(&black.run("resign").message()).result().unwrap(), "W+R");
}

#[test]
fn there_is_no_help_and_no_way_round_the_other_player_until_the_end() {
    let [mut black, _] = after("A1 B1");
    assert_eq!(black.run("hint").refusal(), Some(t!(no_hints)));
    black.switch_on(Aid::Estimate);
    assert_eq!(black.job(), None);
    for stage in [Stage::Edit, Stage::Review] {
        assert!(matches!(black.send(stage).screen(), Screen::Game(..)), "{stage:?}");
    }
    assert_eq!(black.run("first C2 play-on return").drawn(), "..... ..... XO...");
    assert!(matches!(black.run("resign").send(Stage::Review).screen(), Screen::Review(_)));
}

#[test]
fn a_position_added_after_the_end_is_no_game_with_the_friend() {
    let [mut black, _] = after("A1 resign");
    black.send(Stage::Edit).send(EditIntent::AddPosition);
    assert!(matches!(black.screen(), Screen::Editor(_)));
    assert_eq!((black.friend(), black.entries().len()), (None, 2));
}

#[test]
fn an_undo_needs_the_friends_consent() {
    let [mut black, mut white] = after("A1 B1");
    white.go_to(&black.run("undo").message());
    assert_eq!((black.plies().len(), white.detail()), (2, t!(friend_asks_undo)));
    assert_eq!(black.go_to(&white.run("decline").message()).remark(), Some(t!(friend_declined)));
    white.go_to(&black.run("undo").message());
    assert_eq!(black.go_to(&white.run("agree").message()).remark(), Some(t!(friend_agreed)));
    assert_eq!((black.plies(), white.plies()), (vec![], vec![]));
}

#[test]
fn the_count_and_resuming_need_both() {
    let [mut black, mut white] = after("B1 D1 B2 D2 B3 D3 pass A1 pass pass");
    white.suggest(&[]).go_to(&black.suggest(&["A1"]).run("confirm").message());
    assert!(white.at("A1").dead && !black.is_over());
    black.go_to(&white.run("A1 confirm").message());
    assert!(!black.at("A1").dead && !black.is_over());
    white.go_to(&black.run("resume").message());
    assert_eq!(black.go_to(&white.run("resume").message()).headline(), t!(your_move));

    white.go_to(&black.run("pass").message()).run("pass").suggest(&["A1"]);
    black.go_to(&white.run("confirm").message());
    white.go_to(&black.run("confirm").message());
    assert!(white.is_over() && white.result() == black.result());
}

#[test]
fn an_old_a_repeated_and_ones_own_link_change_nothing() {
    let [mut black, mut white] = after("A1");
    let first = white.run("B1").message();
    let own = black.go_to(&first).run("C1").message();
    let second = white.go_to(&own).run("D1").message();
    black.go_to(&second);
    for (link, remark) in [(first, t!(link_known)), (second, t!(link_known)), (own, t!(own_link))] {
        assert_eq!(black.go_to(&link).remark(), Some(remark));
        assert_eq!((black.drawn().as_str(), black.entries().len()), ("..... ..... XOXO.", 1));
    }
}

#[test]
fn a_message_with_a_step_that_is_not_the_friends_to_take_is_refused() {
    type Forgery = fn(&mut Game, &mut Message);
    fn step(game: &mut Game, step: crate::engine::go::Step) {
        let Game::Go(game) = game else { panic!() };
        game.record.play(step);
    }
    let forgeries: [Forgery; 6] = [
        |game, _| {
            assert!(
                game.take(&Ply::Move(Side::Second, None))
                    && game.take(&Ply::Move(Side::First, None))
            )
        },
        |game, _| assert!(game.take(&Ply::Resign(Side::First))),
        |game, _| {
            step(
                game,
                crate::engine::go::Step::Move(
                    Side::Second,
                    crate::engine::go::Move::Place(Default::default()),
                ),
            )
        },
        |game, _| step(game, crate::engine::go::Step::Count(Box::default())),
        |game, message| {
            (*game, message.agreements, message.offer) = (game.unplayed(), 1, Some(Offer::Undo))
        },
        |game, _| {
            *game = game.along(&game.plies()[..1]).unwrap();
            assert!(game.take(&Ply::Move(Side::Second, None)));
        },
    ];
    for (index, forgery) in forgeries.into_iter().enumerate() {
        let [mut black, mut white] = after("A3 B1 C1");
        let link = forged(&mut white, |game, message| {
            assert!(
                game.plies().len() == 3
                    || game.take(&Ply::Move(Side::First, game.size().parse("C1")))
            );
            message.heard = u32::MAX;
            forgery(game, message);
        });
        // The last could be a slip of the friend's second browser, which is only corrected.
        let (before, refusal) = (black.plies(), (index < 5).then(|| t!(friends_step)));
        assert_eq!((black.go_to(&link).refusal(), black.plies()), (refusal, before), "{index}");
    }
}

#[test]
fn a_link_without_a_message_cannot_move_in_a_friends_game() {
    let [mut black, mut white] = after("A1");
    let (lineage, mut game) = link::read(&Route::payload(&white.share()).unwrap()).unwrap();
    assert!(game.take(&Ply::Resign(Side::First)));
    assert_eq!(black.go_to(&Route::link(&link::write(lineage, &game))).result(), None);
}

#[test]
fn a_rematch_is_one_game_on_both_devices_whoever_begins_it() {
    for both_begin in [false, true] {
        let [mut black, mut white] = after("A1 resign");
        both_begin.then(|| black.send(PlayIntent::Rematch));
        black.go_to(&white.send(PlayIntent::Rematch).run("C2").message());
        white.go_to(&black.run("D2").message());
        assert_eq!((white.drawn().as_str(), black.entries().len()), ("..... ..XO. .....", 2));
    }
}

#[test]
fn the_end_of_a_game_arrives_with_any_link_that_is_sent_after_it() {
    let [mut black, mut white] = after("A1");
    assert_eq!(white.go_to(&black.run("resign").share()).result().unwrap(), "W+R");
    let [mut black, mut white] = after("A1");
    white.go_to(&black.run("resign").send(PlayIntent::Rematch).message());
    assert_eq!(
        white
            .entries()
            .into_iter()
            .filter(|row| row.preview.as_ref().unwrap().state.say(english()).contains("won"))
            .count(),
        1
    );
}

#[test]
fn giving_up_outweighs_an_acceptance_that_crosses_it() {
    let [mut black, mut white] = after("A1 B1");
    let acceptance = white.go_to(&black.run("undo").message()).run("agree").message();
    white.go_to(&black.run("resign").message());
    assert_eq!(black.go_to(&acceptance).refusal(), None);
    assert_eq!((black.result().unwrap().as_str(), black.plies()), ("W+R", white.plies()));
}

#[test]
fn each_device_measures_its_own_players_time() {
    let (near, far) = (Memory::default(), Memory::default());
    let both_wait = |seconds| [&near, &far].into_iter().for_each(|device| device.wait(seconds));
    both_wait(0);
    let mut host = near.open("#/");
    host.edit_mnk(|draft| {
        draft.players.choose_opponent(Opponent::Friend);
        draft.players.clock = Some(FISCHER);
    });
    near.wait(500);
    let link = host.begin().run("B2").message();
    both_wait(500);
    let mut guest = far.open(&link);
    // An invitation that is only looked at costs no time.
    both_wait(500);
    let link = host.go_to(&guest.run("A1").message()).run("C3").message();
    guest.go_to(&link);
    both_wait(7);
    let link = guest.run("A2").message();
    both_wait(500);
    assert_eq!((host.go_to(&link).seconds(), guest.seconds()), ([64, 57], [64, 57]));
    near.wait(64);
    assert_eq!(guest.go_to(&host.send(Intent::Alarm).message()).result().unwrap(), "o");
}

/// Both act at random while messages are held up, lost and repeated. Then each gets the other's
/// last. Returns how many offers were granted.
fn cross_messages(fragment: &str, words: &str, seed: u64) -> usize {
    let (mut rng, devices) = (Rng::with_seed(seed), [Memory::default(), Memory::default()]);
    devices.iter().for_each(|device| device.wait(0));
    let mut first = host(&devices[0]);
    if fragment == "#/" {
        first.go_to(fragment).edit_mnk(|draft| {
            draft.players.choose_opponent(Opponent::Friend);
            draft.players.clock = Some(FISCHER);
        });
        first.begin();
    }
    let second = devices[1].open(&first.message());
    let (mut both, mut sent, mut agreements) = ([first, second], [Vec::new(), Vec::new()], 0);
    let words: Vec<_> = words.split(' ').collect();
    for _ in 0..60 {
        let one = rng.usize(..2);
        if rng.u8(..5) < 2 && !sent[1 - one].is_empty() {
            let messages: &Vec<String> = &sent[1 - one];
            let link = if rng.bool() { messages.last() } else { rng.choice(messages) };
            assert_eq!(both[one].go_to(link.unwrap()).refusal(), None, "seed {seed}");
            agreements += usize::from(both[one].remark() == Some(t!(friend_agreed)));
        } else if rng.u8(..30) == 0 {
            devices[one].wait(100);
            both[one].run("resign return");
        } else {
            both[one].job().is_some().then(|| both[one].suggest(&[]));
            both[one].run(rng.choice(&words).unwrap()).run("return");
        }
        sent[one].push(both[one].message());
    }
    for one in [0, 1, 0, 1] {
        let link = both[1 - one].message();
        assert_eq!(both[one].go_to(&link).refusal(), None, "seed {seed}");
    }
    for tab in both.iter_mut().filter(|tab| tab.is_invited_to_go_on()) {
        tab.run("next-round");
    }
    assert_eq!(both[0].plies(), both[1].plies(), "seed {seed}");
    agreements
}

#[test]
fn two_devices_come_to_the_same_game_however_their_messages_cross() {
    for (fragment, words) in [
        ("#/go", "A1 B1 C2 D3 E2 pass pass pass undo agree agree decline confirm confirm resume"),
        (
            "#/",
            "A1 A2 A3 B1 B2 B3 C1 C2 C3 undo undo agree agree agree decline next-round next-round",
        ),
    ] {
        let agreements: usize = (0..1000).map(|seed| cross_messages(fragment, words, seed)).sum();
        assert!(agreements > 50, "{agreements}");
    }
}

#[test]
fn restoring_a_variation_cannot_take_a_resignation_back() {
    let [mut black, _] = after("A1 B1");
    assert!(black.run("back C2 delete return").may().allows(Action::RestoreVariation));
    assert!(black.run("resign").send(Action::RestoreVariation).is_over());
}
