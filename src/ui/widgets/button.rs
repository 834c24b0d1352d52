//! Buttons and links.

use leptos::html;
use leptos::prelude::*;

use super::{Glyph, Icon, unique_id};
use crate::browser::page;
use crate::state::shared::Route;
use crate::text::Text;
use crate::ui::context::use_words;
use crate::ui::effect::effect;

#[component]
pub fn Button(
    label: Text,
    #[prop(into)] on_press: Callback<()>,
    /// With `round`, only the icon shows, and the label becomes its tooltip.
    #[prop(optional)]
    class: &'static str,
    #[prop(optional)] icon: Option<Icon>,
    /// A second, smaller line. It describes the button, and is no part of its name.
    #[prop(optional)]
    note: Option<Text>,
    /// Says which of several like buttons this is, to those who cannot see where it stands.
    #[prop(optional)]
    subject: Option<Text>,
    /// A disabled button keeps the focus, so that the keyboard does not lose its place.
    #[prop(optional, into)]
    disabled: Signal<bool>,
    /// For a button that stays down.
    #[prop(optional, into)]
    pressed: Option<Signal<bool>>,
    /// Quick taps and a held key each count, as they should for stepping.
    #[prop(optional)]
    repeats: bool,
    #[prop(optional)] takes_focus: bool,
    #[prop(optional)] node_ref: NodeRef<html::Button>,
) -> impl IntoView {
    let words = use_words();
    let full_name = subject.map(|subject| words.say(Text::join(": ", [label.clone(), subject])));
    let (label, note) = (words.say(label), note.map(|note| words.say(note)));
    if takes_focus {
        effect(move || node_ref.get().iter().for_each(|button| page::focus_quietly(button)));
    }
    let is_round = class.contains("round");
    let note_id = note.map(|_| unique_id());
    let clicked = move |_| {
        if !disabled.get_untracked() {
            on_press.run(());
        }
    };
    view! {
        <button
            type="button"
            node_ref=node_ref
            class=if repeats { format!("{class} repeats") } else { class.to_owned() }
            title=is_round.then_some(label)
            aria-label=full_name
            aria-describedby=note_id.clone()
            aria-disabled=move || disabled.get().then_some("true")
            aria-pressed=move || pressed.map(|pressed| pressed.get().to_string())
            on:click=clicked
        >
            {icon.map(|icon| view! { <Glyph icon /> })}
            <span class:unseen=is_round>{label}</span>
            {note.map(|note| view! { <small id=note_id.clone() aria-hidden="true">{note}</small> })}
        </button>
    }
}

#[component]
pub fn Link(#[prop(into)] to: Signal<Route>, icon: Icon, label: Text) -> impl IntoView {
    view! {
        <a class="quiet" href=move || to.get().fragment()>
            <Glyph icon />
            <span>{use_words().say(label)}</span>
        </a>
    }
}
