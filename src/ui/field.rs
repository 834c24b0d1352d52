//! The parts of forms. Each shows one remembered value and dispatches its changes.

use leptos::ev::Event;
use leptos::prelude::*;

use super::Ui;
use crate::state::{Field, Form, Intent};
use crate::text::{self, Phrase};

pub fn id(field: Field) -> String {
    field.key().replace('.', "-")
}

/// A text or number field with its label, and its error beside it.
pub fn input(ui: Ui, form: Form, field: Field, label: Phrase) -> AnyView {
    let (id, error) = (id(field), form.error(field));
    let range = (!matches!(field, Field::Name(..) | Field::Mark(_) | Field::Komi))
        .then(|| form.range(field));
    let error_id = format!("{id}-error");
    let message = error.as_ref().map(
        |error| view! { <p class="error" id=error_id.clone() role="alert">{ui.say(error)}</p> },
    );
    view! {
        <div class="field">
            <label for=id.clone()>{ui.label(label)}</label>
            <input
                id=id
                type=if range.is_some() { "number" } else { "text" }
                inputmode=range.as_ref().map(|_| "numeric")
                min=range.as_ref().map(|range| range.start().to_string())
                max=range.as_ref().map(|range| range.end().to_string())
                autocomplete="off"
                placeholder=text::field_hint(form, field, ui.language())
                value=text::field_value(form, field, ui.language())
                aria-invalid=error.as_ref().map(|_| "true")
                aria-describedby=error.as_ref().map(|_| error_id.clone())
                on:input=move |event| ui.dispatch(Intent::Set(field, event_target_value(&event)))
            />
            {message}
        </div>
    }
    .into_any()
}

pub fn checkbox(ui: Ui, form: Form, field: Field, label: Phrase) -> AnyView {
    let toggled = move |event: Event| {
        ui.dispatch(Intent::Set(
            field,
            if event_target_checked(&event) { Field::ON } else { Field::OFF }.to_owned(),
        ))
    };
    view! {
        <label class="check">
            <input type="checkbox" prop:checked=form.settings.is_on(field) on:change=toggled />
            {ui.label(label)}
        </label>
    }
    .into_any()
}

pub fn radio(
    ui: Ui,
    form: Form,
    field: Field,
    value: &'static str,
    (label, explanation): (Phrase, Phrase),
) -> AnyView {
    let chosen = move |_| ui.dispatch(Intent::Set(field, value.to_owned()));
    view! {
        <label class="check choice">
            <input type="radio" name=id(field) prop:checked=form.settings.get(field) == value on:change=chosen />
            <strong>{ui.label(label)}</strong>
            " "
            <small>{ui.label(explanation)}</small>
        </label>
    }
    .into_any()
}

pub fn select(
    ui: Ui,
    form: Form,
    field: Field,
    label: Phrase,
    choices: Vec<(&str, String)>,
) -> AnyView {
    let choices = choices.into_iter().map(|(value, text)| (value.to_owned(), text)).collect();
    options(
        ui,
        id(field),
        label,
        choices,
        form.settings.get(field),
        Box::new(move |value| Intent::Set(field, value)),
    )
}

/// `choices` are values with their texts.
pub fn options(
    ui: Ui,
    id: String,
    label: Phrase,
    choices: Vec<(String, String)>,
    current: &str,
    intent: Box<dyn Fn(String) -> Intent + Send>,
) -> AnyView {
    let option = |(value, text): (String, String)| view! { <option prop:selected=value == current value=value.clone()>{text}</option> };
    view! {
        <div class="field select">
            <label for=id.clone()>{ui.label(label)}</label>
            <select id=id on:change=move |event| ui.dispatch(intent(event_target_value(&event)))>
                {choices.into_iter().map(option).collect::<Vec<_>>()}
            </select>
        </div>
    }
    .into_any()
}

pub fn chip(ui: Ui, text: String, current: bool, intent: Intent) -> AnyView {
    view! { <button type="button" class="chip" aria-current=current.then_some("true") on:click=move |_| ui.dispatch(intent.clone())>{text}</button> }.into_any()
}

pub fn group(ui: Ui, class: &'static str, legend: Phrase, members: Vec<AnyView>) -> AnyView {
    view! { <fieldset><legend>{ui.label(legend)}</legend> {row(class, members)}</fieldset> }
        .into_any()
}

pub fn row(class: &'static str, members: Vec<AnyView>) -> AnyView {
    view! { <div class=class>{members}</div> }.into_any()
}
