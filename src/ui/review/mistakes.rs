//! Each player's worst moves.

use leptos::prelude::*;

use crate::engine::Side;
use crate::state::review::{ListedMistake, ReviewIntent, ReviewView};
use crate::text::t;
use crate::ui::board::Token;
use crate::ui::context::{use_dispatch, use_words};
use crate::ui::widgets::Sentence;

/// For a review that is complete, whose mistakes no longer change.
#[component]
pub fn Mistakes(review: Memo<ReviewView>) -> impl IntoView {
    let (words, dispatch) = (use_words(), use_dispatch());
    let ReviewView { players, mistakes, .. } = review.get_untracked();
    let button = move |(index, ListedMistake { number, title, cost, reason, .. })| {
        let is_current = move || review.read().focused.is_some_and(|it| it.index == index);
        view! {
            <button
                type="button"
                data-mistake=number.to_string()
                data-reason=reason
                aria-current=move || is_current().then_some("true")
                on:click=move |_| dispatch.send(ReviewIntent::Select(index))
            >
                {words.say(title)}
                " "
                <small>{words.say(cost)}</small>
            </button>
        }
    };
    let column = |side: Side| {
        let who = players[side].clone();
        let own = mistakes.iter().cloned().enumerate().filter(|(_, it)| it.side == side);
        let buttons: Vec<_> = own.map(button).collect();
        let clean = buttons.is_empty().then(|| words.say(t!(no_mistakes)));
        view! {
            <fieldset>
                <legend>
                    <Token who=who.clone() />
                    <span><Sentence text=who.name() /></span>
                </legend>
                {buttons}
                <small>{clean}</small>
            </fieldset>
        }
    };
    view! { <div class="mistakes">{Side::BOTH.map(column)}</div> }
}
