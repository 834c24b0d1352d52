//! In a game with a friend: answering them, sending the move, and how it reaches them.

use leptos::prelude::*;

use crate::browser::address;
use crate::state::view::{FriendView, Sending};
use crate::state::{Intent, Route};
use crate::text::Label;
use crate::ui::context::{use_dispatch, use_words};
use crate::ui::widgets::{Button, Icon, QrCode};
use crate::ui::wiring::files;

#[component]
pub fn FriendPanel(friend: Memo<FriendView>) -> impl IntoView {
    let (words, dispatch) = (use_words(), use_dispatch());
    let sending = Memo::new(move |_| friend.read().sending);
    let send = move || files::share_payload(dispatch, friend.read_untracked().letter.clone());
    let shows_code = RwSignal::new(false);
    let code = move || {
        let text = address::with_fragment(&Route::link(&friend.read().letter))?;
        Some(view! { <QrCode text label=Label::QR_CODE /> })
    };
    view! {
        <div class="friend">
            <Show when=move || friend.read().asks_undo>
                <div class="pair">
                    <Button label=Label::DECLINE on_press=dispatch.sending(Intent::AnswerFriend(false)) />
                    <Button class="primary" label=Label::AGREE on_press=dispatch.sending(Intent::AnswerFriend(true)) />
                </div>
            </Show>
            <Show when=move || sending.get() == Some(Sending::Invitation)>
                <Button icon=Icon::SHARE label=Label::INVITE on_press=send />
            </Show>
            <Show when=move || matches!(sending.get(), Some(Sending::Due | Sending::Again))>
                <div class="send" class:due=move || sending.get() == Some(Sending::Due)>
                    <Button icon=Icon::SHARE label=Label::SEND_MOVE on_press=send />
                </div>
            </Show>
            <p class="explanation" aria-live="polite">{move || words.say(&*friend.read())}</p>
            <Show when=move || sending.get().is_some()>
                <details prop:open=shows_code.get_untracked() on:toggle=move |event| shows_code.set(event_target::<web_sys::Element>(&event).has_attribute("open"))>
                    <summary>{words.label(Label::SHOW_QR)}</summary>
                    <Show when=move || shows_code.get()>{code}</Show>
                </details>
            </Show>
        </div>
    }
}
