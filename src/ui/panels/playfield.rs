//! The board of the scene, with the button that confirms a previewed move.

use leptos::prelude::*;
use leptos::task::{spawn_local, tick};

use crate::browser::page;
use crate::state::Intent;
use crate::state::shared::input::KeyRequest;
use crate::state::shared::status::Style;
use crate::state::shared::{Action, BoardView, Remark};
use crate::text::t;
use crate::ui::board::{Board, BoardEvent};
use crate::ui::context::use_dispatch;
use crate::ui::effect::effect;
use crate::ui::views::Views;
use crate::ui::widgets::{Button, When};

#[component]
pub fn Playfield(
    views: Views,
    /// There are no moves for the wheel to step through.
    #[prop(optional)]
    is_still: bool,
) -> impl IntoView {
    let (dispatch, scene) = (use_dispatch(), views.scene);
    let first = scene.get_untracked()?.board;
    // While the screen is on its way out there may be no scene, and the board stays as it was.
    let board = Memo::new(move |before: Option<&BoardView>| {
        scene.read().as_ref().map(|scene| &scene.board).or(before).unwrap_or(&first).clone()
    });
    let on_wheel = (!is_still).then(|| Callback::new(move |how| dispatch.send(Action::Look(how))));

    let focus = Trigger::new();
    let pointer = Memo::new(move |_| {
        let scene = scene.read();
        scene
            .as_ref()
            .filter(|it| it.detail.style == Style::Pointing)
            .map(|it| it.detail.text.clone())
    });
    effect(move || {
        if pointer.read().is_some() {
            focus.notify();
        }
    });
    // A button that has done its work may be gone, and the focus with it.
    effect(move || {
        views.app.track();
        spawn_local(async move {
            tick().await;
            if page::has_lost_focus() && !focus.is_disposed() {
                focus.notify();
            }
        });
    });
    let on_event = move |event| {
        dispatch.send(match event {
            BoardEvent::Aim(point) => Action::Aim(point).into(),
            BoardEvent::Pick(point) | BoardEvent::Key(KeyRequest::Pick(point)) => {
                Action::Pick(point).into()
            }
            BoardEvent::Key(KeyRequest::ReadPosition) => {
                Intent::Report(Ok(Remark::reading_position()))
            }
            BoardEvent::Key(KeyRequest::Unknown(name)) => {
                Intent::Report(Err(t!(no_such_point, name = name)))
            }
        });
    };
    let confirm = move || {
        let aim = board.read_untracked().aim;
        aim.into_iter().for_each(|point| dispatch.send(Action::Pick(point)));
    };
    Some(view! {
        <Board board on_event focus on_wheel />
        <When is=move || board.read().aim.is_some()>
            <Button class="primary confirm" label=t!(confirm_move) on_press=confirm />
        </When>
    })
}
