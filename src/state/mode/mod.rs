//! What can be done with a game beside playing it. A mode shows boards of its own, and leaves the
//! session, with its cursor, as it found it.

pub mod review;
