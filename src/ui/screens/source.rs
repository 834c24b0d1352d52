//! A game's file and link: notes on where it came from, its collection, and the ways to take it out.

use leptos::ev::FocusEvent;
use leptos::prelude::*;
use web_sys::HtmlInputElement;

use crate::engine::Kind;
use crate::state::{App, Intent, Remark};
use crate::text::{self, Label};
use crate::ui::context::{use_dispatch, use_words};
use crate::ui::widgets::{Button, FilePicker, Icon, Select};
use crate::ui::wiring::files::{self, Content};

#[component]
pub fn SourceNotes(app: ReadSignal<App>) -> impl IntoView {
    let (words, dispatch) = (use_words(), use_dispatch());
    let source = Memo::new(move |_| app.read().source());
    let notices = move || {
        let item = |notice| view! { <li data-notice="">{words.say(notice)}</li> };
        source.read().notices.iter().map(item).collect_view()
    };
    view! {
        <Show when=move || source.read().can_restore_variation>
            <Button icon=Icon::UNDO label=Label::RESTORE_VARIATION on_press=dispatch.sending(Intent::RestoreVariation) />
        </Show>
        <LinkField app />
        <Show when=move || source.read().place.is_some()>
            <MemberList app place=Signal::derive(move || source.read().place) />
        </Show>
        <Show when=move || !source.read().notices.is_empty()>
            <div class="note warning notices">
                <ul>{notices}</ul>
                <Button class="round bare" icon=Icon::CLOSE label=Label::CLOSE on_press=dispatch.sending(Intent::DismissNotices) />
            </div>
        </Show>
    }
}

/// A link that could not be copied, or should not be sent.
#[component]
fn LinkField(app: ReadSignal<App>) -> impl IntoView {
    let words = use_words();
    let link = Memo::new(move |_| match app.read().feedback().remark() {
        Some(Remark::LinkShown(link) | Remark::LinkTooLong(link)) => Some(link.clone()),
        _ => None,
    });
    let offers_file = Memo::new(move |_| {
        let app = app.read();
        matches!(app.feedback().remark(), Some(Remark::LinkTooLong(_)))
            && app.page().route.kind() == Some(Kind::Go)
    });
    let select = |event: FocusEvent| event_target::<HtmlInputElement>(&event).select();
    view! {
        <Show when=move || offers_file.get()>
            <Button class="primary" icon=Icon::SAVE label=Label::SAVE_INSTEAD on_press=move || files::save_sgf(app, words.language()) />
        </Show>
        <Show when=move || link.read().is_some()>
            <label class="field">
                {words.label(Label::LINK)}
                <input type="text" readonly value=link on:focus=select />
            </label>
        </Show>
    }
}

#[component]
fn MemberList(app: ReadSignal<App>, place: Signal<Option<(usize, usize)>>) -> impl IntoView {
    let (words, dispatch) = (use_words(), use_dispatch());
    // A collection can be long, so it is read again only when something has been saved.
    let revision = Memo::new(move |_| app.read().library_revision());
    let options = Memo::new(move |_| {
        revision.track();
        let members = app.read_untracked().members().into_iter().enumerate();
        let line = |(index, (label, is_solved)): (_, (String, _))| {
            text::files::member(index, &label, is_solved, words.language())
        };
        members.map(line).collect::<Vec<_>>()
    });
    view! {
        <Select
            label=Label::GAME_IN_FILE
            options
            chosen=Signal::derive(move || place.get().map(|(index, _)| index))
            on_change=move |index| dispatch.send(Intent::TurnTo(index))
        />
    }
}

#[component]
pub fn ShareButton(app: ReadSignal<App>) -> impl IntoView {
    let dispatch = use_dispatch();
    view! { <Button class="quiet" icon=Icon::SHARE label=Label::SHARE on_press=move || files::share_link(app, dispatch) /> }
}

/// For a game of Go.
#[component]
pub fn FileButtons(app: ReadSignal<App>) -> impl IntoView {
    let (words, dispatch) = (use_words(), use_dispatch());
    view! {
        <Button class="quiet" icon=Icon::SAVE label=Label::SAVE_SGF on_press=move || files::save_sgf(app, words.language()) />
        <FilePicker label=Label::OPEN_SGF on_pick=move |file| files::open(dispatch, file, Content::Sgf) />
        <Button class="quiet" icon=Icon::PICTURE label=Label::SAVE_PICTURE on_press=move || files::save_picture(app) />
    }
}
