//! What each feature brings to the page, and how it gets here.
//!
//! In a split build, the code that only a feature's `PART` reaches is a download of its own.

use leptos::prelude::*;

use super::context::Dispatch;
use super::views::Views;
use super::{
    edit, exchange, hint, homework, learn, library, online, play, projector, resume, review, rules,
    setup, suggest, teach,
};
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
    /// What it adds to the page's own style sheet.
    pub style: &'static str,
}

/// The files of `style/parts` with these names.
macro_rules! style {
    ($($name:literal),+) => {
        concat!($(include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/style/parts/", $name, ".css"))),+)
    };
}
pub(super) use style;

impl Part {
    pub const fn new<F: Feature + Default>(draw: fn(Views, &Screen) -> AnyView) -> Self {
        Self { feature: || Box::<F>::default(), draw, run: |_, _| {}, style: "" }
    }
}

/// Those that the first move needs.
pub const BUILT_IN: [(FeatureId, Part); 2] =
    [(FeatureId::Setup, setup::PART), (FeatureId::Play, play::PART)];

/// A value whose code comes with the download of that name, or `None` if that fails.
#[cfg(split)]
macro_rules! lazy {
    ($download:ident: $type:ty = $value:expr) => {{
        #[wasm_split_helpers::wasm_split($download, fallible)]
        fn load() -> Result<$type, wasm_split_helpers::SplitLoaderError> {
            Ok($value)
        }
        load().await.ok()
    }};
}

#[cfg(not(split))]
macro_rules! lazy {
    ($download:ident: $type:ty = $value:expr) => {
        Some::<$type>($value)
    };
}
pub(super) use lazy;

/// What the function `draw` makes of `argument`, once the download with its code has come. It is
/// for a piece that the screen can do without, and that most games never show.
macro_rules! later {
    ($download:ident, $draw:ident($argument:ident: $type:ty)) => {{
        let draw = RwSignal::new(None);
        leptos::task::spawn_local(async move {
            _ = draw.try_set($crate::ui::features::lazy!($download: fn($type) -> AnyView = $draw));
        });
        move || draw.get().map(|draw| untrack(|| draw($argument)))
    }};
}
pub(super) use later;

/// `None` if its download failed. It may be asked for again. Small features share a download,
/// since the code that any few downloads have in common is yet another file.
pub async fn load(id: FeatureId) -> Option<Part> {
    match id {
        FeatureId::Setup => Some(setup::PART),
        FeatureId::FiveSetup => lazy!(five: Part = setup::FIVE_PART),
        FeatureId::Play => Some(play::PART),
        FeatureId::Hint => lazy!(extras: Part = hint::PART),
        FeatureId::Resume => lazy!(resume: Part = resume::PART),
        FeatureId::Review => lazy!(review: Part = review::PART),
        FeatureId::Suggest => lazy!(review: Part = suggest::PART),
        FeatureId::Edit => lazy!(edit: Part = edit::PART),
        FeatureId::Teach => lazy!(teach: Part = teach::PART),
        FeatureId::Homework => lazy!(homework: Part = homework::PART),
        FeatureId::Projector => lazy!(teach: Part = projector::PART),
        FeatureId::Learn => lazy!(learn: Part = learn::PART),
        FeatureId::Library => lazy!(library: Part = library::PART),
        FeatureId::Exchange => lazy!(exchange: Part = exchange::PART),
        FeatureId::Online => lazy!(online: Part = online::PART),
        FeatureId::Rules => lazy!(learn: Part = rules::PART),
    }
}

/// Downloads a part that is about to be wanted. The clipboard, for one, takes nothing that comes
/// long after the tap.
pub fn prefetch(id: FeatureId) {
    leptos::task::spawn_local(async move { _ = load(id).await });
}
