//! The screen of a game. The status line is not here: it outlives every screen.

mod cards;
mod controls;
mod history;
mod notes;
mod tools;

use leptos::prelude::*;
use leptos::task::{spawn_local, tick};

use self::cards::Cards;
use self::controls::ControlBar;
use self::history::HistoryBar;
use self::notes::{Notes, SourceNotes};
use self::tools::Tools;
use crate::browser::page;
use crate::state::input::Command;
use crate::state::view::{Detail, GameView, Gist};
use crate::state::{Action, App, Intent, Refusal, Remark};
use crate::text::Label;
use crate::ui::board::{Board, BoardEvent};
use crate::ui::context::{use_dispatch, use_words};
use crate::ui::widgets::Button;

#[component]
pub fn GameScreen(app: ReadSignal<App>, game: Memo<Option<GameView>>) -> impl IntoView {
    let first = game.get_untracked()?;
    let (words, dispatch, kind) = (use_words(), use_dispatch(), first.board.kind);
    let board = part(game, &first, |game| &game.board);
    let cards = part(game, &first, |game| &game.cards);
    let controls = part(game, &first, |game| &game.controls);
    let facts = part(game, &first, |game| &game.facts);
    let detail = part(game, &first, |game| &game.status.detail);
    let gist = part(game, &first, |game| &game.facts.gist);
    let aim = part(game, &first, |game| &game.board.aim);

    let focus = Trigger::new();
    Effect::new(move || {
        if matches!(*detail.read(), Detail::Hint { .. }) {
            focus.notify();
        }
    });
    // A button that has done its work may be gone, and the focus with it.
    Effect::new(move || {
        controls.track();
        aim.track();
        facts.track();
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
        aim.get_untracked().into_iter().for_each(|at| dispatch.send(Intent::Act(Action::Pick(at))))
    };

    Some(view! {
        <Cards cards />
        <Board board on_event focus />
        <p class="gist" class:estimate=move || matches!(gist.get(), Gist::Estimate(_))>
            {move || words.say(&gist.get())}
        </p>
        <Show when=move || aim.get().is_some()>
            <Button class="primary confirm" label=Label::CONFIRM_MOVE on_press=confirm />
        </Show>
        <ControlBar kind controls />
        <HistoryBar history=part(game, &first, |game| &game.history) facts />
        <div class="notes">
            <Notes facts cards />
            <SourceNotes app />
        </div>
        <Tools app kind controls facts />
    })
}

/// One part of the view, which wakes its readers only when it differs. While the screen is on its
/// way out there is no game, and the part stays as it was.
fn part<T: Clone + PartialEq + Send + Sync + 'static>(
    game: Memo<Option<GameView>>,
    first: &GameView,
    select: fn(&GameView) -> &T,
) -> Memo<T> {
    let first = select(first).clone();
    Memo::new(move |before| game.read().as_ref().map(select).or(before).unwrap_or(&first).clone())
}
