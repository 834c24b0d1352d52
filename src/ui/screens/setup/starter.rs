//! The choice of who begins tic-tac-toe.

use leptos::html;
use leptos::prelude::*;

use crate::browser::page;
use crate::engine::Side;
use crate::state::view::Who;
use crate::state::{App, Intent, Stage, Start};
use crate::text::Label;
use crate::ui::board::Token;
use crate::ui::context::{use_dispatch, use_words};
use crate::ui::widgets::{Button, Icon, Sentence};

#[component]
pub fn StarterScreen(app: ReadSignal<App>) -> impl IntoView {
    let (words, dispatch) = (use_words(), use_dispatch());
    let players = Memo::new(move |_| app.read().starters());
    let choices = move || {
        players.get().map(|both| Side::BOTH.map(|side| view! { <Choice who=both[side].clone() /> }))
    };
    view! {
        <div class="starter">
            <fieldset>
                <legend>{words.label(Label::WHO_STARTS)}</legend>
                <div class="pair">{choices}</div>
            </fieldset>
            <Button class="quiet" icon=Icon::BACK label=Label::BACK on_press=dispatch.sending(Intent::Show(Stage::Form)) />
        </div>
    }
}

#[component]
fn Choice(who: Who) -> impl IntoView {
    let (words, dispatch, side) = (use_words(), use_dispatch(), who.side);
    let button = NodeRef::<html::Button>::new();
    Effect::new(move || {
        if let Some(button) = button.get().filter(|_| side == Side::First) {
            page::focus_quietly(&button);
        }
    });
    view! {
        <button type="button" node_ref=button on:click=move |_| dispatch.send(Intent::Start(Start::Mnk(side)))>
            <Token who=who.clone() />
            <span><Sentence text=Signal::derive(move || words.say(&who)) /></span>
        </button>
    }
}
