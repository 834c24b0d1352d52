//! The teacher's screens: the list of sets, and the page of one.

mod adding;
mod cards;
mod list;
mod results;
mod worksheet;

use leptos::prelude::*;

use self::adding::Adding;
use self::cards::Cards;
use self::list::ListScreen;
use self::results::ResultsTable;
use self::worksheet::Sheets;
use super::context::{Dispatch, use_dispatch, use_words};
use super::features::{Part, prefetch, style};
use super::panels::SourceNotes;
use super::runtime::files;
use super::views::{Views, part};
use super::widgets::{Button, Checkbox, Field, Icon, Title, When};
use crate::state::homework::{SetIntent, SetView, Sets};
use crate::state::shared::{Command, Errand, FeatureId, Stage};
use crate::state::{Intent, Screen};
use crate::text::t;

pub const PART: Part = Part {
    run,
    style: style!("homework", "results", "worksheet", "qr-code"),
    ..Part::new::<Sets>(|views, screen| match screen {
        Screen::Sets => view! { <ListScreen views /> }.into_any(),
        _ => view! { <SetScreen views /> }.into_any(),
    })
};

fn run(dispatch: Dispatch, command: Command) {
    match command {
        Command::Fetch(_, file) => files::fetch_lessons(file, move |file, text| {
            dispatch.send(SetIntent::Fetched(file, text))
        }),
        // The worksheet is drawn before the next frame.
        Command::Print => request_animation_frame(|| drop(window().print())),
        _ => {}
    }
}

#[component]
fn SetScreen(views: Views) -> impl IntoView {
    let (view, dispatch) = (views.of(Sets::view)?, use_dispatch());
    let (results, worksheet) = (part(view, |it| &it.results), part(view, |it| &it.worksheet));
    prefetch(FeatureId::Teach);
    let title = Signal::derive(move || view.read().title.clone());
    Some(view! {
        <div class="page set">
            <Title label=t!(homework) takes_focus=views.takes_focus />
            <Field label=t!(set_name) value=title on_input=move |title| dispatch.send(SetIntent::Rename(title)) />
            <When is=move || results.read().is_some()>
                <ResultsTable results played=part(view, |it| &it.played) />
            </When>
            <When is=move || view.read().can_restore_pupil>
                <Button class="primary undelete" takes_focus=true icon=Icon::UNDO label=t!(restore_pupil) on_press=dispatch.sending(SetIntent::RestorePupil) />
            </When>
            <When is=move || { view.read().count > 0 }><Sending view /></When>
            <div class="notes"><SourceNotes source=part(view, |it| &it.source) /></div>
            <Cards view />
            <When is=move || { view.read().count > 0 }><OtherWays view /></When>
            <Adding view />
            <div class="links">
                <Button class="quiet" icon=Icon::NEW label=t!(new_game) on_press=dispatch.sending(Stage::Form) />
            </div>
        </div>
        {move || worksheet.get().map(|sheet| view! { <Sheets sheet /> })}
    })
}

/// The ways in which a set reaches the pupils.
#[component]
fn Sending(view: Memo<SetView>) -> impl IntoView {
    let (words, dispatch, faults) = (use_words(), use_dispatch(), part(view, |it| &it.faults));
    let doubts = part(view, |it| &it.doubts);
    view! {
        <div class="sending">
            <When is=move || view.read().is_pupils>
                <Button class="primary" label=t!(solve) on_press=dispatch.sending(Stage::Solve) />
            </When>
            <When is=move || !view.read().is_pupils>
                <Button class="primary" icon=Icon::SHARE label=t!(share) on_press=dispatch.sending(Intent::Share) />
            </When>
            <Button icon=Icon::PRINT label=t!(print) on_press=dispatch.sending(Errand::PrintSet) />
            <When is=move || !view.read().is_pupils>
                <Button icon=Icon::HINT label=t!(rehearse) on_press=dispatch.sending(Errand::Rehearse(0)) />
            </When>
        </div>
        <When is=move || faults.read().is_some()>
            <div class="note warning notices">
                <p data-notice="">{words.follow(move || faults.get().unwrap_or_default())}</p>
                <When is=move || view.read().can_send_some>
                    <Button class="quiet" label=t!(send_without) on_press=dispatch.sending(SetIntent::SendWithoutFaulty) />
                </When>
            </div>
        </When>
        {move || doubts.get().map(|it| view! { <p class="note warning" data-notice="">{words.say(it)}</p> })}
    }
}

#[component]
fn OtherWays(view: Memo<SetView>) -> impl IntoView {
    let dispatch = use_dispatch();
    view! {
        <div class="links">
            <Checkbox
                label=t!(print_answers)
                checked=Signal::derive(move || view.read().prints_answers)
                on_change=move |is_on| dispatch.send(SetIntent::PrintAnswers(is_on))
            />
            <Button class="quiet" icon=Icon::SCREEN label=t!(projector) on_press=dispatch.sending(SetIntent::Show(Stage::Projector)) />
            <Button class="quiet" icon=Icon::SAVE label=t!(save_sgf) on_press=dispatch.sending(Errand::SaveSgf) />
        </div>
    }
}
