//! The screen of the editor.

mod fields;
mod toolbox;

use leptos::prelude::*;

use self::fields::{GameFields, NodeFields};
use self::toolbox::Toolbox;
use super::history::{HistoryBar, Variations};
use super::source::{FileButtons, ShareButton, SourceNotes};
use super::table::{Table, part};
use crate::state::view::GameView;
use crate::state::{App, Intent, Stage, Start};
use crate::text::Label;
use crate::ui::context::use_dispatch;
use crate::ui::widgets::{Button, Icon};

#[component]
pub fn EditorScreen(app: ReadSignal<App>, game: Memo<Option<GameView>>) -> impl IntoView {
    let (first, opening) = (game.get_untracked()?, app.read_untracked().editor()?);
    let dispatch = use_dispatch();
    let editor = part(Memo::new(move |_| app.read().editor()), &opening, |editor| editor);
    let history = part(game, &first, |game| &game.history);
    let facts = part(game, &first, |game| &game.facts);
    let is_in_variation = Memo::new(move |_| editor.read().is_in_variation);
    let play_on =
        move |with_computer| dispatch.sending(Intent::Start(Start::FromCursor { with_computer }));
    Some(view! {
        <Table app game first phase=move || { history.track(); is_in_variation.track(); } />
        <Toolbox editor />
        <HistoryBar history facts />
        <NodeFields editor />
        <Variations app history />
        <div class="notes">
            <GameFields editor />
            <SourceNotes app />
        </div>
        <div class="footer">
            <div class="tools">
                <Show when=move || editor.read().is_problem>
                    <Button class="quiet" icon=Icon::HINT label=Label::SOLVE on_press=dispatch.sending(Intent::Show(Stage::Solve)) />
                </Show>
                <Button class="quiet" icon=Icon::PLAY label=Label::PLAY_BY_TWO on_press=play_on(false) />
                <Button class="quiet" icon=Icon::PLAY label=Label::PLAY_COMPUTER on_press=play_on(true) />
                <Button class="quiet" icon=Icon::NEW label=Label::ADD_POSITION on_press=dispatch.sending(Intent::AddPosition) />
                <ShareButton app />
                <FileButtons app />
            </div>
        </div>
    })
}
