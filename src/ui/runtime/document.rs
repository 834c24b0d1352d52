//! The document's language, title, badge and height, and whether it is in sight.

use leptos::ev;
use leptos::prelude::*;

use crate::browser::page;
use crate::state::shared::{Route, game_name};
use crate::state::{App, Intent};
use crate::text::{Text, t};
use crate::ui::context::{Dispatch, use_words};
use crate::ui::effect::effect;

pub fn connect(app: ReadSignal<App>, dispatch: Dispatch) {
    let words = use_words();
    let call = Memo::new(move |_| {
        let app = app.read();
        app.workspace().friend_status().and_then(|status| status.call.clone()).unwrap_or_default()
    });
    let title = Memo::new(move |_| {
        let place = match app.read().workspace().navigation.route() {
            Route::Play(kind) | Route::Rules(kind) => game_name(kind),
            Route::Games => t!(my_games),
            Route::Sets => t!(homeworks),
            Route::Learn(_) => t!(learn),
        };
        Text::join(" · ", [call.get(), place, "Laukums".into()])
    });
    effect(move || _ = page::describe(words.language().tag(), &words.now(&title.get())));
    effect(move || _ = page::set_badge(!call.read().is_empty()));

    let tell = move || dispatch.send(Intent::Hidden(document().hidden()));
    window_event_listener_untyped("visibilitychange", move |_| tell());
    window_event_listener_untyped("pageshow", move |_| tell());
    window_event_listener_untyped("pagehide", move |_| dispatch.send(Intent::Hidden(true)));
    // A page that grew shorter while scrolled down would slide under the finger.
    window_event_listener(ev::scroll, |_| page::hold_scroll_position().unwrap_or_default());
}
