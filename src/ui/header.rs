//! The header: the two games, the language, and the one menu.

use leptos::ev::MouseEvent;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlDialogElement};

use super::button::{anchor, pressable};
use super::icon::Icon;
use super::tag::{DIV, H1, HEADER, NAV, live, maybe, text};
use super::{Ui, field};
use crate::browser::page;
use crate::engine::Kind;
use crate::state::view::Screen;
use crate::state::{Aid, Field, Intent, Route};
use crate::text::{Label, Phrase};

pub fn header(ui: Ui) -> AnyView {
    // A move changes neither, so it does not redraw the header.
    let shown = Memo::new(move |_| ui.app.with(|app| (app.screen(), app.settings().clone())));
    live(move || shown.with(|_| untrack(|| bar(ui))))
}

fn bar(ui: Ui) -> AnyView {
    let (current, other) = (ui.app.read().route().kind(), ui.language().other().tag());
    let tab = |kind| {
        anchor(
            "tab",
            Route::Play(kind),
            current == Some(kind),
            vec![text(ui.label(Label::game(kind)))],
        )
    };
    let name = view! { <span class="unseen" lang=other>{ui.say(&Label::OTHER_LANGUAGE)}</span> };
    let language = vec![text(other.to_ascii_uppercase() + " "), name.into_any()];
    let open = |_| drop(dialog().map(|menu| menu.show_modal()));
    let parts = vec![
        H1.saying("", "Laukums"),
        NAV.around("", vec![tab(Kind::Mnk), tab(Kind::Go)]),
        pressable(ui, "language", false, language, Intent::Set(Field::Language, other.to_owned())),
        ui.button("round bare", Label::MENU).icon(Icon::MENU).calls(open),
        menu(ui),
    ];
    HEADER.around("", parts)
}

fn dialog() -> Option<HtmlDialogElement> {
    page::find("dialog")?.dyn_into().ok()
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
    let form = app.form(app.route().kind().unwrap_or_default());
    let read = ui.button("quiet", Label::READ_POSITION).icon(Icon::READ).calls(|ui| {
        // The page behind an open dialog is silent.
        close();
        ui.dispatch(Intent::ReadPosition);
    });
    let aid = |aid| field::checkbox(ui, form, Field::Aid(aid), aid_label(aid));
    let seconds =
        Field::THINKING_SECONDS.iter().map(|&(value, _)| (value.to_owned(), format!("{value} s")));
    let items = vec![
        ui.button("round bare", Label::CLOSE).icon(Icon::CLOSE).calls(|_| close()),
        ui.link(Route::Games, Icon::GAMES, Label::MY_GAMES),
        ui.link(Route::Rules(form.kind), Icon::RULES, Label::RULES),
        maybe(matches!(app.screen(), Screen::Game(_)).then_some(read)),
        maybe(
            (form.kind == Kind::Go).then(|| {
                field::group(ui, "", Label::AIDS, Aid::ALL.into_iter().map(aid).collect())
            }),
        ),
        field::select(ui, form, Field::ThinkingSeconds, Label::THINKING_TIME, seconds.collect()),
    ];
    // Only the backdrop has the dialog itself as its target.
    let clicked = |event: MouseEvent| {
        if event_target::<Element>(&event).matches("dialog, a, a *").unwrap_or(false) {
            close();
        }
    };
    view! {
        <dialog aria-label=ui.label(Label::MENU) on:click=clicked>{DIV.around("menu", items)}</dialog>
    }
    .into_any()
}
