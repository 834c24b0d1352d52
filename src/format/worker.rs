//! The messages between the page and the opponents' workers, as JSON.
//!
//! The game travels as a link does, so the worker too replays it through the rules.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::engine::mnk::{Proof, Reason};
use crate::engine::{Point, PointSet, Size};

/// A worker's first message. Its file has no hash in its name, so an old page may meet a new one.
pub const READY: &str = "ready 2";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Request {
    pub task: Task,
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
    Mark { at: Place, reason: Option<SentReason>, proof: Option<SentProof> },
    Stone(Place),
    Pass,
    Resign,
    Survey(Survey),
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

/// A request or a reply.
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

/// A point as it was sent. Nothing is deserialised straight into the engine: the reader of a
/// message checks it against its own board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place(usize, usize);

impl Place {
    pub fn on(self, size: Size) -> Option<Point> {
        size.point(self.0, self.1)
    }

    pub fn list(points: PointSet) -> Vec<Self> {
        points.iter().map(Self::from).collect()
    }

    /// Those of `places` that the board has.
    pub fn set(places: &[Self], size: Size) -> PointSet {
        places.iter().filter_map(|place| place.on(size)).collect()
    }
}

impl From<Point> for Place {
    fn from(point: Point) -> Self {
        Self(point.column(), point.row())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SentReason(#[serde(with = "ReasonVariants")] pub Reason);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SentProof(#[serde(with = "ProofVariants")] pub Proof);

#[derive(Serialize, Deserialize)]
#[serde(remote = "Reason")]
enum ReasonVariants {
    Wins,
    Blocks,
    DoubleThreat,
    StopsDoubleThreat,
    Threat,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Proof")]
enum ProofVariants {
    Win { moves: u32 },
    Loss { moves: u32 },
    Draw,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn requests_and_replies_read_back_as_written() {
        let request =
            Request { task: Task::Move(6), millis: 800, seed: u64::MAX, game: "2".into() };
        assert_eq!(Request::read(&request.write()), Some(request));

        let size = Size::new(9, 7).unwrap();
        let at = size.parse("J7").unwrap().into();
        let (reason, proof) = (SentReason(Reason::Threat), SentProof(Proof::Loss { moves: 4 }));
        let black = Place::list(PointSet::all(size));
        for answer in [
            Answer::Mark { at, reason: Some(reason), proof: Some(proof) },
            Answer::Stone(at),
            Answer::Resign,
            Answer::Survey(Survey { black, white: Vec::new(), dead: vec![at], lead: -3 }),
        ] {
            let reply = Reply { answer, work: 7, more: false };
            assert_eq!(Reply::read(&reply.write()), Some(reply));
        }
        assert_eq!(at.on(Size::new(8, 8).unwrap()), None);
    }
}
