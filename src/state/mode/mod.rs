//! What is being done with an open game. Each mode shows its own controls, and not the others'.

pub mod edit;
pub mod review;
pub mod solve;

use self::edit::Editor;
use self::review::Review;
use self::solve::Puzzle;
use super::Stage;
use super::session::Session;
use crate::format::save::Reviewed;

#[derive(Default)]
pub enum Mode {
    #[default]
    Play,
    Review(Box<Review>),
    Edit(Editor),
    Solve(Box<Puzzle>),
}

impl Mode {
    /// `None` if the game has no such stage.
    pub fn new(stage: Stage, session: &dyn Session, reviews: &[Reviewed]) -> Option<Self> {
        Some(match stage {
            Stage::Form | Stage::Starter | Stage::Game => Self::Play,
            Stage::Review => {
                Self::Review(Review::new(&session.game(), session.reviewable()?, reviews).into())
            }
            Stage::Edit => Self::Edit(Editor::new(session.go()?)),
            Stage::Solve => Self::Solve(Puzzle::of_record(session.go()?)?.into()),
        })
    }

    pub fn stage(&self) -> Stage {
        match self {
            Self::Play => Stage::Game,
            Self::Review(_) => Stage::Review,
            Self::Edit(_) => Stage::Edit,
            Self::Solve(_) => Stage::Solve,
        }
    }
}
