//! The screen of a game. The status line is not here: it outlives every screen.

mod cards;
mod clock;
mod controls;
mod notes;
mod tools;

use leptos::prelude::*;

use self::cards::Cards;
use self::controls::ControlBar;
use self::notes::{draw_count, draw_offers};
use self::tools::Tools;
use super::context::{use_dispatch, use_words};
use super::features::{Part, later};
use super::panels::{Comment, HistoryBar, Playfield, SourceNotes, VariationTree, Variations};
use super::views::{Views, part};
use super::widgets::{Button, Icon, When};
use crate::state::play::{Controls, Play, PlayView};
use crate::state::shared::{Action, FeatureId};
use crate::text::t;

pub const PART: Part = Part::new::<Play>(|views, _| view! { <GameScreen views /> }.into_any());

#[component]
fn GameScreen(views: Views) -> impl IntoView {
    let (view, words, dispatch) = (views.of(Play::view)?, use_words(), use_dispatch());
    let (history, summary) = (part(view, |it| &it.history), part(view, |it| &it.summary));
    let (controls, cards) = (part(view, |it| &it.controls), part(view, |it| &it.cards));
    let has_friend = controls.read_untracked().has_friend;
    Some(view! {
        <Cards cards clock=part(view, |it| &it.clock) is_face_to_face=move || view.read().is_face_to_face />
        <Playfield views />
        <p class="caption" class:estimate=move || view.read().is_estimate>{words.follow(move || summary.get())}</p>
        <ControlBar controls />
        {has_friend.then(|| views.draw(FeatureId::Online))}
        <HistoryBar history />
        <Comment comment=part(view, |it| &it.comment) />
        <Variations history><When is=move || view.read().has_tree>{later!(review, draw_tree(views: Views))}</When></Variations>
        <div class="offers">
            <When is=move || controls.read().has_offers()>{later!(review, draw_offers(controls: Memo<Controls>))}</When>
        </div>
        <div class="notes">
            {views.suggestions()}
            <When is=move || view.read().score.is_some()>{later!(extras, draw_count(view: Memo<PlayView>))}</When>
            <When is=move || controls.read().permissions.allows(Action::RestoreVariation)>
                <Button icon=Icon::UNDO label=t!(restore_variation) on_press=dispatch.sending(Action::RestoreVariation) />
            </When>
            <SourceNotes source=part(view, |it| &it.source) />
        </div>
        <Tools controls conditions=part(view, |it| &it.conditions) turn=part(view, |it| &it.turn) />
    })
}

fn draw_tree(views: Views) -> AnyView {
    views.of(Play::tree).map(|tree| view! { <VariationTree tree /> }).into_any()
}
