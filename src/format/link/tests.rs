//! Links give back the game, stay short, and never turn into another game.

use super::bits::MAX_NODES;
use super::envelope::seal;
use super::*;
use crate::engine::go::{self, Edit, Move, Rules, Step};
use crate::engine::{Lead, Ply, PointSet, Relation, mnk};
use crate::format::{random, round_trip};

const LINEAGE: u64 = (1 << LINEAGE_BITS) - 1;

fn empty_game(lines: usize) -> go::Game {
    let setup = go::Setup::even(Size::new(lines, lines).unwrap(), Rules::Japanese);
    go::Game::new(setup, &Edit::default(), PerSide::default())
}

fn body(link: &str) -> &str {
    &link[1..link.len() - 8]
}

#[test]
fn a_link_gives_back_all_of_a_game_played_here() {
    for mut rng in random::seeded(600) {
        let game: Game = if rng.bool() {
            random::series(&mut rng).into()
        } else {
            random::played(&mut rng).into()
        };
        let lineage = rng.u64(..=LINEAGE);
        assert_eq!(read(&write(lineage, &game)), Ok((lineage, game)));
    }
}

#[test]
fn a_link_keeps_the_result_of_a_record_and_where_it_opens() {
    let mut game = empty_game(9);
    game.play(Move::Pass).unwrap();
    (game.origin, game.info.result) = (go::Origin::File, Some("白中押し勝ち".into()));
    game.record.open_at(crate::engine::NodeId::ROOT);
    let game = game.into();
    assert_eq!(read(&write(1, &game)), Ok((1, game)));
}

#[test]
fn merging_a_games_own_link_changes_nothing() {
    for mut rng in random::seeded(300) {
        let game = random::game(&mut rng);
        let (_, shared) = read(&write(1, &game)).unwrap();
        assert_eq!(game.relation(&shared), Some(Relation::Same));
        let mut merged = game.clone();
        merged.merge(&shared, Lead::Theirs);
        assert_eq!(merged, game);
    }
}

#[test]
fn a_link_is_safe_in_an_address_and_never_ends_in_punctuation() {
    for mut rng in random::seeded(100) {
        let link = write(1, &random::game(&mut rng));
        assert!(link.chars().all(|it| it.is_ascii_alphanumeric() || "-_".contains(it)), "{link}");
        assert!(link.ends_with(|it: char| it.is_ascii_alphanumeric()), "{link}");
    }
}

#[test]
fn a_counted_game_of_300_moves_with_long_latvian_names_fits_in_650_characters() {
    let size = Size::new(19, 19).unwrap();
    let setup = go::Setup::new(size, Rules::Japanese, go::Halves(1), 9).unwrap();
    let player = Player { name: Some("Žāčēģīķļņš".repeat(4)), seat: Seat::Local };
    let players = PerSide::from_fn(|_| player.clone());
    let mut game = go::Game::new(setup, &Edit::handicap(size, 9).unwrap(), players);
    let mut rng = fastrand::Rng::with_seed(1);
    while game.position().move_count() < 298 {
        _ = game.play(Move::Place(random::point(&mut rng, size)));
    }
    (0..2).for_each(|_| game.play(Move::Pass).unwrap());
    let dead: PointSet = game.position().board().occupied().iter().step_by(20).collect();
    game.record.play(Step::Count(dead.into()));
    let length = write(LINEAGE, &game.into()).len();
    assert!(length <= 650, "{length}");
}

#[test]
fn a_link_cut_or_altered_anywhere_is_damaged() {
    for mut rng in random::seeded(12) {
        let link = write(1, &random::game(&mut rng));
        for at in 0..link.len() {
            let (before, after) = (&link[..at], &link[at + 1..]);
            let altered = ["", "2", "A", "ā"].map(|patch| format!("{before}{patch}{after}"));
            for text in altered.iter().map(String::as_str).chain([before, after]) {
                assert!(text == link || read(text) == Err(Error::Damaged), "{text}");
            }
        }
    }
}

#[test]
fn punctuation_copied_along_with_a_link_does_no_harm() {
    let game = empty_game(9).into();
    assert_eq!(read(&(write(1, &game) + ").\n")), Ok((1, game)));
}

#[test]
fn an_intact_link_of_a_later_version_is_newer() {
    assert_eq!(read(&seal('3', "whatever~it.holds")), Err(Error::Newer));
}

#[test]
fn the_checksum_is_the_standard_crc_32() {
    assert_eq!(seal('1', "23456789"), "123456789cbf43926");
}

#[test]
fn whatever_a_forged_link_gives_can_be_shared_again() {
    let mut accepted = 0;
    for mut rng in random::seeded(3000) {
        let link =
            Link { ancestry: random::ancestry(&mut rng), ..Link::new(1, random::game(&mut rng)) };
        round_trip::check_sharing(&link);
        let link = write_shared(&link);
        let mut forged = body(&link).as_bytes().to_vec();
        forged[rng.usize(..body(&link).len())] = rng.alphanumeric() as u8;
        let forged = seal(VERSION, str::from_utf8(&forged).unwrap());
        accepted += usize::from(round_trip::check_link(&forged));
    }
    assert!(accepted > 100, "{accepted}");
}

#[test]
fn the_fuzzers_seeds_open_and_can_be_shared_again() {
    for seed in include_str!("../../../.fuzz/seeds/link.txt").lines() {
        let payload = seal(seed.chars().next().unwrap(), &seed[1..]);
        assert!(round_trip::check_link(&payload) || report::read(&payload).is_ok(), "{seed}");
    }
}

#[test]
fn a_link_with_an_illegal_move_of_tic_tac_toe_is_damaged() {
    let size = Size::new(3, 3).unwrap();
    let setup = mnk::Setup::new(size, 3, false).unwrap();
    // On a taken cell, and after a win.
    for moves in ["A1 A1", "A1 B1 A2 B2 A3 B3"] {
        let mut series =
            mnk::Series::new(setup, Side::First, PerSide::default(), PerSide::default());
        let steps = moves.split(' ').map(|name| mnk::Step::Place(size.parse(name).unwrap()));
        steps.for_each(|step| series.round_mut(0).play(step));
        assert_eq!(read(&write(1, &series.into())), Err(Error::Damaged), "{moves}");
    }
}

#[test]
fn a_link_is_read_up_to_the_limit_of_nodes_and_no_further() {
    let mut game = empty_game(2);
    (1..MAX_NODES).for_each(|_| game.record.play(Step::Note));
    assert!(read(&write(1, &game.clone().into())).is_ok());
    game.record.play(Step::Note);
    assert_eq!(read(&write(1, &game.into())).err(), Some(Error::Damaged));
}

/// A link to an empty board, with any number for the seats and for a section's tag.
fn forged(seat: usize, tag: Option<usize>) -> String {
    let game = empty_game(9);
    let mut out = Writer::default();
    out.groups(1, LINEAGE_BITS);
    out.size(game.setup().size());
    for _ in Side::BOTH {
        out.text(None);
        out.number(seat);
    }
    out.flag(true);
    super::go::write(&mut out, &game);
    out.flag(tag.is_some());
    if let Some(tag) = tag {
        out.number(tag);
    }
    seal(VERSION, &out.finish())
}

#[test]
fn a_seat_or_a_section_that_this_release_does_not_know_is_newer() {
    assert_eq!(forged(0, None), write(1, &empty_game(9).into()));
    let highest = read(&forged(15, None)).unwrap().1;
    assert_eq!(highest.players()[Side::First].seat, Seat::Computer(Grade::HIGHEST));
    assert_eq!(read(&forged(16, None)), Err(Error::Newer));
    assert_eq!(read(&forged(0, Some(16))), Err(Error::Newer));
}

#[test]
fn a_loss_on_time_is_still_read_from_the_section_that_was_released_for_it() {
    let (_, game) = read("2IMFIrEvlGYAA0QQBgIHAr2FPu4YA9dcd9621").unwrap();
    assert_eq!(game.plies().last(), Some(&Ply::Timeout(Side::Second)));
    assert_eq!(read(&write(1, &game)).unwrap().1, game);
}

#[test]
fn a_payload_is_found_whatever_breaks_it_up_or_follows_it() {
    let link = write(1, &empty_game(9).into());
    let (start, end) = link.split_at(9);
    for text in [
        format!("{link}?fbclid=abc_1"),
        format!("{start}\r\n> {end} Good luck"),
        format!("{link}_"),
    ] {
        assert_eq!(find(&text).as_ref(), Some(&link), "{text}");
    }
    assert_eq!(find(&link[..link.len() - 1]), None);
}
