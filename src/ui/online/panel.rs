//! In a game with a friend: answering them, sending the move, and how it reaches them.

use leptos::prelude::*;

use crate::state::Intent;
use crate::state::online::{FriendView, OnlineIntent, Question, Sending};
use crate::state::shared::Action;
use crate::text::{Text, t};
use crate::ui::context::{use_dispatch, use_words};
use crate::ui::views::part;
use crate::ui::widgets::{Button, Icon, QrCode, When};

#[component]
pub fn FriendPanel(friend: Memo<FriendView>) -> impl IntoView {
    let (words, dispatch) = (use_words(), use_dispatch());
    let (sending, label) = (part(friend, |it| &it.sending), part(friend, |it| &it.send_label));
    let (question, seats) = (part(friend, |it| &it.question), part(friend, |it| &it.seats));
    let ask = move |(side, name)| {
        view! { <Button label=t!(ask_for_seat, name = name) on_press=dispatch.sending(OnlineIntent::AskForSeat(side)) /> }
    };
    view! {
        <div class="friend">
            <For each=move || question.get() key=|question| *question as u8 let:question>
                <Answers question />
            </For>
            <When is=move || sending.get().is_some()>
                <div class:send=move || sending.get() != Some(Sending::Invitation) class:due=move || sending.get() == Some(Sending::Due)>
                    <For each=move || [label.get()] key=move |label| label.say(Default::default()) let:label>
                        <Button icon=Icon::SHARE label on_press=dispatch.sending(OnlineIntent::Send) />
                    </For>
                </div>
            </When>
            <p class="explanation" aria-live="polite">{words.follow(move || friend.read().explanation.clone())}</p>
            <When is=move || !seats.read().is_empty()>
                <div class="pair">{seats.get_untracked().into_iter().map(ask).collect_view()}</div>
            </When>
            <When is=move || sending.get().is_some()>
                <Code title=t!(show_qr) link=Signal::derive(move || friend.read().link.clone()) />
            </When>
            <When is=move || friend.read().own_link.is_some()>
                <Elsewhere link=Signal::derive(move || friend.read().own_link.clone().unwrap_or_default()) />
            </When>
        </div>
    }
}

#[component]
fn Answers(question: Question) -> impl IntoView {
    let dispatch = use_dispatch();
    let [(no, refusal), (yes, consent)]: [(Text, Intent); 2] = match question {
        Question::Undo => [
            (t!(decline), Action::AnswerFriend(false).into()),
            (t!(agree), Action::AnswerFriend(true).into()),
        ],
        Question::Seat => [
            (t!(decline), OnlineIntent::Admit(false).into()),
            (t!(agree), OnlineIntent::Admit(true).into()),
        ],
        Question::Absence => [
            (t!(call_off), OnlineIntent::CallOff.into()),
            (t!(claim_win), OnlineIntent::ClaimWin.into()),
        ],
    };
    view! {
        <div class="pair">
            <Button label=no on_press=dispatch.sending(refusal) />
            <Button class="primary" label=yes on_press=dispatch.sending(consent) />
        </div>
    }
}

/// The player's own link: copied at once, and then shown for a camera.
#[component]
fn Elsewhere(link: Signal<String>) -> impl IntoView {
    let (words, dispatch, is_shown) = (use_words(), use_dispatch(), RwSignal::new(false));
    let share = move || {
        is_shown.set(true);
        dispatch.send(OnlineIntent::GoOnElsewhere);
    };
    view! {
        <Button class="quiet" icon=Icon::DEVICE label=t!(go_on_elsewhere) on_press=share />
        <When is=is_shown>
            <p class="explanation">{words.say(t!(own_link_explained))}</p>
            <Code title=t!(show_own_qr) link />
        </When>
    }
}

#[component]
fn Code(title: Text, link: Signal<String>) -> impl IntoView {
    let is_open = RwSignal::new(false);
    let code = move || view! { <QrCode text=link.get() label=t!(qr_code) /> };
    view! {
        <details on:toggle=move |event| is_open.set(event_target::<web_sys::Element>(&event).has_attribute("open"))>
            <summary>{use_words().say(title)}</summary>
            <When is=is_open>{code}</When>
        </details>
    }
}
