//! The document's language, title and height.

use leptos::ev;
use leptos::prelude::*;

use crate::browser::page;
use crate::state::App;
use crate::text::Label;
use crate::ui::context::use_words;

pub fn connect(app: ReadSignal<App>) {
    let words = use_words();
    let kind = Memo::new(move |_| app.read().page().route.kind());
    Effect::new(move || {
        let place = words.say(&kind.get().map_or(Label::MY_GAMES, Label::game));
        page::describe(words.language().tag(), &format!("{place} · Laukums"));
    });
    // A page that grew shorter while scrolled down would slide under the finger.
    window_event_listener(ev::scroll, |_| page::hold_scroll_position().unwrap_or_default());
}
