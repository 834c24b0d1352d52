//! Each player's average loss in each part of the game, and their best find.

use leptos::prelude::*;

use crate::engine::{PerSide, Side};
use crate::state::review::Summary;
use crate::state::shared::{Action, Travel, Who, tenths};
use crate::text::t;
use crate::ui::board::Token;
use crate::ui::context::{use_dispatch, use_words};
use crate::ui::widgets::Button;

#[component]
pub fn SummaryTable(summary: Summary, players: PerSide<Who>) -> impl IntoView {
    let (words, dispatch) = (use_words(), use_dispatch());
    let player = |side: Side| {
        let who = players[side].clone();
        view! { <th><Token who=who.clone() /><span class="unseen">{words.say(who.name())}</span></th> }
    };
    let phase = |(name, losses): (_, PerSide<Option<u16>>)| {
        let cell = |side| view! { <td>{words.say(losses[side].map_or("–".into(), tenths))}</td> };
        view! { <tr><th>{words.say(name)}</th>{Side::BOTH.map(cell)}</tr> }
    };
    let find = |side: Side| {
        let button = summary.finds[side].clone().map(|(number, point)| {
            let look = dispatch.sending(Action::Look(Travel::Seek(number)));
            view! { <Button class="quiet" label=t!(numbered, number = number, label = point) on_press=look /> }
        });
        view! { <td>{button}</td> }
    };
    let has_find = summary.finds.iter().any(Option::is_some);
    let names = [t!(phase_opening), t!(phase_middle), t!(phase_end)];
    view! {
        <table class="score summary">
            <thead><tr><th>{words.say(t!(mean_loss))}</th>{Side::BOTH.map(player)}</tr></thead>
            <tbody>
                {names.into_iter().zip(summary.phases).map(phase).collect_view()}
                {has_find.then(|| view! { <tr><th>{words.say(t!(best_find))}</th>{Side::BOTH.map(find)}</tr> })}
            </tbody>
        </table>
    }
}
