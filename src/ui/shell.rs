//! The frame of the page, and the choice of screen.

use std::mem;

use leptos::prelude::*;

use super::tag::{DIV, MAIN, live, maybe, watch};
use super::{Ui, board, focus, form, games, header, messages, notes, panel, rules};
use crate::state::view::Screen;

pub fn shell(ui: Ui) -> AnyView {
    let screen = Memo::new(move |_| ui.app.read().screen());
    let mut is_first = true;
    watch(move || {
        screen.with(|_| ());
        if !mem::take(&mut is_first) {
            focus::enter();
        }
    });
    let content = live(move || match screen.get() {
        Screen::Game(_) => game(ui),
        Screen::Form(kind) => form::form(ui, kind),
        Screen::Starter => live(move || maybe(form::starter(ui))),
        Screen::Rules(kind) => live(move || rules::rules(ui, kind)),
        Screen::Games => live(move || games::games(ui)),
    });
    let main = vec![messages::banners(ui), content, messages::status(ui), messages::alert(ui)];
    let parts = vec![header::header(ui), MAIN.around("", main)];
    let class = move || if matches!(screen.get(), Screen::Game(_)) { "app playing" } else { "app" };
    view! { <div class=class>{parts}</div> }.into_any()
}

fn game(ui: Ui) -> AnyView {
    let view = Memo::new(move |_| ui.app.read().panel());
    let panel = live(move || maybe(view.read().as_ref().map(|view| panel::panel(ui, view))));
    DIV.around("table", vec![board::board(ui), panel::timer(ui), panel, notes::notes(ui, view)])
}
