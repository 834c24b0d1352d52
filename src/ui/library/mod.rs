//! The list of saved games.

use leptos::either::Either;
use leptos::ev::SubmitEvent;
use leptos::html;
use leptos::prelude::*;

use super::board::Thumbnail;
use super::context::{use_dispatch, use_words};
use super::features::Part;
use super::runtime::files::{self, Content};
use super::views::Views;
use super::widgets::{Button, FilePicker, Icon, Sentence, Title, When};
use crate::browser::page;
use crate::state::Intent;
use crate::state::library::{Library, LibraryIntent, LibraryView, Row};
use crate::state::shared::{Errand, Incoming};
use crate::text::{Text, t};

pub const PART: Part = Part::new::<Library>(|views, _| view! { <GamesScreen views /> }.into_any());

#[component]
fn GamesScreen(views: Views) -> impl IntoView {
    let (view, words, dispatch) = (views.of(Library::view)?, use_words(), use_dispatch());
    let undelete = NodeRef::<html::Button>::new();
    let delete = Callback::new(move |key| {
        dispatch.send(LibraryIntent::Delete(key));
        // The focus must not stay on what is now the next game's button.
        request_animation_frame(move || {
            if let Some(button) = undelete.try_get_untracked().flatten() {
                page::focus_quietly(&button);
            }
        });
    });
    let list = NodeRef::<html::Ul>::new();
    let restore = move || {
        dispatch.send(LibraryIntent::Undelete);
        if let Some(list) = list.get_untracked() {
            page::focus_quietly(&list);
        }
    };
    Some(view! {
        <div class="page">
            <Title label=t!(my_games) takes_focus=views.takes_focus />
            <p class="subtitle">{words.follow(move || if view.read().is_empty { t!(no_games) } else { t!(games_stay_here) })}</p>
            <div class="links">
                <Button class="quiet" icon=Icon::SAVE label=t!(export) disabled=move || !view.read().can_export on_press=dispatch.sending(Intent::Export) />
                <FilePicker label=t!(import) on_pick=move |file| files::open(dispatch, file, Content::Export) />
            </div>
            <PasteLink />
            <When is=move || !view.read().is_empty>
                <input
                    type="search"
                    value=view.read_untracked().query.clone()
                    aria-label=words.say(t!(search))
                    placeholder=words.say(t!(search))
                    on:input=move |event| dispatch.send(LibraryIntent::Search(event_target_value(&event)))
                />
                <p class="subtitle" aria-live="polite">
                    {move || view.with(|it| it.pages == 0 && !it.query.is_empty()).then(|| words.now(&t!(nothing_found)))}
                </p>
            </When>
            <ul class="games" node_ref=list tabindex="-1">
                <For each=move || view.read().rows.clone() key=|row| (row.key.clone(), row.updated) let:row>
                    <GameRow row on_delete=delete />
                </For>
            </ul>
            <When is=move || { view.read().pages > 1 }>
                <Pager view />
            </When>
            <When is=move || view.read().can_undelete>
                <Button class="primary undelete" node_ref=undelete icon=Icon::UNDO label=t!(undelete) on_press=restore />
            </When>
        </div>
    })
}

/// An app on a phone's home screen is not where links open.
#[component]
fn PasteLink() -> impl IntoView {
    let (words, dispatch, text) = (use_words(), use_dispatch(), StoredValue::new(String::new()));
    let submitted = move |event: SubmitEvent| {
        event.prevent_default();
        dispatch.send(Errand::Open(Incoming::Link(text.get_value())));
    };
    view! {
        <form class="paste-link field" on:submit=submitted>
            <input
                type="text"
                autocomplete="off"
                aria-label=words.say(t!(paste_link))
                placeholder=words.say(t!(paste_link))
                on:input=move |event| text.set_value(event_target_value(&event))
            />
            <button type="submit">{words.say(t!(open_link))}</button>
        </form>
    }
}

#[component]
fn GameRow(row: Row, on_delete: Callback<String>) -> impl IntoView {
    let (words, dispatch) = (use_words(), use_dispatch());
    let Row { key, name, updated, summary } = row;
    let open = dispatch.sending(LibraryIntent::Open(key.clone()));
    let body = match summary {
        Ok(summary) => {
            let footnote = Text::join(" · ", [summary.game(), moment(updated)]);
            Either::Left(view! {
                <button type="button" class="game" on:click=move |_| open.run(())>
                    <Thumbnail board=summary.board />
                    <strong><Sentence text=name.clone() /></strong>
                    " "
                    <span class:awaiting=summary.is_due><Sentence text=summary.state /></span>
                    " "
                    <small>{words.say(footnote)}</small>
                </button>
            })
        }
        Err(refusal) => Either::Right(view! { <p class="note warning">{words.say(refusal)}</p> }),
    };
    view! {
        <li>
            {body}
            <Button class="round bare" icon=Icon::DELETE label=t!(delete) subject=name on_press=move || on_delete.run(key.clone()) />
        </li>
    }
}

fn moment(millis: u64) -> Text {
    let date = page::date(millis);
    let mut parts = date.split('-');
    let [year, month, day] = std::array::from_fn(|_| parts.next().unwrap_or_default());
    t!(moment, year = year, month = month, day = day, time = page::time(millis))
}

#[component]
fn Pager(view: Memo<LibraryView>) -> impl IntoView {
    let (words, dispatch) = (use_words(), use_dispatch());
    let (current, pages) = (move || view.read().page, move || view.read().pages);
    let turn_to = move |index| {
        dispatch.send(LibraryIntent::TurnTo(index));
        page::scroll_to_top();
    };
    view! {
        <div class="pager">
            <Button label=t!(newer_games) disabled=move || current() == 0 on_press=move || turn_to(current() - 1) />
            <span aria-live="polite">{words.follow(move || t!(page_number, number = current() + 1, pages = pages()))}</span>
            <Button label=t!(older_games) disabled={move || current() + 1 >= pages()} on_press=move || turn_to(current() + 1) />
        </div>
    }
}
