//! The screen of a game. The status line is not here: it outlives every screen.

mod cards;
mod controls;
mod history;
mod notes;
mod tools;

use leptos::prelude::*;

use self::cards::Cards;
use self::controls::ControlBar;
use self::history::HistoryBar;
use self::notes::{Notes, SourceNotes};
use self::tools::Tools;
use super::table::{Table, part};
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
        <Table app game first phase=move || { controls.track(); facts.track(); } />
        <ControlBar kind controls />
        <HistoryBar history facts />
        <div class="notes">
            <Notes facts cards />
            <SourceNotes app />
        </div>
        <Tools app kind controls facts />
    })
}
