//! The document's language, title and height.

use leptos::ev;
use leptos::prelude::*;

use crate::browser::page;
use crate::state::{App, Route};
use crate::text::Label;
use crate::ui::context::use_words;

pub fn connect(app: ReadSignal<App>) {
    let words = use_words();
    let place = Memo::new(move |_| match app.read().page().route {
        Route::Play(kind) | Route::Rules(kind) => Label::game(kind),
        Route::Games => Label::MY_GAMES,
        Route::Learn(_) => Label::LEARN,
    });
    Effect::new(move || {
        let place = words.say(&place.get());
        page::describe(words.language().tag(), &format!("{place} · Laukums"));
    });
    // A page that grew shorter while scrolled down would slide under the finger.
    window_event_listener(ev::scroll, |_| page::hold_scroll_position().unwrap_or_default());
}
