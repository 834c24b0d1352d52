//! Where a screen gets its view. Only its root holds this; its parts get props.

use leptos::prelude::*;

use super::features::Part;
use crate::state::shared::{Feature, FeatureId, Scene, Workspace};
use crate::state::{App, Screen};

#[derive(Clone, Copy)]
pub struct Views {
    pub app: ReadSignal<App>,
    /// While another screen is loading, each of these two stays as it was.
    pub screen: Memo<Screen>,
    pub scene: Memo<Option<Scene>>,
    /// False on the screen where the page loaded. A later one takes the focus.
    pub takes_focus: bool,
    parts: StoredValue<Vec<(FeatureId, Part)>>,
}

impl Views {
    pub fn new(app: ReadSignal<App>, parts: StoredValue<Vec<(FeatureId, Part)>>) -> Self {
        let screen = Memo::new(move |before: Option<&Screen>| match app.read().screen() {
            Screen::Loading => before.cloned().unwrap_or(Screen::Loading),
            screen => screen,
        });
        let scene = Memo::new(move |before: Option<&Option<Scene>>| match app.read().screen() {
            Screen::Loading => before.cloned().flatten(),
            _ => app.read().scene(),
        });
        Self { app, screen, scene, takes_focus: false, parts }
    }

    /// What `view` makes of its feature; `None` if it makes nothing now. While the screen is on its
    /// way out there is no view, and the memo stays as it was.
    pub fn of<F: Feature, V: Clone + PartialEq + Send + Sync + 'static>(
        self,
        view: fn(&F, &Workspace) -> Option<V>,
    ) -> Option<Memo<V>> {
        let first = self.app.read_untracked().view(view)?;
        Some(Memo::new(move |before| {
            self.app.read().view(view).unwrap_or_else(|| before.unwrap_or(&first).clone())
        }))
    }

    /// The place of the computer's suggestions, which fills when they have been loaded.
    pub fn suggestions(self) -> impl IntoView {
        let is_loaded = Memo::new(move |_| self.app.read().has(FeatureId::Suggest));
        view! { <div class="suggest">{move || is_loaded.get().then(|| self.draw(FeatureId::Suggest))}</div> }
    }

    /// Draws a feature's screen or panel, if it is loaded.
    pub fn draw(self, id: FeatureId) -> Option<AnyView> {
        let (_, part) = *self.parts.read_value().iter().find(|(known, _)| *known == id)?;
        Some(untrack(|| (part.draw)(self, &self.screen.get_untracked())))
    }
}

/// One part of a view, which wakes its readers only when it differs.
pub fn part<V: Send + Sync + 'static, T: Clone + PartialEq + Send + Sync + 'static>(
    view: Memo<V>,
    select: fn(&V) -> &T,
) -> Memo<T> {
    Memo::new(move |_| select(&view.read()).clone())
}
