//! What every screen with a board has: the board itself, its gist, and views cut into parts.

use leptos::prelude::*;
use leptos::task::{spawn_local, tick};

use crate::browser::page;
use crate::state::input::Command;
use crate::state::view::{Detail, GameView, Gist};
use crate::state::{Action, App, Intent, Refusal, Remark};
use crate::text::Label;
use crate::ui::board::{Board, BoardEvent};
use crate::ui::context::{use_dispatch, use_words};
use crate::ui::widgets::Button;

#[component]
pub fn Table(
    app: ReadSignal<App>,
    game: Memo<Option<GameView>>,
    first: GameView,
    /// Reads whatever decides which buttons the screen has.
    #[prop(into)]
    phase: Callback<()>,
    /// There are no moves for the wheel to step through.
    #[prop(optional)]
    is_still: bool,
) -> impl IntoView {
    let dispatch = use_dispatch();
    let on_wheel = (!is_still)
        .then(|| Callback::new(move |how| dispatch.send(Intent::Act(Action::Look(how)))));
    let board = part(game, &first, |game| &game.board);
    let detail = part(game, &first, |game| &game.status.detail);
    let aim = part(game, &first, |game| &game.board.aim);

    let focus = Trigger::new();
    let has_alert = Memo::new(move |_| app.read().feedback().refusal().is_some());
    Effect::new(move || {
        if matches!(*detail.read(), Detail::Hint { .. } | Detail::Answer(_)) {
            focus.notify();
        }
    });
    // A button that has done its work may be gone, and the focus with it.
    Effect::new(move || {
        phase.run(());
        aim.track();
        has_alert.track();
        spawn_local(async move {
            tick().await;
            if page::has_lost_focus() && !focus.is_disposed() {
                focus.notify();
            }
        });
    });
    let on_event = move |event| {
        dispatch.send(match event {
            BoardEvent::Aim(point) => Intent::Act(Action::Aim(point)),
            BoardEvent::Command(Command::Pick(point)) => Intent::Act(Action::Pick(point)),
            BoardEvent::Command(Command::ReadPosition) => Intent::Report(Ok(Remark::Position)),
            BoardEvent::Command(Command::Unknown(name)) => {
                Intent::Report(Err(Refusal::NoSuchPoint(name)))
            }
        });
    };
    let confirm = move || {
        if let Some(point) = aim.get_untracked() {
            dispatch.send(Intent::Act(Action::Pick(point)));
        }
    };
    view! {
        <Board board on_event focus on_wheel />
        <Show when=move || aim.get().is_some()>
            <Button class="primary confirm" label=Label::CONFIRM_MOVE on_press=confirm />
        </Show>
    }
}

#[component]
pub fn GistLine(gist: Memo<Gist>) -> impl IntoView {
    let words = use_words();
    view! {
        <p class="gist" class:estimate=move || matches!(gist.get(), Gist::Estimate(_))>
            {move || words.say(&gist.get())}
        </p>
    }
}

/// One part of a view, which wakes its readers only when it differs. While the screen is on its
/// way out there is no view, and the part stays as it was.
pub fn part<V: Send + Sync + 'static, T: Clone + PartialEq + Send + Sync + 'static>(
    view: Memo<Option<V>>,
    first: &V,
    select: fn(&V) -> &T,
) -> Memo<T> {
    let first = select(first).clone();
    Memo::new(move |before| view.read().as_ref().map(select).or(before).unwrap_or(&first).clone())
}
