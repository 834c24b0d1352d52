//! A review's main buttons.

use leptos::prelude::*;

use crate::analysis::Attempt;
use crate::engine::Kind;
use crate::state::view::{Focused, Progress, Showing, Trial};
use crate::state::{Action, GoAction, Intent, ReviewAction, Stage, Start};
use crate::text::Label;
use crate::ui::context::use_dispatch;
use crate::ui::widgets::{Button, Icon};

#[component]
pub fn ReviewControls(
    kind: Kind,
    progress: Memo<Progress>,
    focused: Memo<Option<Focused>>,
) -> impl IntoView {
    let dispatch = use_dispatch();
    let acting = move |action| dispatch.acting(Action::Review(action));
    let showing = Memo::new(move |_| focused.get().map(|it| it.showing));
    let is_retrying = move || showing.get() == Some(Showing::Retry);
    let is_in = move |wanted| focused.get().is_none() && progress.get() == wanted;
    let has_mistakes = move || matches!(progress.get(), Progress::Complete { mistakes: 1.. });
    let line = move |label, line| {
        let is_shown = move || showing.get() == Some(line);
        let toggle = move || {
            let next = if is_shown() { Showing::Choice } else { line };
            dispatch.send(Intent::Act(Action::Review(ReviewAction::Show(next))));
        };
        view! { <Button label pressed=Signal::derive(is_shown) on_press=toggle /> }
    };
    let is_solved =
        move || focused.get().is_some_and(|it| it.trial == Trial::Judged(Attempt::Good));
    view! {
        <div class="controls">
            <Show when=move || focused.get().is_none()>
                <Button label=Label::BACK_TO_GAME on_press=dispatch.sending(Intent::Show(Stage::Game)) />
            </Show>
            <Show when=move || is_in(Progress::Running)>
                <Button label=Label::STOP_REVIEW on_press=acting(ReviewAction::Stop) />
            </Show>
            <Show when=move || is_in(Progress::Stopped)>
                <Button class="primary" label=Label::RESUME_REVIEW on_press=acting(ReviewAction::Resume) />
            </Show>
            <Show when=move || focused.get().is_none() && has_mistakes()>
                <Button class="primary" label=Label::SHOW_MISTAKES on_press=acting(ReviewAction::Next) />
            </Show>
            <Show when=move || focused.get().is_some() && !is_retrying()>
                {line(Label::PLAYED_LINE, Showing::Played)}
                {line(Label::BETTER_LINE, Showing::Better)}
                <Button class="primary" label=Label::TRY_AGAIN on_press=acting(ReviewAction::Show(Showing::Retry)) />
            </Show>
            <Show when=is_retrying>
                <Button label=Label::SHOW_ANSWER on_press=acting(ReviewAction::Show(Showing::Choice)) />
                <Show when=move || kind == Kind::Go && !is_solved()>
                    <Button label=Label::PASS on_press=dispatch.acting(Action::Go(GoAction::Pass)) />
                </Show>
                <Button
                    label=Label::PLAY_COMPUTER
                    disabled=Signal::derive(move || !focused.get().is_some_and(|it| it.can_play_on))
                    on_press=dispatch.sending(Intent::Start(Start::FromMistake))
                />
            </Show>
            <Show when=move || focused.get().is_some()>
                <Button class="round" icon=Icon::FORWARD label=Label::NEXT_MISTAKE on_press=acting(ReviewAction::Next) />
            </Show>
        </div>
    }
}
