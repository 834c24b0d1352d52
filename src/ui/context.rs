//! The only two contexts: the language, and the way to dispatch.

use std::time::Duration;

use leptos::prelude::*;

use crate::browser::sound;
use crate::state::{Action, App, Intent, Language, Route};
use crate::text::{Phrase, Say};

/// Takes the application over. It lives as long as the page, so timers may dispatch at any time.
pub fn provide(app: App) -> ReadSignal<App> {
    let (app, write) = signal(app);
    provide_context(Dispatch(write));
    provide_words(app);
    app
}

/// Each screen has words of its own: a memo keeps a trace of every reader for as long as it lives.
pub fn provide_words(app: ReadSignal<App>) {
    provide_context(Words(Memo::new(move |_| app.read().preferences().language)));
}

#[derive(Clone, Copy)]
pub struct Dispatch(WriteSignal<App>);

pub fn use_dispatch() -> Dispatch {
    expect_context()
}

impl Dispatch {
    pub fn send(self, intent: Intent) {
        if let Some(cue) = self.0.try_update(|app| app.dispatch(intent)).flatten() {
            // After the move is drawn: the first sound has to start the audio device.
            request_animation_frame(move || set_timeout(move || sound::play(cue), Duration::ZERO));
        }
    }

    /// For a button that always sends the same intent.
    pub fn sending(self, intent: Intent) -> Callback<()> {
        Callback::new(move |()| self.send(intent.clone()))
    }

    /// For a button that leads to a place, as a link would.
    pub fn visit(self, route: Route) {
        self.send(Intent::Visit(route.fragment(), None));
    }

    pub fn acting(self, action: Action) -> Callback<()> {
        self.sending(Intent::Act(action))
    }
}

/// The reader's language. Whatever is said through it follows a change of language.
#[derive(Clone, Copy)]
pub struct Words(Memo<Language>);

pub fn use_words() -> Words {
    expect_context()
}

impl Words {
    pub fn language(self) -> Language {
        self.0.get()
    }

    pub fn say(self, what: &impl Say) -> String {
        what.say(self.language())
    }

    pub fn label(self, phrase: Phrase) -> impl Fn() -> &'static str + Copy + Send + Sync + use<> {
        move || phrase.get(self.language())
    }
}
