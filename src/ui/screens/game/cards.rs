//! The two players' cards.

use leptos::prelude::*;

use super::clock::ClockFace;
use crate::engine::{Clock, PerSide, Side};
use crate::state::view::{Card, Light};
use crate::text;
use crate::ui::board::Token;
use crate::ui::context::use_words;
use crate::ui::widgets::{Glyph, Icon, Sentence};

#[component]
pub fn Cards(
    cards: Memo<PerSide<Card>>,
    clock: Option<Memo<Clock>>,
    is_face_to_face: Signal<bool>,
) -> impl IntoView {
    let card =
        |side| view! { <PlayerCard card=Memo::new(move |_| cards.read()[side].clone()) clock /> };
    view! { <div class="cards" class:timed=clock.is_some() class:facing=is_face_to_face>{Side::BOTH.map(card)}</div> }
}

#[component]
fn PlayerCard(card: Memo<Card>, clock: Option<Memo<Clock>>) -> impl IntoView {
    let words = use_words();
    let who = Memo::new(move |_| card.read().who.clone());
    let standing = Memo::new(move |_| card.read().standing);
    let is_winner = move || card.read().light == Light::Winner;
    let strength = move || {
        let Card { who, rank, tag, .. } = &*card.read();
        let grade =
            who.seat.grade().map(|it| text::panel::strength(who.kind, it, words.language()));
        grade
            .or(tag.map(|tag| words.say(&tag)))
            .or(rank.clone())
            .map(|strength| view! { <small>" " <bdi>{strength}</bdi></small> })
    };
    view! {
        <div class="card" class:lit=move || card.read().light != Light::Off class:winner=is_winner>
            {move || view! { <Token who=who.get() /> }}
            <strong>
                <span class="name"><Sentence text=Signal::derive(move || words.say(&*who.read())) /></span>
                {strength}
            </strong>
            " "
            <small>{move || words.say(&standing.get())}</small>
            {clock.map(|clock| view! { " " <ClockFace clock side=who.read_untracked().side /> })}
            <Show when=is_winner>
                <span class="crown"><Glyph icon=Icon::CROWN /></span>
            </Show>
        </div>
    }
}
