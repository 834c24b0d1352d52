//! The frame of the page, and the choice of screen.

use leptos::prelude::*;

use super::{Ui, board, form, games, header, messages, notes, panel, rules};
use crate::browser::page;
use crate::state::view::Screen;

/// Where the focus goes when a screen appears.
const ENTRANCE: &str = "main [role=grid] [tabindex='0'], main .starter button, main h2[tabindex]";

pub fn shell(ui: Ui) -> impl IntoView {
    let screen = Memo::new(move |_| ui.app.read().screen());
    Effect::new(move |earlier: Option<()>| {
        screen.track();
        if earlier.is_some() {
            request_animation_frame(|| page::enter(ENTRANCE));
        }
    });
    let content = move || match screen.get() {
        Screen::Game(_) => game(ui),
        Screen::Form(kind) => form::form(ui, kind),
        Screen::Starter => (move || form::starter(ui)).into_any(),
        Screen::Rules(kind) => rules::rules(ui, kind),
        Screen::Games => (move || games::games(ui)).into_any(),
    };
    view! {
        <div class=move || if matches!(screen.get(), Screen::Game(_)) { "app playing" } else { "app" }>
            {move || header::header(ui)}
            <main>{messages::banners(ui)} {content} {messages::status(ui)} {messages::alert(ui)}</main>
        </div>
    }
}

fn game(ui: Ui) -> AnyView {
    let beside = move || {
        let view = ui.app.read().panel()?;
        Some((panel::panel(ui, &view), notes::notes(ui, &view)))
    };
    (board::board(ui), panel::timer(ui), beside).into_any()
}
