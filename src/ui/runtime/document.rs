//! The document's language, title and height.

use leptos::ev;
use leptos::prelude::*;

use crate::browser::page;
use crate::state::App;
use crate::state::shared::{Route, game_name};
use crate::text::t;
use crate::ui::context::use_words;
use crate::ui::effect::effect;

pub fn connect(app: ReadSignal<App>) {
    let words = use_words();
    let place = Memo::new(move |_| match app.read().workspace().navigation.route() {
        Route::Play(kind) | Route::Rules(kind) => game_name(kind),
        Route::Games => t!(my_games),
        Route::Learn(_) => t!(learn),
    });
    effect(move || {
        let place = words.now(&place.get());
        page::describe(words.language().tag(), &format!("{place} · Laukums"));
    });
    // A page that grew shorter while scrolled down would slide under the finger.
    window_event_listener(ev::scroll, |_| page::hold_scroll_position().unwrap_or_default());
}
