//! The header: the two games, the language, and the one menu.

use leptos::ev::MouseEvent;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlDialogElement};

use super::icon::Icon;
use super::{Ui, field};
use crate::browser::page;
use crate::engine::Kind;
use crate::state::view::Screen;
use crate::state::{Aid, Field, Form, Intent, Route};
use crate::text::{Label, Phrase};

pub fn header(ui: Ui) -> impl IntoView {
    let (route, other) = (ui.app.read().route(), ui.language().other().tag());
    let tab = move |kind| {
        let current = (route.kind() == Some(kind)).then_some("page");
        view! { <a href=Route::Play(kind).fragment() aria-current=current>{ui.label(Label::game(kind))}</a> }
    };
    view! {
        <header>
            <h1>"Laukums"</h1>
            <nav aria-label=ui.label(Label::NAVIGATION)>{tab(Kind::Mnk)} {tab(Kind::Go)}</nav>
            <button type="button" class="language" lang=other title=ui.label(Label::OTHER_LANGUAGE) on:click=move |_| ui.dispatch(Intent::Set(Field::Language, other.to_owned()))>
                {other.to_ascii_uppercase()}
                <span class="unseen">" " {ui.label(Label::OTHER_LANGUAGE)}</span>
            </button>
            {ui.button("round bare", Label::MENU).icon(Icon::MENU).calls(|_| drop(dialog().map(|menu| menu.show_modal())))}
            {menu(ui)}
        </header>
    }
}

fn dialog() -> Option<HtmlDialogElement> {
    page::find("#menu")?.dyn_into().ok()
}

fn close() {
    if let Some(menu) = dialog() {
        menu.close();
    }
}

fn aid_label(aid: Aid) -> Phrase {
    match aid {
        Aid::Liberties => Label::SHOW_LIBERTIES,
        Aid::Atari => Label::SHOW_ATARI,
        Aid::Numbers => Label::SHOW_NUMBERS,
        Aid::Estimate => Label::SHOW_ESTIMATE,
    }
}

fn menu(ui: Ui) -> AnyView {
    let app = ui.app.read();
    let kind = app.route().kind().unwrap_or_default();
    let form = Form { settings: app.settings(), kind };
    let read = |ui: Ui| {
        // The page behind an open dialog is silent.
        close();
        ui.dispatch(Intent::ReadPosition);
    };
    let aids = (kind == Kind::Go).then(|| {
        let boxes: Vec<_> =
            Aid::ALL.map(|aid| field::checkbox(ui, form, Field::Aid(aid), aid_label(aid))).into();
        field::group(ui, "aids", Label::AIDS, boxes)
    });
    let seconds = Field::THINKING_SECONDS.map(|(value, seconds)| (value, format!("{seconds} s")));
    // Only the backdrop has the dialog itself as its target.
    let clicked = |event: MouseEvent| {
        if event_target::<Element>(&event).matches("dialog, a, a *").unwrap_or(false) {
            close();
        }
    };
    view! {
        <dialog id="menu" aria-label=ui.label(Label::MENU) on:click=clicked>
            <div class="menu">
                {ui.button("round bare", Label::CLOSE).icon(Icon::CLOSE).calls(|_| close())}
                {ui.link(Route::Games, Icon::GAMES, Label::MY_GAMES)}
                {ui.link(Route::Rules(kind), Icon::RULES, Label::RULES)}
                {matches!(app.screen(), Screen::Game(_)).then(|| ui.button("quiet", Label::READ_POSITION).icon(Icon::READ).calls(read))}
                {aids}
                {field::select(ui, form, Field::ThinkingSeconds, Label::THINKING_TIME, seconds.into())}
            </div>
        </dialog>
    }
    .into_any()
}
