//! The screen of the editor.

mod fields;
mod toolbox;

use leptos::prelude::*;

use self::fields::{GameFields, NodeFields};
use self::toolbox::Toolbox;
use super::context::use_dispatch;
use super::features::Part;
use super::panels::{FileButtons, HistoryBar, Playfield, ShareButton, SourceNotes, Variations};
use super::views::{Views, part};
use super::widgets::{Button, Icon, When};
use crate::state::edit::{Edit, EditIntent};
use crate::state::shared::Stage;
use crate::text::t;

pub const PART: Part = Part::new::<Edit>(|views, _| view! { <EditorScreen views /> }.into_any());

#[component]
fn EditorScreen(views: Views) -> impl IntoView {
    let (editor, dispatch) = (views.of(Edit::view)?, use_dispatch());
    let history = part(editor, |it| &it.history);
    let play_on = move |with_computer| dispatch.sending(EditIntent::PlayOn { with_computer });
    Some(view! {
        <Playfield views />
        <Toolbox editor />
        <HistoryBar history />
        <NodeFields editor />
        <Variations tree=part(editor, |it| &it.tree) history />
        <div class="notes">
            <GameFields editor />
            <SourceNotes source=part(editor, |it| &it.source) />
        </div>
        <div class="footer">
            <div class="tools">
                <When is=move || editor.read().is_problem>
                    <Button class="quiet" icon=Icon::HINT label=t!(solve) on_press=dispatch.sending(Stage::Solve) />
                </When>
                <Button class="quiet" icon=Icon::PLAY label=t!(play_by_two) on_press=play_on(false) />
                <Button class="quiet" icon=Icon::PLAY label=t!(play_computer) on_press=play_on(true) />
                <Button class="quiet" icon=Icon::NEW label=t!(add_position) on_press=dispatch.sending(EditIntent::AddPosition) />
                <ShareButton />
                <FileButtons />
            </div>
        </div>
    })
}
