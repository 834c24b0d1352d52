//! The main buttons: undo and redo, and those of the phase.

use leptos::prelude::*;

use crate::browser::storage;
use crate::engine::Kind;
use crate::state::view::{Buttons, Controls, Sequel};
use crate::state::{Action, GoAction, Intent, MnkAction, Stage, Start, Travel};
use crate::text::Label;
use crate::ui::context::{use_dispatch, use_words};
use crate::ui::widgets::{Button, Icon};

#[component]
pub fn ControlBar(
    kind: Kind,
    controls: Memo<Controls>,
    has_clock: bool,
    has_hint: bool,
) -> impl IntoView {
    let dispatch = use_dispatch();
    let buttons = Memo::new(move |_| controls.get().buttons);
    let unless =
        move |allowed: fn(Controls) -> bool| Signal::derive(move || !allowed(controls.get()));
    let sequel = Memo::new(move |_| match buttons.get() {
        Buttons::Over(sequel) => Some(sequel),
        _ => None,
    });
    let cannot_move = unless(|it| it.buttons == Buttons::Move { is_allowed: true });
    // Undo means one thing in the game and another away from it, and must not repeat across the two.
    let mode = move || if buttons.get().is_away() { "away" } else { "game" };
    view! {
        <div class="controls" data-mode=mode>
            <Button class="round" icon=Icon::UNDO label=Label::UNDO repeats=true disabled=unless(|it| it.can_undo) on_press=dispatch.acting(Action::Undo) />
            <Button class="round" icon=Icon::REDO label=Label::REDO repeats=true disabled=unless(|it| it.can_redo) on_press=dispatch.acting(Action::Redo) />
            <Show when=move || matches!(buttons.get(), Buttons::Move { .. })>
                {has_clock.then(|| view! { <Button class="round" icon=Icon::PAUSE label=Label::PAUSE on_press=dispatch.sending(Intent::Pause(true)) /> })}
                <MoveButtons kind has_hint disabled=cannot_move />
            </Show>
            <Show when=move || buttons.get() == Buttons::Paused>
                <Button class="primary" label=Label::UNPAUSE_CLOCK on_press=dispatch.sending(Intent::Pause(false)) />
            </Show>
            <Show when=move || buttons.get() == Buttons::Wake>
                <Button class="primary" label=Label::UNPAUSE on_press=dispatch.acting(Action::WakeComputer) />
            </Show>
            <Show when=move || matches!(buttons.get(), Buttons::Count { .. })>
                <Button label=Label::RESUME on_press=dispatch.acting(Action::Go(GoAction::ResumePlay)) />
                <Button
                    class="primary"
                    label=Label::CONFIRM_COUNT
                    disabled=unless(|it| it.buttons == Buttons::Count { can_confirm: true })
                    on_press=dispatch.acting(Action::Go(GoAction::ConfirmCount))
                />
            </Show>
            <Show when=move || matches!(buttons.get(), Buttons::Away { can_play_on: true, .. })>
                <Button label=Label::PLAY_FROM_HERE on_press=dispatch.acting(Action::PlayFromHere) />
            </Show>
            <Show when=move || buttons.get().is_away()>
                <Button class="primary" label=Label::BACK_TO_GAME on_press=dispatch.acting(Action::Look(Travel::Head)) />
            </Show>
            {move || sequel.get().map(|sequel| view! { <EndButtons sequel /> })}
        </div>
    }
}

/// The hint and, in Go, the pass.
#[component]
pub fn MoveButtons(
    kind: Kind,
    has_hint: bool,
    #[prop(optional, into)] disabled: Signal<bool>,
) -> impl IntoView {
    let dispatch = use_dispatch();
    let pass = dispatch.acting(Action::Go(GoAction::Pass));
    let (hint, class) =
        (dispatch.acting(Action::AskHint), if kind == Kind::Go { "round" } else { "" });
    view! {
        {has_hint.then(|| view! { <Button class icon=Icon::HINT label=Label::HINT disabled on_press=hint /> })}
        {(kind == Kind::Go).then(|| view! { <Button label=Label::PASS disabled on_press=pass /> })}
    }
}

#[component]
fn EndButtons(sequel: Sequel) -> impl IntoView {
    let (words, dispatch) = (use_words(), use_dispatch());
    // Some browsers put the question to the player, so it waits until there is something to keep.
    storage::persist();
    let go_on = match sequel {
        Sequel::NextRound => Intent::Act(Action::Mnk(MnkAction::NextRound)),
        Sequel::Rematch { .. } => Intent::Start(Start::Rematch),
    };
    view! {
        <Button class="narrow" label=Label::NEW_GAME on_press=dispatch.sending(Intent::Show(Stage::Form)) />
        <Button class="primary" label=Label::CONTINUE note=Signal::derive(move || words.say(&sequel)) on_press=dispatch.sending(go_on) />
    }
}
