//! The main buttons: undo and redo, and those of the phase.

use leptos::prelude::*;

use crate::engine::Kind;
use crate::engine::mnk::Choice;
use crate::state::play::{Controls, Phase, PlayIntent, Sequel};
use crate::state::shared::{Action, Route, Stage, Travel};
use crate::text::{Text, t};
use crate::ui::context::use_dispatch;
use crate::ui::widgets::{Button, Icon, When};

#[component]
pub fn ControlBar(controls: Memo<Controls>) -> impl IntoView {
    let dispatch = use_dispatch();
    let is_in = move |phase| Signal::derive(move || controls.read().phase == phase);
    let sequel = Memo::new(move |_| match controls.read().phase {
        Phase::Over(sequel) => Some(sequel),
        _ => None,
    });
    let Controls { kind, has_friend, has_clock, .. } = controls.get_untracked();
    // Undo means one thing in the game and another away from it, and must not repeat across the two.
    let mode = move || if controls.read().phase == Phase::Away { "away" } else { "game" };
    let pause = move || view! { <ActionButton controls action=Action::Pause(true) class="round" icon=Icon::PAUSE label=t!(pause) /> };
    let choose = move |choice: Choice| view! { <ActionButton controls action=Action::Choose(choice) class="narrow" label=choice.into() /> };
    view! {
        <div class="controls" data-mode=mode>
            // At the end of a game they stand among the quiet tools.
            <When is=move || sequel.get().is_none()><UndoButtons controls class="round" /></When>
            <When is=is_in(Phase::Moving)>
                {has_clock.then(pause)}
                {(!has_friend).then(|| view! { <HintButton controls /> })}
                {(kind == Kind::Go).then(|| view! { <ActionButton controls action=Action::Pass label=t!(pass) /> })}
            </When>
            {move || match controls.read().phase {
                Phase::Choosing { may_add } => Choice::ALL.into_iter().filter(|&it| may_add || it != Choice::TwoMore).map(choose).collect_view(),
                _ => Vec::new(),
            }}
            <When is=is_in(Phase::Paused)>
                <ActionButton controls action=Action::Pause(false) class="primary" label=t!(unpause_clock) />
            </When>
            <When is=is_in(Phase::ComputerWaits)>
                <ActionButton controls action=Action::WakeComputer class="primary" label=t!(unpause) />
            </When>
            <When is=is_in(Phase::Counting)>
                <ActionButton controls action=Action::ResumePlay label=t!(resume) />
                <ActionButton controls action=Action::ConfirmCount class="primary" label=t!(confirm_count) />
            </When>
            <When is=move || controls.read().permissions.allows(Action::PlayFromHere)>
                <ActionButton controls action=Action::PlayFromHere label=t!(play_from_here) />
            </When>
            <When is=is_in(Phase::Away)>
                <When is=move || controls.read().is_clock_running>{pause()}</When>
                <Button class="primary" label=t!(back_to_game) on_press=dispatch.sending(Action::Look(Travel::Head)) />
            </When>
            {move || sequel.get().map(|sequel| view! { <EndButtons controls sequel /> })}
        </div>
    }
}

/// It can be pressed exactly while its action is permitted.
#[component]
pub fn ActionButton(
    controls: Memo<Controls>,
    action: Action,
    label: Text,
    #[prop(optional)] class: &'static str,
    #[prop(optional)] icon: Option<Icon>,
) -> impl IntoView {
    let disabled = Signal::derive(move || !controls.read().permissions.allows(action));
    let repeats = matches!(action, Action::Undo | Action::Redo) && class == "round";
    view! { <Button label class nostrip:icon=icon disabled repeats on_press=use_dispatch().sending(action) /> }
}

#[component]
pub fn UndoButtons(controls: Memo<Controls>, class: &'static str) -> impl IntoView {
    view! {
        <ActionButton controls action=Action::Undo class icon=Icon::UNDO label=t!(undo) />
        <ActionButton controls action=Action::Redo class icon=Icon::REDO label=t!(redo) />
    }
}

/// In Go it leaves room for the pass.
#[component]
pub fn HintButton(controls: Memo<Controls>) -> impl IntoView {
    let class = if controls.read_untracked().kind == Kind::Go { "round" } else { "" };
    view! { <ActionButton controls action=Action::AskHint class icon=Icon::HINT label=t!(hint) /> }
}

/// One next step, and two quieter ones.
#[component]
fn EndButtons(controls: Memo<Controls>, sequel: Sequel) -> impl IntoView {
    let dispatch = use_dispatch();
    let (rematch, form) =
        (dispatch.sending(PlayIntent::Rematch), (t!(new_game), dispatch.sending(Stage::Form)));
    let (other, (label, on_press)) = match sequel {
        Sequel::Nothing => (None, form),
        Sequel::NextRound => (Some(form), (t!(go_on), dispatch.sending(Action::NextRound))),
        Sequel::Rematch { .. } | Sequel::Next(_) => (Some(form), (t!(go_on), rematch)),
        Sequel::Lessons(topic) => (
            Some((t!(play_again), rematch)),
            (t!(go_on_learning), dispatch.sending(Route::Learn(topic))),
        ),
    };
    let note = Some(Text::from(sequel)).filter(|note| !note.is_empty());
    view! {
        <When is=move || controls.read().permissions.review.is_granted()>
            <Button class="narrow" label=t!(review) on_press=dispatch.sending(Stage::Review) />
        </When>
        {other.map(|(label, on_press)| view! { <Button class="narrow" label on_press /> })}
        <Button class="primary" label nostrip:note=note on_press />
    }
}
