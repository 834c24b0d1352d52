//! The one button, and its sibling, the link.

use leptos::prelude::*;

use super::Ui;
use super::icon::{Icon, icon};
use crate::state::{Action, Intent, Route};
use crate::text::Phrase;

pub struct Button {
    ui: Ui,
    class: &'static str,
    label: Phrase,
    icon: Option<Icon>,
    enabled: bool,
}

impl Ui {
    /// With the class `round`, only the icon shows and the label becomes its tooltip.
    pub(super) fn button(self, class: &'static str, label: Phrase) -> Button {
        Button { ui: self, class, label, icon: None, enabled: true }
    }

    pub(super) fn link(self, route: Route, glyph: Icon, label: Phrase) -> AnyView {
        view! { <a class="quiet" href=route.fragment()>{icon(glyph)} <span>{self.label(label)}</span></a> }.into_any()
    }
}

impl Button {
    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    /// A button that is not enabled keeps the focus, so that a key held down does not lose its place.
    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    pub fn acts(self, action: Action) -> AnyView {
        self.sends(Intent::Act(action))
    }

    pub fn sends(self, intent: Intent) -> AnyView {
        self.runs(Box::new(move |ui| ui.dispatch(intent.clone())))
    }

    pub fn calls(self, function: fn(Ui)) -> AnyView {
        self.runs(Box::new(function))
    }

    pub fn runs(self, pressed: Box<dyn Fn(Ui) + Send>) -> AnyView {
        let Self { ui, class, label, icon: glyph, enabled } = self;
        let label = ui.label(label);
        let clicked = move |_| {
            if enabled {
                pressed(ui);
            }
        };
        view! {
            <button type="button" class=class title=class.contains("round").then_some(label) aria-disabled=(!enabled).then_some("true") on:click=clicked>
                {glyph.map(icon)}
                <span>{label}</span>
            </button>
        }
        .into_any()
    }
}
