//! The set-up forms, and the choice of who starts.

mod five;
mod go;
mod mnk;
mod paste;
mod players;
mod sheet;
mod starter;

use leptos::prelude::*;

use self::five::FiveForm;
use self::go::GoForm;
use self::mnk::MnkForm;
use self::starter::StarterScreen;
use super::features::Part;
use crate::engine::Kind;
use crate::state::Screen;
use crate::state::setup::{FiveSetup, Setup};

pub const PART: Part = Part::new::<Setup>(|views, screen| match screen {
    Screen::Starter => view! { <StarterScreen views /> }.into_any(),
    Screen::Form(Kind::Go) => view! { <GoForm views /> }.into_any(),
    _ => view! { <MnkForm views /> }.into_any(),
});

pub const FIVE_PART: Part =
    Part::new::<FiveSetup>(|views, _| view! { <FiveForm views /> }.into_any());

/// A form's draft, or a part of one: read as a signal, and changed by sending the changed copy.
struct Draft<T: Send + Sync + 'static> {
    value: Signal<T>,
    send: Callback<T>,
}

impl<T: Send + Sync> Clone for Draft<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T: Send + Sync> Copy for Draft<T> {}

impl<T: Clone + Send + Sync> Draft<T> {
    fn derive<U: Send + Sync + 'static>(
        self,
        read: impl Fn(&T) -> U + Send + Sync + 'static,
    ) -> Signal<U> {
        Signal::derive(move || read(&self.value.read()))
    }

    fn edit(self, change: impl FnOnce(&mut T)) {
        let mut value = self.value.get_untracked();
        change(&mut value);
        self.send.run(value);
    }

    fn part<U: Send + Sync + Clone>(self, field: fn(&mut T) -> &mut U) -> Draft<U> {
        Draft {
            value: Signal::derive(move || field(&mut self.value.get()).clone()),
            send: Callback::new(move |part| self.edit(|whole| *field(whole) = part)),
        }
    }
}
