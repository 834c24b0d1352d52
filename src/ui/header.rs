//! The header: the two games, the lessons, the language, and the one menu.

use leptos::html::Dialog;
use leptos::prelude::*;

use super::context::{use_dispatch, use_words};
use super::widgets::{Button, Checkbox, Icon, Link, Select};
use crate::engine::Kind;
use crate::state::{Aid, Intent, Preferences, Remark, Route, ThinkingTime};
use crate::text::{Label, Phrase};

#[component]
pub fn Header(
    route: Memo<Route>,
    preferences: Memo<Preferences>,
    is_playing: Memo<bool>,
) -> impl IntoView {
    let (words, dispatch) = (use_words(), use_dispatch());
    let dialog = NodeRef::<Dialog>::new();
    let tab = move |kind| {
        let current = move || (route.get().kind() == Some(kind)).then_some("page");
        view! {
            <a class="tab" href=Route::Play(kind).fragment() aria-current=current>
                {words.label(Label::game(kind))}
            </a>
        }
    };
    let other = move || words.language().other();
    let translate = move |_| {
        let mut chosen = preferences.get_untracked();
        chosen.language = chosen.language.other();
        dispatch.send(Intent::Prefer(chosen));
    };
    let open = move || drop(dialog.get_untracked().map(|menu| menu.show_modal()));
    view! {
        <header>
            <h1>"Laukums"</h1>
            <nav>
                {Kind::BOTH.map(tab)}
                <a class="tab" href=Route::Learn(None).fragment() aria-current=move || matches!(route.get(), Route::Learn(_)).then_some("page")>
                    {words.label(Label::LEARN)}
                </a>
            </nav>
            <button type="button" class="bare language" on:click=translate>
                {move || other().tag().to_ascii_uppercase()}
                " "
                <span class="unseen" lang=move || other().tag()>
                    {words.label(Label::OTHER_LANGUAGE)}
                </span>
            </button>
            <Button class="round bare" icon=Icon::MENU label=Label::MENU on_press=open />
            <Menu dialog route preferences is_playing />
        </header>
    }
}

#[component]
fn Menu(
    dialog: NodeRef<Dialog>,
    route: Memo<Route>,
    preferences: Memo<Preferences>,
    is_playing: Memo<bool>,
) -> impl IntoView {
    let (words, dispatch) = (use_words(), use_dispatch());
    let kind = Memo::new(move |_| route.get().kind().unwrap_or_default());
    let close = move || dialog.get_untracked().iter().for_each(|menu| menu.close());
    window_event_listener(leptos::ev::popstate, move |_| close());
    let prefer = move |change: &dyn Fn(&mut Preferences)| {
        let mut chosen = preferences.get_untracked();
        change(&mut chosen);
        dispatch.send(Intent::Prefer(chosen));
    };
    let read_position = move || {
        // The page behind an open dialog is silent.
        close();
        dispatch.send(Intent::Report(Ok(Remark::Position)));
    };
    let aid = move |aid| {
        view! {
            <Checkbox
                label=aid_label(aid)
                checked=Signal::derive(move || preferences.get().shows(aid))
                on_change=move |is_on| prefer(&|it| *it = it.with_aid(aid, is_on))
            />
        }
    };
    let times = ThinkingTime::ALL.map(|time| format!("{} s", time.seconds())).to_vec();
    let time =
        move || ThinkingTime::ALL.iter().position(|&it| it == preferences.get().thinking_time);
    // Only the backdrop has the dialog itself as its target.
    let clicked = move |event: leptos::ev::MouseEvent| {
        if event.target() == event.current_target() {
            close();
        }
    };
    view! {
        <dialog node_ref=dialog aria-label=words.label(Label::MENU) on:click=clicked>
            <div class="menu">
                <Button class="round bare" icon=Icon::CLOSE label=Label::CLOSE on_press=close />
                <div class="menu-links" on:click=move |_| close()>
                    <Link to=Route::Games icon=Icon::GAMES label=Label::MY_GAMES />
                    <Link
                        to=Signal::derive(move || Route::Rules(kind.get()))
                        icon=Icon::RULES
                        label=Label::HOW_TO_PLAY
                    />
                </div>
                <Show when=move || is_playing.get()>
                    <Button class="quiet" icon=Icon::READ label=Label::READ_POSITION on_press=read_position />
                </Show>
                <Show when=move || kind.get() == Kind::Go>
                    <fieldset>
                        <legend>{words.label(Label::AIDS)}</legend>
                        {Aid::ALL.map(aid)}
                    </fieldset>
                </Show>
                <fieldset>
                    <legend>{words.label(Label::SETTINGS)}</legend>
                    <Checkbox
                        label=Label::SOUND
                        checked=Signal::derive(move || preferences.get().sound)
                        on_change=move |is_on| prefer(&|it| it.sound = is_on)
                    />
                    <div class="on-tablets">
                        <Checkbox
                            label=Label::FACE_TO_FACE
                            checked=Signal::derive(move || preferences.get().is_face_to_face)
                            on_change=move |is_on| prefer(&|it| it.is_face_to_face = is_on)
                        />
                    </div>
                    <Select
                        label=Label::THINKING_TIME
                        options=times
                        chosen=Signal::derive(time)
                        on_change=move |index: usize| prefer(&|it| it.thinking_time = ThinkingTime::ALL[index])
                    />
                </fieldset>
            </div>
        </dialog>
    }
}

fn aid_label(aid: Aid) -> Phrase {
    match aid {
        Aid::Liberties => Label::SHOW_LIBERTIES,
        Aid::Atari => Label::SHOW_ATARI,
        Aid::Numbers => Label::SHOW_NUMBERS,
        Aid::Estimate => Label::SHOW_ESTIMATE,
    }
}
