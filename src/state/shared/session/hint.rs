//! A hint, from being asked for to being shown.

use crate::analysis::{Place, Reading};
use crate::engine::mnk::Reason;
use crate::engine::{PerSide, Side};
use crate::format::worker::{Advice, Answer};
use crate::state::shared::status::Detail;
use crate::state::shared::{BoardView, Outcome, Response, Stake, Who, outlook};
use crate::text::{Text, t};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Hint {
    #[default]
    Unasked,
    Wanted,
    Given(Advice),
}

impl Hint {
    pub fn ask(&mut self) {
        if *self == Self::Unasked {
            *self = Self::Wanted;
        }
    }

    pub fn take(&mut self, answer: Option<Answer>) -> Response {
        let Some(Answer::Hint(advice)) = answer else {
            *self = Self::Unasked;
            return Err(t!(worker_failed));
        };
        *self = Self::Given(advice);
        Ok(Outcome::default())
    }

    /// `mover` is to move on `board`.
    pub fn paint(&self, board: &mut BoardView, mover: Side) {
        let Self::Given(Advice { play, at_stake, .. }) = self else { return };
        let [point, at_stake] = [play.as_slice(), at_stake].map(|it| Place::set(it, board.size));
        board.paint(point, |point| point.hint = true);
        if Stake::of(at_stake, board, mover).is_some() {
            board.paint(at_stake - point, |point| point.at_stake = true);
        }
    }

    pub fn detail(&self, board: &BoardView, mover: Side, players: &PerSide<Who>) -> Option<Detail> {
        let Advice { play, reason, at_stake, reading } = match self {
            Self::Unasked => return None,
            Self::Wanted => return Some(Detail::advice(t!(seeking_hint))),
            Self::Given(advice) => advice,
        };
        let Some(point) = play.and_then(|place| place.on(board.size)) else {
            return Some(Detail::pointing(t!(hint_pass)));
        };
        let stake = Stake::of(Place::set(at_stake, board.size), board, mover);
        let point = board.size.name(point);
        let hint = match reason.map(|sent| by_reason(sent.0)).or(stake.map(by_stake)) {
            Some(why) => t!(hint_because, point = point, why = why),
            None => t!(hint_at, point = point),
        };
        let prospect = (*reading != Reading::Unknown)
            .then(|| t!(sentence, clause = outlook(*reading, players).capitalised()));
        Some(Detail::pointing(Text::join(" ", [hint, prospect.unwrap_or_default()])))
    }
}

fn by_reason(reason: Reason) -> Text {
    match reason {
        Reason::Wins => t!(because_wins),
        Reason::Blocks => t!(because_blocks),
        Reason::DoubleThreat => t!(because_double_threat),
        Reason::StopsDoubleThreat => t!(because_stops_double_threat),
        Reason::Threat => t!(because_threat),
    }
}

fn by_stake(stake: Stake) -> Text {
    match stake {
        Stake::Own(stones) => t!(because_saves, stones = stones),
        Stake::Enemy(stones) => t!(because_captures, stones = stones),
        Stake::Territory => t!(because_territory),
    }
}
