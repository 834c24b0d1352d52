//! The analysis of a game while it is being made: what to ask the workers, and by which network.

use crate::analysis::{Analysis, Network, PointsReview};
use crate::engine::go::Rules;
use crate::engine::{Game, GameRef};
use crate::format::worker::{Answer, Task};
use crate::state::shared::{Leave, Supply, Workspace};

pub enum Work {
    /// With the number of answers that the worker has given.
    Proof(u32, Analysis),
    Points(Box<PointsReview>),
    Done(Analysis),
}

impl Work {
    pub fn new(game: GameRef) -> Self {
        match game {
            Game::Go(game) if !matches!(game.setup().rules(), Rules::Capture(_)) => {
                Self::Points(PointsReview::new(game.setup().size()).into())
            }
            _ => Self::Proof(0, Analysis::default()),
        }
    }

    pub fn analysis(&self) -> &Analysis {
        match self {
            Self::Proof(_, analysis) | Self::Done(analysis) => analysis,
            Self::Points(review) => review.analysis(),
        }
    }

    /// The one that judges, once that is known.
    pub fn network(&self) -> Option<Network> {
        match self {
            Self::Proof(..) => None,
            Self::Points(review) => review.network(),
            Self::Done(analysis) => Some(analysis.network),
        }
    }

    pub fn tasks(&self) -> Vec<Task> {
        match self {
            Self::Proof(slices, _) => vec![Task::Prove(*slices)],
            Self::Points(review) => review.questions().into_iter().map(Task::Find).collect(),
            Self::Done(_) => Vec::new(),
        }
    }

    /// False if it is no answer to any of the tasks.
    pub fn learn(&mut self, answer: &Answer) -> bool {
        let is_understood = match (&mut *self, answer) {
            (Self::Proof(slices, analysis), Answer::Prove(found)) => {
                *slices += 1;
                found.read().map(|found| *analysis = found).is_some()
            }
            (Self::Points(review), Answer::Find(found)) => {
                found.read().map(|it| review.learn(it)).is_some()
            }
            _ => false,
        };
        if self.analysis().is_complete() {
            *self = Self::Done(self.analysis().clone());
        }
        is_understood
    }

    /// After the sketch, settles on the `best` network for the game if that can be had and the
    /// device can run it, and otherwise on the small one.
    pub fn choose_network(&mut self, best: Network, workspace: &mut Workspace) {
        let Self::Points(review) = self else { return };
        if review.network() == Some(Network::Strong) && workspace.supply == Supply::Failed {
            review.judge_by(Network::Small);
        }
        let Some(sketch) = review.sketch().filter(|_| review.network().is_none()) else { return };
        if best == Network::Small || sketch.is_slow {
            return review.judge_by(Network::Small);
        }
        workspace.seek_network(Leave::UnlessSavingData);
        match workspace.supply {
            Supply::Ready => review.judge_by(Network::Strong),
            Supply::Offered | Supply::Failed | Supply::Lacking => review.judge_by(Network::Small),
            Supply::Unknown | Supply::NotKept | Supply::Looking | Supply::Downloading(_) => {}
        }
    }

    /// Begins again, with the strong network.
    pub fn strong(game: GameRef) -> Self {
        let mut review = PointsReview::new(game.size());
        review.judge_by(Network::Strong);
        Self::Points(review.into())
    }
}
