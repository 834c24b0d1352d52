//! The screen of a problem from a file or a link.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use super::context::{use_dispatch, use_words};
use super::features::{Part, style};
use super::panels::{
    Comment, FileButtons, HistoryBar, MoreTools, Playfield, Prompt, PuzzleButtons, ShareButton,
    SourceNotes, VariationTree, Variations,
};
use super::views::{Views, part};
use super::widgets::{Button, Field, Icon, QrCode, When};
use crate::state::shared::{Errand, Stage};
use crate::state::teach::{Answers, ProblemView, Sending, Teach, TeachIntent};
use crate::text::t;

pub const PART: Part = Part {
    style: style!("puzzle", "qr-code"),
    ..Part::new::<Teach>(|views, _| view! { <ProblemScreen views /> }.into_any())
};

#[component]
fn ProblemScreen(views: Views) -> impl IntoView {
    let (view, words, dispatch) = (views.of(Teach::view)?, use_words(), use_dispatch());
    let shows_all = move || view.read().answers.is_some();
    let doubt = move || {
        view.read()
            .doubt
            .clone()
            .map(|it| view! { <p class="note warning" data-notice="">{words.say(it)}</p> })
    };
    Some(view! {
        <Prompt title=part(view, |it| &it.title) prompt=part(view, |it| &it.prompt) />
        <Playfield views is_still=true />
        <When is=move || !shows_all()>
            <PuzzleButtons controls=part(view, |it| &it.controls) />
        </When>
        <When is=shows_all><AllLines view /></When>
        <div class="notes">
            {doubt}
            <SourceNotes source=part(view, |it| &it.source) />
            <When is=move || view.read().sending.is_some()><Report sending=part(view, |it| &it.sending) /></When>
            <When is=move || view.read().sending.is_none()>
                <Button label=t!(end_rehearsal) on_press=dispatch.sending(Stage::Set) />
            </When>
        </div>
        <div class="footer">
            <div class="tools">
                <When is=move || !shows_all()>
                    <Button class="quiet" icon=Icon::EYE label=t!(show_all) note=t!(with_answers) on_press=dispatch.sending(TeachIntent::ShowAll(true)) />
                </When>
                <Button class="quiet" icon=Icon::GAMES label=t!(whole_set) on_press=dispatch.sending(Stage::Set) />
                <Button class="quiet" icon=Icon::EDIT label=t!(edit) note=t!(with_answers) on_press=dispatch.sending(Stage::Edit) />
                <Button class="quiet" icon=Icon::PRINT label=t!(print) on_press=dispatch.sending(Errand::PrintSet) />
                <Button class="quiet" icon=Icon::NEW label=t!(new_game) on_press=dispatch.sending(Stage::Form) />
                <ShareButton />
                <FileButtons />
            </div>
            <MoreTools />
        </div>
    })
}

#[component]
fn AllLines(view: Memo<ProblemView>) -> impl IntoView {
    let first = view.read_untracked().answers.clone()?;
    let answers = Memo::new(move |before: Option<&Answers>| {
        view.read().answers.as_ref().or(before).unwrap_or(&first).clone()
    });
    let history = part(answers, |it| &it.history);
    Some(view! {
        <div class="controls">
            <Button label=t!(solve) on_press=use_dispatch().sending(TeachIntent::ShowAll(false)) />
        </div>
        <HistoryBar history />
        <Comment comment=part(answers, |it| &it.comment) />
        <Variations history><VariationTree tree=part(answers, |it| &it.tree) /></Variations>
    })
}

#[component]
fn Report(sending: Memo<Option<Sending>>) -> impl IntoView {
    let (words, dispatch) = (use_words(), use_dispatch());
    let name = Signal::derive(move || sending.get().map(|it| it.name).unwrap_or_default());
    let code = Memo::new(move |_| sending.get()?.code);
    let submitted = move |event: SubmitEvent| {
        event.prevent_default();
        dispatch.send(TeachIntent::SendReport);
    };
    view! {
        <form class="report" on:submit=submitted>
            <Field label=t!(your_name) value=name on_input=move |name| dispatch.send(TeachIntent::TypeName(name)) />
            <button type="submit" class:primary=move || sending.get().is_some_and(|it| it.is_due)>
                {words.say(t!(send_result))}
            </button>
            <Button class="round" icon=Icon::CODE label=t!(show_result_code) on_press=dispatch.sending(TeachIntent::ShowCode) />
        </form>
        {move || code.get().map(|text| view! { <QrCode text label=t!(result_code) comes_into_view=true /> })}
    }
}
