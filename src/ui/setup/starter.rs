//! The choice of who begins tic-tac-toe.

use leptos::html;
use leptos::prelude::*;

use crate::browser::page;
use crate::engine::Side;
use crate::state::setup::{Setup, SetupIntent};
use crate::state::shared::{Stage, Who};
use crate::text::t;
use crate::ui::board::Token;
use crate::ui::context::{use_dispatch, use_words};
use crate::ui::effect::effect;
use crate::ui::views::Views;
use crate::ui::widgets::{Button, Icon, Sentence};

#[component]
pub fn StarterScreen(views: Views) -> impl IntoView {
    let (words, dispatch) = (use_words(), use_dispatch());
    let players = views.of(Setup::starters)?;
    let choices =
        move || Side::BOTH.map(|side| view! { <Choice who=players.read()[side].clone() /> });
    Some(view! {
        <div class="starter">
            <fieldset>
                <legend>{words.say(t!(who_starts))}</legend>
                <div class="pair">{choices}</div>
            </fieldset>
            <Button class="quiet" icon=Icon::BACK label=t!(back) on_press=dispatch.sending(Stage::Form) />
        </div>
    })
}

#[component]
fn Choice(who: Who) -> impl IntoView {
    let (dispatch, side) = (use_dispatch(), who.side);
    let button = NodeRef::<html::Button>::new();
    effect(move || {
        if let Some(button) = button.get().filter(|_| side == Side::First) {
            page::focus_quietly(&button);
        }
    });
    view! {
        <button type="button" node_ref=button on:click=move |_| dispatch.send(SetupIntent::StartMnk(side))>
            <Token who=who.clone() />
            <span><Sentence text=who.name() /></span>
        </button>
    }
}
