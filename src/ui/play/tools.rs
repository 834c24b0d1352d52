//! The quiet end of the screen: trials, files, sharing, resigning, and the game's conditions.

use std::time::Duration;

use leptos::html::Dialog;
use leptos::prelude::*;

use super::controls::{ActionButton, HintButton, UndoButtons};
use crate::browser::page;
use crate::engine::{Kind, Location};
use crate::state::play::{Controls, Phase, Sequel};
use crate::state::shared::{Action, Errand, FeatureId, Stage};
use crate::text::{Text, t};
use crate::ui::context::{use_dispatch, use_words};
use crate::ui::features::{self, later};
use crate::ui::panels::{FileButtons, MoreTools, ShareButton};
use crate::ui::timer;
use crate::ui::widgets::{Button, Confirm, Icon, Sentence, When};

/// The stopwatch does not tick like a clock.
const STEP_SECONDS: u64 = 5;

#[component]
pub fn Tools(
    controls: Memo<Controls>,
    conditions: Memo<Text>,
    turn: Memo<Option<Location>>,
) -> impl IntoView {
    let dispatch = use_dispatch();
    let in_trial = move |action| {
        Signal::derive(move || {
            controls.with(|it| it.phase == Phase::Away && it.permissions.allows(action))
        })
    };
    let kind = controls.read_untracked().kind;
    view! {
        <div class="footer">
            <div class="aside">
                <When is=in_trial(Action::DeleteVariation)>
                    <ActionButton controls action=Action::DeleteVariation icon=Icon::DELETE label=t!(delete_variation) />
                </When>
                <When is=in_trial(Action::AskHint)><HintButton controls /></When>
                <When is=in_trial(Action::Pass)><ActionButton controls action=Action::Pass label=t!(pass) /></When>
            </div>
            <div class="tools">
                <When is=move || matches!(controls.read().phase, Phase::Over(_))><UndoButtons controls class="quiet" /></When>
                // After most games it stands among the main buttons.
                <When is=move || !matches!(controls.read().phase, Phase::Over(sequel) if !matches!(sequel, Sequel::Lessons(_)))>
                    <Button class="quiet" icon=Icon::NEW label=t!(new_game) on_press=dispatch.sending(Stage::Form) />
                </When>
                <ShareButton />
                {(kind == Kind::Go).then(|| view! { <GoTools controls /> })}
                {(kind == Kind::Five).then(|| later!(five, draw_five_tools(controls: Memo<Controls>)))}
            </div>
            <When is=move || controls.read().permissions.teach.is_granted()><MoreTools /></When>
            <p><Sentence text=conditions /></p>
            <Stopwatch turn />
        </div>
    }
}

#[component]
fn GoTools(controls: Memo<Controls>) -> impl IntoView {
    let dispatch = use_dispatch();
    view! {
        <FileButtons />
        <Button
            class="quiet"
            icon=Icon::EDIT
            label=t!(edit)
            disabled=move || !controls.read().permissions.edit.is_granted()
            on_press=dispatch.sending(Stage::Edit)
        />
        <ResignButton controls />
    }
}

#[component]
fn ResignButton(controls: Memo<Controls>) -> impl IntoView {
    let (dispatch, question) = (use_dispatch(), NodeRef::<Dialog>::new());
    // Only against a friend can it not be undone, so only there is it asked.
    let has_friend = controls.read_untracked().has_friend;
    let ask_or_resign = move || match has_friend {
        true => drop(question.get_untracked().map(|question| question.show_modal())),
        false => dispatch.send(Action::Resign),
    };
    view! {
        <Button
            class="quiet"
            icon=Icon::RESIGN
            label=t!(resign)
            disabled=move || !controls.read().permissions.allows(Action::Resign)
            on_press=ask_or_resign
        />
        {has_friend.then(|| later!(online, draw_resign_question(question: NodeRef<Dialog>)))}
    }
}

fn draw_resign_question(dialog: NodeRef<Dialog>) -> AnyView {
    let on_yes = use_dispatch().sending(Action::Resign);
    view! { <Confirm dialog question=t!(really_resign) yes=t!(confirm_resign) on_yes /> }.into_any()
}

fn draw_five_tools(controls: Memo<Controls>) -> AnyView {
    let dispatch = use_dispatch();
    // The clipboard takes nothing that comes long after the tap.
    features::prefetch(FeatureId::Exchange);
    let edit = move || match controls.read_untracked().permissions.edit.is_granted() {
        true => dispatch.send(Stage::Edit),
        false => dispatch.send(Errand::EditCopy),
    };
    view! {
        <Button class="quiet" icon=Icon::COPY label=t!(copy_moves) on_press=dispatch.sending(Errand::CopyMoves) />
        <Button class="quiet" icon=Icon::SAVE label=t!(save_sgf) on_press=dispatch.sending(Errand::SaveSgf) />
        <Button class="quiet" icon=Icon::SAVE label=t!(save_psq) on_press=dispatch.sending(Errand::SavePsq) />
        <Button
            class="quiet"
            icon=Icon::EDIT
            label=t!(edit)
            disabled=move || !controls.read().permissions.teach.is_granted()
            on_press=edit
        />
        <ResignButton controls />
    }
    .into_any()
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
        <p class="stopwatch" role="timer" aria-label=words.say(t!(move_time))>
            {move || seconds.get().map(|seconds| words.now(&time_on_move(seconds)))}
        </p>
    }
}

/// In words, so that nobody takes it for a clock that can run out.
fn time_on_move(seconds: u64) -> Text {
    match seconds / 60 {
        0 => t!(time_on_move, time = t!(seconds, seconds = seconds)),
        minutes => t!(time_on_move, time = t!(minutes, minutes = minutes)),
    }
}
