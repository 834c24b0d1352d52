//! The frame of the page, around whichever screen shows.

use leptos::prelude::*;

use super::context::{provide_words, use_dispatch, use_words};
use super::effect::effect;
use super::header::Header;
use super::messages::{Banners, StatusLine};
use super::views::Views;
use super::widgets::{Button, Icon, When};
use crate::browser::page;
use crate::state::shared::status::{Layout, Messages};
use crate::state::{Intent, Screen};
use crate::text::t;

/// Until the first screen is ready it draws nothing, and the splash stays.
#[component]
pub fn Shell(views: Views) -> impl IntoView {
    view! {
        <When is=move || *views.screen.read() != Screen::Loading>
            <Frame views />
        </When>
    }
}

#[component]
fn Frame(views: Views) -> impl IntoView {
    let Views { app, screen, scene, .. } = views;
    effect(|| document().get_element_by_id("boot").iter().for_each(|splash| splash.remove()));
    let has_board = Signal::derive(move || scene.read().is_some());
    let layout = move || match scene.read().as_ref()?.layout {
        Layout::Game => None,
        Layout::Record => Some("record"),
        Layout::Editor => Some("editor"),
        Layout::Puzzle => Some("puzzle"),
        Layout::Projector => Some("projector"),
    };
    let is_loading = Memo::new(move |_| app.read().is_loading());
    let messages =
        Memo::new(move |_| Messages::new(scene.read().as_ref(), &app.read().workspace().feedback));

    // The first screen is where the page loads; a later one takes the focus and starts at its top.
    let is_first = StoredValue::new(true);
    let draw = move |screen: Screen| {
        provide_words(app);
        let mut views = views;
        views.takes_focus = !is_first.try_update_value(std::mem::take).unwrap_or_default();
        if views.takes_focus {
            page::scroll_to_top();
        }
        screen.feature().and_then(|id| views.draw(id)).unwrap_or_else(|| NotLoaded().into_any())
    };
    view! {
        <div class="app" class:playing=has_board class:loading=is_loading data-layout=layout>
            <Header
                route=Memo::new(move |_| app.read().workspace().navigation.route())
                preferences=Memo::new(move |_| app.read().workspace().settings.preferences)
                has_board
            />
            <main>
                <Banners
                    unsaved=Memo::new(move |_| app.read().workspace().unsaved())
                    advises_backup=Signal::derive(move || app.read().workspace().advises_backup(has_board.get()))
                />
                // Keyed, so that one game is never drawn over the elements of another.
                <For each=move || [screen.get()] key=Screen::clone children=draw />
                <StatusLine messages />
            </main>
        </div>
    }
}

/// In place of a feature whose download has failed.
#[component]
fn NotLoaded() -> impl IntoView {
    let dispatch = use_dispatch();
    view! {
        <div class="page not-loaded">
            <p class="note warning" role="alert">{use_words().say(t!(part_not_loaded))}</p>
            <Button class="primary" takes_focus=true label=t!(try_again) on_press=dispatch.sending(Intent::RetryLoading) />
            <Button class="quiet" icon=Icon::BACK label=t!(back) on_press=dispatch.sending(Intent::AbandonLoading) />
        </div>
    }
}
