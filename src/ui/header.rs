//! The header: the three games, the lessons, the language, and the one menu.

use leptos::html::Dialog;
use leptos::prelude::*;

use super::context::{use_dispatch, use_words};
use super::features::later;
use super::widgets::{Button, Checkbox, Icon, Link, Select, When};
use crate::engine::Kind;
use crate::state::Intent;
use crate::state::shared::{Aid, Preferences, Remark, Route, ThinkingTime, game_name};
use crate::text::{Text, t};

#[component]
pub fn Header(
    route: Memo<Route>,
    preferences: Memo<Preferences>,
    has_board: Signal<bool>,
) -> impl IntoView {
    let (words, dispatch) = (use_words(), use_dispatch());
    let dialog = NodeRef::<Dialog>::new();
    let tab = move |kind| {
        let current = move || (route.get().kind() == Some(kind)).then_some("page");
        view! {
            <a class="tab" href=Route::Play(kind).fragment() aria-current=current>
                {words.say(game_name(kind))}
            </a>
        }
    };
    let other = move || words.language().next();
    let translate = move |_| {
        let mut chosen = preferences.get_untracked();
        chosen.language = chosen.language.next();
        dispatch.send(Intent::Prefer(chosen));
    };
    let is_wanted = RwSignal::new(false);
    let open = move || {
        is_wanted.set(true);
        drop(dialog.get_untracked().map(|menu| menu.show_modal()));
    };
    view! {
        <header>
            <h1>"Laukums"</h1>
            <nav>
                {Kind::ALL.map(tab)}
                <a class="tab" href=Route::Learn(None).fragment() aria-current=move || matches!(route.get(), Route::Learn(_)).then_some("page")>
                    {words.say(t!(learn))}
                </a>
            </nav>
            <button type="button" class="bare language" on:click=translate>
                {move || other().tag().to_ascii_uppercase()}
                " "
                <span class="unseen" lang=move || other().tag()>
                    {move || t!(language_name).say(other())}
                </span>
            </button>
            <Button class="round bare" icon=Icon::MENU label=t!(menu) on_press=open />
            <Menu dialog is_wanted route preferences has_board />
        </header>
    }
}

#[component]
fn Menu(
    dialog: NodeRef<Dialog>,
    /// It has been opened.
    is_wanted: RwSignal<bool>,
    route: Memo<Route>,
    preferences: Memo<Preferences>,
    has_board: Signal<bool>,
) -> impl IntoView {
    let (words, dispatch) = (use_words(), use_dispatch());
    let kind = Memo::new(move |_| route.get().kind().unwrap_or_default());
    let settings = (kind, preferences);
    let close = move || dialog.get_untracked().iter().for_each(|menu| menu.close());
    window_event_listener(leptos::ev::popstate, move |_| close());
    let read_position = move || {
        // The page behind an open dialog is silent.
        close();
        dispatch.send(Intent::Report(Ok(Remark::reading_position())));
    };
    // Only the backdrop has the dialog itself as its target.
    let clicked = move |event: leptos::ev::MouseEvent| {
        if event.target() == event.current_target() {
            close();
        }
    };
    view! {
        <dialog node_ref=dialog aria-label=words.say(t!(menu)) on:click=clicked>
            <div class="menu">
                <Button class="round bare" icon=Icon::CLOSE label=t!(close) on_press=close />
                <div class="menu-links" on:click=move |_| close()>
                    <Link to=Route::Games icon=Icon::GAMES label=t!(my_games) />
                    <Link to=Route::Sets icon=Icon::HOMEWORK label=t!(homeworks) />
                    <Link
                        to=Signal::derive(move || Route::Rules(kind.get()))
                        icon=Icon::RULES
                        label=t!(how_to_play)
                    />
                </div>
                <When is=has_board>
                    <Button class="quiet" icon=Icon::READ label=t!(read_position) on_press=read_position />
                </When>
                <When is=is_wanted>{later!(extras, draw_settings(settings: (Memo<Kind>, Memo<Preferences>)))}</When>
            </div>
        </dialog>
    }
}

fn draw_settings((kind, preferences): (Memo<Kind>, Memo<Preferences>)) -> AnyView {
    let (words, dispatch) = (use_words(), use_dispatch());
    let prefer = move |change: &dyn Fn(&mut Preferences)| {
        let mut chosen = preferences.get_untracked();
        change(&mut chosen);
        dispatch.send(Intent::Prefer(chosen));
    };
    let aid = move |aid| {
        view! {
            <Checkbox
                label=aid_label(aid)
                checked=Signal::derive(move || preferences.get().aids.shows(aid))
                on_change=move |is_on| prefer(&|it| it.aids = it.aids.with(aid, is_on))
            />
        }
    };
    let times = ThinkingTime::ALL.map(|time| t!(seconds, seconds = time.seconds())).to_vec();
    let time =
        move || ThinkingTime::ALL.iter().position(|&it| it == preferences.get().thinking_time);
    view! {
        <When is=move || kind.get() == Kind::Go>
            <fieldset>
                <legend>{words.say(t!(aids))}</legend>
                {Aid::ALL.map(aid)}
            </fieldset>
        </When>
        <fieldset>
            <legend>{words.say(t!(settings))}</legend>
            <Checkbox
                label=t!(sound)
                checked=Signal::derive(move || preferences.get().sound)
                on_change=move |is_on| prefer(&|it| it.sound = is_on)
            />
            <div class="on-tablets">
                <Checkbox
                    label=t!(face_to_face)
                    checked=Signal::derive(move || preferences.get().is_face_to_face)
                    on_change=move |is_on| prefer(&|it| it.is_face_to_face = is_on)
                />
            </div>
            <Select
                label=t!(thinking_time)
                options=times
                chosen=Signal::derive(time)
                on_change=move |index: usize| prefer(&|it| it.thinking_time = ThinkingTime::ALL[index])
            />
        </fieldset>
    }
    .into_any()
}

fn aid_label(aid: Aid) -> Text {
    match aid {
        Aid::Liberties => t!(show_liberties),
        Aid::Atari => t!(show_atari),
        Aid::Numbers => t!(show_numbers),
        Aid::Estimate => t!(show_estimate),
    }
}
