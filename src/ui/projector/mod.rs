//! The board on the whole screen, for a projector.

use leptos::ev::{self, KeyboardEvent};
use leptos::prelude::*;

use super::context::{use_dispatch, use_words};
use super::features::{Part, style};
use super::panels::Playfield;
use super::views::Views;
use super::widgets::{Button, Icon, Sentence};
use crate::state::projector::{Projector, ProjectorKey};
use crate::state::shared::{Action, Travel};
use crate::text::t;

pub const PART: Part = Part {
    style: style!("projector"),
    ..Part::new::<Projector>(|views, _| view! { <ProjectorScreen views /> }.into_any())
};

#[component]
fn ProjectorScreen(views: Views) -> impl IntoView {
    let (view, words, dispatch) = (views.of(Projector::view)?, use_words(), use_dispatch());
    let leave =
        move || view.try_with_untracked(|it| it.exit).into_iter().for_each(|it| dispatch.send(it));
    // A browser may refuse. The board then fills its window.
    drop(document().document_element().map(|page| page.request_fullscreen()));
    let changed = window_event_listener_untyped("fullscreenchange", move |_| {
        if document().fullscreen_element().is_none() {
            leave();
        }
    });
    let press = move |event: KeyboardEvent| {
        let Some(key) = ProjectorKey::of(&event.key()) else { return };
        event.prevent_default();
        event.stop_propagation();
        match key {
            ProjectorKey::Step(how) => dispatch.send(Action::Look(how)),
            ProjectorKey::Leave => leave(),
        }
    };
    let elsewhere = window_event_listener(ev::keydown, move |event| {
        if !event.default_prevented() {
            press(event);
        }
    });
    on_cleanup(move || {
        changed.remove();
        elsewhere.remove();
        if document().fullscreen_element().is_some() {
            document().exit_fullscreen();
        }
    });
    let step = move |how| dispatch.sending(Action::Look(how));
    Some(view! {
        // Before the board, whose arrows would move over its points.
        <div class="slide" on:keydown:capture=press>
            <h2><Sentence text=move || Some(view.get().title).filter(|it| !it.is_empty()).unwrap_or_else(|| t!(projector)) /></h2>
            <Playfield views />
            <p class="words" id="prompt" aria-live="polite" dir="auto">{move || view.read().comment.clone()}</p>
            <div class="controls" title=words.say(t!(projector_keys))>
                <Button class="round bare" icon=Icon::BACK label=t!(step_back) repeats=true on_press=step(Travel::Back) />
                <Button class="round bare" icon=Icon::FORWARD label=t!(step_forward) repeats=true on_press=step(Travel::Forward) />
                <Button class="round bare" icon=Icon::CLOSE label=t!(close) on_press=leave />
            </div>
        </div>
    })
}
