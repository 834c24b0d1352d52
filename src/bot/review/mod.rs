//! What the reviews of both games share. A review is worked on in short steps, at a fixed effort,
//! so that it can be shown as it goes, stopped at any time, and repeated exactly.

mod line;
mod proofs;

pub use line::{Line, Playable, Turn};
pub use proofs::{ProofReview, Prover, Verdict, read};
