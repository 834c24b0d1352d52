//! The frame of the page, and the choice of screen.

use std::mem;

use leptos::prelude::*;

use super::tag::{DIV, MAIN, live, maybe, watch};
use super::{Ui, board, form, games, header, messages, notes, panel, rules};
use crate::browser::page;
use crate::state::view::Screen;

/// Where the focus goes when a screen appears.
const ENTRANCE: &str = "[role=grid] [tabindex='0'], .starter button, h2[tabindex]";

pub fn shell(ui: Ui) -> AnyView {
    let screen = Memo::new(move |_| ui.app.read().screen());
    let mut is_first = true;
    watch(move || {
        screen.track();
        if !mem::take(&mut is_first) {
            request_animation_frame(|| page::enter(ENTRANCE));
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
    DIV.around("app", vec![live(move || header::header(ui)), MAIN.around("", main)])
}

fn game(ui: Ui) -> AnyView {
    let beside = live(move || {
        let view = ui.app.read().panel();
        maybe(view.map(|view| vec![panel::panel(ui, &view), notes::notes(ui, &view)].into_any()))
    });
    DIV.around("table", vec![board::board(ui), panel::timer(ui), beside])
}
