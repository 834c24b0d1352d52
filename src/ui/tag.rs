//! Plain structure, built from one view type.
//!
//! Leptos compiles code for every distinct shape of `view!`, and all of it is downloaded before the
//! first move. So `view!` is kept for elements with attributes or listeners, and the rest is this.

use leptos::html::custom;
use leptos::prelude::*;

/// An element with a class and children. Named in capitals, as the DOM reports it, since Leptos
/// compares the two to update an element in place.
#[derive(Clone, Copy, Debug)]
pub struct Tag(&'static str);

macro_rules! tags {
    ($($name:ident)*) => { $(pub const $name: Tag = Tag(stringify!($name));)* };
}

tags!(ARTICLE DETAILS DIV FIELDSET FIGCAPTION FIGURE H1 H3 HEADER LABEL LEGEND LI MAIN NAV P);
tags!(SMALL SPAN STRONG SUMMARY TABLE TBODY TD TFOOT TH THEAD TR UL);

impl Tag {
    pub fn around(self, class: &'static str, children: Vec<AnyView>) -> AnyView {
        custom(self.0)
            .class(Some(class).filter(|class| !class.is_empty()))
            .child(children)
            .into_any()
    }

    pub fn saying(self, class: &'static str, words: impl Into<String>) -> AnyView {
        self.around(class, vec![text(words)])
    }
}

pub fn text(words: impl Into<String>) -> AnyView {
    words.into().into_any()
}

/// Holds the place of an absent view, so that its siblings keep their elements.
pub fn maybe(view: Option<AnyView>) -> AnyView {
    view.unwrap_or_else(|| ().into_any())
}

/// A view that is drawn again, in place, whenever a signal that it reads changes.
pub fn live(draw: impl FnMut() -> AnyView + Send + 'static) -> AnyView {
    let draw: Box<dyn FnMut() -> AnyView + Send> = Box::new(draw);
    draw.into_any()
}

/// Runs `effect` after drawing, and again whenever a signal that it reads changes.
pub fn watch(effect: impl FnMut() + 'static) {
    let effect: Box<dyn FnMut()> = Box::new(effect);
    Effect::new(effect);
}

/// The heading of a screen, which takes the focus when the screen appears.
pub fn title(words: impl Into<String>) -> AnyView {
    let words: String = words.into();
    view! { <h2 tabindex="-1">{words}</h2> }.into_any()
}
