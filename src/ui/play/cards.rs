//! The two players' cards.

use leptos::prelude::*;

use super::clock::{ClockFace, keep_screen_on};
use crate::engine::{Clock, PerSide, Side};
use crate::state::play::Card;
use crate::ui::board::Token;
use crate::ui::context::use_words;
use crate::ui::features::later;
use crate::ui::widgets::{Glyph, Icon, Sentence, When};

/// A game has a clock from its start to its end, or not at all.
#[component]
pub fn Cards(
    cards: Memo<PerSide<Card>>,
    clock: Memo<Option<Clock>>,
    #[prop(into)] is_face_to_face: Signal<bool>,
) -> impl IntoView {
    let clock = clock.read_untracked().is_some().then_some(clock);
    let awake = clock.map(|clock| later!(extras, keep_screen_on(clock: Memo<Option<Clock>>)));
    let card = |side| view! { <PlayerCard cards side clock /> };
    view! { <div class="cards" class:timed=clock.is_some() class:facing=is_face_to_face>{Side::BOTH.map(card)}{awake}</div> }
}

#[component]
fn PlayerCard(
    cards: Memo<PerSide<Card>>,
    side: Side,
    clock: Option<Memo<Option<Clock>>>,
) -> impl IntoView {
    let words = use_words();
    let who = Memo::new(move |_| cards.read()[side].who.clone());
    let has_won = Signal::derive(move || cards.read()[side].standing.has_won);
    let note = words.follow(move || cards.read()[side].note.clone().unwrap_or_default());
    view! {
        <div class="card" class:lit=move || has_won.get() || cards.read()[side].standing.is_to_move class:winner=has_won>
            {move || view! { <Token who=who.get() /> }}
            <strong>
                <span class="name"><Sentence text=move || who.read().name() /></span>
                <When is=move || cards.read()[side].note.is_some()>
                    <small>" " <bdi>{note}</bdi></small>
                </When>
            </strong>
            " "
            <small>{words.follow(move || cards.read()[side].standing.figure.clone())}</small>
            {clock.map(|clock| view! { " " <ClockFace clock side /> })}
            <When is=has_won>
                <span class="crown"><Glyph icon=Icon::CROWN /></span>
            </When>
        </div>
    }
}
