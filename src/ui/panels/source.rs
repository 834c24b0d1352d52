//! A game's file and link: notes on where it came from, its collection, and the ways to take it out.

use leptos::ev::FocusEvent;
use leptos::html;
use leptos::prelude::*;
use web_sys::HtmlInputElement;

use super::OpenFile;
use crate::state::Intent;
use crate::state::shared::{Errand, MemberList, PictureUse, Source, Stage};
use crate::text::t;
use crate::ui::context::{Dispatch, use_dispatch, use_words};
use crate::ui::effect::effect;
use crate::ui::features::later;
use crate::ui::views::part;
use crate::ui::widgets::{Button, Icon, Select, When};

#[component]
pub fn SourceNotes(source: Memo<Source>) -> impl IntoView {
    let (words, dispatch) = (use_words(), use_dispatch());
    // The field may lie below the fold, and the player must see that there is something to do.
    let field = NodeRef::<html::Input>::new();
    effect(move || drop(field.get().map(|field| field.focus())));
    let select = |event: FocusEvent| event_target::<HtmlInputElement>(&event).select();
    view! {
        <When is=move || source.read().offers_file>
            <Button class="primary" icon=Icon::SAVE label=t!(save_instead) on_press=dispatch.sending(Errand::SaveInsteadOfLink) />
        </When>
        <When is=move || source.read().link.is_some()>
            <label class="field">
                {words.say(t!(link))}
                <input type="text" node_ref=field readonly value=move || source.read().link.clone() on:focus=select />
            </label>
        </When>
        <When is=move || source.with(|it| it.members.is_some() || !it.notices.is_empty())>
            {later!(exchange, draw_file_notes(source: Memo<Source>))}
        </When>
    }
}

fn draw_file_notes(source: Memo<Source>) -> AnyView {
    let (words, dispatch) = (use_words(), use_dispatch());
    let notices = move || {
        let item = |notice| view! { <li data-notice="">{words.now(notice)}</li> };
        source.read().notices.iter().map(item).collect_view()
    };
    let members = part(source, |it| &it.members);
    let are_problems = Memo::new(move |_| members.read().as_ref().map(|it| it.are_problems));
    view! {
        {move || are_problems.get().map(|are_problems| view! {
            <Select
                label=if are_problems { t!(choose_problem) } else { t!(game_in_file) }
                options=move || members.read().as_ref().map(MemberList::labels).unwrap_or_default()
                chosen=move || members.read().as_ref().map(|members| members.index)
                on_change=move |index| dispatch.send(Errand::TurnTo(index))
            />
        })}
        <When is=move || !source.read().notices.is_empty()>
            <div class="note warning notices">
                <ul>{notices}</ul>
                <Button class="round bare" icon=Icon::CLOSE label=t!(close) on_press=dispatch.sending(Intent::DismissNotices) />
            </div>
        </When>
    }
    .into_any()
}

#[component]
pub fn ShareButton() -> impl IntoView {
    view! { <Button class="quiet" icon=Icon::SHARE label=t!(share) on_press=use_dispatch().sending(Intent::Share) /> }
}

#[component]
pub fn FileButtons() -> impl IntoView {
    let dispatch = use_dispatch();
    view! {
        <Button class="quiet" icon=Icon::SAVE label=t!(save_sgf) on_press=dispatch.sending(Errand::SaveSgf) />
        <OpenFile label=t!(open_sgf) />
        <Button class="quiet" icon=Icon::PICTURE label=t!(save_picture) on_press=dispatch.sending(Intent::Picture(PictureUse::SaveSvg)) />
    }
}

/// What a teacher does with a position.
#[component]
pub fn MoreTools() -> impl IntoView {
    let (dispatch, is_wanted) = (use_dispatch(), RwSignal::new(false));
    view! {
        <details on:toggle=move |_| is_wanted.set(true)>
            <summary>{use_words().say(t!(for_teaching))}</summary>
            <When is=is_wanted>{later!(exchange, draw_more_tools(dispatch: Dispatch))}</When>
        </details>
    }
}

/// They come with the code of pictures, as the clipboard takes nothing that comes long after a tap.
fn draw_more_tools(dispatch: Dispatch) -> AnyView {
    view! {
        <div class="tools">
            <Button class="quiet" icon=Icon::HOMEWORK label=t!(add_to_set) on_press=dispatch.sending(Errand::AddToSet(None)) />
            <Button class="quiet" icon=Icon::SCREEN label=t!(projector) on_press=dispatch.sending(Stage::Projector) />
            <Button class="quiet" icon=Icon::PICTURE label=t!(save_png) on_press=dispatch.sending(Intent::Picture(PictureUse::SavePng)) />
            <Button class="quiet" icon=Icon::COPY label=t!(copy_picture) on_press=dispatch.sending(Intent::Picture(PictureUse::Copy)) />
        </div>
    }
    .into_any()
}
