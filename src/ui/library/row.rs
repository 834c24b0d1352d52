//! One game of the list, and one of the deleted ones.

use leptos::either::Either;
use leptos::html;
use leptos::prelude::*;

use crate::browser::page;
use crate::state::library::{LibraryIntent, Preview, Row};
use crate::text::{Text, t};
use crate::ui::board::Thumbnail;
use crate::ui::context::{use_dispatch, use_words};
use crate::ui::effect::effect;
use crate::ui::widgets::{Button, Icon, Sentence};

#[component]
pub fn GameRow(
    row: Row,
    /// The player has come back from this game, and goes on from its place in the list.
    was_opened: bool,
) -> impl IntoView {
    let (words, dispatch, button) = (use_words(), use_dispatch(), NodeRef::<html::Button>::new());
    let Row { key, name, updated, preview, .. } = row;
    let open = dispatch.sending(LibraryIntent::Open(key.clone()));
    if was_opened {
        effect(move || drop(button.get().map(|button| button.focus())));
    }
    let body = match preview {
        Ok(preview) => Either::Left(view! {
            <button type="button" class="game" node_ref=button on:click=move |_| open.run(())>
                <Description name=name.clone() preview updated />
            </button>
        }),
        Err(refusal) => Either::Right(view! { <p class="note warning">{words.say(refusal)}</p> }),
    };
    view! {
        <li>
            {body}
            <Button class="round bare" icon=Icon::DELETE label=t!(delete) subject=name on_press=dispatch.sending(LibraryIntent::Delete(key)) />
        </li>
    }
}

#[component]
pub fn DeletedRow(row: Row, on_restore: Callback<String>) -> impl IntoView {
    let Row { key, name, updated, preview, .. } = row;
    let body = match preview {
        Ok(preview) => Either::Left(
            view! { <div class="game"><Description name=name.clone() preview updated /></div> },
        ),
        Err(refusal) => {
            Either::Right(view! { <p class="note warning">{use_words().say(refusal)}</p> })
        }
    };
    view! {
        <li>
            {body}
            <Button label=t!(restore) subject=name on_press=move || on_restore.run(key.clone()) />
        </li>
    }
}

#[component]
fn Description(name: Text, preview: Preview, updated: u64) -> impl IntoView {
    view! {
        <Thumbnail board=preview.board />
        <strong><Sentence text=name /></strong>
        " "
        <span class:awaiting=preview.is_due><Sentence text=preview.state /></span>
        " "
        <small>{use_words().say(Text::join(" · ", [preview.conditions, moment(updated)]))}</small>
    }
}

fn moment(millis: u64) -> Text {
    let date = page::date(millis);
    let mut parts = date.split('-');
    let [year, month, day] = std::array::from_fn(|_| parts.next().unwrap_or_default());
    t!(moment, year = year, month = month, day = day, time = page::time(millis))
}
