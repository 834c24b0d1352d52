//! The screen of a review.

mod controls;
mod graph;
mod mistakes;

use leptos::prelude::*;

use self::controls::ReviewControls;
use self::graph::{GraphBar, GraphInWords};
use self::mistakes::Mistakes;
use super::context::{use_dispatch, use_words};
use super::features::{Part, style};
use super::panels::Playfield;
use super::views::{Views, part};
use super::widgets::{Button, Icon, When};
use crate::browser::page;
use crate::engine::Kind;
use crate::state::review::{Progress, Review, ReviewIntent};
use crate::state::shared::Stage;
use crate::text::t;
use crate::ui::effect::effect;

pub const PART: Part = Part {
    style: style!("review"),
    ..Part::new::<Review>(|views, _| view! { <ReviewScreen views /> }.into_any())
};

#[component]
fn ReviewScreen(views: Views) -> impl IntoView {
    let (review, words, dispatch) = (views.of(Review::view)?, use_words(), use_dispatch());
    let (kind, caveat) = review.with_untracked(|it| (it.kind, it.caveat.clone()));
    let (graph, players) = (part(review, |it| &it.graph), part(review, |it| &it.players));
    let (focused, progress) = (part(review, |it| &it.focused), part(review, |it| &it.progress));
    let is_complete = move || matches!(progress.get(), Progress::Complete { .. });
    // On a phone the list of mistakes lies below the board that shows them.
    let chosen = Memo::new(move |_| focused.get().map(|it| it.index));
    effect(move || {
        if chosen.get().is_some() {
            page::scroll_to_top();
        }
    });
    Some(view! {
        <Playfield views />
        <p class="caption">{words.say(caveat)}</p>
        <ReviewControls kind progress focused />
        <GraphBar kind graph players history=part(review, |it| &it.history) />
        <div class="notes">
            <When is=move || !is_complete()>
                <progress max="100" value=move || review.read().percent.to_string() aria-label=words.say(t!(review)) />
            </When>
            <When is=is_complete>
                <Mistakes review />
            </When>
            <GraphInWords graph players />
        </div>
        <div class="footer">
            <div class="tools wide">
                <When is=move || focused.get().is_some()>
                    <Button class="quiet" icon=Icon::BACK label=t!(back_to_game) on_press=dispatch.sending(Stage::Game) />
                    <Button class="quiet" icon=Icon::HOMEWORK label=t!(add_to_set) on_press=dispatch.sending(ReviewIntent::AddToSet) />
                </When>
                <When is=move || kind == Kind::Go && is_complete()>
                    <Button class="quiet" icon=Icon::SAVE label=t!(save_review) on_press=dispatch.sending(ReviewIntent::Save) />
                </When>
            </div>
        </div>
    })
}
