//! The screen of a review.

mod controls;
mod graph;
mod mistakes;
mod summary;

use leptos::prelude::*;

use self::controls::ReviewControls;
use self::graph::{GraphBar, GraphInWords};
use self::mistakes::Mistakes;
use self::summary::SummaryTable;
use super::context::{use_dispatch, use_words};
use super::features::{Part, style};
use super::panels::Playfield;
use super::views::{Views, part};
use super::widgets::{Button, Icon, Link, When};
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
    let (kind, caveat) = (review.read_untracked().kind, part(review, |it| &it.caveat));
    let summary = part(review, |it| &it.summary);
    let (graph, players) = (part(review, |it| &it.graph), part(review, |it| &it.players));
    let (focused, progress) = (part(review, |it| &it.focused), part(review, |it| &it.progress));
    let is_complete = move || matches!(progress.get(), Progress::Complete { .. });
    let lesson = Memo::new(move |_| focused.get().and_then(|it| it.lesson));
    // On a phone the list of mistakes lies below the board that shows them.
    let chosen = Memo::new(move |_| focused.get().map(|it| it.index));
    effect(move || {
        if chosen.get().is_some() {
            page::scroll_to_top();
        }
    });
    Some(view! {
        <Playfield views />
        <p class="caption">{words.follow(move || caveat.get())}</p>
        <ReviewControls kind progress focused />
        <GraphBar kind graph players history=part(review, |it| &it.history) />
        <div class="notes">
            <When is=move || !is_complete()>
                <progress max="100" value=move || review.read().percent.to_string() aria-label=words.say(t!(review)) />
            </When>
            <When is=move || lesson.get().is_some()>
                <Link to=Signal::derive(move || lesson.get().unwrap_or_default()) icon=Icon::HINT label=t!(learn_about_it) />
            </When>
            {views.suggestions()}
            <When is=move || review.read().can_strengthen>
                <Button label=t!(review_with_strong) on_press=dispatch.sending(ReviewIntent::Strengthen) />
            </When>
            <When is=is_complete>
                <Mistakes review />
            </When>
            {move || summary.get().map(|summary| view! { <SummaryTable summary players=players.get_untracked() /> })}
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
