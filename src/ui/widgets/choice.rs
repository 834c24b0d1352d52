//! Ways to choose: a checkbox, radio buttons, a list, and a chip.

use leptos::prelude::*;
use web_sys::{HtmlInputElement, HtmlSelectElement};

use super::unique_id;
use crate::text::Text;
use crate::ui::context::use_words;

#[component]
pub fn Checkbox(
    label: Text,
    #[prop(into)] checked: Signal<bool>,
    #[prop(into)] on_change: Callback<bool>,
) -> impl IntoView {
    let changed = move |event| {
        let input: HtmlInputElement = event_target(&event);
        on_change.run(input.checked());
        // The change may have been refused.
        if let Some(is_on) = checked.try_get_untracked() {
            input.set_checked(is_on);
        }
    };
    view! {
        <label class="check">
            <input
                type="checkbox"
                prop:checked=checked
                on:change=changed
            />
            {use_words().say(label)}
        </label>
    }
}

/// Radio buttons side by side. `chosen` and `on_change` hold an index into `options`.
#[component]
pub fn Radios(
    legend: Text,
    options: Vec<Text>,
    #[prop(into)] chosen: Signal<Option<usize>>,
    #[prop(into)] on_change: Callback<usize>,
    /// Says what the chosen one means. Options that need none need no visible legend either.
    #[prop(optional, into)]
    explanation: Option<Signal<Text>>,
    /// A second, smaller line for each. It describes the option, and is no part of its name.
    #[prop(optional)]
    notes: Vec<Text>,
) -> impl IntoView {
    let (words, name, refresh) = (use_words(), unique_id(), Trigger::new());
    let explanation_id = explanation.map(|_| unique_id());
    let radio = |(index, label): (usize, Text)| {
        let is_chosen = move || {
            refresh.track();
            chosen.get() == Some(index)
        };
        let (label, note) =
            (words.say(label), notes.get(index).map(|it: &Text| words.say(it.clone())));
        let (note_id, explanation_id) = (note.map(|_| unique_id()), explanation_id.clone());
        let own_id = note_id.clone();
        let described_by =
            move || own_id.clone().or(explanation_id.clone().filter(|_| is_chosen()));
        view! {
            <label class:chosen=is_chosen>
                <input
                    type="radio"
                    name=name.clone()
                    prop:checked=is_chosen
                    aria-label=note.map(|_| label)
                    aria-describedby=described_by
                    on:change=move |_| {
                        on_change.run(index);
                        // The choice may have been refused.
                        refresh.notify();
                    }
                />
                {label}
                {note.map(|note| view! { <small id=note_id>{note}</small> })}
            </label>
        }
    };
    let radios = options.into_iter().enumerate().map(radio).collect_view();
    view! {
        <fieldset>
            <legend class:unseen=explanation.is_none()>{words.say(legend)}</legend>
            <div class="segments">{radios}</div>
            {explanation.map(|text| view! { <p class="explanation" id=explanation_id>{words.follow(move || text.get())}</p> })}
        </fieldset>
    }
}

/// `chosen` and `on_change` hold an index into `options`.
#[component]
pub fn Select(
    label: Text,
    #[prop(into)] options: Signal<Vec<Text>>,
    #[prop(into)] chosen: Signal<Option<usize>>,
    #[prop(into)] on_change: Callback<usize>,
) -> impl IntoView {
    let (words, id) = (use_words(), unique_id());
    let changed = move |event| {
        let select: HtmlSelectElement = event_target(&event);
        if let Ok(index) = select.selected_index().try_into() {
            on_change.run(index);
        }
        // The choice may have been refused.
        if let Some(index) = chosen.try_get_untracked().flatten() {
            select.set_selected_index(index as i32);
        }
    };
    let items = move || {
        let chosen = chosen.get();
        let item = |(index, text)| view! { <option prop:selected={chosen == Some(index)}>{words.now(&text)}</option> };
        options.get().into_iter().enumerate().map(item).collect_view()
    };
    view! {
        <div class="field">
            <label for=id.clone()>{words.say(label)}</label>
            <select id=id on:change=changed>{items}</select>
        </div>
    }
}

/// A button among others, of which one may be in force.
#[component]
pub fn Chip(
    #[prop(into)] is_current: Signal<bool>,
    #[prop(into)] on_press: Callback<()>,
    children: Children,
) -> impl IntoView {
    view! {
        <button
            type="button"
            class="chip"
            aria-current=move || is_current.get().then_some("true")
            on:click=move |_| on_press.run(())
        >
            {children()}
        </button>
    }
}
