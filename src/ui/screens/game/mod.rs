//! The screen of a game. The status line is not here: it outlives every screen.

mod cards;
mod clock;
mod controls;
mod friend;
mod notes;
mod tools;

use leptos::prelude::*;

use self::cards::Cards;
use self::controls::ControlBar;
use self::friend::FriendPanel;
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
    // A game has a clock or a friend from its start to its end.
    let clock = app
        .read_untracked()
        .clock()
        .map(|first| part(Memo::new(move |_| app.read().clock()), &first, |it| it));
    let friend = app
        .read_untracked()
        .friend()
        .map(|first| part(Memo::new(move |_| app.read().friend()), &first, |it| it));
    Some(view! {
        <Cards cards clock is_face_to_face=Signal::derive(move || app.read().preferences().is_face_to_face) />
        <Table app game first=first.clone() phase=move || { controls.track(); facts.track(); friend.inspect(|it| it.track()); } />
        <GistLine gist=part(game, &first, |game| &game.facts.gist) />
        <ControlBar kind controls has_clock=clock.is_some() has_hint=friend.is_none() />
        {friend.map(|friend| view! { <FriendPanel friend /> })}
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
