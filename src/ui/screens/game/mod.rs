//! The screen of a game. The status line is not here: it outlives every screen.

mod cards;
mod controls;
mod notes;
mod tools;

use leptos::prelude::*;

use self::cards::Cards;
use self::controls::ControlBar;
use self::notes::{Comment, Count, Offers};
use self::tools::Tools;
use super::history::{HistoryBar, Variations};
use super::source::SourceNotes;
use super::table::{GistLine, Table, part};
use crate::state::App;
use crate::state::view::GameView;

#[component]
pub fn GameScreen(app: ReadSignal<App>, game: Memo<Option<GameView>>) -> impl IntoView {
    let first = game.get_untracked()?;
    let kind = first.board.kind;
    let cards = part(game, &first, |game| &game.cards);
    let controls = part(game, &first, |game| &game.controls);
    let facts = part(game, &first, |game| &game.facts);
    let history = part(game, &first, |game| &game.history);
    Some(view! {
        <Cards cards />
        <Table app game first=first.clone() phase=move || { controls.track(); facts.track(); } />
        <GistLine gist=part(game, &first, |game| &game.facts.gist) />
        <ControlBar kind controls />
        <Offers app facts />
        <HistoryBar history facts />
        <Comment facts />
        <Variations app history />
        <div class="notes">
            <Count facts cards />
            <SourceNotes app />
        </div>
        <Tools app kind controls facts />
    })
}
