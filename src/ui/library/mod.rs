//! The list of saved games.

mod row;

use leptos::ev::SubmitEvent;
use leptos::html;
use leptos::prelude::*;

use self::row::{DeletedRow, GameRow};
use super::context::{use_dispatch, use_words};
use super::effect::effect;
use super::features::Part;
use super::panels::OpenFile;
use super::views::{Views, part};
use super::widgets::{Button, Confirm, Icon, Title, When};
use crate::browser::page;
use crate::state::Intent;
use crate::state::library::{Library, LibraryIntent, LibraryView, Row};
use crate::state::shared::{Errand, Incoming};
use crate::text::t;

pub const PART: Part = Part::new::<Library>(|views, _| view! { <GamesScreen views /> }.into_any());

#[component]
fn GamesScreen(views: Views) -> impl IntoView {
    let (view, words, dispatch) = (views.of(Library::view)?, use_words(), use_dispatch());
    let (list, undelete) = (NodeRef::<html::Ul>::new(), NodeRef::<html::Button>::new());
    let (undoable, stuck) = (part(view, |it| &it.undoable), part(view, |it| &it.stuck));
    // The focus must not stay on what is now the next game's button.
    effect(move || {
        if let Some(button) = undelete.get().filter(|_| undoable.read().is_some()) {
            page::focus_quietly(&button);
        }
    });
    let restore = Callback::new(move |key| {
        dispatch.send(LibraryIntent::Restore(key));
        list.get_untracked().iter().for_each(|list| page::focus_quietly(list));
    });
    let opened = StoredValue::new(view.read_untracked().opened.clone());
    let game = move |row: Row| {
        let was_opened = opened.write_value().take_if(|key| *key == row.key).is_some();
        view! { <GameRow row was_opened /> }
    };
    let subtitle = move || match &*view.read() {
        LibraryView { is_readable: false, .. } => t!(storage_unreadable),
        LibraryView { is_empty: true, .. } => t!(no_games),
        _ => t!(games_stay_here),
    };
    Some(view! {
        <div class="page">
            <Title label=t!(my_games) takes_focus=views.takes_focus />
            <p class="subtitle">{words.follow(subtitle)}</p>
            <div class="links">
                <Button class="quiet" icon=Icon::SAVE label=t!(export) disabled=move || !view.read().can_export on_press=dispatch.sending(Intent::Export) />
                <OpenFile label=t!(import) />
            </div>
            <PasteLink />
            <When is=move || !view.read().is_empty>
                <input
                    type="search"
                    value=view.read_untracked().query.clone()
                    aria-label=words.say(t!(search))
                    placeholder=words.say(t!(search))
                    on:input=move |event| {
                        opened.set_value(None);
                        dispatch.send(LibraryIntent::Search(event_target_value(&event)));
                    }
                />
                <p class="subtitle" aria-live="polite">
                    {move || view.with(|it| it.has_no_match).then(|| words.now(&t!(nothing_found)))}
                </p>
            </When>
            <ul class="games" node_ref=list tabindex="-1">
                <For each=move || view.read().rows.clone() key=|row| (row.key.clone(), row.stamp) children=game />
            </ul>
            <When is=move || { view.read().pages > 1 }>
                <Pager view />
            </When>
            <When is=move || !view.read().deleted.is_empty()>
                <Deleted view on_restore=restore />
            </When>
            <When is=move || stuck.read().is_some()>
                <Button class="primary undelete" takes_focus=true icon=Icon::DELETE label=t!(erase) on_press=move || {
                    stuck.get_untracked().into_iter().for_each(|key| dispatch.send(LibraryIntent::Erase(Some(key))));
                } />
            </When>
            <When is=move || undoable.read().is_some() && stuck.read().is_none()>
                <Button class="primary undelete" node_ref=undelete icon=Icon::UNDO label=t!(undelete) on_press=move || {
                    undoable.get_untracked().into_iter().for_each(|key| restore.run(key));
                } />
            </When>
        </div>
    })
}

#[component]
fn Deleted(view: Memo<LibraryView>, on_restore: Callback<String>) -> impl IntoView {
    let (words, dispatch, question) = (use_words(), use_dispatch(), NodeRef::<html::Dialog>::new());
    let is_open = RwSignal::new(false);
    let toggled = move |event: leptos::ev::Event| {
        is_open.set(event_target::<web_sys::Element>(&event).has_attribute("open"));
    };
    let ask = move || drop(question.get_untracked().map(|question| question.show_modal()));
    view! {
        <details class="deleted" on:toggle=toggled>
            <summary>{words.say(t!(deleted_games))}</summary>
            <When is=is_open>
                <p class="subtitle">{words.say(t!(deleted_are_kept))}</p>
                <ul class="games">
                    <For each=move || view.read().deleted.clone() key=|row| (row.key.clone(), row.stamp) let:row>
                        <DeletedRow row on_restore />
                    </For>
                </ul>
                <div class="links">
                    <When is=move || view.read().has_more_deleted>
                        <Button class="quiet" label=t!(show_more) on_press=dispatch.sending(LibraryIntent::ShowMoreDeleted) />
                    </When>
                    <Button class="quiet" icon=Icon::DELETE label=t!(erase_all) on_press=ask />
                </div>
                <Confirm dialog=question question=t!(really_erase) yes=t!(erase) on_yes=dispatch.sending(LibraryIntent::Erase(None)) />
            </When>
        </details>
    }
}

/// An app on a phone's home screen is not where links open.
#[component]
fn PasteLink() -> impl IntoView {
    let (words, dispatch, text) = (use_words(), use_dispatch(), RwSignal::new(String::new()));
    let submitted = move |event: SubmitEvent| {
        event.prevent_default();
        dispatch.send(Errand::Open(Incoming::Link(text.get_untracked())));
    };
    view! {
        <form class="paste-link field" on:submit=submitted>
            <input
                type="text"
                autocomplete="off"
                aria-label=words.say(t!(paste_link))
                placeholder=words.say(t!(paste_link))
                on:input=move |event| text.set(event_target_value(&event))
            />
            <When is=move || !text.read().is_empty()>
                <button type="submit">{words.say(t!(open_link))}</button>
            </When>
        </form>
    }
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
