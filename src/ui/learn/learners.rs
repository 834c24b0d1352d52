//! Several learners on one device.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use crate::state::learn::{LearnIntent, LearnerChange, Learners};
use crate::text::t;
use crate::ui::context::{use_dispatch, use_words};
use crate::ui::widgets::{Button, Field, Select, When};

/// Someone who learns alone never sees it.
#[component]
pub fn LearnerChoice(learners: Memo<Learners>) -> impl IntoView {
    let dispatch = use_dispatch();
    view! {
        <When is={move || learners.read().names.len() > 1}>
            <Select
                attr:class="field beside"
                label=t!(who_learns)
                options=move || learners.get().names
                chosen=move || Some(learners.read().chosen)
                on_change=move |index| dispatch.send(LearnIntent::Learners(LearnerChange::Choose(index)))
            />
        </When>
    }
}

#[component]
pub fn LearnerTools(learners: Memo<Learners>) -> impl IntoView {
    let (words, dispatch, name) = (use_words(), use_dispatch(), RwSignal::new(String::new()));
    let send = move |change: fn(String) -> LearnerChange| {
        let before = learners.get_untracked();
        dispatch.send(LearnIntent::Learners(change(name.get_untracked())));
        if learners.get_untracked() != before {
            name.set(String::new());
        }
    };
    let submitted = move |event: SubmitEvent| {
        event.prevent_default();
        send(LearnerChange::Add);
    };
    let chosen = move || learners.with(|it| it.names.get(it.chosen).cloned());
    view! {
        <details class="learners">
            <summary>{words.say(t!(several_learners))}</summary>
            <form on:submit=submitted>
                <Field label=t!(name) explanation=t!(about_learners) value=name.into() on_input=move |text| name.set(text) />
                <button type="submit">{words.say(t!(add_learner))}</button>
                {move || chosen().map(|note| view! {
                    <Button label=t!(rename_learner) note=note.clone() on_press=move || send(LearnerChange::Rename) />
                    {(learners.read().names.len() > 1).then(|| view! {
                        <Button label=t!(join_learner) note=note.clone() on_press=move || send(LearnerChange::Join) />
                    })}
                    {learners.read().can_remove.then(|| view! {
                        <Button label=t!(remove_learner) note on_press=move || send(|_| LearnerChange::Remove) />
                    })}
                })}
            </form>
        </details>
    }
}
