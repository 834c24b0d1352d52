//! In a game with a friend: answering them, sending the move, and how it reaches them.

use leptos::prelude::*;

use super::qr_code::QrCode;
use crate::state::online::{FriendView, OnlineIntent, Sending};
use crate::state::shared::Action;
use crate::text::t;
use crate::ui::context::{use_dispatch, use_words};
use crate::ui::widgets::{Button, Icon, When};

#[component]
pub fn FriendPanel(friend: Memo<FriendView>) -> impl IntoView {
    let (words, dispatch) = (use_words(), use_dispatch());
    let sending = Memo::new(move |_| friend.read().sending);
    let (send, shows_code) = (dispatch.sending(OnlineIntent::Send), RwSignal::new(false));
    let code = move || view! { <QrCode text=friend.read().link.clone() label=t!(qr_code) /> };
    view! {
        <div class="friend">
            <When is=move || friend.read().asks_undo>
                <div class="pair">
                    <Button label=t!(decline) on_press=dispatch.sending(Action::AnswerFriend(false)) />
                    <Button class="primary" label=t!(agree) on_press=dispatch.sending(Action::AnswerFriend(true)) />
                </div>
            </When>
            <When is=move || sending.get() == Some(Sending::Invitation)>
                <Button icon=Icon::SHARE label=t!(invite) on_press=send />
            </When>
            <When is=move || matches!(sending.get(), Some(Sending::Due | Sending::Again))>
                <div class="send" class:due=move || sending.get() == Some(Sending::Due)>
                    <Button icon=Icon::SHARE label=t!(send_move) on_press=send />
                </div>
            </When>
            <p class="explanation" aria-live="polite">{words.follow(move || friend.read().explanation.clone())}</p>
            <When is=move || sending.get().is_some()>
                <details prop:open=shows_code.get_untracked() on:toggle=move |event| shows_code.set(event_target::<web_sys::Element>(&event).has_attribute("open"))>
                    <summary>{words.say(t!(show_qr))}</summary>
                    <When is=move || shows_code.get()>{code}</When>
                </details>
            </When>
        </div>
    }
}
