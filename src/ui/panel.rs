//! The players' cards, the clock and the buttons of a game.

use std::time::Duration;

use leptos::prelude::*;

use super::files::{self, Content};
use super::icon::Icon;
use super::tag::{DIV, P, SMALL, SPAN, STRONG, live, maybe, text};
use super::{Ui, cell};
use crate::browser::page;
use crate::engine::{Kind, Side};
use crate::state::view::{Card, Control, Panel, Who};
use crate::state::{Action, Intent, Travel};
use crate::text::Label;

const TICK: Duration = Duration::from_secs(1);

pub fn panel(ui: Ui, panel: &Panel) -> AnyView {
    let cards: Vec<_> = Side::BOTH.map(|side| card(ui, &panel.cards[side])).into();
    let is_go = panel.cards[Side::First].who.kind == Kind::Go;
    let mut controls = vec![
        ui.button("round", Label::UNDO)
            .icon(Icon::UNDO)
            .enabled(panel.review.can_undo)
            .acts(Action::Travel(Travel::Undo)),
        ui.button("round", Label::REDO)
            .icon(Icon::REDO)
            .enabled(panel.review.can_go_forward)
            .acts(Action::Travel(Travel::Redo)),
    ];
    controls.extend(panel.controls.iter().map(|&it| control(ui, it, is_go, panel.can_move)));
    let mut tools =
        vec![ui.button("quiet", Label::NEW_GAME).icon(Icon::NEW).sends(Intent::ShowForm)];
    tools.extend(is_go.then(|| {
        ui.button("quiet", Label::RESIGN)
            .icon(Icon::RESIGN)
            .enabled(panel.can_resign)
            .acts(Action::Resign)
    }));
    tools.push(ui.button("quiet", Label::SHARE).icon(Icon::SHARE).calls(files::share_link));
    if is_go {
        tools.push(ui.button("quiet", Label::SAVE_SGF).icon(Icon::SAVE).calls(files::save_sgf));
        tools.push(files::picker(ui, "quiet", Label::OPEN_SGF, Content::Sgf));
    }
    let confirm =
        |point| ui.button("primary confirm", Label::CONFIRM_MOVE).acts(Action::Pick(point));
    vec![
        DIV.around("cards", cards),
        P.saying("about", ui.say(&panel.about)),
        maybe(panel.aim.map(confirm)),
        DIV.around("controls", controls),
        DIV.around("tools", tools),
    ]
    .into_any()
}

fn control(ui: Ui, control: Control, is_go: bool, can_move: bool) -> AnyView {
    match control {
        Control::Hint => ui
            .button(if is_go { "round" } else { "plain" }, Label::HINT)
            .icon(Icon::HINT)
            .enabled(can_move)
            .acts(Action::AskHint),
        Control::Pass => ui.button("plain", Label::PASS).enabled(can_move).acts(Action::Pass),
        Control::Unpause => ui.button("primary", Label::UNPAUSE).acts(Action::Unpause),
        Control::ResumePlay => ui.button("plain", Label::RESUME).acts(Action::ResumePlay),
        Control::ConfirmCount => {
            ui.button("primary", Label::CONFIRM_COUNT).acts(Action::ConfirmCount)
        }
        Control::Continue => ui.button("primary", Label::CONTINUE).sends(Intent::Continue),
    }
}

pub fn token(who: &Who) -> AnyView {
    SPAN.around("token", vec![cell::piece(who.kind, who.side, who.mark.as_ref())])
}

fn card(ui: Ui, card: &Card) -> AnyView {
    let level = card.who.computer.map(|level| SMALL.saying("", format!(" {}", ui.say(&level))));
    let name = STRONG.around("", vec![text(ui.say(&card.who)), maybe(level)]);
    let standing = SMALL.saying("", ui.say(&card.standing));
    DIV.around(
        if card.lit { "card lit" } else { "card" },
        vec![token(&card.who), name, text(" "), standing],
    )
}

/// The time spent on this move.
pub fn timer(ui: Ui) -> AnyView {
    let turn = Memo::new(move |_| ui.app.read().turn_number());
    live(move || maybe(turn.get().map(|_| stopwatch(ui))))
}

fn stopwatch(ui: Ui) -> AnyView {
    let (began, tick) = (page::now(), Trigger::new());
    if let Ok(ticking) = set_interval_with_handle(move || tick.notify(), TICK) {
        on_cleanup(move || ticking.clear());
    }
    live(move || {
        tick.track();
        // Rounded, since a tick may come a moment early.
        let seconds = (page::now().saturating_sub(began) + 100) / 1000;
        let (label, time) =
            (ui.label(Label::MOVE_TIME), format!("{}:{:02}", seconds / 60, seconds % 60));
        view! { <p class="timer" role="timer" aria-label=label>{time}</p> }.into_any()
    })
}
