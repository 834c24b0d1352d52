//! The two players' cards.

use leptos::prelude::*;

use crate::engine::{PerSide, Side};
use crate::state::view::{Card, Light};
use crate::text;
use crate::ui::board::Token;
use crate::ui::context::use_words;
use crate::ui::widgets::{Glyph, Icon, Sentence};

#[component]
pub fn Cards(cards: Memo<PerSide<Card>>) -> impl IntoView {
    let card = |side| view! { <PlayerCard card=Memo::new(move |_| cards.read()[side].clone()) /> };
    view! { <div class="cards">{Side::BOTH.map(card)}</div> }
}

#[component]
fn PlayerCard(card: Memo<Card>) -> impl IntoView {
    let words = use_words();
    let who = Memo::new(move |_| card.read().who.clone());
    let standing = Memo::new(move |_| card.read().standing);
    let is_winner = move || card.read().light == Light::Winner;
    let strength = move || {
        let Card { who, rank, .. } = &*card.read();
        let grade =
            who.seat.grade().map(|it| text::panel::strength(who.kind, it, words.language()));
        grade.or(rank.clone()).map(|strength| view! { <small>" · " <bdi>{strength}</bdi></small> })
    };
    view! {
        <div class="card" class:lit=move || card.read().light != Light::Off class:winner=is_winner>
            {move || view! { <Token who=who.get() /> }}
            <strong>
                <Sentence text=Signal::derive(move || words.say(&*who.read())) />
                {strength}
            </strong>
            " "
            <small>{move || words.say(&standing.get())}</small>
            <Show when=is_winner>
                <span class="crown"><Glyph icon=Icon::CROWN /></span>
            </Show>
        </div>
    }
}
