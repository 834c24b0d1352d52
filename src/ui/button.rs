//! Buttons and links.

use leptos::prelude::*;

use super::Ui;
use super::icon::{Icon, icon};
use super::tag::{SPAN, maybe};
use crate::state::{Action, Intent, Route};
use crate::text::Phrase;

type Press = Box<dyn Fn(Ui) + Send>;

/// A button with a label and perhaps an icon, until it is told what to do.
pub struct Button {
    ui: Ui,
    class: &'static str,
    label: String,
    icon: Option<Icon>,
    enabled: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Plain,
    Current,
    /// It keeps the focus, so that a key held down does not lose its place.
    Disabled,
}

impl Ui {
    /// With the class `round`, only the icon shows and the label becomes its tooltip.
    pub(super) fn button(self, class: &'static str, label: Phrase) -> Button {
        Button { ui: self, class, label: self.say(&label), icon: None, enabled: true }
    }

    pub(super) fn link(self, route: Route, glyph: Icon, label: Phrase) -> AnyView {
        anchor("quiet", route, false, vec![icon(glyph), SPAN.saying("", self.label(label))])
    }
}

impl Button {
    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    /// Says what the button is for, among several with the same label.
    pub fn about(self, subject: &str) -> Self {
        Self { label: format!("{}: {subject}", self.label), ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    pub fn acts(self, action: Action) -> AnyView {
        self.sends(Intent::Act(action))
    }

    pub fn sends(self, intent: Intent) -> AnyView {
        self.runs(sending(intent))
    }

    pub fn calls(self, function: fn(Ui)) -> AnyView {
        self.runs(Box::new(function))
    }

    pub fn runs(self, press: Press) -> AnyView {
        let title = self.class.contains("round").then(|| self.label.clone());
        let content = vec![maybe(self.icon.map(icon)), SPAN.saying("", self.label)];
        let state = if self.enabled { State::Plain } else { State::Disabled };
        element(self.ui, self.class, title, state, content, press)
    }
}

/// A button with any content. `current` marks the one of a set that is in force.
pub fn pressable(
    ui: Ui,
    class: &'static str,
    current: bool,
    content: Vec<AnyView>,
    intent: Intent,
) -> AnyView {
    let state = if current { State::Current } else { State::Plain };
    element(ui, class, None, state, content, sending(intent))
}

pub fn anchor(class: &'static str, route: Route, current: bool, content: Vec<AnyView>) -> AnyView {
    let current = current.then_some("page");
    view! { <a class=class href=route.fragment() aria-current=current>{content}</a> }.into_any()
}

fn sending(intent: Intent) -> Press {
    Box::new(move |ui| ui.dispatch(intent.clone()))
}

fn element(
    ui: Ui,
    class: &'static str,
    title: Option<String>,
    state: State,
    content: Vec<AnyView>,
    press: Press,
) -> AnyView {
    let clicked = move |_| {
        if state != State::Disabled {
            press(ui);
        }
    };
    view! {
        <button
            type="button"
            class=class
            title=title
            aria-current=(state == State::Current).then_some("true")
            aria-disabled=(state == State::Disabled).then_some("true")
            on:click=clicked
        >
            {content}
        </button>
    }
    .into_any()
}
