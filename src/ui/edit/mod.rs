//! The screen of the editor.

mod fields;
mod toolbox;

use leptos::prelude::*;

use self::fields::{GameFields, NodeFields};
use self::toolbox::Toolbox;
use super::context::use_dispatch;
use super::features::{Part, prefetch, style};
use super::panels::{
    FileButtons, HistoryBar, MoreTools, Playfield, ShareButton, SourceNotes, VariationTree,
    Variations,
};
use super::views::{Views, part};
use super::widgets::{Button, Icon, When};
use crate::state::edit::{Edit, EditIntent};
use crate::state::shared::{Errand, FeatureId};
use crate::text::t;

pub const PART: Part = Part {
    style: style!("editor"),
    ..Part::new::<Edit>(|views, _| view! { <EditorScreen views /> }.into_any())
};

#[component]
fn EditorScreen(views: Views) -> impl IntoView {
    let (editor, dispatch) = (views.of(Edit::view)?, use_dispatch());
    let (history, kind) = (part(editor, |it| &it.history), part(editor, |it| &it.kind));
    let play_on = move |with_computer| dispatch.sending(EditIntent::PlayOn { with_computer });
    prefetch(FeatureId::Teach);
    let rehearse = move || {
        let index = editor.read_untracked().source.members.as_ref().map_or(0, |it| it.index);
        dispatch.send(Errand::Rehearse(index));
    };
    Some(view! {
        <Playfield views />
        {move || view! { <Toolbox editor kind=kind.get() /> }}
        <HistoryBar history />
        {move || view! { <NodeFields editor kind=kind.get() /> }}
        <Variations history><VariationTree tree=part(editor, |it| &it.tree) /></Variations>
        <div class="notes">
            {views.suggestions()}
            {move || kind.get().has_stones().then(|| view! { <GameFields editor kind=kind.get() /> })}
            <SourceNotes source=part(editor, |it| &it.source) />
        </div>
        <div class="footer">
            <div class="tools">
                <When is=move || editor.read().is_problem>
                    <Button class="quiet" icon=Icon::HINT label=t!(solve) on_press=rehearse />
                </When>
                <When is=move || kind.get().has_stones()>
                    <Button class="quiet" icon=Icon::PLAY label=t!(play_by_two) on_press=play_on(false) />
                    <Button class="quiet" icon=Icon::PLAY label=t!(play_computer) on_press=play_on(true) />
                </When>
                <Button class="quiet" icon=Icon::NEW label=t!(add_position) on_press=dispatch.sending(EditIntent::AddPosition) />
                <ShareButton />
                <FileButtons />
            </div>
            <MoreTools />
        </div>
    })
}
