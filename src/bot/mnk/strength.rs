//! How each grade plays.
//!
//! On a large board there is far more to get wrong than in tic-tac-toe. So five in a row has a
//! ladder of its own, whose numbers come from matches on 15×15.

use super::casual::CasualPlayer;
use crate::engine::{Grade, Kind};

/// The eye of every grade that searches, for the moves that it does not.
const CAREFUL: CasualPlayer = eye([100, 100, 95], 100, 150);
const LEAST_NODES: u64 = 400;

pub struct Strength {
    /// For the moves that it does not search.
    pub casual: CasualPlayer,
    /// The chance of searching a move, in percent. Even the least search is far better than any eye.
    pub diligence: u8,
    /// The most that a search takes. In a Swap2 opening every grade searches.
    pub nodes: u64,
}

impl Strength {
    pub fn of(kind: Kind, grade: Grade) -> Self {
        let by_eye = |casual| Self { casual, diligence: 0, nodes: LEAST_NODES };
        let at_times = |diligence| Self { diligence, ..by_eye(CAREFUL) };
        let always = |nodes| Self { nodes, ..at_times(100) };
        match (kind, grade.number()) {
            (Kind::Five, 1) => by_eye(eye([50, 10, 0], 10, 800)),
            (Kind::Five, 2) => by_eye(eye([87, 42, 37], 40, 400)),
            (Kind::Five, 3) => by_eye(eye([98, 77, 73], 68, 270)),
            (Kind::Five, 4) => by_eye(CAREFUL),
            (Kind::Five, 5) => at_times(38),
            (Kind::Five, 6) => at_times(77),
            (Kind::Five, 7) => always(LEAST_NODES),
            (Kind::Five, 8) => always(1_400),
            (Kind::Five, 9) => always(4_800),
            (Kind::Five, 10) => always(20_000),
            (Kind::Five, 11) => always(90_000),
            (_, 1) => by_eye(eye([55, 10, 0], 10, 1200)),
            (_, 2) => by_eye(eye([70, 20, 10], 20, 1100)),
            (_, 3) => by_eye(eye([85, 30, 25], 30, 1000)),
            (_, 4) => by_eye(eye([95, 60, 55], 55, 600)),
            (_, 5) => by_eye(eye([100, 85, 80], 80, 300)),
            (_, 6) => by_eye(CAREFUL),
            (_, 7) => at_times(50),
            (_, 8) => always(LEAST_NODES),
            (_, 9) => always(15_000),
            _ => always(u64::MAX),
        }
    }
}

const fn eye(
    [sees_danger, sees_fork, sees_coming_fork]: [u8; 3],
    caution: i32,
    noise: i32,
) -> CasualPlayer {
    CasualPlayer { sees_danger, sees_fork, sees_coming_fork, caution, noise }
}
