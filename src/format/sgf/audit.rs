//! Plays through a record's main line, noting where it breaks its own rules.

use std::collections::HashMap;

use super::Notice;
use super::notice::Notices;
use super::rule_set::{RuleSet, Superko};
use crate::engine::go::{Board, Illegal, Move, Position, Step};
use crate::engine::{Record, Side};

/// Redoes the whole main line, from the root. Every move is executed.
pub(super) fn play_main_line(record: &mut Record<Position>, rules: RuleSet, notices: &mut Notices) {
    let handicap = record.position().setup().handicap();
    let lacks_stones = |position: &Position| position.board().stones(Side::First).len() < handicap;
    // Handicap stones may come as set-up in any node, or as moves, until White answers.
    let mut short_handicap = None;
    // The engine knows only positional superko. A bit for each side that has moved from a board.
    let mut movers: HashMap<Board, u32> = HashMap::new();
    let bit = |side: Side| 1 << side as u32;

    while let Some(&next) = record.head().ahead().first() {
        let Some(&Step::Move(side, play)) = record.tree().step(next) else {
            record.redo();
            continue;
        };
        let before = record.position();
        if side == Side::Second && play != Move::Pass {
            short_handicap.get_or_insert_with(|| lacks_stones(before));
        }
        if rules.superko == Superko::Situational {
            *movers.entry(*before.board()).or_default() |= bit(side);
        }
        let verdict = match play {
            Move::Place(point) => before.check_for(side, point),
            Move::Pass => Ok(()),
        };
        record.redo();

        let (number, board) = (record.position().move_count(), record.position().board());
        let same_turn = || movers.get(board).is_some_and(|sides| sides & bit(side.other()) != 0);
        match verdict {
            Err(Illegal::Occupied) => notices.add(Notice::Occupied(number)),
            Err(Illegal::Suicide) if !rules.allows_suicide => notices.add(Notice::Suicide(number)),
            Err(Illegal::Ko) => notices.add(Notice::Ko(number)),
            Err(Illegal::Superko) if rules.superko == Superko::Positional || same_turn() => {
                notices.add(Notice::Superko(number));
            }
            _ => {}
        }
    }
    let short_handicap = short_handicap.unwrap_or_else(|| lacks_stones(record.position()));
    notices.add_if(short_handicap, Notice::HandicapWithoutStones(handicap));
}
