//! The screen of a review.

mod controls;
mod graph;
mod mistakes;

use leptos::prelude::*;

use self::controls::ReviewControls;
use self::graph::{GraphBar, GraphInWords};
use self::mistakes::Mistakes;
use super::table::{GistLine, Table, part};
use crate::browser::page;
use crate::engine::Kind;
use crate::state::view::{GameView, Progress};
use crate::state::{App, Intent, Stage};
use crate::text::Label;
use crate::ui::context::{use_dispatch, use_words};
use crate::ui::widgets::{Button, Icon};
use crate::ui::wiring::files;

#[component]
pub fn ReviewScreen(app: ReadSignal<App>, game: Memo<Option<GameView>>) -> impl IntoView {
    let (first, opening) = (game.get_untracked()?, app.read_untracked().review()?);
    let (words, dispatch, kind) = (use_words(), use_dispatch(), first.board.kind);
    let review = part(Memo::new(move |_| app.read().review()), &opening, |review| review);
    let graph = Memo::new(move |_| review.read().graph.clone());
    let focused = Memo::new(move |_| review.read().focused);
    let progress = Memo::new(move |_| review.read().progress);
    let players = Memo::new(move |_| review.read().players.clone());
    let is_complete = move || matches!(progress.get(), Progress::Complete { .. });
    // On a phone the list of mistakes lies below the board that shows them.
    let chosen = Memo::new(move |_| focused.get().map(|it| it.index));
    Effect::new(move || {
        if chosen.get().is_some() {
            page::scroll_to_top();
        }
    });
    let save = move || files::save_sgf(app, words.language());

    Some(view! {
        <Table app game first=first.clone() phase=move || { focused.track(); progress.track(); } />
        <GistLine gist=part(game, &first, |game| &game.facts.gist) />
        <ReviewControls kind progress focused />
        <GraphBar kind graph players history=part(game, &first, |game| &game.history) />
        <div class="notes">
            <Show when=move || !is_complete()>
                <progress max="100" value=move || review.read().percent.to_string() aria-label=words.label(Label::REVIEW) />
            </Show>
            <Show when=is_complete>
                <Mistakes review />
            </Show>
            <GraphInWords graph players />
        </div>
        <div class="footer">
            <div class="tools wide">
                <Show when=move || focused.get().is_some()>
                    <Button class="quiet" icon=Icon::BACK label=Label::BACK_TO_GAME on_press=dispatch.sending(Intent::Show(Stage::Game)) />
                </Show>
                <Show when=move || kind == Kind::Go && is_complete()>
                    <Button class="quiet" icon=Icon::SAVE label=Label::SAVE_REVIEW on_press=save />
                </Show>
            </div>
        </div>
    })
}
