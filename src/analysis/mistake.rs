//! A move that was worse than another, and what follows from the readings of the two.

use serde::{Deserialize, Serialize};

use super::{Place, Play, Reading, Reason};
use crate::engine::Side;

/// Another move is nearly as good if it is within this many tenths of a point of the better one,
/// or loses no more than this fraction of what the mistake did.
const NEARLY_TENTHS: i32 = 20;
const NEARLY_ONE_IN: i32 = 4;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mistake {
    /// Moves count from 1.
    pub number: usize,
    pub side: Side,
    pub played: Branch,
    pub better: Branch,
    /// The stones or the area that it is about.
    pub changed: Vec<Place>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reason: Option<Reason>,
}

/// A move and what comes of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Branch {
    pub first: Play,
    /// The likely or the forced moves after it.
    pub sequel: Vec<Play>,
    /// Of the position after the first move.
    pub reading: Reading,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cost {
    /// An estimate, in tenths of a point.
    Points(i32),
    /// A forced win in so many moves, and whether the game was then lost.
    MissedWin { moves: u8, is_lost: bool },
    /// The opponent then wins in so many moves. The better move may be proved to hold a draw.
    Lost { moves: u8, could_draw: bool },
    /// The opponent then wins in so few moves, and after the better move only in many.
    Hastened { moves: u8 },
}

/// What another move is worth, in place of a mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Merit {
    Good,
    /// By so many tenths of a point.
    Worse(i32),
    /// It gives up the forced win, but is not proved to lose.
    Slack,
    /// It wins, but misses a far quicker win as the mistake did.
    Slow,
    Loses,
    /// Nothing could be proved of it.
    Unproved,
}

impl Branch {
    pub fn moves(&self) -> impl Iterator<Item = Play> {
        [self.first].into_iter().chain(self.sequel.iter().copied())
    }
}

impl Mistake {
    pub fn cost(&self) -> Cost {
        let is_lost = self.played.reading.winner() == Some(self.side.other());
        match (self.better.reading, self.played.reading) {
            (Reading::Wins(side, moves), _) if side == self.side => {
                Cost::MissedWin { moves: moves.saturating_add(1), is_lost }
            }
            (Reading::Wins(..), Reading::Wins(_, moves)) => Cost::Hastened { moves },
            (better, Reading::Wins(_, moves)) => {
                Cost::Lost { moves, could_draw: better == Reading::Draw }
            }
            _ => Cost::Points(self.loss()),
        }
    }

    /// The word for its reason that programs are given.
    pub fn reason_word(&self) -> &'static str {
        match (self.reason, self.cost()) {
            (Some(reason), _) => reason.word(),
            (None, Cost::Points(_)) => "points",
            (None, Cost::MissedWin { .. }) => "win",
            (None, Cost::Lost { .. } | Cost::Hastened { .. }) => "loss",
        }
    }

    /// In tenths of a point; none in a game that is not counted.
    pub fn loss(&self) -> i32 {
        self.shortfall(self.played.reading)
    }

    /// The reading after this move, if it is one of the two that the review has read.
    pub fn reading_after(&self, play: Play) -> Option<Reading> {
        [&self.played, &self.better].into_iter().find(|it| it.first == play).map(|it| it.reading)
    }

    /// What the review would have read after another move, which is now read as `tried` and the
    /// better move as `better`. The network may be another one by now, with other leads.
    pub fn rebased(&self, tried: Reading, better: Reading) -> Reading {
        match (tried, better, self.better.reading) {
            (Reading::Lead(tried), Reading::Lead(now), Reading::Lead(then)) => {
                Reading::Lead(tried.saturating_sub(now).saturating_add(then))
            }
            _ => tried,
        }
    }

    /// Judges another move by the reading of the position after it.
    pub fn judge(&self, reading: Reading) -> Merit {
        match (reading, self.cost()) {
            (Reading::Wins(side, _), _) if side == self.side => {
                let was_slow = self.played.reading.winner() == Some(side);
                let is_slow = self.better.reading.is_far_quicker_than(reading);
                if was_slow && is_slow { Merit::Slow } else { Merit::Good }
            }
            (_, Cost::Hastened { .. }) if !reading.is_plain_win() => Merit::Good,
            (Reading::Wins(..), _) => Merit::Loses,
            (Reading::Lead(_), Cost::Points(loss)) => match self.shortfall(reading) {
                short if short <= NEARLY_TENTHS.max(loss / NEARLY_ONE_IN) => Merit::Good,
                short => Merit::Worse(short),
            },
            (Reading::Draw, Cost::MissedWin { .. }) => Merit::Slack,
            // No more than this is known of the better move either.
            (Reading::Draw, _) | (Reading::Unknown, Cost::Lost { could_draw: false, .. }) => {
                Merit::Good
            }
            (Reading::Unknown | Reading::Lead(_), _) => Merit::Unproved,
        }
    }

    /// By how many tenths of a point `reading` is worse for the player than the better move's.
    fn shortfall(&self, reading: Reading) -> i32 {
        let lead = |reading: Reading| reading.lead_of(self.side).unwrap_or_default();
        lead(self.better.reading) - lead(reading)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Side::{First, Second};

    fn whites(played: Reading, better: Reading) -> Mistake {
        let branch = |reading| Branch { first: None, sequel: Vec::new(), reading };
        let (played, better) = (branch(played), branch(better));
        Mistake { number: 2, side: Second, played, better, changed: Vec::new(), reason: None }
    }

    #[test]
    fn the_larger_the_mistake_the_wider_is_nearly_as_good() {
        let small = whites(Reading::Lead(10), Reading::Lead(-50));
        assert_eq!(small.cost(), Cost::Points(60));
        assert_eq!(small.judge(Reading::Lead(-30)), Merit::Good);
        assert_eq!(small.judge(Reading::Lead(-20)), Merit::Worse(30));
        let large = whites(Reading::Lead(350), Reading::Lead(-50));
        assert_eq!(large.judge(Reading::Lead(40)), Merit::Good);
    }

    #[test]
    fn only_a_proved_win_makes_up_for_a_missed_one() {
        let missed = whites(Reading::Draw, Reading::Wins(Second, 2));
        assert_eq!(missed.cost(), Cost::MissedWin { moves: 3, is_lost: false });
        let readings =
            [Reading::Wins(Second, 9), Reading::Draw, Reading::Unknown, Reading::Wins(First, 1)];
        assert_eq!(
            readings.map(|reading| missed.judge(reading)),
            [Merit::Good, Merit::Slack, Merit::Unproved, Merit::Loses]
        );
    }

    #[test]
    fn an_unproved_move_passes_only_where_the_better_one_is_unproved_too() {
        let lost = |better| whites(Reading::Wins(First, 2), better).judge(Reading::Unknown);
        assert_eq!(lost(Reading::Unknown), Merit::Good);
        assert_eq!(lost(Reading::Draw), Merit::Unproved);
    }
}
