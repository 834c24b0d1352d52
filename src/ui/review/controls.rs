//! A review's main buttons.

use leptos::prelude::*;

use crate::analysis::Merit;
use crate::engine::Kind;
use crate::state::review::{Focused, Progress, ReviewIntent, Showing, Trial};
use crate::state::shared::{Action, Stage};
use crate::text::t;
use crate::ui::context::use_dispatch;
use crate::ui::widgets::{Button, Icon, When};

#[component]
pub fn ReviewControls(
    kind: Kind,
    progress: Memo<Progress>,
    focused: Memo<Option<Focused>>,
) -> impl IntoView {
    let dispatch = use_dispatch();
    let showing = Memo::new(move |_| focused.get().map(|it| it.showing));
    let is_retrying = move || showing.get() == Some(Showing::Retry);
    let is_in = move |wanted| focused.get().is_none() && progress.get() == wanted;
    let has_mistakes = move || matches!(progress.get(), Progress::Complete { mistakes: 1.. });
    let line = move |label, line| {
        let is_shown = move || showing.get() == Some(line);
        let toggle = move || {
            let next = if is_shown() { Showing::Mistake } else { line };
            dispatch.send(ReviewIntent::Show(next));
        };
        view! { <Button label pressed=Signal::derive(is_shown) on_press=toggle /> }
    };
    let is_solved = move || focused.get().is_some_and(|it| it.trial == Trial::Judged(Merit::Good));
    view! {
        <div class="controls">
            <When is=move || focused.get().is_none()>
                <Button label=t!(back_to_game) on_press=dispatch.sending(Stage::Game) />
            </When>
            <When is=move || is_in(Progress::Running)>
                <Button label=t!(stop_review) on_press=dispatch.sending(ReviewIntent::Stop) />
            </When>
            <When is=move || is_in(Progress::Stopped)>
                <Button class="primary" label=t!(resume_review) on_press=dispatch.sending(ReviewIntent::Resume) />
            </When>
            <When is=move || focused.get().is_none() && has_mistakes()>
                <Button class="primary" label=t!(show_mistakes) on_press=dispatch.sending(ReviewIntent::Next) />
            </When>
            <When is=move || focused.get().is_some() && !is_retrying()>
                {line(t!(played_line), Showing::Played)}
                {line(t!(better_line), Showing::Better)}
                <Button class="primary" label=t!(try_again) on_press=dispatch.sending(ReviewIntent::Show(Showing::Retry)) />
            </When>
            <When is=is_retrying>
                <Button label=t!(show_answer) on_press=dispatch.sending(ReviewIntent::Show(Showing::Better)) />
                <When is=move || kind == Kind::Go && !is_solved()>
                    <Button label=t!(pass) on_press=dispatch.sending(Action::Pass) />
                </When>
                <Button
                    label=t!(play_computer)
                    disabled=Signal::derive(move || !focused.get().is_some_and(|it| it.can_play_on))
                    on_press=dispatch.sending(ReviewIntent::PlayOn)
                />
            </When>
            <When is=move || focused.get().is_some()>
                <Button class="round" icon=Icon::FORWARD label=t!(next_mistake) on_press=dispatch.sending(ReviewIntent::Next) />
            </When>
        </div>
    }
}
