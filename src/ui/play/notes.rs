//! What follows the main buttons: offers, and the count.

use leptos::prelude::*;

use crate::engine::go::{Halves, Item, Score};
use crate::engine::{PerSide, Side};
use crate::state::play::{Card, Controls, PlayView};
use crate::state::shared::{Errand, Stage};
use crate::text::{Text, t};
use crate::ui::board::Token;
use crate::ui::context::{use_dispatch, use_words};
use crate::ui::views::part;
use crate::ui::widgets::{Button, Icon, When};

/// What else can be done with a record.
pub fn draw_offers(controls: Memo<Controls>) -> AnyView {
    let dispatch = use_dispatch();
    view! {
        <When is=move || controls.read().permissions.solve.is_granted()>
            <Button icon=Icon::HINT label=t!(solve) on_press=dispatch.sending(Stage::Solve) />
        </When>
        <When is=move || controls.read().offers_review()>
            <Button icon=Icon::GRAPH label=t!(review) on_press=dispatch.sending(Stage::Review) />
        </When>
        <When is=move || controls.read().follows_review>
            <Button icon=Icon::BACK label=t!(back_to_review) on_press=dispatch.sending(Errand::ReturnToReview) />
        </When>
    }
    .into_any()
}

pub fn draw_count(view: Memo<PlayView>) -> AnyView {
    let (words, score) = (use_words(), part(view, |it| &it.score));
    view! {
        {move || score.get().map(|score| view! { <ScoreTable score cards=view.read_untracked().cards.clone() /> })}
        <When is=move || score.read().as_ref().is_some_and(|score| score.open_border)>
            <p class="note warning">{words.say(t!(open_border))}</p>
        </When>
    }
    .into_any()
}

#[component]
fn ScoreTable(score: Score, cards: PerSide<Card>) -> impl IntoView {
    let words = use_words();
    let player = |side: Side| {
        let who = cards[side].who.clone();
        view! {
            <th>
                <Token who=who.clone() />
                <span class="unseen">{words.say(who.name())}</span>
            </th>
        }
    };
    let figures = move |points: PerSide<Halves>| {
        Side::BOTH.map(|side| view! { <td>{words.say(points[side].into())}</td> })
    };
    let item =
        |&(item, points)| view! { <tr><th>{words.say(item_name(item))}</th>{figures(points)}</tr> };
    view! {
        <table class="score">
            <thead>
                <tr><th>{words.say(t!(score))}</th>{Side::BOTH.map(player)}</tr>
            </thead>
            <tbody>{score.items.iter().map(item).collect_view()}</tbody>
            <tfoot>
                <tr><th>{words.say(t!(total))}</th>{figures(PerSide::from_fn(|side| score.total(side)))}</tr>
            </tfoot>
        </table>
    }
}

fn item_name(item: Item) -> Text {
    match item {
        Item::Territory => t!(item_territory),
        Item::Stones => t!(item_stones),
        Item::Captures => t!(item_captures),
        Item::Dead => t!(item_dead),
        Item::Komi => t!(komi),
        Item::Compensation => t!(item_compensation),
    }
}
