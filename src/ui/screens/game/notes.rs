//! What follows the main buttons: offers, a comment, and the count.

use leptos::prelude::*;

use crate::engine::go::{Halves, Score};
use crate::engine::{PerSide, Side};
use crate::state::view::{Card, Facts};
use crate::state::{App, Intent, Route, Stage, Start};
use crate::text::{self, Label};
use crate::ui::board::Token;
use crate::ui::context::{use_dispatch, use_words};
use crate::ui::widgets::{Button, Icon};

/// What can be done with the game now. After a game played here it comes before the history.
#[component]
pub fn Offers(app: ReadSignal<App>, facts: Memo<Facts>) -> impl IntoView {
    let (words, dispatch) = (use_words(), use_dispatch());
    let ends_lesson = Memo::new(move |_| facts.read().is_over && app.read().source().is_of_lesson);
    let rung = Memo::new(move |_| facts.read().next_rung.filter(|_| !ends_lesson.get()));
    let next = move || {
        rung.get().map(|rung| {
            let note = Signal::derive(move || words.say(&rung));
            view! { <Button class="next" label=Label::TRY_NEXT note on_press=dispatch.sending(Intent::Start(Start::Climb)) /> }
        })
    };
    view! {
        <div class="offers" class:prominent=move || facts.read().is_over>
            <Show when=move || facts.read().is_problem>
                <Button icon=Icon::HINT label=Label::SOLVE on_press=dispatch.sending(Intent::Show(Stage::Solve)) />
            </Show>
            <Show when=move || facts.read().can_review>
                <Button icon=Icon::GRAPH label=Label::REVIEW on_press=dispatch.sending(Intent::Show(Stage::Review)) />
            </Show>
            {next}
            <Show when=move || ends_lesson.get()>
                <Button class="next" label=Label::GO_ON_LEARNING on_press=move || dispatch.visit(Route::Learn(None)) />
            </Show>
        </div>
    }
}

/// Always present, so that each comment is spoken on stepping to it.
#[component]
pub fn Comment(facts: Memo<Facts>) -> impl IntoView {
    let comment = Memo::new(move |_| facts.read().comment.clone());
    view! {
        <div class="commentary" aria-live="polite" dir="auto">
            <Show when=move || !comment.read().is_empty()>
                <p class="note comment">{comment}</p>
            </Show>
        </div>
    }
}

#[component]
pub fn Count(facts: Memo<Facts>, cards: Memo<PerSide<Card>>) -> impl IntoView {
    let words = use_words();
    let score = Memo::new(move |_| facts.read().score.clone());
    view! {
        {move || score.get().map(|score| view! { <ScoreTable score cards=cards.get_untracked() /> })}
        <Show when=move || score.read().as_ref().is_some_and(|score| score.open_border)>
            <p class="note warning">{words.label(Label::OPEN_BORDER)}</p>
        </Show>
    }
}

#[component]
fn ScoreTable(score: Score, cards: PerSide<Card>) -> impl IntoView {
    let words = use_words();
    let player = |side: Side| {
        let who = cards[side].who.clone();
        view! {
            <th>
                <Token who=who.clone() />
                <span class="unseen">{move || text::plain(&words.say(&who))}</span>
            </th>
        }
    };
    let figures = move |points: PerSide<Halves>| {
        Side::BOTH.map(|side| view! { <td>{move || words.say(&points[side])}</td> })
    };
    let item =
        |&(item, points)| view! { <tr><th>{move || words.say(&item)}</th>{figures(points)}</tr> };
    view! {
        <table class="score">
            <thead>
                <tr><th>{words.label(Label::SCORE)}</th>{Side::BOTH.map(player)}</tr>
            </thead>
            <tbody>{score.items.iter().map(item).collect_view()}</tbody>
            <tfoot>
                <tr><th>{words.label(Label::TOTAL)}</th>{figures(PerSide::from_fn(|side| score.total(side)))}</tr>
            </tfoot>
        </table>
    }
}
