//! A game's file and link: notes on where it came from, its collection, and the ways to take it out.

use leptos::ev::FocusEvent;
use leptos::html;
use leptos::prelude::*;
use web_sys::HtmlInputElement;

use super::OpenFile;
use crate::state::Intent;
use crate::state::shared::{Errand, MemberList, Source};
use crate::text::t;
use crate::ui::context::{use_dispatch, use_words};
use crate::ui::effect::effect;
use crate::ui::widgets::{Button, Icon, Select, When};

#[component]
pub fn SourceNotes(source: Memo<Source>) -> impl IntoView {
    let (words, dispatch) = (use_words(), use_dispatch());
    let notices = move || {
        let item = |notice| view! { <li data-notice="">{words.now(notice)}</li> };
        source.read().notices.iter().map(item).collect_view()
    };
    // The field may lie below the fold, and the player must see that there is something to do.
    let field = NodeRef::<html::Input>::new();
    effect(move || drop(field.get().map(|field| field.focus())));
    let select = |event: FocusEvent| event_target::<HtmlInputElement>(&event).select();
    view! {
        <When is=move || source.read().offers_file>
            <Button class="primary" icon=Icon::SAVE label=t!(save_instead) on_press=dispatch.sending(Errand::SaveSgf) />
        </When>
        <When is=move || source.read().link.is_some()>
            <label class="field">
                {words.say(t!(link))}
                <input type="text" node_ref=field readonly value=move || source.read().link.clone() on:focus=select />
            </label>
        </When>
        <When is=move || source.read().members.is_some()>
            <Select
                label=t!(game_in_file)
                options=move || source.read().members.as_ref().map(MemberList::labels).unwrap_or_default()
                chosen=move || source.read().members.as_ref().map(|members| members.index)
                on_change=move |index| dispatch.send(Errand::TurnTo(index))
            />
        </When>
        <When is=move || !source.read().notices.is_empty()>
            <div class="note warning notices">
                <ul>{notices}</ul>
                <Button class="round bare" icon=Icon::CLOSE label=t!(close) on_press=dispatch.sending(Intent::DismissNotices) />
            </div>
        </When>
    }
}

#[component]
pub fn ShareButton() -> impl IntoView {
    view! { <Button class="quiet" icon=Icon::SHARE label=t!(share) on_press=use_dispatch().sending(Intent::Share) /> }
}

/// For a game of Go.
#[component]
pub fn FileButtons() -> impl IntoView {
    let dispatch = use_dispatch();
    view! {
        <Button class="quiet" icon=Icon::SAVE label=t!(save_sgf) on_press=dispatch.sending(Errand::SaveSgf) />
        <OpenFile label=t!(open_sgf) />
        <Button class="quiet" icon=Icon::PICTURE label=t!(save_picture) on_press=dispatch.sending(Intent::SavePicture) />
    }
}
