//! The panel of the computer's suggestions.

use leptos::ev;
use leptos::prelude::*;

use super::context::{use_dispatch, use_words};
use super::effect::effect;
use super::features::{Part, style};
use super::views::{Views, part};
use super::widgets::{Button, Checkbox, Icon, When};
use crate::browser::page;
use crate::state::shared::{Action, Travel};
use crate::state::suggest::{NetworkNote, Row, Suggest, SuggestIntent, SuggestView};
use crate::text::t;

/// The buttons are built once, so that the focus stays on one while the search improves them.
const MOST_ROWS: usize = 4;

pub const PART: Part = Part {
    style: style!("suggest"),
    ..Part::new::<Suggest>(|views, _| view! { <SuggestPanel views /> }.into_any())
};

#[component]
fn SuggestPanel(views: Views) -> impl IntoView {
    let (view, words, dispatch) = (views.of(Suggest::view)?, use_words(), use_dispatch());
    let step = move |how| dispatch.sending(Action::Look(how));
    let close = dispatch.sending(SuggestIntent::Show(None));
    let shown = part(view, |it| &it.shown);
    // The suggestions may lie far below the board. The line's own buttons stay in sight.
    effect(move || {
        if shown.get().is_some() {
            page::scroll_to_top();
        }
    });
    let escape = window_event_listener(ev::keydown, move |event| {
        if event.key() == "Escape" && shown.get_untracked().is_some() {
            close.run(());
        }
    });
    on_cleanup(move || escape.remove());
    Some(view! {
        <When is=move || view.read().is_offered>
            <Checkbox
                label=t!(suggestions)
                checked=Signal::derive(move || view.read().is_on)
                on_change=move |is_on| dispatch.send(SuggestIntent::Switch(is_on))
            />
        </When>
        <When is=move || view.read().is_on>
            <div class="candidates" class:waiting=move || view.read().is_waiting role="group" aria-label=words.say(t!(suggested_moves))>
                {(0..MOST_ROWS).map(|index| view! { <Candidate view index /> }).collect_view()}
            </div>
            <When is=move || shown.get().is_some()>
                <div class="line">
                    <Button class="round" icon=Icon::BACK label=t!(line_back) repeats=true on_press=step(Travel::Back) />
                    <Button label=t!(keep_line) on_press=dispatch.sending(SuggestIntent::Keep) />
                    <Button class="round" icon=Icon::FORWARD label=t!(line_forward) repeats=true on_press=step(Travel::Forward) />
                    <Button class="round" icon=Icon::CLOSE label=t!(close_line) on_press=close />
                </div>
            </When>
            <p>{words.follow(move || view.read().standing.clone())}</p>
        </When>
        <Network note=part(view, |it| &it.network) />
    })
}

#[component]
fn Candidate(view: Memo<SuggestView>, index: usize) -> impl IntoView {
    let (words, dispatch) = (use_words(), use_dispatch());
    let row = Memo::new(move |_| view.read().rows.get(index).cloned());
    let say = |part: fn(Row) -> _| words.follow(move || row.get().map(part).unwrap_or_default());
    let is_shown = move || view.read().shown == Some(index);
    view! {
        <button
            type="button"
            hidden=move || row.read().is_none()
            aria-pressed=move || is_shown().to_string()
            on:click=move |_| dispatch.send(SuggestIntent::Show((!is_shown()).then_some(index)))
        >
            {say(|row| row.name)}
            " "
            <small>{say(|row| row.loss)}</small>
        </button>
    }
}

#[component]
fn Network(note: Memo<Option<NetworkNote>>) -> impl IntoView {
    let (words, dispatch) = (use_words(), use_dispatch());
    let percent = move || match *note.read() {
        Some(NetworkNote::Downloading(percent)) => Some(percent.to_string()),
        _ => None,
    };
    let text = words.follow(move || match note.get() {
        Some(NetworkNote::Using(text) | NetworkNote::Offer(text)) => text,
        Some(NetworkNote::Downloading(_)) | None => t!(network_coming),
    });
    view! {
        <When is=move || note.read().is_some()><p>{text}</p></When>
        <When is=move || percent().is_some()>
            <progress max="100" value=percent aria-label=words.say(t!(network_coming)) />
        </When>
        <When is=move || matches!(*note.read(), Some(NetworkNote::Offer(_)))>
            <Button label=t!(download_network) on_press=dispatch.sending(SuggestIntent::Download) />
        </When>
    }
}
