//! The screen of a problem from a file or a link.

use leptos::prelude::*;

use super::context::use_dispatch;
use super::features::Part;
use super::panels::{FileButtons, Playfield, Prompt, PuzzleButtons, ShareButton, SourceNotes};
use super::views::{Views, part};
use super::widgets::{Button, Icon};
use crate::state::shared::Stage;
use crate::state::teach::Teach;
use crate::text::t;

pub const PART: Part = Part::new::<Teach>(|views, _| view! { <ProblemScreen views /> }.into_any());

#[component]
fn ProblemScreen(views: Views) -> impl IntoView {
    let (view, dispatch) = (views.of(Teach::view)?, use_dispatch());
    Some(view! {
        <Prompt title=part(view, |it| &it.title) prompt=part(view, |it| &it.prompt) />
        <Playfield views is_still=true />
        <PuzzleButtons controls=part(view, |it| &it.controls) />
        <div class="notes"><SourceNotes source=part(view, |it| &it.source) /></div>
        <div class="footer">
            <div class="tools">
                <Button class="quiet" icon=Icon::EYE label=t!(show_all) on_press=dispatch.sending(Stage::Game) />
                <Button class="quiet" icon=Icon::EDIT label=t!(edit) on_press=dispatch.sending(Stage::Edit) />
                <Button class="quiet" icon=Icon::NEW label=t!(new_game) on_press=dispatch.sending(Stage::Form) />
                <ShareButton />
                <FileButtons />
            </div>
        </div>
    })
}
