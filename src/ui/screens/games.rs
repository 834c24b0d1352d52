//! The list of saved games.

use leptos::either::Either;
use leptos::ev::SubmitEvent;
use leptos::html;
use leptos::prelude::*;

use crate::browser::page;
use crate::format::save;
use crate::state::view::{Awaited, Entry, Listing, Summary};
use crate::state::{App, Incoming, Intent, Refusal};
use crate::text::{self, Label};
use crate::ui::board::Thumbnail;
use crate::ui::context::{use_dispatch, use_words};
use crate::ui::widgets::{Button, FilePicker, Icon, Sentence, Title};
use crate::ui::wiring::files::{self, Content};

#[component]
pub fn GamesScreen(app: ReadSignal<App>, takes_focus: bool) -> impl IntoView {
    let (words, dispatch) = (use_words(), use_dispatch());
    let revision = Memo::new(move |_| app.read().library_revision());
    let entries = Memo::new(move |_| {
        revision.get();
        app.read_untracked().entries()
    });
    let (query, page) = (RwSignal::new(String::new()), RwSignal::new(0));
    let listing = Memo::new(move |_| {
        let language = words.language();
        Listing::new(&entries.read(), &query.read(), page.get(), |it| {
            text::games::searched(it, language)
        })
    });
    let is_empty = Memo::new(move |_| entries.read().is_empty());
    let can_undelete = Memo::new(move |_| app.read().can_undelete());

    let undelete = NodeRef::<html::Button>::new();
    let delete = Callback::new(move |key| {
        dispatch.send(Intent::Delete(key));
        // The focus must not stay on what is now the next game's button.
        request_animation_frame(move || {
            if let Some(button) = undelete.try_get_untracked().flatten() {
                page::focus_quietly(&button);
            }
        });
    });
    let list = NodeRef::<html::Ul>::new();
    let restore = move || {
        dispatch.send(Intent::Undelete);
        if let Some(list) = list.get_untracked() {
            page::focus_quietly(&list);
        }
    };
    let search = move |event| {
        query.set(event_target_value(&event));
        page.set(0);
    };
    view! {
        <div class="page">
            <Title label=Label::MY_GAMES takes_focus />
            <p class="subtitle">
                {move || words.say(if is_empty.get() { &Label::NO_GAMES } else { &Label::GAMES_STAY_HERE })}
            </p>
            <div class="links">
                <Button class="quiet" icon=Icon::SAVE label=Label::EXPORT disabled=Signal::derive(move || is_empty.get() && !app.read().has_progress()) on_press=move || files::export(app) />
                <FilePicker label=Label::IMPORT on_pick=move |file| files::open(dispatch, file, Content::Export) />
            </div>
            <PasteLink />
            <Show when=move || !is_empty.get()>
                <input
                    type="search"
                    value=query.get_untracked()
                    aria-label=words.label(Label::SEARCH)
                    placeholder=words.label(Label::SEARCH)
                    on:input=search
                />
                <p class="subtitle" aria-live="polite">
                    {move || (listing.read().pages == 0).then(|| words.say(&Label::NOTHING_FOUND))}
                </p>
            </Show>
            <ul class="games" node_ref=list tabindex="-1">
                <For each=move || listing.get().entries key=|entry| (entry.key.clone(), entry.updated()) let:entry>
                    <Row summary=app.read_untracked().summary(&entry) entry on_delete=delete />
                </For>
            </ul>
            <Show when=move || { listing.read().pages > 1 }>
                <Pager listing page=page.write_only() />
            </Show>
            <Show when=move || can_undelete.get()>
                <Button class="primary undelete" node_ref=undelete icon=Icon::UNDO label=Label::UNDELETE on_press=restore />
            </Show>
        </div>
    }
}

/// An app on a phone's home screen is not where links open.
#[component]
fn PasteLink() -> impl IntoView {
    let (words, dispatch, text) = (use_words(), use_dispatch(), StoredValue::new(String::new()));
    let submitted = move |event: SubmitEvent| {
        event.prevent_default();
        dispatch.send(Intent::Open(Incoming::Link(text.get_value())));
    };
    view! {
        <form class="paste-link field" on:submit=submitted>
            <input
                type="text"
                autocomplete="off"
                aria-label=words.label(Label::PASTE_LINK)
                placeholder=words.label(Label::PASTE_LINK)
                on:input=move |event| text.set_value(event_target_value(&event))
            />
            <button type="submit">{words.label(Label::OPEN_LINK)}</button>
        </form>
    }
}

#[component]
fn Row(
    entry: Entry,
    summary: Result<Summary, save::Error>,
    on_delete: Callback<String>,
) -> impl IntoView {
    let (words, dispatch) = (use_words(), use_dispatch());
    let (key, updated) = (StoredValue::new(entry.key.clone()), entry.updated().unwrap_or_default());
    let members = entry.members;
    let title = Signal::derive(move || text::games::title(&entry, words.language()));
    let body = match summary {
        Ok(summary) => {
            let is_awaited = matches!(summary.awaited, Some(Awaited::You | Awaited::Sending));
            let (board, summary) = (summary.board.clone(), StoredValue::new(summary));
            let result =
                move || text::games::result(&summary.read_value(), members, words.language());
            let footnote = move || {
                let board = text::games::board(&summary.read_value(), words.language());
                let date = text::games::date(&page::date(updated), words.language());
                format!("{board} · {date} {}", page::time(updated))
            };
            let open = move |_| dispatch.send(Intent::Open(Incoming::Saved(key.get_value())));
            Either::Left(view! {
                <button type="button" class="game" on:click=open>
                    <Thumbnail board />
                    <strong><Sentence text=title /></strong>
                    " "
                    <span class:awaiting=is_awaited><Sentence text=Signal::derive(result) /></span>
                    " "
                    <small>{footnote}</small>
                </button>
            })
        }
        Err(error) => Either::Right(
            view! { <p class="note warning">{move || words.say(&Refusal::Save(error))}</p> },
        ),
    };
    view! {
        <li>
            {body}
            <Button
                class="round bare"
                icon=Icon::DELETE
                label=Label::DELETE
                subject=Signal::derive(move || text::plain(&title.get()))
                on_press=move || on_delete.run(key.get_value())
            />
        </li>
    }
}

#[component]
fn Pager(listing: Memo<Listing>, page: WriteSignal<usize>) -> impl IntoView {
    let words = use_words();
    let current = move || listing.read().page;
    let turn_to = move |index| {
        page.set(index);
        page::scroll_to_top();
    };
    view! {
        <div class="pager">
            <Button label=Label::NEWER_GAMES disabled=Signal::derive(move || current() == 0) on_press=move || turn_to(current() - 1) />
            <span aria-live="polite">{move || text::games::page_number(&listing.read(), words.language())}</span>
            <Button
                label=Label::OLDER_GAMES
                disabled=Signal::derive(move || current() + 1 >= listing.read().pages)
                on_press=move || turn_to(current() + 1)
            />
        </div>
    }
}
