//! The frame of the page, and the choice of screen.

use leptos::prelude::*;

use super::context::provide_words;
use super::header::Header;
use super::messages::{Banners, Messages};
use super::screens::{
    EditorScreen, GameScreen, GamesScreen, GoForm, LearnScreen, MnkForm, PuzzleScreen,
    ReviewScreen, RulesScreen, StarterScreen,
};
use crate::browser::page;
use crate::engine::Kind;
use crate::state::App;
use crate::state::view::Screen;

#[component]
pub fn Shell(app: ReadSignal<App>) -> impl IntoView {
    let screen = Memo::new(move |_| app.read().screen());
    let game = Memo::new(move |_| app.read().game());
    let feedback = Memo::new(move |_| app.read().feedback().clone());
    let is_playing = Memo::new(move |_| game.read().is_some());
    let layout = Memo::new(move |_| match *screen.read() {
        Screen::Editor(_) => Some("editor"),
        Screen::Puzzle(_) => Some("puzzle"),
        Screen::Game(_) => {
            game.read().as_ref().filter(|it| it.facts.is_annotated).map(|_| "record")
        }
        _ => None,
    });

    // The first screen is where the page loads; a later one takes the focus and starts at its top.
    let is_first = StoredValue::new(true);
    let draw = move |screen| {
        provide_words(app);
        let takes_focus = !is_first.try_update_value(std::mem::take).unwrap_or_default();
        if takes_focus {
            page::scroll_to_top();
        }
        match screen {
            Screen::Form(Kind::Mnk) => view! { <MnkForm app takes_focus /> }.into_any(),
            Screen::Form(Kind::Go) => view! { <GoForm app takes_focus /> }.into_any(),
            Screen::Starter => view! { <StarterScreen app /> }.into_any(),
            Screen::Game(_) => view! { <GameScreen app game /> }.into_any(),
            Screen::Review(_) => view! { <ReviewScreen app game /> }.into_any(),
            Screen::Editor(_) => view! { <EditorScreen app game /> }.into_any(),
            Screen::Puzzle(_) => view! { <PuzzleScreen app game /> }.into_any(),
            Screen::Learn => view! { <LearnScreen app takes_focus /> }.into_any(),
            Screen::Rules(kind) => view! { <RulesScreen kind takes_focus /> }.into_any(),
            Screen::Games => view! { <GamesScreen app takes_focus /> }.into_any(),
        }
    };
    view! {
        <div class="app" class:playing=is_playing data-layout=layout>
            <Header
                route=Memo::new(move |_| app.read().page().route)
                preferences=Memo::new(move |_| app.read().preferences())
                is_playing
            />
            <main>
                <Banners app />
                // Keyed, so that one game is never drawn over the elements of another.
                <For each=move || [screen.get()] key=Screen::clone children=draw />
                <Messages game feedback />
            </main>
        </div>
    }
}
