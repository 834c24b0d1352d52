//! Stepping through a game: four buttons, a slider, and the variations at a fork.

use leptos::prelude::*;

use super::icon::Icon;
use super::tag::{DIV, SMALL, maybe};
use super::{Ui, field};
use crate::state::view::{Branch, Review};
use crate::state::{Action, Intent, Travel};
use crate::text::{self, Label};

pub fn review(ui: Ui, review: &Review) -> AnyView {
    let step = |label, icon, enabled, travel| {
        ui.button("round bare", label).icon(icon).enabled(enabled).acts(Action::Travel(travel))
    };
    let counter = SMALL.saying("", format!("{} / {}", review.at_move, review.moves));
    let bar = vec![
        step(Label::FIRST, Icon::FIRST, review.can_go_back, Travel::First),
        step(Label::STEP_BACK, Icon::BACK, review.can_go_back, Travel::Back),
        DIV.around("slider", vec![slider(ui, review), counter]),
        step(Label::STEP_FORWARD, Icon::FORWARD, review.can_go_forward, Travel::Forward),
        step(Label::LAST, Icon::LAST, review.can_go_forward, Travel::Last),
    ];
    let branches: Vec<_> =
        review.branches.iter().zip(1..).map(|(it, number)| branch(ui, it, number)).collect();
    let variations =
        (!branches.is_empty()).then(|| field::group(ui, "chips", Label::VARIATIONS, branches));
    vec![DIV.around("review", bar), maybe(variations)].into_any()
}

fn slider(ui: Ui, review: &Review) -> AnyView {
    let seek = move |event| {
        if let Ok(moves) = event_target_value(&event).parse() {
            ui.dispatch(Intent::Act(Action::Travel(Travel::Seek(moves))));
        }
    };
    view! {
        <input
            type="range"
            min="0"
            max=review.moves.to_string()
            aria-label=ui.label(Label::MOVE_NUMBER)
            aria-valuetext=text::move_counter(review, ui.language())
            prop:value=review.at_move.to_string()
            on:input=seek
        />
    }
    .into_any()
}

fn branch(ui: Ui, branch: &Branch, number: usize) -> AnyView {
    let intent = Intent::Act(Action::Travel(Travel::Branch(branch.id)));
    field::chip(ui, format!("{number}. {}", ui.say(branch)), branch.current, intent)
}
