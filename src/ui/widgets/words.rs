//! Headings, and sentences with names in them.

use leptos::either::Either;
use leptos::html::H2;
use leptos::prelude::*;

use crate::browser::page;
use crate::text::{self, Run, Text};
use crate::ui::context::use_words;
use crate::ui::effect::effect;

/// The heading of a screen, where the keyboard starts when the player comes to it.
#[component]
pub fn Title(label: Text, takes_focus: bool) -> impl IntoView {
    let heading = NodeRef::<H2>::new();
    effect(move || {
        if let Some(heading) = heading.get().filter(|_| takes_focus) {
            page::focus_quietly(&heading);
        }
    });
    view! { <h2 node_ref=heading tabindex="-1">{use_words().say(label)}</h2> }
}

#[component]
pub fn Sentence(#[prop(into)] text: Signal<Text>) -> impl IntoView {
    let words = use_words();
    move || sentence(&text.read().marked(words.language()))
}

/// Each typed name stands in an element of its own, so that its direction stays inside it.
pub fn sentence(text: &str) -> impl IntoView + use<> {
    let draw = |run| match run {
        Run::Ours(text) => Either::Left(text.to_owned()),
        Run::Typed(name) => Either::Right(view! { <bdi>{name.to_owned()}</bdi> }),
    };
    text::runs(text).map(draw).collect_view()
}
