//! What each feature brings to the page, and how it gets here.
//!
//! In a split build, the code that only a feature's `PART` reaches is a download of its own.

use leptos::prelude::*;

use super::context::Dispatch;
use super::views::Views;
use super::{edit, exchange, learn, library, online, play, resume, review, rules, setup, teach};
use crate::state::Screen;
use crate::state::shared::{Command, Feature, FeatureId};

#[derive(Clone, Copy)]
pub struct Part {
    /// Makes its state.
    pub feature: fn() -> Box<dyn Feature>,
    /// Its screen or, for one that has none, its panel in another's.
    pub draw: fn(Views, &Screen) -> AnyView,
    /// Runs the commands that name it.
    pub run: fn(Dispatch, Command),
}

impl Part {
    pub const fn new<F: Feature + Default>(draw: fn(Views, &Screen) -> AnyView) -> Self {
        Self { feature: || Box::<F>::default(), draw, run: |_, _| {} }
    }
}

/// Those that the first move needs.
pub const BUILT_IN: [(FeatureId, Part); 2] =
    [(FeatureId::Setup, setup::PART), (FeatureId::Play, play::PART)];

#[cfg(split)]
macro_rules! lazy {
    ($module:ident) => {{
        #[wasm_split_helpers::wasm_split($module, fallible)]
        fn part() -> Result<Part, wasm_split_helpers::SplitLoaderError> {
            Ok($module::PART)
        }
        part().await.ok()
    }};
}

#[cfg(not(split))]
macro_rules! lazy {
    ($module:ident) => {
        Some($module::PART)
    };
}

/// `None` if its download failed. It may be asked for again.
pub async fn load(id: FeatureId) -> Option<Part> {
    match id {
        FeatureId::Setup => Some(setup::PART),
        FeatureId::Play => Some(play::PART),
        FeatureId::Resume => lazy!(resume),
        FeatureId::Review => lazy!(review),
        FeatureId::Edit => lazy!(edit),
        FeatureId::Teach => lazy!(teach),
        FeatureId::Learn => lazy!(learn),
        FeatureId::Library => lazy!(library),
        FeatureId::Exchange => lazy!(exchange),
        FeatureId::Online => lazy!(online),
        FeatureId::Rules => lazy!(rules),
    }
}
