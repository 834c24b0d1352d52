//! The parts of forms. Each shows one remembered value and dispatches its changes.

use leptos::prelude::*;

use super::button::pressable;
use super::tag::{DIV, FIELDSET, LABEL, LEGEND, SMALL, STRONG, maybe, text};
use super::{Ui, messages};
use crate::state::{Field, Form, Intent};
use crate::text::{self, Phrase};

pub fn id(field: Field) -> String {
    field.key().replace('.', "-")
}

fn caption(ui: Ui, id: &str, label: Phrase) -> AnyView {
    view! { <label for=id.to_owned()>{ui.say(&label)}</label> }.into_any()
}

/// A text or number field with its label, and its error beside it.
pub fn input(ui: Ui, form: Form, field: Field, label: Phrase) -> AnyView {
    let (id, error) = (id(field), form.error(field));
    let is_number = !matches!(field, Field::Name(..) | Field::Mark(_) | Field::Komi);
    let range = form.range(field);
    let error_id = error.as_ref().map(|_| format!("{id}-error"));
    let input = view! {
        <input
            id=id.clone()
            type=if is_number { "number" } else { "text" }
            inputmode=is_number.then_some("numeric")
            min=is_number.then(|| range.start().to_string())
            max=is_number.then(|| range.end().to_string())
            autocomplete="off"
            placeholder=text::field_hint(form, field, ui.language())
            value=text::field_value(form, field, ui.language())
            aria-invalid=error.as_ref().map(|_| "true")
            aria-describedby=error_id.clone()
            on:input=move |event| ui.dispatch(Intent::Set(field, event_target_value(&event)))
        />
    };
    let message = error.map(|error| messages::spoken_at_once("error", error_id, ui.say(&error)));
    DIV.around("field", vec![caption(ui, &id, label), input.into_any(), maybe(message)])
}

/// A checkbox or radio button that sets `field` to `value` when it changes.
fn tick(ui: Ui, kind: &'static str, field: Field, value: &'static str, checked: bool) -> AnyView {
    let changed = move |_| ui.dispatch(Intent::Set(field, value.to_owned()));
    view! { <input type=kind name=id(field) prop:checked=checked on:change=changed /> }.into_any()
}

pub fn checkbox(ui: Ui, form: Form, field: Field, label: Phrase) -> AnyView {
    let is_on = form.settings.is_on(field);
    let input = tick(ui, "checkbox", field, if is_on { Field::OFF } else { Field::ON }, is_on);
    LABEL.around("check", vec![input, text(ui.label(label))])
}

pub fn radio(
    ui: Ui,
    form: Form,
    field: Field,
    value: &'static str,
    labels: (Phrase, Phrase),
) -> AnyView {
    let (name, explanation) =
        (STRONG.saying("", ui.label(labels.0)), SMALL.saying("", ui.label(labels.1)));
    let input = tick(ui, "radio", field, value, form.settings.get(field) == value);
    LABEL.around("check choice", vec![input, name, text(" "), explanation])
}

pub fn select(
    ui: Ui,
    form: Form,
    field: Field,
    label: Phrase,
    choices: Vec<(String, String)>,
) -> AnyView {
    let intent = Box::new(move |value| Intent::Set(field, value));
    options(ui, id(field), label, choices, form.settings.get(field), intent)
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
    let option = |(value, words): (String, String)| {
        let selected = value == current;
        view! { <option value=value prop:selected=selected>{words}</option> }.into_any()
    };
    let options: Vec<_> = choices.into_iter().map(option).collect();
    let changed = move |event| ui.dispatch(intent(event_target_value(&event)));
    let select = view! { <select id=id.clone() on:change=changed>{options}</select> };
    DIV.around("field select", vec![caption(ui, &id, label), select.into_any()])
}

pub fn chip(ui: Ui, words: String, current: bool, intent: Intent) -> AnyView {
    pressable(ui, "chip", current, vec![text(words)], intent)
}

pub fn group(ui: Ui, class: &'static str, legend: Phrase, members: Vec<AnyView>) -> AnyView {
    FIELDSET.around("", vec![LEGEND.saying("", ui.label(legend)), DIV.around(class, members)])
}
