//! What the form of five in a row does. It is a download of its own, and so a feature too.

use crate::engine::mnk::Series;
use crate::engine::{Game, Kind, PerSide, Side};
use crate::state::shared::draft::FiveDraft;
use crate::state::shared::{Feature, FeatureIntent, Outcome, Response, Stage, Workspace};

#[derive(Default)]
pub struct FiveSetup;

#[derive(Clone, Debug)]
pub enum FiveIntent {
    Edit(FiveDraft),
    Start,
    /// Opens an empty board in the editor.
    NewPosition,
}

impl Feature for FiveSetup {}

impl FeatureIntent for FiveIntent {
    type Feature = FiveSetup;

    fn update(self, _: &mut FiveSetup, workspace: &mut Workspace) -> Response {
        let draft = &workspace.settings.five;
        match self {
            Self::Edit(draft) => workspace.settings.five = draft,
            Self::Start => {
                if let Some(series) = draft.series() {
                    workspace.start(series.into(), draft.players.clock);
                }
            }
            Self::NewPosition => {
                let study = |setup| Series::study(setup, PerSide::default(), Side::First);
                if let Some(mut game) = draft.setup().and_then(study).map(Game::from) {
                    game.declare(None);
                    workspace.start(game, None);
                    workspace.show(Kind::Five, Stage::Edit);
                }
            }
        }
        Ok(Outcome::default())
    }
}

impl FiveSetup {
    pub fn draft(&self, workspace: &Workspace) -> Option<FiveDraft> {
        Some(workspace.settings.five.clone())
    }
}
