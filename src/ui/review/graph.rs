//! The graph of a review, which is also its slider.

use leptos::ev::PointerEvent;
use leptos::html::Div;
use leptos::prelude::*;

use crate::engine::{Kind, PerSide, Side};
use crate::state::review::{Band, Graph, HALF_HEIGHT, standing};
use crate::state::shared::{Action, History, Travel, Who};
use crate::text::t;
use crate::ui::context::{use_dispatch, use_words};
use crate::ui::panels::{SeekInput, StepButton};

#[component]
pub fn GraphBar(
    kind: Kind,
    graph: Memo<Graph>,
    players: Memo<PerSide<Who>>,
    history: Memo<History>,
) -> impl IntoView {
    let (words, dispatch) = (use_words(), use_dispatch());
    let frame = NodeRef::<Div>::new();
    let moves = history.read_untracked().moves.max(1);
    // Safari moves a slider only by its thumb, so the pointer is followed here.
    let follow = move |event: PointerEvent| {
        if let Some(frame) = frame.get_untracked().filter(|_| event.buttons() == 1) {
            let share = f64::from(event.offset_x()) / f64::from(frame.client_width());
            let seek = Travel::Seek((share * moves as f64).round() as usize);
            dispatch.send(Action::Look(seek));
        }
    };
    let value_text = words.follow(move || {
        let at = history.read().at_move;
        let reading = graph.read().reading(at);
        standing(at, reading, &players.read())
    });
    let bars = |(class, band)| view! { <path class=class d=move || graph.read().bars(band) /> };
    let bands = [
        ("unknown", Band::Unknown),
        ("first", Band::Ahead(Side::First)),
        ("second", Band::Ahead(Side::Second)),
        ("drawn", Band::Drawn),
    ];
    view! {
        <div class="history">
            <div class="steps">
                <StepButton history how=Travel::Back />
                <div node_ref=frame class="graph" class:stones=kind.has_stones() on:pointerdown=follow on:pointermove=follow>
                    <svg viewBox=format!("0 -{HALF_HEIGHT} {moves} {}", 2 * HALF_HEIGHT) preserveAspectRatio="none" aria-hidden="true">
                        {bands.map(bars)}
                        <path class="losses" d=move || graph.read().losses() />
                        <path class="axis" d=format!("M0 0H{moves}") />
                        <path class="marks" d=move || graph.read().marks() />
                    </svg>
                    <small aria-hidden="true">{move || graph.read().scale().map(|points| format!("±{points}"))}</small>
                    <SeekInput history label=t!(graph) value_text />
                </div>
                <StepButton history how=Travel::Forward />
            </div>
        </div>
    }
}

#[component]
pub fn GraphInWords(graph: Memo<Graph>, players: Memo<PerSide<Who>>) -> impl IntoView {
    let words = use_words();
    let landmarks = move || {
        let (graph, players) = (graph.read(), players.read());
        let item =
            |(moves, reading)| view! { <li>{words.now(&standing(moves, reading, &players))}</li> };
        graph.landmarks().map(item).collect_view()
    };
    view! {
        <details class="in-words">
            <summary>{words.say(t!(graph_in_words))}</summary>
            <ul>{landmarks}</ul>
        </details>
    }
}
