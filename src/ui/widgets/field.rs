//! A text or number field with its label, and its error beside it.

use std::ops::RangeInclusive;

use leptos::html::{Input, Textarea};
use leptos::prelude::*;

use super::unique_id;
use crate::state::shared::draft::FieldError;
use crate::text::Text;
use crate::ui::context::use_words;
use crate::ui::effect::effect;

#[component]
pub fn Field(
    label: Text,
    value: Signal<String>,
    #[prop(optional, into)] error: Signal<Option<FieldError>>,
    #[prop(into)] on_input: Callback<String>,
    /// Makes it a number field.
    #[prop(optional)]
    range: Option<Signal<RangeInclusive<usize>>>,
    #[prop(optional, into)] placeholder: Option<Signal<Text>>,
    #[prop(optional)] explanation: Option<Text>,
    #[prop(optional, into)] disabled: Signal<bool>,
) -> impl IntoView {
    let (words, id, note_id) = (use_words(), unique_id(), unique_id());
    let input = NodeRef::<Input>::new();
    // Not `prop:value`: giving a number field the value that it has would wipe a half-typed "3.".
    effect(move || {
        let value = value.get();
        if let Some(input) = input.get().filter(|input| input.value() != value) {
            input.set_value(&value);
        }
    });
    let error = Memo::new(move |_| error.get().map(Text::from));
    let explanation = explanation.map(|text| words.say(text));
    let has_note = move || explanation.is_some() || error.read().is_some();
    let described_by = note_id.clone();
    let note = move || match (error.get(), explanation) {
        (Some(error), _) => {
            Some(view! { <p class="error" role="alert">{words.now(&error)}</p> }.into_any())
        }
        (None, text) => text.map(|text| view! { <p class="explanation">{text}</p> }.into_any()),
    };
    view! {
        <div class="field">
            <label for=id.clone()>{words.say(label)}</label>
            <input
                node_ref=input
                id=id
                type=if range.is_some() { "number" } else { "text" }
                inputmode=range.map(|_| "numeric")
                min=move || range.map(|range| range.get().start().to_string())
                max=move || range.map(|range| range.get().end().to_string())
                autocomplete="off"
                value=value.get_untracked()
                placeholder=placeholder.map(|text| words.follow(move || text.get()))
                disabled=disabled
                aria-invalid=move || error.read().is_some().then_some("true")
                aria-describedby=move || has_note().then(|| described_by.clone())
                on:input=move |event| on_input.run(event_target_value(&event))
            />
            <div class="field-note" id=note_id>{note}</div>
        </div>
    }
}

#[component]
pub fn TextArea(
    label: Text,
    value: Signal<String>,
    #[prop(into)] on_input: Callback<String>,
) -> impl IntoView {
    let (id, area) = (unique_id(), NodeRef::<Textarea>::new());
    // Giving it the value that it has would break off a letter that is being composed.
    effect(move || {
        let value = value.get();
        if let Some(area) = area.get().filter(|area| area.value() != value) {
            area.set_value(&value);
        }
    });
    view! {
        <div class="field">
            <label for=id.clone()>{use_words().say(label)}</label>
            <textarea node_ref=area id=id rows="3" dir="auto" on:input=move |event| on_input.run(event_target_value(&event)) />
        </div>
    }
}
