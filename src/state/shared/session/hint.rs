//! A hint, from being asked for to being shown.

use crate::analysis::{Place, Reading};
use crate::engine::mnk::Reason;
use crate::engine::{Kind, PerSide, Point, PointSet, Side};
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
            board.point_out(at_stake - point);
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
        let local = || (board.kind == Kind::Go).then(|| by_contact(board, mover, point))?;
        let why = reason.map(|sent| by_reason(sent.0)).or(stake.map(by_stake)).or_else(local);
        let point = board.size.name(point);
        let hint = match why {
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

/// What a stone at `point` does to the chains that it touches.
fn by_contact(board: &BoardView, mover: Side, point: Point) -> Option<Text> {
    let (at, empty) = (PointSet::from(point), PointSet::all(board.size) - board.occupied());
    let touched = |side| -> Vec<_> {
        let chains = board.stones(side).collect::<PointSet>().parts();
        let chains = chains.filter(|chain| chain.meets(at.grown()));
        chains.map(|chain| (chain.len(), (chain.grown() & empty).len())).collect()
    };
    let (own, enemy) = (touched(mover), touched(mover.other()));
    let stones_with = |chains: &[(usize, usize)], liberties| -> usize {
        chains.iter().filter(|it| it.1 == liberties).map(|it| it.0).sum()
    };
    Some(match (stones_with(&enemy, 1), stones_with(&own, 1)) {
        (stones @ 1.., _) => t!(because_takes, stones = stones),
        (_, stones @ 1..) => t!(because_saves, stones = stones),
        _ if stones_with(&enemy, 2) > 0 => t!(because_atari),
        _ if own.len() > 1 => t!(because_connects),
        _ if enemy.len() > 1 => t!(because_cuts),
        _ => return None,
    })
}
