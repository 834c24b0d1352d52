//! The messages between the page and the opponents' workers, as JSON.
//!
//! The game travels as a link does, so the worker too replays it through the rules.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::unread::Unread;
use crate::analysis::{Analysis, Finding, Network, Place, Play, Question, Reading, Suggestions};
use crate::engine::mnk::{Choice, Reason};

/// A worker's first message. Its file has no hash in its name, so an old page may meet a new one.
#[cfg(any(test, feature = "ui", feature = "worker"))]
pub const READY: &str = "ready 5";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Request {
    pub task: Task,
    /// With the strong one, the worker has been sent its file before.
    pub network: Network,
    pub millis: u32,
    pub seed: u64,
    /// The payload of a link. The question is about the position at its head.
    pub game: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Task {
    /// A move by the opponent of the grade with this number.
    Move(u8),
    Hint,
    /// Who owns what, and which stones are dead.
    Survey,
    /// A little more of the review by proof of the whole line. The worker goes on where it left
    /// off, so the number only tells one request from the next.
    Prove(u32),
    /// A piece of the review in points of the whole line.
    Find(Question),
    /// The review's closest look at the position, and at this better move in place of the last.
    Read(Play),
    /// A little more of the search for the best few moves. The number is as for a proof.
    Suggest(u32),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reply {
    pub answer: Answer,
    /// The nodes or playouts that it took, for the benchmarks.
    pub work: u64,
    /// A better answer to the same request will follow.
    pub more: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Answer {
    Move(Play),
    /// In a Swap2 opening.
    Choose(Choice),
    Resign,
    Hint(Advice),
    Survey(Survey),
    Prove(Unread<Analysis>),
    Find(Unread<Finding>),
    /// After the last move and, in points, after the better one.
    Read(Reading, Reading),
    Suggest(Unread<Suggestions>),
}

/// A hint, and what speaks for it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Advice {
    pub play: Play,
    /// In a line game.
    pub reason: Option<SentReason>,
    /// In Go: the points that are the mover's after it, and the opponent's after a pass.
    pub at_stake: Vec<Place>,
    pub reading: Reading,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Survey {
    /// The points that are likely to end as Black's.
    pub black: Vec<Place>,
    pub white: Vec<Place>,
    pub dead: Vec<Place>,
    /// Black's, in half points.
    pub lead: i32,
}

/// The last reply to a request.
impl From<Answer> for Reply {
    fn from(answer: Answer) -> Self {
        Self { answer, work: 0, more: false }
    }
}

/// A request or a reply.
#[cfg_attr(not(any(feature = "ui", feature = "worker")), allow(dead_code))]
pub trait Message: Serialize + DeserializeOwned {
    fn write(&self) -> String {
        // Numbers, strings and lists of them cannot fail to serialise.
        serde_json::to_string(self).unwrap_or_default()
    }

    fn read(text: &str) -> Option<Self> {
        serde_json::from_str(text).ok()
    }
}

impl Message for Request {}
impl Message for Reply {}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SentReason(#[serde(with = "ReasonVariants")] pub Reason);

#[derive(Serialize, Deserialize)]
#[serde(remote = "Reason")]
enum ReasonVariants {
    Wins,
    Blocks,
    DoubleThreat,
    StopsDoubleThreat,
    Threat,
    PreparesDoubleThreat,
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{PointSet, Side, Size};

    #[test]
    fn requests_and_replies_read_back_as_written() {
        let request = Request {
            task: Task::Move(6),
            network: Network::Small,
            millis: 800,
            seed: u64::MAX,
            game: "2".into(),
        };
        assert_eq!(Request::read(&request.write()), Some(request));

        let size = Size::new(9, 7).unwrap();
        let at = size.parse("J7").unwrap().into();
        let (reason, reading) = (Some(SentReason(Reason::Threat)), Reading::Wins(Side::Second, 4));
        let black = Place::list(PointSet::all(size));
        for answer in [
            Answer::Hint(Advice { play: Some(at), reason, at_stake: vec![at], reading }),
            Answer::Move(None),
            Answer::Prove(Unread::new(&Analysis::new(2))),
            Answer::Choose(Choice::TwoMore),
            Answer::Resign,
            Answer::Survey(Survey { black, white: Vec::new(), dead: vec![at], lead: -3 }),
        ] {
            let reply = Reply { answer, work: 7, more: false };
            assert_eq!(Reply::read(&reply.write()), Some(reply));
        }
        assert_eq!(at.on(Size::new(8, 8).unwrap()), None);
    }
}

#[cfg(test)]
#[test]
fn the_networks_loader_greets_as_the_other_workers_do() {
    assert!(include_str!("../../public/network_loader.js").contains(&format!("({READY:?})")));
}
