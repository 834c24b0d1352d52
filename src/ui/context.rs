//! The only two contexts: the language, and the way to dispatch.

use leptos::prelude::*;

use crate::state::{App, Intent};
use crate::text::{Language, Text};

/// It lives as long as the page, so timers may dispatch at any time.
#[derive(Clone, Copy)]
pub struct Dispatch(Callback<Intent>);

pub fn use_dispatch() -> Dispatch {
    expect_context()
}

impl Dispatch {
    pub fn new(update: Callback<Intent>) -> Self {
        Self(update)
    }

    pub fn send(self, intent: impl Into<Intent>) {
        self.0.try_run(intent.into());
    }

    /// For a button that always sends the same intent.
    pub fn sending(self, intent: impl Into<Intent>) -> Callback<()> {
        self.repeating(intent.into())
    }

    fn repeating(self, intent: Intent) -> Callback<()> {
        Callback::new(move |()| self.send(intent.clone()))
    }
}

/// The reader's language. Whatever is said through it follows a change of language.
#[derive(Clone, Copy)]
pub struct Words(Memo<Language>);

/// Each screen has words of its own: a memo keeps a trace of every reader for as long as it lives.
pub fn provide_words(app: ReadSignal<App>) {
    provide_context(Words(Memo::new(move |_| {
        app.read().workspace().settings.preferences.language
    })));
}

pub fn use_words() -> Words {
    expect_context()
}

impl Words {
    pub fn language(self) -> Language {
        self.0.get()
    }

    /// For the inside of a closure that is run again.
    pub fn now(self, text: &Text) -> String {
        text.say(self.language())
    }

    pub fn say(self, text: Text) -> Signal<String> {
        Signal::derive(move || self.now(&text))
    }

    /// For a text that changes.
    pub fn follow(self, text: impl Fn() -> Text + Send + Sync + 'static) -> Signal<String> {
        Signal::derive(move || self.now(&text()))
    }
}
