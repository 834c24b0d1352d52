//! The quiet end of the screen: trials, files, sharing, resigning, and the game's conditions.

use std::time::Duration;

use leptos::html::Dialog;
use leptos::prelude::*;

use super::controls::MoveButtons;
use crate::browser::page;
use crate::engine::{Kind, Location};
use crate::state::view::{Buttons, Controls, Facts};
use crate::state::{Action, App, GoAction, Intent, Stage};
use crate::text::{self, Label};
use crate::ui::context::{use_dispatch, use_words};
use crate::ui::screens::source::{FileButtons, ShareButton};
use crate::ui::timer;
use crate::ui::widgets::{Button, Confirm, Icon, Sentence};

/// The stopwatch does not tick like a clock.
const STEP_SECONDS: u64 = 5;

#[component]
pub fn Tools(
    app: ReadSignal<App>,
    kind: Kind,
    controls: Memo<Controls>,
    facts: Memo<Facts>,
) -> impl IntoView {
    let (words, dispatch) = (use_words(), use_dispatch());
    let buttons = Memo::new(move |_| controls.get().buttons);
    let conditions = Memo::new(move |_| facts.read().conditions.clone());
    let question = NodeRef::<Dialog>::new();
    let resign = dispatch.acting(Action::Go(GoAction::Resign));
    let is_with_friend = Memo::new(move |_| facts.read().is_with_friend);
    let ask_or_resign = move || {
        if is_with_friend.get_untracked() {
            drop(question.get_untracked().map(|it| it.show_modal()));
        } else {
            resign.run(());
        }
    };
    let for_go = move || {
        view! {
            <FileButtons app />
            <Button class="quiet" icon=Icon::EDIT label=Label::EDIT disabled=is_with_friend on_press=dispatch.sending(Intent::Show(Stage::Edit)) />
            <Button
                class="quiet"
                icon=Icon::RESIGN
                label=Label::RESIGN
                disabled=Signal::derive(move || !controls.get().can_resign)
                on_press=ask_or_resign
            />
            <Show when=move || is_with_friend.get()>
                <Confirm dialog=question question=Label::REALLY_RESIGN yes=Label::CONFIRM_RESIGN on_yes=resign />
            </Show>
        }
    };
    view! {
        <div class="footer">
            <div class="aside">
                <Show when=move || matches!(buttons.get(), Buttons::Away { is_variation: true, .. })>
                    <Button icon=Icon::DELETE label=Label::DELETE_VARIATION on_press=dispatch.acting(Action::DeleteVariation) />
                </Show>
                <Show when=move || matches!(buttons.get(), Buttons::Away { can_move: true, .. })>
                    <MoveButtons kind has_hint=!is_with_friend.get_untracked() />
                </Show>
            </div>
            <div class="tools">
                // At the end of a game it stands among the main buttons.
                <Show when=move || !matches!(buttons.get(), Buttons::Over(_))>
                    <Button class="quiet" icon=Icon::NEW label=Label::NEW_GAME on_press=dispatch.sending(Intent::Show(Stage::Form)) />
                </Show>
                <ShareButton app />
                {(kind == Kind::Go).then(for_go)}
            </div>
            <p>
                <Sentence text=Signal::derive(move || conditions.read().as_ref().map(|it| words.say(it)).unwrap_or_default()) />
            </p>
            <Stopwatch turn=Memo::new(move |_| facts.read().turn) />
        </div>
    }
}

/// The time spent on this move.
#[component]
fn Stopwatch(turn: Memo<Option<Location>>) -> impl IntoView {
    let words = use_words();
    let began = Memo::new(move |_| turn.get().map(|_| page::now()));
    let now = RwSignal::new(0);
    timer::every(Duration::from_secs(1), move || now.set(page::now()));
    let seconds = Memo::new(move |_| {
        let seconds = now.get().saturating_sub(began.get()?) / 1000;
        Some(seconds - seconds % STEP_SECONDS).filter(|&seconds| seconds > 0)
    });
    view! {
        <p class="stopwatch" role="timer" aria-label=words.label(Label::MOVE_TIME)>
            {move || seconds.get().map(|seconds| text::panel::time_on_move(seconds, words.language()))}
        </p>
    }
}
