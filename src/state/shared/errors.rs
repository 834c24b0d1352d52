//! The words for what the rules and the readers refuse or notice.

use crate::engine::{go, mnk};
use crate::format::sgf::{self, Notice};
use crate::format::{link, save};
use crate::text::{Text, t};

impl From<mnk::Illegal> for Text {
    fn from(illegal: mnk::Illegal) -> Self {
        match illegal {
            mnk::Illegal::Occupied => t!(cell_taken),
            mnk::Illegal::Over => t!(round_over),
            mnk::Illegal::OffBoard => t!(off_board),
            mnk::Illegal::Forbidden(mnk::Foul::Overline) => t!(foul_overline),
            mnk::Illegal::Forbidden(mnk::Foul::DoubleFour) => t!(foul_double_four),
            mnk::Illegal::Forbidden(mnk::Foul::DoubleThree) => t!(foul_double_three),
            mnk::Illegal::OutOfOrder => t!(choose_first),
        }
    }
}

/// The same for stones on crossings, and not marks in cells.
pub fn illegal_on_wood(illegal: mnk::Illegal) -> Text {
    if illegal == mnk::Illegal::Occupied { t!(point_occupied) } else { illegal.into() }
}

impl From<go::Illegal> for Text {
    fn from(illegal: go::Illegal) -> Self {
        match illegal {
            go::Illegal::OffBoard => t!(off_board),
            go::Illegal::Occupied => t!(point_occupied),
            go::Illegal::Suicide => t!(suicide),
            go::Illegal::Ko => t!(ko),
            go::Illegal::Superko => t!(superko),
            go::Illegal::NotPlaying => t!(play_stopped),
        }
    }
}

impl From<link::Error> for Text {
    fn from(error: link::Error) -> Self {
        match error {
            link::Error::Newer => t!(link_newer),
            link::Error::Damaged => t!(link_damaged),
        }
    }
}

impl From<save::Error> for Text {
    fn from(error: save::Error) -> Self {
        match error {
            save::Error::Newer => t!(save_newer),
            save::Error::Damaged => t!(save_damaged),
        }
    }
}

pub fn settings_error(error: save::Error) -> Text {
    match error {
        save::Error::Newer => t!(settings_newer),
        save::Error::Damaged => t!(settings_damaged),
    }
}

pub fn import_error(error: save::Error) -> Text {
    match error {
        save::Error::Newer => t!(export_newer),
        save::Error::Damaged => t!(export_damaged),
    }
}

impl From<sgf::Error> for Text {
    fn from(error: sgf::Error) -> Self {
        match error {
            sgf::Error::Empty => t!(sgf_empty),
            sgf::Error::NotSgf => t!(sgf_not_sgf),
            sgf::Error::Foreign(it) if it.is_archive() => t!(sgf_archive, kind = it.to_string()),
            sgf::Error::Foreign(it) => t!(sgf_foreign, kind = it.to_string()),
            sgf::Error::TooLarge => t!(sgf_too_large),
            sgf::Error::TooManyNodes => t!(sgf_too_many_nodes),
            sgf::Error::TooManyGames => t!(sgf_too_many_games),
            sgf::Error::OtherGame => t!(sgf_other_game),
            sgf::Error::BoardSize => t!(sgf_board_size),
            sgf::Error::FiveBoardSize => t!(sgf_five_board_size),
            sgf::Error::OffBoard(number) => t!(sgf_off_board, number = number),
            sgf::Error::NoPoint(number) => t!(sgf_no_point, number = number),
            sgf::Error::NoSuchGame => t!(sgf_no_such_game),
        }
    }
}

impl From<Notice> for Text {
    fn from(notice: Notice) -> Self {
        match notice {
            Notice::Encoding(name) => t!(notice_encoding, name = name),
            Notice::Collection(games) => t!(notice_collection, games = games),
            Notice::GamesSkipped(count) => t!(notice_games_skipped, number = count + 1),
            Notice::Truncated => t!(notice_truncated),
            Notice::Repaired => t!(notice_repaired),
            Notice::KomiGuessed(komi) => t!(notice_komi_guessed, komi = komi),
            Notice::KomiUnreadable => t!(notice_komi_unreadable),
            Notice::HandicapUnreadable => t!(notice_handicap_unreadable),
            Notice::HandicapWithoutStones(stones) => t!(notice_no_handicap_stones, stones = stones),
            Notice::MovesDropped(count) => t!(notice_moves_dropped, count = count),
            Notice::StonesDropped(count) => t!(notice_stones_dropped, count = count),
            Notice::Occupied(number) => t!(notice_occupied, number = number),
            Notice::Suicide(number) => t!(notice_suicide, number = number),
            Notice::Ko(number) => t!(notice_ko, number = number),
            Notice::Superko(number) => t!(notice_superko, number = number),
            Notice::RulesAssumed(rules) => t!(notice_rules_assumed, rules = rules),
            Notice::Breach(number, sgf::Breach::OutOfTurn) => {
                t!(notice_out_of_turn, number = number)
            }
            Notice::Breach(number, sgf::Breach::Illegal(illegal)) => {
                t!(notice_illegal, number = number, why = illegal_on_wood(illegal))
            }
        }
    }
}
